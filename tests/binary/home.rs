//! A data directory of a test's own, and the program run in it through pipes.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_pegboard");
/// The program's clock stands still at this time, which is after that of every fixture.
pub const NOW: &str = "2027-03-10T12:00:00Z";
/// With the secret `yovy`: four guesses, and then the win.
pub const YOVY: &str = "yovy\nrygb\noryo\novvy\nvooy\n";
pub const BATTLESHIP: &str = "battleship --name Ada --place auto --seed harbour";

/// Compares with a file in the top-level `snapshots/`, less what differs from run to run.
macro_rules! snapshot {
    ($name:expr, $text:expr) => {
        insta::with_settings!({
            snapshot_path => concat!(env!("CARGO_MANIFEST_DIR"), "/snapshots"),
            prepend_module_to_snapshot => false,
            omit_expression => true,
            filters => vec![
                (r"\d{4}-\d\d-\d\dT[\d:]{8}Z", "[time]"),
                (r"\d{4}-\d\d-\d\d \d\d:\d\d", "YYYY-MM-DD hh:mm"),
                (r#"Sealed\("\w+"\)"#, "Sealed(…)"),
                (r"pb3-\w+", "pb3-…"),
                (r"(?m) +$", ""),
            ],
        }, { insta::assert_snapshot!($name, $text) })
    };
}

pub struct Home(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A home whose game 1 is this file.
    pub fn with_save(bytes: impl AsRef<[u8]>) -> Self {
        let home = Self::new();
        home.write(1, bytes);
        home
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn save(&self, id: u32) -> PathBuf {
        self.path().join("games").join(format!("{id:06}.ron"))
    }

    pub fn read(&self, id: u32) -> String {
        fs::read_to_string(self.save(id)).unwrap()
    }

    pub fn write(&self, id: u32, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path().join("games")).unwrap();
        fs::write(self.save(id), bytes).unwrap();
    }

    pub fn command(&self, args: &str) -> Command {
        let mut command = self.program(BINARY);
        command.args(shlex::split(args).unwrap());
        command
    }

    /// Any program, in this home's environment.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("PEGBOARD_DATA_DIR", self.path()).current_dir(self.path());
        command.env("PEGBOARD_NOW", NOW).env("TZ", "UTC");
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR").env("PEGBOARD_ASCII", "0");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Ran {
        self.feed(&mut self.command(args), input)
    }

    pub fn feed(&self, command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
        let mut child = command.spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
        let output = std::thread::scope(|scope| {
            // The program may well finish before its input does.
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        let home = self.path().to_str().unwrap();
        let text = |bytes| with_slashes(&String::from_utf8(bytes).unwrap().replace(home, "[home]"));
        Ran { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// The output of a command that must succeed without a warning.
    #[track_caller]
    pub fn ok(&self, args: &str, input: impl AsRef<[u8]>) -> String {
        let ran = self.run(args, input);
        assert_eq!((ran.code, &*ran.err), (Some(0), ""), "{args}");
        ran.out
    }

    #[track_caller]
    pub fn json(&self, args: &str) -> Value {
        let ran = self.run(&format!("{args} --json"), "");
        assert_eq!(ran.code, Some(0), "{args}: {}", ran.err);
        serde_json::from_str(&ran.out).unwrap()
    }

    #[track_caller]
    pub fn moves(&self, id: u32) -> usize {
        self.json(&format!("replay {id}"))["moves"].as_array().unwrap().len()
    }

    /// Starts a game and leaves it waiting for input.
    pub fn start(&self, args: &str) -> Live {
        self.start_until(args, "", "every move is saved")
    }

    pub fn start_until(&self, args: &str, input: &str, line: &str) -> Live {
        let mut child = self.command(args).spawn().unwrap();
        let out = BufReader::new(child.stdout.take().unwrap());
        let mut live = Live { child, out };
        live.send(input);
        live.await_line(line);
        live
    }
}

/// Paths under the home are written as on Unix, where they need no quotation marks.
fn with_slashes(text: &str) -> String {
    static PATH: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"( )"(\[home\][\w\\.-]*)"|(\[home\][\w\\.-]*)"#).unwrap());
    let unix = |found: &Captures| {
        found.iter().skip(1).flatten().map(|it| it.as_str().replace('\\', "/")).collect::<String>()
    };
    if cfg!(windows) { PATH.replace_all(text, unix).into() } else { text.into() }
}

impl Ran {
    /// Asserts the exit code, and that standard error says each of these.
    #[track_caller]
    pub fn fails(&self, code: i32, says: &[&str]) {
        assert_eq!(self.code, Some(code), "{self:?}");
        says.iter().for_each(|part| assert_says(&self.err, part));
    }
}

/// Wherever the text's lines happen to break.
#[track_caller]
pub fn assert_says(text: &str, part: &str) {
    assert!(text.contains(part) || text.replace('\n', " ").contains(part), "{part:?} in:\n{text}");
}

/// A program that is still running.
pub struct Live {
    pub child: Child,
    out: BufReader<ChildStdout>,
}

impl Live {
    pub fn send(&mut self, lines: &str) {
        self.child.stdin.as_ref().unwrap().write_all(lines.as_bytes()).unwrap();
    }

    pub fn await_line(&mut self, part: &str) {
        assert!((&mut self.out).lines().any(|line| line.unwrap().contains(part)), "{part}");
    }

    /// Ends the input, and returns the rest of the output.
    pub fn finish(self) -> Ran {
        let output = self.child.wait_with_output().unwrap();
        let out = std::io::read_to_string(self.out).unwrap();
        Ran { code: output.status.code(), out, err: String::from_utf8(output.stderr).unwrap() }
    }
}

/// Every square in reading order, one a line.
pub fn sweep() -> String {
    (1..=10).flat_map(|row| ('a'..='j').map(move |column| format!("{column}{row}\n"))).collect()
}

pub fn fixture(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1");
    fs::read_to_string(folder.join(name).with_extension("ron")).unwrap()
}

/// An unfinished save of each game, and a move that it has not seen.
pub fn unfinished() -> [(String, &'static str); 2] {
    [(fixture("mastermind-unfinished"), "bbbb\n"), (fixture("battleship-unfinished"), "j10\n")]
}
