//! A fleet puzzle in text.

use anyhow::Result;
use itertools::Itertools;

use super::Console;
use super::battleship::grid::grid;
use super::console::refuse;
use super::layout::{paint, wrap};
use crate::app::Activity;
use crate::app::battleship::Square;
use crate::app::fleet_puzzle::{Line, Picture, Piece};
use crate::ui::look;
use crate::ui::models::FleetForm;
use crate::ui::terminal::say;
use crate::ui::words::Lit;
use crate::ui::words::fleet_puzzle::roll_call;
use crate::util::plain::{folded, printable};

pub const HOW_TO_ANSWER: &str = "A mark is such as B2=ship or B2=water.";
pub const HOW_TO_MARK: &str = "To mark: B2=ship, A1-A4=ship, A1-A3=water or B2=clear. row 3 or column C fills what is open of that line with water, and undo takes a mark back.";

/// The grid with its counts, and the fleet. What a hint names is in parentheses.
pub fn board(picture: &Picture, lit: &Lit) -> String {
    let (side, faulty) = (picture.clues.rules.side(), picture.faulty());
    let lit = lit.foremost();
    let pieces = picture.pieces().collect_vec();
    let cell = |square: Square| {
        let (symbol, style) = look::piece(pieces[square.row() * side + square.column()].1);
        let symbol = paint(if faulty.contains(square) { look::BAD } else { style }, symbol);
        let cell = match picture.clues.given(square) {
            _ if lit.contains(square) => format!("({symbol})"),
            Some(_) => format!("[{symbol}]"),
            None if faulty.contains(square) => format!(" {symbol}!"),
            None => format!(" {symbol} "),
        };
        let is_last = square.column() + 1 == side;
        if is_last { format!("{cell} {}", count(picture, Line::Row(square.row()))) } else { cell }
    };
    let columns = (0..side).map(|column| count(picture, Line::Column(column))).join("");
    let (lines, fleet) = (grid(side, 3, cell).join("\n"), roll_call(&picture.fleet()));
    format!("{lines}\n   {columns}\n\n{fleet}")
}

fn count(picture: &Picture, line: Line) -> String {
    let (text, style) = look::count(picture.tally(line));
    paint(style, text)
}

pub fn key() -> String {
    let symbol = |piece| look::piece(piece).0;
    let [water, ship, middle, single, left, right, top, bottom] = {
        use Piece::*;
        [Water, Ship, Middle, Single, Left, Right, Top, Bottom].map(|it| symbol(Some(it)))
    };
    let open = symbol(None);
    paint(
        look::FAINT,
        wrap(format!(
            "{open} open, {water} water, {ship} part of a ship, {left} {right} {top} {bottom} its ends, {middle} its middle, {single} a ship of one, [ ] given. A count is 2. once it is full, and 2! if it is broken."
        )),
    )
}

/// Asks for each field. After a refusal they are asked again, and Enter keeps an answer.
pub fn ask_for_counts(console: &mut Console) -> Result<Option<Activity>> {
    let mut form = FleetForm::default();
    say(format_args!("\n{}. To go back, type none for the rows.", FleetForm::TITLE))?;
    loop {
        for (nth, [label, about]) in FleetForm::FIELDS.into_iter().enumerate() {
            let answer = &mut form.0[nth];
            let kept = if answer.is_empty() {
                String::new()
            } else {
                format!(" [{}]", printable(&answer))
            };
            say(paint(look::FAINT, wrap(format!("{label}. {about}"))))?;
            let typed = console
                .ask_verbatim(&format!("{label}{kept}: "), |it| Ok::<_, &str>(it.to_owned()))?;
            match &*folded(&typed) {
                "none" if nth == 0 => return Ok(None),
                "none" => answer.clear(),
                "" => {}
                _ => *answer = typed,
            }
        }
        match form.puzzle() {
            Ok(puzzle) => return Ok(Some(puzzle)),
            Err(why) => refuse(printable(why))?,
        }
    }
}
