//! Many logs in one text: an export, or saves that were joined with `cat`.

use std::io::{self, BufRead};

use crate::log::{Damage, MAX_LINE};
use crate::saves::Error;
use crate::saves::logs::{AnyLog, LogKind};
use crate::util::lines::{self, Line, Lines, MAX_TEXT};

/// How every export begins. Later releases must still know it.
pub const EXPORT_STAMP: &str = "// A history, exported by pegboard, which may replace this file.";
/// An export has this line before each log, so that even a lost header spoils no other log.
pub(super) const DIVIDER: &str = "// ---";
pub(super) const END: &str = "// The end of the history.";
/// A line that begins so holds a review from the cache, which spares the next computer some work.
pub(super) const REVIEW: &str = "// Review ";
pub(super) const MOST_REVIEWS: usize = 1000;
pub(super) const MAX_BUNDLE: usize = 2 << 30;

impl LogKind {
    /// The kind of log that a line is the header of.
    fn opened_by(line: &str) -> Option<Self> {
        let opens = |kind: &Self| {
            line.strip_prefix(kind.header_name()).is_some_and(|it| it.starts_with("(format:"))
        };
        <Self as strum::VariantArray>::VARIANTS.iter().copied().find(opens)
    }
}

/// One log of a bundle.
#[derive(Debug, Default)]
pub struct Piece {
    /// A piece with no header that says otherwise is taken for a save.
    pub kind: Option<LogKind>,
    /// Its first line, counted from 1 in the bundle.
    pub line: usize,
    pub text: String,
    /// The first line that could not be read at all.
    pub damage: Option<Damage>,
    /// How many lines it has that are not blank.
    filled: usize,
    /// Where its last line begins in the text, if that line is no record.
    odd_tail: Option<usize>,
}

/// The logs of a text, one at a time, so that a bundle of any length takes little memory.
pub struct Pieces<'a> {
    lines: Lines<'a>,
    /// What was read of the next piece.
    carried: Option<Line>,
    piece: Piece,
    bytes: usize,
    /// Whether the stamp of an export has been read.
    pub is_export: bool,
    awaits_end: bool,
    /// The reviews that have been passed, each without the start of its line.
    pub(super) reviews: Vec<String>,
}

impl<'a> Pieces<'a> {
    pub fn new(text: impl BufRead + 'a) -> io::Result<Self> {
        let lines = Lines::new(text, MAX_LINE)?;
        Ok(Self {
            lines,
            carried: None,
            piece: Piece::default(),
            bytes: 0,
            is_export: false,
            awaits_end: false,
            reviews: Vec::new(),
        })
    }

    /// Gives the piece so far, unless it is blank, and begins another.
    fn cut(&mut self) -> Option<Piece> {
        Some(std::mem::take(&mut self.piece)).filter(|piece| piece.filled > 0)
    }

    fn read(&mut self) -> io::Result<Option<Piece>> {
        while let Some(mut line) =
            self.carried.take().map(Ok).or_else(|| self.lines.next()).transpose()?
        {
            self.bytes += line.length + 1;
            if self.bytes > MAX_BUNDLE {
                return Err(io::Error::other(format!(
                    "an export is limited to {} GiB",
                    MAX_BUNDLE >> 30
                )));
            }
            let text = line.text.as_deref().unwrap_or_default();
            if let Some(review) = text.strip_prefix(REVIEW).filter(|_| self.is_export) {
                self.reviews.extend((self.reviews.len() < MOST_REVIEWS).then(|| review.into()));
            }
            let is_divider = [EXPORT_STAMP, DIVIDER, END].contains(&text);
            self.is_export |= text == EXPORT_STAMP;
            self.awaits_end = text == EXPORT_STAMP || self.awaits_end && text != END;
            let mut finished =
                if is_divider || LogKind::opened_by(text).is_some() { self.cut() } else { None };
            if text.starts_with("Record(n: 1,") && self.piece.filled > 2 {
                finished = self.cut_before_garbled_header();
            }
            if let Some(at) = glued_header(text) {
                let (before, header) =
                    (text[..at].trim_end_matches('\u{feff}').into(), text[at..].into());
                self.carried = Some(Line { text: Ok(header), length: 0, ..line });
                (line.text, line.terminated) = (Ok(before), false);
            }
            if !is_divider {
                self.piece.add(line);
            }
            if finished.is_some() {
                return Ok(finished);
            }
        }
        match self.cut() {
            None if self.awaits_end => {
                let why = "the export is cut short: its last line is missing";
                Err(io::Error::new(io::ErrorKind::UnexpectedEof, why))
            }
            last => Ok(last),
        }
    }

