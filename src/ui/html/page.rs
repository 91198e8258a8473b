//! A finished game and its review as one file.

use anyhow::Result;
use askama::Template;
use itertools::Itertools;

use super::review::{PageGame, ReviewPage};
use crate::app::{App, GameId, Replay, Tick, with_game};

#[derive(Template)]
#[template(ext = "html", source = r#"{% include "src/ui/html/templates/page.html" %}"#)]
struct Page {
    review: ReviewPage,
    styles: [&'static str; 3],
    script: String,
}

/// Refuses an unfinished game. Ticks once for each move.
pub fn page(app: &App, game: &GameId, tick: Tick) -> Result<String> {
    with_game!(app.open(game)?, game => render(&game.replay().reviewed(tick)?))
}

fn render<G: PageGame>(replay: &Replay<G>) -> Result<String> {
    let page = Page {
        review: ReviewPage::new(replay)?,
        styles: [include_str!("assets/base.css"), include_str!("assets/replay.css"), G::STYLE],
        script: script(),
    };
    // The indentation would be a good part of a long page.
    let page = page.render()?;
    Ok(page.lines().map(str::trim).filter(|it| !it.is_empty()).flat_map(|it| [it, "\n"]).collect())
}

/// The script without its lines of comment, which the longest page has no room for.
fn script() -> String {
    let is_comment = |line: &str| ["//", "/**", "*"].iter().any(|it| line.trim().starts_with(it));
    include_str!("assets/replay.js").lines().filter(|line| !is_comment(line)).join("\n")
}
