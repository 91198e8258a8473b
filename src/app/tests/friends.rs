//! Two people: at one keyboard, and far apart.

use super::*;

#[test]
fn a_challenge_is_accepted_won_with_a_hint_and_sent_back() {
    let (ann, bob) = (Device::new("Ann"), Device::new("Bob"));
    let Step::Send(challenge) = ann.set_up(mastermind().as_challenge()) else { panic!() };
    let game = bob.start(bob.accept(&challenge, "Bob".parse().ok()).unwrap());
    assert_eq!(bob.play(&game, "hint hint rroy yovy")[3], "board, ended, accuracy 99");

    let answer = ann.summary(&ann.find(&bob.share_code(&game).unwrap()).unwrap()).unwrap();
    assert_eq!((answer.status, answer.moves, answer.assisted), (Status::Won, 2, true));
    assert_eq!(answer.player.unwrap().to_string(), "Bob");
}

#[test]
fn a_game_between_two_is_retried_from_either_seat() {
    let device = Device::new("Ada");
    let game = device.played(battleship().with_friend_here("Bo"), "a1 b2 c3 d4 resign yes").id;
    let AnyGame::Battleship(saved) = device.open(&game).unwrap() else { panic!() };
    let Activity::Retry { after, .. } = saved.replay_for(Seat::Second).unwrap().retry(0, false)
    else {
        panic!()
    };
    assert_eq!(device.summary(&device.retry(&game, after, false).unwrap()).unwrap().moves, 1);
}

#[test]
fn a_duel_goes_on_after_another_game_and_counts_once_however_it_was_finished() {
    let (here, there) = (Device::new("here"), Device::new("there"));
    let first_half = here.played(mastermind().with_friend_here("Bo"), "rrrr yovy");
    here.played(typed(), "yovy");
    there.take_in(here.exported());
    for (device, hours, typed) in [(&here, 1, "yovy"), (&there, 2, "rrrr oooo yovy")] {
        device.wait_hours(hours);
        assert_eq!(device.newest(Wanted::Unfinished, &mut Vec::new()).unwrap(), first_half.id);
        let Some(Activity::New(second_half)) = device.what_follows(&first_half) else { panic!() };
        assert_eq!(second_half.first_half(), Some(&first_half.id));
        device.played(*second_half, typed);
    }
    there.take_in(here.exported());
    assert_eq!(there.stats(UNWATCHED).unwrap().duels.into_values().collect_vec(), [[1, 0, 0]]);
}
