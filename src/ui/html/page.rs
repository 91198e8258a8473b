//! All of a page but its board.
//!
//! The markup is the game at its end. Each part of it says in `data-from` with which move it came,
//! so the script steps by hiding what came later, and knows no rule.

use anyhow::{Context, Result};
use askama::Template;
use itertools::Itertools;

use super::chart::{Bar, bars};
use crate::app::{Grade, Replay};
use crate::ui::words::{self, Words};

const STYLE: &str = include_str!("assets/page.css");
const SCRIPT: &str = include_str!("assets/page.js");

/// What a game must do to be drawn on a page.
pub trait PageGame: Words {
    const STYLE: &'static str;
    const SCRIPT: &'static str = "";
    /// What stays covered until the end.
    const SECRET: &'static str;

    fn board(replay: &Replay<Self>, review: &Self::Review) -> askama::Result<String>;
    /// What happened in a move, counted from 0, given the view after it; `None` if the page has no room.
    fn news(view: &Self::View, review: &Self::Review, turn: usize) -> Option<Vec<String>>;
}

struct Note {
    number: usize,
    grade: Grade,
    why: String,
    news: Vec<String>,
    figures: Vec<(&'static str, String)>,
}

#[derive(Template)]
#[template(ext = "html", source = r#"{% include "src/ui/html/templates/page.html" %}"#)]
struct Page {
    game: &'static str,
    player: Option<String>,
    rules: String,
    result: String,
    accuracy: Option<String>,
    aim: String,
    moves: usize,
    /// What a move is called.
    noun: &'static str,
    secret: &'static str,
    board: String,
    notes: Vec<Note>,
    ending: Option<String>,
    caption: &'static str,
    bars: Vec<Bar>,
    tally: Vec<(Grade, usize)>,
    summary: Vec<String>,
    terms: &'static str,
    styles: [&'static str; 2],
    scripts: [&'static str; 2],
}

/// The save's number and path are left out: they are nothing to a reader.
pub fn render<G: PageGame>(replay: &Replay<G>) -> Result<String> {
    let Replay { summary: game, frames, verdicts, .. } = replay;
    let review = replay.review.as_ref().context("the game has no review")?;
    let grades = verdicts.iter().map(|verdict| verdict.grade).collect_vec();
    let notes = frames.iter().skip(1).zip(&grades).enumerate().filter_map(|(turn, (view, it))| {
        let (news, figures) = (G::news(view, review, turn)?, G::figures(review, turn));
        Some(Note { number: turn + 1, grade: *it, why: G::why(review, turn), news, figures })
    });
    let tally = [Grade::Best, Grade::Good, Grade::Loose, Grade::Costly, Grade::Hinted]
        .map(|grade| (grade, grades.iter().filter(|&&it| it == grade).count()));
    let page = Page {
        game: game.game,
        player: game.player.as_ref().map(ToString::to_string),
        rules: words::describe(game),
        result: words::outcome(game),
        accuracy: replay.accuracy.map(words::figure),
        aim: G::aim(replay.end()),
        moves: game.moves,
        noun: words::moves_are(game)[0],
        secret: G::SECRET,
        board: G::board(replay, review)?,
        notes: notes.collect(),
        ending: G::ending(replay.end()),
        caption: G::CHART,
        bars: bars(&G::columns(review), &grades),
        tally: tally.into_iter().filter(|&(_, moves)| moves > 0).collect(),
        summary: G::summary(review)
            .into_iter()
            .chain(replay.accuracy.map(words::accuracy))
            .collect(),
        terms: G::FIGURES,
        styles: [STYLE, G::STYLE],
        scripts: [G::SCRIPT, SCRIPT],
    };
    // The templates' indentation would be a good part of a long page.
    let page = page.render()?;
    Ok(page.lines().map(str::trim).filter(|it| !it.is_empty()).flat_map(|it| [it, "\n"]).collect())
}
