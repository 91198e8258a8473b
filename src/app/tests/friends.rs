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
