//! A daily counts once.

use std::fs;

use crate::home::{Home, NOW, assert_says, fixture};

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
        assert_says(&home.ok(DAILY, ""), "begun this game already");
    }
}

#[test]
fn a_daily_is_found_beneath_an_older_save() {
    let home = Home::new();
    home.ok(DAILY, "resign\n");
    home.write(9, fixture("mastermind-won").replace("2026", "2020"));
    assert_says(&home.ok(DAILY, ""), "begun this game already");
    assert_eq!(games(&home), 2);
}

#[test]
fn a_daily_played_while_another_waits_at_its_name_is_not_dealt_again() {
    let home = Home::new();
    let mut waiting = home.start_until("battleship --daily", "\n", "Your name");
    home.ok("battleship --daily --name Ada --place auto", "resign\n");
    waiting.send("auto\nkeep\n");
    assert_says(&waiting.finish().out, "begun this game already");
    assert_eq!(games(&home), 1);
}

#[test]
fn a_daily_played_on_two_computers_counts_once() {
    let (home, other) = (Home::new(), Home::new());
    [&home, &other].into_iter().for_each(|home| drop(home.ok(DAILY, "resign\n")));
    home.ok(&format!("import '{}'", other.path().display()), "");
    let group = &home.json("stats")["groups"][0];
    assert_eq!([&group["played"], &group["practice"]], [1, 1]);
}

#[test]
fn an_earlier_copy_does_not_reopen_a_daily() {
    let home = Home::new();
    home.ok(DAILY, "rrrr\n");
    let earlier = home.read(1);
    home.ok(DAILY, "resign\n");
    home.write(1, home.read(1) + "x");
    home.write(5, earlier);
    assert_says(&home.ok(DAILY, ""), "its first save is gone or damaged");
}

#[test]
fn the_menu_and_the_statistics_show_the_streak() {
    let home = Home::new();
    let today = NOW[..10].parse::<jiff::civil::Date>().unwrap();
    let earlier = std::iter::successors(today.yesterday().ok(), |day| day.yesterday().ok());
    for (id, day) in (1..).zip(earlier.take(6)) {
        // The third day back is resigned, which is not playing it out.
        home.ok(&format!("{DAILY} {day} --tries 1"), if id == 3 { "resign\n" } else { "rrrr\n" });
        home.write(id, home.read(id).replace("late: true", "late: false"));
    }
    assert_eq!(home.json("stats")["daily"], serde_json::json!({"streak": 2, "best_streak": 3}));
    home.ok(&format!("{DAILY} --tries 1"), "rrrr\n");
    let menu = home.ok("", "");
    for part in ["daily Mastermind (done)", "streak: 3 days"] {
        assert_says(&menu, part);
    }
    assert_eq!(
        home.ok("stats", "")
            .split("Sa  Su")
            .nth(1)
            .unwrap()
            .split_whitespace()
            .filter(|&mark| mark == "M")
            .count(),
        6
    );
    assert_says(&home.ok("", "f\n\n\n\n"), "five ships");
}

#[test]
fn the_streak_is_warned_of_and_a_pipe_is_asked_nothing_more() {
    let home = Home::new();
    let on = |day: &str, args: &str, input: &str| {
        home.feed(home.command(args).env("PEGBOARD_NOW", format!("2027-03-{day}T12:00:00Z")), input)
    };
    on("09", "mastermind --daily --tries 1", "rrrr\n");
    on("10", "mastermind --seed 2027-03-10", "").fails(0, &["streak of 1 day will end"]);
    let resigned = on("10", "battleship --daily --solo --rules quick", "resign\n").out;
    assert!(
        resigned.contains("streak of 1 day") && resigned.contains("You resigned"),
        "{resigned}"
    );
    on("10", "delete 1", "").fails(0, &["That ends your streak of 1 day"]);
    assert_eq!(home.json("stats")["daily"]["streak"], 0);
}
