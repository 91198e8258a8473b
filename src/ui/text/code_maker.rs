//! The computer breaks the player's code: it guesses, and the player scores.

use anyhow::Result;

use super::Console;
use super::layout::{said, wrap};
use super::mastermind::{colors, history, pattern};
use super::progress::with_progress;
use crate::app::mastermind::{Spelling, Terms};
use crate::app::{Codebreaker, Mastermind};
use crate::ui::models::{CodeMaker, Scoring};
use crate::ui::terminal::say;
use crate::ui::words::{Words, count};
use crate::util::plain::folded;

const SCORING: &str = "Score each guess with a K for each right colour in the right place, and a W for each other right colour: KKW, or 2,1, or - for nothing. undo takes back a score, and quit leaves.";

const BULLS: &str = "Score each guess with a bull for each digit in its right place, and a cow for each other right digit: 2B1C, or 2,1, or - for nothing. undo takes back a score, and quit leaves.";

pub fn break_code(console: &mut Console, breaker: Codebreaker) -> Result<()> {
    let (rules, spelling) = (breaker.rules(), &breaker.spelling.clone());
    let code = Mastermind::rules(Terms { rules, tries: None });
    let scoring = &wrap(if *spelling == Spelling::BullsAndCows { BULLS } else { SCORING });
    say(format_args!("Think of a secret of {code}.\n{}\n{}", colors(rules, spelling), scoring))?;
    let mut maker = with_progress("Thinking", 1, |_| CodeMaker::new(breaker))?;
    while let Some(guess) = maker.pending() {
        if maker.refusal.is_none() {
            let (nth, possible) =
                (maker.rows().len() + 1, count(maker.possible, ["code", "codes"]));
            say(format_args!(
                "\nGuess {nth}: {}   ({possible} possible)",
                pattern(guess.code, spelling)
            ))?;
        }
        let typed = console.ask("Score: ", |text| Ok::<_, &str>(text.to_owned()))?;
        if ["help", "?"].contains(&&*folded(&typed)) {
            say(scoring)?;
        } else {
            with_progress("Thinking", 1, |_| maker.handle(Scoring::Entered(&typed)))?;
            maker.refusal.iter().try_for_each(|why| say(said(std::slice::from_ref(why))))?;
        }
    }
    say(format_args!("\n{}\n\n{}", history(maker.rows(), spelling), said(&[maker.standing()])))
}
