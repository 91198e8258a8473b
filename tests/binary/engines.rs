//! Hints, `solve` and `arena`.

use serde_json::json;

use crate::home::{BATTLESHIP, Home, assert_says};

#[test]
fn a_hint_nudges_and_then_tells_and_both_are_logged() {
    let home = Home::new();
    snapshot!(
        "hint-mastermind",
        home.ok("mastermind --test", "yovy\nhint\nrygb\noryo\nhint\nhint\nhint\n")
    );
    let events: Vec<_> = home
        .read(1)
        .lines()
        .skip(1)
        .map(|line| line.split("event: ").last().unwrap()[..4].to_owned())
        .collect();
    assert_eq!(events, ["Nudg", "Move", "Move", "Nudg", "Hint"]);
    assert_eq!(home.json("replay")["assisted"], true);
    assert_says(&home.ok("resume", "hint\n"), "Try ");
}

#[test]
fn a_battleship_hint_draws_the_odds() {
    let out = Home::new().ok(&format!("{BATTLESHIP} --fleet five"), "e5\nf6\nd4\nhint\nhint\n");
    snapshot!("hint-battleship", out.split("Shot 4: ").skip(1).collect::<String>());
}

#[test]
fn solve_mastermind_reads_every_form_of_clue() {
    let home = Home::new();
    let start = home.json("solve mastermind");
    assert_eq!(
        (&start["possible"], &start["guess"], &start["exact"]),
        (&json!(1296), &json!("rroy"), &json!(true))
    );
    assert_eq!(start["expected"], 5625.0 / 1296.0);
    for clue in ["rroo=K", "RROO=1,0", "1122=k", "'r r o o = 1 0'"] {
        assert_eq!(home.json(&format!("solve mastermind {clue}"))["possible"], 256);
    }
    assert_eq!(home.json("solve mastermind rroo=- yyyy=0,0")["possible"], 81);
    assert_eq!(home.json("solve mastermind --strategy knuth")["expected"], 5801.0 / 1296.0);
    let large = home.json("solve mastermind --pegs 6 --colors 9 rroygb=KW");
    assert_eq!((&large["exact"], &large["expected"]), (&json!(false), &json!(null)));
    snapshot!("solve-probe", home.ok("solve mastermind rrrr=KKK", ""));
}

#[test]
fn clues_that_nothing_fits_fail_and_those_that_cannot_be_read_are_wrong_usage() {
    let home = Home::new();
    home.run("solve mastermind rroo=KKKW", "").fails(1, &["rroo=KKKW is impossible"]);
    home.run("solve mastermind rroo=9,9", "").fails(1, &["impossible"]);
    home.run("solve mastermind rrrr=- rroo=KKK", "").fails(1, &["rroo=KKK conflicts"]);
    home.run("solve mastermind rroo", "").fails(2, &["rroo=KW"]);
    home.run("solve mastermind rroo=K rrooo=K", "").fails(2, &["4 pegs"]);
    home.run("solve mastermind rroo=x", "").fails(2, &["not a score"]);
    home.run("solve battleship A1=miss A1=hit", "").fails(1, &["A1=hit conflicts"]);
    home.run("solve battleship K1=miss", "").fails(2, &["no column K"]);
}

#[test]
fn the_computer_breaks_a_code_and_forgives_a_slip() {
    let scores = "undo\n3,1\nKK\nundo\nWW\nwhat\nKW\nkkkk\n";
    snapshot!("solve-interactive", Home::new().ok("solve mastermind --interactive", scores));
}

