//! Crossterm writes even the 16 basic colours as 256-colour codes, which a terminal that has only
//! those 16 may not know. This writes them the old way.

use std::io::{self, Write};

use itertools::Itertools;

/// Holds what is written until it is flushed, when every code in it is whole.
#[derive(Default)]
pub struct BasicColors(Vec<u8>);

impl Write for BasicColors {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let text = String::from_utf8_lossy(&self.0).split('\x1b').map(rewrite).join("\x1b");
        self.0.clear();
        let mut out = io::stdout().lock();
        out.write_all(text.as_bytes()).and_then(|()| out.flush())
    }
}

/// One escape code, without its escape, and the text that follows it.
fn rewrite(piece: &str) -> String {
    let is_number = |c: char| c.is_ascii_digit() || c == ';';
    let parts = piece.strip_prefix('[').and_then(|piece| piece.split_once('m'));
    let Some((code, text)) = parts.filter(|(code, _)| code.chars().all(is_number)) else {
        return piece.to_owned();
    };
    let (mut old, mut new) =
        (&code.split(';').flat_map(str::parse::<u8>).collect::<Vec<_>>()[..], Vec::new());
    while !old.is_empty() {
        let taken = if matches!(old, [38 | 48, 5, _, ..]) { 3 } else { 1 };
        match old[..taken] {
            [layer, _, color @ 0..8] => new.push(layer - 8 + color),
            [layer, _, color @ 8..16] => new.push(layer + 44 + color),
            _ => new.extend(&old[..taken]),
        }
        old = &old[taken..];
    }
    format!("[{}m{text}", new.iter().join(";"))
}

#[cfg(test)]
mod tests {
    use super::rewrite;

    #[test]
    fn only_basic_colours_are_rewritten() {
        assert_eq!(rewrite("[38;5;15;48;5;1m 38;5;1m"), "[97;41m 38;5;1m");
        assert_eq!(rewrite("[38;5;48;48;5;8m"), "[38;5;48;100m");
        assert_eq!(rewrite("[38;5Hmove"), "[38;5Hmove");
    }
}
