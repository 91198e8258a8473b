//! What the front ends say, in plain text. Each thing is worded once, here.

pub mod battleship;
mod code_puzzle;
pub mod fleet_puzzle;
pub mod friends;
pub mod hints;
pub mod lessons;
pub mod letters;
pub mod mastermind;
pub mod menu;
mod pegs;
mod phrase;
#[cfg(any(test, target_family = "wasm"))]
pub mod progress;
pub mod puzzle;
pub mod reasoning;
mod remark;
pub mod review;
pub mod rival;
pub mod saves;
pub mod standings;
pub mod stats;
pub mod training;
pub mod turn;

use std::fmt::Display;

use itertools::Itertools;
use jiff::civil::DateTime;

use crate::app::{
    AnyTerms, Engine, Game, GameId, Grade, Known, Replay, Source, Status, StreakWarning, Summary,
    with_game,
};
use crate::util::plain::Name;

pub(crate) use self::phrase::phrase;
pub use self::phrase::{Part, Phrase, Thing};
pub use self::remark::{Controls, Lit, Remark, Tone};

/// What the chart of a review shows of a move. Heights run from 0 to 1.
pub struct Column {
    pub height: f64,
    /// How high the best move would have stood, where moves differ in that.
    pub reach: f64,
    pub label: String,
}

pub trait Words: Engine {
    /// The caption of a chart of [`Self::columns`].
    const CHART: &'static str;
    /// What the figures of a review mean.
    const FIGURES: &'static str;

