//! The steps of a fleet puzzle, in sentences that a person would say.

use itertools::Itertools;

use super::names::{are, line, lines, place, places, run, ships_of, so_many, squares};
use super::techniques;
use crate::app::battleship::{Ship, Squares};
use crate::app::fleet_puzzle::{
    Breach, Count, Cramp, Failure, Given, Line, Piece, Plain, Reason, Sketch, Step,
};
use crate::ui::words::reasoning::{listed, number};
use crate::ui::words::{Phrase, phrase};

pub fn pointer(side: usize, step: &Step) -> Phrase {
    let at = |it: Phrase| phrase!("Look at {it}.", it = it);
    let look = match &step.reason {
        Reason::Plain(Plain::Shape(given)) => at(place(given.square.into())),
        Reason::Plain(Plain::Corners(it))
        | Reason::TooLong { run: it, .. }
        | Reason::WhichShip { run: it, .. } => at(Phrase::from("the ship at ") + run(*it)),
        Reason::Plain(Plain::JustRoom(count) | Plain::Full(count)) | Reason::TightLine(count) => {
            at(line(side, count.line))
        }
        Reason::EmptyLines(empty) => at(lines(side, empty.iter().copied())),
        Reason::WholeFleet => "Count the ship squares that are found.".into(),
        Reason::TooSmall { .. } => {
            let rows = step.finds.water.iter().map(|it| Line::Row(it.row())).dedup();
            at(Phrase::from("the open squares of ") + lines(side, rows))
        }
        Reason::Places { ships, places } => {
            let which = left(*ships, places[0].length(), &step.before);
            let along = places.iter().map(|&it| Line::along(it)).sorted().dedup();
            phrase!("Ask where {which} can lie, and look at {it}.", it = lines(side, along))
        }
        Reason::DeadEnd { supposed, .. } => {
            let square = place(supposed.square().into());
            let what = if step.finds.water.is_empty() { "water" } else { "a ship square" };
            phrase!("Try {what} at {square}, and see what follows.", square = square)
        }
        Reason::Search(ship) => {
            return phrase!(
                "No technique goes further here, so it takes trial and error. Try ships in {line}.",
                line = line(side, Line::along(*ship))
            );
        }
    };
    let name = step.technique().map(|it| techniques::words(it)[0]).unwrap_or_default();
    look + format!(" The technique is \"{name}\".")
}

pub fn explanation(side: usize, Step { reason, before, finds }: &Step) -> Phrase {
    let (so, water) = (phrase!(" So {it}.", it = are(*finds)), finds.water);
    let told = match reason {
        Reason::Plain(look) => plain(side, *look, before) + so,
        Reason::EmptyLines(empty) => {
            let (has, it) = if empty.len() == 1 { ("has", "it is") } else { ("have", "they are") };
            lines(side, empty.iter().copied()) + format!(" {has} a count of 0. So {it} all water.")
        }
        Reason::WholeFleet => {
            "Every ship square of the fleet is found. So the rest is water.".into()
        }
        &Reason::TooLong { run: it, longest } => {
            phrase!(
                "No ship that is still to find is longer than {longest}. A ship square at {at} would make the one at {it} longer than that.",
                longest = number(longest),
                at = squares(water, "or"),
                it = run(it)
            ) + so
        }
        &Reason::TooSmall { shortest, cramps } => too_small(side, shortest, cramps, water, before),
        Reason::WhichShip { run: it, left, places: all } => {
            let lengths = listed(left.iter().map(number), "or");
            let start = phrase!(
                "Each ship still to find is {lengths} long. By the gaps and counts, the one at {it}",
                it = run(*it)
            );
            match all[..] {
                [only] if only.squares() == *it => start + " cannot grow." + so,
                _ => start + " can only be " + places(all, "or") + "." + outcome(1, all, *finds),
            }
        }
        Reason::Places { ships, places: all } => {
            let which = left(*ships, all[0].length(), before);
            let (fits, joint) = if *ships == 1 { ("fits", "or") } else { ("fit", "and") };
            let start = phrase!(
                "By the gaps, the counts and no touching, {which} {fits} only at {all}.",
                all = places(all, joint)
            );
            start + outcome(*ships, all, *finds)
        }
        Reason::TightLine(count) => {
            let (lacking, open) = (count.lacking(before), count.squares & before.open());
            phrase!(
                "{line} needs {lacking} of its {open} open squares, so only one is water. A ship square at {at} would touch two of them at a corner. So {is} water.",
                line = line(side, count.line),
                lacking = number(lacking),
                open = number(open.len()),
                at = squares(water, "or"),
                is = if water.len() == 1 { "it is" } else { "those are" }
            )
        }
        Reason::DeadEnd { supposed, chain, failure } => {
            let supposed = Sketch::from_iter([*supposed]);
            let end = chain.last().map_or(*before | supposed, Step::after);
            let fails = match *failure {
                Failure::Breach(broken) => breach(side, broken, &end),
                Failure::NoPlace { length, ships: 1 } => {
                    format!("{} fits nowhere", left(1, length, &end)).into()
                }
                Failure::NoPlace { length, ships } => {
                    format!("{} have too few places", left(ships, length, &end)).into()
                }
            };
            let start = phrase!("Suppose that {it}.", it = are(supposed));
            let links = chain.iter().map(|link| link_of_chain(side, link));
            let fails = phrase!("But then {it}.", it = fails);
            Phrase::joined([start].into_iter().chain(links).chain([fails]), " ") + so
        }
        &Reason::Search(ship) => phrase!(
            "No technique goes further. A search of all the fleets shows that a ship of {length} lies at {it}, with water all around.",
            length = number(ship.length()),
            it = place(ship)
        ),
    };
    told.capitalized()
}

