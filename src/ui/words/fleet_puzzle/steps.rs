//! The steps of a fleet puzzle, in sentences that a person would say.

use itertools::Itertools;

use super::names::{are, line, lines, place, places, run, ships_of, so_many, squares};
use super::techniques;
use crate::app::battleship::{Ship, Squares};
use crate::app::fleet_puzzle::{
    Breach, Count, Cramp, Failure, FleetClues, Given, Line, Piece, Plain, Reason, Sketch, Step,
};
use crate::ui::words::reasoning::{listed, number};
use crate::ui::words::{Phrase, phrase};

/// All that rules a place out: water, a count, a ship that it would touch, or a given shape.
const BY_WHAT: &str = "By the gaps, counts and known ships";
/// A step that supposes nothing has at most so many words, and sends the eye to so many lines.
const MOST_WORDS: usize = 40;
const MOST_LINES: usize = 6;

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

pub fn explanation(clues: &FleetClues, Step { reason, before, finds }: &Step) -> Phrase {
    let side = clues.rules.side();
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
        &Reason::TooLong { run: it, longest } if it.len() == longest => {
            let length = so_many(longest, "square");
            phrase!(
                "The ship at {it} has {length}, and no longer one is left to find.",
                it = run(it)
            ) + so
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
            let found = before.finished().map(Squares::len).filter(|&it| left.ships_of(it) == 0);
            let found = listed(found.sorted().dedup().map(number), "or");
            let found = if found.is_empty() {
                found
            } else {
                format!("No ship of {found} is left to find. ")
            };
            let is_middle = it.iter().any(|square| clues.given(square) == Some(Piece::Middle));
            let why =
                if is_middle { "By its given middle, the gaps and the counts" } else { BY_WHAT };
            let start = phrase!("{found}{why}, the ship at {it}", it = run(*it));
            match all[..] {
                [only] if only.squares() == *it => start + " cannot grow." + so,
                _ => start + " can only be " + places(all, "or") + "." + outcome(1, all, *finds),
            }
        }
        Reason::Places { ships, places: all } => {
            let (length, which) = (all[0].length(), left(*ships, all[0].length(), before));
            let (fits, joint) = if *ships == 1 { ("fits", "or") } else { ("fit", "and") };
            let (all, end) = (places(all, joint), outcome(*ships, all, *finds));
            let by_lines = roomy_lines(clues, before, length).map(|roomy| {
                let has = if roomy.len() == 1 { "has" } else { "have" };
                let them = if *ships == 1 { "it" } else { "they" };
                let roomy = lines(side, roomy);
                phrase!("Only {roomy} {has} enough count left for {which}. There {them} {fits} only at {all}.", roomy = roomy, all = &all) + &end
            });
            let is_short = |told: &Phrase| told.to_string().split(' ').count() <= MOST_WORDS;
            by_lines.filter(is_short).unwrap_or_else(|| {
                phrase!("{BY_WHAT}, {which} {fits} only at {all}.", all = all) + end
            })
        }
        Reason::TightLine(count) => {
            let (lacking, open) = (count.lacking(before), count.squares & before.open());
            let (two, so) = match water.len() {
                1 => (Phrase::from("both ") + squares(water.corners() & open, "and"), so),
                _ => ("two of them".into(), " So those are water.".into()),
            };
            phrase!(
                "{line} needs {lacking} of its {open} open squares, so it can spare one. A ship square at {at} would touch {two} at a corner.",
                line = line(side, count.line),
                lacking = number(lacking),
                open = number(open.len()),
                at = squares(water, "or"),
                two = two
            ) + so
        }
        Reason::DeadEnd { supposed, chain, failure } => {
            let supposed = Sketch::from_iter([*supposed]);
            let end = chain.last().map_or(*before | supposed, Step::after);
            let fails = match failure {
                &Failure::Breach(broken) => {
                    phrase!("But then {it}.", it = breach(side, broken, &end))
                }
                Failure::NoPlace { ships, places: all } => {
                    let lost = match (ships, all.len()) {
                        (1, 2) => "both",
                        (1, _) => "each",
                        _ => "too many",
                    };
                    phrase!(
                        "But {which} had only {all}, and {lost} would now be blocked or overfill a line.",
                        which = left(*ships, all[0].length(), before),
                        all = places(all, "and")
                    )
                }
            };
            let start = phrase!("Suppose that {it}.", it = are(supposed));
            let links = chain.iter().map(|link| link_of_chain(side, link));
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

/// The lines whose counts leave room for a ship of this length, if they are few enough to name.
fn roomy_lines(clues: &FleetClues, sketch: &Sketch, length: usize) -> Option<Vec<Line>> {
    let finished: Squares = sketch.finished().collect();
    let is_roomy = |&line: &Line| {
        clues.count(line).is_none_or(|it| it.ships >= length + (it.squares & finished).len())
    };
    let roomy = Line::all(clues.rules.side()).filter(is_roomy).collect_vec();
    (roomy.len() <= MOST_LINES && length > 1).then_some(roomy)
}

/// "the ship of four", or once others as long are found, "the last ship of two".
fn left(ships: usize, length: usize, sketch: &Sketch) -> String {
    let named = ships_of(ships, length);
    let are_more = sketch.finished().any(|run| run.len() == length);
    if are_more { named.replacen("the", "the last", 1) } else { named }
}

fn plain(side: usize, look: Plain, before: &Sketch) -> Phrase {
    match look {
        Plain::Shape(given) => shape(Squares::grid(side), given, before),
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

fn shape(grid: Squares, given @ Given { square, piece }: Given, before: &Sketch) -> Phrase {
    let (here, it) = (Squares::from(square), place(square.into()));
    match piece {
        Piece::Middle => {
            let ships = given.surroundings(before).unwrap_or_default().ships;
            let way = if ships == here.beside() { "across" } else { "up and down" };
            let seen = [before.ships & ships, before.water & grid & (here.neighbours() - ships)];
            let why = match seen.map(|it| it.iter().next().map(|it| place(it.into()))) {
                [Some(ship), _] => ship + " is part of it",
                [_, Some(water)] => water + " is water",
                _ => "it is at the edge".into(),
            };
            phrase!(
                "{it} is the middle of a ship, which runs {way} since {why}.",
                it = it,
                why = why
            )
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
