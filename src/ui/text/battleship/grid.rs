//! One labelled grid.

use itertools::Itertools;

use crate::app::battleship::{Chart, Findings, Odds, Square, Squares};
use crate::ui::look;
use crate::ui::text::layout::{paint, wrap};
use crate::ui::words::{percent, rival};

/// The lines of a grid whose cells are `width` columns wide.
pub fn grid(side: usize, width: usize, cell: impl Fn(Square) -> String) -> Vec<String> {
    let letter = |square: Square| format!("{:>1$} ", square.letter(), width - 1);
    let letters = format!("   {}", Square::in_row(0, side).map(letter).collect::<String>());
    let row = |row| {
        format!("{:>2} {}", row + 1, Square::in_row(row, side).map(&cell).collect::<String>())
    };
    let lines = [letters].into_iter().chain((0..side).map(row));
    lines.map(|line| line.trim_end().to_owned()).collect()
}

/// A chart with the `ships` that the onlooker sees, and the `last` shots in brackets.
pub fn marks(chart: &Chart, ships: Squares, last: Squares) -> Vec<String> {
    grid(chart.rules.side(), 3, |square| {
        let (symbol, style) = look::sight(chart.sight(square, ships));
        let symbol = paint(style, symbol);
        if last.contains(square) { format!("[{symbol}]") } else { format!(" {symbol} ") }
    })
}

/// A chart with its odds in percent, shaded, and some squares in brackets.
pub fn odds(chart: &Chart, odds: &Odds, marked: Squares) -> String {
    shaded(chart, |square| odds.of(square), marked)
}

/// What the rival has noticed, with a map.
pub fn findings(findings: &Findings) -> String {
    let map =
        shaded(&Chart::new(findings.rules), |at| Some(findings.covered[at.index()]), Squares::NONE);
    format!("{}:\n{map}\n{}", rival::MAP, wrap(rival::noticed(findings)))
}

fn shaded(chart: &Chart, chance: impl Fn(Square) -> Option<f64>, marked: Squares) -> String {
    let highest = Square::all().filter_map(&chance).fold(0.0, f64::max);
    let shade = |chance| {
        let (shade, style) = look::heat(chance, highest);
        let figure = percent(chance).replace('%', "");
        paint(style, if figure.len() > 2 { figure } else { format!("{shade}{figure:>2}") })
    };
    let cell = |square| {
        let inside = match chance(square).filter(|&chance| chance > 0.0) {
            Some(chance) => shade(chance),
            None => {
                let (symbol, style) = look::sight(chart.sight(square, Squares::NONE));
                format!("  {}", paint(style, symbol))
            }
        };
        if marked.contains(square) { format!("[{inside}]") } else { format!(" {inside} ") }
    };
    let key = (highest > 0.0).then(|| {
        format!(
            "    Less likely {} more likely, in %",
            look::heat_key(highest).map(shade).join(" ")
        )
    });
    grid(chart.rules.side(), 5, cell).into_iter().chain(key).join("\n")
}
