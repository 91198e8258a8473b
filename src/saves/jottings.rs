//! What a player jots down while thinking. It is no part of the game, so it is kept beside the log.

use std::fs;
use std::path::PathBuf;

use super::{Error, Folder, Header};
use crate::util::disk;

impl Folder {
    /// Named by the header, so that a game keeps them under any number.
    fn jottings_path(&self, game: &Header) -> Result<PathBuf, Error> {
        let name = super::cache::digest(["jottings", &game.text::<()>(&[]).unwrap_or_default()]);
        Ok(self.path("jottings")?.join(name))
    }

    pub fn jottings(&self, game: &Header) -> Option<String> {
        String::from_utf8(disk::read(&self.jottings_path(game).ok()?).ok()?).ok()
    }

    pub fn jot(&self, game: &Header, text: &str) -> Result<(), Error> {
        let path = self.jottings_path(game)?;
        let written = match text {
            "" => fs::remove_file(&path)
                .or_else(|error| if path.exists() { Err(error) } else { Ok(()) }),
            _ => path
                .parent()
                .map_or(Ok(()), disk::create_folder)
                .and_then(|()| fs::write(&path, text)),
        };
        written.map_err(Error::io("keep your jottings in", &path))
    }
}
