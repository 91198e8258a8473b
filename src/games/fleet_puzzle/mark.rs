//! What can be noted about a square, by a player or by a hint.

use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};

use super::reading::statements;
use super::{FleetClues, Line, Sketch};
use crate::games::battleship::{Ship, Square, Squares};
use crate::games::marks::{Change, Marks};
use crate::util::plain::{folded, quoted, stored_as_text};

/// It is stored as it is displayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, derive_more::Display)]
pub enum Mark {
    #[display("{_0}=ship")]
    Ship(Square),
    #[display("{_0}=water")]
    Water(Square),
}
stored_as_text!(Mark);

impl Mark {
    pub fn square(self) -> Square {
        let (Self::Ship(square) | Self::Water(square)) = self;
        square
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Ship(square) => Self::Water(square),
            Self::Water(square) => Self::Ship(square),
        }
    }

    pub fn is_true_of(self, fleet: Squares) -> bool {
        fleet.contains(self.square()) == matches!(self, Self::Ship(_))
    }
}

impl FromStr for Mark {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.split_once('=') {
            Some((square, "ship")) => Ok(Self::Ship(square.parse()?)),
            Some((square, "water")) => Ok(Self::Water(square.parse()?)),
            _ => bail!("{} is no mark", quoted(text)),
        }
    }
}

impl FleetClues {
    /// Reads any number of `B2=ship`, `A1-J1=water` and `B2=clear`; or a line such as `row 3`, whose
    /// open squares become water. Gives what that changes.
    pub fn read_marks(&self, marks: &Marks<Mark>, text: &str) -> Result<Change<Mark>> {
        let (side, opening, before) = (self.rules.side(), self.opening(), self.sketch(marks));
        let mut after = before;
        if let Some(line) = read_line(text, side)? {
            after.water |= line.squares(side) & before.open();
            return Ok(change(before, after));
        }
        let unread = || {
            let text = quoted(text);
            format!("{text} is no mark; type such as B2=ship, A1-A4=water, B2=clear or row 3")
        };
        // One mark can do without its sign.
        let signed = text.trim().rsplit_once(' ').filter(|_| !folded(text).contains('='));
        let signed = signed.map_or(text.into(), |(place, what)| format!("{place}={what}"));
        for (place, words) in statements(&signed).ok().with_context(unread)? {
            let squares = Ship::read(&place, None, side)?.squares();
            let new = match &*words.join(" ") {
                "ship" | "s" => Sketch::of_ships(squares),
                "water" | "w" => Sketch::of_water(squares),
                "clear" | "open" | "?" => Sketch::default(),
                _ => bail!(unread()),
            };
            // A run may pass over given squares, so that a whole line can be named.
            let free = squares & opening.open();
            let is_given_so = new == opening.within(squares);
            let place = place.to_uppercase();
            ensure!(!free.is_empty() || is_given_so, "{place} is given, and cannot be changed");
            after = after.within(!free) | new.within(free);
        }
        Ok(change(before, after))
    }
}

fn change(before: Sketch, after: Sketch) -> Change<Mark> {
    let only_in = |one: Sketch, other: Sketch| {
        Sketch { ships: one.ships - other.ships, water: one.water - other.water }.marks().collect()
    };
    Change { add: only_in(after, before), remove: only_in(before, after) }
}

/// Gives `None` for a text that is not meant as a line.
fn read_line(text: &str, side: usize) -> Result<Option<Line>> {
    let plain = folded(text).replace(' ', "").replace("column", "col");
    if !plain.starts_with("row") && !plain.starts_with("col") {
        return Ok(None);
    }
    let name = |line: &Line| folded(&line.to_string()).replace(' ', "").replace("column", "col");
    let line = Line::all(side).find(|line| name(line) == plain.trim_end_matches("=water"));
    let last = Line::Column(side - 1).label();
    line.map(Some).with_context(|| {
        format!(
            "{} is no line; the rows are 1 to {side}, and the columns A to {last}",
            quoted(text)
        )
    })
}
