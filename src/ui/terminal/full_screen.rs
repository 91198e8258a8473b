//! Taking the whole window, and giving it back. Any thread may do either, so both hold standard
//! output, as whoever draws must.

use std::io;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use ratatui::crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use ratatui::crossterm::style::{Attribute, SetAttribute};
use ratatui::crossterm::terminal::{
    Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
    disable_raw_mode, enable_raw_mode,
};
use ratatui::crossterm::{cursor, execute};

static SHOWN: AtomicBool = AtomicBool::new(false);
static WIPED: AtomicBool = AtomicBool::new(false);

/// Takes the window and the keys for as long as `run` runs.
pub fn with(run: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    // Held over both, so that a signal or a panic cannot tidy up halfway.
    let out = io::stdout().lock();
    let entered = enable_raw_mode().and_then(|()| enter());
    drop(out);
    let ran = entered.and_then(|()| run());
    leave();
    let _ = disable_raw_mode();
    ran
}

pub fn is_shown() -> bool {
    SHOWN.load(SeqCst)
}

/// Whether the window has been wiped since this was last asked, and so must be drawn whole.
pub fn was_wiped() -> bool {
    WIPED.swap(false, SeqCst)
}

pub(super) fn enter() -> io::Result<()> {
    let mut out = io::stdout().lock();
    SHOWN.store(true, SeqCst);
    execute!(out, EnterAlternateScreen, EnableMouseCapture)?;
    // An old Windows console refuses this.
    let _ = execute!(out, EnableBracketedPaste);
    WIPED.store(true, SeqCst);
    wipe()
}

/// Returns whether there was anything to leave.
pub(super) fn leave() -> bool {
    // Asked first, since in text mode standard output may be held by a write that never ends.
    let Some(mut out) = is_shown().then(|| io::stdout().lock()) else { return false };
    let was_shown = SHOWN.swap(false, SeqCst);
    if was_shown {
        let _ = execute!(out, DisableBracketedPaste);
        let _ = wipe();
        let _ = execute!(out, EndSynchronizedUpdate, DisableMouseCapture);
        let _ = execute!(out, LeaveAlternateScreen, cursor::Show);
    }
    was_shown
}

/// Needed both ways where there is no alternate screen, as in a stock GNU screen.
pub fn wipe() -> io::Result<()> {
    let (plain, home) = (SetAttribute(Attribute::Reset), cursor::MoveTo(0, 0));
    execute!(io::stdout(), plain, home, Clear(ClearType::FromCursorDown))
}
