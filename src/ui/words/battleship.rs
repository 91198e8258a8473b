use itertools::Itertools;

use super::{Words, count, percent, review, thousands};
use crate::app::battleship::{
    Answer, Chart, Mark, Odds, Review, Rules, Shot, Square, Squares, Terms, View,
};
use crate::app::{Battleship, Status};
use crate::util::plain::clip;

impl Words for Battleship {
    const MOVE: [&'static str; 2] = ["shot", "shots"];
    const NO_AUTO: Option<&'static str> =
        Some("auto is for when only one-square ships are left to find");

    fn rules(Terms { rules, shoot_again, level }: Terms) -> String {
        let ships = format!("{} ships", rules.lineup);
        let options = [rules.no_touch.then_some("no touch"), shoot_again.then_some("shoot again")];
        [&*ships]
            .into_iter()
            .chain(options.into_iter().flatten())
            .chain([&*level.to_string()])
            .join(", ")
    }

    fn aim(view: &View) -> String {
        let Terms { rules, shoot_again, .. } = view.terms;
        let turns = if shoot_again {
            "A side that hits fires again."
        } else {
            "You take turns, one shot each."
        };
        let touch = if rules.no_touch { "never touch, even at a corner" } else { "may touch" };
        format!(
            "Sink the computer's fleet before it sinks yours. {turns} Ships are straight, and {touch}."
        )
    }

    fn flags(view: &View) -> Vec<String> {
        let Terms { rules, shoot_again, level } = view.terms;
        let flags = [
            (rules.lineup != Default::default()).then(|| format!("--fleet {}", rules.lineup)),
            rules.no_touch.then(|| "--no-touch".into()),
            shoot_again.then(|| "--shoot-again".into()),
            (level != Default::default()).then(|| format!("--level {}", level)),
        ];
        flags.into_iter().flatten().collect()
    }

    fn ending(view: &View) -> Option<String> {
        let (name, shots) = (&view.name, count(view.moves().count(), Self::MOVE));
        match view.status {
            Status::Unfinished => None,
            Status::Won => Some(format!("Congratulations! {name} wins, in {shots}.")),
            Status::Lost => Some(format!("The computer wins: it has sunk all of {name}'s ships.")),
            Status::Resigned => Some(format!("{name} resigned after {shots}. The computer wins.")),
        }
    }

    fn sketch(view: &View) -> Vec<String> {
        let results = view.moves().map(|shots| symbol(shots[0].result)).collect_vec();
        results.chunks(25).map(String::from_iter).collect()
    }

    fn why(review: &Review, turn: usize) -> String {
        review::battleship::why(&review.moves[turn])
    }

    fn doubt(view: &View, square: Square) -> Option<String> {
        let is_ruled_out = view.target.mark(square, Squares::NONE) == Mark::RuledOut;
        is_ruled_out.then(|| format!("{square} touches a sunk ship, so no ship can lie there."))
    }

    fn summary(review: &Review) -> Vec<String> {
        review::battleship::summary(review)
    }

    fn nudge(odds: &Odds) -> String {
        match odds.fleets {
            Some(1) => {
                "The chance of a hit on each square, in percent. Only one fleet fits.".into()
            }
            Some(fleets) => format!(
                "The chance of a hit, in percent, over all {} fleets that fit.",
                thousands(fleets)
            ),
            None => {
                "The chance of a hit, in percent, estimated from a sample of the fleets that fit."
                    .into()
            }
        }
    }

    fn hint(odds: &Odds) -> String {
        match odds.likeliest() {
            None => "Every ship is sunk.".into(),
            Some((square, chance)) if !odds.is_exact() => format!(
                "Fire at {square}. An estimated {} of the fleets that fit have a ship there, and no square seems likelier.",
                percent(chance),
            ),
            Some((square, 1.0)) => format!(
                "Fire at {square}. Every fleet that fits the shots so far has a ship there."
            ),
            Some((square, chance)) => format!(
                "Fire at {square}. Of the fleets that fit the shots so far, {} have a ship there, and no square is likelier.",
                percent(chance),
            ),
        }
    }
}

/// A shot's result in one character, for a row of them.
pub fn symbol(result: Answer) -> char {
    match result {
        Answer::Miss => '·',
        Answer::Hit => 'X',
        Answer::Sunk(_) => '#',
    }
}

/// The last move in words: a line for the player's shot, and one for any replies.
pub fn news(view: &View) -> Vec<String> {
    let tell = |shot: &Shot| match shot.result {
        Answer::Miss => format!("{}: miss", shot.square),
        Answer::Hit => format!("{}: hit", shot.square),
        Answer::Sunk(ship) => {
            format!("{}: hit and sunk, a ship of {} ({ship})", shot.square, ship.length())
        }
    };
    let Some((shot, replies)) = view.last_move().split_first() else { return Vec::new() };
    let again = view.terms.shoot_again && shot.result != Answer::Miss && !view.status.is_over();
    let mut lines =
        vec![format!("You fired at {}.{}", tell(shot), if again { " Fire again!" } else { "" })];
    if !replies.is_empty() {
        lines.push(format!("The computer fired at {}.", replies.iter().map(tell).join("; then ")));
    }
    lines
}

/// What stands above the player's grid, and above the computer's.
pub fn titles(view: &View) -> [String; 2] {
    [format!("{}'s fleet", clip(&view.name.to_string(), 22)), "The computer's fleet".into()]
}

pub fn afloat(chart: &Chart) -> String {
    let lengths = chart.afloat();
    format!("Afloat: {}", if lengths.is_empty() { "none".into() } else { lengths.iter().join(" ") })
}

pub fn legend(rules: Rules) -> impl Iterator<Item = (Mark, &'static str)> {
    [(Mark::Ship, "ship"), (Mark::Miss, "miss"), (Mark::Wound, "hit"), (Mark::Wreck, "sunk")]
        .into_iter()
        .chain(rules.no_touch.then_some((Mark::RuledOut, "ruled out")))
}
