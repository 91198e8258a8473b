//! Games on disk: one append-only file a game, one RON value a line. See `docs/save-format.md`.
//!
//! Nothing here thinks: a log holds every secret and every shot, so loading only checks.

mod error;
mod folder;
mod header;
mod line;
mod log;
mod read;
mod sealed;
#[cfg(test)]
mod tests;
mod writer;

pub use error::{Damage, Error};
pub use folder::{Folder, Place};
pub use header::{Deal, Header, Origin, Source};
pub use log::{AnyLog, Log};
pub use read::Save;
pub use writer::Writer;
