//! A progress bar, on a terminal's standard error, for work that turns out to be slow.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::app::Tick;
use crate::ui::ascii;
use crate::util::progress::UNWATCHED;

const PAUSE: Duration = Duration::from_millis(300);

/// Runs `work`, which ticks off so many steps.
pub fn with_progress<T>(doing: &'static str, steps: usize, work: impl FnOnce(Tick) -> T) -> T {
    if !io::stderr().is_terminal() {
        return work(UNWATCHED);
    }
    let bar = &ProgressBar::with_draw_target(Some(steps as u64), ProgressDrawTarget::hidden())
        .with_style(style(steps))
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
        work(&|| {
            bar.inc(1);
            Ok(())
        })
    })
}

/// Work of one step has no fraction done to show, only that it goes on.
fn style(steps: usize) -> ProgressStyle {
    let fraction = if steps > 1 { "{bar:40} {percent:>3}% " } else { "" };
    let style = ProgressStyle::with_template(&["{spinner} {msg} ", fraction, "{elapsed}"].concat())
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    if ascii::is_wanted() { style.tick_chars(r"|/-\ ").progress_chars("#-") } else { style }
}
