//! Each guess of a game, judged by what was known before it.
//!
//! With V(S) the least mean number of guesses to finish from the codes S, and Q(S, g) the same if
//! g comes first, a guess loses Q(S, g) − V(S), and its luck is Q(S, g) − 1 − V(what it left).
//! The sums cancel out whatever V and Q are, so a review adds up even where they are estimates.

use std::cell::LazyCell;

use itertools::{Itertools, izip};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::estimate;
use super::forecast::Forecast;
use super::position::{Conflict, Position, TRUE_SCORES};
use super::reasoning::{Step, against};
use super::search::{Effort, Search};
use super::space::{Id, Space};
use super::strategy::{self, FUEL, Solver, Strategy};
use crate::engine::{Grade, Memo, Slip, Verdict};
use crate::games::mastermind::{Code, Guess, Rules, View};
use crate::util::progress::{Stopped, Tick};

/// The guesses lost from which a guess is loose, and costly.
const COSTS: [f64; 2] = [0.15, 0.5];
/// Up to this many possible codes are named.
const NAMED: usize = 6;

/// The work that the proof for one position may take, and the search for a good guess without one.
const PROOF_FUEL: usize = 6 * FUEL;
const ESTIMATE_FUEL: usize = FUEL / 4;
/// So many of the most telling openings are played out, to find par.
const OPENINGS: usize = 3;

#[derive(Clone, Debug)]
pub struct Review {
    /// Every guess of the game, whether it was judged or not.
    pub rows: Vec<Guess>,
    /// V before the first guess.
    pub par: f64,
    pub moves: Vec<Judged>,
    /// V after the last guess, which is 0 if that won.
    pub to_go: f64,
    pub exact: bool,
}

#[derive(Clone, Debug)]
pub struct Judged {
    pub rules: Rules,
    pub guess: Guess,
    pub before: usize,
    pub after: usize,
    /// The codes that were possible before it, if they were few.
    pub few: Vec<Code>,
    /// Whether it had to win, so that what it would tell was of no use.
    pub last_try: bool,
    /// The guess itself, if none was better.
    pub best: Code,
    pub loss: f64,
    pub luck: f64,
    pub exact: bool,
    pub hinted: bool,
    /// The first earlier guess, counted from 0, whose score showed that this was not the secret.
    pub ruled_out_by: Option<(usize, Guess)>,
    /// If it was ruled out, what could have been known that speaks against it.
    pub overlooked: Vec<Step>,
    /// Whether the best guess could not have been the secret.
    pub probe_was_best: bool,
    /// How many codes this guess leaves on average, and how many the best one does.
    pub leaves: [f64; 2],
}

impl Judged {
    /// Whether only its win keeps it from being a mistake: nobody wants to be sent back to that.
    pub fn is_forgiven(&self) -> bool {
        self.guess.wins() && self.loss >= COSTS[0]
    }

    pub fn verdict(&self) -> Verdict {
        let (graded, slip) = match self.ruled_out_by {
            Some(_) if self.last_try => (COSTS[1], Slip::HopelessLastTry),
            None if self.last_try => (0.0, Slip::Blunt),
            _ if self.is_forgiven() => (COSTS[0] / 2.0, Slip::Blunt),
            Some(_) if !self.probe_was_best => (self.loss, Slip::RuledOut),
            None if self.probe_was_best => (self.loss, Slip::MissedProbe),
            _ => (self.loss, Slip::Blunt),
        };
        let loss = if graded == 0.0 { 0.0 } else { self.loss };
        Verdict::new(Grade::of(graded, self.hinted, COSTS), Some(loss), slip)
    }
}

/// A position, and the guess that moved on from it. Guesses that tell nothing do not move on.
struct Stage {
    position: Position,
    exit: Option<(Code, bool)>,
    guesses: usize,
    /// How many guesses came before it.
    turn: usize,
}

#[derive(Serialize, Deserialize)]
struct Values {
    best: Code,
    v: f64,
    q: f64,
    exact: bool,
}

