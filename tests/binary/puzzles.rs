//! `pegboard puzzle`.

use serde_json::{Value, json};

use crate::home::{Home, assert_says};

fn clues(puzzle: &Value) -> String {
    Vec::from_iter(puzzle["clues"].as_array().unwrap().iter().flat_map(Value::as_str)).join(" ")
}

fn code(home: &Home, args: &str) -> String {
    let solved = home.json(&format!("solve mastermind {}", clues(&home.json(args))));
    solved["guess"].as_str().unwrap().into()
}

/// These are promised: a change here breaks a release.
#[test]
fn a_seed_or_a_date_always_deals_the_same_puzzle() {
    let home = Home::new();
    let orders = [
        "--seed 1",
        "--seed 1 --level easy",
        "--seed 1 --level hard",
        "--seed 1 --rules lock",
        "--seed 1 --pegs 5 --colors 8 --no-repeats",
    ];
    let days = (1..=7).map(|day| format!("--daily 2027-03-0{day}"));
    let line = |args: String| {
        let puzzle = home.json(&format!("puzzle {args}"));
        format!("{args}: {} {}\n", puzzle["level"].as_str().unwrap(), clues(&puzzle))
    };
    snapshot!(
        "puzzle-deals",
        String::from_iter(orders.map(String::from).into_iter().chain(days).map(line))
    );
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_wrong_answer_is_told_its_row_and_hints_come_a_step_at_a_time() {
    let (home, args) = (Home::new(), "puzzle --seed 1 --level easy");
    snapshot!("puzzle", home.ok(args, format!("rrrr\nrr\nhint\nhint\n{}\n", code(&home, args))));
    snapshot!("puzzle-lock", home.ok("puzzle --seed 1 --rules lock", "123\nresign\n"));
    assert_eq!(home.json("stats")["puzzles"], json!({"level": "easy", "tried": 2, "solved": 1}));
    assert_eq!(home.json("stats")["training"], json!({"attempts": 0, "solved": 0, "due": 0}));
}

#[test]
fn the_level_follows_results_to_another_computer() {
    let (home, other) = (Home::new(), Home::new());
    for seed in 1..=3 {
        assert_eq!(home.json("puzzle")["level"], "easy");
        let args = format!("puzzle --seed {seed}");
        home.ok(&args, code(&home, &args));
    }
    other.ok(&format!("import '{}'", home.path().display()), "");
    assert_eq!(other.json("puzzle")["level"], "medium");
    assert_says(&other.ok("stats", ""), "Your level is medium");
    assert_eq!(other.json("puzzle --pegs 2 --colors 2")["level"], "easy");
}

#[test]
fn only_today_s_puzzle_keeps_the_streak() {
    let home = Home::new();
    let yesterday = "puzzle --daily 2027-03-09";
    home.ok(yesterday, code(&home, yesterday));
    assert_eq!(home.json("stats")["daily"]["streak"], 0);
    let menu = home.ok("", format!("e\n{}\n?\nz\nl\n", code(&home, "puzzle --daily")));
    ["daily puzzle (done)", "streak: 1 day", "a lock of three digits"]
        .into_iter()
        .for_each(|it| assert_says(&menu, it));
}

#[test]
fn a_puzzle_that_cannot_be_is_wrong_usage() {
    let home = Home::new();
    home.run("puzzle --pegs 2 --colors 2 --level hard", "")
        .fails(2, &["too small for a hard puzzle"]);
    home.run("puzzle --daily 9999-01-01", "").fails(2, &["still to come"]);
}

#[test]
fn a_mistake_has_a_theme_that_says_what_passes() {
    let home = Home::new();
    home.ok("mastermind --test", "yovy\nrrrr\nrrgg\nresign\n");
    let fit = &home.json("train")[0];
    assert_eq!(fit["theme"], "fit");
    let taken = clues(fit).chars().next().unwrap();
    let fitting = if taken == 'b' { "gggg" } else { "bbbb" };
    assert_says(&home.ok("train --count 1", fitting), "Good. It fits every row");

    let home = Home::new();
    home.ok("mastermind --test", "rrov\nrroo\nrrog\nrroy\nresign\n");
    assert_eq!(home.json("train")[0]["theme"], "probe");
    snapshot!("train-probe", home.ok("train --count 1", "hint\nroyg\n"));
}

#[cfg(unix)]
#[test]
fn colours_are_crossed_out_for_each_peg_on_the_full_screen() {
    let (home, args) = (Home::new(), "puzzle --seed 1");
    let mut tui = crate::pty::Pty::start(&home, &format!("{args} --tui"));
    tui.press("-r-o").click("Peg 3", 8 + 3 * 5).press("\t");
    snapshot!("tui-puzzle", tui.frame("Step 1 of"));
    tui.press("rrrr\r").frame("rrrr breaks row");
    tui.press(&(code(&home, args) + "\r")).frame("Solved, after 1 hint");
    tui.press("\r").frame("Puzzle, easy");

    let mut lock = crate::pty::Pty::start(&home, "puzzle --seed 1 --rules lock --tui");
    snapshot!("tui-puzzle-lock", lock.press("xx").frame("The code is"));
}
