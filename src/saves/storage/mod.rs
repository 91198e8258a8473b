//! Where texts are kept. A storage knows nothing of games: it has areas, and in each some named
//! texts. All that is built on that is the same in a folder, in memory and in a browser.

#[cfg(not(target_family = "wasm"))]
mod folder;
#[cfg(any(test, target_family = "wasm"))]
mod memory;

use std::io;

#[cfg(not(target_family = "wasm"))]
pub use folder::Folder;
#[cfg(any(test, target_family = "wasm"))]
pub use memory::MemoryStorage;

use crate::log::{JournalError, Store};
use crate::util::digest::is_digest;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::EnumString,
)]
#[strum(serialize_all = "lowercase")]
pub enum Area {
    Games,
    /// The marks that were made in games.
    Notes,
    Puzzles,
    Training,
    Challenges,
    Friends,
    /// What outlasts a deleted game: its number, and the daily that it gave away.
    #[strum(to_string = "marks")]
    Traces,
    Trash,
    Jottings,
    Cache,
    /// Something outside the history that the player has named. The storage gives it this number.
    Elsewhere(usize),
}

/// Which text of a storage is meant.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key {
    pub area: Area,
    pub name: String,
}

impl Area {
    /// The areas whose logs make up a history. The rest can be done without.
    pub const OF_HISTORY: [Self; 7] = [
        Self::Games,
        Self::Notes,
        Self::Puzzles,
        Self::Training,
        Self::Challenges,
        Self::Friends,
        Self::Traces,
    ];

    /// Whether a text of this name here is one of the area's logs, or a sync tool's copy of one,
    /// and not some other program's file. Of the cache, only the reviews are worth taking along.
    pub fn has_log_named(self, name: &str) -> bool {
        if self == Self::Cache {
            return is_digest(name);
        } else if self == Self::Traces {
            return name.get(..10).is_some_and(|date| {
                date.parse::<jiff::civil::Date>().is_ok() && date.contains('-')
            });
        }
        let is_log = |(_, after): (&str, &str)| after.is_empty() || after.contains("conflict");
        !name.starts_with('.') && name.to_ascii_lowercase().rsplit_once(".ron").is_some_and(is_log)
    }

    /// The name that a log would like to have here, and then others.
    pub fn names_for(self, stem: &str) -> impl Iterator<Item = String> {
        let ending = if self == Self::Traces { "" } else { ".ron" };
        let copies = (2..).map(move |copy| format!("{stem}-{copy}{ending}"));
        [format!("{stem}{ending}")].into_iter().chain(copies)
    }

    pub fn key(self, name: impl Into<String>) -> Key {
        Key { area: self, name: name.into() }
    }
}

/// A number that is another whenever a text has changed; or `None`, if a change could go unseen.
pub type Stamp = Option<u64>;

/// Names to try in turn, until one is free.
pub type FreeName<'a> = &'a mut dyn Iterator<Item = String>;

/// The names to try for a text, and the text.
pub type NewText<'a> = (Box<dyn Iterator<Item = String> + 'a>, &'a [u8]);

pub trait Storage: Send + Sync {
    /// The names in an area, in no order.
    fn names(&self, area: Area) -> io::Result<Vec<String>>;
    /// The same, each with its stamp.
    fn stamps(&self, area: Area) -> io::Result<Vec<(String, Stamp)>>;
    fn holds(&self, key: &Key) -> bool;
    /// Refuses a text that is longer than a log can be.
    fn read(&self, key: &Key) -> io::Result<Vec<u8>>;
    /// Reads a text of any length, a little at a time.
    fn stream(&self, key: &Key) -> io::Result<Box<dyn io::BufRead>>;

    /// Keeps a new text, whole or not at all and in the place of no other. A power cut after this
    /// has returned cannot take it.
    fn create(&self, area: Area, name: FreeName, bytes: &[u8]) -> io::Result<Key>;
    /// Keeps many texts as safely, in order, and waits less for the disk. It stops at the first that
    /// fails, and leaves it to [`Self::create`] to say why.
    fn create_many(&self, area: Area, texts: Vec<NewText>) -> Vec<Key> {
        texts
            .into_iter()
            .map_while(|(mut name, bytes)| self.create(area, &mut name, bytes).ok())
            .collect()
    }
    /// Gives a text another key, as safely as [`Self::create`] makes one.
    fn move_to(&self, key: &Key, area: Area, name: FreeName) -> io::Result<Key>;
    /// Keeps a text that a crash may lose or garble.
    fn overwrite(&self, key: &Key, bytes: &[u8]) -> io::Result<()>;

    /// Opens a text to append to. It has no other writer until the store is dropped.
    fn lock(&self, key: &Key) -> Result<Box<dyn Store>, JournalError>;
    fn is_locked(&self, key: &Key) -> bool;

    /// Where an area is, in words for the player.
    fn place_of_area(&self, area: Area) -> String;
    /// Where a text is, in words for the player.
    fn place(&self, key: &Key) -> String;
    /// The key of something that the player has named in this storage's own terms, if it has any.
    fn resolve(&self, _named: &str) -> Option<Key> {
        None
    }
}
