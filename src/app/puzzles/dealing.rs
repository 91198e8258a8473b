//! From a wish for a puzzle to one in hand: a new one, or the one that was left.

use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;
use jiff::civil::{Date, Weekday};

use super::ladder::Ladder;
use super::solving::OpenPuzzle;
use crate::app::host::App;
use crate::engine::Reasoner;
use crate::engine::mastermind::{Brought, Space, reasoning};
use crate::games::AnyGame;
use crate::games::mastermind::{CodeClues, Row, Rules, Terms};
use crate::games::puzzle::Difficulty;
use crate::saves::{Error, OpenLog, PuzzleHeader, PuzzleOutline, PuzzleSource, Puzzles};
use crate::util::dice::Dice;
use crate::util::plain::Seed;

/// So many fit on the smallest screen.
const MOST_ROWS: usize = 15;

/// Which puzzle a player asks for.
#[derive(Clone)]
pub enum PuzzleOrder {
    /// Without a level, it goes by the day of a daily, is medium for a seed, and otherwise follows
    /// the player's results.
    Dealt {
        rules: Rules,
        level: Option<Difficulty>,
        by: Dealer,
    },
    /// Some code fits these.
    Brought(CodeClues),
    Kept(u64),
}

#[derive(Clone)]
pub enum Dealer {
    Chance,
    Seed(Seed),
    Daily(Date),
}

#[derive(Debug, thiserror::Error)]
#[error(
    "these rules are too small for a {0} puzzle; choose an easier level, or more pegs or colours"
)]
pub struct NoSuchPuzzle(Difficulty);

impl PuzzleOrder {
    pub fn by_chance(rules: Rules, level: Option<Difficulty>) -> Self {
        Self::Dealt { rules, level, by: Dealer::Chance }
    }

    pub fn brought(Brought { rules, rows, position, .. }: &Brought) -> Result<Self> {
        position.as_ref().map_err(|conflict| anyhow!("{conflict}"))?;
        ensure!(
            (1..=MOST_ROWS).contains(&rows.len()),
            "a puzzle has 1 to {MOST_ROWS} rows, and that is {}",
            rows.len()
        );
        let whole = |(row, nth): (&Row, usize)| {
            row.guess().with_context(|| {
                format!("row {nth} lacks its whites, which a puzzle needs; `solve` can do without")
            })
        };
        Ok(Self::Brought(CodeClues {
            rules: *rules,
            rows: rows.iter().zip(1..).map(whole).try_collect()?,
        }))
    }

    /// The puzzle to offer after this one.
    pub fn another(&self, rules: Rules) -> Self {
        Self::by_chance(rules, if let Self::Dealt { level, .. } = *self { level } else { None })
    }
}

impl App {
    pub fn puzzles(&self) -> Result<Puzzles, Error> {
        self.history.puzzles(self.now())
    }

    /// The puzzle that an order leads to. Nothing new is kept.
    pub fn look_at_puzzle(&self, order: &PuzzleOrder) -> Result<PuzzleHeader<CodeClues>> {
        let all = self.puzzles().unwrap_or_default().all;
        self.choose_puzzle(order, &all)?.map_or_else(Ok, |kept| Ok(self.open_kept(kept)?.header))
    }

    pub fn puzzle(&self, order: &PuzzleOrder) -> Result<OpenPuzzle<CodeClues>> {
        let all = self.puzzles()?.all;
        let open = |log| OpenPuzzle::new(self, log, Ladder::of(&all));
        let new = match self.choose_puzzle(order, &all)? {
            Ok(kept) => return Ok(open(self.open_kept(kept)?)),
            Err(new) => new,
        };
        let same = all.iter().filter(|it| it.has_clues(&new.clues));
        match same.min_by_key(|it| it.rank_among_forks()) {
            Some(seen) if seen.is_over() => Ok(open(OpenLog::unkept(new)?)),
            Some(left) => Ok(open(self.open_kept(left)?)),
            None => {
                let mut puzzle = open(self.history.begin_puzzle(new)?);
                puzzle.act(self.history.jotted_actions(puzzle.state())).map(|()| puzzle)
            }
        }
    }

