//! A fleet puzzle: its grid with the counts, and the keys and clicks that mark it.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line as Text;

use super::{GAP, grid, hull};
use crate::app::battleship::{AREA, Square};
use crate::app::fleet_puzzle::{Line, Picture, Piece};
use crate::ui::look;
use crate::ui::models::Pen;
use crate::ui::tui::canvas::{COLORFUL, Canvas, beyond, part, solid, span};
use crate::ui::tui::screen::{Input, Legend};
use crate::ui::words::Lit;

pub const FLEET_KEYS: &[Legend] = &[("s w", "ship, water"), ("r c", "fill line"), ("u", "undo")];
pub const FLEET_DRILL_KEYS: &[Legend] = &[("Arrows", "move"), ("s", "ship"), ("w", "water")];
pub const FLEET_HELP: &str = "\
Move with the arrows or the mouse. s marks a ship square, w water, and Backspace opens the square again. Space or a click goes round the three.
r or c fills what is open of the row or the column with water, and so does a click on its count. u takes a mark back. A count has a dot once it is full, and ! if it is broken. Given squares are underlined. Beneath the grid is the fleet, where a ship turns hollow once it is found.
Tab gives a hint: it points, pressed again it explains, and a third time it makes the marks. l opens the lesson for its technique.";
/// Where the first column begins, after the rows' numbers.
const INDENT: usize = 3;

/// The square that the keys act on.
#[derive(Default)]
pub struct FleetCursor(Square);

impl FleetCursor {
    /// Marks as they would be typed, once the player makes some. In a drill, a click only moves.
    pub fn edit(&mut self, picture: &Picture, is_drill: bool, input: Input) -> Option<String> {
        let side = picture.clues.rules.side();
        self.0 = grid::steer(self.0, side, input).unwrap_or(self.0);
        let [row, column] = Line::through(self.0);
        Some(match input {
            Input::Click(target @ AREA..) => Line::all(side).nth(target - AREA)?.to_string(),
            Input::Click(_) | Input::Key(KeyCode::Char(' ') | KeyCode::Enter) if !is_drill => {
                Pen::after(&picture.sketch, self.0).on(self.0)
            }
            Input::Key(KeyCode::Backspace | KeyCode::Delete) => Pen::Clear.on(self.0),
            Input::Key(KeyCode::Char(key)) => match key.to_ascii_lowercase() {
                's' => Pen::Ship.on(self.0),
                'w' => Pen::Water.on(self.0),
                'r' => row.to_string(),
                'c' => column.to_string(),
                'u' => "undo".into(),
                _ => return None,
            },
            _ => return None,
        })
    }
}

/// Returns the room beside it. The mouse finds a square by its index, and a count by its rank after those.
pub fn draw_fleet_puzzle(
    canvas: &mut Canvas,
    area: Rect,
    picture: &Picture,
    cursor: Option<&FleetCursor>,
    lit: &Lit,
) -> Rect {
    let (side, (width, height)) = (picture.clues.rules.side(), hull::cell(canvas.scale));
    let (cursor, middle, faulty) = (cursor.map(|it| it.0), (height - 1) / 2, picture.faulty());
    let stretches = lit.stretched_over();
    let corner = |square: Square| (INDENT + width * square.column(), 2 + height * square.row());
    for (square, piece) in picture.pieces() {
        let ((x, y), is_odd) = (corner(square), (square.row() + square.column()) % 2 == 1);
        let ground = match piece {
            _ if cursor == Some(square) => solid(look::cursor()),
            _ if faulty.contains(square) => look::faulty(),
            _ if lit.squares.contains(square) => look::blaze(2),
            _ if stretches.contains(square) && piece != Some(Piece::Water) => look::blaze(1),
            Some(Piece::Water) => look::water(is_odd),
            _ => look::paper(is_odd),
        };
        let symbol = look::piece(piece).0;
        // Without colour, brackets stand in for it.
        let bracketed = if *COLORFUL { lit.squares } else { lit.foremost() };
        let [before, after] = match () {
            _ if bracketed.contains(square) => ['(', ')'],
            _ if faulty.contains(square) => ['!', '!'],
            _ => [' ', ' '],
        };
        let ink = if picture.clues.given(square).is_some() { ground.underline() } else { ground };
        for line in 0..height {
            canvas.text(area, x, y + line, ground, " ".repeat(width));
        }
        let label = span(ground, before) + span(ink.bold(), symbol) + span(ground, after);
        canvas.line(area, x + (width - 3) / 2, y + middle, label);
        canvas.targets.extend(cursor.map(|_| (part(area, x, y, width, height), square.index())));
    }
    let (right, foot) = (INDENT + width * side, 2 + height * side);
    for (rank, line) in Line::all(side).enumerate() {
        let (x, y) = corner(line.squares(side).iter().next().unwrap_or_default());
        let is_aimed = cursor.is_some_and(|square| Line::through(square).contains(&line));
        let (heading, (count, style)) =
            (if is_aimed { look::KEY } else { look::FAINT }, look::count(picture.tally(line)));
        let (label_at, count_at) = match line {
            Line::Row(_) => ((0, y + middle), (right, y + middle)),
            Line::Column(_) => ((x + width / 2 - 1, 1), (x + width / 2 - 1, foot)),
        };
        canvas.text(area, label_at.0, label_at.1, heading, format_args!("{:>2}", line.label()));
        let covered = canvas.text(area, count_at.0, count_at.1, style, count);
        canvas.targets.extend(cursor.map(|_| (covered, AREA + rank)));
    }
    let ship = |(length, is_found): (usize, bool)| match is_found {
        true => span(look::FAINT, "□".repeat(length) + " "),
        false => span(look::STRONG, "■".repeat(length) + " "),
    };
    let fleet = Text::from_iter(picture.fleet().into_iter().map(ship));
    canvas.paragraphs(part(area, INDENT, foot + 2, right, 3), [fleet]);
    beyond(area, right + 3 + GAP - 1, 1)
}
