//! Each kind of log that a history holds. To add one, give it a header that is a [`LogHeader`],
//! and name it in [`LogKind`]: export, import and merging then know it.

mod any;
mod challenges;
mod notes;
mod stored;
mod traces;
mod training;
#[cfg(target_family = "wasm")]
mod trash;

pub use any::{AnyLog, LogKind};
pub(super) use stored::{LogHeader, Stored};
pub(super) use traces::Deletions;
