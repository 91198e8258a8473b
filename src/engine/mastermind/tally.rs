//! The inner loop of every strategy: how each guess would split a set of codes, worked out for
//! 64 guesses at a time in loops that the compiler turns into vector instructions.
//!
//! No sum here can overflow. They wrap because a debug build's checks would keep them scalar.

use std::array::from_fn;

use super::space::{Id, RIGHT_COLOR, Reply, Space};
use crate::engine::simd::vectorized;

pub const LANES: usize = 64;
/// How many codes can be counted in a byte.
pub const FEW: usize = u8::MAX as usize;
/// How many replies are counted in one pass: as many as fit the registers of AVX2.
const PASS: usize = 7;
/// No block has more rows. Viewing each as this tall spares the inner loop its bounds checks.
const TALLEST: usize = 128;

/// A byte for each guess of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([u8; LANES]);

const ZERO: Lanes = Lanes([0; LANES]);

type Block = [Lanes; TALLEST];

/// Adds a group's size to a rating. It is copied, since a call through a reference may not inline.
pub trait Fold<T>: Fn(T, T) -> T + Copy {}

impl<T, F: Fn(T, T) -> T + Copy> Fold<T> for F {}

/// Guesses in blocks. A block has a row for each fact that a secret can have, which holds what
/// that fact adds to each guess's reply; so scoring a secret is adding up its rows.
#[derive(Clone)]
pub struct Guesses {
    pub ids: Vec<Id>,
    rows: Vec<Lanes>,
}

impl Guesses {
    pub fn new(space: &Space, ids: Vec<Id>) -> Self {
        let height = height(space);
        let mut rows = vec![ZERO; ids.len().div_ceil(LANES) * height + TALLEST];
        for (block, ids) in rows.chunks_mut(height).zip(ids.chunks(LANES)) {
            for (lane, &id) in ids.iter().enumerate() {
                for [place, color] in rows_of(space, id) {
                    block[usize::from(place)].0[lane] = 1;
                    block[usize::from(color)].0[lane] = RIGHT_COLOR;
                }
            }
        }
        Self { ids, rows }
    }

    pub fn all(space: &Space) -> Self {
        Self::new(space, space.ids().collect())
    }

    pub fn blocks(&self) -> usize {
        self.ids.len().div_ceil(LANES)
    }

    /// For each guess, folds the sizes of the groups that it leaves, empty ones too.
    /// The fold starts at 0 for a guess that could win, and at 1 for one that could not.
    pub fn rate(&self, space: &Space, set: &[Id], fold: impl Fold<u32>) -> Vec<u32> {
        let (secrets, mut tally) = (secrets(space, set), Tally::new(space, set));
        let mut totals = vec![[0; LANES]; space.replies.len()];
        self.each_block(
            space,
            #[inline(always)]
            |block| {
                totals.fill([0; LANES]);
                for few in secrets.chunks(FEW * 2 * space.rules.pegs()) {
                    for (totals, sizes) in totals.iter_mut().zip(tally.count(block, few)) {
                        *totals =
                            zip(*totals, &sizes.0, |sum: u32, size| sum.wrapping_add(size.into()));
                    }
                }
                let mut rating = zip([1; LANES], &totals[0], u32::wrapping_sub);
                for sizes in &totals[1..] {
                    rating = zip(rating, sizes, fold);
                }
                rating
            },
        )
    }

    /// The same in bytes, which is far quicker, for a set of at most [`FEW`] codes.
    pub fn rate_few(&self, space: &Space, set: &[Id], fold: impl Fold<u8>) -> Vec<u8> {
        let (secrets, mut tally) = (secrets(space, set), Tally::new(space, set));
        self.each_block(
            space,
            #[inline(always)]
            |block| {
                let sizes = tally.count(block, &secrets);
                let mut rating = zip([1; LANES], &sizes[0].0, u8::wrapping_sub);
                for sizes in &sizes[1..] {
                    rating = zip(rating, &sizes.0, fold);
                }
                rating
            },
        )
    }

