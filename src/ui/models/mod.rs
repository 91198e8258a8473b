//! One model for each screen that has state. A model takes an input, and exposes what to draw; the
//! three front ends only turn keys and taps into those inputs.

mod code_maker;
mod code_puzzle;
mod fleet_puzzle;
mod friends;
mod lesson;
mod own_puzzle;
mod play;
mod puzzle;
mod training;
mod worksheet;

pub use code_maker::{CodeMaker, Scoring};
pub use code_puzzle::CodeBoard;
pub use fleet_puzzle::{FleetForm, Pen};
pub use friends::{ASKING_NAME, Choice, Listing};
pub use lesson::lessons;
pub use own_puzzle::{HOW_TO_BRING, how_read, own_puzzle};
pub use play::{News, Play};
pub use worksheet::{Board, Input, Phase, Sheet, Worksheet};

use crate::app::SaveError;
use crate::ui::words::{Remark, Tone, sentence};

/// What a player is told of an input that came to nothing. A failure to save is no such thing.
fn refusal(error: anyhow::Error) -> anyhow::Result<Vec<Remark>> {
    if error.is::<SaveError>() { Err(error) } else { Ok(vec![Tone::Bad.says(sentence(error))]) }
}
