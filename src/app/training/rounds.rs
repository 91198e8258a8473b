//! Short puzzles from the player's own mistakes, and deductions.

use std::collections::HashMap;

use anyhow::Result;
use itertools::Itertools;
use rayon::prelude::*;

use super::exercise::{Exercise, JudgedAnswer};
use crate::app::history::GameKind;
use crate::app::host::App;
use crate::app::puzzles::{Hinted, Notepad};
use crate::app::review::Assessment;
use crate::engine::exercise;
use crate::engine::mastermind::{Space, reasoning};
use crate::games::AnyGame;
use crate::games::mastermind::CodeClues;
use crate::games::mastermind::Rules;
use crate::games::puzzle::Difficulty;
use crate::games::schedule::{Attempt, Card, Kind, Schedule};
use crate::games::{PositionId, TrainingPosition};
use crate::saves::{Error, GameId, Index, Outline};
use crate::util::dice::Dice;
use crate::util::progress::{Stopped, Tick, UNWATCHED};

/// New mistakes are drawn from this many of the newest games.
pub const SOURCES: usize = 30;
pub const USUAL_COUNT: usize = 5;
/// A day's training ends after so many exercises, and whatever was missed. The rest wait their turn.
const MOST_A_DAY: usize = 15;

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

/// How today's training stands.
#[derive(Clone, Copy, Default)]
pub struct TrainingLeft {
    pub due: usize,
    pub is_begun: bool,
}

/// What there is to train on.
#[derive(Default)]
pub struct Training {
    pub attempts: usize,
    pub solved: usize,
    /// How many attempts were made today.
    pub today: usize,
    level: Difficulty,
    /// The games that may hold more puzzles, once they are assessed.
    pub unassessed: Vec<GameId>,
    pub errors: Vec<Error>,
    /// Those whose last attempt failed, the longest waiting first.
    missed: Vec<Card>,
    /// The others that are due, in the order of asking, each with its game's place among the newest, if it is one of them.
    due: Vec<(Card, Option<usize>)>,
    /// The positions of the newest games' mistakes. Those of the other cards are in the training logs.
    positions: HashMap<PositionId, TrainingPosition>,
}

/// The games from which new mistakes are drawn, newest first.
pub(in crate::app) fn sources(index: &Index) -> impl Iterator<Item = (&GameId, &Outline)> {
    index.sound().take(SOURCES).filter(|(_, game)| game.status.is_over() && game.friend.is_none())
}

type Assessor<'a> = &'a (dyn Fn(&GameId) -> Result<Option<Assessment>, Stopped> + Sync);

/// One order.
pub struct Trainer {
    pub(in crate::app) app: App,
    pub order: RoundOrder,
    pub exercises: Vec<Exercise>,
    /// Whether each exercise so far was solved.
    pub results: Vec<bool>,
    /// Whether it is noted down after each answer, to go on with later.
    pub is_put_by: bool,
}

impl App {
    /// Reviews the games that need it first, and ticks once for each of up to [`SOURCES`].
    pub fn training(&self, tick: Tick) -> Result<Training> {
        self.training_with(&|id| tick().and_then(|()| self.assess(id, UNWATCHED)))
    }

    /// The same from the games that have been assessed, and so at once.
    pub fn training_so_far(&self) -> Result<Training> {
        self.training_with(&|id| Ok(self.assessed(id)))
    }

    fn training_with(&self, assess: Assessor) -> Result<Training> {
        let (index, ladders) = rayon::join(|| self.index(), || self.ladders());
        self.training_by(&index?, self.history.schedule(self.now())?, ladders.codes.level, assess)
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
        (schedule, errors): (Schedule, Vec<Error>),
        level: Difficulty,
        assess: Assessor,
    ) -> Result<Training> {
        let Schedule { mut cards, attempts, solved, attempts_by_day, .. } = schedule;
        let sources = sources(index).collect_vec();
        let assessed: Result<Vec<_>, _> = sources.par_iter().map(|(id, _)| assess(id)).collect();
        let assessed = assessed?;
        let unassessed = sources
            .iter()
            .zip(&assessed)
            .filter(|(_, it)| it.is_none())
            .map(|((id, _), _)| (*id).clone())
            .collect();
        let (mut positions, mut source_of) = (HashMap::new(), HashMap::new());
        for (source, assessment) in assessed.into_iter().enumerate() {
            for (position, theme) in assessment.unwrap_or_default().lessons {
                let Some(id) = position.id() else { continue };
                let known = cards.iter().position(|card| card.position == id);
                cards.extend(known.is_none().then(|| Card::new(Kind::Mistake, id)));
                let at = known.unwrap_or(cards.len() - 1);
                cards[at].theme.get_or_insert(theme);
                source_of.entry(id).or_insert(source);
                positions.insert(id, position);
            }
        }

        let today = self.date();
        let with_source = |card: Card| {
            let source = source_of.get(&card.position).copied();
            (card, source)
        };
        let is_todays = |nth: usize| self.local_time(sources[nth].1.touched).date() == today;
        // Among equals the cards keep their order: those tried before, and then the newest game's.
        let (missed, others): (Vec<_>, Vec<_>) = cards.into_iter().partition(Card::is_missed);
        let due = others.into_iter().filter(|card| card.is_due(today)).map(with_source);
        let due = due.sorted_by_key(|(_, source)| !source.is_some_and(is_todays)).collect();
        let today = attempts_by_day.get(&today).copied().unwrap_or(0);
        Ok(Training { attempts, solved, today, level, unassessed, errors, missed, due, positions })
    }
}

