use itertools::Itertools;

use super::{Column, Phrase, Words, count, percent, phrase, review, thousands};
use crate::app::battleship::{
    Answer, Chart, Exchange, Judged, Level, Lineup, Odds, Review, Shot, Sight, Square, Terms, View,
};
use crate::app::{Battleship, Engine, FleetDraft, Status};
use crate::util::plain::{Name, clip};

/// What a shot can be told, and what each means.
#[cfg(any(test, target_family = "wasm"))]
pub const ANSWERS: [[&str; 2]; 3] =
    [["Miss", "only water"], ["Hit", "part of a ship"], ["Sunk", "all of it is hit"]];

impl Words for Battleship {
    const CHART: &'static str = "Chance of a hit";
    const FIGURES: &'static str = "A square's chance is the share of all the fleets that fit the earlier shots that have a ship there. A salvo is judged by its worst shot. ~ marks an estimate.";

    fn moves_are(terms: Terms) -> [&'static str; 2] {
        if terms.salvo { ["salvo", "salvos"] } else { ["shot", "shots"] }
    }

    fn rules(Terms { rules, shoot_again, salvo, level }: Terms) -> String {
        let grid = (!rules.size.is_full()).then(|| format!("{0}×{0}", rules.side()));
        let ships = match rules.lineup {
            Lineup::TEN | Lineup::FIVE => format!("{} ships", rules.lineup),
            other => format!("ships {}", other.lengths().format(" ")),
        };
        let options =
            [(rules.no_touch, "no touch"), (shoot_again, "shoot again"), (salvo, "salvo")];
        let options = options.into_iter().filter(|&(is_on, _)| is_on).map(|(_, name)| name.into());
        grid.into_iter()
            .chain([ships])
            .chain(options)
            .chain([if level == Level::Human { "two players".into() } else { level.to_string() }])
            .join(", ")
    }

    fn aim(view: &View) -> String {
        let Terms { rules, shoot_again, salvo, .. } = view.terms;
        if view.player.is_some() {
            return "The aim is to sink the hidden fleet.".into();
        }
        let turns = match (shoot_again, salvo) {
            _ if view.terms.is_solo() => "Nobody fires back.",
            (true, _) => "A side that hits fires again.",
            (_, true) => {
                "A turn is a salvo: a shot for each of your ships afloat, all named before any is answered."
            }
            _ => "You take turns, one shot each.",
        };
        let touch = if rules.no_touch { "never touch, even at a corner" } else { "may touch" };
        let goal = match (&view.foe, &view.sender) {
            (Some(_), _) if view.status.is_over() => "Sink the other's fleet first.".into(),
            (Some(_), _) => {
                "Sink the other's fleet first. Only the shots are shown, so nobody need look away."
                    .into()
            }
            (_, Some(sender)) if view.terms.is_solo() => {
                format!("{sender}'s fleet is hidden here. Sink it in as few shots as you can.")
            }
            _ if view.terms.is_solo() => "Sink the hidden fleet in as few shots as you can.".into(),
            (_, Some(sender)) => {
                format!("{sender}'s fleet is hidden here. Sink it before the computer sinks yours.")
            }
            _ => "Sink the computer's fleet before it sinks yours.".to_owned(),
        };
        let studied = super::rival::studied(view).map(|it| format!(" {it}")).unwrap_or_default();
        format!("{goal} {turns} Ships are straight, and {touch}.{studied}")
    }

    fn ending(view: &View) -> Option<String> {
        let (name, shots) = (
            view.player.as_ref().unwrap_or(&view.name),
            count(view.moves().count(), Self::moves_are(view.terms)),
        );
        let (foe, [cheer, who]) = (foe(view), super::subject(view.player.as_ref()));
        match view.status {
            Status::Unfinished => None,
            Status::Won if view.terms.is_solo() => {
                Some(format!("{cheer}{who} sank the fleet in {shots}."))
            }
            _ if view.terms.is_solo() => Some(format!("{who} resigned after {shots}.")),
            Status::Won if !view.target.all_sunk() => Some(format!("{foe} resigned. {name} wins.")),
            Status::Won => Some(format!("{cheer}{name} wins, in {shots}.")),
            Status::Lost if view.foe.is_some() => {
                Some(format!("{foe} wins, and has sunk all of {name}'s ships."))
            }
            Status::Lost => Some(format!("The computer wins: it has sunk all of {name}'s ships.")),
            Status::Resigned => Some(format!("{name} resigned after {shots}. {foe} wins.")),
        }
    }

