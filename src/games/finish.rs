//! How one player did at a game or a puzzle, which is all that a round between friends compares.

use std::cmp::Reverse;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Status;

/// These names are part of the save format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Finish {
    pub status: Status,
    /// Of a puzzle, these are the answers that were given.
    pub moves: usize,
    pub assisted: bool,
    pub started: Timestamp,
    pub ended: Timestamp,
}

impl Finish {
    /// The lesser wins: a win without hints, then one with hints, and of those the quicker. All
    /// losses are alike, or else to give up at once would pay.
    pub fn rank(self) -> impl Ord + use<> {
        let win = (self.status == Status::Won).then_some((self.assisted, self.moves));
        win.ok_or(())
    }

    /// Of one player's games on one secret, the least counts. It is the same on every computer.
    pub fn precedence(self) -> impl Ord + use<> {
        let rest = (self.status == Status::Lost, self.moves, self.assisted);
        (self.started, self.ended, Reverse(self.rank()), rest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hints_count_before_moves_and_all_losses_are_alike() {
        let (started, ended) = Default::default();
        let rank =
            |(status, moves, assisted)| Finish { status, moves, assisted, started, ended }.rank();
        let wins = [(Status::Won, 4, false), (Status::Won, 9, false), (Status::Won, 1, true)];
        let ranks = wins.into_iter().chain([(Status::Lost, 10, false)]).map(rank);
        assert!(ranks.is_sorted_by(|better, worse| better < worse));
        assert!(rank((Status::Lost, 10, false)) == rank((Status::Resigned, 0, true)));
    }
}
