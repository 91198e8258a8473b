//! A review, around its board.
//!
//! The markup is the game at its end. Each part of it says in `data-from` with which move it came,
//! so the script steps by hiding what came later, and knows no rule.

use anyhow::{Context, Result};
use askama::Template;
use itertools::Itertools;

use super::chart::{Bar, bars};
use crate::app::{Grade, Replay, Seat};
use crate::ui::words::{self, Words};
use crate::util::plain::Name;

/// What a game must do to be drawn on a page.
pub trait PageGame: Words {
    #[cfg(not(target_family = "wasm"))]
    const STYLE: &'static str;
    /// What stays covered until the end.
    const SECRET: &'static str;

    fn board(replay: &Replay<Self>, review: &Self::Review) -> askama::Result<String>;

    /// What happened in a move, counted from 0, given the view after it; `None` if the page has no room.
    fn news(view: &Self::View, review: &Self::Review, turn: usize) -> Option<Vec<String>>;

    /// What to say while the secret is covered, in the place of a verdict that would name it.
    fn veiled(_: &Self::Review, _turn: usize) -> Option<&'static str> {
        None
    }
}

/// A label, and the address that it leads to.
pub type Link = (&'static str, String);

pub struct Note {
    pub number: usize,
    /// Where the move can be tried again, which stands beside its verdict; and other ways on from it.
    pub retry: Option<Link>,
    pub links: Vec<Link>,
    grade: Grade,
    why_html: String,
    /// The rows that the reason speaks of, counted from 1.
    rows: String,
    veiled: Option<&'static str>,
    news: Vec<String>,
    figures: Vec<(&'static str, String)>,
}

/// Only the app has links, and opens anywhere but at the start.
#[derive(Template)]
#[template(ext = "html", source = r#"{% include "src/ui/html/templates/review.html" %}"#)]
pub struct ReviewPage {
    pub game: &'static str,
    pub players: Vec<String>,
    pub result: String,
    pub notes: Vec<Note>,
    pub links: Vec<Link>,
    pub opens_at: usize,
    pub ending: Option<String>,
    rules: String,
    accuracy: Option<String>,
    aim: String,
    moves: usize,
    /// What a move is called.
    noun: &'static str,
    secret: &'static str,
    board: String,
    caption: &'static str,
    bars: Vec<Bar>,
    tally: Vec<(Grade, usize)>,
    summary: Vec<String>,
    terms: &'static str,
}

impl ReviewPage {
    /// No save is named: that is nothing to a reader.
    pub fn new<G: PageGame>(replay: &Replay<G>) -> Result<Self> {
        let Replay { summary: game, frames, verdicts, .. } = replay;
        let review = replay.review.as_ref().context("the game has no review")?;
        let grades = verdicts.iter().map(|verdict| verdict.grade).collect_vec();
        let note = |(turn, (view, &grade)): (usize, (&G::View, &Grade))| {
            let why = G::why(review, turn);
            let rows = words::Lit::by(&[words::Tone::Plain.says(why.clone())]).rows;
            Some(Note {
                rows: rows.iter().map(|row| row + 1).join(" "),
                number: turn + 1,
                retry: None,
                links: Vec::new(),
                grade,
                news: G::news(view, review, turn)?,
                why_html: super::phrase::drawn(&why),
                veiled: G::veiled(review, turn),
                figures: G::figures(review, turn),
            })
        };
        let tally = [Grade::Best, Grade::Good, Grade::Loose, Grade::Costly, Grade::Hinted]
            .map(|grade| (grade, grades.iter().filter(|&&it| it == grade).count()));
        let is_named = |name: &&Name| game.friend.is_some() || **name != Name::default();
        let mut players = game
            .player
            .iter()
            .chain(&game.friend)
            .filter(is_named)
            .map(ToString::to_string)
            .collect_vec();
        if replay.seat != game.side && game.side == Seat::First {
            players.reverse();
        }
        Ok(Self {
            game: game.game,
            players,
            result: words::outcome(game),
            notes: frames.iter().skip(1).zip(&grades).enumerate().filter_map(note).collect(),
            links: Vec::new(),
            opens_at: 0,
            rules: words::describe_to_anyone(game),
            accuracy: replay.accuracy.map(words::figure),
            aim: G::aim(replay.end()),
            moves: game.moves,
            noun: words::moves_are(game)[0],
            secret: G::SECRET,
            board: G::board(replay, review)?,
            ending: G::ending(replay.end()),
            caption: G::CHART,
            bars: bars(&G::columns(review), &grades),
            tally: tally.into_iter().filter(|&(_, moves)| moves > 0).collect(),
            summary: G::summary(review)
                .into_iter()
                .chain(replay.accuracy.map(words::accuracy))
                .collect(),
            terms: G::FIGURES,
        })
    }
}
