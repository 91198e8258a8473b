//! One labelled grid, and a cursor on it.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::battleship::{Chart, Mark, Odds, Square, Squares};
use crate::ui::look;
use crate::ui::tui::canvas::{COLORFUL, Canvas, beyond, span};
use crate::ui::tui::screen::Input;
use crate::ui::words::percent;

const CELL: usize = 3;
/// Where the first column's letter stands.
pub const INDENT: usize = CELL + 1;
/// Where whatever stands beside a grid begins.
pub const NEXT: usize = 41;

/// Eleven lines of 33 columns. With a cursor, the mouse finds each square by its index.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    side: usize,
    cursor: Option<Square>,
    cell: impl Fn(Square) -> Span<'static>,
) {
    for square in Squares::grid(side).iter() {
        let (x, y) = (CELL * (1 + square.column()), 1 + square.row());
        let is_aimed = |line: fn(Square) -> usize| cursor.map(line) == Some(line(square));
        let label = |line| if is_aimed(line) { look::KEY } else { look::FAINT };
        canvas.text(area, x + 1, 0, label(Square::column), square.letter());
        canvas.text(area, 0, y, label(Square::row), format_args!("{y:>2}"));
        let covered = canvas.line(area, x, y, cell(square));
        canvas.targets.extend(cursor.map(|_| (covered, square.index())));
    }
}

pub fn mark(mark: Mark, bracketed: bool) -> Span<'static> {
    let (symbol, _) = look::mark(mark);
    span(look::tile(mark), if bracketed { format!("[{symbol}]") } else { format!(" {symbol} ") })
}

/// A chance in percent, on its shade.
pub fn heat(chance: f64, highest: f64) -> Option<Span<'static>> {
    let (shade, look) = (chance > 0.0).then(|| look::heat(chance, highest))?;
    // Without colour, the hot squares are bold and the cold ones faint.
    let weight = match shade {
        _ if *COLORFUL => look,
        '█' => look::STRONG,
        '▓' | '▒' => look::PLAIN,
        _ => look::FAINT,
    };
    Some(span(weight, format_args!("{:<3}", format!("{:>2}", percent(chance).replace('%', "")))))
}

/// The ships of a fleet in a row, as afloat or sunk.
pub fn fleet(chart: &Chart) -> Line<'static> {
    let mut afloat = chart.afloat().into_iter().peekable();
    // A long fleet is told in digits.
    let is_long = chart.rules.lineup.lengths().map(|length| length + 1).sum::<usize>() > 32;
    let ship = |length: usize| {
        let (symbol, look) =
            look::mark(if afloat.next_if_eq(&length).is_some() { Mark::Ship } else { Mark::Wreck });
        let hull =
            if is_long { format!("{symbol}{length}") } else { String::from(symbol).repeat(length) };
        span(look, hull + " ")
    };
    chart.rules.lineup.lengths().map(ship).collect()
}

/// What is laid over a chart.
#[derive(Default)]
pub struct Overlay<'a> {
    /// Where the onlooker sees a ship.
    pub ships: Squares,
    pub last: Squares,
    /// For the salvo to come.
    pub picked: Squares,
    pub cursor: Option<Square>,
    pub odds: Option<&'a Odds>,
}

/// A grid under its fleet.
pub fn chart(canvas: &mut Canvas, area: Rect, chart: &Chart, overlay: Overlay) {
    let Overlay { ships, last, picked, cursor, odds } = overlay;
    canvas.line(area, INDENT, 0, fleet(chart));
    draw(canvas, beyond(area, 0, 1), chart.rules.side(), cursor, |square| {
        let covered = !ships.contains(square) && chart.untried().contains(square);
        let heat =
            odds.filter(|_| covered).and_then(|odds| heat(odds.of(square)?, odds.likeliest()?.1));
        let cell = heat.unwrap_or_else(|| mark(chart.mark(square, ships), last.contains(square)));
        let cell = if picked.contains(square) { span(look::KEY, "(+)") } else { cell };
        let lit = if *COLORFUL { look::cursor() } else { look::STRONG.invert() };
        if cursor == Some(square) { span(lit, cell.content) } else { cell }
    });
}

/// Where an arrow or the mouse takes the cursor, if the input is one.
pub fn steer(cursor: Square, side: usize, input: Input) -> Option<Square> {
    let step = |down, right| {
        Some(
            cursor
                .step(down, right)
                .filter(|&it| Squares::grid(side).contains(it))
                .unwrap_or(cursor),
        )
    };
    match input {
        Input::Key(KeyCode::Up) => step(-1, 0),
        Input::Key(KeyCode::Down) => step(1, 0),
        Input::Key(KeyCode::Left) => step(0, -1),
        Input::Key(KeyCode::Right) => step(0, 1),
        Input::Click(index) | Input::Hover(index) => Square::all().nth(index),
        _ => None,
    }
}
