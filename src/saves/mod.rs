//! Games on disk: one append-only file a game, one RON value a line. See `docs/save-format.md`.
//!
//! Nothing here thinks: a log holds every secret and every shot, so loading only checks.

mod cache;
mod deal;
mod error;
mod file;
mod folder;
mod header;
mod jottings;
mod save;
mod sealed;
pub mod share_code;
#[cfg(test)]
pub mod tests;
mod training;
mod trash;

pub use cache::CacheEntry;
pub use deal::Deal;
pub use error::{Error, ErrorKind};
pub use file::SaveFile;
pub use folder::Folder;
pub use header::{Duel, Header, Known, Origin, Source};
pub use save::{AnySave, Save, Saved, Summary};
