//! Past a limit comes a clear refusal.

use std::fs::File;

use crate::home::{BATTLESHIP, Home, assert_says, fixture, sweep};

#[test]
fn an_overlong_line_is_refused_and_the_game_goes_on() {
    let home = Home::new();
    let out = home.ok("mastermind --test", format!("yovy\n{}\nrrrr\n", "r".repeat(20 << 20)));
    assert_says(&out, "limit of 4 KiB");
    assert_eq!(home.moves(1), 1);
}

#[test]
fn an_oversized_save_is_refused_unread() {
    let home = Home::with_save(fixture("mastermind-won"));
    File::options().write(true).open(home.save(1)).unwrap().set_len(1 << 30).unwrap();
    home.run("replay 1", "").fails(1, &["limited to 4 MiB"]);
    assert_eq!(home.json("list")[0]["status"], "damaged");
}

#[test]
fn long_and_deep_lines_of_a_save_are_refused() {
    let save = fixture("mastermind-unfinished");
    let deep = |open: &str| format!("Pegboard(more: {}\n", open.repeat(15_000));
    for (save, cause) in [
        (save.clone() + &"x".repeat(70_000), "limit of 64 KiB"),
        (save + &"(".repeat(60_000) + "\n", "garbled"),
        (deep("["), "line 1"),
        (deep("("), "line 1"),
        (deep("A(a:"), "line 1"),
    ] {
        let ran = Home::with_save(save).run("replay 1", "");
        ran.fails(1, &[cause]);
        assert!(ran.err.len() < 600);
    }
}

#[test]
fn names_and_seeds_have_limits() {
    let home = Home::new();
    home.run(&format!("battleship --name {}", "n".repeat(41)), "").fails(2, &["limit of 40"]);
    home.run(&format!("mastermind --seed {}", "s".repeat(201)), "").fails(2, &["limit of 200"]);
    home.run("replay 99999999999999999999999", "").fails(1, &["no game"]);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let home = Home::new();
    home.ok(BATTLESHIP, sweep());
    for args in ["replay", "list --json", "mastermind", "--help", ""] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = home.feed(home.command(args).stdout(writer), "");
        assert_eq!((ran.code, &*ran.err), (Some(0), ""), "{args}");
    }
}
