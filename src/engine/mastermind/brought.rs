//! Rows that people bring from a paper or a real table, as they type and paste them.

use std::sync::Arc;

use itertools::Itertools;

use super::{Position, Space};
use crate::games::clues_in;
use crate::games::mastermind::{
    BadClue, BadRules, Color, Guess, LockLine, MAX_COLORS, MAX_PEGS, Palette, Row, Rules, Scoring,
    Spelling,
};
use crate::util::plain::{excerpt, folded};

/// A message quotes so much of a line.
const QUOTED: usize = 200;

/// What a player has said of the rules. The clues decide the rest.
#[derive(Clone, Debug, Default)]
pub struct Told {
    pub preset: Option<Rules>,
    pub pegs: Option<u8>,
    pub colors: Option<u8>,
    pub no_repeats: bool,
    pub digits: bool,
    pub palette: Option<Palette>,
}

pub struct Brought {
    pub rules: Rules,
    pub spelling: Spelling,
    pub rows: Vec<Row>,
    /// The lines that gave their score in words, each with the row that it was read as.
    pub worded: Vec<(String, Guess)>,
    pub other_rules: Option<OtherRules>,
    pub space: Arc<Space>,
    /// The codes that fit; or if none does, a message that names the line which conflicts.
    pub position: Result<Position, String>,
}

/// What else clues in digits may have meant, where the rules were guessed from them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OtherRules {
    Repeats,
    SixDigits,
    TenDigits,
}

#[derive(Debug, thiserror::Error)]
pub enum Misread {
    #[error(transparent)]
    Rules(#[from] BadRules),
    /// With the colours of all the clues, which may show what rules were meant.
    #[error("{clue}")]
    Clue { clue: BadClue, codes: Vec<Vec<Color>>, are_digits: bool },
    #[error("in the line \"{}\": {why}", excerpt(line, QUOTED))]
    Line { line: String, why: String },
}

impl Told {
    pub fn rules(&self) -> Result<Rules, BadRules> {
        let usual = self.preset.unwrap_or_default();
        let named = self.palette.as_ref().map(|palette| palette.colors() as u8);
        let pegs = self.pegs.unwrap_or(usual.pegs() as u8);
        let colors = named.or(self.colors).unwrap_or(usual.colors() as u8);
        let rules = Rules::new(pegs, colors, usual.repeats() && !self.no_repeats)?;
        Ok(rules.in_digits(usual.digits || self.digits))
    }

    /// A guess at the rules must not hide the secret, so digits are all ten unless the clues are
    /// plainly from the usual board.
    fn following(mut self, codes: &[Vec<Color>], digits: Option<Scoring>) -> Self {
        if self.preset.is_some() {
            return self;
        }
        let is_any_told = self.pegs.or(self.colors).is_some() || self.no_repeats || self.digits;
        let pegs = codes.first().map(Vec::len).filter(|pegs| (2..=MAX_PEGS).contains(pegs));
        self.pegs = self.pegs.or(pegs.map(|pegs| pegs as u8));

        let Some(scoring) = digits else { return self };
        let is_usual_board = scoring == Scoring::KeyPegs
            && codes.iter().all(|code| Rules::default().admit(code).is_ok());
        self.colors = self.colors.or((!is_usual_board).then_some(MAX_COLORS as u8));
        self.no_repeats |= !is_any_told
            && scoring == Scoring::BullsAndCows
            && codes.iter().all(|code| code.iter().all_unique());
        self
    }

    fn other_rules(&self, guessed: Rules, codes: &[Vec<Color>]) -> Option<OtherRules> {
        let are_low = codes.iter().flatten().all(|it| it.index() < Rules::default().colors());
        match guessed.colors() {
            _ if self.preset.is_some() || self.colors.is_some() => None,
            MAX_COLORS if !guessed.repeats() && !self.no_repeats => Some(OtherRules::Repeats),
            MAX_COLORS => are_low.then_some(OtherRules::SixDigits),
            _ => Some(OtherRules::TenDigits),
        }
    }
}

impl Brought {
    /// Each text holds any number of clues, such as `rroo=KW` or `526: nothing is correct`.
    pub fn read(told: &Told, texts: &[impl AsRef<str>]) -> Result<Self, Misread> {
        let typed = lines(texts);
        let refused = |line: &str, why: String| Misread::Line { line: line.into(), why };
        let in_notation = |line: &String| match line.parse::<LockLine>() {
            _ if !LockLine::is_meant(line) => Ok(line.clone()),
            Ok(LockLine { digits, score }) => {
                Ok(format!("{digits}={},{}", score.black, score.white))
            }
            Err(why) => Err(refused(line, why.to_string())),
        };
        let clues: Vec<_> = typed.iter().map(in_notation).try_collect()?;

        let is_in_digits = |clue: &String| {
            !folded(clue).chars().take_while(|&c| c != '=').any(char::is_alphabetic)
        };
        let are_digits = !clues.is_empty() && clues.iter().all(is_in_digits);
        let names = told.palette.clone().map(Spelling::Names);
        let written = names.as_ref().unwrap_or(&Spelling::Letters);
        let codes = clues.iter().filter_map(|clue| written.colors_in(clue)).collect_vec();
        let scoring = (are_digits && names.is_none()).then(|| scoring(&clues));
        let rules = told.clone().following(&codes, scoring).rules()?;
        let rules = rules.in_digits(rules.digits || are_digits);
        let spelling = names.unwrap_or_else(|| rules.spelling());

        let row = |(line, clue): (&String, &String)| {
            spelling.read_clue(rules, clue).map_err(|bad| match &bad.cause {
                Some(cause) if line != clue => refused(line, cause.to_string()),
                _ => {
                    Misread::Clue { clue: bad, codes: codes.clone(), are_digits: scoring.is_some() }
                }
            })
        };
        let rows: Vec<_> = typed.iter().zip(&clues).map(row).try_collect()?;
        let space = Arc::new(Space::new(rules));
        let position =
            typed.iter().zip(&rows).try_fold(Position::start(&space), |so_far, (line, &row)| {
                so_far
                    .after(&space, row)
                    .map_err(|conflict| conflict.quoting(excerpt(line, QUOTED)))
            });
        let worded = typed.into_iter().zip(&rows).filter(|(line, _)| LockLine::is_meant(line));
        let worded = worded.filter_map(|(line, row)| Some((line, row.guess()?))).collect();
        let other_rules = scoring.and_then(|_| told.other_rules(rules, &codes));
        Ok(Self { rules, spelling, rows, worded, other_rules, space, position })
    }
}

/// A lock's words stay with its digits, though a semicolon, a new line or a shell came between.
fn lines(texts: &[impl AsRef<str>]) -> Vec<String> {
    let is_prose = |text: &str| !folded(text).contains('=');
    let pieces = texts.iter().flat_map(|text| clues_in(text.as_ref())).map(String::from);
    let joined = pieces.coalesce(|line, next| {
        let goes_on = is_prose(&line) && is_prose(&next) && next.starts_with(char::is_alphabetic);
        let has_digits = line.chars().take_while(|it| !it.is_alphabetic()).any(char::is_numeric);
        if goes_on && has_digits { Ok(line + " " + &next) } else { Err((line, next)) }
    });
    joined.collect()
}

/// The one way in which all these clues are scored. A mixture tells no more than numbers do.
fn scoring(clues: &[String]) -> Scoring {
    let mut ways = clues.iter().filter_map(|clue| Scoring::of(folded(clue).split_once('=')?.1));
    ways.all_equal_value().unwrap_or(Scoring::Numbers)
}
