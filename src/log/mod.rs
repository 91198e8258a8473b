//! Event sourcing, with no word of any game.
//!
//! Nothing here stores a state. It stores the events that led to one, and folds them again
//! whenever the state is wanted. So the past is never lost, and any moment of it can be revisited.
//!
//! ```text
//! command ──decide──▶ event ──append, sync──▶ apply ──▶ the next state
//! may be refused      a fact                  cannot fail
//! ```
//!
//! Read the files in this order; `tests.rs` then shows them all at work on a toy.
//!
//! 1. `fold.rs`: what a domain supplies, and the log that only checked events can enter.
//! 2. `line.rs`, `load.rs` and `torn.rs`: a log as text, and how much of a text can be trusted.
//! 3. `journal.rs`: append, and only then adopt.
//! 4. `file.rs` and `memory.rs`: the two places where a journal can live.

#[cfg(not(target_family = "wasm"))]
mod file;
mod fold;
mod journal;
pub mod line;
mod load;
#[cfg(any(test, target_family = "wasm"))]
pub mod memory;
#[cfg(test)]
mod tests;
mod torn;

#[cfg(not(target_family = "wasm"))]
pub use file::FileStore;
pub use fold::{Decider, Log, Record};
pub use journal::{Journal, JournalError, Store, Tampering};
pub use load::{Damage, LoadReport, MAX_LINE, header, load};
