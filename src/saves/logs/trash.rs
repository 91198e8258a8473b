//! The way back from the trash.

use crate::saves::game_id::number_in;
use crate::saves::storage::Area;
use crate::saves::{Error, GameId, History};

impl History {
    /// The saves in the trash, from the highest number down.
    pub fn trashed(&self) -> Result<Vec<GameId>, Error> {
        Ok(self.logs(Area::Trash)?.into_iter().rev().map(|key| self.game_at(key)).collect())
    }

    /// Puts a save back among the games. A number is never given again, so its own is still free.
    pub fn untrash(&self, game: &GameId) -> Result<GameId, Error> {
        let key = self.key(game)?;
        let own_name = number_in(&key.name).map(|_| key.name.clone());
        let moved = self.storage.move_to(&key, Area::Games, &mut own_name.into_iter());
        Ok(self.game_at(moved.map_err(Error::io("bring back", self.place(game)))?))
    }
}
