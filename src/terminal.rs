//! The process's hold on the terminal: writing to it, and leaving it as it was found whatever
//! signal arrives.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::{Mutex, Once, PoisonError};

use crate::plain::printable;

static FAREWELL: Mutex<Option<String>> = Mutex::new(None);

/// Prints a line, without its colours where they are not wanted. A closed pipe is an error here,
/// where `println!` would panic.
pub fn say(text: impl Display) -> io::Result<()> {
    print(&format!("{text}\n"))
}

pub fn print(text: &str) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush())
}

/// Prints to standard error. If that fails too, there is nobody left to tell.
pub fn complain(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

/// Sets what to say if the player leaves now, by any way out.
pub fn set_farewell(text: impl Into<Option<String>>) {
    *FAREWELL.lock().unwrap_or_else(PoisonError::into_inner) = text.into();
}

pub fn say_farewell() -> io::Result<()> {
    let farewell = FAREWELL.lock().unwrap_or_else(PoisonError::into_inner).take();
    farewell.map_or(Ok(()), say)
}

/// From now on Ctrl-C is a way to quit, and no signal leaves the terminal in disorder.
/// Leaving at any moment is safe, since a move is shown only once it is saved.
pub fn guard() {
    static ONCE: Once = Once::new();
    ONCE.call_once(os::watch_signals);
}

fn interrupted() -> ! {
    let _ = say("").and_then(|()| say_farewell());
    std::process::exit(0)
}

pub use os::{survive_size_limit, without_echo};

#[cfg(unix)]
mod os {
    use std::io::{self, IsTerminal};
    use std::sync::Arc;
    use std::sync::atomic::AtomicBool;

    use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;

    /// Makes a write past `ulimit -f` fail like any other, where it would kill the process.
    pub fn survive_size_limit() {
        let _ = signal_hook::flag::register(SIGXFSZ, Arc::new(AtomicBool::new(false)));
    }

    pub fn watch_signals() {
        let Ok(mut signals) = Signals::new([SIGINT, SIGTERM, SIGHUP]) else { return };
        let modes = tcgetattr(io::stdin()).ok();
        std::thread::spawn(move || {
            let Some(signal) = signals.forever().next() else { return };
            if let Some(modes) = modes {
                let _ = tcsetattr(io::stdin(), OptionalActions::Now, &modes);
                if io::stdout().is_terminal() {
                    // The line editor turns bracketed paste on.
                    let _ = io::Write::write_all(&mut io::stdout(), b"\x1b[?2004l\n");
                }
            }
            if signal != SIGINT {
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
            super::interrupted()
        });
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

    pub fn watch_signals() {
        let _ = ctrlc::set_handler(|| super::interrupted());
    }

    pub fn without_echo<T>(read: impl FnOnce() -> T) -> T {
        read()
    }
}
