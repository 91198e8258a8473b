//! Clues as people type and paste them, and the flags that would make sense of them.

use anyhow::Result;
use itertools::Itertools;

use super::flags::{CodeRules, misuse};
use crate::games::battleship::{Chart, Report};
use crate::games::clues_in;
use crate::games::mastermind::{
    BadClue, BadCode, BadNotation, Color, MAX_COLORS, MAX_PEGS, Palette, Row, Rules, Spelling,
};
use crate::util::plain::folded;

/// A game of Mastermind on a real table.
pub struct Table {
    pub rules: Rules,
    pub spelling: Spelling,
    pub rows: Vec<Row>,
    /// Each row as it was typed.
    pub typed: Vec<String>,
    /// Whether the clues decided the rules.
    pub is_inferred: bool,
    /// What to try if the table has more digits than its clues show.
    pub for_ten_digits: Option<String>,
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
        let is_inferred = flags.follow(&codes, are_plain_digits);
        flags.colors = named.or(flags.colors);
        let rules = flags.terms()?.rules;
        let rules = rules.in_digits(rules.digits || are_digits);
        let spelling = names.unwrap_or_else(|| rules.spelling());

        let rows = typed.iter().map(|text| spelling.read_clue(rules, text)).try_collect();
        let rows = rows.map_err(|clue| misread(clue, &codes, are_plain_digits))?;
        let may_have_ten =
            are_plain_digits && flags.colors.is_none() && rules.colors() < MAX_COLORS;
        let for_ten_digits = may_have_ten
            .then(|| format!("for all ten digits, add --pegs {} --colors 10", rules.pegs()));
        Ok(Self { rules, spelling, rows, typed, is_inferred, for_ten_digits })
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
