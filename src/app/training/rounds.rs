//! Short puzzles from the player's own mistakes, and deductions.

use anyhow::Result;
use itertools::Itertools;
use rayon::prelude::*;

use super::exercise::{Exercise, JudgedAnswer};
use crate::app::history::GameKind;
use crate::app::host::App;
use crate::app::review::Assessment;
use crate::engine::exercise;
use crate::engine::mastermind::{Space, reasoning};
use crate::games::TrainingPosition;
use crate::games::ladder::Ladder;
use crate::games::mastermind::Rules;
use crate::games::schedule::{Attempt, Card, Kind, Schedule};
use crate::saves::{Error, GameId, Index};
use crate::util::dice::Dice;
use crate::util::progress::{Stopped, Tick, UNWATCHED};

/// New mistakes are drawn from this many of the newest games.
pub const SOURCES: usize = 30;
pub const USUAL_COUNT: usize = 5;
/// A longer backlog would only put a player off. The rest wait their turn.
const MOST_DUE: usize = 15;

/// Which puzzles a player asks for.
#[derive(Clone, Copy)]
pub struct RoundOrder {
    pub count: usize,
    pub game: Option<GameKind>,
}

impl Default for RoundOrder {
    fn default() -> Self {
        Self { count: USUAL_COUNT, game: None }
    }
}

/// What there is to train on.
#[derive(Default)]
pub struct Training {
    pub attempts: usize,
    pub solved: usize,
    pub ladder: Ladder,
    /// The games that may hold more puzzles, once they are assessed.
    pub unassessed: Vec<GameId>,
    pub errors: Vec<Error>,
    /// In the order of asking, each with its game's place among the newest, if it is one of them.
    due: Vec<(Card, Option<usize>)>,
}

/// One order.
pub struct Trainer {
    pub(in crate::app) app: App,
    pub exercises: Vec<Exercise>,
    /// Whether each exercise so far was solved.
    pub results: Vec<bool>,
}

impl App {
    /// Reviews the games that need it first, and ticks once for each of up to [`SOURCES`].
    pub fn training(&self, tick: Tick) -> Result<Training> {
        self.training_by(&self.index()?, |id| tick().and_then(|()| self.assess(id, UNWATCHED)))
    }

    /// The same from the games that have been assessed, and so at once.
    pub fn training_so_far(&self) -> Result<Training> {
        self.training_by(&self.index()?, |id| Ok(self.assessed(id)))
    }

    /// The log is let go at once, so that another window can add to it too.
    pub(in crate::app) fn record(&self, attempt: Attempt) -> Result<()> {
        let (mut journal, place) = self.history.training_journal(self.fresh_dice())?;
        let committed = journal.commit(|draft| draft.run(attempt, self.now()));
        committed.map_err(std::io::Error::other).map_err(Error::io("save the answer to", place))?
    }

