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
    assert_says(&home.ok("share --seat 2", ""), "Bo played Battleship, and resigned after 1 shot");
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
    assert_says(&home.ok("resume", "yovy\n"), "To play the second: pegboard resume 1");
    assert_says(&home.ok("resume", "bbgg\nrroy\n"), "Bo seeks Ada's secret");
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
    home.run(&format!("open pb1-{}", "7".repeat(13_000)), "").fails(1, &["limited to"]);
}

#[test]
fn a_challenge_is_opened_sent_back_and_compared() {
    let (ada, bo) = (Home::new(), Home::new());
    let out = ada.ok("mastermind --challenge --name Ada", "yovy\n");
    let challenge = out.lines().last().unwrap();
    assert!(!out.contains("yovy") && ada.json("list") == json!([]));
    for command in ["replay", "review", "retry", "share"] {
        bo.run(&format!("{command} {challenge}"), "").fails(1, &["pegboard open"]);
    }
    bo.ok(&format!("open {challenge} --name Bo"), "rroy\nyovy\n");
    assert_eq!(bo.json("replay")["practice"], true);

    let (played, text) = (code(&bo), bo.json("share")["text"].to_string());
    assert!(text.contains("won in 2 guesses") && !text.contains("yovy") && !text.contains("rroy"));
    // To someone whom it does not answer, the answer is a game to play.
    let ada = Home::new();
    ada.ok("name Cy", "");
    snapshot!(
        "compared",
        ada.ok("", format!("w\nopen\n{}\n{}\nrrrr\nyvoy\nyovy\n", &played[..9], &played[9..]))
            .split("Guess 3:")
            .last()
            .unwrap()
    );
    let games = ada.json(&format!("compare 1 {played}"))["games"].clone();
    assert_eq!([&games[0]["moves"], &games[1]["moves"]], [3, 2]);
    ada.ok(&format!("retry {played} --after 1"), "resign\n");
    ada.ok("mastermind --test", "rrrr\nrrrr\n");
    ada.run("compare 1 3", "").fails(1, &["different secrets"]);
}

#[test]
fn a_challenge_comes_back_by_open_alone() {
    let (ann, bob) = (Home::new(), Home::new());
    let message = ann.ok("battleship --rules quick --challenge --name Ann --place custom", FLEETS);
    let would = |home: &Home, message: &str| {
        serde_json::from_str::<Value>(&home.ok("open --json", message)).unwrap()
    };
    assert_eq!(
        would(&bob, &message),
        json!({"does": "play", "game": "battleship", "from": "Ann", "to": null})
    );
    assert_eq!(bob.path().read_dir().unwrap().count(), 0, "--json does nothing");

    let played =
        bob.ok("open", message.clone() + &"a1 a2 a3 a4 c1 c2 c3 g7 e1 e2 ".replace(' ', "\n"));
    let (shown, code) = played.trim_end().rsplit_once('\n').unwrap();
    snapshot!("answered", shown.split("Shot 10:").last().unwrap());
    let game = bob.json("replay");
    assert_eq!(
        [&game["rules"]["level"], &game["fleets"]["player"], &game["moves"][0]["replies"]],
        [&json!("solo"), &json!(null), &json!([])]
    );
    assert!(bob.read(1).starts_with("Pegboard(format: 4,"));

    assert_says(&ann.ok(&format!("'Try this: {code}!'"), ""), "Review of Battleship");
    assert_says(&ann.ok("open", &message), "your own challenge");
    assert_eq!(ann.json("list"), json!([]));
}

