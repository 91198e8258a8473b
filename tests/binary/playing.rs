//! Playing, resuming, replaying and listing, through pipes.

use serde_json::json;

use crate::home::{BATTLESHIP, Home, YOVY, assert_says, sweep};

#[test]
fn the_yovy_example() {
    let home = Home::new();
    home.ok("mastermind --test", YOVY);
    let shown = home.ok("replay --move 4", "");
    assert!(shown.ends_with("v o o y   K K W\no v v y   K K W\no r y o   W W\nr y g b   W\n"));
    snapshot!("yovy", shown);
}

#[test]
fn mastermind_from_the_menu_with_its_log_and_replay() {
    let home = Home::new();
    let typed = "what\nTest\nyovy\nrygb\n\nrygb\nrgx\nhelp\n2132\nboard\nY,O,V,Y\nno\n";
    snapshot!("mastermind_game", home.ok("", typed));
    snapshot!("mastermind_log", home.read(1));
    snapshot!("mastermind_replay", home.ok("replay", ""));
}

#[test]
fn a_whole_battleship_game() {
    let home = Home::new();
    let rules = "battleship --fleet five --name Ada --place auto --seed harbour";
    home.ok(rules, "resign\n");
    let fleet = home.json("replay")["fleets"]["computer"].to_string();
    let mut aims = String::from("k1\na11\n");
    for ends in regex::Regex::new(r"(\w)(\d+)-(\w)(\d+)").unwrap().captures_iter(&fleet) {
        let [left, top, right, bottom] = ends.extract().1;
        for row in top.parse::<u8>().unwrap()..=bottom.parse().unwrap() {
            let columns = left.parse::<char>().unwrap()..=right.parse().unwrap();
            aims.extend(columns.map(|column| format!("{column}{row}\n")));
        }
    }
    snapshot!("battleship_game", home.ok(rules, aims));
    snapshot!("battleship_log", home.read(2));
    assert_eq!(home.json("replay")["status"], "won");
}

#[test]
fn custom_set_up_keeps_the_ships_placed() {
    let home = Home::new();
    let typed =
        "Zoë\ncustom\nh1 across\na1-d4\na1-a3\na1 down\nb1 v\nj1 v\nundo\nc1 h\nauto\nresign\n";
    snapshot!("battleship_custom", home.ok("battleship --no-touch --seed dock", typed));
    let fleet = &home.json("replay")["fleets"]["player"];
    assert_eq!(fleet.as_array().unwrap()[..2], ["A1-A4", "C1-E1"]);
    assert_eq!(fleet.as_array().unwrap().len(), 10);
}

#[test]
fn the_menu_plays_many_games_in_one_run() {
    let home = Home::new();
    home.ok("mastermind --test", YOVY);
    let out = home.ok("", "r\nyovy\ny\nresign\nB\n\n\n\nreshuffle\n\nresign\np\n1\nn\n");
    assert_says(&out, "r game 1 (Mastermind, 4 moves)");
    assert_says(&out, "Move 5 of 5");
    assert_eq!(out.matches("Keep this fleet").count(), 2);
    snapshot!("list", home.ok("list", ""));
}

#[test]
fn resume_shows_the_board_as_it_stood() {
    let home = Home::new();
    assert_says(&home.ok("mastermind --test", format!("{YOVY}quit\n")), "pegboard resume 1");
    snapshot!("resume", home.ok("resume", "yovy\n"));
    home.run("resume 1", "").fails(1, &["is over"]);
}

#[test]
fn a_resumed_game_goes_on_as_it_would_have() {
    let (whole, broken) = (Home::new(), Home::new());
    whole.ok(BATTLESHIP, sweep());
    broken.ok(BATTLESHIP, "a1\nb1\nc1\n");
    // The computer's last reply never reached the disk.
    let log = broken.read(1);
    broken.write(1, log.trim_end().rsplit_once('\n').unwrap().0);
    assert_says(&broken.ok("resume", ""), "The computer fired");
    broken.ok("resume", sweep());
    assert_eq!(broken.json("replay")["moves"], whole.json("replay")["moves"]);
}

#[test]
fn a_replayed_screen_is_what_the_player_saw() {
    let home = Home::new();
    let played = home.ok(&format!("{BATTLESHIP} --shoot-again --no-touch"), sweep());
    for at in [0, 1, 7, home.moves(1)] {
        let shown = home.ok(&format!("replay --move {at}"), "");
        assert!(played.contains(shown.splitn(3, "\n\n").last().unwrap()), "{shown}");
    }
    assert!(played.lines().all(|line| line.chars().count() <= 80));
    home.run("replay --move 101", "").fails(1, &["no move 101"]);
}

#[test]
fn nothing_shows_an_unfinished_secret() {
    let home = Home::new();
    home.ok("mastermind --test", YOVY);
    home.ok(BATTLESHIP, "a1\n");
    assert_eq!(home.json("replay 1")["secret"], json!(null));
    assert_eq!(home.json("replay 2")["fleets"]["computer"], json!(null));
    let seen = home.read(1) + &home.ok("replay 1", "") + &home.ok("list --json", "");
    assert!(!seen.contains("yovy") && !seen.contains("y o v y"));
    home.run("retry 1", "").fails(1, &["give its secret away"]);
}

