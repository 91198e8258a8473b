//! `--ascii`, in both front ends.

use crate::home::{BATTLESHIP, Home, fixture, sweep};
use crate::pty::Pty;

fn played() -> Home {
    let home = Home::with_save(fixture("mastermind-won"));
    home.ok(&format!("{BATTLESHIP} --no-touch"), sweep());
    home
}

#[test]
fn text_help_and_errors_are_ascii_and_keep_their_shape() {
    let home = played();
    let widths = |text: &str| text.lines().map(|line| line.chars().count()).collect::<Vec<_>>();
    for args in [
        "review 1",
        "review 2",
        "replay 2 --move 9",
        "stats",
        "solve battleship --size 5 --fleet three",
        "solve mastermind a-clue-that-is-far-too-long-to-quote=K",
        "arena battleship --help",
        "battleship --size 5",
    ] {
        let [rich, plain] = ["", "--ascii"].map(|flag| home.run(&format!("{flag} {args}"), ""));
        let [rich, plain] = [rich, plain].map(|ran| ran.out + &ran.err);
        assert!(plain.is_ascii(), "{args}: {plain}");
        assert_eq!(widths(&plain), widths(&rich), "{args}");
    }
}

#[test]
fn the_full_screen_and_the_progress_bar_are_ascii() {
    let home = played();
    for (args, shows) in [
        ("--tui", "Other rules"),
        ("review 1 --tui", "Codes possible"),
        ("replay 2 --tui", "Move 0"),
        ("stats --tui", "4 pegs"),
        (&format!("{BATTLESHIP} --tui"), "type a square"),
        ("solve mastermind --pegs 6 --colors 10 --strategy optimal", "Searching"),
    ] {
        let mut pty = Pty::with_env(&home, args, &[("PEGBOARD_ASCII", "1")]);
        assert!(pty.see(shows).raw.is_ascii(), "{args}");
    }
}

#[test]
fn only_a_locale_that_names_another_encoding_makes_it_the_default() {
    let home = played();
    for (all, lang, setting, is_ascii) in [
        ("", "ja_JP.eucJP", "", true),
        ("de_DE.ISO-8859-15@euro", "en_GB.UTF-8", "", true),
        ("", "ja_JP.eucJP", "0", false),
        ("sr_RS.utf8@latin", "ja_JP.eucJP", "", false),
        ("C", "ja_JP.eucJP", "", false),
        ("", "POSIX", "", false),
        ("", "", "", false),
    ] {
        let env = [("LC_ALL", all), ("LC_CTYPE", ""), ("LANG", lang), ("PEGBOARD_ASCII", setting)];
        let ran = home.feed(home.command("replay 2 --move 9").envs(env), "");
        assert_eq!(ran.out.is_ascii(), is_ascii, "{env:?}");
    }
}

#[test]
fn names_stay_and_json_keeps_its_values() {
    let home = Home::new();
    let name = "Zoë×🚢 – 史·密 ★";
    let args = format!("--ascii battleship --rules quick --name '{name}' --place auto");
    let text = home.ok(&args, "");
    let screen = Pty::start(&home, "--ascii resume --tui").frame("type a square");
    for shown in [text, screen] {
        assert!(shown.contains(name) && shown.contains("7x7"), "{shown}");
        assert!(shown.replace(name, "").is_ascii(), "{shown}");
    }
    assert!(home.ok("--ascii replay --json", "").is_ascii());
    assert_eq!(home.json("--ascii replay"), home.json("replay"));
}
