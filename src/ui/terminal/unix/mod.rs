//! Signals and hang-ups.

mod job_control;
mod modes;

use std::ffi::c_int;
use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use signal_hook::consts::signal::*;
use signal_hook::iterator::Signals;
use signal_hook::low_level;

pub use self::job_control::suspend;
pub use self::modes::{has_modes, without_echo};
use super::{full_screen, output};

const ENDING: [c_int; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];
const JOB_CONTROL: [c_int; 4] = [SIGTSTP, SIGCONT, SIGTTIN, SIGTTOU];
/// A use of the terminal from the background repeats its signal without end.
const MOST_AT_ONCE: usize = 16;
/// How long an ending waits for output that is blocked.
const PATIENCE: Duration = Duration::from_secs(2);

/// Makes a write past `ulimit -f` fail like any other, where it would kill the process.
pub fn survive_size_limit() {
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::new(AtomicBool::new(false)));
}

pub fn watch_signals() {
    modes::remember();
    let Ok(mut signals) = Signals::new(ENDING.iter().chain(&JOB_CONTROL)) else { return };
    thread::spawn(move || {
        loop {
            let mut arrived: Vec<_> = signals.wait().take(MOST_AT_ONCE).collect();
            if arrived.contains(&SIGTTIN) || arrived.contains(&SIGTTOU) {
                // If it was `kill` that woke the process, its signal must be heard first.
                thread::sleep(Duration::from_millis(100));
                arrived.extend(signals.pending().take(MOST_AT_ONCE));
            }
            if let Some(&signal) = arrived.iter().find(|signal| ENDING.contains(signal)) {
                end(signal);
            }
            if arrived.contains(&SIGTSTP) {
                job_control::on_stop();
            } else if arrived.contains(&SIGCONT) {
                job_control::on_continue();
            } else if !arrived.is_empty() {
                job_control::on_use_from_background();
            }
        }
    });
}

pub fn tidy() {
    full_screen::leave();
    super::end_pasting();
    modes::restore();
}

fn end(signal: c_int) -> ! {
    // Ctrl-C is a way to quit, unless it leaves a file unwritten.
    let is_quitting = !super::files::discard_draft() && signal == SIGINT;
    let die_unless_quitting = move || {
        if !is_quitting {
            let _ = low_level::emulate_default_handler(signal);
        }
    };
    thread::spawn(move || {
        thread::sleep(PATIENCE);
        modes::restore();
        die_unless_quitting();
        low_level::exit(0)
    });
    // Held to the end, so that nothing is drawn after the tidying.
    let mut screen = io::stdout().is_terminal().then(|| io::stdout().lock());
    tidy();
    if let Some(screen) = screen.as_mut().filter(|_| has_modes() && !modes::is_in_background()) {
        // The cursor may be in the middle of a prompt.
        let _ = screen.write_all(b"\n");
    }
    die_unless_quitting();
    output::quit()
}

/// A terminal can close without sending a signal, and crossterm would then spin for ever.
pub fn end_with_terminal() {
    thread::spawn(|| {
        let stdin = io::stdin();
        loop {
            // macOS reports a hang-up only to those who ask for input.
            let mut watched = [PollFd::new(&stdin, PollFlags::IN)];
            let _ = poll(&mut watched, None);
            if watched[0].revents().contains(PollFlags::HUP) || !has_modes() {
                std::process::exit(0);
            }
            // The input is another thread's to read.
            thread::sleep(Duration::from_millis(200));
        }
    });
}
