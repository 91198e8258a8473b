//! A lock's clue as papers print it: `308 one digit is right and in its place`.

use std::str::FromStr;

use itertools::Itertools;

use super::{MAX_PEGS, Score};
use crate::util::plain::{folded, quoted};

/// In characters.
const LONGEST_LINE: usize = 200;
const NUMBERS: [&str; 7] = ["zero", "one", "two", "three", "four", "five", "six"];
const FILLERS: &str = "a also and are at but digit digits exactly here in is it its just number \
    numbers of only s t that the their them there these they though which with yet";

/// A line is taken to tell the whole of its score, as it does in the papers.
#[derive(Clone, Debug, PartialEq)]
pub struct LockLine {
    pub digits: String,
    pub score: Score,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadLockLine {
    #[error("a line is limited to {LONGEST_LINE} characters")]
    TooLong,
    #[error("it does not start with the digits that were tried")]
    NoDigits,
    #[error("the word {} is not understood; {EXAMPLE}", quoted(.0))]
    Word(String),
    #[error("it does not say how many digits are in the code and how many are in place; {EXAMPLE}")]
    Unclear,
    #[error("it could mean two things; {EXAMPLE}")]
    TwoReadings,
    #[error("its numbers do not add up")]
    Miscounted,
}

const EXAMPLE: &str = "write such as \"one well placed and one wrongly placed\"";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Word {
    Count(u8),
    All,
    Not,
    Good,
    Bad,
    Place,
    WellPlaced,
    Misplaced,
    Filler,
}

impl Word {
    fn read(word: &str) -> Option<Self> {
        Some(match word {
            "no" | "none" | "nothing" | "neither" => Self::Count(0),
            "other" | "another" => Self::Count(1),
            "all" | "both" | "each" | "every" | "everything" => Self::All,
            "not" | "isn" | "aren" => Self::Not,
            "right" | "rightly" | "correct" | "correctly" | "well" | "proper" | "properly"
            | "code" => Self::Good,
            "wrong" | "wrongly" | "incorrect" | "incorrectly" | "badly" | "different" => Self::Bad,
            "place" | "places" | "placed" | "position" | "positions" | "positioned" | "spot"
            | "spots" | "location" | "locations" => Self::Place,
            "misplaced" | "elsewhere" => Self::Misplaced,
            _ if FILLERS.split(' ').contains(&word) => Self::Filler,
            _ => {
                let named = NUMBERS.iter().position(|&name| name == word).map(|it| it as u8);
                Self::Count(named.or_else(|| word.parse().ok().filter(|&count| count < 10))?)
            }
        })
    }
}

impl LockLine {
    /// Whether a line is meant as one of these: digits, and then words that are no usual score.
    pub fn is_meant(line: &str) -> bool {
        let line = folded(line);
        let (head, words) = line.split_at(line.find(char::is_alphabetic).unwrap_or(line.len()));
        let is_telling = |word| matches!(Word::read(word), Some(it) if it != Word::Filler);
        let is_usual = line.split_once('=').is_some_and(|(_, it)| it.parse::<Score>().is_ok());
        let mut spelled = words.split(|c: char| !c.is_alphabetic());
        head.contains(|c: char| c.is_ascii_digit()) && !is_usual && spelled.any(is_telling)
    }
}

impl FromStr for LockLine {
    type Err = BadLockLine;

