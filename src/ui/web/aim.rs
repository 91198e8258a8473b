//! Choosing a square, or the squares of a salvo. A tap only aims, so that a slip fires nothing.

use askama::Template;
use itertools::Itertools;

use super::frame::Button;
use super::screen::Input;
use crate::app::battleship::{Chart, Illegal, Sight, Square, Squares, Volley};
use crate::ui::html::Sea;

#[derive(Default)]
pub struct Aim {
    pub picked: Vec<Square>,
    /// Where the arrows go on from.
    cursor: Option<Square>,
}

/// A button over each square.
#[derive(Template)]
#[template(
    ext = "html",
    source = r#"<div class="squares"{% if !ships.is_empty() %} data-draggable{% endif %}>{% for square in chart.rules.grid().iter() %}<button tabindex="-1" data-do="aim {{ square }}" aria-label="{{ square }}{{ self.state(*square) }}"></button>{% endfor %}</div>"#
)]
pub struct SquareButtons<'a> {
    pub chart: &'a Chart,
    pub ships: Squares,
}

impl SquareButtons<'_> {
    fn state(&self, square: Square) -> &'static str {
        match self.chart.sight(square, self.ships) {
            Sight::Water => "",
            Sight::RuledOut => ", ruled out",
            Sight::Miss => ", miss",
            Sight::Ship => ", ship",
            Sight::Wound => ", hit",
            Sight::Wreck => ", sunk",
        }
    }
}

/// Where an arrow key leads on a grid.
pub fn steered(from: Square, way: &str, grid: Squares) -> Square {
    let (down, right) = match way {
        "Up" => (-1, 0),
        "Down" => (1, 0),
        "Left" => (0, -1),
        _ => (0, 1),
    };
    from.step(down, right).filter(|&to| grid.contains(to)).unwrap_or(from)
}

impl Aim {
    pub fn at(squares: &[Square]) -> Self {
        Self { picked: squares.into(), cursor: squares.last().copied() }
    }

    /// Lets the squares go, and keeps the place.
    pub fn clear(&mut self) {
        self.picked.clear();
    }

    /// Returns a move of `size` squares once the player commits to it, or why a square will not do.
    pub fn edit(
        &mut self,
        chart: &Chart,
        size: usize,
        input: Input,
    ) -> Option<Result<Volley, Illegal>> {
        let side = chart.rules.side();
        match input {
            Input::Button("aim", square) => {
                return self.pick(chart, size, Square::read(square, side).ok()?).err().map(Err);
            }
            Input::Button("erase", _) => drop(self.picked.pop()),
            Input::Typing(text) => *self = Self::at(&Volley::read(text, side).unwrap_or_default()),
            Input::Said(text) => {
                return Some(Square::read(text, side).map(Volley::from).map_err(Into::into));
            }
            Input::Arrow(way) => {
                let to = self.cursor.map_or(Square::at(side / 2, side / 2)?, |from| {
                    steered(from, way, chart.rules.grid())
                });
                self.cursor = Some(to);
                self.picked = if size == 1 { vec![to] } else { std::mem::take(&mut self.picked) };
            }
            Input::Button("enter", _) | Input::Enter if self.picked.len() == size => {
                return Some(Ok(self.picked.iter().copied().collect()));
            }
            Input::Enter if size > 1 => return self.pick(chart, size, self.cursor?).err().map(Err),
            _ => {}
        }
        None
    }

    /// To pick a square of a salvo again lets it go.
    fn pick(&mut self, chart: &Chart, size: usize, square: Square) -> Result<(), Illegal> {
        self.cursor = Some(square);
        self.picked.retain(|_| size > 1);
        chart.check(square)?;
        match self.picked.iter().position(|&it| it == square) {
            Some(at) => drop(self.picked.remove(at)),
            None if self.picked.len() < size => self.picked.push(square),
            None => return Err(Illegal::Count { wanted: size, given: size + 1 }),
        }
        Ok(())
    }

    pub fn draw(&self, sea: &mut Sea, chart: &Chart, size: usize) {
        let mark = |kind, at: Square| {
            format!(r##"<use href="#{kind}" x="{}" y="{}"/>"##, at.column(), at.row())
        };
        let cursor = self
            .cursor
            .filter(|it| size > 1 && !self.picked.contains(it) && chart.untried().contains(*it));
        sea.overlay += &self
            .picked
            .iter()
            .map(|&at| mark("aim", at))
            .chain(cursor.map(|at| mark("better", at)))
            .join("");
        sea.buttons = SquareButtons { chart, ships: Squares::NONE }.to_string();
    }

    pub fn button(&self, size: usize) -> Button {
        let label = match (&self.picked[..], size) {
            ([], 1) => "Tap a square".into(),
            ([square], 1) => format!("Fire at {square}"),
            (all, _) if all.len() == size => format!("Fire {size} shots"),
            (some, _) => format!("Pick {} more", size.saturating_sub(some.len())),
        };
        Button::new(label, "enter").primary().only_if(self.picked.len() == size)
    }
}
