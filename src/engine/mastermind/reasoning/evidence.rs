//! What truly follows from some of the rows, found by looking at every code. It says where a step
//! is to be had, and `technique.rs` then finds the words for it.

use std::ops::BitOr;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::knowledge::{Claim, Knowledge};
use crate::engine::mastermind::space::{Facts, Id, Space};
use crate::games::mastermind::{Code, Row};

/// A set of rows, one bit each.
pub type Rows = u64;

/// The facts that some code of a set has, and those that some code of it lacks.
#[derive(Clone, Copy, Default)]
pub struct Seen {
    had: [u64; 2],
    lacked: [u64; 2],
}

impl BitOr for Seen {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        let join = |a: [u64; 2], b: [u64; 2]| [a[0] | b[0], a[1] | b[1]];
        Self { had: join(self.had, other.had), lacked: join(self.lacked, other.lacked) }
    }
}

/// Which of a code's two words of facts tells of a claim, in which bit, and whether by having it.
fn bit_of(claim: Claim, colors: usize) -> (usize, u64, bool) {
    match claim {
        Claim::Is { peg, color } => (0, 1 << (peg * colors + color.index()), true),
        Claim::AtLeast { times, color } => (1, 1 << ((times - 1) * colors + color.index()), true),
        negative => {
            let (word, bit, _) = bit_of(negative.opposite(), colors);
            (word, bit, false)
        }
    }
}

impl Seen {
    pub fn is_empty(self) -> bool {
        self.had[0] == 0
    }

    /// Whether a claim is true of every code of the set.
    pub fn proves(self, claim: Claim, colors: usize) -> bool {
        let (word, bit, by_having) = bit_of(claim, colors);
        (if by_having { self.lacked } else { self.had })[word] & bit == 0
    }
}

#[derive(Clone)]
pub struct Evidence<'a> {
    pub space: &'a Space,
    /// The codes that fit what is known, each with the rows that it fits.
    codes: Vec<(Id, Rows)>,
    by_rows: Vec<(Rows, Seen)>,
}

impl<'a> Evidence<'a> {
    pub fn new(space: &'a Space, rows: &[Row]) -> Self {
        let fitting = rows.iter().map(|&row| space.fitting(row)).collect_vec();
        let fitted = |id| {
            fitting.iter().zip(0..).fold(0, |rows, (fits, row)| rows | Rows::from(fits(id)) << row)
        };
        let mut evidence = Self {
            space,
            codes: space.ids().map(|id| (id, fitted(id))).collect(),
            by_rows: Vec::new(),
        };
        evidence.learn(&[]);
        evidence
    }

    /// Keeps only the codes of which these claims are true.
    pub fn learn(&mut self, claims: &[Claim]) {
        let (mut needed, mut barred) = ([0; 2], [0; 2]);
        for (word, bit, by_having) in
            claims.iter().map(|&claim| bit_of(claim, self.space.rules.colors()))
        {
            (if by_having { &mut needed } else { &mut barred })[word] |= bit;
        }
        let mut by_rows = FxHashMap::<Rows, Seen>::default();
        self.codes.retain(|&(id, rows)| {
            let Facts { places, colors } = self.space.facts(id);
            let fits = (!places & needed[0]
                | !colors & needed[1]
                | places & barred[0]
                | colors & barred[1])
                == 0;
            if fits {
                let seen = by_rows.entry(rows).or_default();
                *seen = *seen | Seen { had: [places, colors], lacked: [!places, !colors] };
            }
            fits
        });
        self.by_rows = by_rows.into_iter().collect();
    }

    pub fn seen(&self, rows: Rows) -> Seen {
        let fitting = self.by_rows.iter().filter(|(fitted, _)| fitted & rows == rows);
        fitting.fold(Seen::default(), |all, &(_, seen)| all | seen)
    }

    /// The open claims that these rows prove.
    pub fn proven(&self, rows: Rows, open: &[Claim]) -> Vec<Claim> {
        let seen = self.seen(rows);
        open.iter()
            .copied()
            .filter(|&claim| seen.proves(claim, self.space.rules.colors()))
            .collect()
    }

    pub fn codes(&self, rows: Rows) -> impl Iterator<Item = Code> {
        self.codes
            .iter()
            .filter(move |(_, fitted)| fitted & rows == rows)
            .map(|&(id, _)| self.space.code(id))
    }

    /// Learns all that so many rows at a time prove, and says what is then known.
    pub fn exhaust(&mut self, mut known: Knowledge, rows: usize, at_a_time: usize) -> Knowledge {
        loop {
            let (open, sets) = (known.open_claims(), (0..rows).combinations(at_a_time.min(rows)));
            let proven = sets.flat_map(|set| self.proven(set_of(&set), &open)).collect_vec();
            if proven.is_empty() {
                return known;
            }
            known = known.with(&proven);
            self.learn(&proven);
        }
    }
}

pub fn set_of(rows: &[usize]) -> Rows {
    rows.iter().fold(0, |set, row| set | 1 << row)
}
