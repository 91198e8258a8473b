//! Text as one word of a command: for the player's own shell, or for whichever a friend has.

use std::fmt::Display;

use crate::util::plain::printable;

pub fn for_own_shell(text: impl Display) -> String {
    let text = printable(text);
    if cfg!(windows) {
        return for_windows(&text);
    }
    // Quoting fails only on a NUL, which `printable` has spelled out.
    shlex::try_quote(&text).map_or_else(|_| text.clone(), String::from)
}

/// Only paths come here, and a path on Windows holds no quotation mark.
fn for_windows(path: &str) -> String {
    if is_made_of(path, r"-_.:\/") {
        return path.into();
    }
    // A backslash before the closing mark would escape it. With a dot, it names the same folder.
    format!("\"{path}{}\"", if path.ends_with('\\') { "." } else { "" })
}

/// `None` unless sh, cmd and PowerShell can all be made to read the text alike.
pub fn for_any_shell(text: &str) -> Option<String> {
    if is_made_of(text, "-_") {
        return Some(text.into());
    }
    is_made_of(text, " -_.,:;'?#()+=@/").then(|| format!("\"{text}\""))
}

fn is_made_of(text: &str, marks: &str) -> bool {
    text.chars().all(|it| it.is_alphanumeric() || marks.contains(it))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_friend_gets_no_word_that_some_shell_would_change() {
        assert_eq!(for_any_shell("harbour-2").unwrap(), "harbour-2");
        assert_eq!(for_any_shell("it's No. 5").unwrap(), "\"it's No. 5\"");
        for text in ["hello!", "$HOME", "%PATH%", "a`b", "a\"b", "a\\", "a&b", "a^b", "“a”"] {
            assert_eq!(for_any_shell(text), None, "{text}");
        }
    }

    #[test]
    fn a_last_backslash_does_not_escape_the_closing_quotation_mark() {
        assert_eq!(for_windows(r"C:\My games\"), r#""C:\My games\.""#);
        assert_eq!(for_windows(r"C:\games\"), r"C:\games\");
    }
}
