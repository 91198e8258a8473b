//! Puzzles: judging an answer, and dealing a deduction.

use anyhow::{Result, bail};

use super::mastermind::{self, Position, Space};
use super::{Verdict, battleship};
use crate::games::mastermind::{Guess, Illegal, Rules};
use crate::games::{AnyGame, Puzzle, Reply};
use crate::util::dice::Dice;
use crate::util::progress::UNWATCHED;

/// Fewer rows take a lucky score, and more take too long.
const DEDUCTION_ROWS: std::ops::RangeInclusive<usize> = 3..=4;

pub type Judgement = AnyGame<mastermind::Judged, Box<battleship::Judged>>;

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Mastermind(judged) => judged.verdict(),
            Self::Battleship(judged) => judged.verdict(),
        }
    }
}

pub fn is_solvable(puzzle: &Puzzle) -> bool {
    match puzzle {
        Puzzle::Mastermind { rules, clues } => Position::new(&Space::new(*rules), clues).is_ok(),
        Puzzle::Battleship { rules, clues } => {
            battleship::solve(*rules, clues, false).is_ok_and(|(chart, _)| !chart.all_sunk())
        }
    }
}

/// As a review would judge the same move. It fails on one that a game would refuse.
pub fn judge(puzzle: &Puzzle, reply: Reply) -> Result<Judgement> {
    match (puzzle.board(), reply) {
        (AnyGame::Mastermind(mut view), AnyGame::Mastermind(code)) => {
            view.terms.rules.admit(code.pegs())?;
            if let Some(row) = view.guesses.iter().position(|guess| guess.code == code) {
                bail!(Illegal::Repeated { code: view.terms.rules.write(code), turn: row + 1 });
            }
            let (space, rows) = (&Space::new(view.terms.rules), view.guesses.len());
            // A review forgives a guess that wins, so this one does only if it must.
            let secret = Position::new(space, &view.guesses)?.codes(space).find(|&it| it != code);
            view.guesses.push(Guess::new(code, code.score(secret.unwrap_or(code))));
            let mut review = mastermind::Review::new(space, &view, rows, &[], UNWATCHED)?;
            Ok(AnyGame::Mastermind(review.moves.remove(0)))
        }
        (AnyGame::Battleship(chart), AnyGame::Battleship(square)) => {
            chart.check(square)?;
            Ok(AnyGame::Battleship(battleship::Judged::unfired(&chart, square).into()))
        }
        _ => bail!("that is a move of the other game"),
    }
}

/// A few rows that exactly one code fits, and none that could be left out.
pub fn deduction(dice: &mut Dice) -> Puzzle {
    let rules = Rules::default();
    let space = &Space::new(rules);
    let is_decided = |clues: &[Guess]| Position::new(space, clues).is_ok_and(|it| it.size() == 1);
    loop {
        let (secret, mut clues) = (rules.deal(dice), Vec::new());
        while !is_decided(&clues) {
            let code = rules.deal(dice);
            clues.extend((code != secret).then(|| Guess::new(code, code.score(secret))));
        }
        for row in (0..clues.len()).rev() {
            let others = [&clues[..row], &clues[row + 1..]].concat();
            if is_decided(&others) {
                clues = others;
            }
        }
        if DEDUCTION_ROWS.contains(&clues.len()) {
            return Puzzle::Mastermind { rules, clues };
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn one_code_fits_a_deduction_and_every_row_is_needed_in_any_disguise() {
        for seed in 0..40 {
            let dice = &mut Dice::nth("test", seed, 0);
            let plain = deduction(dice);
            let disguised = plain.disguised(dice);
            assert_ne!(plain, disguised);
            let Puzzle::Mastermind { rules, clues } = disguised else { panic!("no code") };
            let fitting = |rows: Vec<&Guess>| {
                let fits = |code: &&_| rows.iter().all(|row| row.code.score(**code) == row.score());
                rules.codes().iter().filter(fits).count()
            };
            assert_eq!(fitting(clues.iter().collect()), 1);
            assert!(clues.iter().combinations(clues.len() - 1).all(|rows| fitting(rows) > 1));
        }
    }
}
