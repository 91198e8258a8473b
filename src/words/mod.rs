//! What both front ends say, in plain text. Each thing is worded once, here.

mod battleship;
mod mastermind;

use std::fmt::Display;

use itertools::Itertools;
use jiff::Timestamp;
use jiff::tz::TimeZone;

pub use battleship::{afloat, legend, news};

use crate::engine::Engine;
use crate::games::with_game;
use crate::saves::{AnyLog, Header, Log, Place, Source};

pub trait Words: Engine {
    /// What a move is called, one and many.
    const MOVE: [&'static str; 2];
    /// The rules in a few words, for a title or a table.
    fn rules(view: &Self::View) -> String;
    /// How the game ended, once it has.
    fn ending(view: &Self::View) -> Option<String>;
}

/// "1 guess", "2 guesses".
pub fn count(number: usize, [one, many]: [&str; 2]) -> String {
    format!("{} {}", thousands(number), if number == 1 { one } else { many })
}

pub fn thousands(number: impl Display) -> String {
    let digits = number.to_string();
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}

/// A reason, as a sentence of its own.
pub fn sentence(reason: impl Display) -> String {
    let reason = reason.to_string();
    let mut letters = reason.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

pub fn local_time(time: Timestamp) -> impl Display {
    time.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}

/// The rules of a game, and whatever sets it apart.
pub fn description<G: Words>(log: &Log<G>) -> String {
    let assisted = log.state().assisted().then(|| "assisted".to_owned());
    [Some(G::rules(&log.state().view())), provenance(log.header()), assisted]
        .iter()
        .flatten()
        .join(", ")
}

pub fn describe(log: &AnyLog) -> String {
    with_game!(log, log => description(log))
}

fn provenance(header: &Header) -> Option<String> {
    match (&header.retry, &header.source) {
        (Some(origin), _) => {
            Some(format!("practice: retry of game {} after move {}", origin.game, origin.after))
        }
        (None, Source::Random) => None,
        (None, Source::Test) => Some("practice: test pattern".into()),
        (None, Source::Seed(_)) => Some("practice: seeded".into()),
        (None, Source::Daily { date, late: false }) => Some(format!("daily {date}")),
        (None, Source::Daily { date, late: true }) => Some(format!("practice: daily {date}")),
    }
}

/// "Mastermind, game 12: 4 pegs, 6 colours".
pub fn title<G: Words>(log: &Log<G>, place: &Place) -> String {
    format!("{}, {place}: {}", G::NAME, description(log))
}

/// "game 12 (Mastermind, 3 moves)".
pub fn mention(log: &AnyLog, place: &Place) -> String {
    format!("{place} ({}, {})", log.name(), count(log.moves(), ["move", "moves"]))
}

pub fn how_to_resume(place: &Place) -> String {
    format!("Your game is saved. To carry on: {}", place.command("resume {}"))
}

pub fn torn(place: &Place) -> String {
    format!("{} ends in a write that was cut short, which is ignored", place.path.display())
}
