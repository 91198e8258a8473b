//! The computer breaks the player's code: it guesses, and the player scores.

use super::console::refuse;
use super::layout::{paint, wrap};
use super::mastermind::{colors, history, pattern};
use super::progress::with_progress;
use super::{Console, Flow};
use crate::engine::mastermind::{Position, Solver};
use crate::games::Mastermind;
use crate::games::mastermind::{Guess, Score, Terms};
use crate::ui::look;
use crate::ui::terminal::say;
use crate::ui::words::{Words, count};
use crate::util::plain::folded;

const SCORING: &str = "Score each guess with a K for each right colour in the right place, and a W for each other right colour: KKW, or 2,1, or - for nothing. undo takes back a score, and quit leaves.";

enum Reply {
    Score(Score),
    Undo,
    Help,
}

/// Plays on from clues that some code fits.
pub fn break_code(console: &mut Console, solver: &Solver, mut clues: Vec<Guess>) -> Flow {
    let (space, rules) = (solver.space, solver.space.rules);
    say(format_args!(
        "Think of a code of {}.\n{}\n{}",
        Mastermind::rules(Terms { rules, tries: None }),
        colors(rules),
        wrap(SCORING)
    ))?;
    while !clues.last().is_some_and(|clue| clue.wins()) {
        let position = Position::new(space, &clues)?;
        let code = with_progress("Thinking", 1, |_| solver.choose(&position).guess);
        let possible = count(position.size(), ["code", "codes"]);
        say(format_args!(
            "\nGuess {}: {}   ({possible} possible)",
            clues.len() + 1,
            pattern(code)
        ))?;
        let read = |text: &str| match &*folded(text) {
            "undo" | "u" => Ok(Reply::Undo),
            "help" | "?" => Ok(Reply::Help),
            _ => {
                let score = text.parse().map_err(|bad| format!("{bad}"))?;
                let fits = position.after(space, Guess::new(code, score));
                fits.map(|_| Reply::Score(score))
                    .map_err(|why| format!("{why}; score it again, or undo"))
            }
        };
        match console.ask("Score: ", read)? {
            Reply::Score(score) => clues.push(Guess::new(code, score)),
            Reply::Undo if clues.pop().is_none() => refuse("there is no score to take back")?,
            Reply::Undo => {}
            Reply::Help => say(wrap(SCORING))?,
        }
    }
    let ending = format!("Your code is broken, in {}.", count(clues.len(), Mastermind::MOVE));
    Ok(say(format_args!("\n{}\n\n{}", history(&clues), paint(look::GOOD, ending)))?)
}
