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
    snapshot!("tui-puzzle", tui.frame("for the reason"));
    tui.press("rrrr\r").frame("rrrr breaks row");
    tui.press(&(code(&home, args) + "\r")).frame("Solved, after 1 hint");
    tui.press("\r").frame("Puzzle, easy");

    let mut lock = crate::pty::Pty::start(&home, "puzzle --seed 1 --rules lock --tui");
    snapshot!("tui-puzzle-lock", lock.press("xx").frame("The code is"));
}

#[test]
fn marks_are_typed_taken_back_and_kept() {
    let (home, args) = (Home::new(), "puzzle --level easy");
    let out = home.ok(args, "-r\n-Y2 -blue\n-r\n–g1\nundo\n+v\n-r9\n-c\n-\n");
    ["only 4 pegs", "Cyan is not in play", "is no mark", "Your puzzle is saved"]
        .iter()
        .for_each(|it| assert_says(&out, it));
    assert_says(
        &home.ok(args, ""),
        "So far: roygv | rogv | roygv | roygv In the code: violet. Not in the code: blue.",
    );
    let listed = home.json("list --puzzles");
    assert_eq!(
        [&listed[0]["status"], &listed[0]["hints"], &listed[1]],
        [&json!("unfinished"), &json!(0), &Value::Null]
    );
    assert_says(&home.ok("list --puzzles", ""), "unfinished");
}

#[test]
fn a_hint_in_a_game_starts_from_the_marks_and_the_second_still_names_the_move() {
    let played = |typed: &str| Home::new().ok("mastermind --test", format!("yovy\nrrgg\n{typed}"));
    snapshot!("hint-stages", played("hint\nhint\nhint\n"));
    snapshot!(
        "hint-wrong-mark",
        played("-b\nhint\nhint\nhint\n").split("Guess 2:").skip(1).collect::<String>()
    );
}

#[test]
fn rows_from_a_paper_are_played_or_refused_by_name() {
    let home = Home::new();
    let lock = "682 one digit is right and in its place\n614: one digit is right but in the wrong place\n\
        206 two digits are right but in the wrong place\n738: nothing is correct\n380 one digit is right but in the wrong place\n";
    let shown = home.ok("puzzle -", lock);
    assert_says(&shown, "is read as");
    let carry_on = shown.rsplit("pegboard ").next().unwrap();
    assert_says(&home.ok(carry_on, "042\n"), "Solved, by reasoning alone!");
    assert_says(&home.ok("puzzle rrgg=KK", "rryy\n"), "codes give every row its score");
    assert_eq!(home.json("stats")["puzzles"], json!({"level": "easy", "tried": 2, "solved": 2}));
    home.run("puzzle rrrr=KKKK gggg=K", "").fails(1, &["gggg"]);
    home.run("puzzle rrgg=2,x", "").fails(1, &["row 1 lacks its whites"]);
    assert_says(&home.ok("", "z\no\nrrrr=KKKK\nnonsense\n\nrrrr\n"), "Solved");
}

#[test]
fn each_lesson_has_an_example_whose_steps_use_its_technique() {
    let home = Home::new();
    let lessons = home.json("learn");
    assert_eq!([&lessons[0]["technique"], &lessons[0]["done"]], [&json!("scoring"), &json!(false)]);
    for lesson in &lessons.as_array().unwrap()[1..] {
        let example = clues(&json!({"clues": lesson["example"]}));
        let game = lesson["game"].as_str().unwrap();
        let steps = home.json(&format!("solve {game} --explain {example}"))["steps"].clone();
        assert!(steps.as_array().unwrap().iter().any(|it| it["technique"] == lesson["technique"]));
    }
    let example =
        |name| home.ok(&format!("learn {name}"), "").rsplit_once("Lesson: ").unwrap().0.to_owned();
    let examples = ["scoring", "empty-row", "what-if"].map(example).concat();
    snapshot!("lessons", examples);
    home.run("learn sudoku", "").fails(2, &["scoring"]);
}

#[test]
fn a_new_mark_takes_the_place_of_its_opposite_and_a_wrong_one_gives_no_peg_away() {
    let played = |typed| Home::new().ok("puzzle bvbr=0,1 bybv=1,0 yrgv=2,0 yoyg=0,2", typed);
    assert!(
        played("-v\n+v\n")
            .contains("So far: roygbv | roygbv | roygbv | roygbv\nIn the code: violet.\n")
    );
    assert!(played("+v\n-v\n").contains("roygb\nNot in the code: violet.\n"));
    let hinted = played("-v\nhint\nhint\nhint\n");
    assert!(
        hinted.contains("rule violet out altogether")
            && hinted.contains("roygbv | roygbv | roygbv | roygbv"),
        "{hinted}"
    );
}

#[test]
fn a_lock_is_listed_in_digits() {
    let home = Home::new();
    home.ok("puzzle 682=1,0 614=0,1", "");
    assert_says(&home.ok("list --puzzles", ""), "682=1,0 614=0,1");
}

#[cfg(unix)]
#[test]
fn the_longest_step_is_shown_whole_on_the_smallest_screen() {
    let args = "puzzle --tui --pegs 6 --colors 10 rroogg=1,1 yybbvv=1,1 ccmmtt=0,1 rygbcs=1,2";
    let home = Home::new();
    let mut tui = crate::pty::Pty::start(&home, args);
    tui.press("xx").frame("that fits");
    for step in 1..=3 {
        assert!(!tui.press("\t").frame(&format!("Step {step} of")).contains('…'));
    }
}
