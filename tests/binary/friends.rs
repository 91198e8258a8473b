//! Two people: at one keyboard, and by message.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::home::{BATTLESHIP, Home, YOVY, assert_says, fixture, sweep};

const TOGETHER: &str = "battleship --rules quick --name Ada --vs Bo --place custom";
const FLEETS: &str = "a1-a4\nc1-c3\ne1-e2\nd7-g7\ne5-g5\nf3-g3\n";

fn code(home: &Home) -> String {
    home.json("share")["code"].as_str().unwrap().to_owned()
}

/// What a code must keep of a game.
fn essence(game: Value) -> Vec<Value> {
    ["rules", "secret", "fleets", "name", "moves", "status", "assisted"]
        .map(|it| game[it].clone())
        .into()
}

#[test]
fn two_people_play_battleship_and_neither_fleet_shows_until_the_end() {
    let home = Home::new();
    let out = home.ok(TOGETHER, format!("{FLEETS}g7\na1\nb2\n"));
    snapshot!("together", out.split("Ada, Shot 2").last().unwrap());
    assert!(
        !out.contains(" ■  ") && !home.read(1).contains("A1-A4") && !home.read(1).contains("D7-G7")
    );
    let game = home.json("replay");
    assert_eq!(game["fleets"], json!({"player": null, "computer": null}));
    assert_eq!([&game["rules"]["level"], &game["opponent"]], ["human", "Bo"]);
    assert_eq!(game["moves"][0]["replies"], json!([{"shot": "A1", "result": "hit"}]));

    assert_says(&home.ok("resume", "resign\n"), "Bo resigned. Ada wins.");
    assert_eq!(home.json("replay")["fleets"]["computer"][0], "D7-G7");
    assert_eq!(home.json("review --seat 2")["moves"][0]["shot"], "A1");
    assert_eq!(home.json("replay --seat 2")["moves"][0]["shot"], "A1");
    assert_says(&home.ok("replay --seat 2", ""), "Move 1 of 1");
    assert_says(&home.ok("stats", ""), "Ada 1, Bo 0");
    assert_eq!(home.json("stats")["groups"], json!([]));
    assert_eq!(
        essence(home.json(&format!("replay {}", code(&home)))),
        essence(home.json("replay"))
    );
}

#[test]
fn a_duel_at_mastermind_is_two_saved_halves_and_outlasts_a_break() {
    let home = Home::new();
    assert_says(
        &home.ok("mastermind --name Ada --vs Bo", "yovy\nrroy\n"),
        "Bo sets a secret; Ada, look away",
    );
    assert_says(&home.ok("resume", "yovy\n"), "The first half is saved");
    assert_says(&home.ok("resume", "bbgg\nrroy\n"), "Bo breaks Ada's code");
    home.run("mastermind --name Ada --vs Ada", "").fails(1, &["two names"]);
    snapshot!("duel", home.ok("resume", "gbvv\nbbgg\n"));
    assert_eq!(home.json("stats")["duels"][0]["wins"], json!([1, 0]));
}

#[test]
fn a_code_holds_the_whole_game_and_is_short() {
    let home = Home::new();
    let hinted = sweep().lines().map(|square| format!("hint\n{square}\n")).join("");
    for (game, moves, longest) in [
        (
            "mastermind --test",
            format!("{YOVY}hint\nrrrr\nhint\nhint\noooo\nhint\nhint\ngggg\nyovy\n"),
            80,
        ),
        ("mastermind --rules bulls-and-cows --tries 2", "hint\nresign\n".into(), 80),
        ("battleship --name Wilhelmina --place auto --level expert --seed 1", hinted, 400),
        (&format!("{BATTLESHIP} --rules salvo"), "a1 b2 c3 d4 e5\nresign\n".into(), 400),
    ] {
        home.ok(game, moves);
        let code = code(&home);
        assert!(
            code.len() <= longest && code.chars().all(|c| c.is_ascii_alphanumeric() || c == '-'),
            "{code}"
        );
        assert_eq!(
            essence(Home::new().json(&format!("replay {code}"))),
            essence(home.json("replay"))
        );
    }
}

#[test]
fn a_code_survives_the_mail_and_is_refused_if_it_does_not() {
    let home = Home::with_save(fixture("mastermind-won"));
    let code = code(&home);
    let (start, end) = code.split_at(11);
    for mailed in [
        code.to_uppercase(),
        format!("`{code}`."),
        format!("> \"{start}\n>   {end}\""),
        code.replace('0', "O"),
    ] {
        let ran = home.feed(home.command("replay --json").arg(&mailed), "");
        assert!(ran.out.contains("\"secret\":\"yovy\""), "{mailed}: {ran:?}");
    }
    for at in 0..code.len() {
        let slip = if &code[at..=at] == "7" { "8" } else { "7" };
        for bad in
            [code[..at.max(3)].to_owned(), format!("{}{slip}{}", &code[..at], &code[at + 1..])]
        {
            home.run(&format!("replay {bad}"), "").fails(1, &["mistyped"]);
        }
    }
    home.run(&format!("accept pb1-{}", "7".repeat(13_000)), "").fails(1, &["limited to"]);
}

