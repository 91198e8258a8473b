//! Each kind of log that a history holds. To add one, give it a header that is a [`LogHeader`],
//! and name it in [`LogKind`]: export, import and merging then know it.

mod any;
mod challenges;
mod format_3;
mod friends;
mod jottings;
mod notes;
mod open_log;
mod per_device;
mod puzzles;
mod stored;
mod traces;
mod training;
#[cfg(any(test, target_family = "wasm"))]
mod trash;

pub use any::{AnyLog, LogKind};
pub(super) use challenges::{ChallengeEvent, ChallengeHeader};
pub use friends::FriendsEvent;
pub(super) use friends::FriendsHeader;
pub use notes::NotesHeader;
pub use open_log::OpenLog;
pub(super) use puzzles::kind_of_puzzle;
pub use puzzles::{PuzzleHeader, PuzzleSource};
pub use stored::{LogHeader, Stored};
pub(super) use traces::Deletions;
pub(super) use training::TrainingHeader;
