//! A save is never silently misread, and one bad file never spoils the rest.

use std::fs;

use itertools::Itertools;
use serde_json::json;

use crate::home::{Home, YOVY, assert_says, fixture, unfinished};

/// The won fixture, with its lines in this order.
fn rearranged(order: &[usize]) -> String {
    let save = fixture("mastermind-won");
    let lines = save.split_inclusive('\n').collect_vec();
    order.iter().map(|&at| lines[at]).collect()
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn damage_is_reported_and_the_sound_moves_can_be_retried() {
    let won = fixture("mastermind-won");
    let after_the_end = won.clone() + &rearranged(&[1]).replace("n: 1", "n: 6");
    for (save, line, sound, cause) in [
        (won.replace("n: 3, at", "n: 3 ?? at"), 4, 2, "garbled"),
        (won.replace("n: 3,", "n: 3, extra: 1,"), 4, 2, "extra"),
        (rearranged(&[0, 1, 3]), 3, 1, "missing"),
        (rearranged(&[0, 1, 2, 2]), 4, 2, "doubled"),
        (rearranged(&[0, 2, 1]), 2, 0, "moved"),
        (won.replace("black: 0, white: 2", "black: 1, white: 1"), 3, 1, "disagrees"),
        (after_the_end, 7, 5, "follows the end"),
    ] {
        let home = Home::with_save(&save);
        let (line, retry) = (format!("line {line}"), format!("pegboard retry 1 --after {sound}"));
        home.run("resume 1", "bbbb\n").fails(1, &["000001.ron", &line, cause, &retry]);
        let replay = home.run("replay 1", "");
        replay.fails(1, &[&line]);
        assert_says(&replay.out, &format!("Move {sound} of {sound}"));
        assert_eq!(home.json("list")[0]["status"], "damaged");
        assert_says(&home.ok("", "n\n"), "Goodbye");
        home.ok("retry 1", "");
        assert_eq!((home.moves(2), home.read(1)), (sound, save));
    }
}

#[test]
fn a_bad_header_is_reported() {
    let (pegs, ships) = (fixture("mastermind-won"), fixture("battleship-unfinished"));
    for (save, cause) in [
        (String::new(), "empty"),
        ("name,score\n".into(), "not a pegboard save"),
        (pegs.replace("format: 1", "format: 5, more: [1]"), "newer"),
        (pegs.replace("pegs: 4", "pegs: 99"), "2 to 6 pegs"),
        (pegs.replace("pegs: 4", "pegs: 99999999999999999999999"), "pegs"),
        (pegs.replace("Sealed(\"", "Sealed(\"00"), "garbled"),
        (ships.replace("player: \"", "player: \"A1 "), "fleet is illegal"),
        (ships.replace("Ada", "A\x1b[2Jda"), "control character"),
    ] {
        let home = Home::with_save(&save);
        let ran = home.run("replay 1", "");
        ran.fails(1, &["000001.ron", cause]);
        assert!(!(ran.err + &home.ok("list", "")).contains('\x1b'));
        home.ok("mastermind", "");
        assert_eq!((home.moves(2), home.read(1)), (0, save));
    }
}

#[test]
fn an_edited_save_reads_the_same_and_plays_on() {
    for (save, next) in unfinished() {
        let clean = Home::with_save(&save);
        let (before, _) = (clean.json("replay"), clean.ok("resume", next));
        for edited in [
            save.replace('\n', "\r\n"),
            save.replace('\n', "\r"),
            format!("\u{feff}{save}"),
            format!("// mine\n\n{}// end", save.replace('\n', " // note\n\n")),
            save.replace('\n', " \t\n    "),
            save.trim_end().to_owned(),
        ] {
            let home = Home::with_save(&edited);
            assert_eq!(home.json("replay"), before);
            home.ok("resume", next);
            assert_eq!(home.json("replay"), clean.json("replay"));
            assert!(home.read(1).starts_with(&edited));
        }
        let wide = Home::with_save(utf16(&save.replace('\n', "\r\n")));
        assert_eq!(wide.json("replay"), before);
        wide.run("resume 1", next).fails(1, &["UTF-16", "pegboard retry 1"]);
        wide.ok("retry 1", next);
        assert_eq!(wide.json("replay 2")["moves"], clean.json("replay")["moves"]);
    }
}

#[test]
fn a_stray_file_is_not_listed_but_opens_by_its_path() {
    let home = Home::with_save(fixture("mastermind-won"));
    for stray in ["partie d'été.ron", "000001 (copy).ron", "000002.ron.bak", ".DS_Store"] {
        fs::write(home.path().join("games").join(stray), fixture("mastermind-unfinished")).unwrap();
    }
    assert_eq!(home.json("list").as_array().unwrap().len(), 1);
    home.run("resume \"games/partie d'été.ron\"", "yovy\n").fails(0, &["2 stray saves"]);
    let game = home.json("replay \"games/partie d'été.ron\"");
    assert_eq!((&game["id"], &game["status"]), (&json!(null), &json!("won")));
}

#[test]
fn piped_input_is_read_as_leniently() {
    let typed = format!("{YOVY}yovy\n");
    for input in [
        format!("\u{feff}{}", typed.replace('\n', "\r\n")).into_bytes(),
        format!("// a game\n{}", typed.replace('\n', "  // next\n\n\t")).into_bytes(),
        [b"\xff\xc3(\n", typed.trim_end().as_bytes()].concat(),
        utf16(&typed),
    ] {
        let home = Home::new();
        assert_says(&home.ok("mastermind --test", input), "in 5 guesses");
    }
}

#[test]
fn names_in_any_script_round_trip_and_keep_the_grids_aligned() {
    for name in ["名前", "Zoe\u{308}", r#"O'"Neil\ // x"#, "👩‍👩‍👧", &"幅".repeat(40)]
    {
        let home = Home::new();
        let mut command = home.command("battleship --place auto");
        let out = home.feed(command.args(["--seed", name]), format!("{name}\n")).out;
        assert_eq!(home.json("replay")["name"], name);
        let left = out.lines().find_map(|line| line.strip_suffix("The computer's fleet")).unwrap();
        assert_eq!(unicode_width::UnicodeWidthStr::width(left), 44, "{name}");
    }
}

#[test]
fn typed_control_characters_never_come_back() {
    let home = Home::new();
    let out = home.ok("battleship", "\x1b[2J\nAda\n\x1b]0;x\x07\ncustom\n\u{9b}1m\nauto\n\x1b[H\n");
    let usage = home.run("mastermind --seed \x1b[2J", "").err + &home.run("replay \x1b[H", "").err;
    assert!(!(out + &usage).contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn a_last_line_with_a_typo_is_damage_even_without_its_newline() {
    let won = fixture("mastermind-won").trim_end().to_owned();
    for (right, wrong) in
        [("black: 4", "blakc: 4"), ("Record(n: 5", "Recrod(n: 5"), ("\"yovy\"", "\"yovy")]
    {
        let save = won.replace(right, wrong);
        let home = Home::with_save(&save);
        home.run("resume 1", "rrrr\n").fails(1, &["000001.ron: line 6"]);
        assert_eq!(home.read(1), save);
    }
}

#[test]
fn each_bad_save_is_given_its_own_cause() {
    let home = Home::with_save(fixture("mastermind-won").replace("format: 1", "format: 5"));
    let ships = fixture("battleship-unfinished");
    let (before, after) = ships.split_once("Ada").unwrap();
    home.write(2, [before.as_bytes(), b"Jos\xe9", after.as_bytes()].concat());
    home.run("replay 2", "").fails(1, &["line 1", "Latin-1", "UTF-8"]);
    fs::remove_file(home.save(2)).unwrap();
    fs::File::create(home.save(2)).unwrap().set_len(5 << 20).unwrap();
    let said = home.ok("list", "") + &home.ok("stats", "");
    assert!(said.contains("newer") && said.contains("unreadable") && !said.contains("damaged"));
    assert_eq!(home.json("list --status damaged").as_array().unwrap().len(), 2);
}

#[cfg(unix)]
#[test]
fn a_dangling_link_as_the_games_folder_is_named() {
    let home = Home::new();
    std::os::unix::fs::symlink("unplugged", home.path().join("games")).unwrap();
    for command in ["list", "stats", "mastermind", "resume", "replay 1", "import"] {
        home.run(command, "").fails(1, &["games is a link to unplugged, which is not there"]);
    }
}

#[test]
fn a_stale_draft_is_cleared_and_a_fresh_one_is_not() {
    let home = Home::with_save(fixture("mastermind-won"));
    let [stale, fresh] = [".new-a", ".new-b"].map(|name| home.path().join("games").join(name));
    fs::File::create(&stale).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    fs::write(&fresh, "").unwrap();
    home.ok("mastermind", "");
    assert_eq!([stale.exists(), fresh.exists()], [false, true]);
}

#[test]
fn no_break_spaces_from_a_mail_are_spaces() {
    for (save, _) in unfinished() {
        let mailed = Home::with_save(save.replace(' ', "\u{a0}"));
        assert_eq!(mailed.json("replay"), Home::with_save(save).json("replay"));
    }
}
