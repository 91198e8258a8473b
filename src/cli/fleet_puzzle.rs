//! `solve battleship`, for a fleet puzzle.

use anyhow::Result;
use itertools::Itertools;
use serde_json::{Value, json};

use super::flags::Output;
use super::json;
use crate::engine::Reasoner;
use crate::engine::fleet_puzzle::{Grid, Solved, Step, solve as search};
use crate::games::battleship::Squares;
use crate::games::fleet_puzzle::{FleetClues, Picture, Sketch};
use crate::ui::terminal::say;
use crate::ui::text::fleet_puzzle::board;
use crate::ui::text::layout::{numbered_paragraphs, wrap};
use crate::ui::words::Lit;
use crate::ui::words::puzzle::PuzzleWords;

pub fn solve(clues: FleetClues, explains: bool, output: &Output) -> Result<()> {
    let solved = search(&clues)?;
    let fleet = if let Solved::One(ships) = &solved { Some(&ships[..]) } else { None };
    let way = explains.then(|| Grid::new(clues.clone()).way(fleet));
    let level = way.as_deref().filter(|_| fleet.is_some()).map(FleetClues::level);
    if output.json {
        let fleets = if fleet.is_some() { "1" } else { "several" };
        let mut value = json!({"fleets": fleets, "ships": fleet});
        if let Some(way) = way {
            value["level"] =
                json!(level.map(|it| it.map_or("beyond".into(), |level| level.to_string())));
            value["steps"] = way.iter().map(|it| step(&clues, it)).collect();
        }
        return json::print(&value);
    }
    let drawn = |sketch| board(&Picture { clues: clues.clone(), sketch }, &Lit::default());
    let reached = way.as_ref().and_then(|way| way.last()).map_or(clues.opening(), Step::after);
    let sentences = way.iter().flatten().map(|step| clues.explanation(step).to_string());
    let (sketch, verdict) = match &solved {
        Solved::One(ships) => {
            let verdict = format!("One fleet fits: {}.", ships.iter().format(" "));
            (Sketch::whole(ships.iter().copied().collect()), verdict)
        }
        Solved::Several(doubt) => (reached, format!("Several fleets fit: {doubt}.")),
    };
    let level = level.map(|level| match level {
        Some(level) => format!("As a puzzle, this is {level}."),
        None => "As a puzzle, this is beyond the techniques.".into(),
    });
    let start = explains.then(|| drawn(clues.opening()));
    let parts = [
        start,
        Some(numbered_paragraphs(sentences)),
        Some(drawn(sketch)),
        Some(wrap(verdict)),
        level,
    ];
    say(parts.into_iter().flatten().filter(|part| !part.is_empty()).join("\n\n"))
}

fn step(clues: &FleetClues, step: &Step) -> Value {
    let list = |squares: Squares| squares.iter().collect_vec();
    json!({
        "technique": step.technique().map_or("search", <&str>::from),
        "supposes": step.supposes(),
        "text": clues.explanation(step).to_string(),
        "ship": list(step.finds.ships),
        "water": list(step.finds.water),
    })
}
