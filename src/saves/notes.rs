//! What a player notes down while thinking. It is no part of the game, so it is kept beside the log.

use super::storage::{Area, Key};
use super::{Error, Header, History};

impl History {
    pub fn notes(&self, game: &Header) -> Option<String> {
        String::from_utf8(self.storage.read(&key(game)).ok()?).ok()
    }

    pub fn keep_notes(&self, game: &Header, text: &str) -> Result<(), Error> {
        let written = self.storage.overwrite(&key(game), text.as_bytes());
        written.map_err(Error::io("keep your notes in", self.storage.place_of_area(Area::Notes)))
    }
}

/// Notes are named by the header, so that a game keeps them under any number.
fn key(game: &Header) -> Key {
    Area::Notes.key(super::cache::digest(["jottings", &game.text::<()>(&[]).unwrap_or_default()]))
}
