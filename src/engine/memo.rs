//! Slow results that may be wanted again. A memo only saves time: each result is filed under all
//! that it was worked out from, so an answer is the same with it and without.

use std::collections::BTreeMap;

use dashmap::DashMap;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::util::dice::Dice;

#[derive(Default)]
pub struct Memo(DashMap<u64, Vec<u8>>);

impl Memo {
    /// The memo that these bytes were written from, or else an empty one.
    pub fn read(bytes: &[u8]) -> Self {
        let results: BTreeMap<_, _> = postcard::from_bytes(bytes).unwrap_or_default();
        Self(results.into_iter().collect())
    }

    pub fn bytes(self) -> Vec<u8> {
        postcard::to_allocvec(&BTreeMap::from_iter(self.0)).unwrap_or_default()
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub(super) fn recall<T: Serialize + DeserializeOwned>(
        &self,
        question: &impl Serialize,
        work: impl FnOnce() -> T,
    ) -> T {
        let key = Dice::new("memo", postcard::to_allocvec(question).unwrap_or_default()).roll();
        let known = self.0.get(&key).and_then(|bytes| postcard::from_bytes(&bytes).ok());
        known.unwrap_or_else(|| {
            let result = work();
            self.0.insert(key, postcard::to_allocvec(&result).unwrap_or_default());
            result
        })
    }
}
