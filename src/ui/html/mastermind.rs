//! Mastermind on a page: rows of pegs under a covered secret.

use askama::Template;
use itertools::Itertools;

use super::chart::Column;
use super::page::{Account, PageGame};
use crate::app::mastermind::{Code, Guess, Judged, Review, Rules, Spelling, View};
use crate::app::{Mastermind, Replay};
use crate::ui::words::mastermind::{score, spaced};
use crate::ui::words::review::mastermind::loss_and_luck;
use crate::ui::words::{self, thousands};

/// How many of the first guesses, and of the last, are drawn and explained. Those between get a
/// line of text each, which keeps the longest game under the limit of size.
const IN_FULL: [usize; 2] = [50, 20];

#[derive(Template)]
#[template(path = "mastermind.html")]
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
    const CHART: &'static str = "Codes possible before each guess";
    const TERMS: &'static str = "Par is what perfect play takes on average. Lost is how many more guesses one takes on average than the best, and Luck how many its score saved. ~ marks an estimate.";

    fn board(replay: &Replay<Self>, review: &Review) -> askama::Result<String> {
        let (rules, secret) = (replay.end().terms.rules, replay.end().secret);
        Board { rules, spelling: rules.spelling(), secret, moves: &review.moves }.render()
    }

    fn columns(review: &Review) -> Vec<Column> {
        let bits = |judged: &Judged| (2.0 * judged.before as f64).log2();
        let most = review.moves.first().map_or(1.0, bits);
        let column = |judged: &Judged| Column {
            height: bits(judged) / most,
            reach: 0.0,
            label: thousands(judged.before),
        };
        review.moves.iter().map(column).collect()
    }

    fn account(_: &View, review: &Review, turn: usize) -> Option<Account> {
        let judged = review.moves.get(turn).filter(|_| is_in_full(turn, review.moves.len()))?;
        let Judged { rules, guess, before, after, best, .. } = *judged;
        let [loss, luck] = loss_and_luck(judged);
        let got = rules.spelling().score(guess.score());
        Some(Account {
            news: vec![format!("{} got {got}.", spaced(rules, guess.code))],
            figures: vec![
                ("Codes", format!("{} → {}", thousands(before), thousands(after))),
                ("Best", rules.write(best)),
                ("Lost", loss),
                ("Luck", luck),
            ],
        })
    }
}
