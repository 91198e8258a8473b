//! The boards and the review as HTML, for a shared page and for the browser app alike. See
//! `docs/browser.md`.

mod battleship;
mod chart;
mod mastermind;
#[cfg(not(target_family = "wasm"))]
mod page;
mod phrase;
mod review;

#[cfg(any(test, target_family = "wasm"))]
pub use self::{
    battleship::{Map, PIECES, Sea},
    mastermind::{PegBoard, Pegs},
    phrase::drawn,
    review::{PageGame, ReviewPage},
};
#[cfg(not(target_family = "wasm"))]
pub use page::page;
