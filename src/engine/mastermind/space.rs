//! Every code of a game, in a form that is quick to score.

use crate::engine::simd::vectorized;
use crate::games::mastermind::{Code, MAX_COLORS, Row, Rules, Score};

/// A code's number in colour order. A set of codes is a sorted slice of these.
pub type Id = u32;

/// A score in one small number: eight for each right colour, and one more for each right place.
pub type Reply = u8;
pub const RIGHT_COLOR: Reply = 8;
const REPLIES: usize = 64;

pub fn reply(Score { black, white }: Score) -> Reply {
    (black + white) * RIGHT_COLOR + black
}

/// A code as two sets of facts. A score counts the facts that two codes share.
#[derive(Clone, Copy)]
pub struct Facts {
    /// "Peg `p` has colour `c`", as bit `p * colors + c`.
    pub places: u64,
    /// "Colour `c` is there more than `n` times", as bit `n * colors + c`.
    pub colors: u64,
}

impl Facts {
    fn of(code: &Code, colors: usize) -> Self {
        let (mut facts, mut seen) = (Self { places: 0, colors: 0 }, [0; MAX_COLORS]);
        for (peg, color) in code.pegs().iter().map(|color| color.index()).enumerate() {
            facts.places |= 1 << (peg * colors + color);
            facts.colors |= 1 << (seen[color] * colors + color);
            seen[color] += 1;
        }
        facts
    }

    #[inline(always)]
    fn reply(self, other: Self) -> Reply {
        let shared = |a: u64, b: u64| (a & b).count_ones() as Reply;
        shared(self.colors, other.colors) * RIGHT_COLOR + shared(self.places, other.places)
    }
}

pub struct Space {
    pub rules: Rules,
    /// Every reply that the rules allow, the winning one first.
    pub replies: Vec<Reply>,
    pub is_by_places: bool,
    codes: Vec<Code>,
    facts: Vec<Facts>,
}

/// A set of codes, sorted by their reply to a guess. The guess itself is left out.
pub struct Split {
    codes: Vec<Id>,
    ends: Vec<usize>,
}

impl Split {
    /// Largest first.
    pub fn groups(&self) -> impl DoubleEndedIterator<Item = &[Id]> + ExactSizeIterator + Clone {
        self.ends.windows(2).map(|ends| &self.codes[ends[0]..ends[1]])
    }
}

impl Space {
    pub fn new(rules: Rules) -> Self {
        let codes = rules.codes();
        let facts = codes.iter().map(|code| Facts::of(code, rules.colors())).collect();
        let replies = rules.scores().rev().map(reply);
        Self { rules, replies: replies.collect(), is_by_places: false, codes, facts }
    }

    /// For a table that tells only the right places. All codes then seem to have the same colours.
    pub fn by_places(rules: Rules) -> Self {
        let (mut space, pegs) = (Self::new(rules), rules.pegs() as u8);
        space.facts.iter_mut().for_each(|facts| facts.colors = (1 << pegs) - 1);
        let replies = (0..=pegs).rev().map(|black| reply(Score { black, white: pegs - black }));
        Self { replies: replies.collect(), is_by_places: true, ..space }
    }

    /// Whether a row would have had its score, for each secret.
    pub fn fitting(&self, row: Row) -> impl Fn(Id) -> bool {
        let (guess, heard) =
            (self.facts(self.id(row.code)), self.rules.scores().filter(|&it| row.fits(it)));
        let heard = heard.fold(0u64, |replies, score| replies | 1 << reply(score));
        move |secret| heard >> guess.reply(self.facts(secret)) & 1 == 1
    }

    pub fn size(&self) -> usize {
        self.codes.len()
    }

    pub fn ids(&self) -> std::ops::Range<Id> {
        0..self.size() as Id
    }

    pub fn code(&self, id: Id) -> Code {
        self.codes[id as usize]
    }

    /// The code must be one that the rules admit.
    pub fn id(&self, code: Code) -> Id {
        self.codes.partition_point(|&other| other < code) as Id
    }

    #[inline(always)]
    pub fn facts(&self, id: Id) -> Facts {
        self.facts[id as usize]
    }

    #[inline(always)]
    pub fn reply(&self, guess: Id, secret: Id) -> Reply {
        self.facts(guess).reply(self.facts(secret))
    }

    /// The colours that no code of the set has, one bit each.
    pub fn absent(&self, set: &[Id]) -> u16 {
        let places = set.iter().fold(0, |all, &id| all | self.facts(id).places);
        let present =
            (0..self.rules.pegs()).fold(0, |all, peg| all | places >> (peg * self.rules.colors()));
        !present as u16 & ((1 << self.rules.colors()) - 1)
    }

    pub fn split(&self, set: &[Id], guess: Id) -> Split {
        let (guess, mut replies, mut sizes) =
            (self.facts(guess), vec![0; set.len()], [0u32; REPLIES]);
        // Counting in the same loop keeps it from gathering, which is slower than one code at a time.
        vectorized(
            #[inline(always)]
            || {
                for (reply, &id) in replies.iter_mut().zip(set) {
                    *reply = guess.reply(self.facts(id));
                    sizes[usize::from(*reply)] += 1;
                }
            },
        );
        let mut order: Vec<usize> = Vec::with_capacity(self.replies.len());
        order.extend(
            self.replies[1..].iter().map(|&reply| usize::from(reply)).filter(|&r| sizes[r] > 0),
        );
        order.sort_by_key(|&reply| std::cmp::Reverse(sizes[reply]));

        // The guess, if it is in the set, lands in the last place, past every group.
        let (mut next, mut ends) = ([set.len() - 1; REPLIES], Vec::with_capacity(order.len() + 1));
        ends.push(0);
        for (at, reply) in order.into_iter().enumerate() {
            next[reply] = ends[at];
            ends.push(ends[at] + sizes[reply] as usize);
        }
        let mut codes = vec![0; set.len()];
        for (&id, reply) in set.iter().zip(replies) {
            codes[next[usize::from(reply)]] = id;
            next[usize::from(reply)] += 1;
        }
        Split { codes, ends }
    }

    /// The first code of a set to get the most different replies from it, and how many.
    pub fn best_insider(&self, set: &[Id]) -> (Id, usize) {
        vectorized(
            #[inline(always)]
            || {
                let mut best = (0, 0);
                for &guess in set {
                    let mut heard = 0u64;
                    for &secret in set {
                        heard |= 1 << self.reply(guess, secret);
                    }
                    if heard.count_ones() as usize > best.1 {
                        best = (guess, heard.count_ones() as usize);
                    }
                    if best.1 == set.len() {
                        break;
                    }
                }
                best
            },
        )
    }
}
