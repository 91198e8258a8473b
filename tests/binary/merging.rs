//! `import`, `delete`, strays and the filters of `list`.

use std::fs;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::home::{Home, assert_says, fixture};

fn column(list: &Value, field: &str) -> String {
    list.as_array().unwrap().iter().map(|item| item[field].as_str().unwrap_or("-")).join(" ")
}

fn first_lines(name: &str, lines: usize) -> String {
    fixture(name).split_inclusive('\n').take(lines).collect()
}

#[test]
fn an_import_adds_extends_knows_and_forks_and_then_changes_nothing() {
    let (home, other) = (Home::with_save(first_lines("mastermind-won", 2)), Home::new());
    other.write(1, fixture("battleship-finished"));
    other.write(2, fixture("mastermind-won").replace('\n', "\r\n"));
    other.write(3, first_lines("mastermind-won", 3));
    other.write(4, first_lines("mastermind-won", 2));
    other.ok("resume 4", "resign\n");
    let import = format!("import '{}'", other.path().display());
    let first = home.json(&import);
    assert_eq!(column(&first, "result"), "extended known forked added");
    assert_eq!(column(&first, "id"), "1 1 2 3");
    assert_eq!(home.read(1), fixture("mastermind-won"));

    let before = [1, 2, 3].map(|id| home.read(id));
    assert_eq!(column(&home.json(&import), "result"), "known known known known");
    assert_eq!(before, [1, 2, 3].map(|id| home.read(id)));
    assert_eq!(home.json("stats")["groups"][0]["practice"], 1, "a fork counts once");
    assert_eq!(other.read(1), fixture("battleship-finished"));
}

#[test]
fn an_unreadable_file_is_named_and_the_rest_go_in() {
    let home = Home::new();
    fs::write(home.path().join("bad.ron"), fixture("mastermind-won") + "x").unwrap();
    fs::write(home.path().join("good.ron"), fixture("battleship-finished")).unwrap();
    let ran = home.run("import bad.ron none.ron good.ron --json", "");
    ran.fails(1, &["bad.ron", "line 7", "none.ron"]);
    let results = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(column(&results, "result"), "unreadable unreadable added");
}

#[test]
fn a_backup_restores_a_damaged_game_beside_it() {
    let home = Home::with_save(fixture("mastermind-won") + "x");
    fs::write(home.path().join("backup.ron"), fixture("mastermind-won")).unwrap();
    assert_eq!(column(&home.json("import backup.ron"), "result"), "added");
    assert_eq!(column(&home.json("list"), "status"), "won damaged");
}

#[test]
fn strays_are_warned_of_and_taken_in() {
    let home = Home::with_save(first_lines("mastermind-unfinished", 2));
    let conflict = "000001.sync-conflict-20261225-093000-ABCDEFG.ron";
    fs::write(home.path().join("games").join(conflict), fixture("mastermind-unfinished")).unwrap();
    fs::write(home.path().join("games/7.ron"), fixture("battleship-finished")).unwrap();
    for command in ["list", "stats --json", "resume", ""] {
        home.run(command, "").fails(0, &["2 stray saves", "pegboard import"]);
    }
    assert_eq!(column(&home.json("import"), "result"), "extended added");
    assert_says(&home.ok("resume", ""), "Guess 4");
    assert!(home.path().join("trash").join(conflict).exists());
}

#[test]
fn a_folder_of_only_strays_is_not_called_empty() {
    let home = Home::with_save(fixture("mastermind-won"));
    fs::rename(home.save(1), home.path().join("games/000001 (1).ron")).unwrap();
    assert!(!home.run("list", "").out.contains("No games yet"));
}

#[test]
fn a_deleted_game_comes_back_and_its_number_does_not() {
    let home = Home::with_save(fixture("mastermind-won"));
    let said = home.ok("delete 1 1", "");
    assert_eq!(home.json("list"), json!([]));
    let command = said.split("pegboard ").nth(1).unwrap().replace("[home]/", "");
    assert_says(&home.ok(&command, ""), "added as game 2");
    home.ok("delete 2", "");
    fs::remove_dir_all(home.path().join("trash")).unwrap();
    assert_says(&home.ok("mastermind", ""), "game 3");
}

#[test]
fn a_refusal_deletes_nothing() {
    let home = Home::with_save(fixture("mastermind-won"));
    let live = home.start("mastermind");
    fs::write(home.path().join("elsewhere.ron"), "").unwrap();
    for (games, why) in
        [("1 2", "being played"), ("1 9", "no game 9"), ("1 elsewhere.ron", "not in your")]
    {
        home.run(&format!("delete {games}"), "").fails(1, &[why]);
    }
    live.finish();
    assert_eq!(column(&home.json("list"), "id"), "2 1");
}