    fn sketch(view: &View) -> Vec<String> {
        let results =
            view.moves().flat_map(|it| it.own).map(|shot| symbol(shot.result)).collect_vec();
        results.chunks(25).map(String::from_iter).collect()
    }

    /// A blast for each ship that was sunk, and a wave for every ten misses.
    fn emoji(view: &View) -> String {
        let mut misses = 0;
        let sign = |shot: &Shot| {
            misses += usize::from(shot.result == Answer::Miss);
            match shot.result {
                Answer::Sunk(_) => "💥",
                Answer::Miss if misses.is_multiple_of(10) => "🌊",
                _ => "",
            }
        };
        view.moves().flat_map(|it| it.own).map(sign).collect()
    }

    fn last_move(view: &View) -> String {
        match view.last_move().own {
            [shot] => format!("{:<4}{}", shot.square.to_string(), shot.result),
            shots => format!(
                "{} of {} hit",
                shots.iter().filter(|it| it.result != Answer::Miss).count(),
                shots.len()
            ),
        }
    }

    fn why(review: &Review, turn: usize) -> Phrase {
        review::battleship::why(review.turn(turn))
    }

    fn columns(review: &Review) -> Vec<Column> {
        let column = |judged: &Judged| Column {
            height: judged.chance,
            reach: judged.best_chance,
            label: percent(judged.chance),
        };
        review.turns().map(column).collect()
    }

    fn figures(review: &Review, turn: usize) -> Vec<(&'static str, String)> {
        let judged = review.turn(turn);
        let [chance, best_chance] = review::battleship::chances(judged);
        vec![
            ("Played", format!("{}, {chance}", judged.shot.square)),
            ("Likeliest", format!("{}, {best_chance}", judged.best)),
        ]
    }

    fn summary(review: &Review) -> Vec<String> {
        review::battleship::summary(review)
    }

    fn nudge(_: &Odds) -> String {
        "The chance of a hit on each square, in percent.".into()
    }

    fn nudge_figures(odds: &Odds) -> Option<String> {
        Some(match odds.fleets {
            Some(1) => "Only one fleet fits.".into(),
            Some(fleets) => format!("It is over all {} fleets that fit.", thousands(fleets)),
            None => "It is estimated from a sample of the fleets that fit.".into(),
        })
    }

    fn hint(view: &View, odds: &Odds) -> Phrase {
        let salvo = Self::advised(view, odds);
        let hits: f64 = salvo.squares().iter().filter_map(|&square| odds.of(square)).sum();
        match salvo.squares() {
            [_] => best_shot(odds),
            squares => phrase!(
                "Fire at {salvo}. These are the likeliest squares, and worth {hits:.1} hits on average.",
                salvo = Phrase::joined(squares.iter().copied(), " ")
            ),
        }
    }
}

