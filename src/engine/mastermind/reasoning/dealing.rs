//! Dealing a puzzle that a person can follow. What some dice deal is promised, and rests on every
//! choice that the prover makes.

use itertools::Itertools;

use super::inference::Inference;
use super::knowledge::{Fact, Knowledge};
use super::prover::{Chains, Prover, repeats};
use super::{MOST_SUPPOSITIONS, suppositions};
use crate::engine::mastermind::space::{Space, reply};
use crate::engine::simd::vectorized;
use crate::games::mastermind::{Code, Guess, Row, Rules};
use crate::games::puzzle::Difficulty;
use crate::util::dice::Dice;

const TRIES: usize = 3000;
const MOST_ROWS: usize = 12;
/// From so many codes on, a puzzle of fewer rows may be over at a glance.
const MANY_CODES: usize = 1000;
const ENOUGH_ROWS: usize = 4;

/// Rows of a level that exactly one code fits, with none to spare; and that code. Small rules have
/// no puzzle of the harder levels.
pub fn deal(space: &Space, level: Difficulty, dice: &mut Dice) -> Option<(Vec<Guess>, Code)> {
    let rules = space.rules;
    (0..TRIES).find_map(|nth| {
        // Random rows are the most varied, but under large rules only chosen ones are gentle enough.
        let impatience = if level == Difficulty::Hard { 0 } else { (nth / 10).min(3) };
        let draws = 1 + impatience + space.size().isqrt() / 40;
        let (secret, plain) = (draw(rules, dice), level.min(Difficulty::Medium));
        let rows = needed(space, decisive_rows(rules, secret, plain, draws, dice)?);
        (rows.len() >= ENOUGH_ROWS || space.size() < MANY_CODES).then_some(())?;
        is_good(rules, &Row::all(&rows), secret, level).then_some((rows, secret))
    })
}

/// On a lock no digit stands twice, since "two digits are in the code" would then be unclear.
fn draw(rules: Rules, dice: &mut Dice) -> Code {
    loop {
        let code = rules.deal(dice);
        if rules.in_digits(true) != Rules::LOCK || code.pegs().iter().all_unique() {
            return code;
        }
    }
}

/// Rows until plain steps find the secret. Each takes them the furthest among so many draws.
fn decisive_rows(
    rules: Rules,
    secret: Code,
    level: Difficulty,
    draws: usize,
    dice: &mut Dice,
) -> Option<Vec<Guess>> {
    let (mut rows, mut known) = (Vec::new(), Knowledge::new(rules));
    while !known.is_solved() {
        (rows.len() < MOST_ROWS).then_some(())?;
        let codes = std::iter::repeat_with(|| draw(rules, dice)).filter(|&code| code != secret);
        let tried = codes.take(draws).map(|code| {
            let more = [&rows[..], &[Guess::new(code, code.score(secret))]].concat();
            let reached = Prover::of_all(rules, &Row::all(&more)).reach(known, level);
            (more, reached)
        });
        (rows, known) = tried.min_by_key(|(_, reached)| reached.doubt())?;
    }
    Some(rows)
}

/// Without the rows that rule out no code which the others allow.
fn needed(space: &Space, rows: Vec<Guess>) -> Vec<Guess> {
    // A set of rows has a bit for each.
    let mut broken = vec![0_u16; space.size()];
    for (nth, row) in rows.iter().enumerate() {
        let (guess, heard) = (space.id(row.code), reply(row.score()));
        vectorized(
            #[inline(always)]
            || {
                for (id, set) in space.ids().zip(&mut broken) {
                    *set |= u16::from(space.reply(guess, id) != heard) << nth;
                }
            },
        );
    }
    let mut is_seen = vec![false; 1 << rows.len()];
    broken.into_iter().for_each(|set| is_seen[usize::from(set)] = true);
    let is_enough = |kept: &usize| (1..is_seen.len()).all(|set| !is_seen[set] || set & kept != 0);
    let without =
        |kept: usize, nth: usize| Some(kept & !(1_usize << nth)).filter(is_enough).unwrap_or(kept);
    let kept = (0..rows.len()).fold(is_seen.len() - 1, without);
    (0..rows.len()).filter(|nth| kept >> nth & 1 == 1).map(|nth| rows[nth]).collect()
}

/// Whether the proof is of this level, and within the limits. It is the one that hints will follow.
fn is_good(rules: Rules, rows: &[Row], secret: Code, level: Difficulty) -> bool {
    let (prover, blank) = (Prover::of_all(rules, rows), Knowledge::new(rules));
    let is_enough = |level| prover.reach(blank, level).is_solved();
    if level.easier().is_some_and(is_enough) || level < Difficulty::Hard && !is_enough(level) {
        return false;
    }
    let truth = blank.with(secret.pegs().iter().zip(0..).map(|(&color, peg)| Fact::At(color, peg)));
    let if_stuck = |known, way: &[Inference]| {
        (suppositions(way) < MOST_SUPPOSITIONS).then_some(())?;
        prover.supposition(known, truth.beyond(known), way, Chains::Short)
    };
    let Some(way) = prover.way(blank, &Knowledge::is_solved, &if_stuck) else { return false };
    let way = prover.polished(way, &Knowledge::is_solved, Fact::is_bound);
    // The usual board and the lock get no extra steps.
    let extra = (4 * rules.pegs() + rules.colors()).saturating_sub(22);
    way.len() <= 8 + 2 * level as usize + extra
        && super::level(&way) == Some(level)
        && way.iter().all(Inference::is_brief)
        && !way.iter().tuple_combinations().any(|(one, other)| repeats(one, other))
}
