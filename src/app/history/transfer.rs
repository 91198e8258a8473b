//! Moving a history in and out, and putting games away.

use std::io::BufRead;

use anyhow::Result;
use itertools::Itertools;

use crate::app::host::App;
use crate::saves::storage::{Area, Key};
use crate::saves::{Error, Exported, GameId, Imported, Loss};
use crate::util::progress::Tick;

impl App {
    /// The saves among the games that have no proper number.
    pub fn strays(&self) -> Vec<GameId> {
        self.history.strays().unwrap_or_default()
    }

    /// Takes in the strays, and moves each to the trash once its moves are safe.
    pub fn import_strays(&self, tick: Tick) -> Result<Vec<Imported>> {
        let keys = self.history.strays()?.into_iter().filter_map(|stray| stray.key());
        self.import(keys.map(|key| (Area::Games, key)).collect(), tick)
    }

    /// Takes in the logs that these texts hold. Each text comes with the area that it belongs in.
    pub fn import(&self, texts: Vec<(Area, Key)>, tick: Tick) -> Result<Vec<Imported>> {
        self.history.import(texts, self.now(), tick)
    }

    /// Takes in a text that can be read only once. The place is what to call it.
    pub fn import_stream(&self, place: &str, text: impl BufRead) -> Result<Vec<Imported>> {
        self.history.import_stream(place, text, self.now())
    }

    /// What an earlier export holds that a new one does not, but for the games deleted here.
    pub fn losses(&self, earlier: impl BufRead, new: &Exported) -> Result<Vec<Loss>> {
        self.history.losses(earlier, new, self.now())
    }

    /// Moves saves to the trash, and says what each is now called. If one is refused, none is moved.
    pub fn delete(
        &self,
        games: &[GameId],
    ) -> Result<impl Iterator<Item = Result<(GameId, GameId), Error>>> {
        games.iter().try_for_each(|game| self.history.check_deletable(game).map(drop))?;
        self.keep_letters_of(games)?;
        Ok(games.iter().unique().map(|game| Ok((game.clone(), self.history.trash(game)?))))
    }
}
