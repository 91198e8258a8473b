//! The clues of a fleet puzzle, as people copy them from a paper.

use itertools::Itertools;

use super::{Count, FleetClues, Given, Line, Piece, usual_rules};
use crate::games::battleship::{BadShip, Lineup, Rules, SIDE, SMALLEST_SIDE, Ship, Size, Square};
use crate::util::plain::{folded, quoted};

/// So many characters are read. Every square of the largest grid can be given in a third of that.
pub const MAX_CLUE_TEXT: usize = 4000;
/// What the counts of the rows may be called, and those of the columns.
const LINE_NAMES: [&[&str]; 2] = [&["rows"], &["columns", "cols"]];

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadClues {
    #[error("the clues of a fleet puzzle are limited to {MAX_CLUE_TEXT} characters")]
    TooLong,
    #[error(
        "{0} is not a clue; type rows=2,0,3,… and columns=1,4,0,… and then squares such as F1=water"
    )]
    Notation(String),
    #[error(
        "{0} is not what a square can hold; it is water, ship, single, middle, left, right, top or bottom"
    )]
    Piece(String),
    #[error(
        "{0} is not a count, as number {1} of the {2}; type a number, or ? or x for one that is not told"
    )]
    Count(String, usize, &'static str),
    #[error("the counts of the {0} are missing; give them as {0}=2,0,3,…")]
    Missing(&'static str),
    #[error("the {0} are given twice, and differ")]
    Twice(&'static str),
    #[error(
        "there are {0} counts for the rows and {1} for the columns, and the grid must be square; is one missing?"
    )]
    Oblong(usize, usize),
    #[error(
        "there are {0} counts each way, and a grid is {SMALLEST_SIDE} to {SIDE} squares a side"
    )]
    Size(usize),
    #[error("{0} has a count of {1}, and only {2} squares")]
    Overfull(Line, usize, usize),
    #[error("{0} is off the grid: {1}")]
    OffTheGrid(String, String),
    #[error("{0} names several squares, so it can only be water or ship")]
    Run(String),
    #[error("{0} and {1} are the same square")]
    Clash(Given, Given),
}

/// Each `name=value` of a text, with the words of its value. A refusal has what is out of place.
pub(super) fn statements(text: &str) -> Result<Vec<(String, Vec<String>)>, String> {
    let joined = folded(text).split(['-', '–', '—', '−']).map(str::trim).join("-");
    let is_gap = |it: char| it.is_whitespace() || ",;.|()[]\"'“”`、".contains(it);
    let words = |part: &str| {
        part.split(is_gap).filter(|word| !word.is_empty()).map(String::from).collect_vec()
    };
    let mut parts = joined.split(['=', ':']).map(words).collect_vec();
    let mut statements = Vec::new();
    while let Some(value) = parts.pop() {
        // The name is the last word before the sign.
        match parts.last_mut().map(Vec::pop) {
            Some(Some(name)) if !value.is_empty() => statements.push((name, value)),
            Some(name) => return Err(name.unwrap_or_default() + "=" + &value.join(" ")),
            None if value.is_empty() && !statements.is_empty() => {}
            None => return Err(value.join(" ")),
        }
    }
    statements.reverse();
    Ok(statements)
}

type Counts = Vec<Option<usize>>;

/// Counts may be run together, as on a keypad that has no comma.
fn counts(lines: &'static str, words: &[String]) -> Result<Counts, BadClues> {
    let words = match words {
        [all] if all.len() >= SMALLEST_SIDE => all.chars().map(String::from).collect(),
        _ => words.to_vec(),
    };
    let count = |(word, nth): (&String, usize)| match (&**word, word.parse::<u8>()) {
        ("?" | "x", _) => Ok(None),
        (_, Ok(count)) => Ok(Some(count.into())),
        _ => Err(BadClues::Count(quoted(word), nth, lines)),
    };
    words.iter().zip(1..).map(count).collect()
}

