//! What a long history costs, and what input past the limits does.

use std::fs::{self, File};
use std::io::{self, Read};
use std::time::Duration;

use itertools::Itertools;

use crate::program::{Cost, Program, heading, time};

const SAVES: usize = 10_000;
const GIGABYTE: u64 = 1 << 30;

/// Finished games, half of each kind, after one very old unfinished one.
fn history(saves: usize) -> Program {
    let unfinished = include_str!("../../tests/fixtures/format-1/battleship-unfinished.ron");
    let finished = [
        include_str!("../../tests/fixtures/format-1/mastermind-won.ron"),
        include_str!("../../tests/fixtures/format-1/battleship-finished.ron"),
    ];
    let program = Program::new();
    fs::create_dir(program.home().join("games")).unwrap();
    for id in 1..=saves {
        let text = if id == 1 { unfinished } else { finished[id % 2] };
        // Saves with the same header would be one game.
        let started = jiff::Timestamp::from_second(1_700_000_000 + 3600 * id as i64).unwrap();
        let (before, after) =
            (text.split("started").next().unwrap(), text.split_once("source").unwrap().1);
        let text = format!("{before}started: \"{started}\", source{after}")
            .replace(r#"Zoë \"Z\" 海"#, "Ada");
        fs::write(program.home().join(format!("games/{id:06}.ron")), text).unwrap();
    }
    program
}

/// Adds a daily that was played out, and its marks, for each of so many days up to today.
fn with_streak(program: Program, days: i32) -> Program {
    let today = jiff::Timestamp::now();
    for ago in (0..days).rev() {
        let then = today - jiff::SignedDuration::from_hours(24 * i64::from(ago));
        program.run_at(Some(then), "mastermind --daily --tries 1", &b"rrrr\n"[..]);
    }
    program
}

/// Adds so many puzzles that were given up, and as many attempts in training, five on each position.
fn with_puzzles_and_training(program: Program, count: usize) -> Program {
    let model = Program::new();
    model.run("puzzle --seed 1", &b"hint\nhint\nhint\nrrrr\nresign\ny\n"[..]);
    let file = fs::read_dir(model.home().join("puzzles")).unwrap().next().unwrap().unwrap();
    let puzzle = fs::read_to_string(file.path()).unwrap();
    let (before, after) =
        (puzzle.split("started").next().unwrap(), puzzle.split_once("source").unwrap().1);
    let time =
        |nth: usize| jiff::Timestamp::from_second(1_700_000_000 + 3600 * nth as i64).unwrap();
    let write = |area: &str, nth: usize, text: String| {
        fs::create_dir_all(program.home().join(area)).unwrap();
        fs::write(program.home().join(format!("{area}/{nth:016x}.ron")), text).unwrap();
    };
    for nth in 0..count {
        write("puzzles", nth, format!("{before}started: \"{}\", source{after}", time(nth)));
    }
    let squares = ('A'..='J').cartesian_product(1..=10).map(|(x, y)| format!("\"{x}{y}=miss\""));
    let positions = squares.step_by(3).combinations(12).take(count / 5).collect_vec();
    let attempt = |(n, nth): (usize, usize)| {
        let (at, clues) = (time(nth), positions[nth % positions.len()].join(", "));
        let (on, solved) = (at.strftime("%F"), nth % 7 > 0 || nth > count / 2);
        format!(
            "Record(n: {n}, at: \"{at}\", event: Attempt(on: \"{on}\", kind: Mistake, solved: {solved}, puzzle: Battleship(rules: Rules(lineup: Five, no_touch: true, size: 10), clues: [{clues}]), theme: Some(Search)))\n"
        )
    };
    for (id, attempts) in (0..count).chunks(800).into_iter().enumerate() {
        let records: String = (1..).zip(attempts).map(attempt).collect();
        write("training", id, format!("Training(format: 4, id: {id})\n{records}"));
    }
    program
}

/// The menu on games alone, and on as many puzzles and attempts besides. The runs take turns with
/// those of the build that `PEGBOARD_EARLIER` names, so that a busy machine slows them alike.
pub fn menu() {
    let earlier = std::env::var_os("PEGBOARD_EARLIER").map(|it| history(SAVES).run_by(it));
    let rows = [
        ("10,000 games", Some(history(SAVES))),
        (
            "10,000 each of games, puzzles and attempts",
            Some(with_puzzles_and_training(history(SAVES), SAVES)),
        ),
        ("10,000 games, by the earlier build", earlier),
    ];
    let rows = rows.into_iter().filter_map(|(name, it)| Some((name, it?))).collect_vec();
    rows.iter().for_each(|(_, program)| drop(program.run("stats", io::empty())));
    let run = |(_, program): &(_, Program)| {
        let (text, cost) = program.run("", io::empty());
        assert!(text.contains("want to play"), "{text}");
        cost
    };
    let rounds = (0..41).map(|_| rows.iter().map(run).collect_vec()).collect_vec();
    heading(&["The menu, with", "Time", "Processor time"]);
    for (row, (name, _)) in rows.iter().enumerate() {
        let median = |of: fn(Cost) -> Duration| {
            time(rounds.iter().map(|round| of(round[row])).sorted().nth(rounds.len() / 2).unwrap())
        };
        println!("| {name} | {} | {} |", median(|it| it.time), median(|it| it.processor));
    }
}

/// Writing a history as one file, taking that into an empty directory, the first statistics
/// there, and taking it in again.
pub fn transfer() {
    heading(&[
        "Games",
        "File",
        "`export`",
        "Memory",
        "`import`",
        "Memory",
        "First `stats`",
        "Again",
        "Memory",
    ]);
    for games in [SAVES / 100, SAVES, 10 * SAVES] {
        let (from, to) = (history(games), Program::new());
        let (known, _) = from.run("stats --json", io::empty());
        let (file, exported) = (from.home().join("all"), from.run("export all", io::empty()).1);
        let import = |result: &str| {
            let (text, cost) = to.run(&format!("import {}", file.display()), io::empty());
            assert!(text.ends_with(&format!("00 {result}.\n")), "{text}");
            cost
        };
        let (first, (told, stats), again) =
            (import("added"), to.run("stats --json", io::empty()), import("known"));
        assert_eq!(told, known);
        let (size, stats) = (file.metadata().unwrap().len() as f64 / 1e6, time(stats.time));
        println!("| {games} | {size:.1} MB | {exported} | {first} | {stats} | {again} |");
    }
}

pub fn measure() {
    let histories = [history(SAVES / 10), history(SAVES), with_streak(history(SAVES - 1000), 1000)];
    heading(&["Command", "1,000 saves", "10,000 saves", "10,000, with a streak of 1,000 days"]);
    for program in &histories {
        // Fills the cache.
        program.run("stats", io::empty());
    }
    for (name, args, says) in [
        ("the menu", "", "want to play"),
        ("`list`", "list", "The newest 20"),
        ("`list --all`", "list --all", "unfinished"),
        ("`stats`", "stats", "Battleship"),
        ("`resume`, the oldest game", "resume", "game 1:"),
        ("`train`", "train", "Exercise 1"),
        (
            "a game against the rival",
            "battleship --fleet five --no-touch --level rival --name Ada --place auto",
            "has studied",
        ),
        ("a new game", "mastermind", "Guess 1"),
        ("`resume`, a recent game", "resume", "Guess 1"),
    ] {
        let [few, many, streak] = histories.each_ref().map(|program| {
            let (text, cost) = program.steady(args, "");
            assert!(text.contains(says), "{args}: {text}");
            time(cost.time)
        });
        println!("| {name} | {few} | {many} | {streak} |");
    }

    println!();
    heading(&["Refusing", "Time", "Memory"]);
    let program = Program::new();
    File::create(program.home().join("huge")).unwrap().set_len(GIGABYTE).unwrap();
    fs::write(
        program.home().join("deep"),
        format!("Pegboard(format: 1, x: {}", "([".repeat(30_000)),
    )
    .unwrap();
    for (name, says, (text, cost)) in [
        (
            "a typed line of 1 GB",
            "4 KiB",
            program.run("mastermind", io::repeat(b'r').take(GIGABYTE)),
        ),
        ("a save of 1 GB", "4 MiB", program.steady("replay huge", "")),
        ("a header nested 60,000 deep", "line 1", program.steady("replay deep", "")),
    ] {
        assert!(text.contains(says), "{name}: {text}");
        println!("| {name} | {cost} |");
    }
}
