//! What brings a player back: the dailies, the streak of days, and the puzzles due.

use std::array::from_fn;
use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::ToSpan;
use jiff::civil::Date;

use crate::app::history::{DailiesSeen, is_same_puzzle};
use crate::app::host::App;
use crate::app::puzzles::{Ladders, LeftPuzzle};
use crate::app::setup::{NewGame, Preset};
use crate::app::training::TrainingLeft;
use crate::games::{AnyGame, Status};
use crate::saves::{Index, Outline, Source};

#[derive(Clone, Default)]
pub struct Today {
    /// How each of [`App::dailies`] stands, if it has been begun.
    pub dailies: [Option<Status>; 2],
    /// The same for the code puzzle and the fleet puzzle.
    pub puzzles: [Option<Status>; 2],
    pub left: Option<LeftPuzzle>,
    pub streak: usize,
    /// Of the games that have been reviewed.
    pub training: TrainingLeft,
}

/// The days on which a daily was played out.
#[derive(Default)]
pub struct Calendar {
    pub today: Date,
    /// Whether it was Mastermind's, whether Battleship's, and whether a puzzle.
    pub days: BTreeMap<Date, [bool; 3]>,
}

impl Calendar {
    pub(in crate::app) fn new(
        today: Date,
        index: &Index,
        seen: &DailiesSeen,
        ladders: &Ladders,
    ) -> Self {
        let mut days = BTreeMap::<_, [bool; 3]>::new();
        let is_played_out = |game: &Outline| {
            matches!(game.status, Status::Won | Status::Lost) && !seen.is_practice(game)
        };
        for (day, game) in index.sound().filter_map(|(_, game)| Some((game.daily()?, game))) {
            if is_played_out(game) {
                days.entry(day).or_default()
                    [usize::from(matches!(game.terms, AnyGame::Battleship(_)))] = true;
            }
        }
        let solved = ladders.codes.solved_days.union(&ladders.fleets.solved_days);
        solved.for_each(|&day| days.entry(day).or_default()[2] = true);
        // A daily from a friend further east counts when its day comes.
        days.retain(|&day, _| day <= today);
        Self { today, days }
    }

    /// A streak stands until a whole day has been missed.
    pub fn streak(&self) -> usize {
        let earlier =
            std::iter::successors(self.today.yesterday().ok(), |day| day.yesterday().ok());
        usize::from(self.days.contains_key(&self.today))
            + earlier.take_while(|day| self.days.contains_key(day)).count()
    }

    /// The last six weeks, oldest first, each from its Monday. The last may run past today.
    pub fn weeks(&self) -> [[Date; 7]; 6] {
        let first = -i64::from(self.today.weekday().to_monday_zero_offset()) - 7 * 5;
        let day = |nth: usize| self.today.saturating_add((first + nth as i64).days());
        from_fn(|week| from_fn(|weekday| day(7 * week + weekday)))
    }

    pub fn best_streak(&self) -> usize {
        let days = self.days.keys().collect_vec();
        days.chunk_by(|a, b| a.tomorrow().is_ok_and(|next| next == **b))
            .map(<[_]>::len)
            .max()
            .unwrap_or(0)
    }
}

impl App {
    /// Today's dailies, as the menu offers them. Five ships are where skill shows.
    pub fn dailies(&self) -> [NewGame; 2] {
        let today = Source::Daily { date: self.date(), late: false };
        [AnyGame::Mastermind(Default::default()), Preset::Standard.terms()]
            .map(|terms| NewGame::of(terms).dealt_by(today.clone()))
    }

    /// The index, and how today stands by it. This reviews nothing.
    pub(in crate::app) fn today(&self) -> (Index, Today) {
        let others = || (self.ladders(), self.history.schedule(self.now()).unwrap_or_default());
        let (index, (ladders, schedule)) = rayon::join(|| self.index().unwrap_or_default(), others);
        let today = self.date();
        let standing = |new: NewGame| {
            let begun = index
                .sound()
                .map(|(_, game)| game)
                .filter(|it| it.daily() == Some(today) && is_same_puzzle(it.terms, new.terms()));
            begun.min_by_key(|game| game.rank_among_forks()).map(|game| game.status)
        };
        let training = self
            .training_by(&index, schedule, ladders.codes.level, &|game| Ok(self.assessed(game)));
        let puzzles = [&ladders.codes, &ladders.fleets]
            .map(|ladder| ladder.dailies.get(&today).map(|outcome| outcome.status()));
        let today = Today {
            dailies: self.dailies().map(standing),
            puzzles,
            streak: Calendar::new(today, &index, &self.dailies_seen(&index), &ladders).streak(),
            left: ladders.left,
            training: training.unwrap_or_default().left(),
        };
        (index, today)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_stands_until_a_whole_day_is_missed() {
        let day = |day| Date::new(2026, 3, day).unwrap();
        let days = [1, 2, 3, 6, 7].map(|played| (day(played), [true, false, false]));
        let streaks = [7, 8, 9].map(|today| Calendar { today: day(today), days: days.into() });
        assert_eq!(streaks.map(|it| (it.streak(), it.best_streak())), [(2, 3), (2, 3), (0, 3)]);
    }
}
