//! `--tui`, driven by keys and the mouse on a pseudo-terminal.

use regex::bytes::Regex;
use serde_json::json;

use crate::home::{BATTLESHIP, Home, YOVY, assert_says, fixture};
use crate::pty::Pty;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";
const PAGE_DOWN: &str = "\x1b[6~";
const ESC: &str = "\x1b";

fn keys(lines: &str) -> String {
    lines.replace('\n', "\r")
}

#[test]
fn a_whole_game_of_mastermind_from_the_home_screen() {
    let home = Home::new();
    let mut tui = Pty::start(&home, "--tui");
    snapshot!("tui-home", tui.frame("Other rules"));
    tui.press("g7").click("◂", 0).frame("◂ 3 ▸");
    tui.click("3 ▸", 2).frame("◂ 4 ▸");
    snapshot!("tui-new-mastermind", tui.press(&format!("{END}{RIGHT}")).frame("typed"));
    snapshot!("tui-pattern", tui.press("\ryov").frame("◖*◗ ◖*◗ ◖*◗"));
    tui.press("y\r").frame("game 1");
    // By letter, by digit, by arrows, and by mouse.
    tui.press("RYGB\r2132\r").press(&format!("{DOWN}{DOWN}{RIGHT}{UP}{UP}{RIGHT}vy\r"));
    for color in ["violet", "orange", "orange", "yellow"] {
        tui.click(color, 0);
    }
    tui.click("[ Enter ]", 0).press("rr\r");
    snapshot!("tui-mastermind", tui.frame("A code has 4 pegs"));
    snapshot!("tui-mastermind-help", tui.press("?").frame("Any key"));
    tui.press(" \t").frame("2 codes are possible");
    snapshot!("tui-mastermind-won", tui.press("\t\r").frame("Accuracy"));
    assert!(tui.press("q").finish().success());

    let guesses: Vec<_> = home.json("replay")["moves"]
        .as_array()
        .unwrap()
        .iter()
        .map(|m| m["guess"].clone())
        .collect();
    assert_eq!(guesses, ["rygb", "oryo", "ovvy", "vooy", "yovy"]);
}

#[test]
fn a_long_history_scrolls() {
    let home = Home::new();
    let guesses = (0..20).map(|n| format!("66{}{}\n", 1 + n / 5, 1 + n % 5)).collect::<String>();
    home.ok("mastermind --test", format!("yovy\n{guesses}"));
    let mut tui = Pty::start(&home, "resume --tui");
    tui.frame(" older");
    snapshot!("tui-long-history", tui.press(PAGE_DOWN).frame("↑ 7 newer"));
    tui.press("\x1b[6~\x1b[<64;9;9M").frame("↓ 1 older");
}

#[test]
fn ships_are_placed_by_cursor_and_a_text_field_takes_every_letter() {
    let home = Home::new();
    let mut tui = Pty::start(&home, "--tui");
    tui.frame("Other rules");
    tui.press(&format!(
        "g8{RIGHT}{DOWN}{RIGHT}{DOWN}{DOWN}{DOWN}{DOWN}{RIGHT}{DOWN}{}Quiq?",
        "\x7f".repeat(6)
    ));
    snapshot!("tui-new-battleship", tui.frame("Quiq?"));
    snapshot!("tui-placing", tui.press(&format!("\r\r{RIGHT}r\r")).frame("B1-B4 overlaps"));
    tui.press(&format!("{DOWN}\r")).frame("To place: 3 3 2");
    tui.press(&format!("u{RIGHT}\rs")).frame("Your fleet is ready");
    tui.press("s\r").frame("You fire first");
    assert!(tui.press("q").finish().success());
    assert_says(&tui.screen().contents(), "pegboard resume 1");

    let game = home.json("replay");
    assert_eq!((&game["name"], &game["rules"]["level"]), (&json!("Quiq?"), &json!("expert")));
    assert_eq!(game["fleets"]["player"].as_array().unwrap()[..2], ["A1-E1", "C2-C5"]);
    let mut tui = Pty::start(&home, "--tui");
    snapshot!("tui-home-resume", tui.frame("Battleship, game 1"));
    let offered = tui.press("g8").frame("Your name");
    assert!(["expert", "five ships", "Quiq?"].iter().all(|last| offered.contains(last)));
}

