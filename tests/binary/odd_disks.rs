//! File systems that lack something, played by `strace`, which makes a system call fail.

use std::io::Write;

use crate::home::{BINARY, Home, Ran, assert_says, fixture};

fn with_faults(home: &Home, faults: &[&str], args: &str, input: &str) -> Option<Ran> {
    let works = home.program("strace").args(["-o", "/dev/null", "true"]).output();
    if !works.is_ok_and(|output| output.status.success()) {
        assert!(std::env::var_os("CI").is_none(), "CI must have a working strace");
        // Past the capture of a test's output.
        std::io::stderr().write_all(b"skipped: strace cannot be run here\n").unwrap();
        return None;
    }
    let mut command = home.program("strace");
    command.args(["-f", "-o", "/dev/null"]);
    command.args(faults.iter().map(|fault| format!("--inject={fault}")));
    Some(home.feed(command.arg(BINARY).args(args.split(' ')), input))
}

#[test]
fn a_game_is_played_with_whatever_the_file_system_offers() {
    for faults in [
        &["flock:error=ENOLCK"][..],
        &["renameat2:error=EINVAL", "linkat:error=EPERM"],
        &["renameat2:error=EOPNOTSUPP", "linkat:error=EOPNOTSUPP"],
        &["fdatasync:error=EOPNOTSUPP"],
        &["fdatasync,fsync:error=EINVAL"],
    ] {
        let home = Home::with_save(fixture("mastermind-won"));
        let Some(ran) = with_faults(&home, faults, "mastermind --test", "yovy\nrrrr\nyovy\n")
        else {
            return;
        };
        assert_says(&ran.out, "in 2 guesses");
        assert_eq!((home.moves(2), home.path().join("games").read_dir().unwrap().count()), (2, 2));
    }
}

#[test]
fn a_failing_disk_is_no_missing_feature_and_leaves_no_empty_game() {
    let home = Home::with_save(fixture("mastermind-won"));
    for nth in 1..=2 {
        let fault = format!("fdatasync:error=EIO:when={nth}");
        let Some(ran) = with_faults(&home, &[&fault], "mastermind", "") else { return };
        ran.fails(1, &["Input/output error"]);
        assert_eq!(home.path().join("games").read_dir().unwrap().count(), 1);
    }
}

#[test]
fn an_import_killed_at_any_sync_loses_nothing() {
    for nth in 1..=6 {
        let won = fixture("mastermind-won");
        let home = Home::with_save(won.split_inclusive('\n').take(2).collect::<String>());
        std::fs::write(home.path().join("games/a.ron"), &won).unwrap();
        std::fs::write(home.path().join("games/b.ron"), fixture("battleship-finished")).unwrap();
        let fault = format!("fdatasync:signal=KILL:when={nth}");
        let Some(killed) = with_faults(&home, &[&fault], "import", "") else { return };
        assert_ne!(killed.code, Some(0));
        home.ok("import", "");
        assert_eq!((home.read(1), home.read(2)), (won, fixture("battleship-finished")));
        assert_eq!(home.json("list").as_array().unwrap().len(), 2);
    }
}
