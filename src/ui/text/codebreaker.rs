//! The computer breaks the player's code: it guesses, and the player scores.

use anyhow::Result;

use super::Console;
use super::console::refuse;
use super::layout::{paint, wrap};
use super::mastermind::{colors, history, pattern};
use super::progress::with_progress;
use crate::app::mastermind::{Guess, Terms};
use crate::app::{Codebreaker, Mastermind};
use crate::ui::look;
use crate::ui::terminal::say;
use crate::ui::words::{Words, count};
use crate::util::plain::folded;

const SCORING: &str = "Score each guess with a K for each right colour in the right place, and a W for each other right colour: KKW, or 2,1, or - for nothing. undo takes back a score, and quit leaves.";

enum Reply {
    Scored(Guess),
    Undo,
    Help,
}

pub fn break_code(console: &mut Console, mut breaker: Codebreaker) -> Result<()> {
    let rules = breaker.rules();
    let code = Mastermind::rules(Terms { rules, tries: None });
    say(format_args!("Think of a code of {code}.\n{}\n{}", colors(rules), wrap(SCORING)))?;
    while !breaker.clues.last().is_some_and(|clue| clue.wins()) {
        let (code, possible) = with_progress("Thinking", 1, |_| breaker.guess())?;
        let (nth, possible) = (breaker.clues.len() + 1, count(possible, ["code", "codes"]));
        say(format_args!("\nGuess {nth}: {}   ({possible} possible)", pattern(code)))?;
        let read = |text: &str| match &*folded(text) {
            "undo" | "u" => Ok(Reply::Undo),
            "help" | "?" => Ok(Reply::Help),
            _ => {
                let clue = Guess::new(code, text.parse().map_err(|bad| format!("{bad}"))?);
                let fits = breaker.check(clue).map(|()| Reply::Scored(clue));
                fits.map_err(|why| format!("{why}; score it again, or undo"))
            }
        };
        match console.ask("Score: ", read)? {
            Reply::Scored(clue) => breaker.clues.push(clue),
            Reply::Undo if breaker.clues.pop().is_none() => {
                refuse("there is no score to take back")?
            }
            Reply::Undo => {}
            Reply::Help => say(wrap(SCORING))?,
        }
    }
    let ending =
        format!("Your code is broken, in {}.", count(breaker.clues.len(), Mastermind::MOVE));
    say(format_args!("\n{}\n\n{}", history(&breaker.clues), paint(look::GOOD, ending)))
}
