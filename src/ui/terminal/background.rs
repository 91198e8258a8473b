//! A thread that thinks while the player does.

use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Duration;

use crate::app::{Engine, Session, Stopped};

/// Moves that come quicker than this were typed ahead, and leave no time to think.
const PAUSE: Duration = Duration::from_millis(100);

/// Any earlier thinking stops at its next step, and keeps what it has found.
pub fn think_ahead<G: Engine>(session: &Session<G>) {
    static BOARDS: AtomicUsize = AtomicUsize::new(0);
    static THINKER: Mutex<()> = Mutex::new(());
    let board = BOARDS.fetch_add(1, Relaxed) + 1;
    let Some(thinking_ahead) = session.thinking_ahead().filter(|_| super::is_attended()) else {
        return;
    };
    let tick = move || (BOARDS.load(Relaxed) == board).then_some(()).ok_or(Stopped);
    thread::spawn(move || {
        thread::sleep(PAUSE);
        let _alone = THINKER.lock();
        tick()?;
        thinking_ahead.prepare_reply();
        thinking_ahead.prepare_verdicts(&tick)
    });
}
