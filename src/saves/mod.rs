//! What is kept: one append-only log a game, one RON value a line. See `docs/save-format.md`.
//!
//! Nothing here thinks: a log holds every secret and every shot, so loading only checks.

mod cache;
mod deal;
mod error;
mod game_id;
mod header;
mod history;
mod notes;
mod save;
mod sealed;
pub mod share_code;
pub mod storage;
#[cfg(test)]
pub mod tests;
mod training;
mod trash;

pub use cache::CacheEntry;
pub use deal::Deal;
pub use error::{Error, ErrorKind};
pub use game_id::GameId;
pub use header::{Duel, Header, Known, Origin, Source};
pub use history::{History, is_log_name};
pub use save::{AnySave, Save, Saved, Summary};
