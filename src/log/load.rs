//! From bytes to a checked log. The text is a header, which only the domain can read, and then a
//! record a line.

use std::fmt::Display;

use serde::de::DeserializeOwned;

use super::fold::{Decider, Log, Record};
use super::{line, torn};
use crate::util::lines::{self, BadLine, Line, Lines};
use crate::util::plain::excerpt;

pub const MAX_LINE: usize = 64 << 10;

/// Why a text cannot be trusted from some line on.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Damage {
    pub line: usize,
    pub cause: String,
}

impl Damage {
    pub fn new(line: usize, cause: impl Display) -> Self {
        // A cause may quote the text, and the text may hold anything.
        Self { line, cause: excerpt(cause, 240) }
    }
}

/// What was found besides the sound records.
#[derive(Clone, Debug, Default)]
pub struct LoadReport {
    pub damage: Option<Damage>,
    /// How many bytes at the end are a write that was cut short, and so was never adopted.
    pub torn_bytes: usize,
    /// Such a text can be read, but not added to.
    pub utf16: bool,
}

/// What `read` makes of the first line.
pub fn header<T>(bytes: &[u8], read: impl FnOnce(&str) -> Result<T, String>) -> Result<T, Damage> {
    let first = lines_of(written(bytes)).next().ok_or(Damage::new(1, "the file is empty"))?;
    let text = first.text.as_deref().map_err(BadLine::in_a_file);
    text.and_then(read).map_err(|cause| Damage::new(first.number, cause))
}

/// Folds the records into the state that the header gave, for as long as they are sound.
pub fn load<S: Decider>(bytes: &[u8], opening: S) -> (Log<S>, LoadReport) {
    let (mut log, text) = (Log::new(opening), written(bytes));
    let (mut damage, mut torn_bytes) = (None, bytes.len() - text.len());
    for line in lines_of(text).skip(1) {
        let text = line.text.as_deref().map_err(BadLine::in_a_file);
        let is_torn = |text| torn::could_begin::<S::Event>(text, log.records().len() + 1);
        let checked = match text.and_then(line::parse) {
            Err(_) if !line.terminated && line.text.as_deref().is_ok_and(is_torn) => {
                torn_bytes += line.length;
                break;
            }
            record => record.and_then(|record| log.verify(record)),
        };
        if let Err(cause) = checked {
            (damage, torn_bytes) = (Some(Damage::new(line.number, cause)), 0);
            break;
        }
    }
    (log, LoadReport { damage, torn_bytes, utf16: is_utf16(bytes) })
}

/// Record `n` alone, for a reader that has its own way to know that it is the right one.
pub fn unchecked_record<E: DeserializeOwned>(bytes: &[u8], n: usize) -> Option<Record<E>> {
    line::parse(&lines_of(written(bytes)).nth(n)?.text.ok()?).ok()
}

/// A crash can leave a file longer than what reached it, with NULs for the rest.
fn written(bytes: &[u8]) -> &[u8] {
    let length = bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    &bytes[..length.next_multiple_of(if is_utf16(bytes) { 2 } else { 1 }).min(bytes.len())]
}

fn is_utf16(bytes: &[u8]) -> bool {
    lines::utf16(bytes).is_some()
}

/// The lines that are not blank. Reading from memory does not fail.
pub fn lines_of(text: &[u8]) -> impl Iterator<Item = Line> {
    Lines::new(text, MAX_LINE).into_iter().flatten().flatten().filter(|line| !line.is_blank())
}
