//! How long work reports that it is getting on, and learns that it is no longer wanted.

/// Work calls this once for each piece that it has done, and stops if it returns an error.
pub type Tick<'a> = &'a (dyn Fn() -> Result<(), Stopped> + Sync);

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("the work was stopped")]
pub struct Stopped;

/// Runs work that nobody watches, and that therefore runs to its end.
pub fn to_the_end<T>(work: impl FnOnce(Tick) -> Result<T, Stopped>) -> T {
    work(UNWATCHED).expect("nothing stops it")
}

/// The tick of work that nobody watches or stops.
pub const UNWATCHED: Tick = &|| Ok(());
