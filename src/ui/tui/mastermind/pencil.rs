//! Marks: making them by key or by mouse, and drawing them.

use itertools::iproduct;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::entry::BUTTON;
use crate::app::Marks;
use crate::app::mastermind::{Color, MAX_COLORS, Mark, Rules};
use crate::ui::look;
use crate::ui::tui::canvas::{self, Canvas, beyond, span};
use crate::ui::tui::screen::Input;
use crate::ui::words::hints::{counts, is_out};
use crate::ui::words::mastermind::peg_label;
use crate::ui::words::{Lit, Remark, Tone};

/// The mouse's numbers for the grid follow those of the entry.
const GRID: usize = BUTTON + 1;

#[derive(Clone, Copy, PartialEq)]
pub enum Stroke {
    OutAtPeg,
    OutEverywhere,
    In,
}

/// The stroke that waits for its colour, if one does.
#[derive(Default)]
pub struct Pencil(Option<Stroke>);

impl Pencil {
    /// Gives `None` for an input that is not for the pencil. Otherwise it gives the mark as it would
    /// be typed, once there is one. `-` makes the `usual` stroke, and pressed again the other.
    pub fn take(
        &mut self,
        rules: Rules,
        peg: usize,
        usual: Stroke,
        input: Input,
    ) -> Option<Option<String>> {
        let color = match input {
            Input::Hover(_) => return None,
            Input::Key(KeyCode::Char(key)) => Color::from_key(key),
            Input::Click(number) => rules.palette().nth(number),
            _ => None,
        };
        let other =
            if usual == Stroke::OutAtPeg { Stroke::OutEverywhere } else { Stroke::OutAtPeg };
        let out_at = |color: Color, peg: usize| Mark::Out { color, peg }.to_string();
        self.0 = match (input, self.0.take(), color) {
            (Input::Click(cell @ GRID..), ..) => {
                let color = Color::all().nth((cell - GRID) % MAX_COLORS);
                return Some(color.map(|color| out_at(color, (cell - GRID) / MAX_COLORS)));
            }
            (_, Some(Stroke::OutAtPeg), Some(color)) => return Some(Some(out_at(color, peg))),
            (_, Some(Stroke::OutEverywhere), Some(color)) => {
                return Some(Some(format!("-{}", color.letter())));
            }
            (_, Some(Stroke::In), Some(color)) => {
                return Some(Some(format!("+{}", color.letter())));
            }
            (Input::Key(KeyCode::Char('u')), ..) => return Some(Some("undo".into())),
            (Input::Key(KeyCode::Char('-')), Some(stroke), _) if stroke == usual => Some(other),
            (Input::Key(KeyCode::Char('-')), Some(stroke), _) if stroke == other => None,
            (Input::Key(KeyCode::Char('-')), ..) => Some(usual),
            (Input::Key(KeyCode::Char('+' | '=')), ..) => Some(Stroke::In),
            _ => return None,
        };
        Some(None)
    }

    pub fn question(&self, rules: Rules, peg: usize, usual: Stroke) -> Option<Remark> {
        let (stroke, noun, nth) = (self.0?, rules.noun(), peg + 1);
        let (asked, or_else) = match stroke {
            Stroke::OutAtPeg => {
                (format!("Cross out which {noun} for peg {nth}?"), "everywhere".into())
            }
            Stroke::OutEverywhere => {
                (format!("Cross out which {noun}?"), format!("only for peg {nth}"))
            }
            Stroke::In => (format!("Which {noun} is in the code?"), String::new()),
        };
        Some(Tone::Strong.says(if stroke == usual {
            format!("{asked} (- again: {or_else})")
        } else {
            asked
        }))
    }
}

/// A line for each peg, and the counts. Returns how many lines that takes.
pub fn draw_grid(
    canvas: &mut Canvas,
    area: Rect,
    rules: Rules,
    marks: &Marks<Mark>,
    lit: &Lit,
) -> usize {
    let pitch = if rules.colors() > 7 { 2 } else { 3 };
    for peg in 0..rules.pegs() {
        let (sign, look) =
            if lit.pegs.contains(&peg) { ('▸', look::KEY) } else { (' ', look::FAINT) };
        canvas.text(area, 0, peg, look, format_args!("{}{sign}", peg_label(rules, peg)));
    }
    for (peg, color) in iproduct!(0..rules.pegs(), rules.palette()) {
        let cell = match rules.spelling().peg(color) {
            _ if is_out(marks, color, peg) => span(look::FAINT, format_args!("{:^pitch$}", '·')),
            letter => {
                span(look::spelled_peg(color, &rules.spelling()), format_args!("{letter:^pitch$}"))
            }
        };
        let place = beyond(area, 8 + pitch * color.index(), peg);
        canvas.button(place, cell, GRID + peg * MAX_COLORS + color.index());
    }
    let counts =
        Vec::from_iter(counts(rules, marks).map(|it| canvas::remark(&Tone::Plain.says(it))));
    let lines = canvas::height(&counts, area.width);
    canvas.paragraphs(beyond(area, 0, rules.pegs()), counts);
    rules.pegs() + lines
}