/// "the ship of four", or once others as long are found, "the last ship of two".
fn left(ships: usize, length: usize, sketch: &Sketch) -> String {
    let named = ships_of(ships, length);
    let are_more = sketch.finished().any(|run| run.len() == length);
    if are_more { named.replacen("the", "the last", 1) } else { named }
}

fn plain(side: usize, look: Plain, before: &Sketch) -> Phrase {
    match look {
        Plain::Shape(given) => shape(given, before),
        Plain::Corners(it) if it.len() == 1 => {
            phrase!("Ships never touch, even at a corner, and {it} is a ship square.", it = run(it))
        }
        Plain::Corners(it) => {
            phrase!("Ships never touch, even at a corner, and one lies along {it}.", it = run(it))
        }
        Plain::JustRoom(count) => {
            let (lacking, more) = (count.lacking(before), count.found(before) > 0);
            let needs = so_many(lacking, if more { "more ship square" } else { "ship square" });
            let open = so_many(lacking, "open square");
            line(side, count.line) + format!(" needs {needs}, and has just {open}.")
        }
        Plain::Full(Count { line: it, ships, .. }) => {
            line(side, it) + format!(" has its {} already.", so_many(ships, "ship square"))
        }
    }
}

fn shape(given @ Given { square, piece }: Given, before: &Sketch) -> Phrase {
    let (here, it) = (Squares::from(square), place(square.into()));
    match piece {
        Piece::Middle => {
            let ships = given.surroundings(before).unwrap_or_default().ships;
            let way = if ships == here.beside() { "across" } else { "up and down" };
            let why = if ships.meets(before.ships) { "" } else { ", having no room the other way" };
            phrase!("{it} is the middle of a ship, which runs {way}{why}.", it = it)
        }
        Piece::Single => phrase!("{it} is a whole ship, and nothing may touch it.", it = it),
        _ => {
            phrase!("{it} is the {piece} end of a ship, and nothing may touch that ship.", it = it)
        }
    }
}

fn too_small(
    side: usize,
    shortest: usize,
    cramps: [Cramp; 2],
    water: Squares,
    before: &Sketch,
) -> Phrase {
    let why = |cramp| match cramp {
        Cramp::Gap => Phrase::from("the gap is too short"),
        Cramp::Count(count) => {
            line(side, count.line) + format!(" needs only {} more", number(count.lacking(before)))
        }
    };
    let cramped = match cramps {
        [Cramp::Gap, Cramp::Gap] => "the gap is too short both ways".into(),
        [across, down] => {
            phrase!("across, {across}; down, {down}", across = why(across), down = why(down))
        }
    };
    phrase!(
        "The shortest ship still to find has {length}. None fits at {at}: {cramped}. So {is} water.",
        length = so_many(shortest, "square"),
        at = squares(water, "or"),
        cramped = cramped,
        is = if water.len() == 1 { "it is" } else { "those are" }
    )
}

/// What follows when so many ships have only these places.
fn outcome(ships: usize, all: &[Ship], finds: Sketch) -> Phrase {
    let lead = match (ships, all.len()) {
        (1, 1) => return " So there it lies, with water all around.".into(),
        (ships, places) if ships == places => {
            return " So there they lie, with water all around.".into();
        }
        (1, 2) => "Either way",
        (1, _) => "Wherever it lies",
        _ => "However they lie apart",
    };
    let touches = if ships == 1 { "it touches" } else { "they touch" };
    match finds.water.len() {
        0 => phrase!(" {lead}, {it}.", it = are(finds)),
        1 => phrase!(" {lead}, {touches} {at}, which is water.", at = squares(finds.water, "and")),
        _ => phrase!(" {lead}, {touches} {at}, which are water.", at = squares(finds.water, "and")),
    }
}

/// A step that follows from a supposition, in fewer words.
fn link_of_chain(side: usize, Step { reason, finds, .. }: &Step) -> Phrase {
    let Reason::Plain(look) = *reason else { return Phrase::default() };
    let so = are(*finds);
    match look {
        Plain::Shape(given) => {
            phrase!("By the shape at {it}, {so}.", it = place(given.square.into()), so = so)
        }
        Plain::Corners(it) => phrase!("As nothing touches {it}, {so}.", it = run(it), so = so),
        Plain::JustRoom(count) => phrase!(
            "Now {line} has just enough room, so {so}.",
            line = line(side, count.line),
            so = so
        ),
        Plain::Full(count) => {
            phrase!("Now {line} is full, so {so}.", line = line(side, count.line), so = so)
        }
    }
}

/// A clause that says which rule a sketch breaks.
pub fn breach(side: usize, breach: Breach, sketch: &Sketch) -> Phrase {
    match breach {
        Breach::TooMany(count) => phrase!(
            "{line} has {found}, and its count is {ships}",
            line = line(side, count.line),
            found = so_many(count.found(sketch), "ship square"),
            ships = count.ships.to_string()
        ),
        Breach::TooLittleRoom(count) => {
            line(side, count.line) + format!(" cannot reach its count of {}", count.ships)
        }
        Breach::Touching(these) => squares(these, "and") + " touch at a corner",
        Breach::Shape(Given { square, piece }) => {
            let shape = match piece {
                Piece::Middle => "the middle of a ship".into(),
                Piece::Single => "a whole ship".into(),
                _ => format!("the {piece} end of a ship"),
            };
            place(square.into()) + " cannot be " + shape
        }
        Breach::TooLong(it) => {
            phrase!("the ship at {it} is longer than any that is left", it = run(it))
        }
        Breach::Spare(it) => {
            let alike = sketch.finished().filter(|other| other.len() == it.len());
            let all = Phrase::list(alike.map(run), "and");
            phrase!(
                "there are too many ships of {length}: {all}",
                length = number(it.len()),
                all = all
            )
        }
    }
}
