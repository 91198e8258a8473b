//! A puzzle by level, one answer a line.

use anyhow::Result;
use itertools::Itertools;

use super::Console;
use super::layout::{paint, wrap};
use super::mastermind::{key, numbered_rows, pattern};
use super::train::way;
use crate::app::mastermind::{Code, Guess, Rules};
use crate::app::{Deduction, Outcome};
use crate::ui::look;
use crate::ui::terminal::{command, say};
use crate::ui::words::{capitalized, deduction as words};
use crate::util::plain::folded;

const HELP: &str = "Type the code, hint for a step, board, resign to see the way, or quit.";

enum Typed {
    Code(Code),
    Hint,
    Resign,
    Help,
    Board,
}

pub fn solve(console: &mut Console, mut puzzle: Deduction) -> Result<()> {
    let (rules, title) = (puzzle.order.rules, paint(look::STRONG, wrap(words::title(&puzzle))));
    say(format_args!("\n{title}\n{}\n\n{}\n{HELP}\n", wrap(words::task(&puzzle)), board(&puzzle)))?;
    let read = |text: &str| match &*folded(text) {
        "hint" => Ok(Typed::Hint),
        "resign" => Ok(Typed::Resign),
        "help" | "?" => Ok(Typed::Help),
        "board" => Ok(Typed::Board),
        _ => rules.read(text).map(Typed::Code),
    };
    let mut shown = None;
    while !puzzle.is_over() {
        match console.ask("Your answer: ", read)? {
            Typed::Help => say(HELP)?,
            Typed::Board => say(format_args!("\n{}\n", board(&puzzle)))?,
            Typed::Resign => puzzle.give_up()?,
            Typed::Hint => {
                shown = puzzle.step_after(shown);
                let step = shown.and_then(|nth| words::step(&puzzle, nth)).unwrap_or_default();
                say(format_args!("{}\n{}", wrap(step), paint(look::FAINT, known(&puzzle, shown))))?
            }
            Typed::Code(code) => {
                if let Some(row) = puzzle.answer(code)? {
                    say(wrap(words::broken_row(rules, &puzzle.rows, row, code) + " Try again."))?
                }
            }
        }
    }
    if puzzle.outcome == Outcome::GivenUp {
        say(format_args!("\n{}", way(words::steps(&puzzle))))?;
    }
    let ending = words::ending(&puzzle).unwrap_or_default();
    say(format_args!("\n{}", paint(look::ending(puzzle.outcome.status()), wrap(ending))))?;
    say(command::suggest(&crate::app::Activity::Puzzle(puzzle.another()).offered("For another")))
}

fn board(Deduction { order, rows, .. }: &Deduction) -> String {
    let (rules, spelling) = (order.rules, &order.rules.spelling());
    if rules != Rules::LOCK {
        return format!("{}\n\n{}", numbered_rows(rows, spelling), key(rules));
    }
    let line = |(row, nth): (&Guess, usize)| {
        let score = words::lock_score(rules, row.score()).map(capitalized).unwrap_or_default();
        format!("Row {nth}  {}   {score}", pattern(row.code, spelling))
    };
    rows.iter().zip(1..).map(line).join("\n") + "\n"
}

/// What each peg may still be, by the hints so far.
fn known(puzzle: &Deduction, step: Option<usize>) -> String {
    let (rules, known) = (puzzle.order.rules, puzzle.known(step));
    let may_be = |peg| known.colors_of(peg).map(|color| rules.spelling().peg(color)).join("");
    format!("So far: {}", (0..rules.pegs()).map(may_be).format(" | "))
}