    pub(in crate::app) fn training_by(
        &self,
        index: &Index,
        assess: impl Fn(&GameId) -> Result<Option<Assessment>, Stopped> + Sync,
    ) -> Result<Training> {
        let (Schedule { mut cards, attempts, solved, ladder }, errors) =
            self.history.schedule(self.now())?;
        let sources = index
            .sound()
            .take(SOURCES)
            .filter(|(_, game)| game.status.is_over() && game.friend.is_none());
        let sources = Vec::from_iter(sources);
        let assessed: Result<Vec<_>, _> = sources.par_iter().map(|(id, _)| assess(id)).collect();
        let assessed = assessed?;
        let unassessed = sources
            .iter()
            .zip(&assessed)
            .filter(|(_, it)| it.is_none())
            .map(|((id, _), _)| (*id).clone())
            .collect();
        let lessons = assessed.into_iter().map(|it| it.unwrap_or_default().lessons).collect_vec();
        for (lesson, theme) in lessons.iter().flatten() {
            let known = cards.iter().position(|card| card.position == *lesson);
            cards.extend(known.is_none().then(|| Card::new(Kind::Mistake, lesson.clone())));
            let at = known.unwrap_or(cards.len() - 1);
            cards[at].theme.get_or_insert(*theme);
        }
        // Format 2 also kept first guesses, which nobody can work out.
        cards.retain(
            |card| !matches!(&card.position, TrainingPosition::Mastermind { clues, .. } if clues.is_empty()),
        );

        let today = self.date();
        let with_source = |card: Card| {
            let source = lessons
                .iter()
                .position(|of_game| of_game.iter().any(|(it, _)| *it == card.position));
            (card, source)
        };
        let is_todays = |nth: usize| self.local_time(sources[nth].1.touched).date() == today;
        // Among equals the cards keep their order: those tried before, and then the newest game's.
        let due = (cards.into_iter().filter(|card| card.is_due(today)).map(with_source))
            .sorted_by_key(|(_, source)| !source.is_some_and(is_todays))
            .collect();
        Ok(Training { attempts, solved, ladder, unassessed, errors, due })
    }
}

impl Training {
    pub fn due(&self) -> usize {
        self.due.len().min(MOST_DUE)
    }

    /// At most one mistake from any game, with the two kinds of game in turn.
    fn mistakes(&self, only: Option<GameKind>) -> impl Iterator<Item = &Card> {
        let kind = |card: &Card| GameKind::of(&card.position.terms());
        let wanted = self.due.iter().enumerate().filter(|(_, (card, _))| {
            card.kind == Kind::Mistake && only.is_none_or(|only| only == kind(card))
        });
        let apart = wanted.unique_by(|&(nth, (_, source))| source.ok_or(nth));
        let cards = apart.map(|(_, (card, _))| card).collect_vec();
        let (leading, other): (Vec<_>, Vec<_>) =
            cards.iter().partition(|card| kind(card) == kind(cards[0]));
        leading.into_iter().interleave(other).take(MOST_DUE)
    }

    /// The same until an attempt is made or a game is finished.
    pub fn begin(&self, app: &App, RoundOrder { count, game }: RoundOrder) -> Trainer {
        let can_ask = |card: &&Card| card.attempts == 0 || exercise::is_solvable(&card.position);
        let space = Space::new(Rules::default());
        let deduce = |nth| {
            let dice = &mut Dice::nth("deduction", self.attempts as u64, nth);
            let (clues, _) = reasoning::deal(&space, self.ladder.level, dice)?;
            let position = TrainingPosition::Mastermind { rules: space.rules, clues };
            Some(Exercise::of(&Card::new(Kind::Deduction, position)))
        };
        let missed = self.due.iter().map(|(card, _)| card).filter(|it| it.kind == Kind::Deduction);
        let deductions = missed.filter(can_ask).map(Exercise::of).chain((0..).filter_map(deduce));
        let has_deductions = game != Some(GameKind::Battleship);
        let room = if has_deductions && count > 1 { count - 1 } else { count };
        let mut exercises =
            self.mistakes(game).filter(can_ask).take(room).map(Exercise::of).collect_vec();
        exercises.extend(deductions.take(if has_deductions { count - exercises.len() } else { 0 }));
        Trainer { app: app.clone(), exercises, results: Vec::new() }
    }
}

impl Trainer {
    pub fn current(&self) -> Option<&Exercise> {
        self.exercises.get(self.results.len())
    }

    /// Logs the answer to the current exercise. As with a move, its verdict is shown only then.
    pub fn record(&mut self, answer: &JudgedAnswer) -> Result<()> {
        let Some(Exercise { kind, theme, original: position, .. }) = self.current().cloned() else {
            return Ok(());
        };
        let (on, solved) = (self.app.date(), answer.passes());
        self.app.record(Attempt { on, kind, solved, position, theme, answer: None })?;
        self.results.push(solved);
        Ok(())
    }
}
