//! Pastes, bursts, job control, signals and odd terminals.

use std::fs::File;
use std::io::Read;
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use signal_hook::consts::SIGUSR1;

use crate::home::{BATTLESHIP, BINARY, Home};
use crate::pty::{PATIENCE, Pty};

const ESC: &str = "\x1b";
const CTRL_Z: &str = "\x1a";
/// Each front end: its flag, what it shows first, and what it shows after `rygb`.
const MODES: [(&str, &str, &str); 2] =
    [("--tui", "the secret", "◖r◗ ◖y◗ ◖g◗ ◖b◗"), ("", "Guess 1:", "r y g b")];

/// Runs a line in a shell. In it, `game` is the program, which leaves its process id in `id`.
fn job(home: &Home, line: &str) -> Pty {
    std::fs::write(home.path().join("game"), "echo $$ >id; exec \"$PEGBOARD\" \"$@\"").unwrap();
    let mut shell = Pty::shell(home);
    shell.press(&format!("{line}\r"));
    shell
}

fn signal_job(home: &Home, signal: &str) {
    let kill = format!("kill -{signal} $(cat id)");
    assert!(home.program("sh").args(["-c", &kill]).status().unwrap().success());
}

#[track_caller]
fn await_end(shell: &mut Pty) {
    shell.press("while kill -0 $(cat id) 2>&-; do sleep 0.1; done; echo ended $?\r").see("ended 0");
}

#[test]
fn a_paste_is_only_text_for_the_entry_in_hand() {
    let home = Home::new();
    let mut tui = Pty::start(&home, "mastermind --tui");
    tui.frame("the secret");
    tui.paste("see you later xx\r\rq\x03").press("\x7f\x7f\x7f\x7f");
    tui.paste("\rRYGB\r\t").frame("◖r◗ ◖y◗ ◖g◗ ◖b◗  [ Enter ]");
    assert_eq!(home.moves(1), 0);
    assert_eq!(home.json("replay")["status"], "unfinished");

    tui.press(ESC).frame("Other rules");
    tui.paste("mq\r").press("b").frame("Opponent");
    tui.paste("  \r").press("\x1b[F").paste(" \tof Quay?\r\r").frame("  of Quay?_");

    let mut tui = Pty::start(&home, &format!("{BATTLESHIP} --tui"));
    tui.frame("type a square");
    tui.paste("\r\r\r").paste("b7\r\r").press("\r").frame("You fired at B7");
    assert_eq!(home.json("replay")["moves"][0]["shot"], "B7");
}

#[test]
fn a_burst_of_input_is_handled_whole() {
    for (mode, first, _) in MODES {
        let home = Home::new();
        let mut pty = Pty::start(&home, &format!("mastermind --seed burst {mode}"));
        pty.see(first).press(&format!("{}rygb\r\x04", " ".repeat(4000)));
        assert!(pty.see("pegboard resume 1").finish().success());
        assert_eq!(home.moves(1), 1);
    }
}

#[test]
fn without_an_alternate_screen_nothing_shows_through_or_stays_behind() {
    let replayed = |raw: &[u8]| {
        let mut old = vt100::Parser::default();
        old.process("$".repeat(80 * 24 - 1).as_bytes());
        old.process(String::from_utf8_lossy(raw).replace("\x1b[?1049", "\x1b[?9999").as_bytes());
        old.screen().contents()
    };
    let home = Home::new();
    let mut tui = Pty::start(&home, "mastermind --tui");
    tui.frame("the secret");
    assert!(!replayed(&tui.raw).contains('$'));
    tui.press("q").finish();
    assert!(!replayed(&tui.raw).contains("the secret"));
}

#[test]
fn a_stopped_game_can_be_killed() {
    let others = [("TERM=dumb", "", "Guess 1:")];
    for (env, mode, first) in MODES.map(|(mode, first, _)| ("", mode, first)).iter().chain(&others)
    {
        for before in ["", "bg; wait %1; "] {
            let home = Home::new();
            let mut shell = job(&home, &format!("{env} sh game mastermind {mode}"));
            shell.see(first).press(CTRL_Z).see("Stopped").press(&format!("{before}kill %1\r"));
            await_end(&mut shell);
            shell.assert_tidy();
            home.ok("resume", "");
        }
    }
}

#[test]
fn a_stop_signal_is_as_ctrl_z() {
    for (mode, first, _) in MODES {
        let home = Home::new();
        let mut shell = job(&home, &format!("sh game mastermind {mode}"));
        shell.see(first);
        signal_job(&home, "TSTP");
        shell.see("Stopped").assert_tidy();
        shell.press("fg\r").await_raw_mode();
        shell.press("\x04").see("pegboard resume 1");
    }
}

#[test]
fn the_full_screen_comes_back_even_from_a_stop_without_warning() {
    let home = Home::new();
    let mut shell = job(&home, "sh game mastermind --tui");
    shell.frame("the secret");
    signal_job(&home, "STOP");
    shell.see("Stopped").press("fg\r").await_raw_mode();
    assert!(!shell.press("rygb").frame("◖r◗ ◖y◗ ◖g◗ ◖b◗").contains("Stopped"));
}