/// Totals of guesses over all the possible codes. The one after the guess played may be out of reach.
struct Proof {
    best: Id,
    least: u32,
    played: Option<u32>,
    /// Whether every guess was weighed.
    is_complete: bool,
}

impl Review {
    /// Some code must fit all the scores of the view.
    pub fn new(
        space: &Space,
        view: &View,
        first: usize,
        hints: &[Option<Code>],
        memo: &Memo,
        tick: Tick,
    ) -> Result<Self, Stopped> {
        let guesses = &view.guesses;
        let hinted = |turn: usize| hints.get(turn) == Some(&Some(guesses[turn].code));
        let stages = stages(space, guesses, first, hinted).expect(TRUE_SCORES);

        let solver = &Solver::new(space, Strategy::Best);
        let value = |stage: &Stage| {
            let played = stage.exit.map(|(guess, _)| guess);
            let question = (space.rules.in_digits(false), &guesses[..stage.turn], played);
            let values = stage.fair(memo.recall(&question, || stage.values(solver, played)));
            (0..stage.guesses).try_for_each(|_| tick()).map(|()| values)
        };
        let values = stages.par_iter().with_max_len(1).map(value).collect::<Result<Vec<_>, _>>()?;

        let mut moves = Vec::new();
        for (at, stage, &Values { best, v, q, exact }) in izip!(0.., &stages, &values) {
            let before = stage.position.size();
            let leaves = |guess| stage.mean(space, guess, |size| size as f64);
            let best_leaves = leaves(best);
            let few = stage.position.codes(space).take_while(|_| before <= NAMED).collect_vec();
            for nth in 1..=stage.guesses {
                let (turn, guess) = (first + moves.len(), guesses[first + moves.len()]);
                let (after, loss, luck, left) = if nth == stage.guesses && stage.exit.is_some() {
                    let after = stages.get(at + 1).map_or(1, |next| next.position.size());
                    (
                        after,
                        q - v,
                        q - 1.0 - values.get(at + 1).map_or(0.0, |next| next.v),
                        leaves(guess.code),
                    )
                } else {
                    (before, 1.0, 0.0, before as f64)
                };
                let rules_out = |earlier: &Guess| !earlier.allows(guess.code);
                let ruled_out_by = guesses[..turn].iter().copied().find_position(rules_out);
                let last_try = view.terms.tries.map(usize::from) == Some(turn + 1);
                let (best, best_leaves) = match ruled_out_by {
                    Some(_) if last_try => (space.code(stage.position.possible[0]), best_leaves),
                    _ if last_try || loss == 0.0 => (guess.code, left),
                    _ => (best, best_leaves),
                };
                moves.push(Judged {
                    rules: space.rules,
                    guess,
                    before,
                    after,
                    best,
                    loss,
                    luck,
                    exact,
                    few: few.clone(),
                    last_try,
                    hinted: hinted(turn),
                    ruled_out_by,
                    overlooked: ruled_out_by
                        .map_or(Vec::new(), |_| against(guess.code, space.rules, &guesses[..turn])),
                    probe_was_best: !stage.position.admits(space, best),
                    leaves: [left, best_leaves],
                });
            }
        }
        let won = guesses.last().is_some_and(|guess| guess.wins());
        let to_go = if won { 0.0 } else { values[values.len() - 1].v };
        Ok(Self {
            rows: guesses.clone(),
            par: values[0].v,
            moves,
            to_go,
            exact: values.iter().all(|values| values.exact),
        })
    }

    pub fn accuracy(&self) -> Option<f64> {
        let lost: f64 = self.moves.iter().filter_map(|judged| judged.verdict().loss).sum();
        (!self.moves.is_empty()).then(|| 100.0 * (self.par / (self.par + lost)))
    }

    pub fn loss(&self) -> f64 {
        self.moves.iter().fold(0.0, |sum, judged| sum + judged.loss)
    }
}

