//! Guesses that differ only by a renaming of pegs and colours are equally good, if the renaming
//! leaves every earlier guess as it is. Only the first of each such family need be tried.

use std::cmp::Ordering;

use itertools::Itertools;

use crate::games::mastermind::{Code, MAX_COLORS, MAX_PEGS, Rules};

/// Marks a colour that no guess has used. Such colours can be renamed among themselves at will.
const UNUSED: u8 = u8::MAX;

#[derive(Clone, Copy)]
struct Renaming {
    pegs: [u8; MAX_PEGS],
    colors: [u8; MAX_COLORS],
}

#[derive(Clone)]
pub struct Symmetry {
    renamings: Vec<Renaming>,
    /// One bit a colour.
    unused: u16,
    repeats: bool,
}

impl Symmetry {
    pub fn new(rules: Rules) -> Self {
        let renaming = |order: Vec<u8>| Renaming {
            pegs: std::array::from_fn(|peg| order.get(peg).copied().unwrap_or_default()),
            colors: [UNUSED; MAX_COLORS],
        };
        let renamings = (0..rules.pegs() as u8).permutations(rules.pegs()).map(renaming).collect();
        Self { renamings, unused: (1 << rules.colors()) - 1, repeats: rules.repeats() }
    }

    /// What is left of the symmetry once this guess is made.
    pub fn after(&self, guess: Code) -> Self {
        let pegs = guess.pegs();
        let keeps_guess = |&(mut renaming): &Renaming| {
            let mut free = self.unused;
            for (from, to) in renaming.pegs.into_iter().zip(pegs) {
                let name = &mut renaming.colors[pegs[usize::from(from)].index()];
                if *name == UNUSED && free & 1 << to.index() != 0 {
                    *name = to.index() as u8;
                    free &= !(1 << to.index());
                }
                if usize::from(*name) != to.index() {
                    return None;
                }
            }
            Some(renaming)
        };
        let unused = pegs.iter().fold(self.unused, |unused, peg| unused & !(1 << peg.index()));
        Self { renamings: self.renamings.iter().filter_map(keeps_guess).collect(), unused, ..*self }
    }

    /// Whether no guess earlier in colour order is known to be as good. Colours that are `absent`
    /// from every possible code all score alike, whether they have been used or not.
    #[inline]
    pub fn is_first(&self, guess: Code, absent: u16) -> bool {
        self.uses_first_absent(guess, absent)
            && self.renamings.iter().all(|&renaming| self.compare(renaming, guess).is_ge())
    }

    /// The part of [`Self::is_first`] that stays true whatever is guessed later.
    #[inline]
    pub fn uses_first_absent(&self, guess: Code, mut absent: u16) -> bool {
        if absent & absent.wrapping_sub(1) == 0 {
            return true;
        }
        for color in guess.pegs().iter().map(|peg| 1 << peg.index()) {
            if absent & color != 0 && absent & (color - 1) != 0 {
                return false;
            }
            if !self.repeats {
                absent &= !color;
            }
        }
        true
    }

    /// How the renamed guess sorts against the guess, unused colours taking the first free names.
    #[inline]
    fn compare(&self, mut renaming: Renaming, guess: Code) -> Ordering {
        let (pegs, mut free) = (guess.pegs(), self.unused);
        for (&from, peg) in renaming.pegs.iter().zip(pegs) {
            let name = &mut renaming.colors[pegs[usize::from(from)].index()];
            if *name == UNUSED {
                *name = free.trailing_zeros() as u8;
                free &= free - 1;
            }
            if usize::from(*name) != peg.index() {
                return usize::from(*name).cmp(&peg.index());
            }
        }
        Ordering::Equal
    }
}
