//! Round pegs and key pegs, at each scale.

use anstyle::Style as Look;
use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Clear;

use crate::app::mastermind::{Color, MAX_PEGS, Rules, Score};
use crate::ui::tui::canvas::{Canvas, FULL, Scale, beyond, part, solid, span};
use crate::ui::{ascii, look};

#[derive(Clone, Copy)]
pub enum Peg {
    Shown(Color),
    /// In a colour that the player has crossed out.
    Crossed(Color),
    /// Part of the secret, or of one being typed.
    Covered(char),
    Hole,
}

/// The columns and lines that a peg takes, with the gap after it.
pub fn pitch(scale: Scale) -> (usize, usize) {
    scale.pick([(4, 1), (7, 3), (9, 4)])
}

/// The line of a row that its letters are on.
pub fn middle(scale: Scale) -> usize {
    scale.pick([0, 1, 1])
}

impl Peg {
    /// Returns what it covers.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, scale: Scale, rules: Rules) -> Rect {
        let letter = |color| rules.spelling().peg(color);
        let (look, label): (Option<Look>, String) = match self {
            Self::Shown(color) if rules.digits => (Some(look::keycap()), letter(color)),
            Self::Shown(color) => (Some(look::peg(color).bold()), letter(color)),
            Self::Covered(mark) => (Some(look::cover()), mark.into()),
            Self::Crossed(color) => (None, letter(color)),
            Self::Hole => (None, " ".into()),
        };
        let shape: &[&str] = match look {
            Some(_) if ascii::is_wanted() => scale.pick([
                &["(█)"][..],
                &[" .-. ", "(███)", " '-' "],
                &[" .---. ", "(█████)", " '---' "],
            ]),
            Some(_) => scale.pick([
                &["◖█◗"][..],
                &["▂▅▆▅▂", "█████", "▆▃▂▃▆"],
                &[" ▅▇█▇▅ ", "▐█████▌", " ▃▁█▁▃ "],
            ]),
            None => scale.pick([
                &["( )"][..],
                &["╭───╮", "│   │", "╰───╯"],
                &["╭─────╮", "│     │", "╰─────╯"],
            ]),
        };
        paint(canvas, area, shape, look, &label)
    }
}

/// A shape with a label in its middle: solid in a look, or else as an outline.
fn paint(canvas: &mut Canvas, area: Rect, shape: &[&str], look: Option<Look>, label: &str) -> Rect {
    let (width, middle) = (shape[0].chars().count(), shape.len() / 2);
    for (y, line) in shape.iter().enumerate() {
        let paint = |(x, shape): (usize, char)| {
            let is_label = (x, y) == (width / 2, middle);
            match look {
                Some(look) if shape == FULL => {
                    span(solid(look), if is_label { label } else { " " })
                }
                // There are no upper eighths, so the underside is drawn in reverse.
                Some(look) if y > middle && !shape.is_ascii() => {
                    span(look::edge(look, look::PLAIN).invert(), shape)
                }
                Some(look) => span(look::edge(look, look::PLAIN), shape),
                None if is_label => span(look::FAINT, label),
                None => span(look::FAINT, shape),
            }
        };
        canvas.line(area, 0, y, Line::from_iter(line.chars().enumerate().map(paint)));
    }
    part(area, 0, 0, width, shape.len())
}

/// The columns that a key peg takes, with the gap after it. The longest rows have smaller ones.
pub fn key_pitch(scale: Scale, rules: Rules) -> usize {
    if scale == Scale::Large && rules.pegs() < MAX_PEGS { 6 } else { 4 }
}

/// A score at the start of a row of pegs, as large as the area allows. Returns its columns.
pub fn draw_score(
    canvas: &mut Canvas,
    area: Rect,
    rules: Rules,
    score: Score,
    scale: Scale,
) -> usize {
    let (step, room) = (key_pitch(scale, rules), usize::from(area.width));
    let width = step * rules.pegs() - 1;
    if scale == Scale::Compact || width > room {
        let keys = keys(rules, score, canvas.scale, room);
        return canvas.line(area, 0, middle(scale), keys).width.into();
    }
    let shape = match (step, ascii::is_wanted()) {
        (4, true) => ["   ", "(█)", "   "],
        (4, false) => ["▁▃▁", "███", "▇▅▇"],
        (_, true) => [" .-. ", "(███)", " '-' "],
        (_, false) => [" ▃▄▃ ", "▐███▌", " ▅▄▅ "],
    };
    for at in 0..rules.pegs() {
        canvas.text(area, step * at + (step - 2) / 2, middle(scale), look::FAINT, '·');
    }
    for (at, (key, is_black)) in rules.spelling().keys(score).enumerate() {
        let place = beyond(area, step * at, 0);
        // The faint hole must not dim the letter that covers it.
        canvas.put(part(place, 0, 0, step - 1, shape.len()), Clear);
        paint(canvas, place, &shape, Some(look::key_peg(is_black)), &key.to_string());
    }
    width
}

/// A score as key pegs and as letters; or as letters alone, where there is too little `room`.
fn keys(rules: Rules, score: Score, scale: Scale, room: usize) -> Line<'static> {
    let (spelling, gap) = (rules.spelling(), scale.pick(["", " ", " "]));
    let letters = || spelling.keys(score).map(|(key, is_black)| span(look::key(is_black), key));
    let round = spelling.keys(score).map(|(_, is_black)| {
        span(look::key(is_black), format_args!("{}{gap}", if is_black { '●' } else { '○' }))
    });
    let round = round.pad_using(rules.pegs(), |_| span(look::FAINT, format_args!("·{gap}")));
    let both = Line::from_iter(
        round.chain([" ".into()]).chain(letters().pad_using(rules.pegs(), |_| " ".into())),
    );
    if both.width() <= room {
        both
    } else {
        letters().pad_using(rules.pegs(), |_| span(look::FAINT, '·')).collect()
    }
}
