//! An outline of every save, so that a long history need not be read to choose among its games.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;
use jiff::Timestamp;

use crate::games::with_game;
use crate::saves::storage::Area;
use crate::saves::{AnySave, Error, GameId, History, Outline};
use crate::util::digest::digest;
use crate::util::progress::{Stopped, Tick};

/// Outlines, by the digest of the save that each was made from.
pub(in crate::saves) type Outlined = HashMap<String, Box<Outline>>;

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
        let indexed = |area| self.indexed(area, &Outlined::new(), tick);
        let (games, traces) = rayon::join(|| indexed(Area::Games), || indexed(Area::Traces));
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

    /// Brings an area's index up to date. A save that is as it was when it was outlined is not played again.
    pub(in crate::saves) fn indexed(
        &self,
        area: Area,
        known: &Outlined,
        tick: Tick,
    ) -> Result<Result<Vec<Indexed>, Error>, Stopped> {
        let outline = |key| {
            let game = self.game_at(key);
            let bytes = self.bytes(&game).ok()?;
            if let Some(outline) =
                (!known.is_empty()).then(|| known.get(&digest("", &bytes))).flatten()
            {
                return Some(Outline::clone(outline));
            }
            let save = AnySave::parse(&game, self.place(&game), &bytes).ok()?;
            Some(with_game!(save, save => Outline::of(&save)))
        };
        let indexed =
            |(name, outline): (String, _)| Indexed { id: self.game_at(area.key(name)), outline };
        Ok(self.outlines(area, outline, tick)?.map(|all| all.into_iter().map(indexed).collect()))
    }
}
