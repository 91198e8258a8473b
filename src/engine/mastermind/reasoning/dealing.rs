//! Dealing a puzzle. What some dice deal is promised, so this rests only on which codes fit which
//! rows, and on none of the techniques.

use itertools::Itertools;

use super::difficulty;
use super::evidence::{Evidence, set_of};
use crate::engine::mastermind::space::{Space, reply};
use crate::games::ladder::Difficulty;
use crate::games::mastermind::{Code, Guess, Row, Rules};
use crate::util::dice::Dice;

/// The rarest level that rules have comes up about once in 300 tries.
const TRIES: usize = 6000;
/// An easy or medium puzzle is the gentlest of so many, under rules with up to so many codes.
const CHOICE: usize = 6;
const QUICK_TO_DEAL: usize = 10_000;
/// A puzzle of fewer rows may be over at a glance.
const ENOUGH_ROWS: usize = 4;

/// Rows of a level that exactly one code fits, with none to spare; and that code. Small rules have
/// no puzzle of the harder levels.
pub fn deal(space: &Space, level: Difficulty, dice: &mut Dice) -> Option<(Vec<Guess>, Code)> {
    let dealt = (0..TRIES).filter_map(|nth| {
        // Under large rules, random rows are hardly ever easy. Those with few whites often are.
        let draws = if level == Difficulty::Easy { 1 + 3 * (nth % 8) } else { 1 };
        let secret = draw(space.rules, dice);
        let rows = needed(space, decisive_rows(space, secret, draws, dice));
        (difficulty(Evidence::new(space, &Row::all(&rows)), rows.len()) == Some(level))
            .then_some((rows, secret))
    });
    let choice = if level == Difficulty::Hard || space.size() > QUICK_TO_DEAL { 1 } else { CHOICE };
    dealt
        .take(choice)
        .min_by_key(|(rows, _)| (rows.len() < ENOUGH_ROWS, left_by_plain_rows(space, rows)))
}

/// Rows with no black can be read without supposing. The more they rule out, the gentler the puzzle.
fn left_by_plain_rows(space: &Space, rows: &[Guess]) -> usize {
    let plain = rows
        .iter()
        .filter(|row| row.black == 0)
        .map(|&row| space.fitting(row.into()))
        .collect_vec();
    space.ids().filter(|&id| plain.iter().all(|fits| fits(id))).count()
}

/// On a lock no digit stands twice, since "two digits are right" would then be unclear.
fn draw(rules: Rules, dice: &mut Dice) -> Code {
    loop {
        let code = rules.deal(dice);
        if rules.in_digits(true) != Rules::LOCK || code.pegs().iter().all_unique() {
            return code;
        }
    }
}

/// Rows until only the secret fits. Each is the one with the fewest whites among so many draws.
fn decisive_rows(space: &Space, secret: Code, draws: usize, dice: &mut Dice) -> Vec<Guess> {
    let (mut rows, mut left) = (Vec::new(), space.ids().collect_vec());
    let mut draws = std::iter::repeat_n(draws, 2 * space.rules.pegs());
    while left.len() > 1 {
        let codes = std::iter::repeat_with(|| draw(space.rules, dice)).filter(|&it| it != secret);
        let drawn =
            codes.take(draws.next().unwrap_or(1)).map(|it| Guess::new(it, it.score(secret)));
        let Some(row) = drawn.min_by_key(|row| row.white) else { continue };
        let (before, guess, heard) = (left.len(), space.id(row.code), reply(row.score()));
        left.retain(|&id| space.reply(guess, id) == heard);
        rows.extend((left.len() < before).then_some(row));
    }
    rows
}

fn needed(space: &Space, rows: Vec<Guess>) -> Vec<Guess> {
    let (evidence, mut kept) =
        (Evidence::new(space, &Row::all(&rows)), (0..rows.len()).collect_vec());
    for spare in (0..rows.len()).rev() {
        let without = [&kept[..spare], &kept[spare + 1..]].concat();
        if evidence.codes(set_of(&without)).nth(1).is_none() {
            kept = without;
        }
    }
    kept.into_iter().map(|row| rows[row]).collect()
}