#[test]
fn one_ctrl_z_stops_a_wrapper_script_too() {
    for (mode, first, guessed) in MODES {
        let home = Home::new();
        let mut shell = job(&home, &format!("sh -c 'sh game mastermind {mode}; true'"));
        shell.see(first).press(CTRL_Z).see("Stopped").assert_tidy();
        // The shell hears only of the script, and must not wake the game before that has stopped.
        shell.press("until ps -o stat= -p $(cat id) | grep -q T; do sleep 0.1; done; fg\r");
        shell.await_raw_mode().press("rygb\r").see(guessed);
    }
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_undo_it() {
    for (mode, first, guessed) in MODES {
        let home = Home::new();
        let mut pty = Pty::start(&home, &format!("mastermind {mode}"));
        pty.see(first).press(CTRL_Z).press("rygb\r").see(guessed);
    }
}

#[test]
fn a_signal_ends_it_while_output_is_blocked() {
    for signal in ["TERM", "INT"] {
        let home = Home::new();
        assert!(home.program("mkfifo").arg("pipe").status().unwrap().success());
        let args = format!("-c 'exec \"$0\" mastermind >pipe' '{BINARY}'");
        let mut pty = Pty::program(&home, "sh", &args, &[]);
        let pipe = File::open(home.path().join("pipe")).unwrap();
        // Far more help than a pipe holds, of which only the start is read.
        pty.press(&"?\r".repeat(400));
        (&pipe).read_exact(&mut [0; 4096]).unwrap();
        // There is no sign of being blocked, and the test holds either way.
        std::thread::sleep(Duration::from_millis(500));
        assert_eq!(pty.signal(signal).finish().success(), signal == "INT");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn reviews_that_are_left_do_not_pile_up() {
    let home = Home::new();
    home.ok("mastermind --pegs 6 --colors 10 --seed big", "112233\n445566\n778899\nresign\n");
    let mut tui = Pty::start(&home, "list --tui");
    for _ in 0..40 {
        tui.frame("Past games");
        tui.press("v").frame("Move 0 of");
        tui.press(ESC);
    }
    let threads = std::fs::read_dir(format!("/proc/{}/task", tui.id())).unwrap().count();
    assert!(threads < std::thread::available_parallelism().unwrap().get() + 10, "{threads}");
    tui.frame("Past games");
    assert!(tui.press("q").finish().success());
}

#[test]
fn a_secret_is_hidden_or_not_promised_to_be() {
    let home = Home::new();
    for term in ["cons25", "CONS25", "dumb", "DUMB", "emacs", "vt100"] {
        let mut pty = Pty::with_env(&home, "mastermind --test", &[("TERM", term)]);
        pty.see("will not be shown").see("Secret:").press("yovy\r").see("Guess 1:");
        assert!(!String::from_utf8_lossy(&pty.raw).contains("yovy"), "{term}");
    }
    let emacs = [("TERM", "dumb"), ("INSIDE_EMACS", "30.1,comint")];
    Pty::with_env(&home, "mastermind --test", &emacs).see("cannot hide it");
}

#[test]
fn a_terminal_without_a_size_gets_a_message_until_it_has_one() {
    let home = Home::new();
    let args = format!("-c 'stty rows 0 cols 0; exec \"$0\" --tui' '{BINARY}'");
    let mut tui = Pty::program(&home, "sh", &args, &[]);
    tui.frame("does not say how large it is");
    assert!(!tui.resize(80, 24).frame("Other rules").contains("how large"));
}

#[test]
fn a_search_that_may_not_finish_says_so_and_shows_no_fraction() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "solve mastermind --pegs 6 --colors 10 --strategy optimal");
    assert!(!pty.see("may not finish").see("Searching").raw.contains(&b'%'));
}

#[test]
fn esc_goes_back_a_step_of_the_set_up_with_its_answers() {
    let home = Home::new();
    let mut tui = Pty::start(&home, "battleship --tui");
    tui.frame("Your name");
    tui.press(" One\r").frame("Place your ships");
    tui.press(ESC).frame("Player One");
    tui.press("\r\r").frame("Player One's fleet");
    tui.press(ESC).frame("Other rules");
}

#[test]
fn a_hang_up_without_a_signal_ends_it() {
    let (home, pair) = (Home::new(), native_pty_system().openpty(PtySize::default()).unwrap());
    let mut command = CommandBuilder::new(BINARY);
    command.args(["--tui".as_ref(), "--data-dir".as_ref(), home.path().as_os_str()]);
    command.env("TERM", "xterm");
    command.set_controlling_tty(false);
    let mut child = pair.slave.spawn_command(command).unwrap();
    let (mut reader, mut seen) = (pair.master.try_clone_reader().unwrap(), Vec::new());
    while !seen.ends_with(b"\x1b[?2026l") {
        reader.by_ref().take(1).read_to_end(&mut seen).unwrap();
    }
    drop((reader, pair));
    let start = Instant::now();
    while child.try_wait().unwrap().is_none() {
        assert!(start.elapsed() < PATIENCE || child.kill().is_err(), "it never ended");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_panic_is_reported_on_a_tidy_terminal() {
    let (home, tests) = (Home::new(), std::env::current_exe().unwrap());
    for (mode, first, _) in MODES {
        let args = "--ignored --nocapture --exact terminal_faults::play_until_told_to_panic";
        let play = format!("pegboard mastermind {mode}");
        let mut pty = Pty::program(&home, tests.to_str().unwrap(), args, &[("PLAY", &play)]);
        assert_eq!(pty.see(first).signal("USR1").finish().exit_code(), 101);
        assert!(pty.screen().contents().contains("as told"));
    }
}

#[test]
#[ignore = "the program that another test runs"]
fn play_until_told_to_panic() {
    let Ok(args) = std::env::var("PLAY") else { return };
    let mut signals = signal_hook::iterator::Signals::new([SIGUSR1]).unwrap();
    std::thread::spawn(move || assert!(signals.forever().next().is_none(), "as told"));
    pegboard::run(args.split_whitespace());
}
