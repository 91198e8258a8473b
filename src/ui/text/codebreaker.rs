//! The computer breaks the player's code: it guesses, and the player scores.

use anyhow::Result;

use super::Console;
use super::console::refuse;
use super::layout::{paint, wrap};
use super::mastermind::{colors, history, pattern};
use super::progress::with_progress;
use crate::app::mastermind::{Guess, Spelling, Terms};
use crate::app::{Codebreaker, Mastermind};
use crate::ui::look;
use crate::ui::terminal::say;
use crate::ui::words::mastermind::broken;
use crate::ui::words::{Words, count};
use crate::util::plain::folded;

const SCORING: &str = "Score each guess with a K for each right colour in the right place, and a W for each other right colour: KKW, or 2,1, or - for nothing. undo takes back a score, and quit leaves.";

const BULLS: &str = "Score each guess with a bull for each digit in its right place, and a cow for each other right digit: 2B1C, or 2,1, or - for nothing. undo takes back a score, and quit leaves.";

enum Reply {
    Scored(Guess),
    Undo,
    Help,
}

pub fn break_code(console: &mut Console, mut breaker: Codebreaker) -> Result<()> {
    let (rules, spelling) = (breaker.rules(), &breaker.spelling.clone());
    let code = Mastermind::rules(Terms { rules, tries: None });
    let scoring = &wrap(if *spelling == Spelling::BullsAndCows { BULLS } else { SCORING });
    say(format_args!("Think of a secret of {code}.\n{}\n{}", colors(rules, spelling), scoring))?;
    while !breaker.has_won() {
        let (code, possible) = with_progress("Thinking", 1, |_| breaker.guess())?;
        let (nth, possible) = (breaker.clues.len() + 1, count(possible, ["code", "codes"]));
        say(format_args!("\nGuess {nth}: {}   ({possible} possible)", pattern(code, spelling)))?;
        let read = |text: &str| match &*folded(text) {
            "undo" | "u" => Ok(Reply::Undo),
            "help" | "?" => Ok(Reply::Help),
            _ => breaker
                .check(code, text.parse().map_err(|bad| format!("{bad}"))?)
                .map(Reply::Scored),
        };
        match console.ask("Score: ", read)? {
            Reply::Scored(clue) => breaker.clues.push(clue),
            Reply::Undo if breaker.clues.pop().is_none() => {
                refuse("there is no score to take back")?
            }
            Reply::Undo => {}
            Reply::Help => say(scoring)?,
        }
    }
    let ending = broken(breaker.clues.len());
    say(format_args!("\n{}\n\n{}", history(&breaker.clues, spelling), paint(look::good(), ending)))
}
