//! A progress bar, on a terminal's standard error, for work that turns out to be slow.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::app::Tick;

const PAUSE: Duration = Duration::from_millis(300);

/// Runs `work`, which ticks off so many steps.
pub fn with_progress<T>(doing: &'static str, steps: usize, work: impl FnOnce(Tick) -> T) -> T {
    if !io::stderr().is_terminal() {
        return work(&|| ());
    }
    let style = ProgressStyle::with_template("{spinner} {msg} {bar:40} {percent:>3}% {elapsed}");
    let bar = &ProgressBar::with_draw_target(Some(steps as u64), ProgressDrawTarget::hidden())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(doing);
    thread::scope(|scope| {
        // Dropping the sender, when the work is done, wakes the thread.
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            while done.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
                if bar.is_hidden() {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                }
                bar.tick();
            }
            bar.finish_and_clear();
        });
        work(&|| bar.inc(1))
    })
}