#[test]
fn a_whole_game_of_battleship_in_both_front_ends() {
    let (home, args) = (Home::new(), format!("{BATTLESHIP} --fleet five"));
    let mut tui = Pty::start(&home, &format!("{args} --tui"));
    tui.frame("You fire first");
    tui.press(&format!("\r{DOWN}{RIGHT}\rd4\rk1\r")).frame("no column K");
    tui.press("e5\r").frame("already been tried");
    tui.click("10 ", 40 + 4).frame("You fired at A10");
    snapshot!("tui-battleship", tui.frame("You fired at A10"));
    snapshot!("tui-battleship-hint", tui.press("\t\t").frame("Fire at"));
    assert!(tui.press("\x03").finish().success());
    assert_eq!(home.moves(1), 4);

    home.ok("resume", "j1\n");
    let mut tui = Pty::start(&home, "resume --tui");
    tui.frame("You fired at J1");
    tui.press(&keys(&crate::home::sweep()).replace("j10\r", "")).frame("n again");
    assert_ne!(home.json("replay")["status"], "unfinished");
}

#[test]
fn a_replay_steps_plays_reviews_and_retries() {
    let home = Home::new();
    home.ok("mastermind --test", format!("{YOVY}yovy\n"));
    let mut tui = Pty::start(&home, "replay --tui");
    snapshot!("tui-replay-start", tui.frame("4.34 par"));
    snapshot!("tui-replay-mistake", tui.press("mh").frame("◖y◗ ◖o◗ ◖v◗ ◖y◗  the secret"));
    tui.press(END).frame("Move 5 of 5");
    tui.press(LEFT).frame("Move 4 of 5");
    tui.press(&format!("{HOME}++++- ")).frame("Move 5 of 5  +- speed 8x");
    tui.press(&format!("{LEFT}{LEFT}r")).frame("retry of game 1 after move 3");
    tui.press("xx").frame("You resigned");
    tui.press(ESC).frame("Move 3 of 5");
    tui.press("u").frame("fresh retry of game 1");
    tui.press("bbbb\r").frame("Costly.");
}

#[test]
fn a_battleship_replay_shows_the_odds_only_once_the_game_is_over() {
    let home = Home::with_save(fixture("battleship-unfinished"));
    let mut tui = Pty::start(&home, "replay --tui --move 1");
    let unfinished = tui.frame("The review opens when the game is over");
    assert_eq!(
        tui.press(&format!("h{LEFT}")).see("Move 0").press(RIGHT).frame("Move 1"),
        unfinished
    );
    snapshot!("tui-error", tui.press("r").frame("Other keys"));

    home.ok(&format!("{BATTLESHIP} --fleet five"), "e5\nf6\nd4\nc3\nb2\na1\nresign\n");
    let mut tui = Pty::start(&home, "replay --tui --move 5");
    snapshot!("tui-replay-battleship", tui.frame("B2 had"));
}

#[test]
fn past_games_have_previews_and_statistics_have_charts() {
    let home = Home::new();
    for (id, wasted) in (1..).zip(["rrrr\noooo\n", "rrrr\n", "rrrr\n", ""]) {
        home.ok("mastermind --test", format!("yovy\n{wasted}yovy\n"));
        home.write(id, home.read(id).replace("source: Test", "source: Random"));
    }
    home.write(5, "not a save");
    home.write(6, fixture("battleship-unfinished"));
    let mut tui = Pty::start(&home, "--tui");
    snapshot!("tui-past", tui.click("Past games", 0).frame("Past games: 6"));
    tui.press(DOWN).frame("not a pegboard");
    tui.press(&format!("{DOWN}\r")).frame("Move 0 of 1");
    tui.press(ESC).frame("Past games: 6");
    tui.press(ESC).frame("Statistics");
    snapshot!("tui-stats", tui.press("s").frame("over your last 4 games"));
}

