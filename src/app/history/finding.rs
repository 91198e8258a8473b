//! Finding one game among many, by its kind, its result and its day.

use anyhow::Result;
use itertools::Itertools;
use jiff::civil::Date;

use super::listing::{Filter, GameKind, Listed};
use crate::app::host::App;
use crate::saves::{GameId, Outline};

pub struct FoundGames {
    /// Each day that has a game which passes the filter, with how many, from the latest back.
    pub days: Vec<(Date, usize)>,
    /// Those of the day that was asked for, or else all. The newest comes first.
    pub games: Vec<GameId>,
}

impl App {
    pub fn find_games(
        &self,
        Filter { game, status }: Filter,
        day: Option<Date>,
    ) -> Result<FoundGames> {
        let passes = |outline: Option<&Outline>| {
            game.is_none_or(|kind| outline.is_some_and(|it| GameKind::of(&it.terms) == kind))
                && status.is_none_or(|wanted| {
                    outline.is_some_and(|it| it.is_sound && wanted == it.status.into())
                })
        };
        let passing = self.index()?.games.into_iter().filter(|it| passes(it.outline.as_deref()));
        let dated = passing
            .map(|it| (it.id, it.outline.map(|it| self.local_time(it.started).date())))
            .collect_vec();
        let days = dated
            .iter()
            .filter_map(|(_, day)| *day)
            .dedup_with_count()
            .map(|(games, day)| (day, games));
        let games = dated.iter().filter(|(_, its_day)| day.is_none() || *its_day == day);
        Ok(FoundGames { days: days.collect(), games: games.map(|(id, _)| id.clone()).collect() })
    }

    pub fn listed_all(&self, games: &[GameId]) -> Vec<Listed> {
        let opener = self.opener();
        games.iter().map(|id| self.listed(id.clone()).map(|game| opener.judged(game))).collect()
    }

    /// Whether the player has ever made a move at this game.
    pub fn has_played(&self, game: GameKind) -> bool {
        let index = self.index().unwrap_or_default();
        index.sound().any(|(_, it)| it.moves > 0 && GameKind::of(&it.terms) == game)
    }
}