impl Training {
    /// What is left of today's training.
    pub fn due(&self) -> usize {
        self.missed.len() + self.due.len().min(self.room_today())
    }

    pub fn left(&self) -> TrainingLeft {
        TrainingLeft { due: self.due(), is_begun: self.today > 0 }
    }

    fn room_today(&self) -> usize {
        MOST_A_DAY.saturating_sub(self.today + self.missed.len())
    }

    /// At most one from any game, with the two kinds of game in turn.
    fn others(&self, is_wanted: impl Fn(&Card) -> bool) -> impl Iterator<Item = &Card> {
        let wanted = self.due.iter().enumerate().filter(|(_, (card, _))| is_wanted(card));
        let apart = wanted.unique_by(|&(nth, (_, source))| source.ok_or(nth));
        let cards = apart.map(|(_, (card, _))| card).collect_vec();
        let kind = |card: &Card| GameKind::of(&card.position.game);
        let (leading, other): (Vec<_>, Vec<_>) =
            cards.iter().partition(|card| kind(card) == kind(cards[0]));
        leading.into_iter().interleave(other)
    }

    /// What was missed comes first, then what else is due, and then new deductions. A round is the
    /// same until an attempt is made or a game is finished.
    pub fn begin(&self, app: &App, order @ RoundOrder { count, game }: RoundOrder) -> Trainer {
        let is_wanted = |card: &Card| game.is_none_or(|it| it == GameKind::of(&card.position.game));
        let ask = |card: &Card| {
            let of_a_game = self.positions.get(&card.position).cloned();
            let position = of_a_game.or_else(|| app.history.position_tried(card.position))?;
            (card.attempts == 0 || exercise::is_solvable(&position))
                .then(|| Exercise::of(card, position))
        };
        let missed = self.missed.iter().filter(|card| is_wanted(card));
        let mut exercises = missed.filter_map(ask).take(count).collect_vec();

        let has_deductions = game != Some(GameKind::Battleship);
        let room = count.saturating_sub(exercises.len() + usize::from(has_deductions && count > 1));
        exercises.extend(self.others(is_wanted).filter_map(ask).take(room));

        let space = Space::new(Rules::default());
        let deduce = |nth| {
            let dice = &mut Dice::nth("deduction", self.attempts as u64, nth);
            let (rows, _) = reasoning::deal(&space, self.level, dice)?;
            let position = TrainingPosition::from(CodeClues { rules: space.rules, rows });
            Some(Exercise::of(&Card::new(Kind::Deduction, position.id()?), position))
        };
        let room = if has_deductions { count - exercises.len() } else { 0 };
        exercises.extend((0..).filter_map(deduce).take(room));
        Trainer { app: app.clone(), order, exercises, results: Vec::new(), is_put_by: false }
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
        self.app.record(Attempt {
            on,
            kind,
            solved,
            position,
            theme,
            technique: None,
            answer: None,
        })?;
        self.results.push(solved);
        // The answer is logged, so its verdict is due even if the round cannot be noted down.
        let _ = self.is_put_by.then(|| self.put_by());
        Ok(())
    }

    /// For the marks on the current exercise, if it has rows.
    pub fn notepad(&self) -> Option<Notepad> {
        let AnyGame::Mastermind(terms) = self.current()?.position.terms() else { return None };
        Notepad::scrap(&self.app, terms.rules).ok()
    }

    pub fn hint(&self, notepad: &mut Notepad) -> Result<Option<Hinted<CodeClues>>> {
        match self.current().map(|exercise| exercise.position.board()) {
            Some(AnyGame::Mastermind(clues)) => notepad.hint(&clues.rows),
            _ => Ok(None),
        }
    }

    /// What is left of today's training, as it stands now.
    pub fn due(&self) -> Result<usize> {
        Ok(self.app.training_so_far()?.due())
    }
}