    /// A first record after others belongs to a log whose header is garbled or lost.
    fn cut_before_garbled_header(&mut self) -> Option<Piece> {
        let garbled =
            self.piece.odd_tail.map(|at| self.piece.text.split_off(at)).unwrap_or_default();
        let line = self.piece.line + self.piece.text.lines().count();
        self.cut().inspect(|_| self.piece = Piece { line, text: garbled, ..Piece::default() })
    }
}

impl Piece {
    /// The text as it would stand on the disk.
    pub fn bytes(&self) -> Vec<u8> {
        let (trace, save) = (LogKind::Trace.header_name(), LogKind::Game.header_name());
        match self.kind {
            Some(LogKind::Trace) => self.text.replacen(trace, save, 1).into(),
            _ => self.text.clone().into(),
        }
    }

    /// Checks it by the rules of its kind. Any damage is named by its line in the whole bundle.
    pub fn read(&self, kind: LogKind, place: &str) -> Result<AnyLog, Error> {
        let in_bundle = |damage: &mut Damage| damage.line += self.line.saturating_sub(1);
        match (kind.read(place, &self.bytes()), self.damage.clone()) {
            (Ok(mut log), unread_line) => {
                log.report.damage.iter_mut().for_each(in_bundle);
                log.report.damage = log.report.damage.or(unread_line);
                Ok(log)
            }
            (Err(_), Some(unread_line)) => Err(Error::damaged(place, unread_line)),
            (Err(mut error), None) => {
                if let Error::Damaged { damage, .. } = &mut error {
                    in_bundle(damage);
                }
                Err(error)
            }
        }
    }

    fn add(&mut self, line: Line) {
        if self.text.is_empty() {
            self.line = line.number;
        }
        let (start, is_blank) = (self.text.len(), line.is_blank());
        let unread = |cause: &dyn std::fmt::Display| Some(Damage::new(line.number, cause));
        match &line.text {
            _ if self.damage.is_some() => {}
            Ok(_) if start > MAX_TEXT => {
                self.damage = unread(&format!("a log is limited to {} MiB", MAX_TEXT >> 20))
            }
            Ok(text) => {
                self.kind = self.kind.or(LogKind::opened_by(text));
                self.text += text;
                self.text += if line.terminated { "\n" } else { "" };
                if !is_blank {
                    self.odd_tail = (!text.starts_with("Record(")).then_some(start);
                }
            }
            Err(bad) => self.damage = unread(&bad.in_a_file()),
        }
        self.filled += usize::from(!is_blank);
    }
}

/// Where a header begins in the middle of a line, since the log before it had no last line ending.
fn glued_header(line: &str) -> Option<usize> {
    let is_record = line.starts_with("Record(");
    // A name or a seed may hold anything, and stands between quotation marks in a header.
    let is_unquoted = |before: &str| {
        is_record
            || before.replace("\\\\", "").replace("\\\"", "").matches('"').count().is_multiple_of(2)
    };
    let names = line.match_indices("(format:").flat_map(|(at, _)| (1..at).rev().take(10));
    let mut starts = names.filter(|&at| line.get(at..).and_then(LogKind::opened_by).is_some());
    starts.find(|&at| is_unquoted(&line[..at])).filter(|_| !lines::is_comment(line))
}

impl Iterator for Pieces<'_> {
    type Item = io::Result<Piece>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LOG: &str =
        "Pegboard(format: 1, name: \"Training(format: 2\")\nRecord(n: 1, a)\nRecord(n: 2, b)\n";

    fn texts(bundle: &str) -> Vec<String> {
        Pieces::new(bundle.as_bytes()).unwrap().map(|piece| piece.unwrap().text).collect()
    }

    #[test]
    fn logs_are_told_apart_however_they_were_joined() {
        let (unended, torn) = (LOG.trim_end(), &LOG[..LOG.len() - 4]);
        assert_eq!(texts(&format!("{LOG}{LOG}").replace('\n', "\r\n")), [LOG, LOG]);
        assert_eq!(texts(&format!("{unended}\u{feff}{torn}{LOG}")), [unended, torn, LOG]);
    }

    #[test]
    fn a_garbled_or_lost_header_spoils_only_its_own_log() {
        for bad in [&LOG.replace("Pegboard(", "Pegbord"), LOG.split_once('\n').unwrap().1] {
            assert_eq!(texts(&format!("{LOG}{bad}{LOG}")), [LOG, bad, LOG]);
        }
    }

    #[test]
    fn an_export_that_is_cut_short_says_so_after_what_it_holds() {
        let cut = format!("{EXPORT_STAMP}\n{DIVIDER}\n{LOG}");
        let read: Vec<_> =
            Pieces::new(cut.as_bytes()).unwrap().take(2).map(|it| it.is_ok()).collect();
        assert_eq!((read, texts(&(cut + END))), (vec![true, false], vec![LOG.to_owned()]));
    }
}
