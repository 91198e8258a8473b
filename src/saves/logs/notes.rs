//! What a player notes down while thinking. It is no part of the game, so it is kept beside the log.

use crate::saves::storage::{Area, Key};
use crate::saves::{Error, History};

impl History {
    pub fn notes(&self, owner: &str) -> Option<String> {
        String::from_utf8(self.storage.read(&key(owner)).ok()?).ok()
    }

    pub fn keep_notes(&self, owner: &str, text: &str) -> Result<(), Error> {
        let written = self.storage.overwrite(&key(owner), text.as_bytes());
        written.map_err(Error::io("keep your notes in", self.storage.place_of_area(Area::Notes)))
    }
}

/// The owner is a puzzle, or the header of a game, which so keeps its notes under any number.
fn key(owner: &str) -> Key {
    Area::Notes.key(crate::util::digest::digest("jottings", owner))
}
