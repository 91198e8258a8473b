//! What a game must do to be played, replayed and reviewed in text.

use super::layout::{paint, wrap};
use crate::app::Status;
use crate::ui::look;
use crate::ui::words::Words;

pub trait TextGame: Words {
    /// How to play, in a few lines.
    fn opening(view: &Self::View) -> String;
    /// The ways of typing a move, and the finer rules.
    fn help(view: &Self::View) -> String;
    fn prompt(view: &Self::View) -> String;
    fn board(view: &Self::View) -> String;
    /// A drawing to go with a nudge, if words are not enough.
    fn picture(view: &Self::View, advice: &Self::Advice) -> Option<String>;
    /// The moves of a review, a block of lines at a time: those that matter, or else `all`.
    fn judged_moves(review: &Self::Review, all: bool) -> Vec<String>;
}

/// What the player sees after a move, in play and in a replay alike.
pub fn screen<G: TextGame>(view: &G::View, status: Status) -> String {
    let ending = G::ending(view).map(|it| format!("\n\n{}", paint(look::ending(status), wrap(it))));
    G::board(view) + &ending.unwrap_or_default()
}
