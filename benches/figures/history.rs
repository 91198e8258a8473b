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

pub fn measure() {
    let histories = [history(SAVES / 10), history(SAVES)];
    heading(&["Command", "1,000 saves", "10,000 saves"]);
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
        ("`train`", "train", "Puzzle 1"),
        (
            "a game against the rival",
            "battleship --fleet five --no-touch --level rival --name Ada --place auto",
            "has studied",
        ),
        ("a new game", "mastermind", "Guess 1"),
        ("`resume`, a recent game", "resume", "Guess 1"),
    ] {
        let [few, many] = histories.each_ref().map(|program| {
            let (text, cost) = program.steady(args, "");
            assert!(text.contains(says), "{args}: {text}");
            time(cost.time)
        });
        println!("| {name} | {few} | {many} |");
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