    /// What a move is called, one and many.
    fn moves_are(terms: Self::Terms) -> [&'static str; 2];
    /// The rules in a few words, for a title or a table.
    fn rules(terms: Self::Terms) -> String;
    /// What the player must do.
    fn aim(view: &Self::View) -> String;
    /// How the game ended, once it has.
    fn ending(view: &Self::View) -> Option<String>;
    /// How the game went, in a few lines that give nothing away.
    fn sketch(view: &Self::View) -> Vec<String>;
    /// The same in one short line, for a message.
    fn emoji(view: &Self::View) -> String;
    /// The last move and its answer, in a few words.
    fn last_move(view: &Self::View) -> String;
    /// The first step of a hint, which names no move.
    fn nudge(advice: &Self::Advice) -> String;
    /// What it was counted from.
    fn nudge_figures(_: &Self::Advice) -> Option<String> {
        None
    }
    /// The second step: the move, and its reason.
    fn hint(view: &Self::View, advice: &Self::Advice) -> Phrase;
    /// What is to be counted in favour of that move.
    fn hint_figures(_: &Self::Advice) -> Option<String> {
        None
    }
    /// The reason for the verdict on a move, counted from 0.
    fn why(review: &Self::Review, turn: usize) -> Phrase;
    /// The same in a game that goes on, where it must give less away.
    fn why_now(review: &Self::Review) -> Phrase {
        Self::why(review, 0)
    }
    /// A column for each move.
    fn columns(review: &Self::Review) -> Vec<Column>;
    /// The figures behind the verdict on a move, each with its name.
    fn figures(review: &Self::Review, turn: usize) -> Vec<(&'static str, String)>;
    /// The game as a whole, a paragraph at a time.
    fn summary(review: &Self::Review) -> Vec<String>;
}

pub const TO_SHARE: &str = "To share, without spoilers:";
pub const TORN: &str = "ends in a write that was cut short, which is ignored";

/// What goes before a win, and who did it. Only the reader is congratulated.
fn subject(player: Option<&Name>) -> [String; 2] {
    player.map_or(["Congratulations! ".into(), "You".into()], |name| {
        [String::new(), name.to_string()]
    })
}

/// "1 guess", "2 guesses".
pub fn count(number: usize, [one, many]: [&str; 2]) -> String {
    format!("{} {}", thousands(number), if number == 1 { one } else { many })
}

/// In at most four characters, for a chart.
pub fn briefly(number: usize) -> String {
    match number {
        ..10_000 => number.to_string(),
        10_000..999_500 => format!("{}k", (number + 500) / 1000),
        _ => format!("{}M", (number + 500_000) / 1_000_000),
    }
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

/// An accuracy, never rounded to perfect unless it is.
pub fn figure(accuracy: f64) -> String {
    percent(accuracy / 100.0).replace('%', "")
}

pub fn accuracy(accuracy: f64) -> String {
    format!("Accuracy {} of 100, luck aside.", figure(accuracy))
}

pub fn streak(warning: StreakWarning) -> String {
    let days = |days| count(days, ["day", "days"]);
    match warning {
        StreakWarning::NeedsAnother(streak) => format!(
            "This daily will then not count, and your streak of {} will end unless you play another today.",
            days(streak)
        ),
        StreakWarning::Cuts { from, to: 0 } => format!("That ends your streak of {}.", days(from)),
        StreakWarning::Cuts { from, to } => {
            format!("That cuts your streak from {} to {to}.", days(from))
        }
    }
}

/// A reason, as a sentence of its own.
pub fn sentence(reason: impl Display) -> String {
    capitalized(reason) + "."
}

pub fn capitalized(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn date_and_time(local: DateTime) -> String {
    format!("{} {:02}:{:02}", local.date(), local.hour(), local.minute())
}

pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Hinted => "Hint",
        Grade::Best => "Best",
        Grade::Good => "Good",
        Grade::Loose => "Loose",
        Grade::Costly => "Costly",
    }
}

/// The name of the game, its rules, and what its moves are called.
pub fn terms(terms: AnyTerms) -> (&'static str, String, &'static str) {
    with_game!(terms, terms => (G::NAME, G::rules(terms), G::moves_are(terms)[1]))
}

pub fn moves_are(game: &Summary) -> [&'static str; 2] {
    with_game!(game.terms, terms => G::moves_are(terms))
}

/// The rules of a game, and whatever sets it apart.
pub fn describe(game: &Summary) -> String {
    let assisted = game.assisted.then(|| "assisted".to_owned());
    [Some(terms(game.terms).1), provenance(game), assisted].iter().flatten().join(", ")
}

/// The same for someone who does not have the player's saves.
pub fn describe_to_anyone(game: &Summary) -> String {
    match &game.retry {
        Some(origin) => {
            format!("{}, practice: a retry after move {}", terms(game.terms).1, origin.after)
        }
        None => describe(game),
    }
}

/// The same in fewer words, for a table.
pub fn label(game: &Summary) -> String {
    let kind = match &game.retry {
        Some(_) => Some(original(game).map_or("retry".into(), |it| format!("retry of {it}"))),
        None if let Some(friend) = &game.friend => Some(format!("with {friend}")),
        None if game.is_practice() => Some("practice".into()),
        None => game.daily().map(|_| "daily".into()),
    };
    [Some(terms(game.terms).1), kind].iter().flatten().join(", ")
}

/// What a retry's original is called here.
fn original(game: &Summary) -> Option<&String> {
    game.retry.as_ref()?.of.as_ref().filter(|&original| *original != game.id.label())
}

fn provenance(game: &Summary) -> Option<String> {
    match (&game.retry, &game.source) {
        (Some(origin), _) => {
            let retry = if origin.fresh { "fresh retry" } else { "retry" };
            let of =
                original(game).map_or("a game from elsewhere".into(), |it| format!("game {it}"));
            Some(format!("practice: {retry} of {of} after move {}", origin.after))
        }
        (None, Source::Random) => None,
        (None, Source::Duel(duel)) => {
            Some(format!("{} seeks {}'s secret", duel.breaker, duel.maker))
        }
        (None, Source::Accepted { .. }) => Some(format!("{}'s challenge", sender(game))),
        (None, Source::Shared(name)) => name
            .as_ref()
            .filter(|it| **it != Name::default())
            .map(|name| format!("played by {name}")),
        (None, Source::TypedSecret) => Some("practice: typed secret".into()),
        (None, Source::Seed(_)) => Some("practice: seeded".into()),
        (None, Source::Daily { date, .. }) if game.was_met_before => {
            Some(format!("practice: daily {date}, as its puzzle was met before"))
        }
        (None, Source::Daily { date, late: false }) => Some(format!("daily {date}")),
        (None, Source::Daily { date, late: true }) => Some(format!("practice: daily {date}")),
        (None, Source::KnownDaily { date, why }) => Some(match why {
            Known::Begun => format!("practice: daily {date}, as its first save is gone or damaged"),
            Known::GivenAway => {
                format!("practice: daily {date}, as another game gave its deal away")
            }
        }),
    }
}

/// Who sent a game's puzzle, within a sentence.
fn sender(game: &Summary) -> String {
    game.sender.as_ref().map_or("your friend".into(), ToString::to_string)
}

pub fn send_back(game: &Summary) -> String {
    format!("Send your answer back to {}:", sender(game))
}

/// "Mastermind, game 12: 4 pegs, 6 colours".
pub fn title(game: &Summary) -> String {
    let which = match game.id {
        GameId::InShareCode(_) => "a friend's game".into(),
        _ => game.id.to_string(),
    };
    format!("{}, {which}: {}", game.game, describe(game))
}

/// "Daily Mastermind", or whose challenge it is.
#[cfg(any(test, target_family = "wasm"))]
pub fn short_title(game: &Summary) -> String {
    match (&game.sender, &game.source, game.daily()) {
        (Some(sender), ..) => format!("{sender}’s challenge"),
        (_, Source::Accepted { .. }, _) => "A friend’s challenge".into(),
        (.., Some(_)) => format!("Daily {}", game.game),
        _ => game.game.into(),
    }
}

/// Who played a game that came in a share code, and how it went: "Bo won in 3 guesses".
pub fn friends_outcome(game: &Summary) -> Option<String> {
    let is_sent = matches!(game.id, GameId::InShareCode(_));
    is_sent.then(|| format!("{} {}", friends::name(game), outcome(game)))
}

/// The same for any game that is not simply the reader's, as one of two on this device.
pub fn named_outcome<G: Engine>(Replay { summary: game, seat, .. }: &Replay<G>) -> Option<String> {
    let player = match game.credit() {
        None if game.friend.is_some() && *seat != game.side => game.friend.clone(),
        None if game.friend.is_some() => game.player.clone(),
        credited => credited,
    };
    player.map(|name| format!("{name} {}", outcome(game)))
}

/// "game 12 (Mastermind, 3 moves)".
pub fn mention(game: &Summary) -> String {
    format!("{} ({}, {})", game.id, game.game, count(game.moves, ["move", "moves"]))
}

/// What a puzzle is called, if anyone can deal it.
fn puzzle_name(game: &Summary) -> Option<String> {
    Some(match game.public_source()? {
        Source::Daily { date, .. } if !game.was_met_before => format!("daily {date}"),
        Source::Daily { date, .. } | Source::KnownDaily { date, .. } => {
            format!("daily {date} (practice)")
        }
        Source::Seed(seed) => format!("seed {seed}"),
        _ => return None,
    })
}

/// How any finished game went, giving nothing away.
pub fn result<G: Words>(game: &Summary, end: &G::View, accuracy: Option<f64>) -> String {
    let helped = if game.assisted { ", with hints" } else { "" };
    let accuracy = accuracy.map(|it| format!(", accuracy {}", figure(it))).unwrap_or_default();
    let puzzle = puzzle_name(game).unwrap_or_else(|| terms(game.terms).1);
    let is_named = |name: &&Name| {
        game.friend.is_some()
            || matches!(game.source, Source::Accepted { .. } | Source::Shared(_))
                && **name != Name::default()
    };
    let who =
        game.player.as_ref().filter(is_named).map(|name| format!("{name} ")).unwrap_or_default();
    let headline =
        format!("pegboard {}, {puzzle}: {who}{}{helped}{accuracy}", G::NAME, outcome(game));
    [headline].into_iter().chain(G::sketch(end)).join("\n")
}

/// "won in 5 guesses".
pub fn outcome(game: &Summary) -> String {
    let when = if game.status == Status::Won { "in" } else { "after" };
    format!("{} {when} {}", game.status, count(game.moves, moves_are(game)))
}
