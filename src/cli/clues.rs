//! Clues as people type and paste them, and the flags that would make sense of them.

use std::io;

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::flags::{CodeRules, misuse};
use crate::games::battleship::{Chart, Report};
use crate::games::clues_in;
use crate::games::mastermind::{
    BadClue, BadCode, BadNotation, Color, MAX_COLORS, MAX_PEGS, Palette, Row, Rules, Scoring,
    Spelling,
};
use crate::util::lines::{Lines, MAX_TYPED, uncommented};
use crate::util::plain::folded;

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

/// A game of Mastermind on a real table.
pub struct Table {
    pub rules: Rules,
    pub spelling: Spelling,
    pub rows: Vec<Row>,
    /// Each row as it was typed.
    pub typed: Vec<String>,
    /// What to try if the table is not as its clues suggest.
    pub other_rules: Option<&'static str>,
}

impl Table {
    pub fn read(mut flags: CodeRules, palette: Option<Palette>, clues: &[String]) -> Result<Self> {
        let named = palette.as_ref().map(|palette| palette.colors() as u8);
        if let Some((named, given)) =
            named.zip(flags.colors).filter(|(named, given)| named != given)
        {
            return Err(misuse(format_args!(
                "--palette names {named} colours, and --colors says {given}"
            )));
        }
        let (typed, names) = (
            clues.iter().flat_map(|it| clues_in(it)).map(String::from).collect_vec(),
            palette.map(Spelling::Names),
        );
        let is_in_digits = |clue: &String| {
            !folded(clue).chars().take_while(|&c| c != '=').any(char::is_alphabetic)
        };
        let are_digits = !typed.is_empty() && typed.iter().all(is_in_digits);
        let written = names.as_ref().unwrap_or(&Spelling::Letters);
        let codes = typed.iter().filter_map(|clue| written.colors_in(clue)).collect_vec();
        let are_plain_digits = are_digits && names.is_none();
        let (were_colors_told, were_repeats_told) = (flags.settles_colors(), flags.no_repeats);
        flags.follow(&codes, are_plain_digits.then(|| scoring(&typed)));
        flags.colors = named.or(flags.colors);
        let rules = flags.terms()?.rules;
        let rules = rules.in_digits(rules.digits || are_digits);
        let spelling = names.unwrap_or_else(|| rules.spelling());

        let rows = typed.iter().map(|text| spelling.read_clue(rules, text)).try_collect();
        let rows = rows.map_err(|clue| misread(clue, &codes, are_plain_digits))?;
        let other_rules = match rules.colors() {
            _ if !are_plain_digits || were_colors_told => None,
            MAX_COLORS if !rules.repeats() && !were_repeats_told => {
                Some("if the secret may repeat a digit, add --colors 10")
            }
            MAX_COLORS => {
                let are_low =
                    codes.iter().flatten().all(|it| it.index() < Rules::default().colors());
                are_low.then_some("if there are only the digits 1 to 6, add --colors 6")
            }
            _ => Some("for all ten digits, add --colors 10"),
        };
        Ok(Self { rules, spelling, rows, typed, other_rules })
    }
}

/// The one way in which all these clues are scored. A mixture tells no more than numbers do.
fn scoring(clues: &[String]) -> Scoring {
    let mut ways = clues.iter().filter_map(|clue| Scoring::of(folded(clue).split_once('=')?.1));
    ways.all_equal_value().unwrap_or(Scoring::Numbers)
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