#[test]
fn a_small_window_gets_a_notice_takes_no_moves_and_recovers() {
    let home = Home::new();
    let mut tui = Pty::start(&home, "mastermind --tui");
    let whole = tui.frame("the secret");
    snapshot!("tui-small", tui.resize(40, 10).frame("40×10"));
    tui.resize(3, 2).frame("Too");
    assert_eq!(tui.resize(80, 24).frame("the secret"), whole);
    tui.resize(79, 24).frame("79×24");
    assert!(tui.press("rrrr\rq").finish().success());
    assert_eq!(home.moves(1), 0);
}

#[test]
fn colours_keep_to_what_the_terminal_has() {
    let [basic, rich] =
        [r"\x1b\[[\d;]*\b[34][0-7]m", r"[34]8;5;"].map(|code| Regex::new(code).unwrap());
    for (env, used) in [(("NO_COLOR", "1"), [false, false]), (("TERM", "xterm"), [true, false])] {
        let home = Home::with_save(fixture("battleship-unfinished"));
        let mut tui = Pty::with_env(&home, "--tui", &[env]);
        tui.frame("Resume");
        tui.press("r\t").frame("Tab again");
        assert_eq!([basic.is_match(&tui.raw), rich.is_match(&tui.raw)], used);
    }
}

#[test]
fn a_result_to_share_outlasts_its_screen() {
    let home = Home::new();
    let mut tui = Pty::start(&home, "mastermind --daily 2025-01-01 --tui");
    tui.frame("the secret");
    tui.press("xx\r").frame("You resigned");
    tui.press(ESC).frame("Other rules");
    assert!(tui.press("q").finish().success());
    assert_says(&tui.screen().contents(), "Play it: pegboard mastermind --daily 2025-01-01");
}

#[test]
fn the_terminal_is_left_as_it_was_after_a_signal_or_an_error() {
    let home = Home::new();
    for signal in ["TERM", "INT", "HUP", "QUIT"] {
        let mut tui = Pty::start(&home, "mastermind --tui");
        tui.frame("the secret");
        assert_eq!(tui.signal(signal).finish().success(), signal == "INT");
    }
    assert_eq!(Pty::start(&home, "replay 1 --move 9 --tui").finish().exit_code(), 1);
}

#[test]
fn a_move_that_cannot_be_saved_is_not_shown() {
    let home = Home::new();
    let mut tui = Pty::start(&home, "mastermind --tui");
    tui.frame("the secret");
    std::fs::remove_file(home.save(1)).unwrap();
    assert_says(&tui.press("rrrr\r").frame("Any key"), "deleted");
    assert_says(&tui.press(" ").frame("the secret"), "1 ◖r◗ ◖r◗ ◖r◗ ◖r◗  [ Enter ]");
}

#[test]
fn without_a_terminal_it_says_so_and_starts_nothing() {
    let home = Home::new();
    home.run("mastermind --tui", "").fails(1, &["needs a terminal"]);
    home.run("--tui completions bash", "").fails(2, &["--tui goes alone"]);
    home.run("--tui list --json", "").fails(2, &["never with --json"]);
    assert_eq!(home.json("list"), json!([]));
}

#[test]
fn a_command_opens_its_own_screen() {
    let home = Home::with_save(fixture("mastermind-won"));
    for (args, shows) in [
        ("review --tui", "Codes possible"),
        ("list --tui", "Past games: 1"),
        ("stats --tui", "4 pegs, 6 colours"),
        ("--tui mastermind", "the secret"),
    ] {
        Pty::start(&home, args).frame(shows);
    }
}

#[test]
fn past_games_filter_delete_and_take_in_strays() {
    let home = Home::with_save(fixture("mastermind-won"));
    home.write(2, fixture("battleship-unfinished"));
    std::fs::write(home.path().join("games/7.ron"), fixture("mastermind-unfinished")).unwrap();
    let mut tui = Pty::start(&home, "--tui");
    tui.frame("1 stray save");
    tui.press("pi").frame("Past games: 3");
    tui.press("g").frame("2 mastermind games");
    tui.press("ss").frame("1 won mastermind games");
    tui.press("d").frame("Move game 1 to the trash?");
    assert!(home.save(1).exists());
    tui.press("d").frame("0 won mastermind games");
    assert!(!home.save(1).exists());
}

