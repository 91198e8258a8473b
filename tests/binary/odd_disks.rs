//! File systems that lack something, played by `strace`, which makes a system call fail.
//!
//! `cargo test` needs nothing but Rust, so these run only with `-- --include-ignored`.

use std::fs;

use crate::home::{BINARY, Home, Ran, assert_says, fixture};

const NO_SAFE_RENAME: [&str; 2] = ["renameat2:error=EINVAL", "linkat:error=EPERM"];

fn with_faults(home: &Home, faults: &[&str], args: &str, input: &str) -> Ran {
    let mut command = home.program("strace");
    command.args(["-f", "-o", "/dev/null"]);
    command.args(faults.iter().map(|fault| format!("--inject={fault}")));
    home.feed(command.arg(BINARY).args(args.split(' ')), input)
}

#[test]
#[ignore = "needs strace"]
fn a_game_is_played_with_whatever_the_file_system_offers() {
    for faults in [
        &["flock:error=ENOLCK"][..],
        &NO_SAFE_RENAME,
        &["renameat2:error=EOPNOTSUPP", "linkat:error=EOPNOTSUPP"],
        &["fdatasync:error=EOPNOTSUPP"],
        &["fdatasync,fsync:error=EINVAL"],
    ] {
        let home = Home::with_save(fixture("mastermind-won"));
        let ran = with_faults(&home, faults, "mastermind --test", "yovy\nrrrr\nyovy\n");
        assert_says(&ran.out, "in 2 guesses");
        assert_eq!((home.moves(2), home.path().join("games").read_dir().unwrap().count()), (2, 2));
    }
}

#[test]
#[ignore = "needs strace"]
fn a_failing_disk_is_no_missing_feature_and_leaves_no_empty_game() {
    let home = Home::with_save(fixture("mastermind-won"));
    for nth in 1..=2 {
        let fault = format!("fdatasync:error=EIO:when={nth}");
        let ran = with_faults(&home, &[&fault], "mastermind", "");
        ran.fails(1, &["Input/output error"]);
        assert_eq!(home.path().join("games").read_dir().unwrap().count(), 1);
    }
}

#[test]
#[ignore = "needs strace"]
fn an_import_killed_at_any_sync_loses_nothing() {
    for nth in 1..=6 {
        let won = fixture("mastermind-won");
        let home = Home::with_save(won.split_inclusive('\n').take(2).collect::<String>());
        fs::write(home.path().join("games/a.ron"), &won).unwrap();
        fs::write(home.path().join("games/b.ron"), fixture("battleship-finished")).unwrap();
        let fault = format!("fdatasync:signal=KILL:when={nth}");
        let killed = with_faults(&home, &[&fault], "import", "");
        assert_ne!(killed.code, Some(0));
        home.ok("import", "");
        assert_eq!((home.read(1), home.read(2)), (won, fixture("battleship-finished")));
        assert_eq!(home.json("list").as_array().unwrap().len(), 2);
    }
}

/// A home with an export of forty games, and the games.
fn with_long_export() -> (Home, Vec<String>) {
    let (home, won) = (Home::new(), fixture("mastermind-won"));
    let games: Vec<_> =
        (1960..2000).map(|year| won.replacen("\"2026", &format!("\"{year}"), 1)).collect();
    fs::write(home.path().join("all.txt"), games.concat()).unwrap();
    (home, games)
}

#[test]
#[ignore = "needs strace"]
fn a_long_import_that_is_killed_or_meets_a_bad_disk_ends_with_each_game_once() {
    let faults = [
        "write:signal=KILL:when=9",
        "fdatasync:signal=KILL:when=3",
        "renameat2:signal=KILL:when=9",
        "write:error=ENOSPC:when=9",
    ];
    let failed_syncs = (1..=7).map(|nth| format!("fdatasync:error=EIO:when={nth}"));
    for fault in faults.map(String::from).into_iter().chain(failed_syncs) {
        let (home, games) = with_long_export();
        with_faults(&home, &[&fault], "import all.txt", "");
        home.ok("import all.txt", "");
        assert_eq!(home.json("list --all").as_array().unwrap().len(), games.len(), "{fault}");
        assert!((1..=40).all(|id| games.contains(&home.read(id))), "{fault}");
    }
}

