//! Mastermind's board: rows of pegs under a covered secret.

use askama::Template;
use itertools::Itertools;

use super::review::PageGame;
use crate::app::mastermind::{Code, Color, Guess, Judged, Review, Rules, View};
use crate::app::{Grade, Mastermind, Replay};
use crate::ui::words;
use crate::ui::words::mastermind::{scored, spaced};
use crate::ui::words::puzzle::lock_score;

/// How many of the first guesses, and of the last, are drawn and explained. Those between get a
/// line of text each, which keeps the longest game under the limit of size.
const IN_FULL: [usize; 2] = [50, 20];

#[derive(Template)]
#[template(ext = "html", source = r#"{% include "src/ui/html/templates/mastermind.html" %}"#)]
pub struct PegBoard<'a> {
    pub rules: Rules,
    pub rows: &'a [Guess],
    pub grades: Vec<Grade>,
    /// Without a secret's place, the board is a puzzle's. With one that is not known, it is covered.
    pub secret: Option<Option<Code>>,
    /// The rows that are spoken of, counted from 0.
    pub marked: Vec<usize>,
    /// HTML for the row in hand, so many empty rows after it, and HTML for beneath them all.
    pub entry: String,
    pub empty_rows: usize,
    pub foot: String,
}

/// Pegs side by side, each with its letter or digit.
#[derive(Template)]
#[template(
    ext = "html",
    source = r#"{% for color in colors %}<b class="{{ color.name() }}">{{ rules.spelling().peg(**color) }}</b>{% endfor %}"#
)]
pub struct Pegs<'a> {
    pub rules: Rules,
    pub colors: &'a [Color],
}

impl<'a> PegBoard<'a> {
    pub fn new(rules: Rules, rows: &'a [Guess]) -> Self {
        let (grades, marked, entry, foot) = Default::default();
        Self { rules, rows, grades, secret: None, marked, entry, empty_rows: 0, foot }
    }

    fn pegs<'b>(&self, code: &'b Code) -> Pegs<'b> {
        Pegs { rules: self.rules, colors: code.pegs() }
    }

    /// The class and the mark of each hole for a key peg.
    fn keys(&self, guess: &Guess) -> Vec<(&'static str, String)> {
        let key = |(mark, is_black): (char, bool)| {
            (if is_black { "black" } else { "white" }, mark.to_string())
        };
        let spelling = self.rules.spelling();
        spelling
            .keys(guess.score())
            .map(key)
            .pad_using(self.rules.pegs(), |_| ("none", String::new()))
            .collect()
    }

    /// A lock puzzle says its scores.
    fn said(&self, guess: &Guess) -> Option<String> {
        lock_score(self.rules, guess.score())
            .filter(|_| self.secret.is_none())
            .map(words::capitalized)
    }

    fn grade(&self, turn: usize) -> Option<(Grade, &'static str)> {
        self.grades.get(turn).map(|&grade| (grade, words::grade(grade)))
    }

    fn in_brief(&self, guess: &Guess) -> String {
        let keys = self.keys(guess).into_iter().map(|(_, mark)| format!("{mark:-<1}")).join("");
        format!("{} {keys}", self.rules.write(guess.code))
    }
}

fn is_in_full(turn: usize, moves: usize) -> bool {
    turn < IN_FULL[0] || turn + IN_FULL[1] >= moves
}

impl PageGame for Mastermind {
    #[cfg(not(target_family = "wasm"))]
    const STYLE: &'static str = include_str!("assets/mastermind.css");
    const SECRET: &'static str = "secret";

    fn board(replay: &Replay<Self>, review: &Review) -> askama::Result<String> {
        let (end, grades) = (replay.end(), replay.verdicts.iter().map(|it| it.grade).collect());
        let better = |(turn, judged): (usize, &Judged)| {
            let is_shown =
                replay.verdicts[turn].grade.is_mistake() && is_in_full(turn, review.moves.len());
            let tells = if Self::veiled(review, turn).is_some() { " tells" } else { "" };
            let (pegs, from) = (Pegs { rules: judged.rules, colors: judged.best.pegs() }, turn + 1);
            is_shown.then(|| format!(r#"<p class="better{tells}" data-from="{from}"><span class="code">{pegs}</span>was better</p>"#))
        };
        PegBoard {
            grades,
            foot: review.moves.iter().enumerate().filter_map(better).collect(),
            secret: Some(end.secret),
            ..PegBoard::new(end.terms.rules, &end.guesses)
        }
        .render()
    }

    fn news(_: &View, review: &Review, turn: usize) -> Option<Vec<String>> {
        let judged = review.moves.get(turn).filter(|_| is_in_full(turn, review.moves.len()))?;
        let Judged { rules, guess, .. } = *judged;
        Some(vec![format!("{} got {}.", spaced(rules, guess.code), scored(rules, guess.score()))])
    }

    fn veiled(review: &Review, turn: usize) -> Option<&'static str> {
        let Judged { before, guess, .. } = review.moves[turn];
        (before == 1 && !guess.wins())
            .then_some("Only one code was left, and this was not it. Show the secret to see which.")
    }
}
