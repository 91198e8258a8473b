//! `pegboard puzzle --game battleship`, and `solve battleship` with counts.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::home::{Home, assert_says};

const COUNTS: &str = "rows=4,0,2,1,2,1 columns=3,2,1,1,1,2";
const GIVENS: &str = "A1=left D3=single A4=bottom B6=ship";

fn words(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().unwrap().iter().flat_map(Value::as_str)
}

/// These are promised: a change here breaks a release.
#[test]
fn a_seed_or_a_date_always_deals_the_same_puzzle() {
    let home = Home::new();
    let seeded =
        ["", "--level easy", "--level hard", "--size 6", "--size 8", "--size 9 --fleet five"];
    let days = [1, 3, 6].map(|day| format!("--daily 2027-03-0{day}"));
    let line = |args: String| {
        let puzzle = home.json(&format!("puzzle --game battleship {args}"));
        let clues = words(&puzzle["clues"]).join(" ");
        format!("{args}: {} {} {clues}\n", puzzle["level"], puzzle["rules"]["fleet"])
    };
    let orders = seeded.map(|args| format!("--seed 1 {args}")).into_iter().chain(days);
    snapshot!("fleet-deals", String::from_iter(orders.map(line)));
}

#[test]
fn solve_explains_a_dealt_puzzle_at_its_level_until_every_square_is_known() {
    let home = Home::new();
    for (size, level) in [(6, "hard"), (8, "easy"), (10, "medium")] {
        let puzzle =
            home.json(&format!("puzzle --game battleship --size {size} --level {level} --seed 2"));
        let solved =
            home.json(&format!("solve battleship --explain {}", words(&puzzle["clues"]).join(" ")));
        assert_eq!((&solved["fleets"], &solved["level"]), (&json!("1"), &json!(level)));
        let steps = solved["steps"].as_array().unwrap().iter();
        let found = steps.flat_map(|step| words(&step["ship"]).chain(words(&step["water"])));
        assert_eq!(found.unique().count() + words(&puzzle["clues"]).count() - 2, size * size);
    }
    let puzzle = home.json("puzzle --game battleship --size 8 --level hard --seed 2");
    let clues = words(&puzzle["clues"]).join(" ");
    snapshot!("fleet-explain", home.ok(&format!("solve battleship --explain {clues}"), ""));
}

#[test]
fn solve_gives_the_fleet_or_says_that_there_are_several_or_none() {
    let home = Home::new();
    let ships = ["A1-C1", "A3-A4", "E5-F5", "F1", "D3", "B6"];
    assert_eq!(
        home.json(&format!("solve battleship {COUNTS} {GIVENS}")),
        json!({"fleets": "1", "ships": ships})
    );
    assert_says(
        &home.ok("solve battleship -", format!("{COUNTS}\r\n{GIVENS}\r\n")),
        &ships.join(" "),
    );
    let several = home.json(&format!("solve battleship --explain {COUNTS}"));
    assert_eq!(
        [&several["fleets"], &several["ships"], &several["level"]],
        [&json!("several"), &Value::Null, &Value::Null]
    );
    let refused = |args: String| home.run(&args, "");
    refused(format!("solve battleship {COUNTS} C2=ship")).fails(1, &["C2=ship conflicts"]);
    refused(format!("solve battleship {COUNTS} --fleet ten"))
        .fails(1, &["add up to 10", "20 squares"]);
    refused(format!("solve battleship {COUNTS} H2=ship")).fails(2, &["off the grid"]);
    refused(format!("solve battleship {COUNTS} --size 8")).fails(2, &["6 counts each way"]);
    refused("solve battleship --explain A1=miss".into()).fails(2, &["rows="]);
    refused(format!("puzzle --game battleship {COUNTS}")).fails(1, &["several fleets fit"]);
    refused("puzzle --game battleship --size 5 --fleet ten".into()).fails(2, &["does not fit 5×5"]);
    let whole = ships.map(|ship| format!("{ship}=ship")).join(" ");
    refused(format!("puzzle {COUNTS} {whole}")).fails(1, &["every ship is given"]);
    refused("puzzle --game battleship --pegs 5".into()).fails(2, &["--size and --fleet"]);
}

#[test]
fn a_puzzle_from_a_paper_is_left_and_taken_up_and_ends_with_its_last_ship() {
    let (home, args) = (Home::new(), format!("puzzle --game battleship {COUNTS} {GIVENS}"));
    let begun = home.ok(&args, "hint\nhint\nhint\nB1-C1=ship\nA1=water\nE6=ship\nundo\nquit\n");
    let ended = home.ok(&args, "A3=ship F1=ship\nE5-F5=ship\n");
    snapshot!("fleet-puzzle", begun + &ended);
    let listed = &home.json("list --puzzles")[0];
    assert_eq!(
        [&listed["game"], &listed["status"], &listed["hints"]],
        [&json!("battleship"), &json!("solved"), &json!(1)]
    );
}

#[cfg(unix)]
#[test]
fn on_the_full_screen_keys_and_clicks_mark_it() {
    let home = Home::new();
    let mut screen = crate::pty::Pty::start(&home, &format!("puzzle --tui {COUNTS} {GIVENS}"));
    screen.see("Mark where the ships lie").press("\t\t\t").see("now marked");
    snapshot!("screen-fleet-puzzle", screen.press("\t\t").frame("to mark it"));
    let [right, down] = ["\x1b[C", "\x1b[B"];
    screen.press(&format!("{right}s{right}  {right}{right}{right}s{}s", down.repeat(4)));
    screen.press("\x1b[Ds").click(" 3 ", 4).click(" 3 ", 4).see("Solved, after 2 hints");
}
