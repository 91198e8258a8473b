//! Several clues of either game in one text.

use crate::util::plain::folded;

/// A clue may hold spaces only if it has a line to itself, or ends in a semicolon.
pub fn clues_in(text: &str) -> impl Iterator<Item = &str> {
    let clues = text.split(['\n', ';']).flat_map(|line| match folded(line).matches('=').count() {
        0 | 1 => vec![line],
        _ => line.split_whitespace().collect(),
    });
    let is_gap = |it: char| it.is_whitespace() || matches!(it, ',' | '.');
    clues.map(move |clue| clue.trim_matches(is_gap)).filter(|clue| !clue.is_empty())
}