#[test]
fn a_message_holds_a_link_where_the_address_is_known_and_opens_from_the_menu() {
    let (ann, bob) = (Home::with_save(fixture("mastermind-won")), Home::new());
    assert_eq!(ann.json("share")["link"], json!(null));
    let shared =
        |args| ann.feed(ann.command(args).env("PEGBOARD_SITE", "https://example.org/p/"), "").out;
    let link = format!("https://example.org/p/#{}", code(&ann));
    assert!(shared("share --json").contains(&link));
    let out = bob.ok("", shared("share") + "yovy\nn\n");
    assert!(
        out.contains("found the secret in 1 guess") && !out.contains("not on the menu"),
        "{out}"
    );
    assert_eq!(bob.json(&format!("replay {link}"))["secret"], "yovy");
    bob.run("open hello", "").fails(1, &["no share code"]);
}

#[test]
fn a_solo_game_has_the_fleet_of_its_seed_and_no_turns() {
    let home = Home::new();
    home.ok(&format!("{BATTLESHIP} --rules russian"), "resign\n");
    assert_says(
        &home.ok("battleship --rules russian --seed harbour --solo", sweep()),
        "You sank the fleet in",
    );
    assert_eq!(
        home.json("replay 2")["fleets"]["computer"],
        home.json("replay 1")["fleets"]["computer"]
    );
    assert_says(&home.ok("share 2 --html solo.html", ""), "Wrote");
    home.run("replay 2 --seat 2", "").fails(1, &["one player"]);
    for clash in ["--salvo", "--rules salvo", "--level expert", "--vs Bo"] {
        home.run(&format!("battleship --solo {clash}"), "").fails(2, &["error"]);
    }
}

#[test]
fn a_fleet_is_sent_to_be_sunk() {
    let home = Home::new();
    let out = home.ok("battleship --rules quick --challenge --place custom", FLEETS);
    home.ok(&format!("--data-dir friend open {}", out.lines().last().unwrap()), "resign\n");
    let game = home.json("--data-dir friend replay");
    assert_eq!(game["fleets"]["computer"], json!(["A1-A4", "C1-C3", "E1-E2"]));
    assert_eq!(game["rules"]["level"], "solo");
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
        assert!(!pty.see("Bo, look away").see("Press Enter").screen().contents().contains(" A  B"));
        pty.press("\r").see("length 4").press("a1-a4\r").see("length 3").press("c1-c3\r");
        pty.see("length 2")
            .press("e1-e2\r")
            .see("Ada, look away")
            .see("Press Enter")
            .press("\r")
            .see("length 4");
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
        snapshot!("tui-friends", tui.press("w").frame("Send a challenge"));
        assert!(!tui.press("hb\r").frame("Friend, look away").contains('■'));
        tui.press("\r").frame("Your fleet is ready");
        tui.press("\r").frame("Player, look away");
        tui.press("\r\r").frame("Your fleet is ready");
        let grids = tui.press("\ra1\r").frame("Friend to fire");
        assert!(!grids.lines().skip(4).take(10).any(|line| line.contains('■')));
        tui.press("b2\r").frame("Player to fire");
        tui.press("xxo").frame(" of 1");

        let mut tui = Pty::start(&home, &format!("{TOGETHER} --tui"));
        tui.frame("Ada places a fleet");
        tui.press("\rs\r").frame("Bo places a fleet");
        tui.press("\x1b").frame("Other rules");

        let mut tui = Pty::start(&home, "mastermind --vs Bo --tui");
        tui.frame("Bo sets a secret");
        tui.press("yovy\ryovy\r\r").frame("Player sets a secret");
        tui.press("rrrr\rbbbb\rrrrr\r\r").frame("Quicker: Player.");
        tui.press("n").frame("Bo sets a secret");
    }

    #[test]
    fn a_message_is_pasted_at_the_full_screen_s_menu_and_the_answer_is_copied() {
        let (ann, bob) = (Home::with_save(fixture("mastermind-won")), Home::new());
        let mut tui = Pty::start(&bob, "--tui");
        tui.frame("Other rules");
        tui.paste(&ann.ok("share", "").replace('\n', "\r> "))
            .press("\r")
            .frame("your friend's challenge");
        tui.press("yovy\r").frame("Send your answer back");
        tui.press("\r").frame("Quicker");
        tui.press("\x1b").frame("Send your answer back");
        tui.press("s").frame("Your name");
        tui.press("Bob\r").frame("won in 1 guess");
        tui.press("c").frame("Sent to the clipboard");
        let raw = String::from_utf8_lossy(&tui.raw).into_owned();
        let copied = raw.split("\x1b]52;c;").nth(1).unwrap().split('\x07').next().unwrap();
        let message = data_encoding::BASE64.decode(copied.as_bytes()).unwrap();
        assert_says(&ann.ok("open --json", message), r#""does":"compare""#);
    }

    #[test]
    fn a_turn_is_taken_on_the_full_screen() {
        let (ann, bo) = (Home::named("Ann"), Home::named("Bo"));
        bo.ok("open", ann.ok("mastermind --challenge --to Bo", "yovy\n") + "rrrr\noooo\nyovy\n");
        ann.ok("open", bo.ok("mastermind --challenge --to Ann", "bbgg\n"));
        let mut tui = Pty::start(&ann, "--tui");
        tui.frame("Your turn");
        snapshot!("tui-delivery", tui.press("u").frame("Play your turn"));
        tui.press("\r").frame("Bo's");
        tui.press("bbgg\r").frame("The round is yours");
        tui.press("nrrrr\r").frame("Ann leads Bo 1–0");
        snapshot!("tui-standings", Pty::start(&ann, "friends --tui").frame("You are Ann"));
    }

    #[test]
    fn no_line_of_a_message_that_is_pasted_at_the_text_menu_is_an_answer() {
        let (ann, bob) = (Home::new(), Home::new());
        let message = format!("y\n{}n\n", ann.ok("mastermind --challenge --name Ann", "yovy\n"));
        let mut pty = Pty::start(&bob, "");
        pty.see("to play?").paste(&message.replace('\n', "\r")).press("\r").see("Ann's challenge");
        pty.see("Guess 1:").press("yovy\r").see("Set Ann the next secret?").press("no\r");
        pty.see("Your name:").press("Bob\r").see("Bob took on Ann's secret").see("to play?");
        assert!(!pty.signal("TERM").finish().success());
    }
}

