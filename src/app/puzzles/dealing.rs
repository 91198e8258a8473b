//! From a wish for a puzzle to one in hand: a new one, or the one that was left.

use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use jiff::civil::Date;

use super::daily::level_of;
use super::ladder::Ladders;
use super::solving::OpenPuzzle;
use crate::app::history::GameKind;
use crate::app::host::App;
use crate::engine::Reasoner;
use crate::engine::fleet_puzzle::{Solved, solve};
use crate::engine::mastermind::Brought;
use crate::games::fleet_puzzle::FleetClues;
use crate::games::mastermind::{CodeClues, Row};
use crate::games::puzzle::Difficulty;
use crate::games::{AnyClues, AnyGame, PuzzleRules, with_puzzle};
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
        rules: PuzzleRules,
        level: Option<Difficulty>,
        by: Dealer,
    },
    /// These have an answer.
    Brought(AnyClues),
    Kept(u64),
}

#[derive(Clone)]
pub enum Dealer {
    Chance,
    Seed(Seed),
    Daily(Date),
}

pub type AnyOpenPuzzle = AnyGame<OpenPuzzle<CodeClues>, OpenPuzzle<FleetClues>>;

/// What an order leads to.
enum Chosen<'a> {
    Kept(&'a PuzzleOutline),
    /// It is not kept yet.
    New(PuzzleHeader<AnyClues>),
}

impl PuzzleOrder {
    pub fn by_chance(rules: PuzzleRules, level: Option<Difficulty>) -> Self {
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
        let rows = rows.iter().zip(1..).map(whole).try_collect()?;
        Ok(Self::Brought(CodeClues { rules: *rules, rows }.into()))
    }

    pub fn brought_counts(clues: FleetClues) -> Result<Self> {
        if let Solved::Several(doubt) = solve(&clues)? {
            bail!("several fleets fit, so a clue is missing or was misread: {doubt}");
        }
        let is_all_given = clues.fleet_on(clues.opening().ships).is_some();
        ensure!(!is_all_given, "every ship is given already, so there is nothing to find");
        Ok(Self::Brought(clues.into()))
    }

    /// The puzzle to offer after this one.
    pub fn another(&self, rules: PuzzleRules) -> Self {
        Self::by_chance(rules, if let Self::Dealt { level, .. } = *self { level } else { None })
    }
}

impl App {
    pub fn puzzles(&self) -> Result<Puzzles, Error> {
        self.history.puzzles(self.now())
    }

    /// The puzzle that an order leads to. Nothing new is kept.
    pub fn look_at_puzzle(&self, order: &PuzzleOrder) -> Result<PuzzleHeader<AnyClues>> {
        let all = self.puzzles().unwrap_or_default().all;
        match self.choose_puzzle(order, &all, &Ladders::of(&all))? {
            Chosen::Kept(kept) => Ok(self.header_of(kept)?),
            Chosen::New(new) => Ok(new),
        }
    }

    pub fn puzzle(&self, order: &PuzzleOrder) -> Result<AnyOpenPuzzle> {
        let all = self.puzzles()?.all;
        let ladders = Ladders::of(&all);
        let take_up = |kept: &PuzzleOutline| {
            with_puzzle!(kept.terms, _ => {
                Ok(OpenPuzzle::new(self, self.open_kept::<C>(kept)?, &ladders).into())
            })
        };
        let header = match self.choose_puzzle(order, &all, &ladders)? {
            Chosen::Kept(kept) => return take_up(kept),
            Chosen::New(new) => new,
        };
        let same = all.iter().filter(|it| it.has_clues(&header.clues));
        let met = same.min_by_key(|it| it.rank_among_forks());
        let mut puzzle = with_puzzle!(header.clues.clone(), clues => {
            let log = match met {
                // One that has ended is only practice.
                Some(met) if met.is_over() => OpenLog::unkept(header.with(clues))?,
                Some(left) => return take_up(left),
                None => self.history.begin_puzzle(header.with(clues))?,
            };
            AnyOpenPuzzle::from(OpenPuzzle::new(self, log, &ladders))
        });
        if let (AnyGame::Mastermind(new), None) = (&mut puzzle, met) {
            new.act(self.history.jotted_actions(new.state()))?;
        }
        Ok(puzzle)
    }

