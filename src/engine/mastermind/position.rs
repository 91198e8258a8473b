//! What a codebreaker knows: the codes that fit every score so far.

use itertools::Itertools;

use super::space::{Id, Space, reply};
use super::symmetry::Symmetry;
use crate::games::mastermind::{Code, Color, Guess};

#[derive(Clone)]
pub struct Position {
    /// Never empty.
    pub(super) possible: Vec<Id>,
    pub(super) symmetry: Symmetry,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Conflict {
    #[error("the clue {0} is impossible: no code gives that guess that score")]
    Alone(Guess),
    #[error("the clue {0} conflicts with those before it: no code fits them all")]
    WithEarlier(Guess),
}

/// Something that holds for every code still possible, and did not at the start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Certainty {
    At { peg: usize, color: Color },
    AtLeast { times: usize, color: Color },
    AtMost { times: usize, color: Color },
    NotAt { peg: usize, color: Color },
}

impl Position {
    pub fn start(space: &Space) -> Self {
        Self { possible: space.ids().collect(), symmetry: Symmetry::new(space.rules) }
    }

    pub fn new(space: &Space, clues: &[Guess]) -> Result<Self, Conflict> {
        clues.iter().try_fold(Self::start(space), |position, &clue| position.after(space, clue))
    }

    pub fn after(&self, space: &Space, clue: Guess) -> Result<Self, Conflict> {
        if !space.rules.scores().contains(&clue.score()) {
            return Err(Conflict::Alone(clue));
        }
        let (guess, heard) = (space.id(clue.code), reply(clue.score()));
        let fits = |&id: &Id| space.reply(guess, id) == heard;
        let possible: Vec<Id> = self.possible.iter().copied().filter(fits).collect();
        if possible.is_empty() {
            let alone = !space.ids().any(|id| fits(&id));
            return Err(if alone { Conflict::Alone(clue) } else { Conflict::WithEarlier(clue) });
        }
        Ok(Self { possible, symmetry: self.symmetry.after(clue.code) })
    }

    pub fn size(&self) -> usize {
        self.possible.len()
    }

    pub fn codes(&self, space: &Space) -> impl Iterator<Item = Code> {
        self.possible.iter().map(|&id| space.code(id))
    }

    pub fn admits(&self, space: &Space, code: Code) -> bool {
        self.possible.binary_search(&space.id(code)).is_ok()
    }

    /// The first guess of each family of equally good ones.
    pub(super) fn distinct_guesses(&self, space: &Space) -> Vec<Id> {
        let absent = space.absent(&self.possible);
        space.ids().filter(|&id| self.symmetry.is_first(space.code(id), absent)).collect()
    }

    /// The most telling thing that is certain, if anything is.
    pub fn certainty(&self, space: &Space) -> Option<Certainty> {
        let rules = space.rules;
        let facts = || self.possible.iter().map(|&id| space.facts(id));
        let always = facts().reduce(|a, b| a.merged(b, |a, b| a & b))?;
        let ever = facts().reduce(|a, b| a.merged(b, |a, b| a | b))?;
        // Each bit as its peg or count, and its colour.
        let read = |bits: u64, rows: usize| {
            let all = (0..rows).flat_map(move |row| rules.palette().map(move |color| (row, color)));
            all.filter(move |(row, color)| bits >> (row * rules.colors() + color.index()) & 1 == 1)
        };
        let most_times = if rules.repeats() { rules.pegs() } else { 1 };
        let has_every_color = !rules.repeats() && rules.colors() == rules.pegs();

        let at = |(peg, color)| Certainty::At { peg, color };
        let not_at = |(peg, color)| Certainty::NotAt { peg, color };
        let at_least = |(more_than, color)| Certainty::AtLeast { times: more_than + 1, color };
        let at_most = |(times, color)| Certainty::AtMost { times, color };
        let placed = read(always.places, rules.pegs()).map(at);
        let present = read(always.colors, most_times).rev().filter(|_| !has_every_color);
        let absent = read(!ever.colors, 1).map(at_most);
        let elsewhere = read(!ever.places, rules.pegs()).map(not_at);
        let scarce = read(!ever.colors, most_times).map(at_most);
        itertools::chain!(placed, present.map(at_least), absent, elsewhere, scarce).next()
    }
}
