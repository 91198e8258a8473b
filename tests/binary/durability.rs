//! A move that was shown is never lost.

use std::fs;

use itertools::Itertools;

use crate::home::{BATTLESHIP, Home, sweep, unfinished};
#[cfg(unix)]
use crate::home::{BINARY, YOVY, fixture};

#[test]
fn a_killed_game_resumes_with_every_move_shown() {
    for shown in [1, 2, 9, 20] {
        let home = Home::new();
        let mut live = home.start(BATTLESHIP);
        live.send(&sweep()[..90]);
        (0..shown).for_each(|_| live.await_line("You fired"));
        live.child.kill().and_then(|()| live.child.wait()).unwrap();
        let kept = home.moves(1);
        assert!(kept >= shown);
        assert_eq!(home.run("resume", "j10\n").code, Some(0));
        assert_eq!(home.moves(1), kept + 1);
    }
}

#[test]
fn a_save_cut_at_any_byte_opens_and_takes_a_move() {
    for (save, next) in unfinished() {
        let home = Home::new();
        let lines = save.split_inclusive('\n').take(4).collect_vec();
        let (header, all) = (lines[0].len() - 1, lines.concat());
        for cut in header..=all.len() {
            let whole = all[..all.len().min(cut + 1)].split_inclusive('\n');
            let moves = whole.filter(|line| line.ends_with('\n') && line.contains("Move("));
            let moves = moves.filter(|line| !line.contains("by: Computer")).count();
            home.write(1, all[..cut].to_owned() + &"\0".repeat(cut % 2 * 700));
            assert_eq!(home.run("resume 1", next).code, Some(0), "cut at {cut}");
            assert_eq!(home.moves(1), moves + 1, "cut at {cut}");
            assert!(!home.read(1).contains('\0'));
        }
    }
}

#[cfg(unix)]
#[test]
fn a_move_that_cannot_be_written_is_not_shown() {
    let home = Home::new();
    home.ok(BATTLESHIP, "");
    let mut limited = home.program("sh");
    let ran = home.feed(limited.args(["-c", r#"ulimit -f 2; exec "$0" resume"#, BINARY]), sweep());
    ran.fails(1, &["000001.ron", "too large"]);
    assert_eq!(ran.out.matches("You fired").count(), home.moves(1));
    home.ok("resume", "j10\n");
}

#[test]
fn a_data_directory_that_is_a_file_is_named() {
    let home = Home::new();
    fs::write(home.path().join("games"), "").unwrap();
    home.run("mastermind", "rrrr\n").fails(1, &["[home]", "not a directory"]);
}

#[test]
fn a_game_has_one_writer_and_any_number_of_readers() {
    let home = Home::new();
    let mut live = home.start(BATTLESHIP);
    live.send("a1\n");
    live.await_line("You fired");
    home.run("resume 1", "b1\n").fails(1, &["already being played"]);
    assert_eq!((home.moves(1), &home.json("list")[0]["moves"]), (1, &1.into()));
    live.finish();
    home.ok("resume 1", "b1\n");
    assert_eq!(home.moves(1), 2);
}

#[test]
fn twenty_games_started_at_once_get_twenty_numbers() {
    let home = Home::new();
    let children = (0..20).map(|_| home.command("mastermind").spawn().unwrap()).collect_vec();
    assert!(children.into_iter().all(|child| child.wait_with_output().unwrap().status.success()));
    assert!((1..=20).all(|id| home.moves(id) == 0));
    assert_eq!(fs::read_dir(home.path().join("games")).unwrap().count(), 20);
}

#[cfg(unix)]
#[test]
fn tampering_during_play_is_noticed_before_the_next_move() {
    let replace = |home: &Home| {
        fs::copy(home.save(1), home.save(9)).unwrap();
        fs::rename(home.save(9), home.save(1)).unwrap();
    };
    let ways: [(_, fn(&Home)); 3] = [
        ("deleted", |home| fs::remove_file(home.save(1)).unwrap()),
        ("changed", |home| home.write(1, home.read(1).replace("rygb", "rygg"))),
        ("replaced", replace),
    ];
    for (how, tamper) in ways {
        let home = Home::new();
        home.ok("mastermind --test", YOVY);
        let mut live = home.start("resume");
        tamper(&home);
        let left = fs::read(home.save(1)).ok();
        live.send("bbbb\n");
        let ran = live.finish();
        ran.fails(1, &[how]);
        assert!(!ran.out.contains("b b b b"));
        assert_eq!(fs::read(home.save(1)).ok(), left);
    }
}

/// Root may write anywhere and always has a home, so a test run by root becomes a stranger.
#[cfg(unix)]
#[test]
fn a_read_only_folder_or_no_home_is_named() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let (home, save) = (Home::new(), fixture("mastermind-unfinished"));
    home.write(1, &save);
    let is_root = fs::metadata(home.path()).unwrap().uid() == 0;
    assert!(home.program("cp").args([BINARY, "pegboard"]).status().unwrap().success());
    let chmod = |path: &str, mode| {
        fs::set_permissions(home.path().join(path), PermissionsExt::from_mode(mode)).unwrap()
    };
    for (path, mode) in
        [("", 0o755), ("pegboard", 0o755), ("games", 0o555), ("games/000001.ron", 0o444)]
    {
        chmod(path, mode);
    }
    let command = |arg| {
        let mut command = home.program("./pegboard");
        command.arg(arg);
        if is_root {
            command.uid(54321);
        }
        command
    };
    home.feed(&mut command("mastermind"), "rrrr\n")
        .fails(1, &["[home]/games", "Permission denied"]);
    home.feed(&mut command("resume"), "rrrr\n")
        .fails(1, &["000001.ron", "Permission denied", "a copy"]);
    assert_eq!((home.feed(&mut command("replay"), "").code, home.read(1)), (Some(0), save));
    chmod("games", 0o777);
    for save in [fixture("mastermind-won"), fixture("mastermind-won") + "x"] {
        fs::write(home.path().join("sent.ron"), save).unwrap();
        chmod("sent.ron", 0o444);
        assert_eq!(home.feed(command("retry").arg("sent.ron"), "").code, Some(0));
        fs::remove_file(home.path().join("sent.ron")).unwrap();
    }
    if is_root {
        home.feed(command("mastermind").env_clear(), "")
            .fails(1, &["no home directory", "--data-dir"]);
    }
    chmod("games", 0o755);
}
