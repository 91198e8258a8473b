//! Reviews, statistics and the daily puzzle.

use serde_json::json;

use crate::home::{BATTLESHIP, Home, YOVY, assert_says, fixture, sweep};

#[test]
fn a_mastermind_review_explains_each_guess() {
    let home = Home::new();
    home.ok("mastermind --test", format!("{YOVY}bbbb\nyovy\n"));
    snapshot!("review-mastermind", home.ok("review", ""));
    let review = home.json("review");
    let sum = |field| {
        review["moves"].as_array().unwrap().iter().map(|m| m[field].as_f64().unwrap()).sum::<f64>()
    };
    assert!((review["par"].as_f64().unwrap() + sum("loss") - sum("luck") - 6.0).abs() < 1e-9);
    assert_eq!((&review["exact"], &review["moves"][0]["best"]), (&json!(true), &json!("rroy")));
}

#[test]
fn a_review_of_larger_rules_labels_its_estimates() {
    let home = Home::new();
    home.ok("mastermind --test --pegs 5 --colors 8 --tries 3", "yovcm\nrrrrr\nroygb\nvvcco\n");
    snapshot!("review-estimated", home.ok("review", ""));
    assert_eq!(home.json("review")["exact"], false);
}

#[test]
fn a_battleship_review_shows_the_moments_that_mattered() {
    let home = Home::new();
    home.ok(&format!("{BATTLESHIP} --fleet five --no-touch"), sweep());
    snapshot!("review-battleship", home.ok("review", ""));
    let moves = home.json("review")["moves"].as_array().unwrap().clone();
    assert_eq!(moves.len(), home.moves(1));
    assert_says(&home.ok("review --all", ""), "Likeliest  Chance");
}

#[test]
fn an_unfinished_game_has_no_review() {
    let home = Home::with_save(fixture("mastermind-unfinished"));
    home.run("review 1", "").fails(1, &["free hint", "pegboard resume 1"]);
    home.run("review", "").fails(1, &["no finished game"]);
}

#[test]
fn a_game_resigned_at_once_has_a_review() {
    for game in ["mastermind", BATTLESHIP] {
        let home = Home::new();
        home.ok(game, "resign\n");
        assert_says(&home.ok("review", ""), "Review of");
        assert_eq!(home.json("review")["moves"], json!([]));
    }
}

#[test]
fn statistics_count_assisted_and_practice_games_apart() {
    let home = Home::new();
    assert_says(&home.ok("stats", ""), "No finished games yet");
    assert_eq!(home.json("stats")["groups"], json!([]));

    let misses = ["rrrr\n", "oooo\n", "gggg\n", "bbbb\n", "vvvv\n", "yyyy\n"];
    let mut games = [6, 5, 6, 2, 3, 2].map(|wasted| misses[..wasted].concat() + "yovy\n").to_vec();
    games.insert(2, "resign\n".into());
    games.extend(["hint\nyovy\n".into(), "rrrr\n".into()]);
    for (id, moves) in (1..).zip(games) {
        home.ok("mastermind --test", format!("yovy\n{moves}"));
        home.write(id, home.read(id).replace("source: Test", "source: Random"));
    }
    home.ok("mastermind --test", "yovy\nhint\nyovy\n");
    home.ok(BATTLESHIP, "resign\n");
    home.write(12, "not a save");
    snapshot!("stats", home.ok("stats", ""));
    let group = &home.json("stats")["groups"][0];
    assert_eq!(group["rules"], json!({"pegs": 4, "colors": 6, "repeats": true, "tries": null}));
    let counts = ["played", "won", "mean_moves", "assisted", "practice"]
        .map(|field| group[field].as_f64().unwrap());
    assert_eq!(counts, [7.0, 6.0, 5.0, 1.0, 1.0]);
}

#[test]
fn a_date_always_deals_the_same_puzzle() {
    let home = Home::new();
    let secret = |args: String| {
        home.ok(&args, "resign\n");
        home.json("replay")["secret"].as_str().unwrap().to_owned()
    };
    let dates = ["2024-02-29", "2025-01-01", "2025-06-15", "2025-12-31"];
    assert_eq!(
        dates.map(|date| secret(format!("mastermind --daily {date}"))),
        ["vvvr", "vvvb", "vrgb", "ybog"]
    );
    assert_eq!(secret("mastermind --seed 2025-12-31".into()), home.json("replay 4")["secret"]);
    assert_eq!(home.json("replay 4")["practice"], true);
}

