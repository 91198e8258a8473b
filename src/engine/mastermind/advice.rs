//! A strategy's guess, with the facts that explain it.

use super::arena;
use super::position::Position;
use super::strategy::{Choice, Solver, Strategy};
use crate::games::mastermind::{Code, Rules};
use crate::util::progress::to_the_end;

/// Up to this many pairs of a possible code and a guess, Knuth's rule is played to the end.
const QUICK_TO_PLAY_OUT: usize = 1 << 26;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub rules: Rules,
    pub possible: usize,
    pub strategy: Strategy,
    pub guess: Code,
    /// Whether no guess is better, by proof.
    pub exact: bool,
    /// The mean number of guesses to finish, this one included, if that was worked out.
    pub expected: Option<f64>,
    /// Whether the guess cannot be the secret.
    pub probe: bool,
    /// Whether it must win, so that what it would tell is of no use.
    pub last_try: bool,
    /// How many different scores it can get, and the most codes that one of them leaves.
    pub scores: usize,
    pub worst: usize,
}

impl Advice {
    pub fn new(solver: &Solver, position: &Position) -> Self {
        Self::explaining(solver.choose(position), solver, position)
    }

    pub fn for_last_try(solver: &Solver, position: &Position) -> Self {
        let guess = solver.space.code(position.possible[0]);
        let choice = Choice { guess, exact: false, total: None };
        Self { last_try: true, ..Self::explaining(choice, solver, position) }
    }

    fn explaining(choice: Choice, solver: &Solver, position: &Position) -> Self {
        let (space, strategy, possible) = (solver.space, solver.strategy, position.size());
        let quick = strategy == Strategy::Knuth
            && !space.is_by_places
            && possible * space.size() <= QUICK_TO_PLAY_OUT;
        let played_out = || {
            arena::total(&to_the_end(|tick| arena::play(solver, position, choice.guess, tick)))
                as f64
        };
        let total = choice.total.map(f64::from).or_else(|| quick.then(played_out));
        let split = space.split(&position.possible, space.id(choice.guess));
        let probe = !position.admits(space, choice.guess);
        Self {
            rules: space.rules,
            possible,
            strategy,
            guess: choice.guess,
            exact: choice.exact,
            expected: total.map(|total| total / possible as f64),
            probe,
            last_try: false,
            scores: split.groups().len() + usize::from(!probe),
            worst: split.groups().next().map_or(0, <[_]>::len),
        }
    }
}