fn stages(
    space: &Space,
    guesses: &[Guess],
    first: usize,
    hinted: impl Fn(usize) -> bool,
) -> Result<Vec<Stage>, Conflict> {
    let at = |position, turn| Stage { position, exit: None, guesses: 0, turn };
    let (mut stages, mut stage) = (Vec::new(), at(Position::new(space, &guesses[..first])?, first));
    for (turn, &guess) in guesses.iter().enumerate().skip(first) {
        let next = stage.position.after(space, guess)?;
        stage.guesses += 1;
        if guess.wins() || next.size() < stage.position.size() {
            stage.exit = Some((guess.code, hinted(turn)));
            stages.push(std::mem::replace(&mut stage, at(next, turn + 1)));
        }
    }
    stages.extend((!guesses.last().is_some_and(|guess| guess.wins())).then_some(stage));
    Ok(stages)
}

impl Stage {
    /// V depends on the position alone, and never on what was played there.
    fn values(&self, solver: &Solver, played: Option<Code>) -> Values {
        let (space, set) = (solver.space, &self.position.possible);
        let played = played.map(|guess| space.id(guess));
        let forecast = LazyCell::new(|| Forecast::new(space, set));
        let Some(proof) = self.proof(solver, played) else {
            let (best, v) = self.best_by_forecast(solver, &forecast);
            let q = played
                .filter(|&it| !forecast.are_alike(best, it))
                .map_or(v, |it| forecast.after(it));
            return Values { best: space.code(best), v, q, exact: false };
        };
        let mean = |total: u32| f64::from(total) / set.len() as f64;
        let loss = || played.map_or(0.0, |it| forecast.after(it) - forecast.after(proof.best));
        let q = proof.played.map_or_else(|| mean(proof.least) + loss(), mean);
        // Without every guess to choose from, only a total that meets its floor is proven.
        let exact = proof
            .played
            .is_some_and(|it| proof.is_complete || it.max(proof.least) as usize <= 2 * set.len());
        Values { best: space.code(proof.best), v: mean(proof.least), q, exact }
    }

    fn proof(&self, solver: &Solver, played: Option<Id>) -> Option<Proof> {
        let (space, Position { possible: set, symmetry }) = (solver.space, &self.position);
        let is_worth = |fuel| strategy::worth_proving(space, &self.position, fuel);
        let (guesses, is_complete) =
            is_worth(PROOF_FUEL).then(|| strategy::guesses_for(solver, &self.position))?;
        let can_be_exact = is_complete || set.len() <= space.replies.len() + 1;
        let fuel = Some(if can_be_exact { PROOF_FUEL } else { ESTIMATE_FUEL })
            .filter(|&fuel| is_worth(fuel))?;
        let search = Search::new(space, guesses, Effort { fuel, ..Effort::ALL });
        let (best, least) = search.best(set, symmetry)?;
        let played = played.map_or(Some(least), |guess| search.total_after(set, guess, symmetry));
        Some(Proof { best, least, played, is_complete })
    }

    /// Par is shown with every review, so the opening gets a closer look than later guesses.
    fn best_by_forecast(&self, solver: &Solver, forecast: &Forecast) -> (Id, f64) {
        let (space, position) = (solver.space, &self.position);
        let guesses = match position.size() == space.size() {
            true => estimate::most_telling(space, position, OPENINGS),
            false => vec![space.id(strategy::best(solver, position, ESTIMATE_FUEL).guess)],
        };
        let forecasts = guesses.into_iter().map(|guess| (guess, forecast.after(guess)));
        forecasts.min_by(|a, b| a.1.total_cmp(&b.1)).expect("there is always a guess")
    }

    /// An estimate is no ground to fault a guess that a hint gave, or one that looks better.
    fn fair(&self, values: Values) -> Values {
        match self.exit {
            Some((best, hinted)) if !values.exact && (hinted || values.q < values.v) => {
                Values { best, q: values.v, ..values }
            }
            _ => values,
        }
    }

    /// The mean, over the possible secrets, of a function of how many codes a guess leaves.
    fn mean(&self, space: &Space, guess: Code, of: impl Fn(usize) -> f64) -> f64 {
        let split = space.split(&self.position.possible, space.id(guess));
        let sizes = split.groups().map(<[Id]>::len).collect_vec();
        sizes.iter().fold(0.0, |sum, &size| sum + size as f64 * of(size))
            / self.position.size() as f64
    }
}
