//! Moving a history between computers, for any kind of log.

mod bundle;
mod export;
mod import;
mod losses;
mod merge;

pub use bundle::{EXPORT_STAMP, Pieces};
pub use export::Exported;
pub use import::{Imported, Taken};
pub use losses::Loss;
pub use merge::Merged;
