//! What a game must do to be played and replayed on the full screen.

use std::cell::Cell;

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::screen::{Input, Legend};
use crate::app::mastermind::Mark;
use crate::app::{Marks, Replay, Verdict};
use crate::ui::words::{Lit, Words};

/// A board, and whatever is laid over it.
pub struct Scene<'a, G: ScreenGame> {
    pub view: &'a G::View,
    /// The move being made.
    pub entry: Option<&'a G::Entry>,
    pub advice: Option<&'a G::Advice>,
    /// The view to take the secret from, if that is to be shown.
    pub secret: Option<&'a G::View>,
    /// For each move, in a review.
    pub verdicts: &'a [Verdict],
    /// A review, and the turn in it that is on show.
    pub judged: Option<(&'a G::Review, usize)>,
    /// How far the moment after a move has gone.
    pub beat: Option<usize>,
    pub marks: Option<&'a Marks<Mark>>,
    /// What the remarks beside it speak of.
    pub lit: Lit,
}

impl<'a, G: ScreenGame> Scene<'a, G> {
    pub fn of(view: &'a G::View) -> Self {
        Self {
            view,
            entry: None,
            advice: None,
            secret: None,
            verdicts: &[],
            judged: None,
            beat: None,
            marks: None,
            lit: Lit::default(),
        }
    }
}

pub trait ScreenGame: Words {
    /// A move as far as it has been entered.
    type Entry: Default;
    const KEYS: &'static [Legend];
    const HELP: &'static str;
    /// What a review lays over the board.
    const OVERLAY: &'static str = "";

    /// Returns the move, or why there is none, once the player commits to it.
    fn edit(
        entry: &mut Self::Entry,
        view: &Self::View,
        input: Input,
    ) -> Option<Result<Self::Move, Self::Illegal>>;
    /// Readies the entry for the next move, or fills it with the one that a hint named.
    fn reset(entry: &mut Self::Entry, named: Option<Self::Move>);
    /// The peg that the cursor is at, for a mark.
    fn peg(_: &Self::Entry, _: &Self::View) -> usize {
        0
    }
    /// Whether the last move deserves a moment, though it won nothing.
    fn is_notable(_: &Self::View) -> bool {
        false
    }

    /// Returns the area that it leaves for notes.
    fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene<Self>) -> Rect;
    /// The board alone, which at the smallest scale takes at most 36 columns.
    fn preview(canvas: &mut Canvas, area: Rect, view: &Self::View);
    /// A finished game under a name, in half of the window, and as far scrolled as it can be.
    /// Returns the area that it leaves beneath.
    fn draw_half(
        canvas: &mut Canvas,
        area: Rect,
        name: &str,
        game: &Replay<Self>,
        scroll: &Cell<usize>,
    ) -> Rect;
    /// What to tell the player about the last move.
    fn news(view: &Self::View) -> Vec<String>;
}
