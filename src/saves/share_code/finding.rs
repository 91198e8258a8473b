//! A share code as a word, and how it is found again in whatever mail and chat have made of it.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};

use super::headline::without_names_and_seeds;
use crate::util::plain::folded;

const NEWEST_VERSION: char = '3';
/// This is in characters. The longest game there can be takes about 9,500.
pub const MAX_SHARE_CODE: usize = 12_000;
/// No more places than this are tried in one text.
const MAX_STARTS: usize = 100;
const CHECK: usize = 4;
const SYMBOLS: &str = "0123456789abcdefghjkmnpqrstvwxyz";

/// Crockford's base 32, where the letters that look like digits are read as them.
static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut spec = Specification::new();
    spec.symbols = SYMBOLS.into();
    (spec.translate.from, spec.translate.to) = ("ilo".into(), "110".into());
    spec.encoding().expect("that is a valid alphabet")
});

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BadShareCode {
    #[error("there is no share code in that; one begins with pb{NEWEST_VERSION}-")]
    Missing,
    #[error("that share code is cut short or mistyped; copy all of it again")]
    Garbled,
    #[error("that share code is mistyped, or is from a newer pegboard; if so, upgrade to open it")]
    Newer,
    #[error("a share code is limited to {MAX_SHARE_CODE} characters")]
    TooLong,
    #[error("that share code holds no game that could have been played")]
    Impossible,
    #[error("that share code is a challenge, with no moves to show")]
    Challenge,
    #[error("that share code is a puzzle, with no moves to show")]
    Puzzle,
}

/// A share code whose check holds.
#[derive(Clone, PartialEq, Eq, Hash, derive_more::Debug)]
#[debug("a share code")]
pub struct ShareCode {
    pub(super) version: char,
    pub(super) bytes: Vec<u8>,
}

impl ShareCode {
    pub fn new(version: char, bytes: Vec<u8>) -> Self {
        Self { version, bytes }
    }

    pub fn word(&self) -> String {
        let mut sum = check(self.version);
        sum.update(&self.bytes);
        format!(
            "pb{}-{}",
            self.version,
            BASE32.encode(&[&self.bytes[..], &sum.finalize().to_le_bytes()].concat())
        )
    }

    /// The first share code in a text.
    pub fn find(text: &str) -> Result<Self, BadShareCode> {
        Self::find_all(text).map(|mut all| all.remove(0))
    }

    /// Every share code in a text, or else what is wrong with the first word that is meant as one.
    pub fn find_all(text: &str) -> Result<Vec<Self>, BadShareCode> {
        let text = without_names_and_seeds(&folded(text));
        // Spaces, marks and invisible characters may have been put in anywhere.
        let letters: String = text.chars().filter(|c| c.is_alphanumeric()).collect();
        let starts = letters.match_indices("pb").map(|(at, _)| &letters[at + 2..]);
        let tries =
            starts.filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit())).take(MAX_STARTS);
        let (found, broken): (Vec<_>, Vec<_>) =
            tries.map(Self::at_start_of).partition(Result::is_ok);
        let is_meant = |word: &str| {
            word.starts_with("pb") && word[2..].starts_with(|c: char| c.is_ascii_digit())
        };
        // One long word in the shape of a share code may have its very prefix mistyped.
        let has_the_shape =
            text.len() > 16 && text.replacen('-', "", 1) == letters && text.find('-') == Some(3);
        match broken.into_iter().next() {
            _ if !found.is_empty() => found.into_iter().collect(),
            Some(Err(why)) if text.split(|c: char| !c.is_alphanumeric()).any(is_meant) => Err(why),
            _ if has_the_shape => Err(BadShareCode::Garbled),
            _ => Err(BadShareCode::Missing),
        }
    }

    /// The text begins with a version, and other words may follow the share code. Its check tells
    /// where it ends.
    fn at_start_of(text: &str) -> Result<Self, BadShareCode> {
        let (version, body) = (char::from(text.as_bytes()[0]), &text.as_bytes()[1..]);
        let is_symbol =
            |symbol: &&u8| SYMBOLS.as_bytes().contains(symbol) || b"ilo".contains(symbol);
        let symbols = &body[..body.iter().take(MAX_SHARE_CODE).take_while(is_symbol).count()];
        let padded =
            [symbols, &b"00000000"[..symbols.len().next_multiple_of(8) - symbols.len()]].concat();
        let bytes = BASE32.decode(&padded).unwrap_or_default();
        let mut sum = check(version);
        let mut ends = bytes.windows(1 + CHECK).zip(1 + CHECK..).filter(|(window, _)| {
            sum.update(&window[..1]);
            sum.clone().finalize().to_le_bytes() == window[1..]
        });
        // The bits that fill up the last symbol must be right too.
        let is_whole = |length| {
            symbols.get(..BASE32.encode_len(length)).is_some_and(|it| BASE32.decode(it).is_ok())
        };
        match ends.find(|&(_, length)| is_whole(length)) {
            _ if version > NEWEST_VERSION => Err(BadShareCode::Newer),
            Some((_, length)) if version != '0' => {
                Ok(Self::new(version, bytes[..length - CHECK].into()))
            }
            _ if symbols.len() == MAX_SHARE_CODE => Err(BadShareCode::TooLong),
            _ => Err(BadShareCode::Garbled),
        }
    }
}

