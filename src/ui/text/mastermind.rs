//! Mastermind in text.

use itertools::Itertools;

use super::layout::{paint, wrap};
use super::{Console, Flow, Page, play};
use crate::app::start::{self, Dealer};
use crate::engine::mastermind::Advice;
use crate::games::mastermind::{Code, Color, Guess, Rules, Score, Terms, View};
use crate::games::{AnyGame, Mastermind};
use crate::saves::{Folder, Source};
use crate::ui::look;
use crate::ui::terminal::say;
use crate::ui::words::Words;
use crate::ui::words::mastermind::SCORE;

/// Plays a new game, first asking for its pattern if it is a test; or a daily already begun.
pub fn begin(console: &mut Console, folder: &Folder, terms: Terms, source: Source) -> Flow {
    if let Some(save) = start::begun(folder, &source, AnyGame::Mastermind(terms))? {
        return play::revisit(console, save);
    }
    let (rules, typed) = (terms.rules, source == Source::Test);
    let dealer = Dealer::new(source);
    let secret = if typed {
        play::setting_up();
        say(format_args!(
            "\nType a secret of {} pegs. It will not be shown.\n{}",
            rules.pegs(),
            colors(rules)
        ))?;
        console.ask_secretly("Pattern: ", |text| rules.read(text))?
    } else {
        dealer.secret(rules)
    };
    play::play(console, dealer.mastermind(folder, terms, secret)?)
}

impl Page for Mastermind {
    fn opening(view: &View) -> String {
        let rules = view.terms.rules;
        let (aim, example) = (Self::aim(view.terms), example(rules));
        format!("{aim} Type a guess such as {example}.\n{}\nScore: {SCORE}", colors(rules))
    }

    fn help(view: &View) -> String {
        let example = example(view.terms.rules);
        let pegs = || example.pegs().iter();
        let spellings = format!(
            "The score never says which pegs are right. The newest guess is on top. \
             A guess can be typed as {example}, as {}, as {}, or in digits as {}.",
            pegs().map(|peg| peg.letter().to_ascii_uppercase()).join(","),
            pegs().map(|peg| peg.name()).join(" "),
            pegs().map(|peg| peg.digit()).join(""),
        );
        format!("{}\n{}", Self::opening(view), wrap(spellings))
    }

    fn prompt(view: &View) -> String {
        let of = view.terms.tries.map(|tries| format!(" of {tries}")).unwrap_or_default();
        format!("Guess {}{of}: ", view.guesses.len() + 1)
    }

    fn board(view: &View) -> String {
        if view.guesses.is_empty() { "No guesses yet.".into() } else { history(&view.guesses) }
    }

    fn picture(_: &View, _: &Advice) -> Option<String> {
        None
    }
}

/// The guesses, newest first.
pub fn history(guesses: &[Guess]) -> String {
    let row = |guess: &Guess| format!("{}   {}", pattern(guess.code), keys(guess.score()));
    guesses.iter().rev().map(|guess| row(guess).trim_end().to_owned()).join("\n")
}

pub fn keys(score: Score) -> String {
    score.keys().map(|key| paint(look::key(key), key)).join(" ")
}

pub fn pattern(code: Code) -> String {
    code.pegs().iter().copied().map(peg).join(" ")
}

fn peg(color: Color) -> String {
    paint(look::peg(color), color.letter())
}

pub fn colors(rules: Rules) -> String {
    let named =
        rules.palette().map(|color| format!("{} {}", peg(color), color.name())).collect_vec();
    format!("Colours: {}", named.chunks(6).map(|line| line.join("  ")).join("\n         "))
}

fn example(rules: Rules) -> Code {
    rules.palette().cycle().take(rules.pegs()).collect()
}
