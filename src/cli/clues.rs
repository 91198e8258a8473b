//! Clues as people type and paste them, and the flags that would make sense of them.

use std::io;

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::flags::{CodeRules, misuse};
use crate::engine::mastermind::{Brought, Misread, OtherRules, Told};
use crate::games::battleship::{Chart, Report};
use crate::games::clues_in;
use crate::games::mastermind::{
    BadClue, BadCode, BadNotation, Color, MAX_COLORS, MAX_PEGS, Palette,
};
use crate::util::lines::{Lines, MAX_TYPED, uncommented};

/// Standard input may hold so many lines of clues.
const MAX_LINES: usize = 1000;
/// In the place of the clues, this stands for standard input.
pub const PIPED: &str = "-";

/// The clues of a command: its arguments, or the lines of standard input.
pub fn given(arguments: Vec<String>) -> Result<Vec<String>> {
    if !arguments.iter().any(|argument| argument == PIPED) {
        return Ok(arguments);
    }
    ensure!(
        arguments.len() == 1,
        misuse("- reads the clues from standard input, so it goes alone")
    );
    let mut clues = Vec::new();
    for line in Lines::new(io::stdin().lock(), MAX_TYPED)? {
        let line = line?;
        ensure!(
            line.number <= MAX_LINES,
            misuse(format_args!("the clues are limited to {MAX_LINES} lines"))
        );
        let text = line.text.map_err(|bad| misuse(format_args!("line {}: {bad}", line.number)))?;
        clues.push(uncommented(&text).into());
    }
    Ok(clues)
}

/// Rows of Mastermind, under the rules that the flags give and the clues suggest.
pub fn brought(flags: &CodeRules, palette: Option<Palette>, clues: &[String]) -> Result<Brought> {
    let told = Told { palette, ..flags.told() };
    let named = told.palette.as_ref().map(|palette| palette.colors() as u8);
    if let Some((named, given)) = named.zip(told.colors).filter(|(named, given)| named != given) {
        return Err(misuse(format_args!(
            "--palette names {named} colours, and --colors says {given}"
        )));
    }
    Brought::read(&told, clues).map_err(|why| match why {
        Misread::Clue { clue, codes, are_digits } => misread(clue, &codes, are_digits),
        why => misuse(why),
    })
}

/// What to try if the table is not as its clues suggest.
pub fn flag_for(other: OtherRules) -> &'static str {
    match other {
        OtherRules::Repeats => "if the secret may repeat a digit, add --colors 10",
        OtherRules::SixDigits => "if there are only the digits 1 to 6, add --colors 6",
        OtherRules::TenDigits => "for all ten digits, add --colors 10",
    }
}

/// Names the flag under which all the codes would be good.
fn misread(clue: BadClue, codes: &[Vec<Color>], are_digits: bool) -> anyhow::Error {
    let remedy = match clue.cause {
        Some(BadCode::Notation(BadNotation::Foreign(_), _)) => {
            "; --palette takes those of any set".into()
        }
        Some(BadCode::NotInPlay(color, _)) => {
            let last = codes.iter().flatten().map(|it| it.index()).fold(color.index(), usize::max);
            format!("; --colors {} brings it in", if are_digits { MAX_COLORS } else { last + 1 })
        }
        Some(BadCode::Length { .. }) if !codes.iter().map(Vec::len).all_equal() => {
            "; the clues differ in length".into()
        }
        Some(BadCode::Length { given: pegs @ 2..=MAX_PEGS, .. }) => format!("; add --pegs {pegs}"),
        Some(BadCode::Length { .. }) => format!("; --pegs takes 2 to {MAX_PEGS}"),
        _ => String::new(),
    };
    misuse(format_args!("{clue}{remedy}"))
}

pub fn reports(clues: &[String]) -> Result<Vec<Report>> {
    clues.iter().flat_map(|it| clues_in(it)).map(|clue| clue.parse().map_err(misuse)).collect()
}

/// Beside an open hit, a ship of one square is mostly a slip for `sank`.
pub fn doubt(reports: &[Report], chart: &Chart) -> Option<String> {
    let square = reports.iter().find_map(|report| match report {
        Report::Known(clue) if clue.is_wreck() && clue.place.length() == 1 => {
            (clue.place.squares() & chart.wounds().neighbours()).iter().next()
        }
        _ => None,
    })?;
    Some(format!(
        "{square}=sunk is a ship of one square. If that shot sank the ship beside it, type {square}=sank."
    ))
}
