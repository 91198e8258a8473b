//! What is worked out from the logs and kept for speed. All of it is safe to lose.

mod attempts;
mod cache;
mod folds;
mod index;
mod letters;
mod outline;
mod outlines;
mod puzzles;

pub use cache::CacheEntry;
pub(super) use index::Outlined;
pub use index::{Index, Indexed};
pub use letters::{ChallengePart, Correspondence, LetterOutline, PlayedPart};
pub use outline::Outline;
pub use puzzles::{PuzzleOutline, Puzzles};
