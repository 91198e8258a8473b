//! Lines for the player, and the last words on the way out.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

use crate::ui::ascii;
use crate::util::plain::printable;

static FAREWELL: Mutex<Option<String>> = Mutex::new(None);

/// Prints a line, without its colours where they are not wanted. A closed pipe is an error here,
/// where `println!` would panic.
pub fn say(text: impl Display) -> anyhow::Result<()> {
    Ok(print(&format!("{text}\n"))?)
}

pub fn print(text: &str) -> io::Result<()> {
    let (text, mut out) = (ascii::if_wanted(text), anstream::stdout().lock());
    let name = |error: io::Error| {
        io::Error::new(error.kind(), format!("cannot write to standard output: {error}"))
    };
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(name)
}

/// Prints to standard error. If that fails too, there is nobody left to tell.
pub fn complain(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", ascii::if_wanted(&printable(text)));
}

/// Sets what to say if the player leaves now, by any way out.
pub fn set_farewell(text: impl Into<Option<String>>) {
    *FAREWELL.lock().unwrap_or_else(PoisonError::into_inner) = text.into();
}

pub fn say_farewell() -> anyhow::Result<()> {
    let farewell = FAREWELL.lock().unwrap_or_else(PoisonError::into_inner).take();
    farewell.map_or(Ok(()), say)
}

/// Ends the process as Ctrl-C does, which is no failure.
pub fn quit() -> ! {
    let _ = say("").and_then(|()| say_farewell());
    std::process::exit(0)
}