/// How the reader's own game against the computer ended. The text mode names the player instead.
#[cfg(any(test, target_family = "wasm"))]
pub fn your_ending(view: &View) -> Option<String> {
    let shots = count(view.moves().count(), Battleship::moves_are(view.terms));
    match view.status {
        _ if view.foe.is_some() || view.player.is_some() || view.terms.is_solo() => {
            Battleship::ending(view)
        }
        Status::Unfinished => None,
        Status::Won => Some(format!("Congratulations! You won, in {shots}.")),
        Status::Lost => Some("You lost: the computer has sunk all your ships.".into()),
        Status::Resigned => Some(format!("You resigned after {shots}.")),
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

/// The last move in words: a line for the player's shots, and one for any replies.
pub fn news(view: &View) -> Vec<String> {
    let tell = |shot: &Shot| match shot.result {
        Answer::Miss => format!("{}: miss", shot.square),
        Answer::Hit => format!("{}: hit", shot.square),
        Answer::Sunk(ship) => {
            let order = match &view.fleet {
                _ if shot.by == view.seat => &view.target.sunk,
                Some(fleet) if view.foe.is_none() => fleet.ships(),
                _ => &view.home.sunk,
            };
            let alike = order
                .iter()
                .take_while(|&&it| it != ship)
                .filter(|it| it.length() == ship.length());
            let lineup = view.terms.rules.lineup;
            let longer = lineup.lengths().filter(|&length| length > ship.length());
            let unnamed = format!("a ship of {}", ship.length());
            let name = lineup
                .name(longer.count() + alike.count())
                .map_or(unnamed, |name| format!("the {name}"));
            format!("{}: hit and sunk, {name} ({ship})", shot.square)
        }
    };
    let Exchange { own, replies } = view.last_move();
    // The second seat has been fired at before its first move.
    let replies = if own.is_empty() { &view.shots } else { replies };
    let told = |shots: &[Shot]| {
        // A salvo's misses are told together, so that ten shots fit the screen.
        let (misses, rest): (Vec<&Shot>, Vec<_>) =
            shots.iter().partition(|it| view.terms.salvo && it.result == Answer::Miss);
        let misses = (!misses.is_empty())
            .then(|| format!("{}: miss", misses.iter().map(|it| it.square).format(" ")));
        misses.into_iter().chain(rest.into_iter().map(tell)).join(if view.terms.salvo {
            "; "
        } else {
            "; then "
        })
    };
    let again = view.terms.shoot_again
        && own.last().is_some_and(|it| it.result != Answer::Miss)
        && !view.status.is_over();
    let [_, who] = super::subject(view.foe.as_ref().map(|_| &view.name).or(view.player.as_ref()));
    let more = if again { " Fire again!" } else { "" };
    let own = (!own.is_empty()).then(|| format!("{who} fired at {}.{more}", told(own)));
    let replies =
        (!replies.is_empty()).then(|| format!("{} fired at {}.", foe(view), told(replies)));
    own.into_iter().chain(replies).collect()
}

/// "Ship of length 5, the carrier".
pub fn ship_to_place(draft: &FleetDraft) -> String {
    let length = draft.next_length().unwrap_or_default();
    match draft.rules.lineup.name(draft.ships().len()) {
        Some(name) => format!("Ship of length {length}, the {name}"),
        None => format!("Ship of length {length}"),
    }
}

/// What stands above this seat's own waters, and above the other's.
pub fn titles(view: &View) -> [String; 2] {
    let of = |name: String| format!("{}'s fleet", clip(&name, 22));
    let theirs = match &view.sender {
        Some(sender) => of(sender.to_string()),
        None if view.terms.is_solo() => "The hidden fleet".into(),
        None => of(foe(view)),
    };
    [of(view.name.to_string()), theirs]
}

fn foe(view: &View) -> String {
    view.foe.as_ref().map_or("The computer".into(), Name::to_string)
}

pub fn afloat(chart: &Chart) -> String {
    let lengths = chart.afloat();
    format!("Afloat: {}", if lengths.is_empty() { "none".into() } else { lengths.iter().join(" ") })
}

pub fn legend(Terms { rules, level, .. }: Terms) -> impl Iterator<Item = (Sight, &'static str)> {
    [(Sight::Ship, "ship"), (Sight::Miss, "miss"), (Sight::Wound, "hit"), (Sight::Wreck, "sunk")]
        .into_iter()
        .skip(usize::from(level == Level::Solo))
        .chain(rules.no_touch.then_some((Sight::RuledOut, "ruled out")))
}

pub fn best_shot(odds: &Odds) -> Phrase {
    let fire_at = |square: Square| phrase!("Fire at {square}. ", square = square);
    match odds.likeliest() {
        None => "Every ship is sunk.".into(),
        Some((square, chance)) if !odds.is_exact() => {
            fire_at(square)
                + format!(
                    "An estimated {} of the fleets that fit have a ship there, and no square seems likelier.",
                    percent(chance),
                )
        }
        Some((square, 1.0)) => {
            fire_at(square) + "Every fleet that fits the shots so far has a ship there."
        }
        Some((square, chance)) => {
            fire_at(square)
                + format!(
                    "Of the fleets that fit the shots so far, {} have a ship there, and no square is likelier.",
                    percent(chance),
                )
        }
    }
}