#[test]
fn a_list_is_filtered_before_the_newest_are_taken() {
    let home = Home::with_save(fixture("battleship-unfinished"));
    home.write(2, fixture("mastermind-unfinished"));
    (3..30).for_each(|id| home.write(id, fixture("mastermind-won")));
    assert_eq!(column(&home.json("list --game battleship"), "id"), "1");
    assert_eq!(column(&home.json("list --status unfinished"), "id"), "2 1");
    assert_eq!(column(&home.json("list --game mastermind --status unfinished"), "id"), "2");
    assert_eq!(home.json("list --status won").as_array().unwrap().len(), 20);
    assert_says(&home.ok("list --status lost", ""), "no lost games");
}

#[test]
fn a_streak_goes_by_the_time_started() {
    let counted = |save: String| save.replace("source: Test", "source: Random");
    let home = Home::with_save(counted(fixture("mastermind-won")));
    home.write(2, counted(fixture("mastermind-unfinished")).replacen("2026", "2020", 1));
    home.ok("resume", "resign\n");
    assert_eq!(home.json("stats")["groups"][0]["streak"], 1);
}

#[test]
fn a_history_moves_as_an_export_or_as_a_directory() {
    let home = Home::with_save(fixture("mastermind-won").trim_end());
    home.ok("train --count 1", "rrrr\n");
    home.ok("mastermind --daily", "resign\n");
    home.ok("delete 2", "");
    assert_says(&home.ok("export all.txt", ""), "with 1 game");
    let reviews = |home: &Home| home.ok("export -", "").matches("\n// Review ").count();
    for path in [home.path().join("all.txt"), home.path().into()] {
        let other = Home::new();
        other.ok("train --count 1", "rrrr\n");
        let imported = other.json(&format!("import '{}'", path.display()));
        assert_eq!([column(&imported, "kind"), column(&imported, "id")], ["- training", "1 -"]);
        assert_eq!(reviews(&other), 1);
        assert_eq!(other.json("stats")["training"]["attempts"], 2);
        assert_says(&other.ok("mastermind --daily", ""), "practice: daily");
    }
}

#[test]
fn saves_joined_with_cat_go_in_one_by_one() {
    let home = Home::new();
    let joined = fixture("mastermind-won").trim_end().to_owned()
        + &fixture("battleship-finished").replace('\n', "\r\n");
    fs::write(home.path().join("both"), joined).unwrap();
    assert_eq!(column(&home.json("import both"), "result"), "added added");
    assert_eq!(column(&home.json("list"), "game"), "battleship mastermind");
}

#[test]
fn only_an_earlier_file_of_its_kind_that_may_be_written_is_replaced() {
    let home = Home::with_save(fixture("mastermind-won"));
    for (command, file) in [("export", "all.txt"), ("share --html", "game.html")] {
        home.run(&format!("{command} games/000001.ron"), "").fails(1, &["choose another name"]);
        (0..2).for_each(|_| drop(home.ok(&format!("{command} {file}"), "")));
        let mut permissions = home.path().join(file).metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(home.path().join(file), permissions).unwrap();
        home.run(&format!("{command} {file}"), "").fails(1, &["read-only"]);
    }
}

#[test]
fn other_programs_files_are_known_for_what_they_are() {
    let home = Home::with_save(fixture("mastermind-won"));
    fs::create_dir(home.path().join("training")).unwrap();
    fs::write(home.path().join("training/._000001.ron"), b"\0\x05\x16\x07").unwrap();
    home.ok("stats", "");
    fs::write(home.path().join("games/.000007.ron.icloud"), "bplist00").unwrap();
    assert_says(&home.ok("list", ""), "Game 7: it is not downloaded");
    home.run("replay 7", "").fails(1, &["not downloaded"]);
    assert_says(&home.ok("mastermind", ""), "game 8");

    fs::write(home.path().join("games/000001.ron.conflict1"), fixture("mastermind-unfinished"))
        .unwrap();
    home.run("list", "").fails(0, &["1 stray save"]);
    // The save that cannot be read may be that very game.
    home.run("import", "").fails(1, &["your game 7 cannot be read"]);
    fs::remove_file(home.path().join("games/.000007.ron.icloud")).unwrap();
    assert_eq!(column(&home.json("import"), "result"), "added");
}

#[test]
fn an_error_names_what_is_truly_wrong() {
    let home = Home::with_save(fixture("mastermind-won"));
    fs::create_dir(home.save(2)).unwrap();
    home.run("delete 1 2", "").fails(1, &["000002.ron", "not a file"]);
    fs::write(home.path().join("marks"), "").unwrap();
    for command in ["mastermind", "mastermind --daily", "delete 1", "import games/000001.ron"] {
        let ran = home.run(command, "");
        ran.fails(1, &["marks"]);
        assert!(!ran.err.contains("games"), "{ran:?}");
    }
    assert_eq!(column(&home.json("list"), "id"), "1");
}
