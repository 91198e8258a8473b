//! What the rival remembers of a player: a fold of their saves.

use itertools::Itertools;
use rayon::prelude::*;

use crate::app::host::App;
use crate::engine::battleship::rival::Findings;
use crate::games::battleship::{Fleet, Level, Memory, Rules};
use crate::games::{AnyGame, AnyTerms};
use crate::saves::{Index, Outline};
use crate::util::plain::Name;

impl App {
    /// The fleets of the newest finished games that this name played against the computer, oldest first.
    pub(in crate::app) fn fleets_placed(
        &self,
        index: &Index,
        by: &Name,
        rules: Rules,
    ) -> Vec<Fleet> {
        let is_alike = |game: &Outline| {
            let is_against_computer = matches!(game.terms, AnyGame::Battleship(it) if it.rules == rules && Level::ENGINES.contains(&it.level));
            is_against_computer
                && game.player.as_ref() == Some(by)
                && game.status.is_over()
                && !game.is_retry
        };
        let games =
            index.sound().filter(|(_, game)| is_alike(game)).unique_by(|(_, game)| game.identity);
        let newest = games.take(Memory::MOST).collect_vec();
        let fleets =
            newest.into_par_iter().rev().filter_map(|(id, _)| match self.open_alone(id).ok()? {
                AnyGame::Battleship(game) => game.view().fleet,
                AnyGame::Mastermind(_) => None,
            });
        fleets.collect()
    }

    /// What the rival has noticed by now of a player, if these terms are against the rival.
    pub(in crate::app) fn findings(
        &self,
        terms: AnyTerms,
        player: Option<&Name>,
    ) -> Option<Findings> {
        let AnyGame::Battleship(terms) = terms else { return None };
        let name = player.filter(|_| terms.level == Level::Rival)?;
        Some(Findings::new(
            terms.rules,
            &self.fleets_placed(&self.index().ok()?, name, terms.rules),
        ))
    }
}
