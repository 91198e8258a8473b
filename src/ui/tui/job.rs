//! Slow work, kept off the thread that reads the keys.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, LazyLock};

use super::screen::Context;
use crate::app::{Stopped, Tick};

type Task = Box<dyn FnOnce() + Send>;

/// Jobs take turns on one thread, so that they cannot pile up; each may use every core.
static QUEUE: LazyLock<mpsc::Sender<Task>> = LazyLock::new(|| {
    let (queue, tasks) = mpsc::channel::<Task>();
    std::thread::spawn(move || tasks.into_iter().for_each(|task| task()));
    queue
});

/// Dropping a job cancels it, before it starts or at its next tick.
pub struct Job<T> {
    result: Receiver<T>,
    ticks: Arc<AtomicUsize>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(context: &Context, work: impl FnOnce(Tick) -> T + Send + 'static) -> Self {
        let ((done, result), wake) = (mpsc::channel(), context.wake.clone());
        let ticks = Arc::new(AtomicUsize::new(0));
        let wanted = Arc::downgrade(&ticks);
        let _ = QUEUE.send(Box::new(move || {
            let tick =
                || wanted.upgrade().map(|ticks| _ = ticks.fetch_add(1, Relaxed)).ok_or(Stopped);
            if wanted.strong_count() > 0 && done.send(work(&tick)).is_ok() {
                let _ = wake.send(None);
            }
        }));
        Self { result, ticks }
    }

    pub fn ticks(&self) -> usize {
        self.ticks.load(Relaxed)
    }

    /// A job that is done gives its result once.
    pub fn result(&self) -> Option<T> {
        self.result.try_recv().ok()
    }

    /// Empties the slot if its job is done.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.result()?;
        *slot = None;
        Some(result)
    }
}