    fn from_str(line: &str) -> Result<Self, BadLockLine> {
        if line.chars().count() > LONGEST_LINE {
            return Err(BadLockLine::TooLong);
        }
        let line = folded(line).replace("out of", "wrong");
        let (digits, rest) = digits_and_rest(&line).ok_or(BadLockLine::NoDigits)?;
        let words = rest.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let words =
            words.map(|word| Word::read(word).ok_or_else(|| BadLockLine::Word(word.into())));
        let words: Vec<_> = words.try_collect()?;
        let joined = words.into_iter().coalesce(|first, second| match (first, second) {
            (Word::Good, Word::Place) | (Word::Place, Word::Good) => Ok(Word::WellPlaced),
            (Word::Bad, Word::Place) | (Word::Place, Word::Bad) => Ok(Word::Misplaced),
            (Word::All, Word::Count(_)) => Ok(second),
            _ => Err((first, second)),
        });
        let words = joined.filter(|&word| word != Word::Filler).collect_vec();
        // The rules will refuse a longer code, whatever its score.
        Ok(Self { score: score(&words, digits.len().min(MAX_PEGS) as u8)?, digits })
    }
}

/// The digits may stand apart, follow the line's number, or be followed by a count in figures.
fn digits_and_rest(line: &str) -> Option<(String, &str)> {
    let is_digit = |c: char| c.is_ascii_digit();
    let line = match line.as_bytes() {
        [b'1'..=b'9', b'.' | b')', b' ', ..]
            if !line[3..].get(1..).is_some_and(|it| it.starts_with(['.', ')'])) =>
        {
            &line[3..]
        }
        _ => line,
    };
    let line =
        &line[line.find(is_digit).filter(|&at| !line[..at].contains(char::is_alphabetic))?..];
    let end = match line.find(|c| !is_digit(c))? {
        1 => line.find(|c: char| c.is_alphabetic() || ":=–—→".contains(c))?,
        run => run,
    };
    let end = line[..end].find(" - ").filter(|&dash| dash > 1).unwrap_or(end);
    Some((line[..end].matches(is_digit).collect(), &line[end..]))
}

fn score(words: &[Word], digits: u8) -> Result<Score, BadLockLine> {
    use Word::{All, Bad, Count, Good, Misplaced, Not, Place, WellPlaced};
    let (mut in_code, mut in_place, mut misplaced) = (None, None, None);
    let mut may_be_further = false;
    for clause in words.chunk_by(|_, next| !matches!(next, Count(_) | All)) {
        let count = match clause[0] {
            Count(count) => count,
            All => in_code.unwrap_or(digits),
            _ => return Err(BadLockLine::Unclear),
        };
        let (told, count) = match clause[1..] {
            [Good] => (&mut in_code, count),
            [] if words == [Count(0)] => (&mut in_code, 0),
            [Bad] | [Not, Good] if count == digits => (&mut in_code, 0),
            [Place | WellPlaced] | [Good, Place | WellPlaced] => (&mut in_place, count),
            [Misplaced] | [Good, Misplaced] | [Good, Not, Place | WellPlaced] => {
                may_be_further = clause[0] != All;
                (&mut misplaced, count)
            }
            [Not] | [Not, Place | WellPlaced] if in_code.is_some() => (&mut misplaced, count),
            _ => return Err(BadLockLine::Unclear),
        };
        if told.replace(count).is_some() {
            return Err(BadLockLine::Unclear);
        }
    }
    let rest = |all: u8, some| all.checked_sub(some).ok_or(BadLockLine::Miscounted);
    let (black, white) = match (in_code, in_place, misplaced) {
        (Some(0), None, None) => (0, 0),
        (_, None, None) | (None, Some(0), None) | (None, None, Some(0)) => {
            return Err(BadLockLine::Unclear);
        }
        (None, black, white) => (black.unwrap_or(0), white.unwrap_or(0)),
        (Some(all), Some(black), white) if white.is_none_or(|white| black + white == all) => {
            (black, rest(all, black)?)
        }
        // In "one is right and one is misplaced", the first may be in place or may be the second.
        (Some(all), None, Some(white))
            if may_be_further
                && white > 0
                && all + white <= digits
                && (all + 1, white) != (digits, 1) =>
        {
            return Err(BadLockLine::TwoReadings);
        }
        (Some(all), None, Some(white)) => (rest(all, white)?, white),
        _ => return Err(BadLockLine::Miscounted),
    };
    rest(digits, black + white).map(|_| Score { black, white })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_wordings_are_read() {
        for (line, black, white) in [
            ("308 one digit is right and in its place", 1, 0),
            ("308: Nothing is correct.", 0, 0),
            ("3 0 8 - One number is correct and well placed", 1, 0),
            ("3-0-8 – two numbers are correct but wrongly placed", 0, 2),
            ("[3][0][8] one well placed and one misplaced", 1, 1),
            ("2. 308 One digit is right but in the wrong place", 0, 1),
            ("308 2 digits are correct, but in the wrong positions", 0, 2),
            ("3 0 8: 1 correct & correctly placed", 1, 0),
            ("308 = all three digits are wrong", 0, 0),
            ("３０８　no digits are correct", 0, 0),
            ("308 two digits are right, but both are in the wrong place", 0, 2),
            ("308 two are correct, but only one is in the right spot", 1, 1),
            ("308 two correct, one in place and the other isn’t", 1, 1),
            ("308 two are correct but neither is well-placed", 0, 2),
            ("308 one is correct but not in the right place", 0, 1),
            ("308 one number is right but out of place", 0, 1),
            ("308 all are correct but wrongly placed", 0, 3),
            ("308 two digits are in the code, one of them in place", 1, 1),
        ] {
            let read = LockLine { digits: "308".into(), score: Score { black, white } };
            assert_eq!((LockLine::is_meant(line), line.parse()), (true, Ok(read)), "{line}");
        }
    }

    #[test]
    fn a_line_that_is_unclear_is_refused() {
        use BadLockLine::*;
        for (line, why) in [
            ("308 one digit is correct", Unclear),
            ("308 none is in the right place", Unclear),
            ("308 one is wrong", Unclear),
            ("308 correct and well placed", Unclear),
            ("308 one is right and one is misplaced", TwoReadings),
            ("308 at least one is well placed", Word("least".into())),
            ("308 four are correct but misplaced", Miscounted),
            ("308 one is correct, two well placed", Miscounted),
            (&format!("{} all well placed, all misplaced", "1".repeat(150)), Miscounted),
            ("one is correct and well placed", NoDigits),
            (&format!("308 nothing{}", " is".repeat(70)), TooLong),
        ] {
            assert_eq!(line.parse::<LockLine>(), Err(why), "{line}");
        }
        let usual = ["308=none", "308=1 bull", "308=1A1B", "308=1,x", "rroo=KW", "308"];
        assert!(!usual.into_iter().any(LockLine::is_meant));
    }
}
