//! A strategy, played against every secret.

use itertools::{EitherOrBoth, Itertools};
use rayon::prelude::*;

use super::position::Position;
use super::strategy::Solver;
use crate::games::mastermind::Code;
use crate::util::progress::{Stopped, Tick};

/// How many games take one guess, how many two, and so on, if `guess` comes next. Games that have
/// had the same scores are in one position, so the solver is asked once for all. A win is a tick.
pub fn play(
    solver: &Solver,
    position: &Position,
    guess: Code,
    tick: Tick,
) -> Result<Vec<usize>, Stopped> {
    let space = solver.space;
    // The referee scores by the rules of the game, and not by the engine's quick way.
    let mut games =
        position.possible.iter().map(|&id| (guess.score(space.code(id)), id)).collect_vec();
    games.retain(|&(_, id)| space.code(id) != guess);
    games.sort_unstable();
    let wins = position.size() - games.len();
    (0..wins).try_for_each(|_| tick())?;

    let symmetry = position.symmetry.after(guess);
    let later = games.par_chunk_by(|a, b| a.0 == b.0).map(|games| {
        let possible = games.iter().map(|&(_, id)| id).collect();
        let position = Position { possible, symmetry: symmetry.clone() };
        play(solver, &position, solver.choose(&position).guess, tick)
    });
    let add = |a: Vec<usize>, b: Vec<usize>| {
        Ok(a.into_iter()
            .zip_longest(b)
            .map(|pair| EitherOrBoth::reduce(pair, |a, b| a + b))
            .collect())
    };
    Ok([vec![wins], later.try_reduce(Vec::new, add)?].concat())
}

/// The guesses of all those games together.
pub fn total(lengths: &[usize]) -> usize {
    lengths.iter().zip(1..).map(|(games, guesses)| games * guesses).sum()
}
