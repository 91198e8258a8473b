//! A puzzle's log: its clues, and then each mark, hint and answer.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{LogHeader, OpenLog};
use crate::games::AnyGame;
use crate::games::notes::Clues;
use crate::games::puzzle::{Difficulty, Puzzle};
use crate::log::{Log, line};
use crate::saves::format::{FORMAT, read_header};
use crate::saves::storage::{Area, Key};
use crate::saves::{Error, History};
use crate::util::dice::Dice;
use crate::util::plain::Seed;

/// Every name here is part of the save format.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Puzzle", deny_unknown_fields)]
pub struct PuzzleHeader<C> {
    pub(super) format: u64,
    pub started: Timestamp,
    pub source: PuzzleSource,
    pub level: Difficulty,
    /// Those that the way to its answer takes.
    pub techniques: Vec<String>,
    pub clues: C,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum PuzzleSource {
    #[default]
    Random,
    Seed(Seed),
    /// `late` means begun after that date.
    Daily {
        date: Date,
        late: bool,
    },
    /// The player brought the clues.
    Brought,
}

impl PuzzleSource {
    pub fn date(&self) -> Option<Date> {
        if let Self::Daily { date, .. } = *self { Some(date) } else { None }
    }
}

impl<C> PuzzleHeader<C> {
    pub fn new(
        started: Timestamp,
        source: PuzzleSource,
        level: Difficulty,
        techniques: Vec<String>,
        clues: C,
    ) -> Self {
        Self { format: FORMAT, started, source, level, techniques, clues }
    }

    /// The same, with its clues as another type.
    pub fn with<D>(self, clues: D) -> PuzzleHeader<D> {
        let Self { format, started, source, level, techniques, .. } = self;
        PuzzleHeader { format, started, source, level, techniques, clues }
    }
}

/// The game that a puzzle's log is of, which settles how the rest of it is read.
pub(in crate::saves) fn kind_of_puzzle(
    place: &str,
    bytes: &[u8],
) -> Result<AnyGame<(), ()>, Error> {
    #[derive(Deserialize)]
    struct Puzzle {
        clues: Kind,
    }
    #[derive(Deserialize)]
    enum Kind {
        Mastermind {},
        Battleship {},
    }
    Ok(match read_header(place, bytes, line::parse::<Puzzle>)?.clues {
        Kind::Mastermind {} => AnyGame::Mastermind(()),
        Kind::Battleship {} => AnyGame::Battleship(()),
    })
}

impl<C: Clues> LogHeader for PuzzleHeader<C> {
    type State = Puzzle<C>;

    fn opening(&self) -> Result<Puzzle<C>, String> {
        self.clues.check().map(|()| Puzzle::new(self.clues.clone())).map_err(|why| why.to_string())
    }

    fn identity(&self) -> u64 {
        Dice::new("identity", line::of(self).unwrap_or_default()).roll()
    }
}

pub(super) fn key_of(header: &impl LogHeader) -> Key {
    Area::Puzzles.key(header.file_stem() + ".ron")
}

impl History {
    /// Keeps a new puzzle at once, since its day is the day on which it was begun.
    pub fn begin_puzzle<C: Clues>(
        &self,
        header: PuzzleHeader<C>,
    ) -> Result<OpenLog<PuzzleHeader<C>>, Error> {
        let log = Log::new(Puzzle::new(header.clues.clone()));
        let mut open = OpenLog::to_be_at(self, key_of(&header), header, &log);
        open.keep().map(|()| open)
    }

    pub fn open_puzzle<C: Clues>(&self, name: &str) -> Result<OpenLog<PuzzleHeader<C>>, Error> {
        let key = Area::Puzzles.key(name);
        self.stored(&key).map(|stored| OpenLog::at(self, key, stored))
    }
}