    fn open_kept(&self, puzzle: &PuzzleOutline) -> Result<OpenLog<PuzzleHeader<CodeClues>>, Error> {
        self.history.open_puzzle(&self.history.file_of(puzzle, self.now())?)
    }

    /// Gives a puzzle to go on with, or else a new one.
    fn choose_puzzle<'a>(
        &self,
        order: &PuzzleOrder,
        all: &'a [PuzzleOutline],
    ) -> Result<Result<&'a PuzzleOutline, PuzzleHeader<CodeClues>>> {
        let (rules, asked, by) = match order {
            PuzzleOrder::Dealt { rules, level, by } => (*rules, *level, by),
            PuzzleOrder::Brought(clues) => {
                let way = reasoning::Reasoning::new(&Space::new(clues.rules), &clues.rows);
                let level =
                    way.steps.iter().map(|step| step.technique.level()).max().unwrap_or_default();
                return Ok(Err(self.new_puzzle(PuzzleSource::Brought, level, clues.clone())));
            }
            PuzzleOrder::Kept(id) => {
                let kept = all.iter().find(|it| it.identity == *id);
                return kept.map(Ok).context("that puzzle is not among yours");
            }
        };
        let (usual, source, mut dice) = match by {
            Dealer::Chance => (Ladder::of(all).level, PuzzleSource::Random, self.fresh_dice()),
            Dealer::Seed(seed) => (
                Difficulty::Medium,
                PuzzleSource::Seed(seed.clone()),
                Dice::new("puzzle", seed.to_string()),
            ),
            &Dealer::Daily(date) => {
                let source = PuzzleSource::Daily { date, late: date < self.date() };
                (level_of(date), source, Dice::new("daily puzzle", date.to_string()))
            }
        };
        let (wanted, is_random) = (asked.unwrap_or(usual), source == PuzzleSource::Random);
        // Rules that are too small for the player's own level get the nearest that they have.
        let easier = |level: &Difficulty| level.easier().filter(|_| is_random && asked.is_none());
        let (space, terms) = (Space::new(rules), AnyGame::Mastermind(Terms { rules, tries: None }));
        // The daily that an earlier release dealt for a date stays that date's.
        let is_of_the_day = |it: &&PuzzleOutline| {
            source.date().is_some()
                && (it.source.date(), it.level, it.terms) == (source.date(), wanted, terms)
        };
        match all.iter().filter(is_of_the_day).min_by_key(|it| it.rank_among_forks()) {
            Some(done) if done.is_over() => return Ok(Err(self.open_kept(done)?.header)),
            Some(left) => return Ok(Ok(left)),
            None => {}
        }
        for level in std::iter::successors(Some(wanted), easier) {
            let is_left = |it: &&PuzzleOutline| {
                is_random
                    && !it.is_over()
                    && (&it.source, it.level, it.terms) == (&source, level, terms)
            };
            if let Some(left) = all.iter().find(is_left) {
                return Ok(Ok(left));
            } else if let Some((rows, _)) = reasoning::deal(&space, level, &mut dice) {
                return Ok(Err(self.new_puzzle(source, level, CodeClues { rules, rows })));
            }
        }
        Err(NoSuchPuzzle(wanted).into())
    }

    fn new_puzzle<C: Reasoner>(
        &self,
        source: PuzzleSource,
        level: Difficulty,
        clues: C,
    ) -> PuzzleHeader<C> {
        let techniques = clues.way().iter().map(C::technique).unique().collect();
        PuzzleHeader::new(self.now(), source, level, techniques, clues)
    }
}

fn level_of(date: Date) -> Difficulty {
    match date.weekday() {
        Weekday::Monday | Weekday::Tuesday => Difficulty::Easy,
        Weekday::Saturday | Weekday::Sunday => Difficulty::Hard,
        _ => Difficulty::Medium,
    }
}
