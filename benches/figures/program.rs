//! Runs the binary in a data directory of its own, and measures the whole process.

use std::ffi::OsString;
use std::fmt::{self, Display};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;
use wait4::Wait4;

pub struct Program(TempDir, OsString);

#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub time: Duration,
    /// The time of all cores together.
    pub processor: Duration,
    pub bytes: u64,
}

impl Cost {
    pub fn worst(self, other: Self) -> Self {
        Self {
            time: self.time.max(other.time),
            processor: self.processor.max(other.processor),
            bytes: self.bytes.max(other.bytes),
        }
    }
}

impl Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} | {} MB", time(self.time), self.bytes / 1_000_000)
    }
}

pub fn time(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ 1.0.. => format!("{seconds:.1} s"),
        seconds @ 0.01.. => format!("{:.0} ms", seconds * 1000.0),
        seconds => format!("{:.1} ms", seconds * 1000.0),
    }
}

pub fn heading(columns: &[&str]) {
    println!("| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

/// Another build can be measured in the place of this one, to compare the two.
fn binary() -> OsString {
    std::env::var_os("PEGBOARD_BINARY").unwrap_or(env!("CARGO_BIN_EXE_pegboard").into())
}

impl Program {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap(), binary())
    }

    pub fn run_by(self, binary: OsString) -> Self {
        Self(self.0, binary)
    }

    pub fn home(&self) -> &Path {
        self.0.path()
    }

    /// Its output and its errors, and their cost.
    pub fn run(&self, args: &str, input: impl Read + Send) -> (String, Cost) {
        self.run_at(None, args, input)
    }

    /// The same, with the clock stopped at a time.
    pub fn run_at(
        &self,
        time: Option<jiff::Timestamp>,
        args: &str,
        mut input: impl Read + Send,
    ) -> (String, Cost) {
        let (mut output, both) = io::pipe().unwrap();
        let start = Instant::now();
        let mut child = Command::new(&self.1)
            .args(args.split_whitespace())
            .env("PEGBOARD_DATA_DIR", self.home())
            .envs(time.map(|time| ("PEGBOARD_NOW", time.to_string())))
            .current_dir(self.home())
            .stdin(Stdio::piped())
            .stdout(both.try_clone().unwrap())
            .stderr(both)
            .spawn()
            .unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let text = std::thread::scope(|scope| {
            scope.spawn(move || io::copy(&mut input, &mut stdin));
            io::read_to_string(&mut output).unwrap()
        });
        let used = child.wait4().unwrap().rusage;
        (
            text,
            Cost { time: start.elapsed(), processor: used.utime + used.stime, bytes: used.maxrss },
        )
    }

    /// The median of three runs, where they are quick.
    pub fn steady(&self, args: &str, input: &str) -> (String, Cost) {
        let mut runs = vec![self.run(args, input.as_bytes())];
        if runs[0].1.time < Duration::from_secs(3) {
            runs.extend([(); 2].map(|()| self.run(args, input.as_bytes())));
        }
        runs.sort_by_key(|(_, cost)| cost.time);
        runs.swap_remove(runs.len() / 2)
    }

    pub fn json(&self, args: &str) -> (Value, Cost) {
        let (text, cost) = self.steady(&format!("{args} --json"), "");
        // Remarks for a person come before it, as errors do.
        let document = text.lines().last().unwrap_or_default();
        (serde_json::from_str(document).unwrap_or_else(|_| panic!("{args}: {text}")), cost)
    }
}

fn mean_and_error(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, (variance / count).sqrt())
}

/// With its standard error.
pub fn mean(values: &[f64]) -> String {
    let (mean, error) = mean_and_error(values);
    format!("{mean:.2} ± {error:.2}")
}
