//! The shape of a ship, in the characters of one of its squares.

use crate::app::battleship::{Ship, Square};
use crate::ui::tui::canvas::Scale;

/// A square's columns and lines.
pub fn cell(scale: Scale) -> (usize, usize) {
    scale.pick([(3, 1), (5, 2), (7, 3)])
}

/// The lines of a square of a ship: its first, one in the middle, or its last.
pub fn shape(scale: Scale, ship: Ship, square: Square) -> &'static [&'static str] {
    let place = ship.squares().iter().position(|it| it == square).unwrap_or(0);
    let part = if place == 0 { 0 } else { 1 + usize::from(place + 1 == ship.length()) };
    let (alone, across, down): (&[&str], [&[&str]; 3], [&[&str]; 3]) = match scale {
        Scale::Compact => {
            (&["▐█▌"], [&["◀██"], &["███"], &["██▶"]], [&["▗█▖"], &["▐█▌"], &["▝█▘"]])
        }
        Scale::Generous => (
            &["▗███▖", " ▀▀▀ "],
            [&["▗▟███", " ▝▀▀▀"], &["█████", "▀▀▀▀▀"], &["████▖", "▀▀▀▀ "]],
            [&[" ▗█▖ ", " ███ "], &[" ███ ", " ███ "], &[" ███ ", " ▝▀▘ "]],
        ),
        Scale::Large => (
            &["  ▄▄▄  ", " █████ ", "  ▀▀▀  "],
            [
                &["   ▄▄▄▄", "▐██████", "   ▀▀▀▀"],
                &["▄▄▄▄▄▄▄", "███████", "▀▀▀▀▀▀▀"],
                &["▄▄▄▄▄  ", "██████ ", "▀▀▀▀▀  "],
            ],
            [
                &["   ▄   ", "  ███  ", " ▐███▌ "],
                &[" ▐███▌ ", " ▐███▌ ", " ▐███▌ "],
                &[" ▐███▌ ", " ▐███▌ ", "  ▀▀▀  "],
            ],
        ),
    };
    match ship.length() {
        1 => alone,
        _ if ship.is_down() => down[part],
        _ => across[part],
    }
}
