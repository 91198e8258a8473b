//! The tests that every check runs on the Windows program. Most of them hold on any system.

use std::fs;

use crate::home::{Home, YOVY, assert_says, sweep};

#[test]
fn a_shared_seed_reads_alike_in_every_shell_or_else_is_a_code() {
    let invitation = |seed| {
        let out = Home::new().ok(&format!("mastermind --seed '{seed}'"), "resign\n");
        out.lines().find_map(|line| line.strip_prefix("Play it: pegboard ")).unwrap().to_owned()
    };
    assert_eq!(invitation("two words"), r#"mastermind --seed "two words""#);
    let [own, friend] = ["mastermind --seed 'hello!'", &invitation("hello!")].map(|args| {
        let home = Home::new();
        home.ok(args, "resign\n");
        home.json("replay 1")["secret"].clone()
    });
    assert!(invitation("hello!").starts_with("open pb3-") && own == friend);
}

#[test]
fn both_games_are_resumed_replayed_and_carried_to_another_computer() {
    let (home, other) = (Home::new(), Home::new());
    home.ok("mastermind --test", YOVY);
    assert_says(&home.ok("resume", "yovy\r\n"), "You found the secret in 5 guesses");
    home.ok("battleship --rules quick --name Zoë --place auto --seed harbour", "a1\nb2\n");
    home.ok("resume", sweep());
    assert_says(&home.ok("replay 1", ""), "y o v y");

    home.ok("export all.txt", "");
    fs::copy(home.path().join("all.txt"), other.path().join("all.txt")).unwrap();
    other.ok("import all.txt", "");
    for game in ["replay 1", "replay 2"] {
        let [here, there] = [&home, &other].map(|it| it.json(game));
        assert!(here["status"] != "unfinished" && here["moves"] == there["moves"]);
    }
}

#[test]
fn of_two_processes_on_one_game_the_second_may_only_watch() {
    let home = Home::new();
    let first = home.start_until("mastermind --test", "yovy\nrygb\n", "r y g b");
    home.run("resume 1", "rrrr\n").fails(1, &["game 1", "replay 1"]);
    home.run("delete 1", "").fails(1, &["game 1"]);
    assert_eq!(home.moves(1), 1);
    first.finish();
    assert_says(&home.ok("resume 1", "yovy\n"), "Congratulations");
}

#[test]
fn a_finished_game_can_be_deleted_while_it_is_on_the_screen() {
    let home = Home::new();
    let live = home.start_until("", &format!("t\n{YOVY}yovy\n"), "Congratulations");
    assert_says(&home.ok("delete 1", ""), "Moved game 1 to the trash");
    assert_eq!(live.finish().code, Some(0));
}

#[test]
fn a_data_directory_may_be_longer_than_260_characters() {
    let home = Home::new();
    let deep = format!("--data-dir {}", vec!["a".repeat(100); 3].join("/"));
    home.ok(&format!("mastermind --test {deep}"), format!("{YOVY}yovy\n"));
    let export = format!("export {}/all.txt {deep}", &deep["--data-dir ".len()..]);
    for args in [&export, &export, &format!("delete 1 {deep}")] {
        home.ok(args, "");
    }
}

#[test]
fn the_manual_has_a_page_for_each_command() {
    let home = Home::new();
    home.ok("man .", "");
    assert_says(
        &fs::read_to_string(home.path().join("pegboard-solve-battleship.1")).unwrap(),
        "C5=sank",
    );
    home.run("man nowhere", "").fails(1, &["cannot write in nowhere"]);
}

#[cfg(windows)]
mod only_there {
    use std::os::windows::fs::OpenOptionsExt;
    use std::os::windows::process::CommandExt;

    use super::*;
    use crate::home::{BINARY, fixture};

    #[test]
    fn import_expands_wildcards() {
        let home = Home::new();
        fs::create_dir(home.path().join("old [1]")).unwrap();
        for name in ["mastermind-won", "battleship-finished"] {
            fs::write(home.path().join(format!("old [1]/{name}.RON")), fixture(name)).unwrap();
        }
        assert_eq!(home.ok(r"import 'old [1]\*.ron'", "").matches("added as").count(), 2);
        home.run("import *.txt", "").fails(1, &["*.txt"]);
    }

    #[test]
    fn a_suggested_command_works_for_a_data_directory_that_ends_in_a_backslash() {
        let home = Home::new();
        let out = home.ok(r"mastermind --data-dir 'my games\'", "rrrr\nquit\n");
        let (_, suggested) = out.split_once("To carry on: pegboard ").unwrap();
        let resumed = home.feed(home.program(BINARY).raw_arg(suggested.trim()), "resign\n");
        assert_says(&resumed.out, "You resigned after 1 guess");
    }

    #[test]
    fn a_scanner_that_holds_a_save_is_waited_for_and_named_if_it_stays() {
        const SHARE_READ: u32 = 1;
        let home = Home::with_save(fixture("mastermind-unfinished"));
        home.ok("export all.txt", "");
        let scanner =
            |path| fs::OpenOptions::new().read(true).share_mode(SHARE_READ).open(path).unwrap();
        let lasting = scanner(home.save(1));
        home.run("delete 1", "").fails(1, &["another program has it open"]);
        drop(lasting);
        let export = ("export all.txt", home.path().join("all.txt"));
        for (args, held) in [export, ("resume 1", home.save(1)), ("delete 1", home.save(1))] {
            let (passing, mut program) = (scanner(held), home.command(args).spawn().unwrap());
            std::thread::sleep(std::time::Duration::from_millis(700));
            drop((passing, program.stdin.take()));
            assert!(program.wait_with_output().unwrap().status.success(), "{args}");
        }
    }
}
