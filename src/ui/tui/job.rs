//! Slow work, kept off the thread that reads the keys.

use std::sync::mpsc::{self, Receiver};

use super::screen::Context;

/// Dropping a job abandons its result.
pub struct Job<T>(Receiver<T>);

impl<T: Send + 'static> Job<T> {
    pub fn start(context: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let ((done, result), wake) = (mpsc::channel(), context.wake.clone());
        std::thread::spawn(move || done.send(work()).is_ok() && wake.send(None).is_ok());
        Self(result)
    }

    /// Empties the slot if its job is done.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.0.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}
