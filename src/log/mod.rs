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
//! A domain is a [`Decider`]. Here is a door that will not be opened twice:
//!
//! ```
//! use pegboard::log::{Decider, load};
//!
//! #[derive(Clone)]
//! struct Door {
//!     is_open: bool,
//! }
//!
//! impl Decider for Door {
//!     /// Whether it is to be open.
//!     type Command = bool;
//!     type Event = bool;
//!     type Refusal = &'static str;
//!
//!     fn decide(&self, open: bool) -> Result<bool, &'static str> {
//!         if open == self.is_open { Err("it is so already") } else { Ok(open) }
//!     }
//!
//!     fn apply(&mut self, opened: &bool) {
//!         self.is_open = *opened;
//!     }
//!
//!     fn cause(opened: &bool) -> bool {
//!         *opened
//!     }
//! }
//!
//! let text = r#"Door
//! Record(n: 1, at: "2026-01-31T09:30:00Z", event: true)
//! Record(n: 2, at: "2026-01-31T09:30:05Z", event: true)
//! "#;
//! let (log, report) = load(text.as_bytes(), Door { is_open: false });
//!
//! // Loading decides each event again, and keeps only those that could have happened.
//! assert!(log.state().is_open && log.records().len() == 1);
//! assert_eq!(report.damage.map(|damage| damage.line), Some(3));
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
pub use load::{Damage, LoadReport, MAX_LINE, header, lines_of, load, unchecked_record};
