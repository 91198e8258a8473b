//! The line-by-line front end: the default, and the one for pipes and screen readers.

pub mod battleship;
pub mod charts;
pub mod codebreaker;
mod console;
pub mod layout;
pub mod list;
pub mod mastermind;
pub mod menu;
pub mod play;
pub mod progress;
pub mod replay;
pub mod review;
pub mod stats;

pub use console::{Console, Flow, Stop};

use crate::games::game::Status;
use crate::saves::{self, Save};
use crate::ui::look;
use crate::ui::terminal::complain;
use crate::ui::words::{self, Words};

/// How a game is drawn in text.
pub trait Page: Words {
    /// How to play, in a few lines.
    fn opening(view: &Self::View) -> String;
    /// The ways of typing a move, and the finer rules.
    fn help(view: &Self::View) -> String;
    fn prompt(view: &Self::View) -> String;
    fn board(view: &Self::View) -> String;
    /// A drawing to go with a nudge, if words are not enough.
    fn picture(view: &Self::View, advice: &Self::Advice) -> Option<String>;
}

/// What the player sees after a move, in play and in a replay alike.
fn screen<G: Page>(view: &G::View, status: Status) -> String {
    let style = if status == Status::Won { look::GOOD } else { look::STRONG };
    match G::ending(view) {
        Some(ending) => {
            format!("{}\n\n{}", G::board(view), layout::paint(style, layout::wrap(ending)))
        }
        None => G::board(view),
    }
}

pub fn report(error: &anyhow::Error) {
    complain(format_args!("error: {error:#}"));
    if let Some(remedy) = error.downcast_ref().and_then(saves::Error::remedy) {
        complain(remedy);
    }
}

pub fn warn_if_torn(save: &Save) {
    if save.torn {
        complain(format_args!("warning: {} {}", save.place.path.display(), words::TORN));
    }
}
