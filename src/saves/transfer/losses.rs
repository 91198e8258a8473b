//! What would be lost if one export took the place of another.

use std::io::{BufRead, ErrorKind};

use anyhow::Result;
use jiff::Timestamp;

use super::bundle::Pieces;
use super::export::Exported;
use super::merge::OwnLogs;
use crate::saves::logs::LogKind;
use crate::saves::{Error, History};
use crate::util::digest::digest;

/// A log of which the earlier export holds more than the new one.
#[derive(Debug, PartialEq)]
pub struct Loss {
    pub kind: LogKind,
    /// Where it begins in the earlier export.
    pub line: usize,
    pub started: Option<Timestamp>,
}

impl History {
    /// All that is sound in an earlier export and not in this history's, but for the games that
    /// were deleted here.
    pub fn losses(
        &self,
        earlier: impl BufRead,
        new: &Exported,
        now: Timestamp,
    ) -> Result<Vec<Loss>> {
        let (mut own, deletions) = (OwnLogs::of(self, now), self.deletions()?);
        let mut losses = Vec::new();
        for piece in Pieces::new(earlier)? {
            let piece = match piece {
                Err(cut_short) if cut_short.kind() == ErrorKind::UnexpectedEof => break,
                piece => piece?,
            };
            if new.texts.contains(&digest("", &piece.text)) {
                continue;
            }
            let (kind, line) = (piece.kind.unwrap_or(LogKind::Game), piece.line);
            match piece.read(kind, "") {
                Ok(theirs) => {
                    // A sound log gives way only to one that an import will take.
                    let needs_sound = theirs.is_sound() && !kind.counts_when_damaged();
                    let is_held = own.copies_of(&theirs)?.iter().any(|ours| {
                        theirs.leads_to(&ours.log) && (ours.log.is_sound() || !needs_sound)
                    });
                    if !is_held && deletions.numbers_of(&theirs).is_empty() {
                        losses.push(Loss {
                            kind,
                            line,
                            started: theirs.outline.map(|it| it.started),
                        });
                    }
                }
                Err(Error::Newer { .. }) => losses.push(Loss { kind, line, started: None }),
                Err(_) => {}
            }
        }
        Ok(losses)
    }
}
