//! A game's save: its header, and the game that it holds.

mod deal;
mod header;
mod save;
mod sealed;
mod secret_id;
mod version;

pub use deal::{COMPUTER_FLEET_DICE, Deal, SECRET_DICE, seeded_fleet};
pub use header::{Duel, Header, Known, Origin, Source};
pub use save::{AnySave, Save, Saved, Summary};
pub(super) use secret_id::ORIGINS;
pub use secret_id::{SecretId, SecretOrigin};
pub(super) use version::{FORMAT, read_header};
