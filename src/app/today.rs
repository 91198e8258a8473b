//! What brings a player back: the dailies, the streak of days, and the puzzles due.

use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::civil::Date;
use rayon::prelude::*;

use super::daily::is_same_puzzle;
use super::{App, NewGame, Preset};
use crate::games::{AnyGame, Status};
use crate::saves::{GameId, Source, Summary};

#[derive(Clone, Default)]
pub struct Today {
    /// How each of [`App::dailies`] stands, if it has been begun.
    pub dailies: [Option<Status>; 2],
    pub streak: usize,
    /// Of the games that have been reviewed.
    pub due: usize,
}

/// The days on which a daily was played out.
#[derive(Default)]
pub struct Calendar {
    pub today: Date,
    /// Whether it was Mastermind's, and whether Battleship's.
    pub days: BTreeMap<Date, [bool; 2]>,
}

impl Summary {
    /// The day that this game keeps a streak going for.
    fn streak_day(&self) -> Option<Date> {
        self.daily()
            .filter(|_| !self.is_practice() && matches!(self.status, Status::Won | Status::Lost))
    }
}

impl Calendar {
    pub(super) fn new<'a>(today: Date, games: impl Iterator<Item = &'a Summary>) -> Self {
        let mut days = BTreeMap::<_, [bool; 2]>::new();
        for (day, game) in games.filter_map(|game| Some((game.streak_day()?, game))) {
            days.entry(day).or_default()
                [usize::from(matches!(game.terms, AnyGame::Battleship(_)))] = true;
        }
        Self { today, days }
    }

    pub fn streak(&self) -> usize {
        streak(self.today, |day| self.days.contains_key(&day))
    }

    pub fn best_streak(&self) -> usize {
        let days = self.days.keys().collect_vec();
        days.chunk_by(|a, b| a.tomorrow().is_ok_and(|next| next == **b))
            .map(<[_]>::len)
            .max()
            .unwrap_or(0)
    }
}

/// It stands until a whole day has been missed.
fn streak(today: Date, is_played: impl Fn(Date) -> bool) -> usize {
    let earlier = std::iter::successors(today.yesterday().ok(), |day| day.yesterday().ok());
    usize::from(is_played(today)) + earlier.take_while(|&day| is_played(day)).count()
}

impl App {
    /// Today's dailies, as the menu offers them. Five ships are where skill shows.
    pub fn dailies(&self) -> [NewGame; 2] {
        let today = Source::Daily { date: self.date(), late: false };
        [AnyGame::Mastermind(Default::default()), Preset::Standard.terms()]
            .map(|terms| NewGame::of(terms).dealt_by(today.clone()))
    }

    /// It reviews nothing, and folds only the dailies of the streak.
    pub fn today(&self) -> anyhow::Result<Today> {
        let dated = |id: GameId| match self.history.header(&id).ok()?.source {
            Source::Daily { date, .. } | Source::KnownDaily { date, .. } => Some((date, id)),
            _ => None,
        };
        let dailies: Vec<_> = self.game_ids()?.into_par_iter().filter_map(dated).collect();
        let (dailies, today) = (dailies.into_iter().into_group_map(), self.date());
        let on = |day| {
            let games = dailies.get(&day).into_iter().flatten().flat_map(|id| self.summary(id));
            games.filter(|game| game.retry.is_none() && game.check_sound().is_ok())
        };
        let standing =
            |new: NewGame| on(today).find(|game| is_same_puzzle(game.terms, new.terms()));
        Ok(Today {
            dailies: self.dailies().map(|new| standing(new).map(|game| game.status)),
            streak: streak(today, |day| on(day).any(|game| game.streak_day().is_some())),
            due: self.training_by(|id| Ok(self.assessed(id)))?.due(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_stands_until_a_whole_day_is_missed() {
        let day = |day| Date::new(2026, 3, day).unwrap();
        let days = [1, 2, 3, 6, 7].map(|played| (day(played), [true, false]));
        let streaks = [7, 8, 9].map(|today| Calendar { today: day(today), days: days.into() });
        assert_eq!(streaks.map(|it| (it.streak(), it.best_streak())), [(2, 3), (2, 3), (0, 3)]);
    }
}
