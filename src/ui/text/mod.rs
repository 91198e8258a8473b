//! The line-by-line front end: the default, and the one for pipes and screen readers.

pub mod battleship;
mod begin;
pub mod charts;
mod choose;
pub mod code_maker;
mod console;
pub mod fleet_puzzle;
mod friends;
mod game;
pub mod layout;
mod list;
pub mod mastermind;
mod menu;
mod open;
mod play;
pub mod progress;
mod replay;
mod review;
pub mod share;
pub mod stats;
mod wipe;
pub mod worksheet;

pub use console::{Console, Quit};
pub use open::{heed, report, warn_if_torn, warn_of_strays};

use anyhow::Result;

use super::terminal::say;
use crate::app::{Activity, App};
use crate::util::plain::Name;

/// Opens what is pasted or piped in. A name takes the place of the player's own.
pub fn open_pasted(app: &App, name: Option<Name>) -> Result<()> {
    let console = &mut Console::default();
    let message = friends::pasted(console, app, name.as_ref())?;
    let ending = open::open(console, app, app.open_message(&message, name)?)?;
    ending.map_or(Ok(()), |ending| say(ending.text))
}

pub fn run(app: &App, activity: Activity) -> Result<()> {
    let console = &mut Console::default();
    let ending = match activity {
        Activity::Menu => return menu::menu(console, app),
        activity => open::open(console, app, activity)?,
    };
    ending.map_or(Ok(()), |ending| say(ending.text))
}