    fn each_block<T>(&self, space: &Space, mut rate: impl FnMut(&Block) -> [T; LANES]) -> Vec<T> {
        let mut ratings = Vec::with_capacity(self.blocks());
        vectorized(
            #[inline(always)]
            || {
                for block in self.rows.array_windows().step_by(height(space)).take(self.blocks()) {
                    ratings.push(rate(block));
                }
            },
        );
        let mut ratings = ratings.into_flattened();
        ratings.truncate(self.ids.len());
        ratings
    }
}

fn height(space: &Space) -> usize {
    2 * space.rules.pegs() * space.rules.colors()
}

/// A code's rows: for each peg, one for its place and one for its colour.
#[inline(always)]
fn rows_of(space: &Space, id: Id) -> impl Iterator<Item = [u8; 2]> {
    let (mut facts, half) = (space.facts(id), height(space) as u8 / 2);
    let take = |bits: &mut u64| {
        let first = bits.trailing_zeros() as u8;
        *bits &= *bits - 1;
        first
    };
    (0..space.rules.pegs()).map(move |_| [take(&mut facts.places), half + take(&mut facts.colors)])
}

fn secrets(space: &Space, set: &[Id]) -> Vec<u8> {
    let mut rows = Vec::with_capacity(set.len() * space.rules.pegs());
    set.iter().for_each(|&id| rows.extend(rows_of(space, id)));
    rows.into_flattened()
}

/// Room to count in.
struct Tally<'a> {
    space: &'a Space,
    replies: Vec<Lanes>,
    passes: Vec<[Reply; PASS]>,
    sizes: Vec<[Lanes; PASS]>,
}

impl<'a> Tally<'a> {
    fn new(space: &'a Space, set: &[Id]) -> Self {
        let pad = |some: &[Reply]| from_fn(|at| some.get(at).copied().unwrap_or_default());
        let passes: Vec<_> = space.replies.chunks(PASS).map(pad).collect();
        let (replies, sizes) = (vec![ZERO; set.len().min(FEW)], vec![[ZERO; PASS]; passes.len()]);
        Self { space, replies, passes, sizes }
    }

    /// How many of a few secrets give each reply, to each guess of a block.
    #[inline(always)]
    fn count(&mut self, block: &Block, secrets: &[u8]) -> &[Lanes] {
        let replies = match self.space.rules.pegs() {
            2 => score::<4>(block, secrets, &mut self.replies),
            3 => score::<6>(block, secrets, &mut self.replies),
            4 => score::<8>(block, secrets, &mut self.replies),
            5 => score::<10>(block, secrets, &mut self.replies),
            _ => score::<12>(block, secrets, &mut self.replies),
        };
        for (counted, wanted) in self.sizes.iter_mut().zip(&self.passes) {
            let mut sizes = [ZERO; PASS];
            for replies in replies {
                for at in 0..PASS {
                    let add = |size: u8, reply| size.wrapping_add(u8::from(reply == wanted[at]));
                    sizes[at].0 = zip(sizes[at].0, &replies.0, add);
                }
            }
            *counted = sizes;
        }
        &self.sizes.as_flattened()[..self.space.replies.len()]
    }
}

#[inline(always)]
fn score<'a, const ROWS: usize>(
    block: &Block,
    secrets: &[u8],
    room: &'a mut [Lanes],
) -> &'a [Lanes] {
    let secrets = secrets.as_chunks::<ROWS>().0;
    for (reply, rows) in room.iter_mut().zip(secrets) {
        let mut sum = [0; LANES];
        for &row in rows {
            sum = zip(sum, &block[usize::from(row) % TALLEST].0, u8::wrapping_add);
        }
        reply.0 = sum;
    }
    &room[..secrets.len()]
}

#[inline(always)]
fn zip<A: Copy, B: Copy>(
    mut a: [A; LANES],
    b: &[B; LANES],
    with: impl Fn(A, B) -> A,
) -> [A; LANES] {
    for lane in 0..LANES {
        a[lane] = with(a[lane], b[lane]);
    }
    a
}
