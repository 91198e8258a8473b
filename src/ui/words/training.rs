//! Training, in words.

use itertools::Itertools;

use super::deduction::broken_row;
use super::mastermind::spaced;
use super::reasoning::{listed, sentences};
use super::review::{battleship, mastermind};
use crate::app::mastermind::{Code, Judged};
use crate::app::{AnyGame, Exercise, JudgedAnswer, Theme, Trainer};

pub fn title(exercise: &Exercise, nth: usize, of: usize) -> String {
    let (game, rules, _) = super::terms(exercise.position.terms());
    format!("Puzzle {nth} of {of}, {game}: {}", rules.trim_end_matches(", classic"))
}

pub fn task(exercise: &Exercise) -> String {
    let asked = match (exercise.theme, exercise.position.terms()) {
        (None, _) => return "Exactly one code fits these scores. What is the secret?".into(),
        (Some(Theme::Probe), AnyGame::Mastermind(terms)) => format!(
            "Only {} are left. Which guess finds the secret soonest, on average? It need not be one of them.",
            listed(exercise.codes_left.iter().map(|&code| terms.rules.write(code)), "and")
        ),
        (Some(Theme::Wound), _) => {
            "A ship is hit, and still afloat. Where is the best shot?".into()
        }
        (Some(Theme::Search), _) => "No ship is wounded. Where is the best place to search?".into(),
        (Some(_), _) => "Find a code that fits every row.".into(),
    };
    format!("You went wrong here once, and this is that position in disguise. {asked}")
}

/// The steps of reasoning that a puzzle allows, in order.
pub fn steps(exercise: &Exercise) -> Vec<String> {
    let steps = exercise.reasoning().map_or(Vec::new(), |way| sentences(&way.rows, &way.steps));
    steps.iter().map(ToString::to_string).collect()
}

/// What a player is told who has had so many hints already.
pub fn hint(exercise: &Exercise, given: usize) -> String {
    let advice = match exercise.theme {
        Some(Theme::Probe) => {
            "See where the codes differ. A good guess leaves few of them with the same score, and one of them can also win at once."
        }
        Some(Theme::Wound) => {
            "Count the ways in which each ship afloat could lie through the wound, and fire where most of them pass."
        }
        Some(Theme::Search) => {
            "Look for the square where the ships afloat fit in the most ways: in open water, and not next to a miss."
        }
        Some(Theme::Fit) | None => {
            let steps = steps(exercise);
            let step = steps
                .get(given)
                .map(|step| format!("Step {} of {}. {step}", given + 1, steps.len()));
            return step.unwrap_or("Nothing more follows from these rows.".into());
        }
    };
    advice.into()
}

/// Why the answer has its grade, and the best move.
pub fn why(exercise: &Exercise, answer: &JudgedAnswer) -> String {
    let (judged, rows) = match (&answer.judgement, exercise.position.board()) {
        (AnyGame::Mastermind(judged), AnyGame::Mastermind(view)) => (judged, view.guesses),
        (AnyGame::Battleship(judged), _) => return battleship::why(judged),
        _ => return String::new(),
    };
    let (best, is_best) = (spaced(judged.rules, judged.best), judged.best == judged.guess.code);
    match (exercise.theme, judged.ruled_out_by) {
        (Some(Theme::Probe), _) if is_best => mastermind::reason(judged, &rows),
        (Some(Theme::Probe), _) => {
            format!("{} The best guess is {best}.", mastermind::reason(judged, &rows))
        }
        (_, Some((row, _))) if !answer.passes() => {
            let right = match judged.before {
                1 => "The secret",
                _ if judged.probe_was_best => "A code that fits",
                _ => "The best guess",
            };
            format!(
                "{} {right} is {best}.",
                broken_row(judged.rules, &rows, row, judged.guess.code)
            )
        }
        (_, None) if judged.before > 1 && !is_best => {
            format!("It fits every row. So does {best}, which finishes sooner on average.")
        }
        (_, None) if judged.before > 1 => "It fits every row.".into(),
        _ => mastermind::reason(judged, &rows),
    }
}

/// For a probe: the score that each code would give the player's guess, and the best one. The
/// first line has the headings.
pub fn probe_table(exercise: &Exercise, answer: &JudgedAnswer) -> Vec<Vec<String>> {
    let AnyGame::Mastermind(Judged { rules, guess, best, .. }) = &answer.judgement else {
        return Vec::new();
    };
    let guesses = [guess.code, *best].into_iter().dedup().collect_vec();
    let keys = |code: Code, guess: Code| {
        let spelling = rules.spelling();
        spelling.keys(guess.score(code)).map(|(key, _)| key).pad_using(1, |_| '-').collect()
    };
    let line = |first: String, cell: &dyn Fn(Code) -> String| {
        [first].into_iter().chain(guesses.iter().map(|&guess| cell(guess))).collect()
    };
    let headings = line("If it is".into(), &|guess| rules.write(guess));
    let scores =
        exercise.codes_left.iter().map(|&code| line(rules.write(code), &|guess| keys(code, guess)));
    [headings].into_iter().chain(scores).filter(|_| !exercise.codes_left.is_empty()).collect()
}

/// The same in columns of text.
pub fn probe_lines(exercise: &Exercise, answer: &JudgedAnswer) -> Vec<String> {
    let line = |cells: Vec<String>| {
        cells.iter().map(|cell| format!("{cell:<10}")).join("").trim_end().into()
    };
    probe_table(exercise, answer).into_iter().map(line).collect()
}

pub fn tally(trainer: &Trainer) -> String {
    if trainer.exercises.is_empty() {
        return "No Battleship puzzle is due. They come from the mistakes in your games.".into();
    }
    let (solved, asked) = (trainer.results.iter().filter(|&&it| it).count(), trainer.results.len());
    let missed = if solved < asked { " What you missed comes back next time." } else { "" };
    format!("You solved {solved} of {asked}.{missed}")
}
