//! Deleting a save, and the marks that outlast it: a number is not given again, and a daily that
//! was met is not met anew.
//!
//! The mark of a game that a date dealt is a copy of its save as it then stood. One is left when
//! the game begins, when it ends and when it is deleted.

use std::io::ErrorKind::{InvalidInput, NotFound};

use jiff::Timestamp;

use super::cache::digest;
use super::storage::{Area, Key};
use super::{Error, GameId, History, Outline, Save};
use crate::games::{Game, with_game};
use crate::util::progress::UNWATCHED;

impl History {
    /// Fails unless the save is among the games, and nobody is playing it.
    pub fn check_deletable(&self, game: &GameId) -> Result<Key, Error> {
        let (key, place) = (self.key(game)?, self.place(game));
        match self.storage.stream(&key) {
            Err(cause) if [InvalidInput, NotFound].contains(&cause.kind()) => {
                Err(Error::io("delete", place)(cause))
            }
            _ if key.area != Area::Games => Err(Error::Elsewhere(place)),
            _ if self.storage.is_locked(&key) => Err(Error::InPlay(game.clone())),
            _ => Ok(key),
        }
    }

    /// Moves a save to the trash, and says what it is now called.
    pub fn trash(&self, game: &GameId) -> Result<GameId, Error> {
        let key = self.check_deletable(game)?;
        if let Ok(save) = self.load(game) {
            with_game!(save, save => self.mark(&save))?;
        }
        if let Some(number) = game.number() {
            self.keep_once(Area::Marks.key(format!("{number:06}")), &[])?;
        }
        let stem = key.name.strip_suffix(".ron").unwrap_or(&key.name);
        let copies = (2..).map(|copy| format!("{stem}-{copy}.ron"));
        let moved = self.storage.move_to(
            &key,
            Area::Trash,
            &mut [format!("{stem}.ron")].into_iter().chain(copies),
        );
        Ok(self.game_at(moved.map_err(Error::io("delete", self.place(game)))?))
    }

    /// Remembers that the game in a share code was shown, if it is of a daily that is still to play.
    pub fn mark_as_seen<G: Game>(&self, save: &Save<G>, now: Timestamp) -> Option<bool> {
        let mut seen = save.header.clone();
        seen.started = now;
        let name = format!("{}-seen-{:016x}", seen.date_dealt()?, save.header.identity());
        let (puzzle, index) = (Outline::of(save).puzzle, self.index(now, UNWATCHED).ok()?);
        index.sound().all(|(_, own)| own.puzzle != puzzle || !own.status.is_over()).then_some(())?;
        self.keep_once(Area::Marks.key(name), seen.text(save.log.records()).ok()?.as_bytes()).ok()
    }

    /// Remembers how far a game has gone, if a date dealt it. Says whether that is news.
    pub fn mark<G: Game>(&self, save: &Save<G>) -> Result<bool, Error> {
        let Some(date) = save.header.date_dealt() else { return Ok(false) };
        let text = save.header.text(save.log.records());
        let text = text.map_err(Error::io("write in", self.storage.place_of_area(Area::Marks)))?;
        self.keep_once(
            Area::Marks.key(format!("{date}-{}", &digest("mark", &text)[..16])),
            text.as_bytes(),
        )
    }
}
