//! Mastermind in text.

use anyhow::Result;
use itertools::Itertools;

use super::Console;
use super::game::TextGame;
use super::layout::Align::{Left, Right};
use super::layout::{WIDTH, grade, paint, table, wrap, wrap_to};
use crate::app::Mastermind;
use crate::app::mastermind::{Advice, Code, Color, Guess, Judged, Review, Rules, Score, View};
use crate::ui::look;
use crate::ui::terminal::say;
use crate::ui::words::mastermind::SCORE;
use crate::ui::words::review::mastermind::loss_and_luck;
use crate::ui::words::{Words, thousands};

pub fn ask_secret(console: &mut Console, rules: Rules) -> Result<Code> {
    let (pegs, colors) = (rules.pegs(), colors(rules));
    say(format_args!("\nType a secret of {pegs} pegs. It will not be shown.\n{colors}"))?;
    console.ask_secretly("Pattern: ", |text| rules.read(text))
}

impl TextGame for Mastermind {
    fn opening(view: &View) -> String {
        let rules = view.terms.rules;
        let (aim, example) = (Self::aim(view), example(rules));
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

    fn judged_moves(review: &Review, _: bool) -> Vec<String> {
        let row = |(judged, nth): (&Judged, usize)| {
            let [loss, luck] = loss_and_luck(judged);
            [
                nth.to_string(),
                pattern(judged.guess.code),
                keys(judged.guess.score()).replace(' ', ""),
                format!("{} → {}", thousands(judged.before), thousands(judged.after)),
                pattern(judged.best),
                loss,
                luck,
                grade(judged.verdict().grade),
            ]
        };
        let rows = review.moves.iter().zip(1..).map(row).collect_vec();
        let columns = [
            ("#", Right),
            ("Guess", Left),
            ("Score", Left),
            ("Codes", Right),
            ("Best", Left),
            ("Lost", Right),
            ("Luck", Right),
            ("", Left),
        ];
        let indent = " ".repeat(rows.len().to_string().len() + 2);
        let why = |turn| {
            textwrap::indent(&wrap_to(&Self::why(review, turn), WIDTH - indent.len()), &indent)
        };
        let table = table(columns, &rows);
        let mut lines = table.lines().map(str::to_owned);
        vec![lines.next().into_iter().chain(lines.interleave((0..rows.len()).map(why))).join("\n")]
    }
}

/// The guesses, newest first.
pub fn history(guesses: &[Guess]) -> String {
    let row = |guess: &Guess| format!("{}   {}", pattern(guess.code), keys(guess.score()));
    guesses.iter().rev().map(|guess| row(guess).trim_end().to_owned()).join("\n")
}

/// The same with their numbers, for a verdict to name.
pub fn numbered_history(view: &View) -> String {
    let (rows, numbers) = (history(&view.guesses), (1..=view.guesses.len()).rev());
    let numbered =
        numbers.zip(rows.lines()).map(|(nth, row)| format!("{nth:>2}  {row}")).join("\n");
    if numbered.is_empty() { Mastermind::board(view) } else { numbered }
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
