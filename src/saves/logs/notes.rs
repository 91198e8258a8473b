//! The marks and hints of a game of Mastermind. They are no moves, so they have a log of their own,
//! and two computers that mark differently have not forked the game.

use serde::{Deserialize, Serialize};

use super::{LogHeader, OpenLog};
use crate::games::mastermind::{CodeClues, Rules};
use crate::games::notes::{Clues, Notes};
use crate::saves::format::FORMAT;
use crate::saves::storage::Area;
use crate::saves::{Header, History};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Notes", deny_unknown_fields)]
pub struct NotesHeader {
    format: u64,
    /// The identity of the game.
    game: u64,
    rules: Rules,
}

impl NotesHeader {
    pub fn new(game: u64, rules: Rules) -> Self {
        Self { format: FORMAT, game, rules }
    }
}

impl LogHeader for NotesHeader {
    type State = Notes<CodeClues>;

    fn opening(&self) -> Result<Self::State, String> {
        let clues = CodeClues { rules: self.rules, rows: Vec::new() };
        clues.check().map(|()| Notes::on(clues)).map_err(|why| why.to_string())
    }

    fn identity(&self) -> u64 {
        self.game
    }
}

impl History {
    /// Of several forks, this is the one that was added to last. A damaged one is left as it is.
    pub fn notes_of(&self, game: &Header, rules: Rules) -> OpenLog<NotesHeader> {
        let header = NotesHeader::new(game.identity(), rules);
        let stem = header.file_stem();
        let mut keys = Area::Notes.names_for(&stem).map(|name| Area::Notes.key(name)).peekable();
        let held = std::iter::from_fn(|| keys.next_if(|key| self.storage.holds(key)));
        let stored = held.filter_map(|key| Some((self.stored::<NotesHeader>(&key).ok()?, key)));
        let usable = stored.filter(|(it, _)| it.report.damage.is_none() && it.header == header);
        match usable.max_by_key(|(it, _)| it.log.records().last().map(|record| record.at)) {
            Some((stored, key)) => OpenLog::at(self, key, stored),
            None => {
                let free = keys.next().unwrap_or_else(|| Area::Notes.key(&stem));
                OpenLog::to_be_at(self, free, header, &self.jotted_notes(game, rules))
            }
        }
    }
}
