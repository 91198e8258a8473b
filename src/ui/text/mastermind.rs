//! Mastermind in text.

use anyhow::Result;
use itertools::Itertools;

use super::Console;
use super::game::TextGame;
use super::layout::Align::{Left, Right};
use super::layout::{WIDTH, grade, paint, said, table, wrap, wrap_to};
use crate::app::mastermind::{
    Advice, Code, Color, Guess, Judged, Mark, Review, Row, Rules, Score, Spelling, View,
};
use crate::app::{Marks, Mastermind};
use crate::ui::look;
use crate::ui::terminal::say;
use crate::ui::words::hints::{counts, is_out};
use crate::ui::words::mastermind::score;
use crate::ui::words::review::mastermind::loss_and_luck;
use crate::ui::words::{Tone, Words, thousands};

const UNTOLD: &str = "The score never says which pegs are right. The newest guess is on top.";

pub fn ask_secret(console: &mut Console, rules: Rules) -> Result<Code> {
    let (pegs, colors) = (rules.pegs(), colors(rules, &rules.spelling()));
    say(format_args!("\nType a secret of {pegs} pegs. {}\n{colors}", Console::secrecy()))?;
    console.ask_secretly("Secret: ", |text| rules.read(text))
}

impl TextGame for Mastermind {
    fn opening(view: &View) -> String {
        let rules = view.terms.rules;
        let (aim, example) = (Self::aim(view), rules.write(example(rules)));
        format!("{aim} Type a guess such as {example}.\n{}", key(rules))
    }

    fn help(view: &View) -> String {
        let (example, marking) = (example(view.terms.rules), wrap(how_to_mark(view.terms.rules)));
        if view.terms.rules.digits {
            return format!("{}\n{UNTOLD}\n{marking}", Self::opening(view));
        }
        let pegs = || example.pegs().iter();
        let spellings = format!(
            "{UNTOLD} \
             A guess can be typed as {example}, as {}, as {}, or in digits as {}.",
            pegs().map(|peg| peg.letter().to_ascii_uppercase()).join(","),
            pegs().map(|peg| peg.name()).join(" "),
            pegs().map(|peg| peg.digit()).join(""),
        );
        format!("{}\n{}\n{marking}", Self::opening(view), wrap(spellings))
    }

    fn prompt(view: &View) -> String {
        let of = view.terms.tries.map(|tries| format!(" of {tries}")).unwrap_or_default();
        format!("Guess {}{of}: ", view.guesses.len() + 1)
    }

    fn board(view: &View) -> String {
        if view.guesses.is_empty() {
            "No guesses yet.".into()
        } else {
            history(&view.guesses, &view.terms.rules.spelling())
        }
    }

    /// A step speaks of rows by their numbers.
    fn picture(view: &View, _: &Advice) -> Option<String> {
        (!view.guesses.is_empty()).then(|| numbered_history(view))
    }

    fn judged_moves(review: &Review, _: bool) -> Vec<String> {
        let row = |(judged, nth): (&Judged, usize)| {
            let spelling = &judged.rules.spelling();
            let [loss, luck] = loss_and_luck(judged);
            [
                nth.to_string(),
                pattern(judged.guess.code, spelling),
                keys(judged.guess.score(), spelling).join(""),
                format!("{} → {}", thousands(judged.before), thousands(judged.after)),
                pattern(judged.best, spelling),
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
            textwrap::indent(
                &wrap_to(&Self::why(review, turn).to_string(), WIDTH - indent.len()),
                &indent,
            )
        };
        let table = table(columns, &rows);
        let mut lines = table.lines().map(str::to_owned);
        vec![lines.next().into_iter().chain(lines.interleave((0..rows.len()).map(why))).join("\n")]
    }
}

/// The guesses, newest first.
pub fn history(guesses: &[Guess], spelling: &Spelling) -> String {
    let score = |score| match spelling {
        Spelling::BullsAndCows => spelling.score(score),
        _ => keys(score, spelling).join(" "),
    };
    let row =
        |guess: &Guess| format!("{}   {}", pattern(guess.code, spelling), score(guess.score()));
    guesses.iter().rev().map(|guess| row(guess).trim_end().to_owned()).join("\n")
}

/// The same with their numbers, for a verdict to name.
fn numbered_history(view: &View) -> String {
    let (rows, numbers) =
        (history(&view.guesses, &view.terms.rules.spelling()), (1..=view.guesses.len()).rev());
    let numbered =
        numbers.zip(rows.lines()).map(|(nth, row)| format!("{nth:>2}  {row}")).join("\n");
    if numbered.is_empty() { Mastermind::board(view) } else { numbered }
}

/// The rows of a puzzle, in the order of their numbers.
pub fn numbered_rows(rows: &[impl Into<Row> + Copy], spelling: &Spelling) -> String {
    let scored = |row: Row| match row.guess() {
        // A blank could be taken for a score that is not told.
        Some(Guess { code, black: 0, white: 0 }) if *spelling != Spelling::BullsAndCows => {
            format!("{}   nothing", pattern(code, spelling))
        }
        Some(guess) => history(&[guess], spelling),
        None => format!("{}   {} in place", pattern(row.code, spelling), row.black),
    };
    rows.iter().zip(1..).map(|(&row, nth)| format!("Row {nth}  {}", scored(row.into()))).join("\n")
}

fn keys(score: Score, spelling: &Spelling) -> impl Iterator<Item = String> {
    spelling.keys(score).map(|(key, is_black)| paint(look::key(is_black), key))
}

pub fn pattern(code: Code, spelling: &Spelling) -> String {
    code.pegs().iter().map(|&color| peg(color, spelling)).join(" ")
}

fn peg(color: Color, spelling: &Spelling) -> String {
    paint(look::spelled_peg(color, spelling), spelling.peg(color))
}

pub fn colors(rules: Rules, spelling: &Spelling) -> String {
    if *spelling != Spelling::Letters {
        let heading = if spelling.is_digits() { "Digits" } else { "Colours" };
        return wrap(format!(
            "{heading}: {}",
            rules.palette().map(|it| peg(it, spelling)).join(" ")
        ));
    }
    let named = rules
        .palette()
        .map(|color| format!("{} {}", peg(color, spelling), color.name()))
        .collect_vec();
    format!("Colours: {}", named.chunks(6).map(|line| line.join("  ")).join("\n         "))
}

/// What each peg may still be, and how often colours stand in the code.
pub fn marks(rules: Rules, marks: &Marks<Mark>) -> String {
    let may_be = |at| {
        let left = rules.palette().filter(|&color| !is_out(marks, color, at));
        left.map(|color| peg(color, &rules.spelling())).pad_using(1, |_| "-".into()).join("")
    };
    let counts = counts(rules, marks).map(|it| format!("\n{}", said(&[Tone::Plain.says(it)])));
    format!("So far: {}{}", (0..rules.pegs()).map(may_be).format(" | "), counts.unwrap_or_default())
}

pub fn how_to_mark(rules: Rules) -> String {
    let first = rules.palette().take(1).map(|color| rules.spelling().peg(color)).join("");
    format!(
        "-{first} crosses {first} out, -{first}2 only at peg 2, +{first} marks it as in the code, and undo takes a mark back."
    )
}

/// What there is to choose from, and what a score means.
pub fn key(rules: Rules) -> String {
    format!("{}\nScore: {}", colors(rules, &rules.spelling()), score(&rules.spelling()))
}

fn example(rules: Rules) -> Code {
    rules.palette().cycle().take(rules.pegs()).collect()
}
