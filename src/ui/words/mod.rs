//! What both front ends say, in plain text. Each thing is worded once, here.

pub mod battleship;
pub mod mastermind;
mod review;
pub mod stats;

use std::fmt::Display;

use anyhow::{Result, anyhow};
use itertools::Itertools;
use jiff::Timestamp;
use jiff::tz::TimeZone;

pub use review::{Coach, Grade, Verdict, chances, loss_and_luck, review};

use crate::engine::Engine;
use crate::games::game::{State, Status};
use crate::games::with_game;
use crate::saves::{AnyLog, Header, Log, Place, Source};
use crate::util::plain::shell_word;

pub trait Words: Engine {
    /// What a move is called, one and many.
    const MOVE: [&'static str; 2];
    /// The rules in a few words, for a title or a table.
    fn rules(terms: Self::Terms) -> String;
    /// What the player must do.
    fn aim(terms: Self::Terms) -> String;
    /// The flags that choose these terms on the command line.
    fn flags(terms: Self::Terms) -> Vec<String>;
    /// How the game ended, once it has.
    fn ending(view: &Self::View) -> Option<String>;
    /// How the game went, in a few lines that give nothing away.
    fn sketch(view: &Self::View) -> Vec<String>;
    /// The first step of a hint, which names no move.
    fn nudge(advice: &Self::Advice) -> String;
    /// The second step: the move, and its reason.
    fn hint(advice: &Self::Advice) -> String;
}

pub const RESIGN: &str = "Resign and see the secret?";
pub const TORN: &str = "ends in a write that was cut short, which is ignored";
pub const ASSISTED: &str = "This game now counts as assisted.";

/// "1 guess", "2 guesses".
pub fn count(number: usize, [one, many]: [&str; 2]) -> String {
    format!("{} {}", thousands(number), if number == 1 { one } else { many })
}

pub fn thousands(number: impl Display) -> String {
    let digits = number.to_string();
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}

/// A chance, never rounded to impossible or certain unless it is.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0).round() {
        0.0 if chance > 0.0 => "<1%".into(),
        100.0 if chance < 1.0 => "99%".into(),
        rounded => format!("{rounded}%"),
    }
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
fn description<G: Words>(log: &Log<G>) -> String {
    let assisted = log.state().assisted().then(|| "assisted".to_owned());
    [Some(G::rules(log.state().terms())), provenance(log.header()), assisted]
        .iter()
        .flatten()
        .join(", ")
}

pub fn describe(log: &AnyLog) -> String {
    with_game!(log, log => description(log))
}

/// The same in fewer words, for a table.
pub fn label(log: &AnyLog) -> String {
    fn rules<G: Words>(log: &Log<G>) -> String {
        G::rules(log.state().terms())
    }
    let header = log.header();
    let kind = match &header.retry {
        Some(origin) => Some(format!("retry of {}", origin.game)),
        None if header.practice() => Some("practice".into()),
        None => header.daily().map(|_| "daily".into()),
    };
    [Some(with_game!(log, log => rules(log))), kind].iter().flatten().join(", ")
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

/// The game after a move, or why there is no such move.
pub fn frame<G: Words>(log: &Log<G>, place: &Place, at: usize) -> Result<State<G>> {
    let last = log.state().moves();
    log.frames().nth(at).ok_or_else(|| anyhow!("{place} has moves 0 to {last}, and no move {at}"))
}

pub fn how_to_resume(place: &Place) -> String {
    format!("Your game is saved. To carry on: {}", place.command("resume {}"))
}

/// A finished daily or seeded game, for pasting to a friend.
pub fn share<G: Words>(log: &Log<G>) -> Option<String> {
    let (header, state) = (log.header(), log.state());
    let (puzzle, flag) = match &header.source {
        _ if header.retry.is_some() || !state.status().is_over() => return None,
        Source::Daily { date, .. } => (format!("daily {date}"), format!("--daily {date}")),
        Source::Seed(seed) => {
            // Set apart, a seed that begins with a dash would be taken for a flag.
            let joint = if seed.to_string().starts_with('-') { '=' } else { ' ' };
            (format!("seed {seed}"), format!("--seed{joint}{}", shell_word(seed)))
        }
        Source::Random | Source::Test => return None,
    };
    let (name, moves) = (G::NAME, count(state.moves(), G::MOVE));
    let when = if state.status() == Status::Won { "in" } else { "after" };
    let helped = if state.assisted() { ", with hints" } else { "" };
    let flags = G::flags(state.terms()).into_iter().chain([flag]).join(" ");
    Some(format!(
        "pegboard {name}, {puzzle}: {} {when} {moves}{helped}\n{}Play it: pegboard {} {flags}",
        state.status(),
        G::sketch(&state.view()).into_iter().map(|line| line + "\n").join(""),
        name.to_lowercase(),
    ))
}
