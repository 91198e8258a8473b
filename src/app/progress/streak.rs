//! What a player is about to do to their streak.

use jiff::civil::Date;

use super::today::Calendar;
use crate::app::activity::Activity;
use crate::app::host::App;
use crate::games::with_game;
use crate::saves::{GameId, Index, Source};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StreakWarning {
    /// A streak of so many days will end unless another daily is played out today.
    NeedsAnother(usize),
    Cuts {
        from: usize,
        to: usize,
    },
}

impl App {
    fn calendar(&self, index: &Index) -> Calendar {
        Calendar::new(self.date(), index, &self.dailies_seen(index), &self.ladders())
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub fn streak(&self) -> usize {
        self.index().map_or(0, |index| self.calendar(&index).streak())
    }

    /// Before the daily of a date is given up, or given away.
    pub fn warning_before_losing(&self, date: Date) -> Option<StreakWarning> {
        let mut calendar = self.calendar(&self.index().ok()?);
        let streak = calendar.streak();
        if date > calendar.today || calendar.days.insert(date, [true; 3]).is_some() {
            None
        } else if date == calendar.today {
            (streak > 0).then_some(StreakWarning::NeedsAnother(streak))
        } else {
            cut(calendar.streak(), streak)
        }
    }

    pub fn warning_before_deleting(&self, games: &[GameId]) -> Option<StreakWarning> {
        let mut index = self.index().ok()?;
        let streak = self.calendar(&index).streak();
        index.games.retain(|game| !games.contains(&game.id));
        cut(streak, self.calendar(&index).streak())
    }

    /// Before today's seed is played, or a friend's game of today's daily is looked at.
    pub fn warning_before(&self, activity: &Activity) -> Option<StreakWarning> {
        let shown = |game: &GameId| {
            let sent = matches!(game, GameId::InShareCode(_)).then(|| self.history.load(game))?;
            with_game!(sent.ok()?, save => save.header.date_dealt())
        };
        let date = match activity {
            Activity::New(new) if matches!(new.source(), Source::Seed(_)) => new.source().date(),
            Activity::Replay { game, .. } | Activity::Review { game, .. } => shown(game),
            Activity::Retry(retry) => shown(&retry.game),
            Activity::Compare(games) => games.iter().find_map(shown),
            _ => None,
        };
        self.warning_before_losing(date.filter(|&date| date == self.date())?)
    }
}

fn cut(from: usize, to: usize) -> Option<StreakWarning> {
    (to < from).then_some(StreakWarning::Cuts { from, to })
}
