//! Every fleet that fits, once they are few.

use super::waters::Waters;
use crate::games::battleship::{AREA, LONGEST, Squares};

/// So many berths may be tried for each fleet that is allowed.
const TRIES_A_FLEET: usize = 60;

struct Lister<'a> {
    waters: &'a Waters,
    /// The berths on each wound; and by length, those on none.
    covering: [Vec<u16>; AREA],
    clear: [Vec<u16>; LONGEST + 1],
    left: [usize; LONGEST + 1],
    placed: Vec<u16>,
    fleets: Vec<u16>,
    room: usize,
    tries: usize,
}

/// The berths of each fleet in turn, unless there are more than `most` fleets or they are slow to find.
pub fn list(waters: &Waters, most: usize) -> Option<Vec<u16>> {
    let mut lister = Lister {
        waters,
        covering: [const { Vec::new() }; AREA],
        clear: Default::default(),
        left: std::array::from_fn(|length| waters.ships.iter().filter(|&&it| it == length).count()),
        placed: Vec::new(),
        fleets: Vec::new(),
        room: most,
        tries: most * TRIES_A_FLEET,
    };
    for (berth, number) in waters.berths.iter().zip(0..) {
        let wounds = berth.squares & waters.wounds;
        wounds.iter().for_each(|wound| lister.covering[wound.index()].push(number));
        lister.clear[berth.length].extend(wounds.is_empty().then_some(number));
    }
    lister.go_on(Squares::NONE, 0).map(|()| lister.fleets)
}

impl Lister<'_> {
    /// Wounds come first, and then the longest ship. Like ships are placed in order, from `first` on.
    fn go_on(&mut self, blocked: Squares, first: usize) -> Option<()> {
        let wound = (self.waters.wounds - blocked).iter().next();
        let Some(longest) = self.left.iter().rposition(|&ships| ships > 0) else {
            if wound.is_none() {
                self.room = self.room.checked_sub(1)?;
                self.fleets.extend(&self.placed);
            }
            return Some(());
        };
        let choices = |it: &Self, nth: usize| {
            wound.map_or(&it.clear[longest], |at| &it.covering[at.index()]).get(nth).copied()
        };
        let mut nth = first;
        while let Some(number) = choices(self, nth) {
            let berth = &self.waters.berths[usize::from(number)];
            (nth, self.tries) = (nth + 1, self.tries.checked_sub(1)?);
            if self.left[berth.length] > 0 && !berth.squares.meets(blocked) {
                self.left[berth.length] -= 1;
                self.placed.push(number);
                self.go_on(
                    blocked | berth.claim,
                    if wound.is_none() && self.left[longest] > 0 { nth } else { 0 },
                )?;
                self.placed.pop();
                self.left[berth.length] += 1;
            }
        }
        Some(())
    }
}