fn givens(place: &str, words: &[String], side: usize) -> Result<Vec<Given>, BadClues> {
    let clue = || quoted(&format!("{}={}", place.to_uppercase(), words.join(" ")));
    let run = Ship::read(place, None, side).map_err(|bad| match bad {
        BadShip::Outside(why) => BadClues::OffTheGrid(clue(), why.to_string()),
        _ => BadClues::Notation(clue()),
    })?;
    let piece: Piece = words[0].parse().map_err(|_| BadClues::Piece(quoted(&words[0])))?;
    if let Some(stray) = words.get(1) {
        return Err(BadClues::Notation(quoted(stray)));
    } else if run.length() > 1 && !matches!(piece, Piece::Water | Piece::Ship) {
        return Err(BadClues::Run(clue()));
    }
    Ok(run.squares().iter().map(|square: Square| Given { square, piece }).collect())
}

/// Papers differ in the fleets of their smaller grids, and the counts tell which one is meant.
fn likely_fleet(size: Size, counts: [&Counts; 2]) -> Lineup {
    let total = counts.into_iter().find_map(|it| it.iter().copied().sum::<Option<usize>>());
    let usual = usual_rules(size).lineup;
    let others = (SMALLEST_SIDE..=SIDE).flat_map(Size::try_from).map(|it| usual_rules(it).lineup);
    let mut fleets = [usual].into_iter().chain(others.filter(|_| !size.is_full()));
    fleets.find(|it| Some(it.lengths().sum()) == total).unwrap_or(usual)
}

impl FleetClues {
    /// Whether a text is meant as such clues, however badly.
    pub fn are_meant(text: &str) -> bool {
        let plain = folded(text);
        let names = plain.split(['=', ':']).dropping_back(1).map(str::trim_end);
        names.cartesian_product(LINE_NAMES.concat()).any(|(before, name)| before.ends_with(name))
    }

    /// Reads `rows=2,4,… columns=0,5,… F1=water`. Whether any fleet fits is for an engine to say.
    pub fn read(text: &str, fleet: Option<Lineup>) -> Result<Self, BadClues> {
        if text.chars().count() > MAX_CLUE_TEXT {
            return Err(BadClues::TooLong);
        }
        let statements = statements(text).map_err(|stray| match stray.is_empty() {
            true => BadClues::Missing("rows"),
            false => BadClues::Notation(quoted(&stray)),
        })?;
        let told = |names: &[&'static str]| {
            let lists = statements.iter().filter(|(name, _)| names.contains(&&**name));
            let lists: Vec<_> = lists.map(|(_, words)| counts(names[0], words)).try_collect()?;
            let only = lists.into_iter().dedup().at_most_one();
            only.map_err(|_| BadClues::Twice(names[0]))?.ok_or(BadClues::Missing(names[0]))
        };
        let (rows, columns) = (told(LINE_NAMES[0])?, told(LINE_NAMES[1])?);
        let side = rows.len();
        if side != columns.len() {
            return Err(BadClues::Oblong(side, columns.len()));
        }
        let size = Size::try_from(side).map_err(|_| BadClues::Size(side))?;
        let lineup = fleet.unwrap_or_else(|| likely_fleet(size, [&rows, &columns]));

        let lines = Line::all(side).zip(rows.into_iter().chain(columns));
        let counts = lines.filter_map(|(line, it)| Some(Count::new(line, side, it?))).collect_vec();
        if let Some(count) = counts.iter().find(|count| count.ships > side) {
            return Err(BadClues::Overfull(count.line, count.ships, side));
        }
        let squares = statements.iter().filter(|(name, _)| !LINE_NAMES.concat().contains(&&**name));
        let mut givens: Vec<Given> =
            squares.map(|(place, words)| givens(place, words, side)).flatten_ok().try_collect()?;
        givens.sort_unstable();
        givens.dedup();
        if let Some(pair) = givens.windows(2).find(|pair| pair[0].square == pair[1].square) {
            return Err(BadClues::Clash(pair[0], pair[1]));
        }
        Ok(Self { rules: Rules { lineup, ..usual_rules(size) }, counts, givens })
    }
}
