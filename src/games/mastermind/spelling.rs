//! How a table writes its codes and scores. Saves and JSON always have letters.

use std::str::FromStr;

use itertools::Itertools;

use super::code::{BadNotation, Code, Color, MAX_COLORS, is_gap, read_colors, usual_name};
use super::{BadCode, Guess, Row, Rules, Score};
use crate::util::plain::{folded, quoted};

const LONGEST_NAME: usize = 20;
const EQUALS: [char; 2] = ['=', '＝'];

#[derive(Clone, Debug, PartialEq)]
pub enum Spelling {
    Letters,
    Digits,
    /// Digits, scored in bulls and cows.
    BullsAndCows,
    Names(Palette),
}

/// The colours of a real set, in order.
#[derive(Clone, Debug, PartialEq)]
pub struct Palette(Vec<String>);

#[derive(Debug, thiserror::Error)]
#[error("in the clue {typed}: {why}")]
pub struct BadClue {
    typed: String,
    why: String,
    /// What is wrong with its code, if other rules might allow it.
    pub cause: Option<BadCode>,
}

/// Each with a hyphen between its words: `light-blue`.
fn parts(text: &str, is_end: fn(char) -> bool) -> Vec<String> {
    let hyphenated = |part: &str| part.split(is_gap).filter(|word| !word.is_empty()).join("-");
    folded(text).split(is_end).map(hyphenated).filter(|part| !part.is_empty()).collect()
}

impl FromStr for Palette {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let names = parts(text, if text.contains(',') { |c| c == ',' } else { is_gap });
        let is_word = |name: &&String| {
            name.chars().count() <= LONGEST_NAME
                && name.chars().all(|c| c.is_alphabetic() || c == '-')
        };
        if let Some(odd) = names.iter().find(|name| !is_word(name)) {
            Err(format!("{} is not a name of up to {LONGEST_NAME} letters", quoted(odd)))
        } else if let Some(twice) = names.iter().map(|name| usual_name(name)).duplicates().next() {
            Err(format!("{twice} is there twice"))
        } else if !(2..=MAX_COLORS).contains(&names.len()) {
            Err(format!("a set has 2 to {MAX_COLORS} colours, not {}", names.len()))
        } else {
            Ok(Self(names))
        }
    }
}

impl Palette {
    pub fn colors(&self) -> usize {
        self.0.len()
    }

    /// By its name, or by as much of that as tells it from the others.
    fn find(&self, word: &str) -> Option<Color> {
        let named = |is: &dyn Fn(&str) -> bool| {
            Color::all()
                .zip(&self.0)
                .filter(|(_, name)| is(name))
                .map(|(color, _)| color)
                .exactly_one()
                .ok()
        };
        named(&|name| name == word)
            .or_else(|| named(&|name| usual_name(name) == usual_name(word)))
            .or_else(|| named(&|name| name.starts_with(word)))
    }

    fn read(&self, text: &str) -> Result<Vec<Color>, String> {
        let initial = |key: char| {
            Color::all()
                .take(self.colors())
                .find(|color| color.digit() == key)
                .or_else(|| self.find(&key.to_string()))
        };
        let read = |word: &str| {
            let colors = self
                .find(word)
                .map(|color| vec![color])
                .or_else(|| word.chars().map(initial).collect());
            colors.ok_or_else(|| {
                format!("{} is not in the palette: {}", quoted(word), self.0.join(", "))
            })
        };
        let read_part = |part: &String| match self.find(part) {
            Some(color) => Ok(vec![color]),
            None => part.split('-').map(read).flatten_ok().collect(),
        };
        parts(text, |c| c == ',').iter().map(read_part).flatten_ok().collect()
    }
}

impl Spelling {
    /// What stands on a peg.
    pub fn peg(&self, color: Color) -> String {
        match self {
            Self::Letters => color.letter().into(),
            _ => self.name(color),
        }
    }

    /// What a colour is called in a sentence.
    pub fn name(&self, color: Color) -> String {
        match self {
            Self::Letters => color.name().into(),
            Self::Digits | Self::BullsAndCows => color.digit().into(),
            Self::Names(palette) => palette.0[color.index()].clone(),
        }
    }

    pub fn is_digits(&self) -> bool {
        matches!(self, Self::Digits | Self::BullsAndCows)
    }

    /// As it is typed.
    pub fn code(&self, code: Code) -> String {
        let gap = if matches!(self, Self::Names(_)) { "," } else { "" };
        code.pegs().iter().map(|&color| self.peg(color)).join(gap)
    }

    /// The marks of a score: first those for a right place, and whether each is one.
    pub fn keys(&self, score: Score) -> impl Iterator<Item = (char, bool)> {
        let [black, white] = if *self == Self::BullsAndCows { ['B', 'C'] } else { ['K', 'W'] };
        score.keys().map(move |key| if key == 'K' { (black, true) } else { (white, false) })
    }

    pub fn score(&self, score: Score) -> String {
        let count =
            |number, animal| format!("{number} {animal}{}", if number == 1 { "" } else { "s" });
        match self {
            Self::BullsAndCows => {
                format!("{}, {}", count(score.black, "bull"), count(score.white, "cow"))
            }
            _ if score.keys().next().is_none() => "nothing".into(),
            _ => score.to_string(),
        }
    }

    /// The colours of a clue's guess, whatever the rules.
    pub fn colors_in(&self, clue: &str) -> Option<Vec<Color>> {
        let (code, _) = clue.split_once(EQUALS)?;
        match self {
            Self::Names(palette) => palette.read(code).ok(),
            _ => read_colors(code).ok(),
        }
    }

    /// A guess and its score from a real table: `rroo=KW`, or with only the right places `rroo=1,?`.
    pub fn read_clue(&self, rules: Rules, text: &str) -> Result<Row, BadClue> {
        let bad =
            |why: &dyn ToString| BadClue { typed: quoted(text), why: why.to_string(), cause: None };
        let parts = text.split_once(EQUALS);
        let (code, score) =
            parts.ok_or_else(|| bad(&"type a guess, = and its score, such as rroo=KW"))?;
        let code = match self {
            Self::Names(palette) => rules.admit(&palette.read(code).map_err(|why| bad(&why))?),
            _ => rules.read(code),
        };
        let code = code.map_err(|cause| {
            let why = match &cause {
                BadCode::Repeat(color, _) => {
                    format!("{} repeats, and nothing may in this game", self.name(*color))
                }
                BadCode::Notation(foreign @ BadNotation::Foreign(_), _) => foreign.to_string(),
                why => why.to_string(),
            };
            BadClue { cause: Some(cause), ..bad(&why) }
        })?;
        match folded(score).replace([' ', ','], "").as_bytes() {
            // zsh takes a question mark for a wildcard.
            &[black @ b'0'..=b'9', b'?' | b'x'] => {
                Ok(Row { code, black: black - b'0', white: None })
            }
            marks if marks.contains(&b'?') => Err(bad(
                &"if the whites are not told, type the number of right places like this: 2,?",
            )),
            _ => match score.parse() {
                Ok(score) => Ok(Guess::new(code, score).into()),
                Err(why) => {
                    Err(bad(&format!("{why}; if only right places are told, type such as 2,?")))
                }
            },
        }
    }
}
