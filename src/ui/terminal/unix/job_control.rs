//! Stopping for the shell, and going on.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Mutex, PoisonError};
use std::thread;

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGSTOP, SIGWINCH};
use signal_hook::low_level::raise;

use super::modes;
use crate::ui::terminal::full_screen;

/// Held from giving the terminal up until taking it back.
static PAUSE: Mutex<()> = Mutex::new(());
/// The next SIGTSTP is the one that [`suspend`] sent.
static IS_OWN_SIGNAL: AtomicBool = AtomicBool::new(false);

/// Stops the whole job, as Ctrl-Z would, until the shell says to go on.
pub fn suspend() {
    pause(|| {
        IS_OWN_SIGNAL.store(true, SeqCst);
        let _ = kill_current_process_group(Signal::TSTP);
    });
}

/// For SIGTSTP. Pausing can block, so it must not hold up the signals that end the process.
pub fn on_stop() {
    if !IS_OWN_SIGNAL.swap(false, SeqCst) {
        thread::spawn(|| pause(|| ()));
    }
}

/// For SIGCONT. After a SIGSTOP, which gives no warning, the shell has had its way with the window.
pub fn on_continue() {
    thread::spawn(|| {
        let Ok(_pause) = PAUSE.try_lock() else { return };
        if let Some(mut raw) = modes::current().filter(|_| full_screen::is_shown()) {
            raw.make_raw();
            take_back(modes::set(&raw));
        }
    });
}

/// For SIGTTIN and SIGTTOU. Left to themselves, they would stop the process again as soon as
/// `kill` woke it, before it could end.
pub fn on_use_from_background() {
    if modes::is_in_background() {
        let _ = raise(SIGSTOP);
    }
}

fn pause(stop_others: impl FnOnce()) {
    // The job that leads a session has no shell above it to say go on.
    if getsid(None) == Ok(getpgrp()) {
        return;
    }
    let _pause = PAUSE.lock().unwrap_or_else(PoisonError::into_inner);
    // If the shell has taken the terminal already, its modes are not ours to bring back.
    let mut wanted = modes::current().filter(|_| !modes::is_in_background());
    let was_shown = full_screen::leave();
    if was_shown {
        wanted = wanted.or_else(modes::current);
        wanted.iter_mut().for_each(|modes| modes.make_raw());
    }
    modes::restore();
    stop_others();
    let _ = raise(SIGSTOP);
    if wanted.as_ref().is_some_and(modes::set) {
        take_back(was_shown);
    }
}

fn take_back(whole_window: bool) {
    if whole_window {
        let _ = full_screen::enter();
    }
    // Wakes either front end, and the window may well have changed.
    let _ = raise(SIGWINCH);
}
