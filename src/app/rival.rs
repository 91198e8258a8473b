//! What the rival remembers of a player: a fold of their saves.

use std::cmp::Reverse;

use itertools::Itertools;
use rayon::prelude::*;

use super::App;
use crate::engine::battleship::rival::Findings;
use crate::games::AnyGame;
use crate::games::battleship::{Fleet, Level, Memory, Rules};
use crate::saves::{Deal, Error, GameId, Summary};
use crate::util::plain::Name;

impl App {
    /// Of the newest finished games that this name played against the computer, oldest first.
    pub(super) fn fleets_placed(&self, by: &Name, rules: Rules) -> Result<Vec<Fleet>, Error> {
        let placed = |id: GameId| {
            let header = self.history.header(&id).ok().filter(|it| it.retry.is_none())?;
            let Deal::Battleship { size, fleet, touch, name, level, .. } = &header.game else {
                return None;
            };
            let is_alike = Rules { size: *size, lineup: *fleet, no_touch: !touch } == rules;
            (is_alike && name == by && *level <= Level::Rival)
                .then_some((Reverse((header.started, id.number())), id))
        };
        let mut games: Vec<_> = self.game_ids()?.into_par_iter().filter_map(placed).collect();
        games.sort_by_key(|&(newest_first, _)| newest_first);
        let finished = games.iter().filter_map(|(_, id)| match self.open(id).ok()? {
            AnyGame::Battleship(game) if game.summary().status.is_over() => {
                Some((game.summary().identity, game.view().fleet?))
            }
            _ => None,
        });
        let newest = finished.unique_by(|&(identity, _)| identity).take(Memory::MOST).collect_vec();
        Ok(newest.into_iter().rev().map(|(_, fleet)| fleet).collect())
    }

    /// What it has noticed by now of the player of this game, if that was against the rival.
    pub fn findings(&self, game: &Summary) -> Option<Findings> {
        let AnyGame::Battleship(terms) = game.terms else { return None };
        let name = game.player.as_ref().filter(|_| terms.level == Level::Rival)?;
        Some(Findings::new(terms.rules, &self.fleets_placed(name, terms.rules).ok()?))
    }
}
