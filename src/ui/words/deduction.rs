//! A puzzle by level, in words.

use itertools::Itertools;
use strum::VariantArray;

use super::mastermind::spaced;
use super::reasoning::{number, sentences};
use super::{Words, capitalized, count};
use crate::app::mastermind::{Code, Guess, Rules, Score, Terms};
use crate::app::{CLIMB, Deduction, Difficulty, Ladder, Mastermind, Outcome, PuzzleOrigin};

pub fn title(puzzle: &Deduction) -> String {
    let (rules, level) = (puzzle.order.rules, puzzle.level);
    let which = match &puzzle.order.origin {
        PuzzleOrigin::Chance | PuzzleOrigin::Drawn(_) => "Puzzle".into(),
        PuzzleOrigin::Seed(seed) => format!("Puzzle of seed {seed}"),
        PuzzleOrigin::Daily(date) => format!("Daily puzzle, {date}"),
    };
    let kind = if rules == Rules::LOCK {
        "a lock of three digits".into()
    } else {
        Mastermind::rules(Terms { rules, tries: None })
    };
    format!("{which}, {level}: {kind}")
}

pub fn task(puzzle: &Deduction) -> String {
    let rules = puzzle.order.rules;
    let repeats = match rules.repeats() {
        _ if rules == Rules::LOCK => String::new(),
        true => format!(" {}s may repeat.", capitalized(rules.noun())),
        false => format!(" No {} repeats.", rules.noun()),
    };
    let known =
        if puzzle.was_known { " You have seen this one, so it is only practice." } else { "" };
    format!("Exactly one code gives every row its score. Which?{repeats}{known}")
}

/// A score as a lock puzzle says it, if these are a lock's rules.
pub fn lock_score(rules: Rules, score: Score) -> Option<String> {
    (rules == Rules::LOCK).then(|| super::mastermind::score_in_words(score))
}

/// Why a code is not the secret. The row is counted from 0.
pub fn broken_row(rules: Rules, rows: &[Guess], row: usize, code: Code) -> String {
    let (scores, nth, code) =
        ([rows[row].code.score(code), rows[row].score()], row + 1, rules.write(code));
    match scores.map(|score| lock_score(rules, score)) {
        [Some(would), Some(got)] => {
            format!(
                "{code} breaks row {nth}. That row says \"{got}\"; with {code} it would say \"{would}\"."
            )
        }
        _ => {
            let [would, got] = scores.map(|score| rules.spelling().score(score));
            format!("{code} breaks row {nth}, which would score {would}, and scored {got}.")
        }
    }
}

/// The steps that may be shown by now.
pub fn steps(puzzle: &Deduction) -> Vec<String> {
    sentences(&puzzle.rows, puzzle.steps()).iter().map(ToString::to_string).collect()
}

/// One of those steps, counted from 0.
pub fn step(puzzle: &Deduction, nth: usize) -> Option<String> {
    Some(format!("Step {} of {}. {}", nth + 1, puzzle.step_count(), steps(puzzle).get(nth)?))
}

/// How it ended, and what that does to the player's level.
pub fn ending(puzzle: &Deduction) -> Option<String> {
    let code = spaced(puzzle.order.rules, puzzle.view().secret?);
    let wrong = (puzzle.wrong_answers > 0)
        .then(|| count(puzzle.wrong_answers, ["wrong answer", "wrong answers"]));
    let hints = (puzzle.hints > 0).then(|| count(puzzle.hints, ["hint", "hints"]));
    let result = match (puzzle.outcome, hints.into_iter().chain(wrong).join(" and ")) {
        (Outcome::GivenUp, _) => format!("The code is {code}."),
        _ if puzzle.was_known => format!("Solved, as practice. The code is {code}."),
        (_, help) if help.is_empty() => format!("Solved, by reasoning alone! The code is {code}."),
        (_, help) => format!("Solved, after {help}. The code is {code}."),
    };
    let level = match (puzzle.level_before, puzzle.ladder.level) {
        (before, now) if now > before => format!("Your level rises to {now}."),
        (before, now) if now < before => format!("Your level goes down to {now}."),
        _ => standing(&puzzle.ladder),
    };
    Some(format!("{result} {level}"))
}

fn standing(ladder: &Ladder) -> String {
    let way_up = ladder.level.harder().map(|harder| {
        format!(
            "; {} more in a row, with no hint or slip, will make it {harder}",
            number(CLIMB - ladder.climbed)
        )
    });
    format!("Your level is {}{}.", ladder.level, way_up.unwrap_or_default())
}

/// For the statistics.
pub fn record(ladder: &Ladder) -> Option<String> {
    let solved =
        Difficulty::VARIANTS.iter().map(|&level| format!("{} {level}", ladder.solved(level)));
    (ladder.tried() > 0).then(|| {
        format!(
            "Puzzles: of {} tried, you solved {}. {}",
            ladder.tried(),
            super::reasoning::listed(solved, "and"),
            standing(ladder)
        )
    })
}
