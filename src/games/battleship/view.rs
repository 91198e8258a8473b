//! All that one seat may know.

use super::{Chart, Fleet, Shot, Squares, Terms};
use crate::games::{Seat, Status};
use crate::util::plain::Name;

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub seat: Seat,
    pub terms: Terms,
    pub name: Name,
    /// Who plays, in a game that a friend has sent.
    pub player: Option<Name>,
    /// How many of the player's games the opponent remembers.
    pub studied: usize,
    /// The person in the other seat, if it is one.
    pub foe: Option<Name>,
    /// The friend who hid the fleet that this seat fires at.
    pub sender: Option<Name>,
    /// A solo game has none. Two people share a screen, so there it is known only once the game is over.
    pub fleet: Option<Fleet>,
    /// The other seat's shots at this one's fleet.
    pub home: Chart,
    /// This seat's shots at the other's fleet.
    pub target: Chart,
    /// Both sides' shots, oldest first.
    pub shots: Vec<Shot>,
    pub status: Status,
    /// Known once the game is over.
    pub enemy: Option<Fleet>,
}

/// One of a seat's moves, and the other's replies to it.
#[derive(Clone, Copy, Default)]
pub struct Exchange<'a> {
    pub own: &'a [Shot],
    pub replies: &'a [Shot],
}

impl View {
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Exchange<'_>> {
        let goes_on = |last: &Shot, next: &Shot| {
            next.by != self.seat || (last.by, last.turn) == (next.by, next.turn)
        };
        self.shots.chunk_by(goes_on).filter(|shots| shots[0].by == self.seat).map(|shots| {
            let (own, replies) = shots.split_at(shots.partition_point(|shot| shot.by == self.seat));
            Exchange { own, replies }
        })
    }

    pub fn last_move(&self) -> Exchange<'_> {
        self.moves().next_back().unwrap_or_default()
    }

    /// A side's last run of shots, if the exchange that it was in is the latest.
    pub fn last_shots(&self, by: Seat) -> Squares {
        let Exchange { own, replies } = self.last_move();
        let opening = self.shots.iter().filter(|_| own.is_empty());
        own.iter()
            .chain(replies)
            .chain(opening)
            .filter(|shot| shot.by == by)
            .map(|shot| shot.square)
            .collect()
    }

    /// How many squares this seat's next move names.
    pub fn volley_size(&self) -> usize {
        self.terms.volley_size(&self.home, &self.target)
    }
}
