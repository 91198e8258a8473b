//! What is kept: one append-only log a game, one RON value a line. See `docs/save-format.md`.
//!
//! Nothing here thinks: a log holds every secret and every shot, so loading only checks.

mod bundle;
mod cache;
mod challenges;
mod deal;
mod error;
mod export;
mod game_id;
mod header;
mod history;
mod import;
mod index;
mod marks;
mod notes;
mod outline;
mod puzzle_id;
mod save;
mod sealed;
pub mod share_code;
pub mod storage;
#[cfg(test)]
pub mod tests;
mod training;
#[cfg(target_family = "wasm")]
mod trash;

pub use bundle::{EXPORT_STAMP, LogKind, Pieces};
pub use cache::CacheEntry;
pub use deal::{COMPUTER_FLEET_DICE, Deal, SECRET_DICE, seeded_fleet};
pub use error::{Error, ErrorKind};
pub use export::Exported;
pub use game_id::GameId;
pub use header::{Duel, Header, Known, Origin, Source};
pub use history::History;
pub use import::Imported;
pub use index::{Index, Indexed};
pub use outline::Outline;
pub use puzzle_id::{PuzzleId, Root};
pub use save::{AnySave, Save, Saved, Summary};
pub use share_code::MAX_SHARE_CODE;

/// What an import did with a log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Merged {
    Added,
    Extended,
    Known,
    Forked,
}
