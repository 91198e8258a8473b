//! Accuracy, training, fresh retries, and the end of the lottery.

use std::fs;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::home::{BATTLESHIP, Home, YOVY, assert_says, sweep};

/// One counted game, with two mistakes.
fn with_mistakes() -> Home {
    let home = Home::new();
    home.ok("mastermind --test", format!("{YOVY}bbbb\nyovy\n"));
    home.write(1, home.read(1).replace("source: Test", "source: Random"));
    home
}

fn best_answer(home: &Home, puzzle: &Value) -> String {
    let clues =
        puzzle["clues"].as_array().unwrap().iter().map(|clue| clue.as_str().unwrap()).join(" ");
    let (game, field) = match puzzle["game"].as_str().unwrap() {
        "mastermind" => ("mastermind", "guess"),
        _ => ("battleship --fleet five", "shot"),
    };
    home.json(&format!("solve {game} {clues}"))[field].as_str().unwrap().to_owned() + "\n"
}

fn training(home: &Home) -> [u64; 3] {
    let stats = home.json("stats");
    ["attempts", "solved", "due"].map(|field| stats["training"][field].as_u64().unwrap())
}

#[test]
fn accuracy_is_par_over_par_and_loss_wherever_it_is_shown() {
    let home = with_mistakes();
    let review = home.json("review");
    let lost: f64 =
        review["moves"].as_array().unwrap().iter().map(|it| it["loss"].as_f64().unwrap()).sum();
    let (par, accuracy) = (review["par"].as_f64().unwrap(), review["accuracy"].as_f64().unwrap());
    assert!((accuracy - 100.0 * par / (par + lost)).abs() < 1e-9);
    assert_eq!(home.json("stats")["groups"][0]["accuracy"], review["accuracy"]);

    let out = home.ok("mastermind --daily 2025-01-01", "rroy\nvvvb\n");
    let figure = home.json("review")["accuracy"].as_f64().unwrap().round();
    assert_says(&out, &format!("Accuracy {figure} of 100"));
    assert_says(&out, &format!("2 guesses, accuracy {figure}"));
    home.ok("mastermind --test", "yovy\nrroy\nresign\n");
    assert_eq!(home.json("review")["accuracy"], json!(null));
}

#[test]
fn the_cache_is_safe_to_delete_or_corrupt() {
    let home = with_mistakes();
    let (stats, cache) = (home.json("stats"), home.path().join("cache"));
    for spoil in
        [|text: String| text.replace("Some(", "Some(1"), |_| "\0".into()] as [fn(_) -> _; 2]
    {
        for entry in cache.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            fs::write(&entry, spoil(String::from_utf8_lossy(&fs::read(&entry).unwrap()).into()))
                .unwrap();
        }
        assert_eq!(home.json("stats"), stats);
    }
    fs::remove_dir_all(&cache).and_then(|()| fs::write(&cache, "")).unwrap();
    assert_eq!(home.json("stats"), stats);
}

#[test]
fn on_a_last_try_only_a_code_that_can_win_is_right() {
    let home = Home::new();
    for (last, grade) in [("gvvr", "best"), ("royg", "costly")] {
        home.ok("mastermind --test --tries 3", format!("ggvb\ngbrv\ngvvb\n{last}\n"));
        let review = home.ok("review", "");
        let about_it = review.split("\n3 ").nth(1).unwrap();
        assert!(about_it.contains("last try") && !about_it.contains("probe"), "{review}");
        assert_eq!(home.json("review")["moves"][2]["grade"], grade);
    }
}

#[test]
fn a_nudge_is_the_step_that_the_last_guess_overlooked() {
    assert_says(
        &Home::new().ok("mastermind --test", "yovy\nrygb\noryo\novvy\nhint\nhint\n"),
        "Row 2 has nothing in place. So",
    );
    assert_says(
        &Home::new().ok("mastermind --seed f", "rroo\nygbv\nhint\n"),
        "4 codes are possible. Look at row",
    );
}

#[test]
fn a_newcomer_trains_on_deductions_and_a_missed_one_comes_back() {
    let home = Home::new();
    let puzzles = home.json("train");
    assert_eq!(home.path().read_dir().unwrap().count(), 0, "--json records nothing");
    assert!(puzzles.as_array().unwrap().iter().map(|it| &it["kind"]).eq(["deduction"; 5]));
    snapshot!("train", home.ok("train --count 2", best_answer(&home, &puzzles[0]) + "x\nrrrr\n"));
    assert_eq!(training(&home), [2, 1, 1]);
}

