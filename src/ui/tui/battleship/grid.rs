//! One framed grid, and a cursor on it.

use anstyle::Style as Look;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::hull;
use crate::app::battleship::{Chart, Ship, Sight, Square, Squares};
use crate::ui::tui::canvas::{COLORFUL, Canvas, FULL, Scale, frame, part, solid, span};
use crate::ui::tui::screen::Input;
use crate::ui::words::percent;
use crate::ui::{ascii, look};
use crate::util::plain::clip;

/// Where the first column begins, after the frame and the rows' numbers.
const INDENT: usize = 4;
/// However small the grid, its frame has room for a name and a fleet.
const NARROWEST: usize = 36;

/// What is laid over a chart.
#[derive(Default)]
pub struct Overlay<'a> {
    pub title: &'a str,
    /// Those that the onlooker sees.
    pub ships: &'a [Ship],
    /// A ship that is being placed, and whether it may lie there.
    pub ghost: Option<(Squares, bool)>,
    pub ruled_out: Squares,
    pub last: Squares,
    /// For the salvo to come.
    pub picked: Squares,
    /// With one, the mouse finds each square by its index.
    pub cursor: Option<Square>,
    /// For each square by its index, a chance to shade it by.
    pub chances: Vec<f64>,
    /// The square that would have been a better shot.
    pub better: Option<Square>,
    /// How far the moment after the last shots has gone, and whether they won.
    pub beat: Option<usize>,
    pub is_won: bool,
}

impl Overlay<'_> {
    fn highest(&self) -> f64 {
        self.chances.iter().copied().fold(0.0, f64::max)
    }

    /// What the shades mean, after a caption; and nothing if there are none.
    pub fn key(&self, caption: &'static str) -> Line<'static> {
        let highest = self.highest();
        if highest == 0.0 {
            return Line::default();
        }
        let shade = |chance| span(heat(chance, highest), format_args!("{} ", figure(chance)));
        let mut key = Line::from(span(look::PLAIN, format_args!("{caption} ")));
        key.extend(look::heat_key(highest).map(shade));
        key.push_span("%");
        if self.better.is_some() {
            key.extend([" ".into(), span(solid(look::better()), "*"), " better".into()]);
        }
        key
    }
}

/// What a square shows: on what, in what shape, and which few characters in its middle.
struct Tile {
    ground: Look,
    hull: Option<(Ship, Look)>,
    label: String,
}

/// The columns and lines that a framed grid takes.
pub fn size(scale: Scale, side: usize) -> (usize, usize) {
    let (width, height) = hull::cell(scale);
    ((INDENT + width * side + 2).max(NARROWEST), height * side + 3)
}

pub fn draw(canvas: &mut Canvas, area: Rect, chart: &Chart, overlay: &Overlay) {
    let (scale, (width, height)) = (canvas.scale, hull::cell(canvas.scale));
    let (columns, lines) = size(scale, chart.rules.side());
    let area = part(area, 0, 0, columns, lines);
    // The square aimed at is told at the other end.
    let title = clip(overlay.title, columns - if overlay.cursor.is_some() { 14 } else { 6 });
    canvas.panel(area, frame(overlay.beat.filter(|_| overlay.is_won)), &title);
    canvas.over(area, 2, lines - 1, fleet(chart));
    let middle = (height - 1) / 2;
    for square in chart.rules.grid().iter() {
        let (x, y) = (INDENT + width * square.column(), 2 + height * square.row());
        let is_aimed = |line: fn(Square) -> usize| overlay.cursor.map(line) == Some(line(square));
        let heading = |line| if is_aimed(line) { look::KEY } else { look::FAINT };
        canvas.text(area, x + width / 2, 1, heading(Square::column), square.letter());
        canvas.text(
            area,
            1,
            y + middle,
            heading(Square::row),
            format_args!("{:>2}", square.row() + 1),
        );

        let Tile { ground, hull, label } = tile(chart, overlay, square);
        let blank = " ".repeat(width);
        for line in 0..height {
            let shape = hull.map_or(&*blank, |(ship, _)| hull::shape(scale, ship, square)[line]);
            let label = format!("{:^width$}", if line == middle { &*label } else { "" });
            let paint = |(shape, label): (char, char)| match hull {
                Some((_, hull)) if shape == FULL || label != ' ' => span(solid(hull), label),
                // Part of a character has no stand-in that is not taken for a mark.
                Some(_) if ascii::is_wanted() && !"◀▶".contains(shape) => span(ground, ' '),
                Some((_, hull)) => span(look::edge(hull, ground), shape),
                None => span(ground, label),
            };
            canvas.line(
                area,
                x,
                y + line,
                Line::from_iter(shape.chars().zip(label.chars()).map(paint)),
            );
        }
        canvas
            .targets
            .extend(overlay.cursor.map(|_| (part(area, x, y, width, height), square.index())));
    }
}

