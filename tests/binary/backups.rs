//! `export`: what it replaces, and what it leaves behind.

use std::fs;

use crate::home::{Home, assert_says, fixture};

fn with_backup() -> (Home, Vec<u8>) {
    let home = Home::with_save(fixture("mastermind-won"));
    home.write(2, fixture("battleship-finished"));
    home.write(3, fixture("mastermind-unfinished"));
    assert_says(&home.ok("export bk.txt", ""), "with 3 games");
    let backup = fs::read(home.path().join("bk.txt")).unwrap();
    (home, backup)
}

fn hidden_files(home: &Home) -> usize {
    let names = fs::read_dir(home.path()).unwrap().map(|file| file.unwrap().file_name());
    names.filter(|name| name.as_encoded_bytes().starts_with(b".")).count()
}

#[test]
fn a_backup_that_holds_more_is_left_as_it_is() {
    let (home, backup) = with_backup();
    home.run("--data-dir new export bk.txt", "").fails(1, &["3 games", "would be lost"]);
    home.write(2, "");
    home.run("export bk.txt", "").fails(1, &["1 game", "at line 10", "pegboard import"]);
    assert_eq!((fs::read(home.path().join("bk.txt")).unwrap(), hidden_files(&home)), (backup, 0));

    home.ok("import bk.txt", "");
    let ran = home.run("export bk.txt", "");
    ran.fails(0, &["game 2 is left out: the file is empty"]);
    assert_says(&ran.out, "with 3 games");
}

#[test]
fn an_import_says_that_it_brings_back_a_deleted_game() {
    let (home, backup) = with_backup();
    home.ok("delete 2", "");
    assert_says(&home.ok("export bk.txt", ""), "with 2 games");
    assert_says(&home.ok("import -", backup), "game 4, which brings back a game that you deleted");
}

#[test]
fn a_dash_is_standard_output() {
    let (home, backup) = with_backup();
    assert_eq!(home.ok("export -", "").as_bytes(), backup);
    assert!(!home.path().join("-").exists());
    Home::new().run("import -", "").fails(1, &["empty"]);
}

#[test]
fn a_log_that_cannot_be_read_leaves_no_export() {
    let home = Home::with_save(fixture("mastermind-won"));
    fs::write(home.path().join("games/.000007.ron.icloud"), "bplist00").unwrap();
    home.run("export bk.txt", "").fails(1, &["000007.ron", "not downloaded"]);
    assert_eq!((home.path().join("bk.txt").exists(), hidden_files(&home)), (false, 0));
}

#[cfg(unix)]
#[test]
fn an_export_that_does_not_fit_leaves_the_earlier_one() {
    let (home, backup) = with_backup();
    let limited = ["-c", r#"ulimit -f 2; exec "$0" export bk.txt"#, crate::home::BINARY];
    home.feed(home.program("sh").args(limited), "").fails(1, &["bk.txt", "too large"]);
    assert_eq!(fs::read(home.path().join("bk.txt")).unwrap(), backup);
}

#[test]
fn the_copy_that_a_kill_left_is_cleared_by_the_next_export() {
    let (home, backup) = with_backup();
    for (name, bytes) in [(".new-ours", &backup[..100]), (".new-theirs", b"notes")] {
        fs::write(home.path().join(name), bytes).unwrap();
        let file = fs::File::options().write(true).open(home.path().join(name)).unwrap();
        file.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(1 << 30)).unwrap();
    }
    home.ok("export bk.txt", "");
    assert_eq!((hidden_files(&home), home.path().join(".new-theirs").exists()), (1, true));
}
