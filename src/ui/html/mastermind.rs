//! Mastermind on a page: rows of pegs under a covered secret.

use askama::Template;
use itertools::Itertools;

use super::page::PageGame;
use crate::app::mastermind::{Code, Guess, Judged, Review, Rules, Spelling, View};
use crate::app::{Mastermind, Replay};
use crate::ui::words;
use crate::ui::words::mastermind::{score, spaced};

/// How many of the first guesses, and of the last, are drawn and explained. Those between get a
/// line of text each, which keeps the longest game under the limit of size.
const IN_FULL: [usize; 2] = [50, 20];

#[derive(Template)]
#[template(ext = "html", source = r#"{% include "src/ui/html/templates/mastermind.html" %}"#)]
struct Board<'a> {
    rules: Rules,
    spelling: Spelling,
    secret: Option<Code>,
    moves: &'a [Judged],
}

impl Board<'_> {
    /// The class and the mark of each hole for a key peg.
    fn keys(&self, guess: &Guess) -> Vec<(&'static str, String)> {
        let key = |(mark, is_black): (char, bool)| {
            (if is_black { "black" } else { "white" }, mark.to_string())
        };
        let keys = self.spelling.keys(guess.score()).map(key);
        keys.pad_using(self.rules.pegs(), |_| ("none", String::new())).collect()
    }

    fn in_brief(&self, Judged { guess, .. }: &Judged) -> String {
        let keys = self.spelling.keys(guess.score()).map(|(mark, _)| mark);
        let keys = keys.pad_using(self.rules.pegs(), |_| '-').join("");
        format!("{} {keys}", self.rules.write(guess.code))
    }
}

fn is_in_full(turn: usize, moves: usize) -> bool {
    turn < IN_FULL[0] || turn + IN_FULL[1] >= moves
}

impl PageGame for Mastermind {
    const STYLE: &'static str = include_str!("assets/mastermind.css");
    const SECRET: &'static str = "secret";

    fn board(replay: &Replay<Self>, review: &Review) -> askama::Result<String> {
        let (rules, secret) = (replay.end().terms.rules, replay.end().secret);
        Board { rules, spelling: rules.spelling(), secret, moves: &review.moves }.render()
    }

    fn news(_: &View, review: &Review, turn: usize) -> Option<Vec<String>> {
        let judged = review.moves.get(turn).filter(|_| is_in_full(turn, review.moves.len()))?;
        let Judged { rules, guess, .. } = *judged;
        Some(vec![format!(
            "{} got {}.",
            spaced(rules, guess.code),
            rules.spelling().score(guess.score())
        )])
    }
}
