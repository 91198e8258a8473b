//! `--ascii`: a stand-in for each glyph, put in as text leaves for the terminal. It is one column
//! for one column, so grids keep their shape.

use std::borrow::Cow;
use std::env;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use itertools::Itertools;
use unicode_width::UnicodeWidthChar;

static WANTED: AtomicBool = AtomicBool::new(false);

/// The flag decides, or else `PEGBOARD_ASCII`, or else the locale.
pub fn choose(flag: bool) {
    let set = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let locale = || ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
    let by_locale = || locale().is_some_and(|locale| names_another_encoding(&locale));
    WANTED.store(flag || set("PEGBOARD_ASCII").map_or_else(by_locale, |it| it != "0"), Relaxed);
}

/// A locale is written `language_PLACE.encoding@variant`.
fn names_another_encoding(locale: &str) -> bool {
    let encoding = locale.split('@').next().and_then(|name| name.split_once('.'));
    encoding.is_some_and(|(_, name)| !name.replace('-', "").eq_ignore_ascii_case("utf8"))
}

pub fn is_wanted() -> bool {
    WANTED.load(Relaxed)
}

pub fn if_wanted(text: &str) -> Cow<'_, str> {
    if is_wanted() && !text.is_ascii() { of(text).into() } else { text.into() }
}

/// Only what pegboard itself draws with is replaced, so that names and seeds stay as they are.
pub fn of(text: &str) -> String {
    let plain = |(before, glyph, after): (char, char, char)| {
        let is_between = |is: fn(&char) -> bool| is(&before) && is(&after);
        let is_users = match glyph {
            // Pegboard writes these only in a size or a score, such as 8×8 and 3–2.
            '×' | '–' => !is_between(char::is_ascii_digit),
            // Its own dots stand between no letters but the X of a hit.
            '·' => is_between(|&c| c.is_alphabetic() && c != 'X'),
            _ => glyph.width() != Some(1),
        };
        stand_in(glyph).filter(|_| !is_users).unwrap_or(glyph)
    };
    format!(" {text} ").chars().tuple_windows().map(plain).collect()
}

fn stand_in(glyph: char) -> Option<char> {
    Some(match glyph {
        '·' | '…' => '.',
        '×' => 'x',
        '−' | '–' => '-',

        '←' | '◀'..='◅' => '<',
        '↑' | '▲'..='▵' => '^',
        '↓' | '▼'..='▿' => 'v',
        '→' | '▶'..='▻' => '>',

        // Box drawing: the straight lines, and then every corner and joint.
        '─' | '━' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' | '╴' | '╶' | '╸' | '╺' | '╼' | '╾' => {
            '-'
        }
        '═' => '=',
        '╳' => 'x',
        '╱' => '/',
        '╲' => '\\',
        '│'..='┋' | '╎' | '╏' | '║' | '╵'..='╿' => '|',
        '┌'..='╰' => '+',

        // Shades and heights keep their order, and no shade looks like a mark on a grid.
        '░' => ':',
        '▒' => '+',
        '▓' => '%',
        '█' => '@',
        '▁' => '_',
        '▂' => '.',
        '▃' | '▀' => '-',
        '▄' => '=',
        '▅' => '+',
        '▆' => '*',
        '▔' => '^',
        '▌'..='▐' | '▕' => '|',
        '▀'..='▟' => '#',

        // Shapes: a full one must differ from an empty one, and a ship from a wreck.
        '■' | '▪' | '▬' | '▮' | '◼' => '=',
        '□' | '▢' | '▫' | '◇' | '○' | '◌' | '◎' | '◦' | '◯' | '◻' => 'o',
        '◖' => '(',
        '◗' => ')',
        '■'..='◿' => '*',
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_narrow_line_block_arrow_and_shape_has_a_stand_in() {
        let narrow = ('←'..='↓').chain('─'..='◿').filter(|glyph| glyph.width() == Some(1));
        assert!(of(&narrow.collect::<String>()).is_ascii());
        assert_eq!(of("╭─╮│●○◀▶▲▼▐ 8×8 X·X"), "+-+|*o<>^v| 8x8 X.X");
    }

    #[test]
    fn names_keep_their_symbols() {
        let names = "Zoë×名 Ann × Bo – O’Neil ★ Gal·la 约翰·史密斯";
        assert_eq!(of(names), names);
    }
}
