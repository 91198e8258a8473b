//! The nudge: something worth knowing, which no one row says by itself.

use itertools::{Itertools, chain, iproduct};

use super::position::Position;
use super::space::{Facts, Id, Space, reply};
use crate::games::mastermind::{Color, Guess};

/// A claim about the secret. Pegs are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    At {
        peg: usize,
        color: Color,
    },
    AtLeast {
        times: usize,
        color: Color,
    },
    AtMost {
        times: usize,
        color: Color,
    },
    NotAt {
        peg: usize,
        color: Color,
    },
    /// It has exactly this many different colours.
    Different(usize),
    /// Some colour is there more than once.
    Repeat,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Insight {
    /// These rows, counted from 0, prove it together, and none of them could be left out.
    Proven { fact: Fact, rows: Vec<usize> },
    /// Nothing takes two rows to prove, but this share of the possible codes agree.
    Likely { fact: Fact, share: f64 },
}

impl Fact {
    fn holds(self, code: Facts, colors: usize) -> bool {
        let has =
            |bits: u64, row: usize, color: Color| bits >> (row * colors + color.index()) & 1 == 1;
        match self {
            Self::At { peg, color } => has(code.places, peg, color),
            Self::NotAt { peg, color } => !has(code.places, peg, color),
            Self::AtLeast { times, color } => has(code.colors, times - 1, color),
            Self::AtMost { times, color } => !has(code.colors, times, color),
            Self::Different(count) => (code.colors % (1 << colors)).count_ones() as usize == count,
            Self::Repeat => code.colors >> colors != 0,
        }
    }
}

pub fn insight(space: &Space, position: &Position, rows: &[Guess]) -> Option<Insight> {
    let rules = space.rules;
    let holds = |fact: Fact, id: Id| fact.holds(space.facts(id), rules.colors());
    let each =
        |range: std::ops::Range<usize>| iproduct!(range, rules.palette()).collect_vec().into_iter();
    let (pegs, at) = (rules.pegs(), |(peg, color)| Fact::At { peg, color });
    let at_most = |(times, color)| Fact::AtMost { times, color };
    // From the kind that tells the most.
    let facts = chain!(
        each(0..pegs).map(at),
        each(1..pegs + 1).rev().map(|(times, color)| Fact::AtLeast { times, color }),
        (1..=pegs).map(Fact::Different),
        each(0..1).map(at_most),
        [Fact::Repeat],
        each(0..pegs).map(|(peg, color)| Fact::NotAt { peg, color }),
        each(1..pegs).map(at_most),
    );
    let heard = rows.iter().map(|row| (space.id(row.code), reply(row.score()))).collect_vec();
    let prove = |fact: Fact| {
        let doubts = space.ids().filter(|&id| !holds(fact, id)).collect_vec();
        let suffice = |rows: &[usize]| {
            let fits =
                |&id: &Id| rows.iter().all(|&row| space.reply(heard[row].0, id) == heard[row].1);
            !doubts.iter().any(fits)
        };
        let takes_two = (0..rows.len()).all(|row| !suffice(&[row]));
        takes_two.then(|| Insight::Proven { fact, rows: fewest(rows.len(), suffice) })
    };
    let is_certain = |&fact: &Fact| position.possible.iter().all(|&id| holds(fact, id));
    let likeliest = || {
        let agreeing = |fact| position.possible.iter().filter(|&&id| holds(fact, id)).count();
        let present = each(1..2).map(|(times, color)| Fact::AtLeast { times, color });
        let open = each(0..pegs).map(at).chain(present).filter(|fact| !is_certain(fact));
        let (agreeing, fact) = open.map(|fact| (agreeing(fact), fact)).max_by_key(|it| it.0)?;
        (agreeing > 0)
            .then(|| Insight::Likely { fact, share: agreeing as f64 / position.size() as f64 })
    };
    rows.first()?;
    facts.filter(is_certain).find_map(prove).or_else(likeliest)
}

/// Rows that suffice, of which none can be spared: two, if a short game has such a pair.
fn fewest(rows: usize, suffice: impl Fn(&[usize]) -> bool) -> Vec<usize> {
    const SHORT_GAME: usize = 12;
    (0..rows.min(SHORT_GAME)).combinations(2).find(|pair| suffice(pair)).unwrap_or_else(|| {
        let mut needed = Vec::new();
        let mut unsure = (0..rows).collect_vec();
        // By halving, the next row that is needed is the last of the shortest run that suffices.
        while !suffice(&needed) {
            let last =
                unsure.partition_point(|&last| !suffice(&[&needed, &unsure[..=last]].concat()));
            needed.insert(0, last);
            unsure.truncate(last);
        }
        needed
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mastermind::Rules;
    use crate::util::dice::Dice;

    #[test]
    fn a_proof_holds_and_needs_every_row_that_it_names() {
        let (space, mut proofs) = (Space::new(Rules::default()), 0);
        for seed in 0..60 {
            let dice = &mut Dice::nth("test", seed, 0);
            let secret = space.rules.deal(dice);
            let guess = |_| Some(space.rules.deal(dice)).map(|it| Guess::new(it, it.score(secret)));
            let all = (0..2 + seed % 4).filter_map(guess).collect_vec();
            let found = insight(&space, &Position::new(&space, &all).unwrap(), &all);
            let Some(Insight::Proven { fact, rows }) = found else { continue };
            let proves = |rows: Vec<usize>| {
                let clues = rows.iter().map(|&row| all[row]).collect_vec();
                let possible = Position::new(&space, &clues).unwrap().possible;
                possible.iter().all(|&id| fact.holds(space.facts(id), 6))
            };
            assert!(rows.len() >= 2 && proves(rows.clone()));
            assert!(!rows.iter().copied().combinations(rows.len() - 1).any(proves));
            assert!(!(0..all.len()).any(|row| proves(vec![row])));
            proofs += 1;
        }
        assert!(proofs > 45, "{proofs}");
    }
}