    fn open_kept<C: Reasoner>(
        &self,
        it: &PuzzleOutline,
    ) -> Result<OpenLog<PuzzleHeader<C>>, Error> {
        self.history.open_puzzle(&self.history.file_of(it, self.now())?)
    }

    fn header_of(&self, kept: &PuzzleOutline) -> Result<PuzzleHeader<AnyClues>, Error> {
        with_puzzle!(kept.terms, _ => {
            let header = self.open_kept::<C>(kept)?.header;
            Ok(header.clone().with(header.clues.into()))
        })
    }

    fn choose_puzzle<'a>(
        &self,
        order: &PuzzleOrder,
        all: &'a [PuzzleOutline],
        ladders: &Ladders,
    ) -> Result<Chosen<'a>> {
        let (rules, asked, by) = match order {
            PuzzleOrder::Dealt { rules, level, by } => (*rules, *level, by),
            PuzzleOrder::Brought(clues) => {
                return Ok(with_puzzle!(clues, clues => {
                    self.new_puzzle(PuzzleSource::Brought, None, clues.clone(), &clues.way())
                }));
            }
            PuzzleOrder::Kept(id) => {
                let kept = all.iter().find(|it| it.identity == *id);
                return kept.map(Chosen::Kept).context("that puzzle is not among yours");
            }
        };
        let (usual, source, mut dice) = match by {
            Dealer::Chance => {
                (ladders.at(GameKind::of(&rules)).level, PuzzleSource::Random, self.fresh_dice())
            }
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
        let is_alike = |it: &PuzzleOutline, level| (it.level, it.terms.rules()) == (level, rules);
        // The daily that an earlier release dealt for a date stays that date's.
        let is_of_the_day = |it: &&PuzzleOutline| {
            source.date().is_some() && it.source.date() == source.date() && is_alike(it, wanted)
        };
        match all.iter().filter(is_of_the_day).min_by_key(|it| it.rank_among_forks()) {
            Some(done) if done.is_over() => return Ok(Chosen::New(self.header_of(done)?)),
            Some(left) => return Ok(Chosen::Kept(left)),
            None => {}
        }
        let mut level = wanted;
        loop {
            let is_left = |it: &&PuzzleOutline| {
                is_random && !it.is_over() && it.source == source && is_alike(it, level)
            };
            if let Some(left) = all.iter().find(is_left) {
                return Ok(Chosen::Kept(left));
            }
            let dealt = with_puzzle!(rules, rules => C::deal(rules, level, &mut dice).map(|(clues, way)| {
                self.new_puzzle(source.clone(), Some(level), clues, &way)
            }));
            match easier(&level) {
                Some(easier) if dealt.is_err() => level = easier,
                _ => return Ok(dealt?),
            }
        }
    }

    /// Without a level, it has that of its hardest step.
    fn new_puzzle<'a, C: Reasoner>(
        &self,
        source: PuzzleSource,
        level: Option<Difficulty>,
        clues: C,
        way: &[C::Step],
    ) -> Chosen<'a> {
        let level = level.or(C::level(way)).unwrap_or(Difficulty::Hard);
        let names = way.iter().filter_map(C::technique).map(|it| it.to_string()).unique().collect();
        Chosen::New(PuzzleHeader::new(self.now(), source, level, names, clues.into()))
    }
}

impl From<OpenPuzzle<CodeClues>> for AnyOpenPuzzle {
    fn from(puzzle: OpenPuzzle<CodeClues>) -> Self {
        Self::Mastermind(puzzle)
    }
}

impl From<OpenPuzzle<FleetClues>> for AnyOpenPuzzle {
    fn from(puzzle: OpenPuzzle<FleetClues>) -> Self {
        Self::Battleship(puzzle)
    }
}
