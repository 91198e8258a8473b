//! What a player pencils in while thinking, in any game or puzzle.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// One act of marking. These names are part of the save format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "M: Deserialize<'de>"))]
pub struct Change<M> {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub add: Vec<M>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub remove: Vec<M>,
}

/// The marks that stand, and the way back to none.
#[derive(Clone, Debug, PartialEq)]
pub struct Marks<M> {
    standing: BTreeSet<M>,
    changes: Vec<Change<M>>,
}

impl<M> Change<M> {
    pub fn adding(add: Vec<M>) -> Self {
        Self { add, remove: Vec::new() }
    }

    pub fn removing(remove: Vec<M>) -> Self {
        Self { add: Vec::new(), remove }
    }

    pub fn is_empty(&self) -> bool {
        self.add.is_empty() && self.remove.is_empty()
    }
}

impl<M> Default for Marks<M> {
    fn default() -> Self {
        Self { standing: BTreeSet::new(), changes: Vec::new() }
    }
}

impl<M: Ord> FromIterator<M> for Marks<M> {
    fn from_iter<I: IntoIterator<Item = M>>(marks: I) -> Self {
        Self { standing: marks.into_iter().collect(), changes: Vec::new() }
    }
}

impl<M: Copy + Ord> Marks<M> {
    pub fn has(&self, mark: M) -> bool {
        self.standing.contains(&mark)
    }

    pub fn iter(&self) -> impl Iterator<Item = M> + Clone {
        self.standing.iter().copied()
    }

    pub fn can_undo(&self) -> bool {
        !self.changes.is_empty()
    }

    /// Makes these marks; or if they all stand, takes them back.
    pub fn toggle(&self, marks: Vec<M>) -> Change<M> {
        let are_made = marks.iter().all(|&mark| self.has(mark));
        if are_made { Change::removing(marks) } else { Change::adding(marks) }
    }

    /// Only what it really changes is remembered, so that an undo restores exactly what stood.
    pub fn apply(&mut self, change: &Change<M>) {
        let remove = change.remove.iter().copied().filter(|it| self.standing.remove(it)).collect();
        let add = change.add.iter().copied().filter(|&it| self.standing.insert(it)).collect();
        self.changes.push(Change { add, remove });
    }

    pub fn undo(&mut self) {
        if let Some(Change { add, remove }) = self.changes.pop() {
            self.standing.retain(|mark| !add.contains(mark));
            self.standing.extend(remove);
        }
    }
}