#[test]
fn solve_battleship_gives_the_odds_of_every_untried_square() {
    let (home, args) =
        (Home::new(), "solve battleship --fleet five A1=miss C4=hit F7=hit C3-C5=sunk");
    let solved = home.json(args);
    assert_eq!(
        (&solved["exact"], &solved["odds"][0][0], &solved["odds"][3][2]),
        (&json!(true), &json!(null), &json!(null))
    );
    let squares = solved["odds"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
    assert!((squares.flat_map(|odds| odds.as_f64()).sum::<f64>() - 13.0).abs() < 1e-9);
    snapshot!("solve-battleship", home.ok(args, ""));
    let estimate = home.json("solve battleship --no-touch");
    assert_eq!((&estimate["exact"], &estimate["fleets"]), (&json!(false), &json!(null)));
}

#[test]
fn the_arena_plays_every_secret() {
    let home = Home::new();
    let knuth = json!({"games": 1296, "total": 5801, "worst": 5, "lengths": [1, 6, 62, 533, 694]});
    assert_eq!(home.json("arena mastermind --strategy knuth"), knuth);
    snapshot!("arena-mastermind", home.ok("arena mastermind --strategy optimal", ""));
}

#[test]
fn the_classic_opponent_takes_the_known_number_of_shots() {
    let home = Home::new();
    let known = [
        ("", "mean", 86.4),
        ("", "long_ships_mean", 67.1),
        ("--no-touch", "mean", 59.6),
        ("--fleet five", "mean", 59.7),
    ];
    for (rules, field, shots) in known {
        let measured =
            home.json(&format!("arena battleship --games 2500 {rules}"))[field].as_f64().unwrap();
        assert!((measured - shots).abs() < 0.9, "{rules} {field}: {measured}");
    }
}

#[test]
fn the_arena_speaks_of_a_long_ship_only_if_there_is_one() {
    let speaks_of_it = |fleet| {
        Home::new()
            .ok(&format!("arena battleship --games 3 --fleet {fleet}"), "")
            .contains("long ship")
    };
    assert_eq!(["1,1", "2,1"].map(speaks_of_it), [false, true]);
}

#[test]
fn the_expert_is_far_stronger() {
    let expert = Home::new().json("arena battleship --fleet five --level expert --games 300");
    assert!(expert["mean"].as_f64().unwrap() < 45.5, "{expert}");
}

#[test]
fn no_thread_count_changes_an_answer() {
    let home = Home::new();
    for args in [
        "arena mastermind --strategy optimal --json",
        "solve mastermind --colors 8 rroy=W --json",
        "solve battleship --fleet five E5=miss F6=hit --json",
        "arena battleship --level expert --fleet five --games 3 --json",
    ] {
        let [one, many] = ["1", "5"]
            .map(|threads| home.feed(home.command(args).env("RAYON_NUM_THREADS", threads), "").out);
        assert!(one.starts_with('{') && one == many, "{args}");
    }
}

#[test]
fn layouts_are_read_as_people_save_them() {
    let home = Home::new();
    let run = |text: &str| {
        std::fs::write(home.path().join("fleets"), text).unwrap();
        home.run("arena battleship --fleet five --layouts fleets --json", "")
    };
    let clean = run("A1-A5 B1-B4 C1-C3 D1-D3 E1-E2\nA1-E1 A2-D2 A3-C3 A4-C4 A5-B5\n");
    let edited = run(
        "\u{feff}// mine\r\n e2-e1, a1 - a5, B1-B4, C1-C3, D1-D3\r\n\r\nA1-E1\tA2-D2 A3-C3 A4-C4 A5-B5 // rows",
    );
    assert_eq!(clean.out, edited.out);
    let result: serde_json::Value = serde_json::from_str(&clean.out).unwrap();
    let shots = [0, 1].map(|fleet| result["shots"][fleet].as_array().unwrap().len() as f64);
    assert_eq!(result["mean"], (shots[0] + shots[1]) / 2.0);
    assert_eq!(result["stderr"], (shots[0] - shots[1]).abs() / 2.0);
    run("\nA1-A5 A1-D1 C2-C4 D2-D4 E1-E2").fails(1, &["fleets: line 2", "overlaps"]);
    run("").fails(1, &["holds no fleet"]);
}

#[test]
fn on_the_last_try_a_hint_is_never_a_probe() {
    let game = |tries| {
        Home::new()
            .ok(&format!("mastermind --test --tries {tries}"), "ggvb\ngbrv\ngvvb\nhint\nhint\n")
    };
    assert_says(&game(4), "It is a probe");
    assert_says(&game(3), "each possible code has the same chance: 1 in 8");
}
