//! A fleet puzzle on a worksheet, what a pointer does to it, and the form for one from a paper.

use anyhow::Result;
use itertools::Itertools;

use super::puzzle::{Entry, OnSheet};
use super::worksheet::Board;
use crate::app::battleship::{Ship, Square, Squares};
use crate::app::fleet_puzzle::{FleetClues, Mark, Picture, Sketch};
use crate::app::{Activity, Marking, Marks, PuzzleOrder};
use crate::ui::words::Phrase;
use crate::ui::words::fleet_puzzle::not_yet;

impl OnSheet for FleetClues {
    fn board(&self, marks: &Marks<Mark>, fleet: Option<&Vec<Ship>>) -> Board {
        let whole = fleet.map(|ships| Sketch::whole(ships.iter().copied().collect()));
        Board::Fleet(Picture { clues: self.clone(), sketch: whole.unwrap_or(self.sketch(marks)) })
    }

    /// The answer would cover the marks.
    fn board_on_the_way(&self, marks: &Marks<Mark>, _: Option<&Vec<Ship>>) -> Board {
        self.board(marks, None)
    }

    fn read_entry(&self, marks: &Marks<Mark>, text: &str) -> Result<Entry<Self>> {
        Ok(Entry::Marks(Marking::Change(self.read_marks(marks, text)?)))
    }

    fn notice(&self, marks: &Marks<Mark>) -> Option<Phrase> {
        not_yet(self, &self.sketch(marks))
    }
}

/// What a tap, a click or a key makes of a square. Each gives the marks as they would be typed.
#[derive(Clone, Copy, Default, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Pen {
    #[default]
    Water,
    Ship,
    Clear,
}

impl Pen {
    /// A tap makes an open square water, then a ship square, and then open again.
    pub fn after(sketch: &Sketch, square: Square) -> Self {
        match (sketch.water.contains(square), sketch.ships.contains(square)) {
            (true, _) => Self::Ship,
            (_, true) => Self::Clear,
            _ => Self::Water,
        }
    }

    pub fn on(self, squares: impl Into<Squares>) -> String {
        squares.into().iter().map(|square| format!("{square}={self}")).join(" ")
    }
}

/// The answers to [`Self::FIELDS`].
#[derive(Default)]
pub struct FleetForm(pub [String; 4]);

impl FleetForm {
    pub const TITLE: &str = "Your own fleet puzzle";
    /// What each field is called, and how it is filled in.
    pub const FIELDS: [[&str; 2]; 4] = [
        [
            "Rows",
            "Their counts from the top, such as 3,0,2,1,1,3. Type ? for one that is not told.",
        ],
        ["Columns", "Their counts from the left."],
        [
            "Given squares",
            "Such as A1=water C2=left. Columns are lettered from the left, and rows numbered from the top. A square is water, ship, single, middle, left, right, top or bottom.",
        ],
        ["Ships", "Their lengths, such as 3,2,2,1,1,1. Leave it empty for the usual fleet."],
    ];

    pub fn puzzle(&self) -> Result<Activity> {
        let [rows, columns, givens, ships] = &self.0;
        // A field may hold clues that were pasted with their names.
        let named =
            |name, counts: &str| match counts.trim().is_empty() || counts.contains(['=', ':']) {
                true => counts.to_owned(),
                false => format!("{name}={counts}"),
            };
        let text = [named("rows", rows), named("columns", columns), givens.clone()].join(" ");
        let fleet = Some(ships.trim()).filter(|it| !it.is_empty()).map(str::parse).transpose()?;
        Ok(Activity::Puzzle(PuzzleOrder::brought_counts(FleetClues::read(&text, fleet)?)?))
    }
}
