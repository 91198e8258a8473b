//! The process's hold on the terminal: writing to it, and leaving it as it was found whatever
//! signal arrives.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, Once, PoisonError};

use crate::util::plain::printable;

static FAREWELL: Mutex<Option<String>> = Mutex::new(None);
static TIDY: Mutex<Option<fn()>> = Mutex::new(None);

/// Prints a line, without its colours where they are not wanted. A closed pipe is an error here,
/// where `println!` would panic.
pub fn say(text: impl Display) -> anyhow::Result<()> {
    Ok(print(&format!("{text}\n"))?)
}

pub fn print(text: &str) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    let name = |error: io::Error| {
        io::Error::new(error.kind(), format!("cannot write to standard output: {error}"))
    };
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(name)
}

/// Prints to standard error. If that fails too, there is nobody left to tell.
pub fn complain(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

/// Sets what to say if the player leaves now, by any way out.
pub fn set_farewell(text: impl Into<Option<String>>) {
    *FAREWELL.lock().unwrap_or_else(PoisonError::into_inner) = text.into();
}

pub fn say_farewell() -> anyhow::Result<()> {
    let farewell = FAREWELL.lock().unwrap_or_else(PoisonError::into_inner).take();
    farewell.map_or(Ok(()), say)
}

/// Sets how to undo what a front end has done to the terminal.
pub fn set_tidy(tidy: fn()) {
    *TIDY.lock().unwrap_or_else(PoisonError::into_inner) = Some(tidy);
}

/// Undoes it, once.
pub fn tidy() {
    let tidy = TIDY.lock().unwrap_or_else(PoisonError::into_inner).take();
    tidy.inspect(|tidy| tidy());
}

/// From now on Ctrl-C is a way to quit, and no signal leaves the terminal in disorder.
/// Leaving at any moment is safe, since a move is shown only once it is saved.
pub fn guard() {
    static ONCE: Once = Once::new();
    ONCE.call_once(os::watch_signals);
}

/// Whether a person is both typing and watching.
pub fn is_attended() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// How many lines the window has.
pub fn height() -> usize {
    ratatui::crossterm::terminal::size().map_or(24, |(_, rows)| rows.into())
}

/// Whether the terminal cannot move its cursor.
pub fn is_dumb() -> bool {
    std::env::var("TERM").is_ok_and(|term| ["dumb", "emacs"].contains(&&*term))
}

fn interrupted() -> ! {
    let _ = say("").and_then(|()| say_farewell());
    std::process::exit(0)
}

pub use os::{end_with_terminal, survive_size_limit, suspend, without_echo};

#[cfg(unix)]
mod os {
    use std::io::{self, IsTerminal};
    use std::sync::Arc;
    use std::sync::atomic::AtomicBool;

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::io::Errno;
    use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
    use signal_hook::iterator::Signals;

    /// Makes a write past `ulimit -f` fail like any other, where it would kill the process.
    pub fn survive_size_limit() {
        let _ = signal_hook::flag::register(SIGXFSZ, Arc::new(AtomicBool::new(false)));
    }

    pub fn watch_signals() {
        let Ok(mut signals) = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT]) else { return };
        let modes = tcgetattr(io::stdin()).ok();
        std::thread::spawn(move || {
            let Some(signal) = signals.forever().next() else { return };
            // Held to the end, so that nothing is drawn after the tidying.
            let _screen = io::stdin().is_terminal().then(|| io::stdout().lock());
            super::tidy();
            if let Some(modes) = modes {
                let _ = tcsetattr(io::stdin(), OptionalActions::Now, &modes);
                if io::stdout().is_terminal() {
                    // The cursor may be in the middle of a prompt.
                    let _ = io::Write::write_all(&mut io::stdout(), b"\n");
                }
            }
            if signal != SIGINT {
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
            super::interrupted()
        });
    }

    /// A terminal can close without sending a signal, and crossterm would then spin for ever.
    pub fn end_with_terminal() {
        std::thread::spawn(|| {
            let stdin = io::stdin();
            // With no event asked for, this wakes only for a hang-up or an error.
            let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
            while poll(&mut watched, None) == Err(Errno::INTR) {}
            if watched[0].revents().contains(PollFlags::HUP) {
                std::process::exit(0);
            }
        });
    }

    /// Stops, as Ctrl-Z would, until the shell says to go on.
    pub fn suspend() {
        let _ = signal_hook::low_level::raise(SIGTSTP);
    }

    pub fn without_echo<T>(read: impl FnOnce() -> T) -> T {
        let Ok(modes) = tcgetattr(io::stdin()) else { return read() };
        let mut quiet = modes.clone();
        quiet.local_modes.remove(LocalModes::ECHO);
        let _ = tcsetattr(io::stdin(), OptionalActions::Now, &quiet);
        let result = read();
        let _ = tcsetattr(io::stdin(), OptionalActions::Now, &modes);
        result
    }
}

#[cfg(windows)]
mod os {
    pub fn survive_size_limit() {}

    pub fn end_with_terminal() {}

    pub fn suspend() {}

    pub fn watch_signals() {
        let _ = ctrlc::set_handler(|| {
            super::tidy();
            super::interrupted()
        });
    }

    pub fn without_echo<T>(read: impl FnOnce() -> T) -> T {
        read()
    }
}
