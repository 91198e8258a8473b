//! Help, which is at hand on every screen and leaves the screen as it is.

use anyhow::Result;

use super::example::Example;
use super::frame::{Button, Sheet};
use super::screen::{HelpTopic, Page};
use crate::app::GameKind::{self, Battleship, Mastermind};
use crate::ui::html::PIECES;
use crate::ui::words::fleet_puzzle;

const PEGS: &str = "Find the secret row of pegs. Tap colours to fill the row, tap a peg to change it, and then Guess. Small black and white keys then say how close you were.";
const PUZZLE: &str = "Find the code that would give every row its score. Tap a small peg to cross a colour out there; Mark crosses one out everywhere. Hint starts from your marks.";
const FLEET_MARKS: &str = "Tap a square once for water, twice for a ship, and a third time to open it again. Drag to paint water; or from a ship square, to paint more of that ship. Tap a count to fill the rest of its line with water.";
const FLEET_SHAPES: &str = "A square with a dot or a dark wave is given. A round piece is a whole ship, a rounded one is an end, a square one is a middle, and a diamond may be any of them. The ships beneath the grid are ticked off as water closes them in. It ends by itself once all are marked.";
const SHIPS: &str = "Sink the hidden fleet. Tap a square to aim, and then Fire. Ships are straight, and each is shown once it is sunk.";
const GENERAL: &str = "Every move is saved in this browser as you make it, so you can leave at any time. Today’s games are the same for everyone, and any one of them keeps your streak.";
const KEYBOARD: &str = "With a keyboard, type a move, or hint, resign or help, and press Enter.";

pub fn page(topic: HelpTopic) -> Result<Page> {
    let (paragraphs, games): (&[_], &[_]) = match topic {
        HelpTopic::General => (&[GENERAL, PEGS, SHIPS], &[Mastermind, Battleship]),
        HelpTopic::Pegs => (&[PEGS], &[Mastermind]),
        HelpTopic::Puzzle => (&[PUZZLE], &[Mastermind]),
        HelpTopic::FleetPuzzle => (&[fleet_puzzle::RULES, FLEET_MARKS, FLEET_SHAPES], &[]),
        HelpTopic::Ships => (&[SHIPS], &[Battleship]),
    };
    let card = |&game: &GameKind| format!(r#"<div class="card">{}</div>"#, Example(game));
    let examples: String = games.iter().map(card).collect();
    Sheet {
        title: "How to play".into(),
        paragraphs: paragraphs.iter().map(|&it| it.into()).collect(),
        body_html: format!(r#"{PIECES}{examples}<p class="aside shortcuts">{KEYBOARD}</p>"#),
        buttons: vec![Button::new("Got it", "help").primary()],
    }
    .page()
}
