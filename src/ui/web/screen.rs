//! What every screen is.

use anyhow::Result;

use crate::app::{Activity, App, GameId, Tick};

pub struct Context {
    pub app: App,
    /// The app's own address, for links to it. It is empty on a disk.
    pub site: String,
}

/// What the player did.
#[derive(Clone, Copy, PartialEq)]
pub enum Input<'a> {
    /// A button or a field, by its verb and its value.
    Button(&'a str, &'a str),
    /// A line so far, and a line that Enter has ended.
    Typing(&'a str),
    Said(&'a str),
    /// Enter, with nothing typed.
    Enter,
    /// `Left`, `Right`, `Up` or `Down`.
    Arrow(&'a str),
}

pub enum Go {
    Stay,
    To(Activity),
    At(String),
    Download(Vec<u8>),
}

#[derive(Default)]
pub struct Page {
    pub title: String,
    pub html: String,
}

/// What a screen's help is about.
#[derive(Clone, Copy, PartialEq)]
pub enum HelpTopic {
    General,
    Pegs,
    Puzzle,
    FleetPuzzle,
    Ships,
}

pub trait Screen {
    fn page(&self, context: &Context) -> Result<Page>;

    /// An error is shown, and the screen stays.
    fn input(&mut self, _: Input, _: &Context) -> Result<Go> {
        Ok(Go::Stay)
    }

    fn help_topic(&self) -> HelpTopic {
        HelpTopic::General
    }

    fn is_busy(&self) -> bool {
        false
    }

    /// Does the next piece of slow work. To leave the screen ends it, with all that the screen holds.
    fn work(&mut self, _: &Context, _: Tick) -> Result<()> {
        Ok(())
    }

    /// The game that the player is thinking about.
    fn game_in_play(&self) -> Option<&GameId> {
        None
    }

    /// Whether it is opened anew when another tab has changed the saves.
    fn follows_saves(&self) -> bool {
        false
    }

    /// Whether it is opened anew when the date has changed.
    fn follows_date(&self) -> bool {
        false
    }

    /// Whether it holds work that is in no log. Back and a reload then bring that back, by taking
    /// its inputs again; so no input that leaves it a draft may write anything.
    fn is_draft(&self) -> bool {
        false
    }

    fn hides_typing(&self) -> bool {
        false
    }
}
