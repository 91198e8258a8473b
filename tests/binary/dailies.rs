//! A daily counts once.

use std::fs;

use crate::home::{Home, assert_says, fixture};

const DAILY: &str = "mastermind --daily";

fn games(home: &Home) -> usize {
    home.json("list").as_array().unwrap().len()
}

#[test]
fn a_daily_whose_save_is_lost_is_practice_and_says_why() {
    let ways: [fn(&Home); 4] = [
        |home| home.write(1, home.read(1) + "x"),
        |home| home.write(1, "?"),
        |home| drop(home.ok("delete 1", "")),
        |home| fs::remove_file(home.save(1)).unwrap(),
    ];
    for lose in ways {
        let home = Home::new();
        home.ok(DAILY, "resign\n");
        lose(&home);
        assert_says(&home.ok(DAILY, ""), "its first save is gone or damaged");
        assert_eq!(home.json("replay")["practice"], true);
        assert_says(&home.ok(DAILY, ""), "begun this daily already");
    }
}

#[test]
fn a_daily_is_found_beneath_an_older_save() {
    let home = Home::new();
    home.ok(DAILY, "resign\n");
    home.write(9, fixture("mastermind-won").replace("2026", "2020"));
    assert_says(&home.ok(DAILY, ""), "begun this daily already");
    assert_eq!(games(&home), 2);
}

#[test]
fn a_daily_played_while_another_waits_at_its_name_is_not_dealt_again() {
    let home = Home::new();
    let mut waiting = home.start_until("battleship --daily", "\n", "Your name");
    home.ok("battleship --daily --name Ada --place auto", "resign\n");
    waiting.send("auto\nkeep\n");
    assert_says(&waiting.finish().out, "begun this daily already");
    assert_eq!(games(&home), 1);
}

#[test]
fn a_deal_from_the_same_dice_makes_the_daily_practice() {
    let today = jiff::Timestamp::now().to_zoned_datetime(jiff::tz::TimeZone::system()).date();
    for (first, is_practice) in [
        (format!("{DAILY} --pegs 5"), true),
        (format!("{DAILY} --no-repeats"), true),
        (format!("mastermind --seed {today}"), true),
        (format!("{DAILY} --colors 7"), false),
        ("battleship --daily --name Ada --place auto".into(), false),
    ] {
        let home = Home::new();
        home.ok(&first, "resign\n");
        let out = home.ok(DAILY, "").replace('\n', " ");
        assert_eq!(out.contains("gave its deal away"), is_practice, "{first}");
        assert_eq!(home.json("replay")["practice"], is_practice, "{first}");
    }
}

#[test]
fn a_daily_played_on_two_computers_counts_once() {
    let (home, other) = (Home::new(), Home::new());
    [&home, &other].into_iter().for_each(|home| drop(home.ok(DAILY, "resign\n")));
    home.ok(&format!("import {}", other.path().display()), "");
    let group = &home.json("stats")["groups"][0];
    assert_eq!([&group["played"], &group["practice"]], [1, 1]);
}
