//! A puzzle, in words.

use itertools::Itertools;
use strum::VariantArray;

use super::reasoning::{listed, number};
use super::{Phrase, capitalized, count, phrase};
use crate::app::mastermind::{Rules, Score};
use crate::app::{
    AnyTerms, CLIMB, Difficulty, Drill, Ladder, Ladders, OpenPuzzle, Outcome, PuzzleHeader,
    PuzzleSource, Reasoner, with_puzzle,
};

/// What each kind of puzzle says in its own way.
pub trait PuzzleWords: Reasoner {
    const NAME: &str;
    const NO_MORE_STEPS: &str;

    /// Its title, and its idea in two sentences.
    fn technique_words(technique: Self::Technique) -> [&'static str; 2];
    /// The rules, in a few words.
    fn kind(&self) -> String;
    /// So many answers fit.
    fn task(&self, fitting: usize) -> String;
    /// Where to look and what for, without what is to be found there.
    fn pointer(&self, step: &Self::Step) -> Phrase;
    fn explanation(&self, step: &Self::Step) -> Phrase;
    /// First where to check, and then which marks.
    fn wrong_marks(&self, marks: &[Self::Mark]) -> [Phrase; 2];
    fn revealed(&self, answer: &Self::Answer, fitting: usize) -> Phrase;
    fn drill_task(drill: &Drill<Self>) -> Phrase;
    /// Against some marks that were made in a drill, with an answer that fits.
    fn refutation(&self, marks: &[Self::Mark], fitting: &Self::Answer) -> Phrase;

    /// Why an answer does not fit, if it does not. This and the next are for answers that are entered whole.
    fn fault(&self, _: &Self::Answer) -> Option<Phrase> {
        None
    }

    fn why_it_fits(&self, _: &Self::Answer) -> Phrase {
        Phrase::default()
    }
}

pub fn name(terms: AnyTerms) -> &'static str {
    with_puzzle!(terms, _ => C::NAME)
}

pub fn heading<C: PuzzleWords>(
    PuzzleHeader { source, level, clues, .. }: &PuzzleHeader<C>,
) -> [String; 2] {
    let (name, date) = match source {
        PuzzleSource::Random => (C::NAME.into(), None),
        PuzzleSource::Brought => ("your own puzzle".into(), None),
        PuzzleSource::Seed(seed) => (format!("{} of seed {seed}", C::NAME), None),
        PuzzleSource::Daily { date, .. } => {
            (format!("daily {}", C::NAME), Some(format!("{date}, ")))
        }
    };
    [capitalized(name), format!("{}{level}: {}", date.unwrap_or_default(), clues.kind())]
}

pub fn task<C: PuzzleWords>(puzzle: &OpenPuzzle<C>, fitting: usize) -> String {
    let known =
        if puzzle.id().is_none() { " You have seen this one, so it is only practice." } else { "" };
    puzzle.header().clues.task(fitting) + known
}

/// A score as a lock puzzle says it, if these are a lock's rules.
pub fn lock_score(rules: Rules, score: Score) -> Option<String> {
    (rules == Rules::LOCK).then(|| super::mastermind::score_in_words(score))
}

/// How it ended, and what that does to the player's level.
pub fn ending<C: PuzzleWords>(
    puzzle: &OpenPuzzle<C>,
    answer: &C::Answer,
    fitting: usize,
) -> Phrase {
    let state = puzzle.state();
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
    let level = match (puzzle.level_before, puzzle.ladder.level) {
        _ if puzzle.header().source == PuzzleSource::Brought => String::new(),
        (before, now) if now > before => format!(" Your level rises to {now}."),
        (before, now) if now < before => format!(" Your level goes down to {now}."),
        _ => format!(" {}", standing(&puzzle.ladder)),
    };
    phrase!("{result}{answer}{level}", answer = puzzle.header().clues.revealed(answer, fitting))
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
pub fn records(Ladders { codes, fleets, .. }: &Ladders) -> impl Iterator<Item = String> {
    [("Puzzles", codes), ("Fleet puzzles", fleets)].into_iter().filter_map(|(name, ladder)| {
        let solved = ladder.solved.iter().zip(Difficulty::VARIANTS);
        let solved = listed(solved.map(|(solved, level)| format!("{solved} {level}")), "and");
        let (tried, standing) = (ladder.tried, standing(ladder));
        (tried > 0).then(|| format!("{name}: of {tried} tried, you solved {solved}. {standing}"))
    })
}
