//! What the text front end does only on a terminal.

use crate::home::{BATTLESHIP, Home, YOVY};
use crate::pty::Pty;

#[test]
fn a_test_pattern_stays_neither_on_screen_nor_in_the_history() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "mastermind --test");
    pty.see("Secret:").press("yovy\r").see("Guess 1:").press("rygb\r").see("Guess 2:");
    pty.press("\x1b[A\x1b[A\x1b[A").see("Guess 2: rygb").press("\x03");
    assert!(pty.finish().success());
    assert!(!String::from_utf8_lossy(&pty.raw).contains("yovy"));
}

#[test]
fn pegs_are_coloured_and_pasted_lines_all_count() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "mastermind --seed paste");
    pty.see("Guess 1:").press("rrrr\roooo\ryyyy\r").see("Guess 4:");
    let row = pty.screen().contents().lines().position(|row| row.starts_with("y y y y")).unwrap();
    assert_eq!(pty.screen().cell(row as u16, 0).unwrap().bgcolor(), vt100::Color::Idx(226));
}

#[test]
fn ctrl_c_and_ctrl_d_say_how_to_resume() {
    for key in ["\x03", "\x04"] {
        let home = Home::new();
        let mut pty = Pty::start(&home, "mastermind");
        pty.see("Guess 1:").press(key).see("pegboard resume 1");
        assert!(pty.finish().success());
    }
}

#[test]
fn a_signal_leaves_the_terminal_in_order() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "mastermind");
    assert!(!pty.see("Guess 1:").signal("TERM").finish().success());
}

#[test]
fn resigning_asks_first() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "mastermind");
    pty.see("Guess 1:").press("resign\r").see("Resign and see").press("\r");
    pty.press("rrrr\r").see("r r r r");
    assert_ne!(home.json("replay")["status"], "resigned");
}

#[test]
fn a_replay_steps_every_way() {
    let home = Home::new();
    home.ok("mastermind --test", format!("{YOVY}yovy\n"));
    let mut pty = Pty::start(&home, "replay");
    pty.see("Move 0 of 5");
    for (key, at) in [("", 1), ("e", 5), ("b", 4), ("2", 2), ("3", 3), ("s", 0)] {
        pty.press(&format!("{key}\r")).see(&format!("Move {at} of 5"));
    }
    assert!(pty.press("d\r").finish().success());
}

#[test]
fn the_last_name_and_opponent_are_offered_on_a_terminal_only() {
    let home = Home::new();
    home.ok("battleship --name Ada --place auto --level expert", "");
    let mut pty = Pty::start(&home, "");
    pty.see("to play?")
        .press("b\r")
        .see("expert")
        .see("Ada")
        .see("Enter starts")
        .press("1\r")
        .see("[ten ships]");
    pty.press("five\r").see("  five ships").press("\r").see("five ships, expert").see("Shot 1:");
    Pty::start(&home, "").see("to play?").press("f\r").see("Ada's fleet").see("Shot 1:");
    let piped = home.ok("", "b\n\n\n");
    assert!(piped.contains("[Player]") && piped.contains("[classic]"));
}

#[test]
fn the_menu_leaves_the_final_board_on_the_screen() {
    let home = Home::new();
    home.ok(BATTLESHIP, "a1\n");
    let mut pty = Pty::start(&home, "");
    pty.see("to play?").press("r\r").see("Shot 2:").press("resign\ry\r").see("resigned");
    let screen = pty.see("to play?").screen().contents();
    assert!(screen.split("resigned").next().unwrap().contains("Ada's fleet"), "{screen}");
}

#[test]
fn a_shot_at_a_square_that_is_ruled_out_asks_first() {
    let home = Home::new();
    home.ok(&format!("{BATTLESHIP} --no-touch"), "resign\n");
    let single = home.json("replay")["fleets"]["computer"][9].as_str().unwrap().to_owned();
    let beside = format!(
        "{}{}",
        if single.starts_with('A') { 'B' } else { char::from(single.as_bytes()[0] - 1) },
        &single[1..]
    );
    home.ok(&format!("{BATTLESHIP} --no-touch"), format!("{single}\n"));
    let mut pty = Pty::start(&home, "resume");
    pty.see("Shot 2:").press(&format!("{beside}\r")).see("Go on?").press("\rq\r").finish();
    assert_eq!(home.moves(2), 1);

    let mut tui = Pty::start(&home, "resume --tui");
    tui.frame("You fired");
    tui.press(&format!("{beside}\r")).frame("Choose it again");
    tui.press("\r").frame(&format!("You fired at {beside}"));
}
