//! Drawing, and remembering what was drawn where for the mouse.

use std::fmt::Display;
use std::sync::LazyLock;

use anstyle::Style as Look;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Paragraph, Widget, Wrap};
use unicode_width::UnicodeWidthStr;

use crate::app::mastermind::Color;
use crate::ui::look;
use crate::ui::words::Remark;

pub static COLORFUL: LazyLock<bool> = LazyLock::new(|| {
    anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never
});

/// In the picture of a peg or a hull, this stands for a character that the shape fills.
pub const FULL: char = '█';

/// Where the right-hand pane begins, on screens that have two.
pub const RIGHT_PANE: usize = 42;

/// How large a board is drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    Compact,
    Generous,
    Large,
}

impl Scale {
    /// The largest that a window has room for.
    pub fn of(window: Rect) -> Self {
        let fits = |scale: &Self| {
            window.width >= scale.stage().width && window.height >= scale.stage().height
        };
        [Self::Large, Self::Generous].into_iter().find(fits).unwrap_or(Self::Compact)
    }

    /// A taller window leaves the rest empty, so that the keys stay near the game.
    pub fn stage(self) -> Size {
        self.pick([(80, 30), (120, 40), (160, 48)]).into()
    }

    pub fn pick<T: Copy>(self, from_compact_to_large: [T; 3]) -> T {
        from_compact_to_large[self as usize]
    }
}

pub struct Canvas<'a> {
    pub scale: Scale,
    pub buffer: &'a mut Buffer,
    pub targets: Vec<(Rect, usize)>,
}

impl Canvas<'_> {
    pub fn put(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area, self.buffer);
    }

    /// A frame with a title, in a look. Returns what it holds.
    pub fn panel(&mut self, area: Rect, look: Look, title: &str) -> Rect {
        let frame = Block::bordered().border_type(BorderType::Rounded).border_style(style(look));
        let inside = frame.inner(area);
        self.put(area, frame);
        if !title.is_empty() {
            let name = span(look::STRONG, format_args!(" {title} "));
            self.over(area, 2, 0, name);
        }
        inside
    }

    /// A line that takes nothing of the look of what it covers.
    pub fn over<'a>(&mut self, area: Rect, x: usize, y: usize, line: impl Into<Line<'a>>) -> Rect {
        let line = line.into();
        self.put(part(area, x, y, line.width(), 1), ratatui::widgets::Clear);
        self.line(area, x, y, line)
    }

    /// One line at a place within an area, with a sign if it is cut off. Returns what it covers.
    pub fn line<'a>(&mut self, area: Rect, x: usize, y: usize, line: impl Into<Line<'a>>) -> Rect {
        let line = line.into();
        let covered = part(area, x, y, line.width(), 1);
        let is_cut = line.to_string().trim_end().width() > covered.width.into();
        self.put(covered, line);
        if is_cut {
            self.cut_short(covered);
        }
        covered
    }

    /// The same, for text in one style.
    pub fn text(&mut self, area: Rect, x: usize, y: usize, look: Look, text: impl Display) -> Rect {
        self.line(area, x, y, span(look, text))
    }

    /// A line at the start of an area, which the mouse can pick as this number.
    pub fn button<'a>(&mut self, area: Rect, line: impl Into<Line<'a>>, number: usize) {
        let covered = self.line(area, 0, 0, line);
        self.targets.push((covered, number));
    }

    /// Wrapped, and with a sign if they are cut off.
    pub fn paragraphs<'a>(
        &mut self,
        area: Rect,
        lines: impl IntoIterator<Item = impl Into<Line<'a>>>,
    ) {
        let lines: Vec<Line> = lines.into_iter().map(Into::into).collect();
        let is_cut = height(&lines, area.width) > area.height.into();
        self.put(area, wrapped(lines));
        if is_cut {
            self.cut_short(area);
        }
    }

    /// Puts an ellipsis after the last text in an area, or over its end.
    fn cut_short(&mut self, area: Rect) {
        let Some(last) = last_written(self.buffer, area) else { return };
        let after = last.x + self.buffer[last].symbol().width() as u16;
        let x = [after + 1, after].into_iter().find(|&x| x < area.right()).unwrap_or(last.x);
        self.buffer[(x, last.y)].set_symbol("…");
    }
}

fn wrapped(lines: Vec<Line>) -> Paragraph {
    Paragraph::new(lines).wrap(Wrap { trim: true })
}

fn last_written(buffer: &Buffer, area: Rect) -> Option<Position> {
    area.intersection(buffer.area).positions().filter(|&at| buffer[at].symbol() != " ").last()
}

/// How many lines paragraphs take, up to more than any screen has room for.
pub fn height(lines: &[Line], width: u16) -> usize {
    // Only drawing them tells how they wrap.
    let mut scratch = Buffer::empty(Rect::new(0, 0, width, Scale::Large.stage().height));
    wrapped(lines.to_vec()).render(scratch.area, &mut scratch);
    last_written(&scratch, scratch.area).map_or(0, |last| usize::from(last.y) + 1)
}

/// As much of a rectangle as lies within the area that it is measured from.
pub fn part(area: Rect, x: usize, y: usize, width: usize, height: usize) -> Rect {
    let fit = |start: usize, length: usize, room: u16| {
        let start = start.min(room.into());
        (start as u16, length.min(usize::from(room) - start) as u16)
    };
    let ((x, width), (y, height)) = (fit(x, width, area.width), fit(y, height, area.height));
    Rect::new(area.x + x, area.y + y, width, height)
}

/// All of an area to the right of a column and below a row.
pub fn beyond(area: Rect, x: usize, y: usize) -> Rect {
    part(area, x, y, usize::MAX, usize::MAX)
}

/// A remark, with the colours that it names in their own.
pub fn remark(remark: &Remark) -> Line<'static> {
    look::painted(remark).into_iter().map(|(look, text)| span(look, text)).collect()
}

pub fn span(look: Look, text: impl Display) -> Span<'static> {
    Span::styled(text.to_string(), style(look))
}

/// A row of a list, which shows that it is selected with or without colour.
pub fn row(text: impl Display, selected: bool, width: usize) -> Span<'static> {
    let (marker, look) = if selected { ('▸', look::STRONG.invert()) } else { (' ', look::PLAIN) };
    span(look, format_args!("{marker} {:<1$}", text.to_string(), width - 2))
}

/// The look of a solid shape, which without colour is the ink itself.
pub fn solid(look: Look) -> Look {
    if *COLORFUL { look } else { look.invert() }
}

/// A frame's look: for a moment after a win, it runs through the colours of the pegs.
pub fn frame(cheer: Option<usize>) -> Look {
    let color = |beat| Color::all().nth(beat % 6);
    cheer
        .and_then(color)
        .map_or(look::accent(), |color| look::edge(look::peg(color), look::PLAIN).bold())
}

pub fn style(look: Look) -> Style {
    if *COLORFUL { look } else { look.fg_color(None).bg_color(None) }.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_text_that_is_cut_off_ends_with_a_sign() {
        let drawn = |text: &'static str| {
            let area = Rect::new(0, 0, 10, 2);
            let buffer = &mut Buffer::empty(area);
            Canvas { scale: Scale::Compact, buffer, targets: Vec::new() }.paragraphs(area, [text]);
            buffer.clone()
        };
        assert_eq!(drawn("one two three"), Buffer::with_lines(["one two   ", "three     "]));
        assert_eq!(drawn("one two three seven"), Buffer::with_lines(["one two   ", "three …   "]));
    }
}
