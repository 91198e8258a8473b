//! Scraps that a front end keeps for a while, such as a fleet half placed. They are no part of the
//! history. Format 3 kept marks here too.

use crate::saves::storage::{Area, Key};
use crate::saves::{Error, History};
use crate::util::digest::digest;

impl History {
    pub fn jotting(&self, owner: &str) -> Option<String> {
        String::from_utf8(self.storage.read(&key(owner)).ok()?).ok()
    }

    pub fn jot(&self, owner: &str, text: &str) -> Result<(), Error> {
        let written = self.storage.overwrite(&key(owner), text.as_bytes());
        written.map_err(Error::io("write in", self.storage.place_of_area(Area::Jottings)))
    }
}

fn key(owner: &str) -> Key {
    Area::Jottings.key(digest("jottings", owner))
}
