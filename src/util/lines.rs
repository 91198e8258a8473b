//! Lines of text as editors, mail and Windows tools write them, read in bounded memory.
//! Saves, piped answers and layout files all come through here.

use std::io::{self, BufRead, BufReader, Read};

use itertools::Itertools;

/// The longest text that is read whole.
pub const MAX_TEXT: usize = 4 << 20;
/// The longest line that a person may write: an answer, or a layout.
pub const MAX_TYPED: usize = 4 << 10;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadLine {
    #[error("the line is longer than the limit of {} KiB", .0 / 1024)]
    TooLong(usize),
    #[error("the line is not valid UTF-8 text")]
    NotText,
}

impl BadLine {
    /// The cause, with the remedy that there is for a line of a file.
    pub fn in_a_file(&self) -> String {
        match self {
            Self::NotText => {
                format!("{self}; if an editor saved it as Latin-1 or the like, save it as UTF-8")
            }
            Self::TooLong(_) => self.to_string(),
        }
    }
}

#[derive(Debug)]
pub struct Line {
    /// Counted from 1, as an editor shows it.
    pub number: usize,
    /// Trimmed, and without any byte-order mark.
    pub text: Result<String, BadLine>,
    /// How many bytes it has, without its line ending.
    pub length: usize,
    pub terminated: bool,
}

impl Line {
    pub fn is_blank(&self) -> bool {
        self.text.as_ref().is_ok_and(|text| text.is_empty() || is_comment(text))
    }
}

pub fn is_comment(text: &str) -> bool {
    text.starts_with("//")
}

/// The text before a trailing `//` comment.
pub fn uncommented(text: &str) -> &str {
    text.split_once("//").map_or(text, |(before, _)| before).trim()
}

/// The byte order of text in UTF-16, if its byte-order mark says so.
pub fn utf16(start: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    match start {
        [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

/// Reads UTF-16 as UTF-8, a character at a time, so that an answer never waits for more input.
struct Utf16<R>(R, fn([u8; 2]) -> u16);

impl<R: BufRead> Read for Utf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = (&mut self.0).bytes();
        let first = bytes.process_results(|bytes| {
            char::decode_utf16(bytes.tuples().map(|(a, b)| self.1([a, b]))).next()
        })?;
        let first = first.map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER));
        Ok(first.map_or(0, |character| character.encode_utf8(buffer).len()))
    }
}

/// What is left of the previous line. It is passed over only when the next one is wanted, so
/// that an answer never waits for more input.
#[derive(PartialEq)]
enum Leftover {
    Nothing,
    LineFeed,
    Excess,
}

pub struct Lines<'a> {
    source: Box<dyn BufRead + 'a>,
    limit: usize,
    number: usize,
    leftover: Leftover,
}

impl<'a> Lines<'a> {
    /// Reads the first bytes, to tell the encoding.
    pub fn new(mut source: impl BufRead + 'a, limit: usize) -> io::Result<Self> {
        let source: Box<dyn BufRead> = match utf16(source.fill_buf()?) {
            None => Box::new(source),
            Some(order) => Box::new(BufReader::new(Utf16(source, order))),
        };
        Ok(Self { source, limit, number: 0, leftover: Leftover::Nothing })
    }

    fn read(&mut self) -> io::Result<Option<Line>> {
        let mut bytes = Vec::new();
        let terminated = loop {
            let chunk = match self.source.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                chunk => chunk?,
            };
            if chunk.is_empty() {
                break false;
            }
            if self.leftover == Leftover::LineFeed {
                let feed = usize::from(chunk[0] == b'\n');
                self.source.consume(feed);
                self.leftover = Leftover::Nothing;
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', chunk);
            let (taken, keep) = (end.unwrap_or(chunk.len()), self.leftover != Leftover::Excess);
            if keep {
                bytes.extend(&chunk[..taken.min(self.limit + 1 - bytes.len())]);
            }
            if let Some(end) = end {
                let feed_may_follow = chunk[end] == b'\r';
                self.leftover =
                    if feed_may_follow { Leftover::LineFeed } else { Leftover::Nothing };
            }
            self.source.consume(taken + usize::from(end.is_some()));
            if keep && end.is_some() {
                break true;
            }
            if bytes.len() > self.limit {
                self.leftover = Leftover::Excess;
                break false;
            }
        };
        if bytes.is_empty() && !terminated {
            return Ok(None);
        }
        self.number += 1;
        let text = decode(&bytes, self.limit);
        Ok(Some(Line { number: self.number, text, length: bytes.len(), terminated }))
    }
}

impl Iterator for Lines<'_> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

/// One line's bytes as trimmed text.
pub fn decode(bytes: &[u8], limit: usize) -> Result<String, BadLine> {
    if bytes.len() > limit {
        return Err(BadLine::TooLong(limit));
    }
    let text = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    // A comment may be in any encoding: nothing reads it.
    if text.len() < bytes.len() && !text.contains("//") {
        return Err(BadLine::NotText);
    }
    let padding = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}');
    Ok(text.trim_matches(padding).to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads through a tiny buffer, so that lines and line endings straddle its edge.
    fn read(bytes: &[u8]) -> Vec<Result<String, BadLine>> {
        let lines = Lines::new(BufReader::with_capacity(4, bytes), 8).unwrap();
        lines.map(|line| line.unwrap().text).collect()
    }

    #[test]
    fn every_line_ending_and_encoding_reads_alike() {
        let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(bytes).collect()
        };
        for bytes in [
            "abé\n\nc\n".into(),
            "\u{feff}abé\r\n\r\nc".into(),
            " abé\t\r\rc\r".into(),
            wide("\u{feff}abé\r\n\r\nc\r\n", u16::to_le_bytes),
            wide("\u{feff}abé\n\nc", u16::to_be_bytes),
        ] {
            assert_eq!(read(&bytes), ["abé", "", "c"].map(|text| Ok(text.to_owned())));
        }
    }

    #[test]
    fn a_bad_line_spoils_only_itself() {
        let lines = read(b"\xfd\xfe\xff\n123456789abcdef\r\n12345678\n// \xe9\n");
        let good = |text: &str| Ok(text.to_owned());
        assert_eq!(
            lines,
            [Err(BadLine::NotText), Err(BadLine::TooLong(8)), good("12345678"), good("//")]
        );
    }
}
