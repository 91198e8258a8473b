//! The things on the grid of a fleet puzzle, as parts of a phrase.

use crate::app::battleship::{SIDE, Ship, Squares};
use crate::app::fleet_puzzle::{Line, Sketch, runs, ship_on};
use crate::ui::words::reasoning::number;
use crate::ui::words::{Phrase, Thing};

/// A list names so many squares or runs, and counts the rest.
const MOST_NAMED: usize = 8;

pub fn line(side: usize, line: Line) -> Phrase {
    Thing::Stretch(line.squares(side)).called(line)
}

/// "row 2", "rows 1 and 3, and column B".
pub fn lines(side: usize, lines: impl IntoIterator<Item = Line>) -> Phrase {
    let (rows, columns): (Vec<_>, Vec<_>) = lines.into_iter().partition(|it| it.is_row());
    let joint = if rows.len() > 1 { ", and " } else { " and " };
    let named = |(all, noun): (Vec<Line>, &str)| match all[..] {
        [] => Phrase::default(),
        [only] => line(side, only),
        _ => {
            let labels = all.iter().map(|it| Thing::Stretch(it.squares(side)).called(it.label()));
            Phrase::from(noun) + Phrase::list(labels, "and")
        }
    };
    Phrase::joined([(rows, "rows "), (columns, "columns ")].map(named), joint)
}

pub fn place(ship: Ship) -> Phrase {
    Thing::Stretch(ship.squares()).called(ship)
}

/// Some ship squares that are joined.
pub fn run(run: Squares) -> Phrase {
    ship_on(run).map_or_else(|| squares(run, "and"), place)
}

/// "B2, C4-C7 and D9": three or more in a line are named by their ends.
pub fn squares(mut squares: Squares, joint: &str) -> Phrase {
    let mut named = Vec::new();
    while let Some(first) = squares.iter().next() {
        if named.len() == MOST_NAMED && squares.len() > 1 {
            named.push(Thing::Squares(squares).called(format_args!("{} more", squares.len())));
            break;
        }
        let along = Line::through(first).map(|line| line.squares(SIDE) & squares);
        let straight = along.into_iter().filter_map(|it| runs(it).next().and_then(ship_on));
        let longest = straight.max_by_key(|it| it.length()).filter(|it| it.length() > 2);
        let part = longest.unwrap_or(first.into());
        named.push(Thing::Squares(part.squares()).called(part));
        squares = squares - part.squares();
    }
    Phrase::list(named, joint)
}

/// "B2 is a ship square, and A1 and A2 are water".
pub fn are(Sketch { ships, water }: Sketch) -> Phrase {
    let clause = |these: Squares, [one, many]: [&str; 2]| match these.len() {
        0 => Phrase::default(),
        1 => squares(these, "and") + " is " + one,
        _ => squares(these, "and") + " are " + many,
    };
    let both = [clause(ships, ["a ship square", "ship squares"]), clause(water, ["water"; 2])];
    Phrase::joined(both, ", and ")
}

/// "two ship squares".
pub fn so_many(how_many: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(how_many), if how_many == 1 { "" } else { "s" })
}

/// "the ship of four", "the two ships of three".
pub fn ships_of(ships: usize, length: usize) -> String {
    let ships = if ships == 1 { "ship".into() } else { so_many(ships, "ship") };
    format!("the {ships} of {}", number(length))
}

pub fn places(places: &[Ship], joint: &str) -> Phrase {
    Phrase::list(places.iter().copied().map(place), joint)
}