#[test]
fn mistakes_of_both_games_come_in_disguise_until_they_are_solved() {
    let home = with_mistakes();
    home.ok(&format!("{BATTLESHIP} --fleet five"), "b1\na2\na1\nresign\n");
    home.ok("mastermind --test", "yovy\nrrrr\nrrro\n");
    let puzzles = home.json("train").as_array().unwrap().clone();
    let kinds = puzzles.iter().map(|it| format!("{} {}", it["game"], it["kind"]).replace('"', ""));
    assert_eq!(
        kinds.dedup().collect_vec(),
        ["battleship mistake", "mastermind mistake", "mastermind deduction"]
    );
    assert!(
        !puzzles
            .iter()
            .any(|it| it["clues"][0] == "rygb=0,1" || it["clues"] == json!(["B1=miss", "A2=miss"]))
    );

    let due = training(&home)[2];
    assert_says(&home.ok("", ""), &format!("train ({due} due"));
    home.ok("train", puzzles.iter().map(|puzzle| best_answer(&home, puzzle)).join(""));
    assert_eq!(training(&home), [5, 5, due - 2]);
}

#[test]
fn a_sitting_is_small_mixed_and_has_a_deduction() {
    let home = Home::new();
    let kinds = |args: &str| {
        let kind = |it: &Value| format!("{} {}", it["game"], it["kind"]).replace('"', "");
        home.json(args).as_array().unwrap().iter().map(kind).collect_vec()
    };
    assert_says(&home.ok("train --game battleship", ""), "No Battleship exercise is due");
    for first in ["e5", "e4", "d4"] {
        home.ok(&format!("{BATTLESHIP} --fleet five"), format!("{first}\na1\nresign\n"));
    }
    for [a, b] in "roygbv".chars().array_combinations() {
        home.ok("mastermind --test", format!("yovy\n{a}{a}{b}{b}\n{b}{b}{b}{b}\nyovy\n"));
    }
    assert_eq!(training(&home)[2], 15);
    let (pegs, ships, deduction) =
        ("mastermind mistake", "battleship mistake", "mastermind deduction");
    assert_eq!(kinds("train"), [pegs, ships, pegs, ships, deduction]);
    assert_eq!(kinds("train --game battleship"), [ships; 3]);
    assert_eq!(kinds("train --game mastermind --count 3"), [pegs, pegs, deduction]);
}

#[test]
fn a_torn_or_damaged_training_log_loses_no_other_attempt() {
    let home = Home::new();
    home.ok("train --count 1", "rrrr\n");
    let log = home.path().join("training").read_dir().unwrap().next().unwrap().unwrap().path();
    fs::write(&log, fs::read_to_string(&log).unwrap() + "Record(n: 2, at: \"20").unwrap();
    home.ok("train --count 1", "rrrr\n");
    let damaged = fs::read_to_string(&log).unwrap() + "x";
    fs::write(&log, &damaged).unwrap();
    home.run("train --count 1", "rrrr\n").fails(0, &[".ron: line 4"]);
    assert_eq!((training(&home)[0], fs::read_to_string(&log).unwrap()), (3, damaged));
}

#[test]
fn a_fresh_retry_keeps_the_moves_deals_again_and_judges_each_move() {
    let home = with_mistakes();
    assert_says(&home.ok("review", ""), "--fresh");
    assert_says(&home.ok("retry 1 --after 3 --fresh", "bbbb\nresign\n"), "Costly. ");
    let [old, new] = [1, 2].map(|id| home.json(&format!("replay {id} --move 3"))["moves"].clone());
    assert_eq!(old, new);
    assert_ne!(home.json("replay 2")["secret"], "yovy");
    assert!(home.read(2).starts_with("Pegboard(format: 4,"));

    home.ok(BATTLESHIP, sweep()[..90].to_owned() + "resign\n");
    home.ok("retry 3 --after 25 --fresh", "resign\n");
    let [old, new] = [3, 4].map(|id| home.json(&format!("replay {id}")));
    assert_eq!(old["moves"].as_array().unwrap()[..25], new["moves"].as_array().unwrap()[..]);
    assert_ne!(old["fleets"]["computer"], new["fleets"]["computer"]);
}

#[test]
fn auto_fires_the_shots_that_are_only_luck_and_is_no_help() {
    let home = Home::new();
    assert_says(&home.ok(BATTLESHIP, "auto\nresign\n"), "Auto is for when");
    let fleet = home.json("replay")["fleets"]["computer"].clone();
    let ends = |ship: &Value| {
        ship.as_str().unwrap().split_once('-').map(|(a, b)| (a.to_owned(), b.to_owned()))
    };
    let squares = |(bow, stern): (String, String)| {
        let rows = bow[1..].parse::<u8>().unwrap()..=stern[1..].parse().unwrap();
        (bow.as_bytes()[0]..=stern.as_bytes()[0]).cartesian_product(rows)
    };
    let long_ships = fleet.as_array().unwrap().iter().filter_map(ends).flat_map(squares);
    let shots = long_ships.map(|(column, row)| format!("{}{row}\n", char::from(column))).join("");
    let out = home.ok(BATTLESHIP, shots + "board\nauto\n");
    assert_eq!(out.matches("Only one-square ships").count(), 1);
    let (game, review) = (home.json("replay"), home.json("review"));
    assert!(game["status"] != "unfinished" && game["assisted"] == false);
    let lottery = &review["moves"].as_array().unwrap()[16..];
    assert!(lottery.iter().all(|shot| shot["loss"].is_null() && shot["grade"] == "best"));
}
