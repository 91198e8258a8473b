//! What a letter holds, in words: for whoever sends it, and whoever opens it.

use itertools::Itertools;

use super::{Words, count};
use crate::app::{
    AnyGame, AnyTerms, Finish, Found, LetterOutline, PlayedPart, Status, share_code_in, with_game,
};
use crate::util::plain::Name;

pub const ASTRAY: &str = "The challenge that it answers was not set here. If your games are in another browser, app or computer, copy the message and open it there, under Friends, so that it counts with your score.";

/// "secret" or "fleet".
pub fn hidden(terms: AnyTerms) -> &'static str {
    if let AnyGame::Mastermind(_) = terms { "secret" } else { "fleet" }
}

/// "won in 4 guesses, with hints".
pub fn finish(terms: AnyTerms, Finish { status, moves, assisted, .. }: Finish) -> String {
    let moves = count(moves, with_game!(terms, terms => G::moves_are(terms)));
    let when = if status == Status::Won { "in" } else { "after" };
    format!("{status} {when} {moves}{}", if assisted { ", with hints" } else { "" })
}

/// A name that could be taken for a share code is left to the share code itself.
fn safe(name: Option<&Name>) -> Option<String> {
    let is_safe =
        |it: &&Name| share_code_in(&it.key()) == Found::Nothing && !it.key().contains("pegboard");
    name.filter(is_safe).map(ToString::to_string)
}

fn rules(terms: AnyTerms) -> String {
    match terms {
        AnyGame::Battleship(terms) => {
            super::terms(AnyGame::Battleship(terms.alone())).1.replace(", solo", "")
        }
        _ => super::terms(terms).1,
    }
}

/// "Bo took on Ann's secret, and won in 4 guesses."
pub fn played(LetterOutline { from, to, played, .. }: &LetterOutline) -> Option<String> {
    let PlayedPart { terms, daily, is_puzzle, is_answer, finish: end, .. } = (*played)?;
    let (who, game) = (safe(from.as_ref()).unwrap_or("A friend".into()), super::terms(terms).0);
    let of_day = |what| daily.map(|date| format!("the daily {what} of {date}"));
    if is_puzzle {
        let name = super::puzzle::name(terms);
        let did = if end.status == Status::Won { "solved" } else { "gave up on" };
        let wrong = end.moves.saturating_sub(usize::from(end.status == Status::Won));
        let wrong = (wrong > 0).then(|| count(wrong, ["wrong answer", "wrong answers"]));
        let help = end.assisted.then(|| "hints".to_owned()).into_iter().chain(wrong).join(" and ");
        let help = if help.is_empty() { help } else { format!(", with {help}") };
        return Some(format!("{who} {did} {}{help}.", of_day(name).unwrap_or(format!("a {name}"))));
    }
    let what = match safe(to.as_ref()) {
        _ if !is_answer => format!("played {}", of_day(game).unwrap_or(game.into())),
        Some(to) => format!("took on {to}'s {}", hidden(terms)),
        None => format!("took on a {game} challenge"),
    };
    Some(format!("{who} {what}, and {}.", finish(terms, end)))
}

/// What the reader is asked to do, if anything.
pub fn invitation(
    letter @ LetterOutline { from, to, played, challenge, .. }: &LetterOutline,
) -> Option<String> {
    let Some(challenge) = challenge else {
        return played.filter(|it| !it.is_answer).map(|_| "Can you do better?".into());
    };
    let (whose, hidden) =
        (safe(from.as_ref()).map_or("my".into(), |it| it + "'s"), hidden(challenge.terms));
    let to = safe(to.as_ref());
    let lead = match (letter.played, to) {
        (Some(_), Some(to)) => format!("Your turn, {to}: can"),
        (Some(_), None) => "Your turn: can".into(),
        (None, Some(to)) => format!("{to}, can"),
        (None, None) => "Can".into(),
    };
    let task = if let AnyGame::Mastermind(_) = challenge.terms { "find" } else { "sink" };
    Some(format!("{lead} you {task} {whose} {hidden}? ({})", rules(challenge.terms)))
}

/// The result as a few emoji, after those of the game itself. A challenge alone shows what is hidden.
pub fn emoji(letter: &LetterOutline, moves: String) -> String {
    match (letter.played, letter.challenge.map(|it| it.terms)) {
        (Some(PlayedPart { is_puzzle, finish, .. }), _) => {
            let is_won = finish.status == Status::Won;
            let wrong = finish.moves.saturating_sub(is_won.into()).min(5);
            let puzzle = format!("🧩{}{}", "❌".repeat(wrong), "✅".repeat(is_won.into()));
            let after = "💡".repeat(finish.assisted.into()) + &"🚩".repeat((!is_won).into());
            (if is_puzzle { puzzle } else { moves }) + &after
        }
        (_, Some(AnyGame::Mastermind(terms))) => "❓".repeat(terms.rules.pegs()),
        _ => "🌊🚢🌊".into(),
    }
}
