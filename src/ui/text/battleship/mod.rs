//! Battleship in text.

pub mod grid;
mod placing;
mod review;

use itertools::Itertools;

pub use placing::ask_fleet;

use super::game::TextGame;
use super::layout::{paint, side_by_side, wrap};
use crate::app::battleship::{Chart, Fleet, Odds, Review, Squares, View};
use crate::app::{Battleship, Seat};
use crate::ui::look;
use crate::ui::words::battleship::{afloat, legend, news, titles};
use crate::ui::words::{Words, count};

impl TextGame for Battleship {
    fn opening(view: &View) -> String {
        let how = match (view.terms.salvo, view.terms.rules.side()) {
            (true, _) => "its squares on one line, such as A1 B2 C3",
            (_, 7..) => "a square, such as B7",
            _ => "a square, such as B3",
        };
        wrap(format!("{} Fire by typing {how}.", Self::aim(view)))
    }

    fn help(view: &View) -> String {
        let sides = if view.terms.is_solo() {
            ""
        } else {
            "Your ships are on the left, and your shots on the right. "
        };
        let more = format!(
            "Columns have letters and rows numbers; B3, b 3 and 3b are the same square. {sides}Under a grid stand the lengths of its ships still afloat."
        );
        format!("{}\n{}", Self::opening(view), wrap(more))
    }

    fn prompt(view: &View) -> String {
        let nth = view.moves().count() + 1;
        let who = view.foe.as_ref().map(|_| format!("{}, ", view.name)).unwrap_or_default();
        if view.terms.salvo {
            format!("{who}Salvo {nth}, of {}: ", count(view.volley_size(), ["shot", "shots"]))
        } else {
            format!("{who}Shot {nth}: ")
        }
    }

    fn board(view: &View) -> String {
        let waters = |title: &str, chart: &Chart, fleet: Option<&Fleet>, shooter: Seat| {
            let ships = fleet.map_or(Squares::NONE, Fleet::squares);
            let mut lines = vec![format!("    {title}")];
            lines.extend(grid::marks(chart, ships, view.last_shots(shooter)));
            lines.push(format!("    {}", afloat(chart)));
            lines
        };
        let [ours, theirs] = titles(view);
        let home = waters(&ours, &view.home, view.fleet.as_ref(), view.seat.other());
        let target = waters(&theirs, &view.target, view.enemy.as_ref(), view.seat);
        // The grids keep their places as the turn passes.
        let (left, right) = if view.seat == Seat::First { (home, target) } else { (target, home) };
        let legend = legend(view.terms).map(|(mark, meaning)| {
            let (symbol, style) = look::sight(mark);
            format!("{} {meaning}", paint(style, symbol))
        });
        let legend = format!("    {}   [ ] last shot", legend.format("   "));
        let news = news(view).into_iter().map(wrap).join("\n");
        let grids =
            if view.terms.is_solo() { right.join("\n") } else { side_by_side(&left, &right, 40) };
        format!("{grids}\n{legend}\n\n{news}").trim_end().to_owned()
    }

    fn picture(view: &View, odds: &Odds) -> Option<String> {
        Some(grid::odds(&view.target, odds, Squares::NONE))
    }

    fn judged_moves(review: &Review, all: bool) -> Vec<String> {
        review::judged_moves(review, all)
    }
}