#[test]
fn a_lost_game_reveals_its_secret() {
    let home = Home::new();
    assert_says(&home.ok("mastermind --test --tries 2", YOVY), "The secret was y o v y");
    assert_eq!(home.json("list")[0]["status"], "lost");
}

#[test]
fn a_game_exists_only_once_it_is_set_up() {
    let home = Home::new();
    for (args, typed) in [("mastermind --test", "ry\n"), ("battleship", "Ada\ncustom\na1 v\n")] {
        assert_says(&home.ok(args, typed), "No game was saved");
    }
    assert_eq!(home.json("list"), json!([]));
}

#[test]
fn wrong_usage_exits_2() {
    let home = Home::new();
    home.run("mastermind --pegs 6 --colors 4 --no-repeats", "").fails(2, &["at least 6 colours"]);
    for args in ["mastermind --tries 0", "mastermind --pegs 7", "battleship --fleet six", "chess"] {
        home.run(args, "").fails(2, &["error"]);
    }
}

#[test]
fn colour_is_off_in_a_pipe_unless_forced() {
    let home = Home::new();
    assert!(!home.ok("mastermind --test", YOVY).contains('\x1b'));
    let forced = home.feed(home.command("replay").env("CLICOLOR_FORCE", "1"), "");
    assert!(forced.out.contains("\x1b["));
}

#[test]
fn retry_is_practice_and_leaves_the_original_alone() {
    let home = Home::new();
    home.ok(BATTLESHIP, sweep());
    let (before, original) = (home.read(1), home.json("replay 1"));
    home.ok("retry --after 3", "resign\n");
    let copy = home.json("replay 2");
    assert_eq!(copy["moves"].as_array().unwrap()[..], original["moves"].as_array().unwrap()[..3]);
    assert_eq!((&copy["fleets"], &copy["practice"]), (&original["fleets"], &json!(true)));
    assert_eq!(copy["retry_of"], json!({"game": "1", "after": 3}));
    assert_eq!(home.read(1), before);
    home.run("retry 1 --after 500", "").fails(1, &["not 500"]);
}

/// A promise to everyone who has shared a seed: these never change.
#[test]
fn seeds_deal_what_they_always_have() {
    let home = Home::new();
    let dealt = |args: &str, at: &str| {
        home.ok(args, "resign\n");
        format!("{args}: {}\n", home.json("replay").pointer(at).unwrap())
    };
    let mut all = String::new();
    for seed in ["1", "pegboard", "海"] {
        for rules in ["", "--tries 3", "--pegs 6 --colors 10", "--colors 10 --no-repeats"] {
            all += &dealt(&format!("mastermind --seed {seed} {rules}"), "/secret");
        }
        for rules in ["", "--shoot-again", "--no-touch", "--fleet five"] {
            let args = format!("battleship --name A --place auto --seed {seed} {rules}");
            all += &dealt(&args, "/fleets/computer");
        }
    }
    snapshot!("seeds", all);
}

#[test]
fn completions_know_the_commands_and_their_values() {
    for shell in ["bash", "zsh", "fish"] {
        let script = Home::new().ok(&format!("completions {shell}"), "");
        assert!(
            ["review", "no-touch", "expert"].iter().all(|word| script.contains(word)),
            "{shell}"
        );
    }
}

#[test]
fn every_kind_of_seeded_game_deals_what_it_always_has() {
    let named = "battleship --seed harbour --name A --place auto";
    for (command, dealt) in [
        ("mastermind --seed harbour --rules bulls-and-cows", "cbms"),
        ("mastermind --seed harbour --rules super", "bbvrc"),
        ("mastermind --daily 2026-01-31", "orrb"),
        ("battleship --seed harbour --solo", "G5-J5 D2-F2 G7-I7 B7-B8 I3-I4 E7-F7 F3 B3 A1 D6"),
        ("battleship --daily 2026-01-31 --solo --fleet five", "D4-D8 A1-A4 E8-G8 E4-G4 I7-J7"),
        (&format!("{named} --rules quick"), "B1-E1 C3-C5 B4-B5 B4-B7 C2-C4 C6-D6"),
        (
            &format!("{named} --rules russian"),
            "H1-H4 H7-J7 C9-E9 F1-F2 B4-C4 H10-I10 F4 C6 J2 A1 \
             E1-H1 F4-H4 A6-A8 F6-G6 B1-C1 I10-J10 H8 J8 J6 D8",
        ),
    ] {
        let home = Home::new();
        home.ok(command, "resign\n");
        let game = home.json("replay");
        let ships = ["player", "computer"].map(|side| game["fleets"][side].as_array());
        let secrets = ships.into_iter().flatten().flatten().chain([&game["secret"]]);
        assert_eq!(Vec::from_iter(secrets.filter_map(|it| it.as_str())).join(" "), dealt);
    }
}
