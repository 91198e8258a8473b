//! Battleship on a page: two seas, with the odds laid over one.

use std::cmp::Reverse;

use askama::Template;
use itertools::Itertools;

use super::page::PageGame;
use crate::app::battleship::{Chart, Fleet, Judged, Mark, Review, Ship, Square, Squares, View};
use crate::app::{Battleship, Replay};
use crate::ui::words::battleship::{news, titles};
use crate::ui::words::percent;

#[derive(Template)]
#[template(ext = "html", source = r#"{% include "src/ui/html/templates/battleship.html" %}"#)]
struct Board {
    side: usize,
    /// The top row, which names the columns.
    columns: Vec<Square>,
    moves: usize,
    no_touch: bool,
    /// The one that the player fires at is first.
    seas: Vec<Sea>,
    maps: Vec<Map>,
}

struct Sea {
    title: String,
    /// Each with the move that sank it, which is past the end if none did.
    ships: Vec<(Ship, usize)>,
    /// Each with its kind, and the move that made it.
    marks: Vec<(Square, &'static str, usize)>,
}

/// The odds before a move.
struct Map {
    /// In percent and in reading order, with nothing for a square that has no chance.
    chances: String,
    /// Where a mistake should have gone instead.
    better: Option<Square>,
}

impl Sea {
    fn new(title: String, fleet: Option<&Fleet>, charts: &[&Chart]) -> Self {
        let when = |has: &dyn Fn(&Chart) -> bool| charts.iter().position(|chart| has(chart));
        let ships = fleet
            .map_or(&[][..], Fleet::ships)
            .iter()
            .map(|&ship| (ship, when(&|chart| chart.sunk.contains(&ship)).unwrap_or(charts.len())));
        let kinds: [(_, &[Mark]); 3] = [
            ("out", &[Mark::RuledOut]),
            ("miss", &[Mark::Miss]),
            ("hit", &[Mark::Wound, Mark::Wreck]),
        ];
        let squares = charts.first().map_or(Squares::NONE, |chart| chart.rules.grid());
        let marks = kinds.into_iter().cartesian_product(squares.iter());
        let marks = marks.filter_map(|((kind, marks), square)| {
            Some((square, kind, when(&|chart| marks.contains(&chart.mark(square, Squares::NONE)))?))
        });
        Self {
            title,
            ships: ships.sorted_by_key(|&(ship, sunk)| (Reverse(ship.length()), sunk)).collect(),
            marks: marks.collect(),
        }
    }
}

impl Map {
    fn new(judged: &Judged) -> Self {
        let chance = |square| {
            let chance = judged.odds.of(square).filter(|&chance| chance > 0.0);
            chance.map(percent).unwrap_or_default().replace('%', "")
        };
        Self {
            chances: judged.chart.rules.grid().iter().map(chance).join(","),
            better: judged.verdict().grade.is_mistake().then_some(judged.par),
        }
    }
}

impl PageGame for Battleship {
    const STYLE: &'static str = include_str!("assets/battleship.css");
    const SCRIPT: &'static str = include_str!("assets/odds.js");
    const SECRET: &'static str = "fleet";

    fn board(replay: &Replay<Self>, review: &Review) -> askama::Result<String> {
        let end = replay.end();
        let (rules, [ours, theirs]) = (end.terms.rules, titles(end));
        let (targets, homes): (Vec<_>, Vec<_>) =
            replay.frames.iter().map(|view| (&view.target, &view.home)).unzip();
        let board = Board {
            side: rules.side(),
            columns: Square::in_row(0, rules.side()).collect(),
            moves: replay.summary.moves,
            no_touch: rules.no_touch,
            seas: [
                Sea::new(theirs, end.enemy.as_ref(), &targets),
                Sea::new(ours, end.fleet.as_ref(), &homes),
            ]
            .into_iter()
            .take(if end.terms.is_solo() { 1 } else { 2 })
            .collect(),
            maps: review.turns().map(Map::new).collect(),
        };
        board.render()
    }

    fn news(view: &View, _: &Review, _: usize) -> Option<Vec<String>> {
        Some(news(view))
    }
}
