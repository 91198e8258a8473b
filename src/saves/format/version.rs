//! The number that every header begins with.

use serde::Deserialize;

use crate::log::{self, line};
use crate::saves::Error;

/// Every new log says this. All the earlier formats can still be read.
pub const FORMAT: u64 = 4;

/// What `parse` makes of a log's first line. The format is read first and alone, so that a later
/// release's log is not called damaged.
pub fn read_header<H>(
    place: &str,
    bytes: &[u8],
    parse: impl FnOnce(&str) -> Result<H, String>,
) -> Result<H, Error> {
    #[derive(Deserialize)]
    struct Any {
        format: u64,
    }
    let mut format = None;
    let header = log::header(bytes, |text| {
        let fields = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let first_field = fields.split(',').next().unwrap_or_default().trim_end_matches(')');
        format = line::parse(&format!("{first_field})")).ok().map(|Any { format }| format);
        if format == Some(0) { Err("there is no save format 0".into()) } else { parse(text) }
    });
    match format {
        Some(format) if format > FORMAT => Err(Error::Newer { place: place.into(), format }),
        _ => header.map_err(|damage| Error::damaged(place, damage)),
    }
}
