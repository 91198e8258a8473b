//! A row of pegs being entered, by letter, digit, arrows or mouse.

use std::cell::Cell;

use itertools::Itertools;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::pegs::{Peg, middle, pitch};
use crate::app::mastermind::{BadCode, Code, Color, MAX_COLORS, MAX_PEGS, Rules};
use crate::ui::look;
use crate::ui::tui::canvas::{Canvas, Scale, beyond, part};
use crate::ui::tui::screen::{Input, cycle};

/// The mouse's numbers: a colour's index, then a hole's, then the button.
const HOLES: usize = MAX_COLORS;
pub const BUTTON: usize = HOLES + MAX_PEGS;

#[derive(Default)]
pub struct Entry {
    holes: [Option<Color>; MAX_PEGS],
    /// A hole, or past the last one, the button.
    cursor: usize,
    /// How many of the newest guesses are scrolled out of sight.
    /// Only drawing knows how many fit, so it corrects this.
    pub scroll: Cell<usize>,
}

impl Entry {
    /// Begins the row again, with these pegs in it.
    pub fn hold(&mut self, pegs: &[Color]) {
        self.holes = std::array::from_fn(|at| pegs.get(at).copied());
        (self.cursor, self.scroll) = (pegs.len(), Cell::new(0));
    }

    /// The hole that the next peg goes into.
    pub fn hole(&self, rules: Rules) -> usize {
        self.cursor.min(rules.pegs() - 1)
    }

    /// Returns the row when the player commits to it.
    pub fn edit(&mut self, rules: Rules, input: Input) -> Option<Result<Code, BadCode>> {
        let (palette, last) = (rules.palette().collect_vec(), rules.pegs() - 1);
        let at = self.hole(rules);
        let chosen = match input {
            Input::Key(KeyCode::Char(key)) | Input::Pasted(key) => Color::from_key(key),
            Input::Click(number) => palette.get(number).copied(),
            _ => None,
        };
        match input {
            // Typing on past a full row begins it again.
            _ if chosen.is_some() && self.cursor > last => {
                (self.holes, self.cursor) = Default::default();
                return self.edit(rules, input);
            }
            // A colour that is not in play goes in too, and the rules then say what is wrong.
            _ if chosen.is_some() => (self.holes[at], self.cursor) = (chosen, at + 1),
            Input::Key(KeyCode::Enter) | Input::Click(BUTTON) => {
                return Some(rules.admit(&self.holes.into_iter().flatten().collect_vec()));
            }
            Input::Click(hole @ HOLES..) => self.cursor = hole - HOLES,
            Input::Key(KeyCode::Left) => self.cursor = self.cursor.saturating_sub(1),
            Input::Key(KeyCode::Right) => self.cursor = (at + 1).min(last),
            Input::Key(key @ (KeyCode::Up | KeyCode::Down)) => {
                let step = if key == KeyCode::Down { 1 } else { -1 };
                self.cursor = at;
                match &mut self.holes[at] {
                    Some(color) => cycle(&palette, color, step),
                    empty => *empty = Some(palette[0]),
                }
            }
            Input::Key(KeyCode::Backspace) => {
                self.cursor = if self.holes[at].is_some() { at } else { at.saturating_sub(1) };
                self.holes[self.cursor] = None;
            }
            Input::Key(KeyCode::Delete) => self.holes[at] = None,
            // The rules say which keys are colours, and let a gap pass.
            Input::Key(KeyCode::Char(key)) => {
                let refusal = rules.read(&key.to_string()).err();
                return refusal.filter(|why| matches!(why, BadCode::Notation(..))).map(Err);
            }
            _ => {}
        }
        None
    }

    /// The holes with the button beside them, and the cursor beneath. Returns how many lines.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, rules: Rules, masked: bool) -> usize {
        let (scale, holes) = (canvas.scale, &self.holes[..rules.pegs()]);
        let (step, _) = pitch(scale);
        let filled = |color| if masked { Peg::Covered('*') } else { Peg::Shown(color) };
        let draw = |(at, hole): (usize, &Option<Color>)| {
            (
                hole.map_or(Peg::Hole, filled).draw(
                    canvas,
                    beyond(area, step * at, 0),
                    scale,
                    rules,
                ),
                HOLES + at,
            )
        };
        let mut parts = holes.iter().enumerate().map(draw).collect_vec();
        let ready = if holes.iter().all(Option::is_some) { look::keycap() } else { look::FAINT };
        parts.push((
            canvas.text(area, step * holes.len() + 1, middle(scale), ready, "[ Enter ]"),
            BUTTON,
        ));
        let lines = usize::from(parts[0].0.height);
        if let Some((under, _)) = parts.get(self.cursor) {
            canvas.text(
                area,
                (under.x - area.x).into(),
                lines,
                look::KEY,
                "▔".repeat(under.width.into()),
            );
        }
        canvas.targets.extend(parts);
        lines + 1
    }

    /// The colours to click on, in columns. Returns how many lines they take.
    pub fn palette(canvas: &mut Canvas, area: Rect, rules: Rules, crossed: &[Color]) -> usize {
        let scale = if canvas.scale == Scale::Large { Scale::Generous } else { Scale::Compact };
        let ((step, height), columns) = (pitch(scale), canvas.scale.pick([2, 2, 3]));
        let (rows, width, spacing) =
            (rules.colors().div_ceil(columns), step + 12, canvas.scale.pick([1, 2, height]));
        for (at, color) in rules.palette().enumerate() {
            let place = part(area, width * (at / rows), spacing * (at % rows), width - 1, height);
            let is_crossed = crossed.contains(&color);
            let (peg, look) = if is_crossed {
                (Peg::Crossed(color), look::FAINT)
            } else {
                (Peg::Shown(color), look::PLAIN)
            };
            peg.draw(canvas, beyond(place, 2, 0), scale, rules);
            let name = if rules.digits { "" } else { color.name() };
            canvas.text(place, 2 + step, middle(scale), look, name);
            match is_crossed {
                true => canvas.text(place, 0, middle(scale), look::BAD, 'x'),
                false => canvas.text(
                    place,
                    0,
                    middle(scale),
                    look::FAINT,
                    if rules.digits { ' ' } else { color.digit() },
                ),
            };
            canvas.targets.push((place, at));
        }
        spacing * rows
    }
}