#[test]
fn a_game_ends_with_its_accuracy_and_its_mistake_is_trained() {
    let home = Home::new();
    home.ok("mastermind --test", YOVY);
    let mut tui = Pty::start(&home, "resume --tui");
    tui.frame("the secret");
    tui.press("yovy\r").frame("Accuracy 76 of 100");
    tui.press(ESC).frame("2 due");
    tui.press("l").frame("You went wrong here once");
    snapshot!("tui-train", tui.press("rrrr\r").frame("code that fits is"));
    tui.press("\r").frame("Exercise 2 of 5");
    assert_eq!(home.json("stats")["training"]["attempts"], 1);
}

#[test]
fn a_salvo_is_picked_and_then_fired() {
    let home = Home::new();
    let mut tui = Pty::start(&home, "--tui");
    snapshot!("tui-presets", tui.press("g").frame("Bulls and Cows"));
    tui.press("5\r").frame("0 of 5 picked");
    tui.press("a1 b2\rk1\rc3 j9 \x7fd4 e5 ").frame("Salvo ready");
    assert_eq!(home.moves(1), 0);
    tui.press("\r").frame("You fired at");
    assert_eq!(home.json("replay")["moves"][3]["shot"], "D4");
}

#[test]
fn the_code_maker_scores_by_keys() {
    let home = Home::new();
    let mut tui = Pty::start(&home, "--tui");
    tui.press("c").frame("1,296");
    tui.press("kkkw\r").frame("impossible");
    tui.press("\r").frame("81 codes");
    tui.press("kkkk\r").frame("found, in 2");
}

#[test]
fn a_crossed_out_colour_is_no_help_and_outlasts_a_resume() {
    let home = Home::with_save(fixture("mastermind-unfinished"));
    let mut tui = Pty::start(&home, "resume --tui");
    tui.frame("the secret");
    tui.press("-g-b-b").frame("x (g)");
    assert!(tui.press("q").finish().success());
    let resumed = Pty::start(&home, "resume --tui").frame("the secret");
    assert!(resumed.contains("x (g)") && !resumed.contains("(b)"));
    assert_eq!(home.read(1), fixture("mastermind-unfinished"));
}

#[test]
fn the_board_grows_with_the_window() {
    for (game, name) in [("mastermind-unfinished", "pegs"), ("battleship-unfinished", "ships")] {
        let home = Home::with_save(fixture(game));
        for size @ (columns, _) in [(120, 40), (160, 48)] {
            let mut tui = Pty::sized(&home, "resume --tui", size);
            snapshot!(format!("tui-{name}-{columns}"), tui.frame("x resign"));
            assert!(tui.press("q").finish().success());
        }
    }
}

/// The ratio is WCAG's, for the colours that xterm gives these numbers.
#[test]
fn the_key_legend_has_its_own_ground_and_contrast() {
    let home = Home::new();
    let mut tui = Pty::start(&home, "mastermind --tui");
    tui.frame("the secret");
    let key = tui.screen().cell(23, 1).unwrap();
    let [ink, ground] = [key.fgcolor(), key.bgcolor()].map(|color| {
        let vt100::Color::Idx(cube @ 16..232) = color else { panic!("{color:?}") };
        let levels = [36, 6, 1].map(|place| {
            [0.0, 95.0, 135.0, 175.0, 215.0, 255.0][usize::from((cube - 16) / place % 6)]
        });
        let [r, g, b] = levels.map(|level: f64| ((level / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
    });
    assert!(ink / ground >= 4.5);
}

#[test]
fn a_finished_game_is_not_offered_to_resume_and_a_begun_daily_says_so() {
    let home = Home::new();
    let mut tui = Pty::start(&home, "mastermind --tui");
    tui.frame("the secret");
    tui.press("xx").frame("You resigned");
    assert!(tui.press("q").finish().success());
    assert!(!tui.screen().contents().contains("resume"));
    home.ok("mastermind --daily", "");
    Pty::start(&home, "mastermind --daily --tui").frame("You have begun this game");
}
