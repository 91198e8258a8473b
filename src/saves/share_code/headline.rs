//! A message with a `pb2-` code begins with a headline that quotes names and seeds. Those are the users'
//! own text, so they are never searched for a share code, however much they look like one.

use itertools::Itertools;

const HEADLINE_STARTS: [&str; 3] =
    ["pegboard challenge from ", "pegboard mastermind, ", "pegboard battleship, "];
/// One of these follows the last name or seed in a headline.
const AFTER_USERS_TEXT: [&str; 5] =
    [", a secret to find", ", a fleet to sink", " won in ", " lost after ", " resigned after "];
/// These begin the command that deals a seeded game again.
const INVITATIONS: [&str; 2] = ["play it: pegboard mastermind ", "play it: pegboard battleship "];
/// This sentence comes after all of the users' text, and before the message's own share code.
const ABOUT: &str = "pegboard is a free ";

/// Takes text in lower case, which may hold several messages, or only the first lines of one.
pub(super) fn without_names_and_seeds(text: &str) -> String {
    // A chat may have joined the lines of a message, and mail may have wrapped its headline.
    let mut pieces = text.split(ABOUT).collect_vec();
    let last = pieces.pop().unwrap_or_default();
    let before_headlines = pieces.into_iter().map(|piece| {
        let starts = HEADLINE_STARTS.iter().filter_map(|start| piece.rfind(start));
        &piece[..starts.max().unwrap_or(piece.len())]
    });
    before_headlines.chain([last]).flat_map(str::lines).map(line_without_users_text).join("\n")
}

/// For a message that is cut short, or still being read.
fn line_without_users_text(line: &str) -> String {
    let first_of = |starts: &[&str]| starts.iter().filter_map(|start| line.find(start)).min();
    let headline_end = AFTER_USERS_TEXT.iter().filter_map(|words| line.rfind(words)).max();
    match (first_of(&HEADLINE_STARTS), headline_end, first_of(&INVITATIONS)) {
        (Some(start), Some(end), _) if start < end => [&line[..start], &line[end..]].concat(),
        (.., Some(invitation)) => line[..invitation].into(),
        _ => line.into(),
    }
}
