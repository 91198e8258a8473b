//! Keeps a fold of all the puzzles for as long as no log behind it has changed, so that the menu
//! need not read even their outlines.

use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::PuzzleOutline;
use super::outlines::{VERSION, fingerprint};
use crate::saves::storage::Area;
use crate::saves::{ErrorKind, History};

impl History {
    /// What `fold` makes of the puzzles that can be read. Each fold has a name of its own.
    pub fn fold_of_puzzles<T: Serialize + DeserializeOwned>(
        &self,
        name: &str,
        now: Timestamp,
        fold: fn(&[PuzzleOutline]) -> T,
    ) -> T {
        // Format 3 kept its puzzles in the training logs.
        let stamps = self.stamp_of(Area::Puzzles).zip(self.stamp_of(Area::Training));
        let entry = stamps.map(|stamps| self.cached_in(name, &format!("{VERSION} {stamps:?}")));
        if let Some(known) = entry.as_ref().and_then(|it| postcard::from_bytes(&it.bytes()?).ok()) {
            return known;
        }
        let Ok(puzzles) = self.puzzles(now) else { return fold(&[]) };
        // A log that cannot be read now may be read the next time, with the same stamp.
        let is_whole = puzzles.broken.iter().all(|it| it.kind() != ErrorKind::Unreadable);
        let folded = fold(&puzzles.all);
        if let Some(entry) = entry.filter(|_| is_whole && !puzzles.all.is_empty()) {
            postcard::to_allocvec(&folded).ok().and_then(|bytes| entry.put_bytes(&bytes));
        }
        folded
    }

    /// A number that is another whenever a log of an area has come, gone or changed.
    fn stamp_of(&self, area: Area) -> Option<u64> {
        let stamps = self.storage.stamps(area).ok()?;
        stamps.iter().try_fold(0_u64, |sum, (name, stamp)| {
            Some(sum.wrapping_add(fingerprint(name, *stamp)?))
        })
    }
}