#[test]
fn a_daily_is_resumed_and_then_shown_but_never_dealt_twice() {
    let home = Home::new();
    let daily = "mastermind --daily 2025-01-01 --tries 3";
    home.ok(daily, "rrrr\n");
    home.ok("mastermind", "");
    assert_says(&home.ok("mastermind --daily 2025-01-01", "rroo\nroyg\n"), "Guess 2 of 3");
    snapshot!("daily-over", home.ok(daily, "bbbb\n"));
    assert_eq!(home.json("list").as_array().unwrap().len(), 2);
    home.ok("mastermind --daily 2025-01-01 --pegs 5", "");
    assert_eq!(home.json("list").as_array().unwrap().len(), 3);
}

#[test]
fn the_menu_offers_today_s_daily_which_is_no_practice() {
    let home = Home::new();
    assert_says(&home.ok("", "d\nresign\nn\n"), "Play it: pegboard mastermind --daily 2");
    assert_eq!(home.json("replay")["practice"], false);
}

#[test]
fn a_daily_that_cannot_be_is_wrong_usage() {
    let home = Home::new();
    home.run("mastermind --daily 9999-01-01", "").fails(2, &["still to come"]);
    home.run("battleship --daily 2025-02-30", "").fails(2, &["YYYY-MM-DD"]);
    home.run("mastermind --daily --seed x", "").fails(2, &["--seed"]);
    home.run("mastermind --daily --test", "").fails(2, &["--test"]);
}

#[test]
fn the_command_in_a_shared_result_plays_the_same_puzzle() {
    let home = Home::new();
    let (args, set_up) =
        ("battleship --fleet five --shoot-again \"--seed=-it's No. 5\"", "\nauto\nkeep\n");
    let out = home.ok(args, format!("{set_up}{}", sweep()));
    snapshot!("share-battleship", out.split("To share,").last().unwrap());
    let command = out.lines().find_map(|line| line.strip_prefix("Play it: pegboard ")).unwrap();
    home.ok(command, format!("{set_up}resign\n"));
    assert_eq!(home.json("replay 1")["fleets"], home.json("replay 2")["fleets"]);
}

#[test]
fn the_coach_is_fair() {
    let review = |game: &str, moves: &str| {
        let home = Home::new();
        home.ok(game, moves);
        home.ok("review --all", "").replace('\n', " ")
    };
    assert_says(&review("mastermind --test", "rrrr\nrrrr\n"), "No move cost much");
    let probed = review("mastermind --test", "ggvb\ngbrv\ngvvb\nroyg\nggvb\n");
    assert!(probed.contains("sharp probe") && !probed.contains("ruled this out"));
    let corners = review(&format!("{BATTLESHIP} --fleet five"), "a1\nj1\nresign\n");
    assert!(corners.contains("sound in 0 of") && !corners.contains("Well played"));
    // The truly likeliest square, where the odds are only estimated.
    assert_says(&review(BATTLESHIP, "d4\nresign\n"), "Best");
}

/// Uniform five-ship fleets cover a corner 8% of the time and the centre 21%, as counted by a
/// separate program.
#[test]
fn a_review_has_the_known_odds_and_grades() {
    let home = Home::new();
    home.ok(&format!("{BATTLESHIP} --fleet five"), "a1\nresign\n");
    let corner = &home.json("review")["moves"][0];
    let percent = |field| (100.0 * corner[field].as_f64().unwrap()).round();
    assert_eq!([percent("chance"), percent("best_chance")], [8.0, 21.0]);
    assert!(["E5", "F5", "E6", "F6"].contains(&corner["best"].as_str().unwrap()));

    home.ok("mastermind --test", "yovy\nrygb\noryo\novvy\nrrrr\nhint\nhint\nyovy\n");
    let grades: Vec<_> =
        (0..4).map(|at| home.json("review")["moves"][at]["grade"].clone()).collect();
    assert_eq!(grades, ["good", "best", "loose", "costly"]);
}

#[test]
fn the_menu_opens_a_review_the_statistics_and_the_daily_battleship() {
    let home = Home::new();
    let out = home.ok("", format!("t\n{YOVY}yovy\nreview\npegboard review 1\ns\nf\nAda\n\n\n"));
    assert_eq!(out.matches("Review of Mastermind, game 1").count(), 2);
    assert_says(&out, "Practice games: you won 1 of 1");
    assert_says(&out, "Battleship, game 2");
    assert_says(&home.ok("list", ""), "daily");
}

#[test]
fn a_command_takes_tui_if_its_help_lists_it() {
    let home = Home::new();
    for command in ["resume", "review", "list", "stats", "solve mastermind", "arena battleship"] {
        let is_listed = home.ok(&format!("{command} --help"), "").contains("--tui");
        assert_eq!(home.run(&format!("{command} --tui"), "").code != Some(2), is_listed);
    }
}
