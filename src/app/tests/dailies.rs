//! A daily counts once, and belongs to the player's own day.

use super::*;
use crate::games::mastermind::{Rules, Terms};

impl Device {
    /// Today's Mastermind, which one guess ends.
    fn daily_in_one(&self) -> NewGame {
        self.daily_with(Terms { tries: Some(1), ..Terms::default() })
    }

    fn daily_with(&self, terms: Terms) -> NewGame {
        self.daily(NewGame::of(AnyGame::Mastermind(terms)), None).unwrap()
    }

    /// The streak on the menu, which the statistics must agree with; and the best there.
    fn streaks(&self) -> [usize; 2] {
        let calendar = self.stats(UNWATCHED).unwrap().calendar;
        assert_eq!(self.menu(None).streak, calendar.streak());
        [calendar.streak(), calendar.best_streak()]
    }
}

#[test]
fn a_daily_belongs_to_the_local_day_on_which_it_began() {
    let device = Device::new("Ada");
    device.wait_hours(11);
    let game = device.start(device.daily_in_one());
    device.wait_hours(2);
    device.play(&game, "rrrr");
    let game = device.summary(&game).unwrap();
    assert_eq!((game.daily().unwrap().day(), game.is_practice()), (10, false));

    // At Greenwich it is still the 10th.
    let next = device.played(device.daily_in_one(), "rrrr");
    assert_eq!((next.daily().unwrap().day(), device.streaks()), (11, [2, 2]));
}

#[test]
fn a_streak_grows_by_the_day_and_ends_with_a_day_that_is_not_played_out() {
    let device = Device::new("Ada");
    let days = ["rrrr", "rrrr", "rrrr", "resign yes", "", "rrrr", "rrrr"].map(|typed| {
        device.wait_hours(24);
        device.played(device.daily_in_one(), typed);
        device.streaks()
    });
    assert_eq!(days, [[1, 1], [2, 2], [3, 3], [3, 3], [0, 3], [1, 3], [2, 3]]);
}

#[test]
fn a_daily_that_was_begun_is_returned_to_and_a_future_one_is_refused() {
    let device = Device::new("Ada");
    let game = device.start(device.daily_in_one());
    assert!(
        matches!(device.set_up(device.daily_in_one()), Step::Begun(Activity::Revisit(it)) if it == game)
    );
    assert!(device.daily(mastermind(), device.date().tomorrow().ok()).is_err());
}

#[test]
fn a_deal_from_the_same_dice_makes_the_daily_practice() {
    let device = || Device::new("Ada");
    let of = |pegs, colors, repeats| {
        device()
            .daily_with(Terms { rules: Rules::new(pegs, colors, repeats).unwrap(), tries: None })
    };
    for (first, is_given_away) in [
        (of(5, 6, true), true),
        (of(4, 6, false), true),
        (mastermind().seeded("2026-03-10".parse().unwrap()), true),
        (of(4, 7, true), false),
        (device().daily(battleship(), None).unwrap(), false),
    ] {
        let device = device();
        device.played(first, "resign yes");
        let daily = device.played(device.daily_in_one(), "");
        assert_eq!(
            matches!(daily.source, Source::KnownDaily { why: Known::GivenAway, .. }),
            is_given_away
        );
    }
}

#[test]
fn a_daily_that_is_given_away_after_it_began_does_not_count() {
    let device = Device::new("Ada");
    let game = device.start(device.daily_in_one());
    device.wait_hours(1);
    device.played(
        device.daily_with(Terms { rules: Rules::new(5, 6, true).unwrap(), tries: None }),
        "resign yes",
    );
    device.wait_hours(1);
    device.play(&game, "rrrr");
    assert!(device.stats(UNWATCHED).unwrap().groups.values().all(|it| it.counted.played() == 0));
}
