//! One RON value to a line, and back.

use std::io;

use ron::ser::PrettyConfig;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::util::plain::excerpt;

/// Far deeper than any record, and far too shallow to overflow a stack.
const MAX_DEPTH: usize = 32;

/// The text that adds these values to `existing`, a line each, in its own line endings.
pub fn continuation(existing: &[u8], values: &[impl Serialize]) -> io::Result<String> {
    let newline = if memchr::memmem::find(existing, b"\r\n").is_some() { "\r\n" } else { "\n" };
    let ends_a_line = matches!(existing, [] | [.., b'\n' | b'\r']);
    let mut text = String::from(if ends_a_line { "" } else { newline });
    for value in values {
        text += &of(value)?;
        text += newline;
    }
    Ok(text)
}

/// A value as it stands in a log, without a line ending.
pub fn of(value: &impl Serialize) -> io::Result<String> {
    let one_line = PrettyConfig::new().depth_limit(0).struct_names(true);
    ron::ser::to_string_pretty(value, one_line).map_err(io::Error::other)
}

/// It is made from the stored form, and so is the same in every release.
pub fn checksum(value: &impl Serialize) -> u32 {
    crc32fast::hash(of(value).unwrap_or_default().as_bytes())
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let options = ron::Options::default().with_recursion_limit(MAX_DEPTH);
    // Mail turns spaces into no-break ones. A name may hold those rightly, so this comes second.
    let respaced = |error| options.from_str(&text.replace('\u{a0}', " ")).or(Err(error));
    options.from_str(text).or_else(respaced).map_err(|error: ron::error::SpannedError| {
        let column = error.span.start.col;
        let cause = match error.code {
            ron::Error::ExceededRecursionLimit => "it is nested too deeply".to_owned(),
            code => excerpt(code, 160),
        };
        let before: String = text.chars().take(column).collect();
        let field = before.rsplit_once(':').and_then(|(head, _)| head.rsplit([' ', '(']).next());
        match field {
            Some(field) => {
                format!("garbled after `{}:` (column {column}): {cause}", excerpt(field, 20))
            }
            None => format!("garbled at column {column}: {cause}"),
        }
    })
}
