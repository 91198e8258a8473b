//! Counts the fleets that fit, and how many of them use each berth, without listing them.
//!
//! A sweep offers the berths one by one, line after line. Part fleets that leave the same ships to
//! place and block the same squares ahead have the same future, so they are counted together.
//! Going back over the sweep counts those futures; past times future is a berth's share.
//!
//! `parts.rs` finds the part fleets, and `sweep.rs` counts over them, now and after later shots.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::mirror::Mirror;
use super::parts::search;
use super::sweep::{Count, Sweep};
use super::waters::{Berth, Waters};
use crate::games::battleship::{Heading, Squares};

/// A count, and the sweeps that between them hold each of its fleets once.
pub struct Census {
    pub count: Count,
    sweeps: Vec<Sweep>,
}

impl Census {
    fn of(count: Count) -> Self {
        Self { count, sweeps: Vec::new() }
    }

    fn over(waters: &Waters, mut sweep: Sweep) -> Self {
        let count = sweep.count(&vec![false; waters.berths.len()], Squares::NONE);
        Self { count, sweeps: vec![sweep] }
    }

    fn seen_in(&self, mirror: &Mirror) -> Self {
        let sweeps = self.sweeps.iter().map(|sweep| sweep.seen_in(mirror)).collect();
        let Count { fleets, using } = &self.count;
        let using = (0..using.len()).map(|berth| using[mirror.berth(berth)]).collect();
        Self { count: Count { fleets: *fleets, using }, sweeps }
    }

    /// Keeps only the fleets that use no berth that is barred, and cover all these squares.
    pub fn narrow(&mut self, is_barred: &[bool], covered: Squares) {
        let counts = self.sweeps.par_iter_mut().map(|sweep| sweep.count(is_barred, covered));
        self.count = counts.reduce_with(Count::plus).unwrap_or_else(|| self.count.clone());
    }
}

/// Gives up if it would meet more than about `fuel` part fleets.
pub fn count(waters: &Waters, fuel: usize) -> Option<Census> {
    let has_berth = |&length: &usize| waters.berths.iter().any(|berth| berth.length == length);
    let reach = waters.berths.iter().map(|berth| berth.squares).collect();
    if !waters.wounds.within(reach) || !waters.ships.iter().all(has_berth) {
        return Some(Census::of(Count { fleets: 0, using: vec![0; waters.berths.len()] }));
    }
    if waters.ships.is_empty() {
        return Some(Census::of(Count { fleets: 1, using: Vec::new() }));
    }
    // Once one sweep has given up, another is of no use.
    let is_given_up = AtomicBool::new(false);
    let sweep = |along, may_cross, fuel| {
        let sweep = search(waters, along, may_cross, fuel, &is_given_up);
        is_given_up.fetch_or(sweep.is_none(), Relaxed);
        sweep
    };
    let ships = waters.ships.iter().filter(|&&length| length > 1).count();
    let is_free_single = |berth: &Berth| berth.length == 1 && !berth.squares.meets(waters.wounds);
    if ships == 0 || waters.berths.iter().any(is_free_single) {
        // Ships of one square cross nothing, so halving saves too little; and each step is dearer.
        return Some(Census::over(waters, sweep(Heading::Across, ships, fuel / 8 * 3)?));
    }
    // A ship that crosses the lines of a sweep stays in its way for long. But at most half of a
    // fleet crosses one way or the other, so two sweeps that allow only so many do far less work.
    let by_rows = || sweep(Heading::Across, ships / 2, fuel / 2);
    let (rows, columns) = match (ships % 2 == 1).then(|| Mirror::of(waters)).flatten() {
        // The two allow as many, so on a grid that is its own mirror image they are alike.
        Some(mirror) => {
            let rows = Census::over(waters, by_rows()?);
            (rows.seen_in(&mirror), rows)
        }
        None => {
            let (rows, columns) =
                rayon::join(by_rows, || sweep(Heading::Down, (ships - 1) / 2, fuel / 2));
            let (rows, columns) = (rows?, columns?);
            rayon::join(|| Census::over(waters, rows), || Census::over(waters, columns))
        }
    };
    Some(Census {
        count: rows.count.plus(columns.count),
        sweeps: rows.sweeps.into_iter().chain(columns.sweeps).collect(),
    })
}
