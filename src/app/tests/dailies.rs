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
    assert!(matches!(device.set_up(device.daily_in_one()), SetupStep::Begun(it, _) if it == game));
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

impl Device {
    fn usual_daily(&self) -> NewGame {
        self.daily_with(Terms::default())
    }

    /// The secret of today's daily, found out elsewhere.
    fn daily_secret(&self) -> String {
        let spy = Device::new("spy");
        let game =
            spy.played(mastermind().seeded(self.date().to_string().parse().unwrap()), "resign yes");
        let AnyGame::Mastermind(game) = spy.open(&game.id).unwrap() else { panic!() };
        game.view().secret.unwrap().to_string()
    }

    /// The list, the statistics and the streak must all say that no daily was won.
    #[track_caller]
    fn assert_no_win_counts(&self) {
        let wins = self
            .list(Filter::default(), true, UNWATCHED)
            .unwrap()
            .flatten()
            .filter(|it| it.status == Status::Won);
        assert_eq!(wins.map(|it| it.is_practice()).dedup().collect_vec(), [true]);
        assert!(
            self.stats(UNWATCHED).unwrap().groups.values().all(|it| it.counted.wins().is_empty())
        );
        assert_eq!(self.streaks(), [0, 0]);
    }
}

#[test]
fn a_daily_resigned_here_and_won_there_is_no_win_on_either() {
    for hours_later in [0, 1] {
        let (here, there) = (Device::new("here"), Device::new("there"));
        here.played(here.usual_daily(), "resign yes");
        [&here, &there].iter().for_each(|device| device.wait_hours(hours_later));
        there.played(there.usual_daily(), &there.daily_secret());
        assert_eq!(there.streaks(), [1, 1]);
        here.take_in(there.exported());
        there.take_in(here.exported());
        [here, there].iter().for_each(Device::assert_no_win_counts);
    }
}

#[test]
fn the_mark_of_a_deleted_daily_travels() {
    let (here, there) = (Device::new("here"), Device::new("there"));
    here.trash(&here.played(here.usual_daily(), "resign yes").id);
    assert_eq!(there.take_in(here.exported()), "");
    there.played(there.usual_daily(), &there.daily_secret());
    there.assert_no_win_counts();
}

#[test]
fn tomorrow_s_daily_is_met_by_playing_its_seed_or_by_watching_a_friend_s_game() {
    let friend = Device::new("friend");
    friend.wait_hours(24);
    let code = friend.shared(&friend.played(friend.usual_daily(), "resign yes").id);
    for is_played in [true, false] {
        let device = Device::new("Ada");
        match is_played {
            true => {
                let by_seed = mastermind().seeded(friend.date().to_string().parse().unwrap());
                device.played(by_seed, "resign yes");
            }
            false => drop(device.open(&device.find(&code).unwrap()).unwrap()),
        }
        device.wait_hours(24);
        device.played(device.usual_daily(), &device.daily_secret());
        device.assert_no_win_counts();
    }
}

#[test]
fn a_deleted_daily_counts_again_if_it_comes_back_whole_but_not_from_an_earlier_copy() {
    let (device, secret) = (Device::new("Ada"), Device::new("").daily_secret());
    let game = device.played(device.usual_daily(), "rrrr").id;
    let earlier = device.text(&game);
    device.play(&game, &format!("oooo {secret}"));
    let whole = device.text(&game);
    device.trash(&game);
    device.take_in(earlier);
    device.play(&GameId::Numbered(2), &secret);
    device.assert_no_win_counts();

    device.trash(&GameId::Numbered(2));
    device.take_in(whole);
    assert_eq!(device.streaks(), [1, 1]);
}

#[test]
fn a_won_daily_outlasts_being_opened_elsewhere_and_a_clock_that_goes_back() {
    let (here, there) = (Device::new("here"), Device::new("there"));
    there.start(there.usual_daily());
    here.wait_hours(1);
    let game = here.played(here.usual_daily(), &here.daily_secret()).id;
    here.take_in(there.exported());
    assert_eq!(here.start(here.usual_daily()), game);

    here.wait_hours(-1);
    here.play(&here.retry(&game, None, false).unwrap(), "rrrr");
    here.open(&here.find(&here.shared(&game)).unwrap()).unwrap();
    here.wait_hours(2);
    assert_eq!(here.streaks(), [1, 1]);
}

#[test]
fn a_daily_from_a_friend_who_is_ahead_is_one_s_own_and_counts_when_its_day_comes() {
    let (device, friend) = (Device::new("Ada"), Device::new("friend"));
    friend.wait_hours(24);
    let (secret, tomorrow) = (friend.daily_secret(), friend.date());
    let code = friend.shared(&friend.played(friend.usual_daily(), &secret).id);
    device.played(device.usual_daily(), &device.daily_secret());
    let Activity::New(new) = device.receive(&code, None).unwrap().activity else { panic!() };
    let game = device.played(*new, &secret);
    device.open(&device.find(&code).unwrap()).unwrap();
    assert_eq!(
        (game.daily(), game.is_practice(), device.streaks()),
        (Some(tomorrow), false, [1, 1])
    );
    device.wait_hours(24);
    assert_eq!((device.start(device.usual_daily()), device.streaks()), (game.id, [2, 2]));
}

#[test]
fn a_menu_that_was_left_open_overnight_deals_the_new_day_s_daily() {
    let device = Device::new("Ada");
    let menu = device.menu(None);
    device.wait_hours(13);
    let Ok(Activity::New(new)) = menu.read(&device, "d") else { panic!() };
    assert_eq!(device.played(*new, "").daily().unwrap().day(), 11);
}

#[test]
fn a_streak_goes_by_local_days_when_the_clocks_change() {
    let device = Device::new("Ada");
    // It is 23:00 on 28 March, and the next day has 23 hours.
    let days = [18 * 24 + 11, 1, 23].map(|hours| {
        device.wait_hours(hours);
        device.played(device.daily_in_one(), "rrrr").daily().unwrap().day()
    });
    assert_eq!((days, device.streaks()), ([28, 29, 30], [3, 3]));
}
