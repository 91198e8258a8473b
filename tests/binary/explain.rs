//! `solve mastermind --explain`.

use serde_json::json;

use crate::home::{Home, assert_says};

const LOCK: &str = "--pegs 3 --colors 10 --digits 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1";

#[test]
fn a_puzzle_is_worked_out_step_by_step() {
    let explain = |clues| Home::new().ok(&format!("solve mastermind --explain {clues}"), "");
    snapshot!("explain-pegs", explain("vgbo=1,1 vrvb=0,0 byvb=0,1 vvgg=1,0"));
    snapshot!("explain-lock", explain(LOCK));
}

#[test]
fn a_step_in_json_has_its_rows_and_what_it_narrows() {
    let home = Home::new();
    let explained = home.json("solve mastermind --explain rrrr=0,0");
    assert_eq!((&explained["possible"], &explained["level"]), (&json!(625), &json!(null)));
    let pegs = (1..=4).map(|peg| json!({"peg": peg, "colors": "oygbv"}));
    let facts = Vec::from_iter([json!({"color": "r", "min": 0, "max": 0})].into_iter().chain(pegs));
    let text = "Row 1 has nothing in the code. So red is not in the code.";
    let step = json!({"rows": [1], "technique": "empty-row", "supposes": false, "text": text, "facts": facts});
    assert_eq!(explained["steps"], json!([step]));
    assert_eq!(home.json(&format!("solve mastermind --explain {LOCK}"))["level"], "easy");
}

#[test]
fn training_gives_the_steps_as_hints_and_all_of_them_after_a_miss() {
    let home = Home::new();
    let puzzle = &home.json("train")[0];
    let clues =
        Vec::from_iter(puzzle["clues"].as_array().unwrap().iter().flat_map(|it| it.as_str()));
    let steps = &home.json(&format!("solve mastermind --explain {}", clues.join(" ")))["steps"];
    let steps = Vec::from_iter(steps.as_array().unwrap().iter().flat_map(|it| it["text"].as_str()));

    #[cfg(unix)]
    {
        let mut tui = crate::pty::Pty::start(&home, "train --tui");
        tui.frame("Exercise 1");
        tui.press("\t\t").frame("to mark it");
    }

    let out = home.ok("train --count 1", "hint\nhint\nrrrr\n");
    let out = Vec::from_iter(out.split_whitespace()).join(" ");
    let (hints, way) = out.split_once("The way to it:").unwrap();
    assert_says(hints, steps[0]);
    steps.iter().for_each(|step| assert_says(way, step));
}

#[test]
fn a_lock_is_read_as_a_paper_prints_it() {
    let paper = "682: One number is correct and well placed\r\n6 1 4 - one is right; but in the wrong place\n\
        206\nTwo numbers are correct but wrongly placed.\n738 nothing is correct\n780 1 correct, misplaced\n";
    let out = Home::new().ok("solve mastermind -", paper);
    assert_says(&out, "is read as 614=0,1: one digit is in the code, but not in place");
    assert_says(&out, "It is 042.");
}

#[test]
fn a_line_that_is_unclear_or_conflicts_is_refused_by_name() {
    let solve = |paper| Home::new().run("solve mastermind -", paper);
    solve("738 nothing is correct\n682 one digit is correct\n")
        .fails(2, &["\"682 one digit is correct\"", "how many are in place"]);
    solve("738 nothing is correct\n837 one is right but misplaced\n")
        .fails(1, &["837 one is right but misplaced conflicts"]);
}
