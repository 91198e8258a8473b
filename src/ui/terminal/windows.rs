//! The Windows console, which has Ctrl-C but no other signal.

use std::sync::OnceLock;

use winapi_util::HandleRef;
use winapi_util::console::{mode, set_mode};

use super::{full_screen, output};

const ENABLE_ECHO_INPUT: u32 = 0x4;

static FOUND: OnceLock<Option<u32>> = OnceLock::new();

pub fn survive_size_limit() {}

pub fn end_with_terminal() {}

pub fn suspend() {}

pub fn watch_signals() {
    FOUND.get_or_init(current);
    let _ = ctrlc::set_handler(|| {
        tidy();
        // Ctrl-C is a way to quit, unless it leaves a file unwritten.
        if super::files::discard_draft() {
            std::process::exit(1);
        }
        output::quit()
    });
}

pub fn tidy() {
    full_screen::leave();
    FOUND.get().copied().flatten().into_iter().for_each(set);
}

/// Mintty, the window of Git Bash, passes for a terminal but is a pipe, and has none.
pub fn has_modes() -> bool {
    current().is_some()
}

pub fn without_echo<T>(read: impl FnOnce() -> T) -> T {
    let Some(modes) = current() else { return read() };
    set(modes & !ENABLE_ECHO_INPUT);
    let result = read();
    set(modes);
    result
}

fn current() -> Option<u32> {
    mode(HandleRef::stdin()).ok()
}

fn set(modes: u32) {
    let _ = set_mode(HandleRef::stdin(), modes);
}
