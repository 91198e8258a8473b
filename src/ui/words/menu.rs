//! The menus and the steps before a game, in words.

use super::{count, mention, sentence, standings};
use crate::app::{
    AnyGame, Entry, EntryState, GameKind, Handover, Menu, NewGame, Source, Status, TrainingLeft,
    USUAL_COUNT,
};
use crate::util::plain::clip;

/// How an entry stands, where that is worth saying.
pub fn state(entry: &Entry) -> Option<String> {
    match &entry.state {
        EntryState::Plain | EntryState::Daily(None) => None,
        EntryState::Lesson(skill) => super::lessons::standing(skill),
        EntryState::Training(TrainingLeft { due: 0, is_begun }) => is_begun.then(|| "done".into()),
        EntryState::Waiting(friend) => {
            Some(format!("{}, {}", clip(&friend.name.to_string(), 12), standings::figures(friend)))
        }
        EntryState::Puzzle(left) => {
            let sought = match left.game {
                GameKind::Mastermind => "code",
                GameKind::Battleship => "fleet",
            };
            Some(format!("{} {sought}", left.level))
        }
        EntryState::Game(game) => Some(mention(game)),
        EntryState::Daily(Some(Status::Unfinished)) => Some("begun".into()),
        EntryState::Daily(Some(_)) => Some("done".into()),
        // A round is made up with new exercises.
        EntryState::Training(TrainingLeft { due: due @ ..USUAL_COUNT, .. }) => {
            Some(format!("{due} due, plus new"))
        }
        EntryState::Training(TrainingLeft { due, .. }) => Some(format!("{due} due")),
    }
}

/// The same where games are not chosen by their numbers.
#[cfg(any(test, target_family = "wasm"))]
pub fn state_by_title(entry: &Entry) -> Option<String> {
    let EntryState::Game(game) = &entry.state else { return state(entry) };
    Some(format!("{}, {}", super::short_title(game), count(game.moves, super::moves_are(game))))
}

/// What an entry is called, and what it is, where it is tapped and not typed.
#[cfg(any(test, target_family = "wasm"))]
pub fn for_touch(entry: &Entry) -> [&'static str; 2] {
    match entry.activity() {
        Ok(crate::app::Activity::New(new)) if *new.source() == Source::TypedSecret => {
            ["Set a secret", "Hide a row of pegs, for someone beside you to find."]
        }
        _ => [entry.label, entry.about],
    }
}

pub fn streak(menu: &Menu) -> Option<String> {
    (menu.streak > 0).then(|| format!("streak: {}", count(menu.streak, ["day", "days"])))
}

/// What stands above a step before a game.
pub fn heading(new: &NewGame) -> String {
    let (game, ..) = super::terms(new.terms());
    look_away(new).unwrap_or_else(|| match new.source() {
        Source::Daily { date, .. } => format!("Daily {game}, {date}"),
        _ if let Some(friend) = new.addressee() => format!("{game} for {friend}"),
        _ => format!("New {game}"),
    })
}

/// What a form must say of its answers as they stand: why they make no game, or what they drop.
pub fn caution(new: &NewGame) -> Option<String> {
    let clash = new.clash().map(|why| format!("{} Change an answer to start.", sentence(why)));
    clash.or_else(|| new.turns_dropped().map(sentence))
}

/// Who is to hide something, in a game between two.
pub fn look_away(new: &NewGame) -> Option<String> {
    let hides =
        if let AnyGame::Mastermind(_) = new.terms() { "sets a secret" } else { "places a fleet" };
    new.handover()
        .map(|Handover { hider, seeker }| format!("{hider} {hides}; {seeker}, look away."))
}
