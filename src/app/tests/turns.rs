//! The order of a turn, and the guards around a live secret.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::*;

#[test]
fn a_hint_has_two_steps_and_only_the_first_of_a_game_says_that_it_is_assisted() {
    let device = Device::new("Ada");
    let game = device.start(typed());
    assert_eq!(
        device.play(&game, "hint hint hint rygb hint"),
        ["first nudge", "hint rroy", "hint rroy", "board", "nudge"]
    );
    assert_eq!(device.text(&game).matches("Hint(").count(), 1, "saying it again is free");
}

#[test]
fn resigning_waits_for_a_yes_or_for_the_same_again() {
    let device = Device::new("Ada");
    let (sure, ended) = ("sure of Resigning?", "board, ended");
    assert_eq!(
        device.play(&device.start(typed()), "resign no yes resign yes"),
        [sure, "", "", sure, ended]
    );
    assert_eq!(
        device.play(&device.start(typed()), "resign rygb resign resign"),
        [sure, "board", sure, ended]
    );
}

#[test]
fn a_refused_move_costs_nothing() {
    let device = Device::new("Ada");
    let game = device.start(typed());
    assert_eq!(device.play(&game, "rygb rygb")[1], "refused: you already tried rygb, as guess 1");
    assert_eq!(device.summary(&game).unwrap().moves, 1);
}

#[test]
fn advice_for_a_board_that_has_changed_is_dropped_and_not_logged() {
    let device = Device::new("Ada");
    let AnyGame::Mastermind(game) = device.open(&device.start(typed())).unwrap() else { panic!() };
    let (mut session, _) = game.play(Arrival::default()).unwrap();
    let slow = session.handle(Intent::Hint).unwrap();
    session.handle(session.read("rygb").unwrap()).unwrap();
    assert!(name_all(&mut session, slow).is_empty() && !session.summary().assisted);
}

#[test]
fn a_fresh_retry_is_judged_move_by_move() {
    let device = Device::new("Ada");
    let game = device.played(typed(), "rygb oryo ovvy vooy yovy");
    let retry = device.retry(&game.id, Some(3), true).unwrap();
    assert_eq!(device.play(&retry, "bbbb"), ["board, costly"]);
}

#[test]
fn nothing_reaches_the_computer_s_fleet_until_the_game_is_over() {
    let device = Device::new("Ada");
    let game = device.played(battleship(), "a1").id;
    let second_seat = || match device.open(&game).unwrap() {
        AnyGame::Battleship(game) => game.replay_for(Seat::Second),
        AnyGame::Mastermind(_) => panic!(),
    };
    let refusals = [
        second_seat().map(drop),
        device.retry(&game, None, false).map(drop),
        device.share_code(&game, None).map(drop),
        device.compare(&[game.clone(), game.clone()], UNWATCHED).map(drop),
    ];
    for error in refusals.map(Result::unwrap_err) {
        assert!(
            matches!(NextStep::after(&error).unwrap().activity, Activity::Play(it) if it == game)
        );
    }
    device.play(&game, "resign yes");
    assert!(second_seat().unwrap().end().fleet.is_some());
}

#[test]
fn a_review_stops_when_its_tick_says_so_and_leaves_nothing_in_the_cache() {
    let device = Device::new("Ada");
    let game = device.start(battleship());
    device.play(&game, "a1 b2 c3 d4");
    device.edit(&game, |text| {
        let next = text.lines().count();
        text + &format!("Record(n: {next}, at: \"2026-03-10T10:00:00Z\", event: Resign)\n")
    });
    let ticks = AtomicUsize::new(0);
    let stopped = device
        .assess(&game, &|| if ticks.fetch_add(1, Relaxed) < 1 { Ok(()) } else { Err(Stopped) });
    assert!(stopped.is_err() && device.assessed(&game).is_none());
    assert!(device.assess(&game, UNWATCHED).unwrap().is_some() && device.assessed(&game).is_some());
}

#[test]
fn thinking_ahead_changes_no_move_and_leaves_a_review_little_to_do() {
    let [thinking, plain] = [true, false].map(|thinks| {
        let device = Device::new("same luck");
        let AnyGame::Battleship(terms) = Preset::Quick.terms() else { panic!() };
        let id = device.start(NewGame::of(AnyGame::Battleship(battleship::Terms {
            level: battleship::Level::Expert,
            ..terms
        })));
        let open = || match device.open(&id).unwrap() {
            AnyGame::Battleship(game) => game,
            AnyGame::Mastermind(_) => panic!(),
        };
        for shot in ["a1", "c3", "e2", "b5"] {
            device.play(&id, shot);
            if thinks {
                open().thinking_ahead().prepare_reply();
                open().thinking_ahead().prepare_verdicts(UNWATCHED).unwrap();
            }
        }
        let known = (KeptMemo::for_reply(&device).memo().size(), open().kept_memo().memo().size());
        device.play(&id, "resign yes");
        let verdicts = open().replay().reviewed(UNWATCHED).unwrap().verdicts;
        assert_eq!(open().kept_memo().memo().size(), 5);
        (known, device.text(&id), format!("{verdicts:?}"))
    });
    assert_eq!((thinking.0, plain.0), ((1, 5), (0, 0)));
    assert_eq!((thinking.1, thinking.2), (plain.1, plain.2));
}
