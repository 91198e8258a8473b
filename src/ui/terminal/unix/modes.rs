//! The terminal's modes: as they were found, and as they are wanted.

use std::io;
use std::os::fd::AsFd;
use std::sync::OnceLock;

use rustix::io::retry_on_intr;
use rustix::process::getpgrp;
use rustix::termios::{
    LocalModes, OptionalActions, Termios, tcdrain, tcgetattr, tcgetpgrp, tcsetattr,
};

static FOUND: OnceLock<Option<Termios>> = OnceLock::new();

pub fn current() -> Option<Termios> {
    tcgetattr(io::stdin()).ok()
}

pub fn has_modes() -> bool {
    current().is_some()
}

/// In the background, this waits for the foreground. Returns whether it worked.
pub fn set(modes: &Termios) -> bool {
    retry_on_intr(|| tcsetattr(io::stdin(), OptionalActions::Now, modes)).is_ok()
}

pub fn remember() {
    if is_in_background() {
        // Waits for the foreground: until then the modes are those of the shell's own editor.
        let _ = tcdrain(io::stdin());
    }
    FOUND.get_or_init(current);
}

/// Puts back the modes that were found, unless the terminal is now another job's.
pub fn restore() {
    if let Some(Some(found)) = FOUND.get().filter(|_| !is_in_background()) {
        set(found);
    }
}

pub fn is_in_background() -> bool {
    let streams: [&dyn AsFd; 3] = [&io::stdin(), &io::stdout(), &io::stderr()];
    streams.into_iter().any(|stream| tcgetpgrp(stream).is_ok_and(|group| group != getpgrp()))
}

pub fn without_echo<T>(read: impl FnOnce() -> T) -> T {
    let Some(modes) = current() else { return read() };
    let mut quiet = modes.clone();
    quiet.local_modes.remove(LocalModes::ECHO);
    set(&quiet);
    let result = read();
    set(&modes);
    result
}