#[test]
#[ignore = "needs strace"]
fn a_long_import_syncs_each_game_before_naming_it_and_the_folder_before_reporting() {
    let (home, games) = with_long_export();
    let mut strace = home.program("strace");
    strace.args("-f -y -o calls -e fdatasync,renameat2,write".split(' '));
    assert_eq!(home.feed(strace.args([BINARY, "import", "all.txt"]), "").code, Some(0));
    let calls = fs::read_to_string(home.path().join("calls")).unwrap();
    let draft = regex::Regex::new(r#"renameat2\([^"]*"[^"]*(games/\.new-\w+)""#).unwrap();
    let renames: Vec<_> = draft.captures_iter(&calls).map(|it| it.get(1).unwrap()).collect();
    assert_eq!(renames.len(), games.len());
    let syncs = |calls: &str, path: &str| {
        calls.lines().any(|it| it.contains("fdatasync(") && it.contains(&format!("{path}>")))
    };
    assert!(renames.iter().all(|draft| syncs(&calls[..draft.start()], draft.as_str())));
    assert!(syncs(&calls[renames[39].end()..calls.find("write(1<").unwrap()], "games"));
}

#[test]
#[ignore = "needs strace"]
fn without_a_safe_rename_a_new_game_is_still_whole_or_not_there() {
    let kills = ["write", "fdatasync", "rename", "copy_file_range", "unlink"];
    for (call, nth) in itertools::iproduct!(kills, 1..=2) {
        let home = Home::with_save(fixture("mastermind-won"));
        let kill = format!("{call}:signal=KILL:when={nth}");
        with_faults(&home, &[&NO_SAFE_RENAME[..], &[&kill]].concat(), "mastermind", "");
        assert_eq!(home.json("stats")["damaged"], 0, "{kill}");
        assert_eq!(home.read(1), fixture("mastermind-won"));
    }
}

#[test]
#[ignore = "needs strace"]
fn a_move_whose_sync_fails_is_taken_back_or_owned_up_to() {
    let failing = "fdatasync:error=EIO:when=2+";
    for (faults, moves, says) in [
        (&[failing][..], 3, "cannot save the move"),
        (&[failing, "ftruncate:error=EIO"], 4, "it may have been made"),
    ] {
        let home = Home::with_save(fixture("mastermind-unfinished"));
        with_faults(&home, faults, "resume", "bbbb\n").fails(1, &[says]);
        assert_eq!(home.moves(1), moves);
    }
}

#[test]
#[ignore = "needs strace"]
fn a_log_whose_sync_fails_in_an_import_is_no_fork() {
    let (home, other) = (Home::new(), Home::with_save(fixture("mastermind-unfinished")));
    let import = format!("import {} --json", other.path().display());
    other.ok("train --count 1", "rrrr\n");
    home.ok(&import, "");
    other.ok("resume", "bbbb\n");
    other.ok("train --count 1", "rrrr\n");
    for nth in 1..=4 {
        let ran = with_faults(&home, &[&format!("fdatasync:error=EIO:when={nth}")], &import, "");
        assert!(ran.out.contains("result") && !ran.out.contains("forked"), "{ran:?}");
    }
    assert_eq!(home.ok(&import, "").matches("known").count(), 2);
}

#[test]
#[ignore = "needs strace"]
fn an_export_that_is_interrupted_leaves_no_hidden_or_partial_file() {
    let home = Home::with_save(fixture("mastermind-won"));
    let interrupted = ["fdatasync:signal=INT:delay_exit=1500000"];
    let ran = with_faults(&home, &interrupted, "export bk.txt", "");
    let mut names = fs::read_dir(home.path()).unwrap().map(|file| file.unwrap().file_name());
    assert!(names.all(|name| ["games", "cache", "bk.txt"].iter().any(|it| name == *it)));
    // The signal may come just too late to stop it.
    match fs::read_to_string(home.path().join("bk.txt")) {
        Ok(written) => assert_eq!(written, home.ok("export -", "")),
        Err(_) => assert_ne!(ran.code, Some(0)),
    }
}
