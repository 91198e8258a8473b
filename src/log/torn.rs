//! Tells a write that was cut short from damage. The first was never adopted, and may be written
//! over. The second may be an event that somebody saw, and must be kept.

use serde::de::DeserializeOwned;

use super::fold::Record;

/// Whether a line that does not parse could be the start of record number `due`.
pub fn could_begin<E: DeserializeOwned>(text: &str, due: usize) -> bool {
    let opening = format!("Record(n: {due}, at: ");
    if !text.starts_with(&opening) {
        return opening.starts_with(text);
    }
    let error = |text: &str| ron::from_str::<Record<E>>(text).err();
    let in_quotes = text.matches('"').count() % 2 == 1;
    let whole_tokens = match text.rsplit_once('"') {
        Some((_, unclosed)) if in_quotes && unclosed.contains([',', ')']) => return false,
        Some((before, _)) if in_quotes => before,
        _ => text.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '_'),
    };
    // The parser's kinds of error do not say if it ran out of text, but where it stops does.
    let reaches_the_end =
        error(&format!("{whole_tokens}\n@")).is_some_and(|it| it.span.end.line > 1);
    let last_word_may_go_on = match error(text).map(|it| it.code) {
        Some(
            ron::Error::NoSuchEnumVariant { expected, found, .. }
            | ron::Error::NoSuchStructField { expected, found, .. },
        ) => expected.iter().any(|name| name.starts_with(&found)),
        Some(ron::Error::ExpectedDifferentStructName { expected, found }) => {
            expected.starts_with(&found)
        }
        _ => true,
    };
    reaches_the_end && last_word_may_go_on
}