#[test]
fn a_name_or_seed_that_looks_like_a_share_code_stays_text() {
    const LOOKALIKE: &str = "pb2-j0wrd5q86610e6972xjg";
    let (sender, friend) = (Home::new(), Home::new());
    let opened = |message: &str| -> serde_json::Value {
        serde_json::from_str(&friend.ok("open --json", message)).unwrap()
    };
    let challenge = sender.ok(&format!("mastermind --challenge --name {LOOKALIKE}"), "yovy\n");
    assert_eq!(opened(&challenge)["from"], LOOKALIKE);
    friend.ok("open", format!("{challenge}yovy\n"));
    assert_eq!(friend.json("replay")["secret"], "yovy");

    sender.ok(&format!("battleship --rules quick --solo --seed {LOOKALIKE}"), "\na1\nresign\n");
    assert_eq!(opened(&sender.ok("share", ""))["game"], "battleship");
}

impl Home {
    fn named(name: &str) -> Self {
        let home = Self::new();
        assert_eq!(home.ok(&format!("name {name}"), ""), format!("{name}\n"));
        home
    }
}

#[test]
fn one_message_holds_an_answer_and_the_next_challenge() {
    let (ann, bo) = (Home::named("Ann"), Home::named("Bo"));
    let linked = |home: &Home, args, input: &str| {
        home.feed(home.command(args).env("PEGBOARD_SITE", "https://example.org/pegboard/"), input)
            .out
    };
    let first = linked(&ann, "battleship --rules standard --challenge --place auto", "");
    assert_says(
        &bo.ok("open", first + &sweep()),
        "pegboard battleship --fleet five --challenge --to Ann",
    );
    let second = linked(&bo, "mastermind --challenge --to ann", "yovy\n");
    let link = second.lines().find(|line| line.starts_with("https://")).unwrap();
    assert!(link.len() < 400 && link.ends_with(second.lines().last().unwrap()), "{second}");
    let would: Value = serde_json::from_str(&ann.ok("open --json", &second)).unwrap();
    assert_eq!(would, json!({"does": "play", "game": "mastermind", "from": "Bo", "to": "Ann"}));

    let played = ann.ok("open", second + "rygb\nyovy\n");
    assert!(played.starts_with("Paste") && !played.contains("is not a"), "{played}");
    ["Bo took on Ann's fleet", "Bo sank the fleet", "You lead Bo 1–0"]
        .iter()
        .for_each(|it| assert_says(&played, it));
    let shared: Value = serde_json::from_str(&linked(&ann, "share --json", "")).unwrap();
    snapshot!("message", shared["message"].as_str().unwrap());
    bo.ok("open", shared["message"].as_str().unwrap());
    assert_eq!(
        bo.json("friends")["friends"],
        json!([{"name": "Ann", "won": 0, "lost": 1, "drawn": 0, "turn": null}])
    );
}

