//! Text in columns and paragraphs, measured as a terminal shows it.

use std::fmt::Display;

use anstyle::Style;
use itertools::Itertools;
use textwrap::core::display_width;

use crate::app::Grade;
use crate::ui::words::Remark;
use crate::ui::{look, words};

/// One short of 80, since some terminals wrap a full line twice.
pub const WIDTH: usize = 79;

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// What a key does.
pub fn keyed(key: char, label: &str) -> String {
    format!("{} {label}", paint(look::STRONG, key))
}

pub fn grade(grade: Grade) -> String {
    paint(look::grade(grade), words::grade(grade))
}

/// Each is a paragraph, with the colours that it names in their own.
pub fn said(remarks: &[Remark]) -> String {
    let painted =
        |remark| look::painted(remark).into_iter().map(|(look, text)| paint(look, text)).join("");
    remarks.iter().map(painted).map(wrap).join("\n")
}

pub fn wrap(text: impl Display) -> String {
    wrap_to(&text.to_string(), WIDTH)
}

pub fn wrap_to(text: &str, width: usize) -> String {
    // A hyphen is no place to break a ship, a date or a flag.
    let whole_words = textwrap::WordSplitter::NoHyphenation;
    textwrap::fill(text, textwrap::Options::new(width).word_splitter(whole_words))
}

pub fn width(text: &str) -> usize {
    if text.contains('\x1b') {
        return display_width(text);
    }
    // Measured whole, an emoji made of several characters counts once.
    unicode_width::UnicodeWidthStr::width(text)
}

fn gap(text: &str, to: usize) -> String {
    " ".repeat(to.saturating_sub(width(text)))
}

pub fn side_by_side(left: &[String], right: &[String], left_width: usize) -> String {
    let row = |pair: itertools::EitherOrBoth<&String>| {
        let (left, right) = pair.map_any(String::as_str, String::as_str).or("", "");
        format!("{left}{}{right}", gap(left, left_width)).trim_end().to_owned()
    };
    left.iter().zip_longest(right).map(row).join("\n")
}

#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Left,
    Right,
    /// To the left, and wrapped to the room that the other columns leave.
    Wrap,
}

pub fn table<const N: usize>(columns: [(&str, Align); N], rows: &[[String; N]]) -> String {
    let titles = columns.map(|(title, _)| title.to_owned());
    let widest = |column: usize| rows.iter().chain([&titles]).map(|row| width(&row[column])).max();
    let mut widths: [usize; N] = std::array::from_fn(|column| widest(column).unwrap_or(0));
    if let Some(wrapped) = columns.iter().position(|(_, align)| *align == Align::Wrap) {
        let others = widths.iter().sum::<usize>() - widths[wrapped] + 2 * (N - 1);
        widths[wrapped] = widths[wrapped].min(WIDTH.saturating_sub(others).max(20));
    }
    let draw = |row: &[String; N]| {
        let cells: [String; N] = std::array::from_fn(|at| match columns[at].1 {
            Align::Wrap => wrap_to(&row[at], widths[at]),
            _ => row[at].clone(),
        });
        let height = cells.iter().map(|cell| cell.lines().count()).max().unwrap_or(1);
        let part = |line: usize, at: usize| {
            let text = cells[at].lines().nth(line).unwrap_or_default();
            match columns[at].1 {
                Align::Right => gap(text, widths[at]) + text,
                _ => text.to_owned() + &gap(text, widths[at]),
            }
        };
        let line = |line| (0..N).map(|at| part(line, at)).join("  ").trim_end().to_owned();
        (0..height).map(line).join("\n")
    };
    [paint(look::STRONG, draw(&titles))].into_iter().chain(rows.iter().map(draw)).join("\n")
}

pub fn numbered_paragraphs(paragraphs: impl Iterator<Item = String>) -> String {
    let numbered = |(text, nth): (String, usize)| {
        format!("{nth:>2}. {}", wrap_to(&text, WIDTH - 4).replace('\n', "\n    "))
    };
    paragraphs.zip(1..).map(numbered).join("\n")
}