/// The check covers the prefix, and then the bytes.
fn check(version: char) -> crc32fast::Hasher {
    crc32fast::Hasher::new_with_initial(crc32fast::hash(format!("pb{version}").as_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code() -> ShareCode {
        ShareCode::new('2', b"some game".into())
    }

    #[test]
    fn a_share_code_is_found_in_any_text() {
        let word = code().word();
        let (start, end) = word.split_at(9);
        for text in [
            format!("Try this: {word}"),
            format!("{word}! And then tell me"),
            format!("\u{200e}{word}\u{200f}"),
            format!("pb2 is new. “{}”.", word.to_uppercase().replace('-', "–")),
            format!("> > {start}\r\n> > {end}\r\n>\r\nthanks"),
            format!("<https://example.org/pegboard/#{word}>"),
            format!("これ{word}です"),
            word.replace('0', "O").replace('1', "l"),
        ] {
            assert_eq!(ShareCode::find_all(&text), Ok(vec![code()]), "{text}");
        }
    }

    #[test]
    fn a_name_or_a_seed_is_never_taken_for_the_share_code() {
        let (word, name) = (code().word(), ShareCode::new('2', b"a name".into()).word());
        let about = "pegboard is a free Mastermind and Battleship game. Use `pegboard open` on:";
        for start in [
            format!("pegboard challenge from {name}, a secret to find: 4 pegs, 6 colours"),
            "pegboard challenge from PB2 fan, a fleet to sink: ten ships, solo".into(),
            format!("pegboard Battleship, ten ships: I won in {name} lost after 9 shots"),
            format!(
                "pegboard Mastermind, {name}: won in 1 guess\n●●●●\nPlay it: pegboard mastermind --seed {name}"
            ),
        ] {
            assert_eq!(ShareCode::find(&start), Err(BadShareCode::Missing), "{start}");
            let whole = format!("{start}\n{about}\n{word}");
            let wrapped = whole.replace(&name, &format!("\r\n> {name}\r\n>"));
            for text in [format!("{start}\n{word}"), whole.replace('\n', " "), wrapped, whole] {
                assert_eq!(ShareCode::find_all(&text), Ok(vec![code()]), "{text}");
            }
        }
        for text in [
            format!("a pegboard challenge from me: {word}"),
            format!("pegboard Mastermind, a!: won in 1 guess\nPlay it: pegboard open {word}"),
        ] {
            assert_eq!(ShareCode::find_all(&text), Ok(vec![code()]), "{text}");
        }
    }

    #[test]
    fn only_a_share_code_that_is_broken_is_called_so() {
        let word = code().word();
        for cut in 3..word.len() {
            assert_eq!(ShareCode::find(&word[..cut]), Err(BadShareCode::Garbled), "{cut}");
        }
        assert_eq!(
            ShareCode::find(&format!("Try {}", word.replace("pb2", "pb4"))),
            Err(BadShareCode::Newer)
        );
        for text in [
            "",
            "see you at 10 on the 2nd of December",
            "top b2 first",
            "a-file-with-a-long-name-2.ron",
        ] {
            assert_eq!(ShareCode::find(text), Err(BadShareCode::Missing), "{text}");
        }
    }
}
