//! What a long history costs, and what input past the limits does.

use std::fs::{self, File};
use std::io::{self, Read};

use crate::program::{Program, heading, time};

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

/// Writing a history as one file, and taking that into an empty directory and then again.
pub fn transfer() {
    heading(&["Games", "File", "`export`", "Memory", "`import`", "Memory", "Again", "Memory"]);
    for games in [SAVES, 10 * SAVES] {
        let (from, to) = (history(games), Program::new());
        let (file, exported) = (from.home().join("all"), from.run("export all", io::empty()).1);
        let [first, again] = ["added", "known"].map(|result| {
            let (text, cost) = to.run(&format!("import {}", file.display()), io::empty());
            assert!(text.ends_with(&format!("0,000 {result}.\n")), "{text}");
            cost
        });
        let size = file.metadata().unwrap().len() / 1_000_000;
        println!("| {games} | {size} MB | {exported} | {first} | {again} |");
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
