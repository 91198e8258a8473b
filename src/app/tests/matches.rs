//! A match by message: both sides come to one score, however the messages travel.

use super::*;
use crate::util::plain::Name;

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

/// The secret is always `yovy`, so this finds it in so many guesses.
fn guesses(count: usize) -> String {
    ["rrrr", "oooo", "gggg", "bbbb"][..count - 1].join(" ") + " yovy"
}

impl Device {
    fn of(player: &str) -> Self {
        let device = Self::new(player);
        device.set_name(player).map(|()| device).unwrap()
    }

    fn challenge_to(&self, friend: &str) -> String {
        self.send(self.addressed(mastermind(), &name(friend)).unwrap())
    }

    /// Opens a message, and plays any new game that it leads to.
    fn take(&self, message: &str, typed: &str) -> Option<GameId> {
        let activity = match self.open_message(message, None).unwrap() {
            Activity::Delivery(delivery) => delivery.then?,
            other => other,
        };
        if let Activity::New(new) = activity { Some(self.played(*new, typed).id) } else { None }
    }

    fn friend(&self, friend: &str) -> Option<Friend> {
        self.standings().unwrap().friend(&name(friend)).cloned()
    }

    fn score(&self, friend: &str) -> [usize; 3] {
        self.friend(friend).map_or([0; 3], |it| it.score())
    }

    fn is_to_move(&self, friend: &str) -> Option<bool> {
        Some(self.friend(friend)?.turn?.is_yours())
    }

    fn answers(&self) -> Vec<(String, usize)> {
        let answers = self.standings().unwrap().challenges.remove(0).answers.into_iter();
        answers.map(|it| (it.name.unwrap().to_string(), it.finish.moves)).collect()
    }
}

#[test]
fn challenges_that_answer_each_other_are_paired_off_into_rounds() {
    let (ann, bo) = (Device::of("Ann"), Device::of("Bo"));
    let mut message = ann.challenge_to("bo");
    for (moves, scores) in [
        ([4, 3], [[1, 0, 0], [0, 1, 0]]),
        ([2, 2], [[1, 0, 1], [0, 1, 1]]),
        ([1, 5], [[1, 1, 1]; 2]),
    ] {
        bo.take(&message, &guesses(moves[0]));
        assert_eq!([ann.is_to_move("Bo"), bo.is_to_move("ANN")], [Some(false), Some(true)]);
        message = bo.challenge_to("Ann");
        assert!(message.len() < 200 && ann.does(&message) == "play", "{message}");
        ann.take(&message, &guesses(moves[1]));
        message = ann.challenge_to("Bo");
        bo.open_message(&message, None).unwrap();
        assert_eq!([ann.score("Bo"), bo.score("Ann")], scores);
    }
}

#[test]
fn a_chat_s_answers_are_all_kept_and_ranked_and_only_a_first_game_counts() {
    let ann = Device::of("Ann");
    let challenge = ann.send(mastermind().for_a_friend());
    let answers = [("Cy", "hint yovy"), ("Bo", "rrrr oooo yovy"), ("Di", "rrrr yovy")].map(
        |(player, typed)| {
            let friend = Device::of(player);
            let first = friend.take(&challenge, typed).unwrap();
            friend.trash(&first);
            friend.wait_hours(1);
            friend.shared(&friend.take(&challenge, "yovy").unwrap())
        },
    );
    for _ in 0..2 {
        ann.open_message(&format!("{challenge}\nlook! {}", answers.join(" and ")), None).unwrap();
        assert_eq!(ann.answers(), [("Di".into(), 2), ("Bo".into(), 3), ("Cy".into(), 1)]);
    }
    let laptop = Device::new("laptop");
    laptop.take_in(ann.exported());
    assert_eq!((laptop.answers(), laptop.name()), (ann.answers(), Some(name("Ann"))));
}

#[test]
fn no_storage_deals_a_player_their_own_secret_and_anyone_else_may_play_it() {
    let (ann, bo) = (Device::of("Ann"), Device::of("Bo"));
    let challenge = ann.send(mastermind().for_a_friend());
    let answer = bo.shared(&bo.take(&challenge, "yovy").unwrap());
    let (unnamed, named) = (Device::new("a chat app"), Device::of("ann"));
    for elsewhere in [&unnamed, &named] {
        let Ok(Activity::Delivery(delivery)) = elsewhere.open_message(&answer, None) else {
            panic!()
        };
        assert!(
            delivery.is_astray && delivery.shown.is_some() && elsewhere.does(&answer) == "watch"
        );
    }
    assert_eq!(named.does(&challenge), "nothing");
    assert_eq!(Device::of("Cy").does(&answer), "play");
    bo.open_message(&answer, None).unwrap();
    assert!(bo.friend("Bo").is_none());
}

#[test]
fn a_seed_and_a_puzzle_that_both_played_are_rounds() {
    let (ann, bo) = (Device::of("Ann"), Device::of("Bo"));
    let order = PuzzleOrder::Dealt {
        rules: AnyGame::Mastermind(Default::default()),
        level: None,
        by: Dealer::Daily(ann.date()),
    };
    let mut puzzle = ann.code_puzzle(&order);
    puzzle.answer(puzzle.header().clues.answers()[0]).unwrap();
    let sent = ann.share_code_for(&Activity::SharePuzzle(puzzle.id().unwrap())).unwrap();
    let Ok(Activity::Puzzle(order)) = bo.open_message(&sent, None) else { panic!() };
    let mut puzzle = bo.code_puzzle(&order);
    assert_eq!(puzzle.day(), Some(bo.date()));
    puzzle.give_up().unwrap();
    ann.open_message(
        &bo.share_code_for(&Activity::SharePuzzle(puzzle.id().unwrap())).unwrap(),
        None,
    )
    .unwrap();

    let shared =
        ann.shared(&ann.played(mastermind().seeded("tea".parse().unwrap()), "resign yes").id);
    ann.take(&bo.shared(&bo.take(&shared, "rrrr resign yes").unwrap()), "");
    assert_eq!([ann.score("Bo"), bo.score("Ann")], [[1, 0, 1], [0, 1, 1]]);
}