#[test]
fn a_piped_chat_gives_all_its_answers_and_a_name_is_overridden_only_once() {
    let ann = Home::named("Ann");
    let challenge = ann.ok("mastermind --challenge", "yovy\n");
    let answers = [("Cy", "resign\n"), ("Di", "hint\nyovy\n"), ("Ed", "rrrr\nyovy\n")].map(
        |(name, moves)| {
            let friend = Home::named("Bo");
            friend.ok(&format!("open --name {name}"), challenge.clone() + moves);
            assert_eq!(friend.ok("name", ""), "Bo\n");
            format!("[10:02] {name}: {}ha\r\n", friend.ok("share", ""))
        },
    );
    ann.ok("open", challenge + &answers.concat());
    snapshot!("friends", ann.ok("friends", ""));
    let answers = ann.json("friends")["challenges"][0]["answers"].clone();
    assert_eq!(
        [&answers[0]["name"], &answers[1]["assisted"], &answers[2]["status"]],
        [&json!("Ed"), &json!(true), &json!("resigned")]
    );
    ann.run("mastermind --challenge --to ANN", "").fails(1, &["your own name"]);
    ann.run(&format!("name {}", "n".repeat(41)), "").fails(2, &["40 characters"]);
}

#[test]
fn a_friend_s_game_is_never_yours() {
    let (ann, bo) = (Home::named("Ann"), Home::new());
    for (game, moves) in [
        ("mastermind --test", format!("{YOVY}rrrr\nyovy\n")),
        ("battleship --rules quick --solo", sweep()),
        (BATTLESHIP, "a1\nresign\n".into()),
    ] {
        ann.ok(game, moves);
        for command in ["replay", "review"] {
            let shown = bo.ok(&format!("{command} {}", code(&ann)), "");
            assert!(shown.contains("Ann") && !shown.to_lowercase().contains("you"), "{shown}");
        }
    }
}

#[test]
fn a_chat_goes_on_past_a_game_and_a_secret_stays_its_setter_s() {
    let [kay, lu, mu, jo] = ["Kay", "Lu", "Mu", "Jo"].map(Home::named);
    let challenge = kay.ok("mastermind --challenge", "yovy\n");
    for friend in [&lu, &mu] {
        friend.ok("open", challenge.clone() + "yovy\n");
    }
    let answer = format!("pegboard: hello\n🎯\nhttps://example.org/#{}\n", code(&mu));
    let played = kay.ok("open", lu.ok("mastermind --challenge --to Kay", "bbgg\n") + &answer);
    assert!(
        played.contains("That message is kept") && !played.contains("not a colour"),
        "{played}"
    );
    assert_eq!(kay.json("friends")["challenges"][0]["answers"][1]["name"], "Mu");
    assert_says(&jo.ok("open", answer.clone() + "yovy\n"), "Jo took on Kay's secret");
    assert_says(&mu.ok("open", answer), "your own result");
}
