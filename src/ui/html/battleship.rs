//! Battleship's board: a sea, with ships, shots and odds on it.

use std::cmp::Reverse;

use askama::Template;
use itertools::Itertools;

use super::review::PageGame;
use crate::app::battleship::{
    Chart, Fleet, Judged, Review, Rules, Ship, Sight, Square, Squares, View,
};
use crate::app::{Battleship, Replay};
use crate::ui::words::battleship::{news, titles};
use crate::ui::words::percent;
use crate::util::plain::Name;

/// The drawings that every sea on a page refers to.
pub const PIECES: &str = include_str!("templates/pieces.html");

#[derive(Template)]
#[template(ext = "html", source = r#"{% include "src/ui/html/templates/battleship.html" %}"#)]
pub struct Sea {
    /// `target` for the one that is fired at, and `home` for the player's own.
    pub role: &'static str,
    pub maps: Vec<Map>,
    /// A ship that is being placed, and whether it may lie there.
    pub ghost: Option<(Ship, bool)>,
    /// SVG to lay over the grid, and HTML over that.
    pub overlay: String,
    pub buttons: String,
    /// Whether the key to a review stands beneath.
    pub has_key: bool,
    title: String,
    rules: Rules,
    /// The last of the moves, which are counted from 0 for the start.
    moves: usize,
    /// Each ship and each length with the move that sank it, which is past the end if none did.
    ships: Vec<(Ship, usize)>,
    roster: Vec<(usize, usize)>,
    /// Each with its kind, and the move that made it.
    marks: Vec<(Square, &'static str, usize)>,
}

/// The odds before a move.
pub struct Map {
    /// In percent and in reading order, with nothing for a square that has no chance.
    chances: String,
    /// Where a mistake should have gone instead.
    better: Option<Square>,
}

impl Sea {
    /// From its chart after each move, of which there is at least one. Sunk ships are always drawn.
    pub fn new(role: &'static str, title: String, seen: &[Ship], charts: &[&Chart]) -> Self {
        let when = |has: &dyn Fn(&Chart) -> bool| charts.iter().position(|chart| has(chart));
        let (moves, last) = (charts.len() - 1, charts[charts.len() - 1]);
        let sunk_at =
            |&ship: &Ship| (ship, when(&|chart| chart.sunk.contains(&ship)).unwrap_or(moves + 1));
        let afloat = seen.iter().filter(|ship| !last.sunk.contains(ship));
        let wrecks = last.sunk.iter().map(sunk_at).map(|(ship, at)| (ship.length(), at));
        let roster = wrecks.chain(last.afloat().into_iter().map(|length| (length, moves + 1)));

        let kinds: [(_, &[Sight]); 3] = [
            ("out", &[Sight::RuledOut]),
            ("miss", &[Sight::Miss]),
            ("hit", &[Sight::Wound, Sight::Wreck]),
        ];
        let marks = kinds.into_iter().cartesian_product(last.rules.grid().iter());
        let marks = marks.filter_map(|((kind, marks), square)| {
            Some((
                square,
                kind,
                when(&|chart| marks.contains(&chart.sight(square, Squares::NONE)))?,
            ))
        });
        Self {
            role,
            maps: Vec::new(),
            ghost: None,
            overlay: String::new(),
            buttons: String::new(),
            has_key: false,
            title,
            rules: last.rules,
            moves,
            ships: last.sunk.iter().chain(afloat).map(sunk_at).collect(),
            roster: roster.sorted_by_key(|&(length, sunk)| (Reverse(length), sunk)).collect(),
            marks: marks.collect(),
        }
    }

    /// The other side's waters and, unless the game is solo, the player's own; as they were in each view.
    pub fn both(views: &[&View]) -> Vec<Self> {
        let (targets, homes): (Vec<_>, Vec<_>) =
            views.iter().map(|view| (&view.target, &view.home)).unzip();
        let end = views[views.len() - 1];
        let ([ours, theirs], ships) =
            (titles(end), |fleet| Option::map_or(fleet, &[][..], Fleet::ships));
        let is_nameless = end.name == Name::default() && end.foe.is_none() && end.player.is_none();
        let ours = if is_nameless { "Your fleet".into() } else { ours };
        let home = (!end.terms.is_solo())
            .then(|| Self::new("home", ours, ships(end.fleet.as_ref()), &homes));
        [Self::new("target", theirs, ships(end.enemy.as_ref()), &targets)]
            .into_iter()
            .chain(home)
            .collect()
    }

    /// Lays a mark of this class over each of some squares.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn mark(&mut self, class: &str, squares: Squares) {
        self.overlay.extend(squares.iter().map(|square| {
            let (x, y) = (square.column(), square.row());
            format!(r#"<rect class="{class}" x="{x}" y="{y}" width="1" height="1" data-anew/>"#)
        }));
    }

    /// How a part that came with a move stands at the end.
    fn standing(&self, from: &usize) -> &'static str {
        match *from {
            later if later > self.moves => "later",
            now if now == self.moves && now > 0 => "now",
            _ => "",
        }
    }
}

impl Map {
    pub fn new(rules: Rules, chance: impl Fn(Square) -> Option<f64>) -> Self {
        let figure = |square| {
            chance(square).filter(|&it| it > 0.0).map(percent).unwrap_or_default().replace('%', "")
        };
        Self { chances: rules.grid().iter().map(figure).join(","), better: None }
    }

    pub fn before(judged: &Judged) -> Self {
        let better = judged.verdict().grade.is_mistake().then_some(judged.par);
        Self { better, ..Self::new(judged.chart.rules, |square| judged.odds.of(square)) }
    }
}

impl PageGame for Battleship {
    #[cfg(not(target_family = "wasm"))]
    const STYLE: &'static str = include_str!("assets/battleship.css");
    const SECRET: &'static str = "fleet";

    fn board(replay: &Replay<Self>, review: &Review) -> askama::Result<String> {
        let mut seas = Sea::both(&replay.frames.iter().collect_vec());
        (seas[0].maps, seas[0].has_key) = (review.turns().map(Map::before).collect(), true);
        Ok(format!("{PIECES}{}", seas.iter().format("")))
    }

    fn news(view: &View, _: &Review, _: usize) -> Option<Vec<String>> {
        Some(news(view))
    }
}
