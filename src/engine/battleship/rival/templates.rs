//! Whole fleets that a player may use again: as they were, turned, or a little changed.

use itertools::Itertools;

use super::habits::{FADING, Habit, LEAVES, Past, nearby};
use super::placing_style::{PlacingStyle, SLOTS, slot};
use crate::engine::battleship::waters::Waters;
use crate::games::battleship::{AREA, Chart, SYMMETRIES, Ship, Squares};

/// How much of a fleet's claim to come again does not fade.
const UNFADING: f64 = 0.03;
/// The share of changed fleets that are turned too.
const TURNED_TOO: f64 = 0.3;

/// Only this many of the newest fleets are expected to come back turned.
const TURNED: usize = 20;

pub struct Template {
    /// By slot, so that equal fleets are equal.
    pub ships: Vec<Ship>,
    /// Its share of a player's repeats: as it was, or turned. Each sums to about 1 over all templates.
    again: f64,
    mirrored: f64,
}

pub fn in_order(ships: impl Iterator<Item = Ship>) -> Vec<Ship> {
    ships.sorted_by_cached_key(|&ship| slot(ship)).collect()
}

pub fn templates(past: Past) -> Vec<Template> {
    let fading = std::iter::successors(Some(1.0), |count| Some(count * FADING * FADING));
    let counts = fading.map(|count| count + UNFADING).take(past.fleets.len()).collect_vec();
    let total: f64 = counts.iter().sum();
    let turns = past
        .fleets
        .iter()
        .rev()
        .zip(counts)
        .enumerate()
        .cartesian_product(0..SYMMETRIES)
        .filter(|&((age, _), way)| way == 0 || age < TURNED)
        .map(|((_, (fleet, count)), way)| {
            let ships = in_order(
                fleet.ships().iter().map(|ship| ship.moved(|at| at.turned(way, past.rules.side()))),
            );
            Template {
                ships,
                again: if way == 0 { count / total } else { 0.0 },
                mirrored: count / total / SYMMETRIES as f64,
            }
        });
    let sorted = turns.sorted_by_cached_key(|it| it.ships.iter().copied().map(slot).collect_vec());
    let merged = sorted.coalesce(|a, b| match a.ships == b.ships {
        true => Ok(Template { again: a.again + b.again, mirrored: a.mirrored + b.mirrored, ..a }),
        false => Err((a, b)),
    });
    merged.collect()
}

impl Template {
    pub fn share(&self, habit: Habit) -> f64 {
        match habit {
            Habit::Again => self.again,
            Habit::Mirrored => self.mirrored,
            _ => self.again * (1.0 - TURNED_TOO) + self.mirrored * TURNED_TOO,
        }
    }

    /// How many of its ships and of the chart's hits cannot be as it has them.
    pub fn clashes(&self, chart: &Chart, is_afloat: impl Fn(Ship) -> bool) -> usize {
        let (kept, lost): (Vec<Ship>, Vec<Ship>) =
            self.ships.iter().partition(|&&ship| is_afloat(ship) || chart.sunk.contains(&ship));
        lost.len() + usize::from(!chart.hits.within(kept.into_iter().collect::<Squares>()))
    }

    /// How many of a fleet's ships lie in or next to their places in this.
    pub fn likeness(&self, ships: &[Ship]) -> usize {
        let apart = |a: Ship, b: Ship| {
            a.bow().row().abs_diff(b.bow().row()).max(a.bow().column().abs_diff(b.bow().column()))
        };
        let points = |(&a, &b): (&Ship, &Ship)| {
            usize::from(a == b) + usize::from(a.length() == b.length() && apart(a, b) <= 1)
        };
        self.ships.iter().cartesian_product(ships).map(points).sum()
    }

    /// For this fleet, a little changed.
    pub fn style(&self, open: &Waters) -> PlacingStyle {
        let mut likings = vec![LEAVES / (1.5 * AREA as f64); SLOTS];
        self.ships
            .iter()
            .copied()
            .flat_map(nearby)
            .for_each(|(ship, share)| likings[slot(ship)] += share);
        PlacingStyle::new(open, |berth| likings[slot(berth.ship)])
    }
}