fn tile(chart: &Chart, overlay: &Overlay, square: Square) -> Tile {
    let is_odd = (square.row() + square.column()) % 2 == 1;
    let mark = match chart.sight(square, overlay.ships.iter().copied().collect()) {
        Sight::Water if overlay.ruled_out.contains(square) => Sight::RuledOut,
        mark => mark,
    };
    let (symbol, look) = (look::sight(mark).0, look::tile(mark, is_odd));
    let label = if overlay.last.contains(square) { format!("[{symbol}]") } else { symbol.into() };
    let known =
        chart.sunk.iter().chain(overlay.ships).copied().find(|it| it.squares().contains(square));
    let ship = known.or((mark == Sight::Wound).then(|| square.into()));
    // A hit blazes, and a sinking all along the ship.
    let struck = if mark == Sight::Wreck {
        ship.map_or(Squares::NONE, Ship::squares)
    } else {
        square.into()
    };
    let beat = overlay.beat.filter(|_| chart.hits.contains(square) && struck.meets(overlay.last));
    let hull = ship.map(|ship| (ship, beat.map_or(look, look::blaze)));

    let chance =
        overlay.chances.get(square.index()).copied().filter(|&it| it > 0.0 && ship.is_none());
    let flat = |ground, label: &str| Tile { ground, hull: None, label: label.into() };
    let tile = match (overlay.ghost.filter(|(squares, _)| squares.contains(square)), chance) {
        (Some((_, true)), _) => return flat(solid(look::cursor()), "[■]"),
        (Some((_, false)), _) => return flat(solid(look::tile(Sight::Wound, is_odd)), "[x]"),
        _ if overlay.picked.contains(square) => flat(look::blaze(1), "(+)"),
        _ if overlay.better == Some(square) => {
            // A certain hit has no room for its figure as well.
            let figure = chance.map(figure).filter(|it| it.len() < 3).unwrap_or_default();
            flat(solid(look::better()), &format!("{figure}*"))
        }
        (_, Some(chance)) if chart.untried().contains(square) => {
            flat(heat(chance, overlay.highest()), &figure(chance))
        }
        _ => Tile { ground: if hull.is_some() { look::water(is_odd) } else { look }, hull, label },
    };
    if overlay.cursor == Some(square) {
        Tile { ground: solid(look::cursor()), hull: None, ..tile }
    } else {
        tile
    }
}

fn figure(chance: f64) -> String {
    format!("{:>2}", percent(chance).replace('%', ""))
}

fn heat(chance: f64, highest: f64) -> Look {
    // Without colour, the hot squares are bold and the cold ones faint.
    match look::heat(chance, highest) {
        (_, look) if *COLORFUL => look,
        ('█', _) => look::STRONG,
        ('▓' | '▒', _) => look::PLAIN,
        _ => look::FAINT,
    }
}

/// A mark as it looks on the grid, for a legend.
pub fn sight(mark: Sight) -> Span<'static> {
    span(look::tile(mark, false), format_args!(" {} ", look::sight(mark).0))
}

/// The ships of a fleet in a row, as afloat or sunk.
fn fleet(chart: &Chart) -> Line<'static> {
    let (lengths, mut afloat) =
        (chart.rules.lineup.lengths(), chart.afloat().into_iter().peekable());
    // A long fleet is told in digits.
    let is_long = lengths.clone().map(|length| length + 1).sum::<usize>() > NARROWEST - 5;
    let ship = |length: usize| {
        let (symbol, look) = look::sight(if afloat.next_if_eq(&length).is_some() {
            Sight::Ship
        } else {
            Sight::Wreck
        });
        let hull =
            if is_long { format!("{symbol}{length}") } else { String::from(symbol).repeat(length) };
        span(look, hull + " ")
    };
    [" ".into()].into_iter().chain(lengths.map(ship)).collect()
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
