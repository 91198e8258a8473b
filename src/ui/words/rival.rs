//! The rival is open about what it knows.

use itertools::Itertools;

use super::{count, percent};
use crate::app::battleship::{Findings, Habit, Level, Spacing, View};

pub const MAP: &str = "Where you hide, in percent of your fleets";

pub fn studied(view: &View) -> Option<String> {
    (view.terms.level == Level::Rival).then(|| match view.studied {
        0 => "The rival has studied 0 of your games, so it expects what people usually do.".into(),
        games => format!("The rival has studied {games} of your games."),
    })
}

/// A sentence or two, and the way to do better.
pub fn noticed(findings: &Findings) -> String {
    let games = count(findings.games, ["game", "games"]);
    let tell = |&(habit, spacing): &(Habit, Spacing)| match (habit, spacing) {
        (_, Spacing::Apart) => {
            "You keep your ships apart, so a wreck clears the water around it.".to_owned()
        }
        (_, Spacing::Packed) => "You pack your ships together, so one hit finds the rest.".into(),
        (Habit::Again, _) => "You use the same fleet again.".into(),
        (Habit::Mirrored, _) => "You use an old fleet again, turned or mirrored.".into(),
        (Habit::Altered | Habit::Places, _) => {
            "You put ships where you have had them before.".into()
        }
        (Habit::Direction, _) if findings.down > 0.5 => {
            format!("{} of your ships lie down.", percent(findings.down))
        }
        (Habit::Direction, _) => {
            format!("{} of your ships lie across.", percent(1.0 - findings.down))
        }
        (Habit::Depth, _) if findings.at_edge > 0.5 => {
            format!("{} of your ships touch the edge.", percent(findings.at_edge))
        }
        (Habit::Depth, _) => {
            format!("{} of your ships keep off the edge.", percent(1.0 - findings.at_edge))
        }
        (Habit::Lines, _) => "You favour some rows and columns.".into(),
        (Habit::Favourite, _) => {
            let (square, times) = findings.favourite;
            format!("You had a ship on {square} in {times} of them.")
        }
        (Habit::Region, _) => "You keep to one part of the grid.".into(),
        _ => "You use some squares far more than others.".into(),
    };
    // A whole fleet, used again, makes every lesser habit seem true too.
    let is_whole = |habit| {
        matches!(
            habit,
            Habit::Again
                | Habit::Mirrored
                | Habit::Altered
                | Habit::Places
                | Habit::Region
                | Habit::Favourite
        )
    };
    match findings.habits.first() {
        None => format!("In {games}, the rival finds no habit in how you place ships."),
        Some(&(first, _)) => {
            let habits = findings
                .habits
                .iter()
                .map(tell)
                .unique()
                .take(if is_whole(first) { 1 } else { 2 })
                .join(" ");
            format!(
                "In {games}, the rival has noticed: {habits} Break that, or let auto place your ships: chance has no habit."
            )
        }
    }
}
