//! A puzzle, in words.

use itertools::Itertools;
use strum::VariantArray;

use super::mastermind::spaced;
use super::pegs::{code, keys, row};
use super::reasoning::{listed, number};
use super::{Phrase, Thing, Words, capitalized, count, phrase, thousands};
use crate::app::mastermind::{Code, CodeClues, Rules, Score, Terms};
use crate::app::{
    CLIMB, Difficulty, Ladder, Mastermind, OpenPuzzle, Outcome, PuzzleHeader, PuzzleSource,
};

pub fn heading(PuzzleHeader { source, level, clues, .. }: &PuzzleHeader<CodeClues>) -> [String; 2] {
    let (name, date) = match source {
        PuzzleSource::Random => ("Puzzle".into(), None),
        PuzzleSource::Brought => ("Your own puzzle".into(), None),
        PuzzleSource::Seed(seed) => (format!("Puzzle of seed {seed}"), None),
        PuzzleSource::Daily { date, .. } => ("Daily puzzle".into(), Some(format!("{date}, "))),
    };
    let kind = match clues.rules {
        Rules::LOCK => "a lock of three digits".into(),
        rules => Mastermind::rules(Terms { rules, tries: None }),
    };
    [name, format!("{}{level}: {kind}", date.unwrap_or_default())]
}

/// So many codes fit its rows.
pub fn task(puzzle: &OpenPuzzle<CodeClues>, fitting: usize) -> String {
    let rules = puzzle.header().clues.rules;
    let asked = match fitting {
        1 => "Exactly one code gives every row its score. Which?".into(),
        _ => format!("{} codes give every row its score. Find one.", thousands(fitting)),
    };
    let repeats = match rules.repeats() {
        true => format!("{}s may repeat.", capitalized(rules.noun())),
        false => format!("No {} repeats.", rules.noun()),
    };
    let known =
        if puzzle.id().is_none() { " You have seen this one, so it is only practice." } else { "" };
    format!("{asked} {repeats}{known}")
}

/// A score as a lock puzzle says it, if these are a lock's rules.
pub fn lock_score(rules: Rules, score: Score) -> Option<String> {
    (rules == Rules::LOCK).then(|| super::mastermind::score_in_words(score))
}

/// Why a code does not fit, if it does not.
pub fn broken_row(clues: &CodeClues, given: Code) -> Option<Phrase> {
    let (rules, nth) = (clues.rules, clues.broken_by(given)?);
    let scores = [clues.rows[nth].code.score(given), clues.rows[nth].score()];
    let breaks = phrase!("{code} breaks {row}", code = code(rules, given), row = row(nth));
    Some(
        breaks
            + match scores.map(|score| lock_score(rules, score)) {
                [Some(would), Some(got)] => {
                    phrase!(
                        ". That row says \"{got}\"; with {code} it would say \"{would}\".",
                        code = code(rules, given)
                    )
                }
                _ => {
                    let [would, got] = scores.map(|score| keys(rules, score));
                    phrase!(
                        ", which would score {would}, and scored {got}.",
                        would = would,
                        got = got
                    )
                }
            },
    )
}

/// How it ended, and what that does to the player's level.
pub fn ending(puzzle: &OpenPuzzle<CodeClues>, answer: Code, fitting: usize) -> Phrase {
    let (state, rules) = (puzzle.state(), puzzle.header().clues.rules);
    let help = [
        (state.notes.hints, ["hint", "hints"]),
        (state.wrong_answers, ["wrong answer", "wrong answers"]),
    ];
    let help = help
        .into_iter()
        .filter(|&(times, _)| times > 0)
        .map(|(times, of)| count(times, of))
        .join(" and ");
    let result = match state.outcome {
        Outcome::Resigned => String::new(),
        _ if puzzle.id().is_none() => "Solved, as practice. ".into(),
        _ if help.is_empty() => "Solved, by reasoning alone! ".into(),
        _ => format!("Solved, after {help}. "),
    };
    let which = if fitting == 1 { "The code" } else { "A code that fits" };
    let level = match (puzzle.level_before, puzzle.ladder.level) {
        _ if puzzle.header().source == PuzzleSource::Brought => String::new(),
        (before, now) if now > before => format!(" Your level rises to {now}."),
        (before, now) if now < before => format!(" Your level goes down to {now}."),
        _ => format!(" {}", standing(&puzzle.ladder)),
    };
    phrase!(
        "{result}{which} is {code}.{level}",
        code = Thing::Code(rules, answer).called(spaced(rules, answer))
    )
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
    let solved = ladder
        .solved
        .iter()
        .zip(Difficulty::VARIANTS)
        .map(|(solved, level)| format!("{solved} {level}"));
    let (tried, solved) = (ladder.tried, listed(solved, "and"));
    (tried > 0)
        .then(|| format!("Puzzles: of {tried} tried, you solved {solved}. {}", standing(ladder)))
}