#[test]
fn a_challenge_is_accepted_sent_back_and_compared() {
    let (ada, bo) = (Home::new(), Home::new());
    let out = ada.ok("mastermind --challenge", "yovy\n");
    let challenge = out.lines().last().unwrap();
    assert!(!out.contains("yovy") && ada.json("list") == json!([]));
    for command in ["replay", "review", "retry", "share"] {
        bo.run(&format!("{command} {challenge}"), "").fails(1, &["pegboard accept"]);
    }
    bo.ok(&format!("accept {challenge} --name Bo"), "rroy\nyovy\n");
    assert_eq!(bo.json("replay")["practice"], true);

    let (played, text) = (code(&bo), bo.json("share")["text"].to_string());
    assert!(text.contains("won in 2 guesses") && !text.contains("yovy") && !text.contains("rroy"));
    snapshot!(
        "compared",
        ada.ok("", format!("w\naccept\n{}\n{}\nrrrr\nyvoy\nyovy\n", &played[..9], &played[9..]))
            .split("Guess 3:")
            .last()
            .unwrap()
    );
    let games = ada.json(&format!("compare 1 {played}"))["games"].clone();
    assert_eq!([&games[0]["moves"], &games[1]["moves"]], [3, 2]);
    ada.ok(&format!("retry {played} --after 1"), "resign\n");
    ada.ok("mastermind --test", "rrrr\nrrrr\n");
    ada.run("compare 1 3", "").fails(1, &["different puzzles"]);
}

#[test]
fn a_fleet_is_sent_to_be_sunk() {
    let home = Home::new();
    let out = home.ok("battleship --rules quick --challenge --place custom", FLEETS);
    home.ok(
        &format!("accept {} --name Bo --place auto --level expert", out.lines().last().unwrap()),
        "resign\n",
    );
    let game = home.json("replay");
    assert_eq!(game["fleets"]["computer"], json!(["A1-A4", "C1-C3", "E1-E2"]));
    assert_eq!([&game["name"], &game["rules"]["level"]], ["Bo", "expert"]);
}

#[test]
fn an_unfinished_game_is_not_shared() {
    Home::with_save(fixture("mastermind-unfinished"))
        .run("share 1", "")
        .fails(1, &["give its secret away"]);
}

#[cfg(unix)]
mod on_a_terminal {
    use super::*;
    use crate::pty::Pty;

    #[test]
    fn a_placed_fleet_is_gone_from_the_screen_and_the_history() {
        let home = Home::new();
        let mut pty = Pty::start(&home, TOGETHER);
        pty.see("Bo, look away").see("length 4").press("a1-a4\r").see("length 3").press("c1-c3\r");
        pty.see("length 2").press("e1-e2\r").see("Ada, look away").see("length 4");
        let screen = pty.press("\x1b[A\x1b[Ad7").see("d7").screen().contents();
        assert!(
            !screen.contains('■') && !screen.contains("e1-e2") && screen.contains("4: d7"),
            "{screen}"
        );
        assert!(String::from_utf8_lossy(&pty.raw).contains("\x1b[3J"));
    }

    #[test]
    fn two_people_play_both_games_on_the_full_screen() {
        let home = Home::new();
        let mut tui = Pty::start(&home, "--tui");
        snapshot!("tui-friends", tui.press("w").frame("Send a fleet"));
        tui.press("2\r").frame("Friend, look away");
        tui.press("\r\r").frame("Your fleet is ready");
        let grids = tui.press("\ra1\r").frame("Friend to fire");
        assert!(!grids.lines().skip(4).take(10).any(|line| line.contains('■')));
        tui.press("b2\r").frame("Player to fire");
        tui.press("xxvo").frame("Move 0 of 1");

        let mut tui = Pty::start(&home, &format!("{TOGETHER} --tui"));
        tui.frame("Ada places a fleet");
        tui.press("s\r").frame("Bo places a fleet");
        tui.press("\x1b").frame("Other rules");

        let mut tui = Pty::start(&home, "mastermind --vs Bo --tui");
        tui.frame("Bo sets a secret");
        tui.press("yovy\ryovy\r\r").frame("Player sets a secret");
        tui.press("rrrr\rbbbb\rrrrr\r\r").frame("Quicker: Player.");
    }

    #[test]
    fn the_full_screen_shares_a_game_and_accepts_a_code() {
        let home = Home::with_save(fixture("mastermind-won"));
        let (code, mut tui) = (code(&home), Pty::start(&home, "--tui"));
        tui.press("w5").frame("Paste the code");
        tui.press(&format!("\x1b[200~> {}\r\n> {}\x1b[201~\r", &code[..9], &code[9..]))
            .frame("a friend's puzzle");
        tui.press("yovy\rs").frame("won in 1 guess");
        tui.press("\x1b").frame("side by side");
        tui.press("\r").frame("Quicker: Game 2.");
    }
}
