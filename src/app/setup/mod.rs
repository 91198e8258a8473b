//! From a wish to play to a saved game.

#[cfg(any(test, target_family = "wasm"))]
mod arranging;
mod beginning;
mod new_game;
mod placing;
mod presets;
mod questions;
mod recall;
mod settings;
#[cfg(any(test, target_family = "wasm"))]
mod shortcuts;

#[cfg(any(test, target_family = "wasm"))]
pub use self::arranging::Arrangement;
pub use self::beginning::*;
pub use self::new_game::*;
pub use self::placing::*;
pub use self::presets::*;
pub use self::questions::*;
pub use self::settings::*;