/// Each friend has two computers. Messages are opened late, twice, on either computer or never,
/// until at the end each sends their results once more and merges their computers.
#[test]
fn both_sides_and_all_their_computers_agree_however_messages_are_lost_repeated_or_late() {
    let (names, mut rounds) = (["Ann", "Bo"], 0);
    for seed in 0..12 {
        let mut dice = Dice::nth("matches", seed, 0);
        let mut below = |options: usize| dice.roll() as usize % options;
        let devices = names.map(|player| {
            let (home, laptop) = (Device::of(player), Device::new(&format!("{player}'s laptop")));
            laptop.take_in(home.exported());
            [home, laptop]
        });
        let mut mail: [Vec<String>; 2] = Default::default();
        for _ in 0..40 {
            let (side, other) = [(0, 1), (1, 0)][below(2)];
            let (device, typed) =
                (&devices[side][usize::from(below(4) == 0)], guesses(1 + below(4)));
            match below(8) {
                0 => mail[other].push(device.challenge_to(names[other])),
                1 if below(3) == 0 => drop(device.take_in(devices[side][below(2)].exported())),
                1 => device.game_ids().unwrap().iter().take(1).for_each(|game| device.trash(game)),
                _ if !mail[side].is_empty() => {
                    let message =
                        mail[side][mail[side].len() - 1 - below(mail[side].len().min(3))].clone();
                    let game = device.take(&message, &typed);
                    mail[other].extend(game.as_ref().map(|game| device.shared(game)));
                    mail[other].extend(game.map(|_| device.challenge_to(names[other])));
                }
                _ => {}
            }
            devices.iter().flatten().for_each(|device| device.wait_hours(1));
        }
        for [home, laptop] in &devices {
            home.take_in(laptop.exported());
            laptop.take_in(home.exported());
        }
        for (side, [home, laptop]) in devices.iter().enumerate() {
            let standing =
                |it: &Device| (it.score(names[1 - side]), it.is_to_move(names[1 - side]));
            assert_eq!(standing(home), standing(laptop), "seed {seed}");
        }
        // A challenge that was never opened stays lost. Only the bare results arrive at last.
        for (side, [home, _]) in devices.iter().enumerate() {
            let is_result = |it: &&String| home.outline_of(it).unwrap().challenge.is_none();
            mail[side]
                .iter()
                .filter(is_result)
                .rev()
                .for_each(|it| drop(home.open_message(it, None).unwrap()));
        }
        let [won, lost, drawn] = devices[0][0].score("Bo");
        assert_eq!(devices[1][0].score("Ann"), [lost, won, drawn], "seed {seed}");
        rounds += won + lost + drawn;
    }
    assert!(rounds > 12, "{rounds}");
}

#[test]
fn another_s_answer_never_shows_a_secret_that_is_still_to_play() {
    let (ann, bo, cy) = (Device::new("Ann"), Device::of("Bo"), Device::new("Cy"));
    let challenge = ann.send(mastermind().for_a_friend());
    let answer = bo.shared(&bo.take(&challenge, "yovy").unwrap());
    let shows_it = |message: &str| matches!(cy.open_message(message, None), Ok(Activity::Delivery(it)) if it.shown.is_some());
    assert!(!shows_it(&format!("{answer} {challenge}")));
    cy.take(&challenge, "");
    assert!(!shows_it(&answer) && cy.does(&answer) == "play");
}

#[test]
fn a_deleted_game_and_each_of_two_second_challenges_are_still_answered() {
    let (ann, bo) = (Device::of("Ann"), Device::of("Bo"));
    bo.trash(&bo.take(&ann.challenge_to("Bo"), "rrrr oooo yovy").unwrap());
    for (reply, typed) in
        [bo.challenge_to("Ann"), bo.challenge_to("Ann")].iter().zip(["yovy", "resign yes"])
    {
        ann.take(reply, typed);
    }
    ann.wait_hours(1);
    while ann.is_to_move("Bo") == Some(true) {
        bo.open_message(&ann.challenge_to("Bo"), None).unwrap();
    }
    let [won, lost, drawn] = ann.score("Bo");
    assert_eq!((bo.score("Ann"), won + lost + drawn), ([lost, won, drawn], 1));
}

#[test]
fn a_letter_to_another_is_nobody_s_turn_and_nobody_is_their_own_friend() {
    let (ann, bo, cy) = (Device::of("Ann"), Device::of("Bo"), Device::of("Cy"));
    bo.take(&ann.challenge_to("Bo"), "yovy");
    cy.open_message(&bo.challenge_to("Ann"), None).unwrap();
    assert_eq!(cy.is_to_move("Bo"), None);

    let shared = ann.shared(&ann.played(typed(), "yovy").id);
    let chat_app = Device::new("a chat app");
    chat_app.open_message(&format!("{shared} {}", ann.challenge_to("Cy")), None).unwrap();
    ann.set_name("Annie").unwrap();
    ann.take_in(chat_app.exported());
    ann.open_message(&shared, None).unwrap();
    assert!(ann.friend("Ann").is_none());
}
