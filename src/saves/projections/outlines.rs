//! Keeps an outline of each log in an area, with the stamp that the log had. An outline is used only
//! while its log still has that stamp. So a cache that is lost, garbled, out of date or from another
//! computer costs time, and never gives a wrong answer.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Read;

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::saves::storage::{Area, Key, Stamp};
use crate::saves::{Error, History};
use crate::util::progress::{Stopped, Tick};

/// The number is raised whenever an outline, or a fold of them, would come out otherwise.
pub(super) const VERSION: &str = concat!("outlines 4, ", env!("CARGO_PKG_VERSION"));
/// This is far more than a million games take.
const MAX_BYTES: u64 = 1 << 30;

/// Outlines by the [`fingerprint`] of their logs. They are boxed, since they are moved several times.
type Rows<T> = FxHashMap<u64, Box<T>>;
type Outlines<T> = Vec<(String, Option<Box<T>>)>;

impl History {
    /// The name of each log in an area, and its outline if it has one. Ticks once for each.
    pub(super) fn outlines<T: Serialize + DeserializeOwned + Send>(
        &self,
        area: Area,
        outline_of: impl Fn(Key) -> Option<T> + Sync,
        tick: Tick,
    ) -> Result<Result<Outlines<T>, Error>, Stopped> {
        let (stamps, mut kept) = rayon::join(
            || self.storage.stamps(area),
            || self.kept_rows::<T>(area).unwrap_or_default(),
        );
        let stamps = match stamps {
            Ok(stamps) => stamps.into_iter().filter(|(name, _)| area.has_log_named(name)),
            Err(cause) => {
                return Ok(Err(Error::io("read", self.storage.place_of_area(area))(cause)));
            }
        };
        let (mut known, mut changed) = (Vec::with_capacity(kept.len()), Vec::new());
        for (name, stamp) in stamps {
            let print = fingerprint(&name, stamp);
            match print.and_then(|print| kept.remove(&print)) {
                Some(outline) => tick().map(|()| known.push((name, print, Some(outline))))?,
                None => changed.push((name, print, None)),
            }
        }
        // The stamp was taken first, so a change during the reading shows the next time.
        let was_stopped = changed.par_iter_mut().try_for_each(|(name, _, outline)| {
            *outline = outline_of(area.key(&*name)).map(Box::new);
            tick()
        });
        let has_news =
            changed.iter().any(|(_, print, outline)| print.is_some() && outline.is_some());
        known.extend(changed);
        if has_news || !kept.is_empty() {
            let rows = known
                .iter()
                .filter_map(|(_, print, outline)| Some(((*print)?, outline.as_deref()?)));
            self.keep_rows(area, &rows.collect_vec());
        }
        was_stopped
            .map(|()| Ok(known.into_iter().map(|(name, _, outline)| (name, outline)).collect()))
    }

    fn kept_rows<T: DeserializeOwned>(&self, area: Area) -> Option<Rows<T>> {
        let mut bytes = Vec::new();
        self.storage
            .stream(&Area::Cache.key(format!("index-{area}")))
            .ok()?
            .take(MAX_BYTES)
            .read_to_end(&mut bytes)
            .ok()?;
        let (rows, sum) = bytes.split_last_chunk()?;
        (check(rows) == *sum).then(|| postcard::from_bytes(rows).ok())?
    }

    /// Rows that cannot be kept are only worked out again.
    fn keep_rows(&self, area: Area, rows: &[(u64, &impl Serialize)]) -> Option<()> {
        let mut bytes = postcard::to_allocvec(rows).ok()?;
        bytes.extend(check(&bytes));
        self.storage.overwrite(&Area::Cache.key(format!("index-{area}")), &bytes).ok()
    }
}

/// A number for one state of one log.
pub(super) fn fingerprint(name: &str, stamp: Stamp) -> Option<u64> {
    Some(BuildHasherDefault::<DefaultHasher>::new().hash_one((name, stamp?)))
}

fn check(rows: &[u8]) -> [u8; 4] {
    let mut sum = crc32fast::Hasher::new_with_initial(crc32fast::hash(VERSION.as_bytes()));
    sum.update(rows);
    sum.finalize().to_le_bytes()
}
