//! Scores and turns, in words.

use std::cmp::Ordering;

use super::count;
use super::letters::hidden;
use crate::app::{Finish, Friend, Round, Status, Turn};

/// "3–2", with the player's wins first.
pub fn figures(friend: &Friend) -> String {
    let [won, lost, _] = friend.score();
    format!("{won}–{lost}")
}

/// "You lead 3–2, with 1 draw." The player is "You", or has a name in a message to another.
pub fn score(friend: &Friend, player: &str) -> Option<String> {
    let [won, lost, _] = friend.score();
    let leads = if player == "You" { "lead" } else { "leads" };
    let standing = match won.cmp(&lost) {
        _ if friend.rounds.is_empty() => return None,
        Ordering::Greater => format!("{player} {leads} {} {won}–{lost}", friend.name),
        Ordering::Less => format!("{} leads {lost}–{won}", friend.name),
        Ordering::Equal => format!("{player} and {} are level at {won}–{lost}", friend.name),
    };
    let draws = draws(friend).map(|it| format!(", with {it}"));
    Some(format!("{standing}{}.", draws.unwrap_or_default()))
}

pub fn draws(friend: &Friend) -> Option<String> {
    let [.., drawn] = friend.score();
    (drawn > 0).then(|| count(drawn, ["draw", "draws"]))
}

pub fn turn(friend: &Friend) -> Option<String> {
    let hidden = hidden(friend.terms);
    Some(match friend.turn.as_ref()? {
        Turn::YoursToPlay(_) => "your turn: they have set you a challenge".into(),
        Turn::YoursToSet => format!("your turn: send your result with the next {hidden}"),
        Turn::TheirsToPlay(_) => "their turn: to play your challenge".into(),
        Turn::TheirsToSet => "their turn: to set you one".into(),
    })
}

/// "you won in 4, and Ann won in 3 with hints".
pub fn sides(friend: &Friend, round: &Round) -> String {
    let [own, theirs] = round.finishes.map(|Finish { status, moves, assisted, .. }| match status {
        Status::Won if round.is_puzzle => match (assisted, moves) {
            (false, 1) => "solved it alone".into(),
            (true, 1) => "solved it with hints".into(),
            _ => format!("solved it at try {moves}{}", if assisted { ", with hints" } else { "" }),
        },
        Status::Resigned if round.is_puzzle => "gave up".into(),
        Status::Won if assisted => format!("won in {moves} with hints"),
        Status::Won => format!("won in {moves}"),
        other => other.to_string(),
    });
    format!("you {own}, and {} {theirs}", friend.name)
}

pub fn winner(friend: &Friend, round: &Round) -> String {
    match round.outcome() {
        Ordering::Less => "yours".into(),
        Ordering::Equal => "a draw".into(),
        Ordering::Greater => format!("{}'s", friend.name),
    }
}

/// "The round is yours: you won in 4, and Ann won in 5. You lead Ann 3–2."
pub fn round(friend: &Friend, round: &Round) -> String {
    let score = score(friend, "You").unwrap_or_default();
    format!("The round is {}: {}. {score}", winner(friend, round), sides(friend, round))
}
