//! Battleship on the full screen.

mod grid;
mod placing;

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

pub use placing::PlacingScreen;

use super::canvas::{COLORFUL, Canvas, beyond, part, span};
use super::game::{Scene, ScreenGame};
use super::screen::{Input, Legend};
use crate::app::Battleship;
use crate::app::battleship::{Fleet, Illegal, Odds, Review, SIDE, Square, Squares, View};
use crate::ui::look;
use crate::ui::words::battleship::{legend, news, titles};

/// Where the aim is told, over the second grid.
const AIM: usize = 27;
const LONGEST_TYPED: usize = 4;

pub struct Aim {
    cursor: Square,
    typed: String,
}

impl Default for Aim {
    fn default() -> Self {
        Self { cursor: Square::at(4, 4).unwrap_or_default(), typed: String::new() }
    }
}

impl ScreenGame for Battleship {
    type Entry = Aim;
    const KEYS: &'static [Legend] =
        &[("←→↑↓", "aim"), ("A-J 1-10", "type a square"), ("Enter", "fire")];
    const HELP: &'static str = "\
Aim with the arrows or by typing a square, such as B7, and fire with Enter; or click on a square.
Your ships are on the left, and your shots on the right: o is a miss, X a hit, # a sunk ship, and ░ is ruled out. The last shots are in brackets. Over each grid stand its ships, afloat or sunk.";
    const TERMS: &'static str = "The right grid shows each square's chance of a hit, in percent, as it was before the shot in brackets. ~ marks an estimate.";
    const CHART: &'static str = "Chance of a hit";

    fn edit(aim: &mut Aim, _: &View, input: Input) -> Option<Result<Square, Illegal>> {
        // A nudge of the mouse must not change a square being typed.
        let is_stray = matches!(input, Input::Hover(_)) && !aim.typed.is_empty();
        if let Some(square) = grid::steer(aim.cursor, input).filter(|_| !is_stray) {
            *aim = Aim { cursor: square, typed: String::new() };
        }
        match input {
            Input::Key(KeyCode::Enter) | Input::Click(_) if aim.typed.is_empty() => {
                return Some(Ok(aim.cursor));
            }
            Input::Key(KeyCode::Enter) => {
                return Some(std::mem::take(&mut aim.typed).parse().map_err(Illegal::Square));
            }
            Input::Key(KeyCode::Backspace) => drop(aim.typed.pop()),
            Input::Key(KeyCode::Char(key))
                if key.is_ascii_alphanumeric() && aim.typed.len() < LONGEST_TYPED =>
            {
                aim.typed.push(key.to_ascii_uppercase());
            }
            _ => {}
        }
        let in_this_row = || format!("{}{}", aim.typed, aim.cursor.row() + 1).parse();
        aim.cursor = aim.typed.parse().or_else(|_| in_this_row()).unwrap_or(aim.cursor);
        None
    }

    fn reset(aim: &mut Aim, named: Option<Square>) {
        *aim = Aim { cursor: named.unwrap_or(aim.cursor), typed: String::new() };
    }

    fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene<Self>) -> Rect {
        let (view, target) = (scene.view, beyond(area, grid::NEXT, 0));
        let [ours, theirs] = titles(view);
        canvas.text(area, grid::INDENT, 0, look::STRONG, ours);
        let replies = view.last_shots(view.seat.other());
        grid::plain(canvas, beyond(area, 0, 1), &view.home, view.fleet.squares(), replies);

        let aim = scene.entry.filter(|_| !view.status.is_over());
        let (cursor, last) = (aim.map(|aim| aim.cursor), view.last_shots(view.seat));
        let ships =
            scene.secret.and_then(|view| view.enemy.as_ref()).map_or(Squares::NONE, Fleet::squares);
        canvas.text(target, grid::INDENT, 0, look::STRONG, theirs);
        grid::draw(canvas, beyond(target, 0, 2), cursor, |square| {
            let covered = !ships.contains(square) && view.target.untried().contains(square);
            let heat = scene.advice.filter(|_| covered).and_then(|odds| grid::heat(odds, square));
            let cell = heat.unwrap_or_else(|| {
                grid::mark(view.target.mark(square, ships), last.contains(square))
            });
            let lit = if *COLORFUL { look::cursor() } else { look::STRONG.invert() };
            if cursor == Some(square) { span(lit, cell.content) } else { cell }
        });
        canvas.line(target, grid::INDENT, 1, grid::fleet(&view.target));
        let Some(Aim { cursor, typed }) = aim else { return beyond(area, 0, SIDE + 3) };

        let aimed = if typed.is_empty() { cursor.to_string() } else { format!("{typed}_") };
        canvas.text(target, AIM, 0, look::KEY, format_args!("▸ {aimed}"));
        let legend = legend(view.terms.rules).flat_map(|(mark, name)| {
            [grid::mark(mark, false), span(look::FAINT, format_args!(" {name}   "))]
        });
        let bottom = usize::from(area.height) - 1;
        canvas.line(area, 0, bottom, Line::from_iter(legend));
        part(area, 0, SIDE + 4, usize::MAX, bottom - SIDE - 4)
    }

    fn preview(canvas: &mut Canvas, area: Rect, view: &View) {
        grid::plain(canvas, area, &view.target, Squares::NONE, Squares::NONE);
    }

    fn news(view: &View) -> Vec<String> {
        if view.shots.is_empty() && !view.status.is_over() {
            vec!["You fire first.".into()]
        } else {
            news(view)
        }
    }

    fn heights(review: &Review) -> Vec<f64> {
        review.moves.iter().map(|judged| judged.chance).collect()
    }

    fn hindsight(review: &Review, turn: usize) -> (Vec<String>, Option<&Odds>) {
        (Vec::new(), Some(&review.moves[turn].odds))
    }
}
