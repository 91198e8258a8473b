//! An export carries the reviews behind the player's progress, so that the next computer is ready at once.

use std::io::Write;

use anyhow::Result;
use itertools::Itertools;

use super::stats::Stats;
use crate::app::host::App;
use crate::app::training::sources;
use crate::saves::{Exported, Index};
use crate::util::progress::Tick;

impl App {
    /// Writes the whole history as one text. Ticks once for each log, and reviews nothing.
    pub fn export(&self, out: &mut dyn Write, tick: Tick) -> Result<Exported> {
        let reviews = |index: &Index| {
            let stats = Stats::of_games(index, &self.dailies_seen(index));
            let games = sources(index).map(|(id, _)| id).chain(stats.to_review());
            games.unique().filter_map(|id| self.place_of_assessment(id)).collect()
        };
        self.history.export(self.now(), &reviews, out, tick)
    }
}
