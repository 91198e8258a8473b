//! Training, and what there is to do today.

use super::mastermind::spaced;
use super::reasoning;
use super::review::{battleship, mastermind};
use crate::app::mastermind::Step;
use crate::app::{AnyGame, Exercise, Judgement, Kind, Trainer};

pub fn title(exercise: &Exercise, nth: usize, of: usize) -> String {
    let (game, rules, _) = super::terms(exercise.puzzle.terms());
    format!("Puzzle {nth} of {of}, {game}: {}", rules.trim_end_matches(", classic"))
}

pub fn task(exercise: &Exercise) -> &'static str {
    match (exercise.kind, exercise.puzzle.terms()) {
        (Kind::Deduction, _) => "Exactly one code fits these scores. What is the secret?",
        (_, AnyGame::Mastermind(_)) => {
            "You went wrong here once. The pegs have been changed round. What is the best guess?"
        }
        (_, AnyGame::Battleship(_)) => {
            "You went wrong here once. The grid has been turned. Where is the best shot?"
        }
    }
}

/// The steps of reasoning that a puzzle allows, in order.
pub fn steps(exercise: &Exercise) -> Vec<String> {
    let Some(way) = exercise.reasoning() else { return Vec::new() };
    let tell = |step: &Step| reasoning::sentence(&way.rows, step, &step.before.rules.spelling());
    way.steps.iter().map(tell).collect()
}

/// What a player is told who has had so many hints already.
pub fn hint(exercise: &Exercise, given: usize) -> String {
    let steps = steps(exercise);
    match (steps.get(given), exercise.puzzle.terms()) {
        (Some(step), _) => format!("Step {} of {}. {step}", given + 1, steps.len()),
        (None, AnyGame::Mastermind(_)) => "Nothing more follows from these rows.".into(),
        (None, AnyGame::Battleship(_)) => {
            "Look for the square where the ships afloat fit in the most ways.".into()
        }
    }
}

/// Why the answer has its grade, and the best move.
pub fn why(judgement: &Judgement) -> String {
    match judgement {
        AnyGame::Mastermind(judged) => {
            let is_best = judged.best == judged.guess.code || judged.before == 1;
            let best = if is_best {
                String::new()
            } else {
                format!(" The best guess is {}.", spaced(judged.rules, judged.best))
            };
            mastermind::reason(judged) + &mastermind::few(judged) + &best
        }
        AnyGame::Battleship(judged) => battleship::why(judged),
    }
}

pub fn tally(trainer: &Trainer) -> String {
    if trainer.exercises.is_empty() {
        return "No Battleship puzzle is due. They come from the mistakes in your games.".into();
    }
    let (solved, asked) = (trainer.results.iter().filter(|&&it| it).count(), trainer.results.len());
    let missed = if solved < asked { " What you missed comes back next time." } else { "" };
    format!("You solved {solved} of {asked}.{missed}")
}
