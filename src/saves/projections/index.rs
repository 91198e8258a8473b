//! An outline of every save, so that a long history need not be read to choose among its games.
//!
//! It is a projection. Each outline is kept with the stamp that its save had, and is used only while
//! the save still has that stamp. So an index that is lost, garbled, out of date or from another
//! computer costs time, and never gives a wrong answer.

use std::cmp::Reverse;
use std::io::Read;

use itertools::Itertools;
use jiff::Timestamp;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::games::with_game;
use crate::saves::storage::Area;
use crate::saves::{Error, GameId, History, Outline};
use crate::util::progress::{Stopped, Tick};

/// The number is raised whenever an outline would come out otherwise.
const VERSION: &str = concat!("outlines 3, ", env!("CARGO_PKG_VERSION"));
/// This is far more than a million games take.
const MAX_BYTES: u64 = 1 << 30;

/// A save's name, its stamp, and its outline, which is boxed since rows are moved several times.
type Row = (String, u64, Box<Outline>);

#[derive(Default)]
pub struct Index {
    /// The numbered games, with the one that was started last in front.
    pub games: Vec<Indexed>,
    pub strays: Vec<Indexed>,
    pub traces: Vec<Outline>,
    /// Why some traces are missing, if any are.
    pub unread_traces: Option<Error>,
}

pub struct Indexed {
    pub id: GameId,
    /// A save whose header cannot be read has none.
    pub outline: Option<Box<Outline>>,
}

impl Index {
    /// The numbered games that open whole, newest first.
    pub fn sound(&self) -> impl Iterator<Item = (&GameId, &Outline)> + Clone {
        self.games
            .iter()
            .filter_map(|game| Some((&game.id, game.outline.as_deref().filter(|it| it.is_sound)?)))
    }
}

impl History {
    /// Ticks once for each save.
    pub fn index(&self, now: Timestamp, tick: Tick) -> anyhow::Result<Index> {
        let (games, traces) =
            rayon::join(|| self.outlines(Area::Games, tick), || self.outlines(Area::Traces, tick));
        let (mut games, mut strays): (Vec<_>, Vec<_>) =
            games??.into_iter().partition(|game| game.id.number().is_some());
        games.sort_unstable_by_key(|game| game.id.number());
        games.dedup_by_key(|game| game.id.number());
        strays.sort_by_key(|stray| stray.id.label());

        // A time that is unknown, or still to come by a wrong clock, must not hold the front for
        // ever. Such a game was the newest when it got its number.
        let mut latest = Timestamp::MIN;
        let mut order = |game: &Indexed| {
            let started =
                game.outline.as_deref().map(|it| it.started).filter(|&started| started <= now);
            latest = latest.max(started.unwrap_or(latest));
            Reverse((started.unwrap_or(latest), game.id.number()))
        };
        let keyed = games.into_iter().map(|game| (order(&game), game));
        let games =
            keyed.sorted_unstable_by_key(|(order, _)| *order).map(|(_, game)| game).collect();

        let (traces, unread_traces) = match traces? {
            Ok(traces) => {
                let unread = traces
                    .iter()
                    .filter(|trace| trace.outline.is_none())
                    .find_map(|trace| self.bytes(&trace.id).err());
                (traces.into_iter().filter_map(|trace| Some(*trace.outline?)).collect(), unread)
            }
            Err(error) => (Vec::new(), Some(error)),
        };
        Ok(Index { games, strays, traces, unread_traces })
    }

    fn outlines(&self, area: Area, tick: Tick) -> Result<Result<Vec<Indexed>, Error>, Stopped> {
        let (stamps, kept) =
            rayon::join(|| self.storage.stamps(area), || self.kept_rows(area).unwrap_or_default());
        let stamps = match stamps {
            Ok(stamps) => stamps.into_iter().filter(|(name, _)| area.has_log_named(name)),
            Err(cause) => {
                return Ok(Err(Error::io("read", self.storage.place_of_area(area))(cause)));
            }
        };
        let mut kept: FxHashMap<_, _> =
            kept.into_iter().map(|(name, stamp, outline)| (name, (stamp, outline))).collect();
        let (mut known, mut changed) = (Vec::with_capacity(kept.len()), Vec::new());
        for (name, stamp) in stamps {
            match kept.remove(&name) {
                Some((then, outline)) if Some(then) == stamp => {
                    tick().map(|()| known.push((name, stamp, Some(outline))))?
                }
                _ => changed.push((name, stamp, None)),
            }
        }
        // The stamp was taken first, so a change during the reading shows the next time.
        let was_stopped = changed.par_iter_mut().try_for_each(|(name, _, outline)| {
            let save = self.load(&self.game_at(area.key(&*name)));
            *outline = save.ok().map(|save| with_game!(save, save => Box::new(Outline::of(&save))));
            tick()
        });
        let has_news =
            changed.iter().any(|(_, stamp, outline)| stamp.is_some() && outline.is_some());
        known.extend(changed);
        if has_news || !kept.is_empty() {
            let rows = known
                .iter()
                .filter_map(|(name, stamp, outline)| Some((name, (*stamp)?, outline.as_deref()?)));
            self.keep_rows(area, &rows.collect_vec());
        }
        let indexed = |(name, _, outline): (String, _, _)| Indexed {
            id: self.game_at(area.key(name)),
            outline,
        };
        was_stopped.map(|()| Ok(known.into_iter().map(indexed).collect()))
    }

    fn kept_rows(&self, area: Area) -> Option<Vec<Row>> {
        let mut bytes = Vec::new();
        self.storage
            .stream(&Area::Cache.key(format!("index-{area}")))
            .ok()?
            .take(MAX_BYTES)
            .read_to_end(&mut bytes)
            .ok()?;
        let (rows, sum) = bytes.split_last_chunk()?;
        (check(rows) == *sum).then(|| postcard::from_bytes(rows).ok())?
    }

    /// Rows that cannot be kept are only worked out again.
    fn keep_rows(&self, area: Area, rows: &[(&String, u64, &Outline)]) -> Option<()> {
        let mut bytes = postcard::to_allocvec(rows).ok()?;
        bytes.extend(check(&bytes));
        self.storage.overwrite(&Area::Cache.key(format!("index-{area}")), &bytes).ok()
    }
}

fn check(rows: &[u8]) -> [u8; 4] {
    let mut sum = crc32fast::Hasher::new_with_initial(crc32fast::hash(VERSION.as_bytes()));
    sum.update(rows);
    sum.finalize().to_le_bytes()
}
