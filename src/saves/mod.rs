//! What is kept: append-only logs, one RON value a line. See `docs/save-format.md`.
//!
//! Nothing here thinks: a log holds every secret and every shot, so loading only checks.
//!
//! | Folder | Job |
//! |---|---|
//! | `format/` | a game's save, line by line |
//! | `logs/` | each kind of log, and what they all have in common |
//! | `transfer/` | export, import and merging, for any kind of log |
//! | `projections/` | what is worked out from the logs, and safe to lose |
//! | `share_code/` | a game as one word |
//! | `storage/` | where the texts are |

mod error;
mod format;
mod game_id;
mod history;
mod logs;
mod projections;
pub mod share_code;
pub mod storage;
#[cfg(test)]
pub mod tests;
mod transfer;

pub use error::{Error, ErrorKind};
pub use format::{
    AnySave, COMPUTER_FLEET_DICE, Duel, Header, Known, Origin, SECRET_DICE, Save, Saved, SecretId,
    SecretOrigin, Source, Summary, seeded_fleet,
};
pub use game_id::GameId;
pub use history::History;
pub use logs::{
    FriendsEvent, LogHeader, LogKind, NotesHeader, OpenLog, PuzzleHeader, PuzzleSource,
};
pub use projections::{
    CacheEntry, ChallengePart, Correspondence, Index, Indexed, LetterOutline, Outline, PlayedPart,
    PuzzleOutline, Puzzles,
};
pub use share_code::MAX_SHARE_CODE;
pub use transfer::{EXPORT_STAMP, Exported, Imported, Loss, Merged, Pieces, Taken};
