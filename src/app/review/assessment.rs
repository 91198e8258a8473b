//! What is kept of a review: enough for statistics and training.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::replay::Replay;
use crate::app::history::SavedGame;
use crate::app::host::App;
use crate::engine::{Engine, OUTPUT_DIGEST, Slip, Verdict};
use crate::games::schedule::Theme;
use crate::games::{TrainingPosition, with_game};
use crate::saves::{CacheEntry, GameId};
use crate::util::progress::{Stopped, Tick, UNWATCHED};

/// More mistakes than this from one game are mostly the same one again.
const LESSONS_A_GAME: usize = 3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Assessment {
    pub accuracy: Option<f64>,
    /// Each mistake, and what it lost.
    pub slips: Vec<(Slip, f64)>,
    pub lessons: Vec<(TrainingPosition, Theme)>,
}

impl Assessment {
    /// One that came with an import may hold anything.
    fn kept_in(entry: &CacheEntry) -> Option<Self> {
        entry.get().filter(|kept: &Self| kept.lessons.iter().all(|(it, _)| it.check().is_ok()))
    }

    fn of<G: Engine>(replay: &Replay<G>) -> Self {
        // What a retry copied was judged in its original.
        let copied = replay.summary.retry.as_ref().map_or(0, |origin| origin.after);
        let own = || Verdict::mistakes(&replay.verdicts).into_iter().filter(|&turn| turn >= copied);
        let slip = |turn: usize| replay.verdicts[turn].slip.zip(replay.verdicts[turn].loss);
        let themed = own()
            .filter(|&turn| replay.verdicts[turn].slip != Some(Slip::HopelessLastTry))
            .filter_map(|turn| Some((turn, G::theme(replay.review.as_ref()?, turn)?)));
        let mut lessons: Vec<(usize, Theme)> = Vec::new();
        for (turn, theme) in themed {
            let is_alike = |&(other, _): &(usize, Theme)| G::SAME_LESSON > other.abs_diff(turn);
            lessons.extend((!lessons.iter().any(is_alike)).then_some((turn, theme)));
        }
        let lesson = |(turn, theme): (usize, Theme)| (G::position(&replay.frames[turn]), theme);
        Self {
            accuracy: replay.accuracy,
            slips: own().filter_map(slip).collect(),
            lessons: lessons.into_iter().take(LESSONS_A_GAME).map(lesson).collect(),
        }
    }
}

impl<G: Engine> SavedGame<G> {
    fn assess(self, tick: Tick) -> Result<Option<Assessment>, Stopped> {
        match self.replay().reviewed(tick) {
            Ok(replay) => Ok(Some(Assessment::of(&replay))),
            Err(error) => error.downcast().map_or(Ok(None), Err),
        }
    }
}

impl App {
    /// Assesses a finished game. Unless the cache has it, this reviews it, with a tick a move.
    pub fn assess(&self, id: &GameId, tick: Tick) -> Result<Option<Assessment>, Stopped> {
        let Ok(bytes) = self.history.bytes(id) else { return Ok(None) };
        let entry = self.history.cached_for(OUTPUT_DIGEST, &bytes);
        if let known @ Some(_) = Assessment::kept_in(&entry) {
            return Ok(known);
        }
        let Ok(game) = self.open_bytes(id, &bytes) else { return Ok(None) };
        Ok(with_game!(game, game => game.assess(tick))?.inspect(|new| _ = entry.put(new)))
    }

    /// Assesses many games for the cache, with a tick a game.
    pub fn assess_all(&self, games: &[GameId], tick: Tick) -> Result<(), Stopped> {
        games
            .par_iter()
            .with_max_len(1)
            .try_for_each(|game| self.assess(game, UNWATCHED).and_then(|_| tick()))
    }

    /// A game's assessment if it is in the cache, and so at once.
    pub fn assessed(&self, id: &GameId) -> Option<Assessment> {
        Assessment::kept_in(&self.place_of_assessment(id)?)
    }

    pub(in crate::app) fn place_of_assessment(&self, id: &GameId) -> Option<CacheEntry> {
        Some(self.history.cached_for(OUTPUT_DIGEST, &self.history.bytes(id).ok()?))
    }
}
