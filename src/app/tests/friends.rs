//! Two people: at one keyboard, and far apart.

use super::*;

impl Device {
    pub(super) fn send(&self, challenge: NewGame) -> String {
        let SetupStep::Send(code) = self.set_up(challenge) else { panic!("nothing was sent") };
        code
    }

    fn challenge(&self, new: NewGame, name: &str) -> String {
        self.send(new.given(name.parse().ok(), None).for_a_friend())
    }

    pub(super) fn shared(&self, game: &GameId) -> String {
        self.share_code(game, None).unwrap()
    }

    pub(super) fn does(&self, message: &str) -> String {
        self.receive(message, None).unwrap().does.to_string()
    }

    /// Opens a message that leads to a new game, and plays that.
    fn opened(&self, message: &str, typed: &str) -> Summary {
        let Activity::New(new) = self.receive(message, None).unwrap().activity else {
            panic!("no new game")
        };
        assert!(new.questions().is_empty());
        self.played(*new, typed)
    }

    fn ending(&self, game: &GameId) -> Box<Ending> {
        let ended = |notice| if let Notice::Ended(ending) = notice { Some(ending) } else { None };
        let AnyGame::Mastermind(game) = self.open(game).unwrap() else { panic!() };
        game.play(Arrival::default()).unwrap().1.into_iter().find_map(ended).unwrap()
    }
}

#[test]
fn a_challenge_is_opened_won_with_a_hint_and_comes_back() {
    let (ann, bob) = (Device::new("Ann"), Device::new("Bob"));
    let challenge = ann.challenge(mastermind(), "Ann");
    assert_eq!(bob.receive(&challenge, None).unwrap().from, "Ann".parse().ok());
    let game = bob.opened(&challenge, "hint hint rroy").id;
    assert!(
        matches!(bob.receive(&challenge, None).unwrap().activity, Activity::PlayOn(it, _) if it == game)
    );
    assert_eq!(bob.play(&game, "yovy"), ["board, ended, accuracy 99"]);

    let answer = bob.ending(&game).answer.unwrap();
    assert_eq!(
        [ann.does(&challenge), bob.does(&challenge), ann.does(&answer)],
        ["nothing", "nothing", "watch"]
    );
    assert_eq!(ann.does(&format!("> {challenge}\nGot it!\n{answer}")), "watch");
    let seen = ann.summary(&ann.find(&answer).unwrap()).unwrap();
    assert_eq!((seen.status, seen.moves, seen.assisted), (Status::Won, 2, true));

    let laptop = Device::new("Ann's laptop");
    assert_eq!(
        [laptop.does(&answer), laptop.take_in(ann.exported()), laptop.does(&answer)],
        ["watch", "added", "watch"]
    );
}

#[test]
fn a_shared_game_is_played_and_then_compared_on_both_sides() {
    let (ann, bob) = (Device::new("Ann"), Device::new("Bob"));
    let shared = ann.shared(&ann.played(typed(), "rrrr yovy").id);
    let ending = bob.ending(&bob.opened(&shared, "yovy").id);
    assert!(matches!(ending.follows, Some(Activity::Compare(_))));
    assert_eq!([bob.does(&shared), ann.does(&ending.answer.unwrap())], ["compare"; 2]);
}

#[test]
fn one_seed_is_one_puzzle_and_an_equal_secret_is_not() {
    let (ann, bob) = (Device::new("Ann"), Device::new("Bob"));
    for (new, does) in [(typed(), "play"), (mastermind().seeded("tea".parse().unwrap()), "compare")]
    {
        bob.played(new.clone(), "resign yes");
        assert_eq!(bob.does(&ann.shared(&ann.played(new, "resign yes").id)), does);
    }
}

#[test]
fn a_friend_s_game_of_today_s_daily_opens_as_one_s_own_daily() {
    let (ann, bob) = (Device::new("Ann"), Device::new("Bob"));
    let shared = ann.shared(&ann.played(ann.daily(mastermind(), None).unwrap(), "resign yes").id);
    let game = bob.opened(&shared, "resign yes");
    assert_eq!(
        (game.daily(), game.is_practice(), &*bob.does(&shared)),
        (Some(bob.date()), false, "compare")
    );
}

#[test]
fn a_first_version_code_is_new_unless_it_is_the_very_one_that_was_opened() {
    let codes: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/codes-1.json")).unwrap();
    let device = Device::new("Ada");
    for (code, then) in codes.as_object().unwrap() {
        device.opened(code, "resign yes");
        assert_eq!(device.does(code), if then["moves"].is_null() { "nothing" } else { "compare" });
    }
}

#[test]
fn either_of_two_players_shares_their_own_side_and_no_seed_tells_a_fleet() {
    let (device, friend) = (Device::new("Ada"), Device::new("Cy"));
    let together = || battleship().with_friend_here("Bo").seeded("tea".parse().unwrap());
    let end = |device: &Device, game: &GameId| match device.open(game).unwrap() {
        AnyGame::Battleship(game) => game.view(),
        AnyGame::Mastermind(_) => panic!(),
    };
    let [game, again] = [(); 2].map(|()| device.played(together(), "a1 b2 resign yes").id);
    assert_ne!(end(&device, &game).enemy, end(&device, &again).enemy);

    let second = device.side_of(&game, Seat::Second).unwrap();
    assert_eq!(device.summary(&second).unwrap().status, Status::Won);
    let solo = end(&friend, &friend.opened(&device.shared(&second), "resign yes").id);
    assert_eq!(
        (solo.enemy, solo.sender, solo.fleet),
        (end(&device, &game).fleet, "Bo".parse().ok(), None)
    );
}

#[test]
fn after_a_duel_the_names_are_offered_as_they_were_given() {
    let device = Device::new("Ada");
    let first_half =
        device.played(mastermind().given("Ada".parse().ok(), None).with_friend_here("Bo"), "yovy");
    let Some(Activity::New(second_half)) = device.what_follows(&first_half) else { panic!() };
    device.played(*second_half, "yovy");
    let Ok(Activity::New(mut new)) = Submenu::PlayHere.menu(&device).entry('m').unwrap().activity()
    else {
        panic!()
    };
    device.recall(&mut new);
    assert_eq!(new.questions().into_iter().map(|it| it.answer).collect_vec(), ["Ada", "Bo"]);
}

#[test]
fn a_game_between_two_is_retried_from_either_seat() {
    let device = Device::new("Ada");
    let game = device.played(battleship().with_friend_here("Bo"), "a1 b2 c3 d4 resign yes").id;
    let AnyGame::Battleship(saved) = device.open(&game).unwrap() else { panic!() };
    let RetryOrder { after, .. } = saved.replay_for(Seat::Second).unwrap().retry(0, false);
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
