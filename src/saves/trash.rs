//! Deleting a save, and the marks that outlast it: a number is not given again, nor a daily dealt.

use std::io;

use jiff::civil::Date;

use super::storage::{Area, Key};
use super::{Error, GameId, Header, History};
use crate::log::{JournalError, Store};

impl History {
    /// Fails unless the save is among the games, and nobody is playing it.
    pub fn check_deletable(&self, game: &GameId) -> Result<Key, Error> {
        let (key, place) = (self.key(game)?, self.place(game));
        if !self.storage.holds(&key) {
            Err(Error::io("delete", place)(io::ErrorKind::NotFound.into()))
        } else if key.area != Area::Games {
            Err(Error::Elsewhere(place))
        } else if self.storage.is_locked(&key) {
            Err(Error::InPlay(game.clone()))
        } else {
            Ok(key)
        }
    }

    /// This is held for the length of an import: two at once would each add every game.
    pub fn lock_for_import(&self) -> Result<Box<dyn Store>, Error> {
        let key = Area::Marks.key("import");
        let lock = || {
            let create = || self.storage.create(key.area, &mut [key.name.clone()].into_iter(), &[]);
            if !self.storage.holds(&key) {
                create()?;
            }
            self.storage.lock(&key).map_err(|error| match error {
                JournalError::Busy => io::Error::other("another import is running"),
                other => io::Error::other(other),
            })
        };
        lock().map_err(Error::io("import into", self.storage.place_of_area(Area::Marks)))
    }

    /// Moves a save to the trash, and says what it is now called.
    pub fn trash(&self, game: &GameId) -> Result<GameId, Error> {
        let key = self.check_deletable(game)?;
        if let Ok(header) = self.header(game) {
            self.mark_dated(&header);
        }
        if let Some(number) = game.number() {
            let marked =
                self.storage.create(Area::Marks, &mut copies(&format!("{number:06}"), ""), &[]);
            marked.map_err(Error::io("write in", self.storage.place_of_area(Area::Marks)))?;
        }
        let stem = key.name.rsplit_once('.').map_or(&*key.name, |(stem, _)| stem);
        let moved = self.storage.move_to(&key, Area::Trash, &mut copies(stem, ".ron"));
        Ok(self.game_at(moved.map_err(Error::io("delete", self.place(game)))?))
    }

    /// Remembers that a date has dealt this game. The save says so too, so a failure matters little.
    pub fn mark_dated(&self, header: &Header) -> Option<Key> {
        let (date, text) = (header.source.date()?.to_string(), header.text::<()>(&[]).ok()?);
        self.storage.create(Area::Marks, &mut copies(&date, ""), text.as_bytes()).ok()
    }

    /// The headers of the games that a date has dealt here, whatever has become of their saves.
    pub fn marked(&self, date: Date) -> Result<Vec<Header>, Error> {
        let (names, date) = (self.names(Area::Marks)?.into_iter(), date.to_string());
        let dated = names.filter(|name| name.starts_with(&date));
        Ok(dated.flat_map(|name| self.header(&self.game_at(Area::Marks.key(name)))).collect())
    }
}

/// `stem.ron`, `stem-2.ron`, and so on.
fn copies(stem: &str, ending: &str) -> impl Iterator<Item = String> {
    let others = (2..).map(move |copy| format!("{stem}-{copy}{ending}"));
    [format!("{stem}{ending}")].into_iter().chain(others)
}
