//! The program on a pseudo-terminal, whose screen the test can read.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::termios::LocalModes;

use crate::home::{BINARY, Home, NOW};

/// Only ends a test that would otherwise hang.
pub const PATIENCE: Duration = Duration::from_secs(30);

const END_OF_FRAME: &[u8] = b"\x1b[?2026l";

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// Every byte that the program has written.
    pub raw: Vec<u8>,
}

impl Pty {
    pub fn start(home: &Home, args: &str) -> Self {
        Self::with_env(home, args, &[])
    }

    pub fn with_env(home: &Home, args: &str, env: &[(&str, &str)]) -> Self {
        Self::program(home, BINARY, args, env)
    }

    /// A shell with job control, in which the program is `"$PEGBOARD"`.
    pub fn shell(home: &Home) -> Self {
        let env = [("PEGBOARD", BINARY), ("PS1", "shell> "), ("HISTFILE", ""), ("LC_ALL", "C")];
        let mut shell = Self::program(home, "bash", "--norc --noediting -i", &env);
        shell.see("shell>");
        shell
    }

    pub fn program(home: &Home, program: &str, args: &str, env: &[(&str, &str)]) -> Self {
        Self::spawn(home, program, args, env, (80, 24))
    }

    pub fn sized(home: &Home, args: &str, size: (u16, u16)) -> Self {
        Self::spawn(home, BINARY, args, &[], size)
    }

    fn spawn(
        home: &Home,
        program: &str,
        args: &str,
        env: &[(&str, &str)],
        (cols, rows): (u16, u16),
    ) -> Self {
        let pair =
            native_pty_system().openpty(PtySize { cols, rows, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(shlex::split(args).unwrap());
        command.env("PEGBOARD_DATA_DIR", home.path());
        command.env("PEGBOARD_NOW", NOW);
        command.env("TZ", "UTC");
        command.env("TERM", "xterm-256color");
        command.env("PEGBOARD_ASCII", "0");
        // Where a core dump would go.
        command.cwd(home.path());
        ["NO_COLOR", "COLORTERM", "INSIDE_EMACS"].iter().for_each(|name| command.env_remove(name));
        env.iter().for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = channel();
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        let keys = pair.master.take_writer().unwrap();
        let parser = vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0);
        Self { master: pair.master, keys, child, output, parser, raw: Vec::new() }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).and_then(|()| self.keys.flush()).unwrap();
        self
    }

    /// Sends text as a terminal does when it is pasted.
    pub fn paste(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().bracketed_paste());
        self.press(&format!("\x1b[200~{text}\x1b[201~"))
    }

    /// Waits until the screen shows this.
    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        while !self.screen().contents().contains(text) {
            assert!(self.read(), "{text:?} never came:\n{}", self.screen().contents());
        }
        self
    }

    /// Waits until keys need no Enter.
    #[track_caller]
    pub fn await_raw_mode(&mut self) -> &mut Self {
        let (start, by_lines) = (Instant::now(), LocalModes::ICANON.bits());
        while self.master.get_termios().unwrap().local_flags.bits() & by_lines != 0 {
            assert!(start.elapsed() < PATIENCE, "keys still need Enter");
            std::thread::sleep(Duration::from_millis(10));
        }
        self
    }

    /// Waits until the full screen shows this and is wholly drawn, and returns all that it shows.
    #[track_caller]
    pub fn frame(&mut self, text: &str) -> String {
        while !(self.raw.ends_with(END_OF_FRAME) && self.screen().contents().contains(text)) {
            assert!(self.read(), "{text:?} never came:\n{}", self.screen().contents());
        }
        self.screen()
            .rows(0, u16::MAX)
            .map(|row| row.trim_end().to_owned())
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// Clicks so many columns to the right of where the screen shows this.
    #[track_caller]
    pub fn click(&mut self, text: &str, right: usize) -> &mut Self {
        let frame = self.frame(text);
        let column = |line: &str| Some(line[..line.find(text)?].chars().count() + right + 1);
        let (x, y) = frame.lines().zip(1..).find_map(|(line, y)| Some((column(line)?, y))).unwrap();
        self.press(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let id = self.id();
        let mut kill = std::process::Command::new("sh");
        assert!(kill.arg("-c").arg(format!("kill -{name} {id}")).status().unwrap().success());
        self
    }

    /// Waits for the end, and asserts that the terminal is as it was found.
    #[track_caller]
    pub fn finish(&mut self) -> ExitStatus {
        let start = Instant::now();
        let status = loop {
            match self.child.try_wait().unwrap() {
                Some(status) => break status,
                None => assert!(
                    start.elapsed() < PATIENCE,
                    "it never ended:\n{}",
                    self.screen().contents()
                ),
            }
            if !self.read() {
                std::thread::sleep(Duration::from_millis(1));
            }
        };
        while start.elapsed() < PATIENCE && self.read() {}
        self.assert_tidy();
        status
    }

    #[track_caller]
    pub fn assert_tidy(&self) {
        let cooked = (LocalModes::ECHO | LocalModes::ICANON).bits();
        assert_eq!(self.master.get_termios().unwrap().local_flags.bits() & cooked, cooked);
        let screen = self.screen();
        assert!(!screen.bracketed_paste() && !screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }

    fn read(&mut self) -> bool {
        let Ok(chunk) = self.output.recv_timeout(PATIENCE) else { return false };
        self.parser.process(&chunk);
        self.raw.extend(chunk);
        true
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
