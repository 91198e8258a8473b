//! The process's hold on the terminal: what it can do, writing to it, and leaving it as it was
//! found whatever happens.

mod background;
pub mod command;
mod files;
pub mod full_screen;
pub mod message;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;
mod output;
mod quoting;

use std::env;
use std::io::{self, IsTerminal};
use std::sync::Once;
use std::sync::atomic::AtomicBool;

pub use background::think_ahead;
pub use files::{write_export, write_page};
pub use os::{end_with_terminal, survive_size_limit, suspend, without_echo};
pub use output::{complain, print, say, say_farewell, set_farewell};

/// From now on Ctrl-C is a way to quit, and no signal or panic leaves the terminal in disorder.
/// Leaving at any moment is safe, since a move is shown only once it is saved.
pub fn guard() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        os::watch_signals();
        end_on_panic();
    });
}

/// A panic on any thread ends the process, with its report on a tidy terminal.
fn end_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        // Held to the end, so that nothing is drawn after the tidying.
        let _screen = io::stdout().is_terminal().then(|| io::stdout().lock());
        os::tidy();
        report(panic);
        std::process::exit(101);
    }));
}

/// Whether a prompt has asked the terminal to mark what is pasted.
pub static TAKES_A_PASTE: AtomicBool = AtomicBool::new(false);

#[cfg(unix)]
fn end_pasting() {
    if TAKES_A_PASTE.load(std::sync::atomic::Ordering::Relaxed) {
        let _ = ratatui::crossterm::execute!(
            io::stdout(),
            ratatui::crossterm::event::DisableBracketedPaste
        );
    }
}

/// Whether a person is both typing and watching.
pub fn is_attended() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// How many lines the window has, or the usual number if it does not say.
pub fn height() -> usize {
    let rows = ratatui::crossterm::terminal::size().ok().map(|(_, rows)| rows);
    rows.filter(|&rows| rows > 0).unwrap_or(24).into()
}

/// Whether the terminal cannot move its cursor.
pub fn is_dumb() -> bool {
    is_one_of(&["dumb", "emacs"])
}

/// Whether the line editor works here. Where it does not, it would echo even a secret.
pub fn can_edit() -> bool {
    is_attended() && os::has_modes() && !is_dumb() && !is_one_of(&["cons25"])
}

/// Whether what is typed can be kept off the screen.
pub fn can_hide() -> bool {
    // An Emacs shell shows a line itself, before it sends it.
    let shows_it_first = is_dumb() && env::var_os("INSIDE_EMACS").is_some();
    !io::stdin().is_terminal() || os::has_modes() && !shows_it_first
}

fn is_one_of(terminals: &[&str]) -> bool {
    env::var("TERM").is_ok_and(|term| terminals.contains(&&*term.to_lowercase()))
}
