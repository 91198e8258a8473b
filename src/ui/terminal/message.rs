//! A message to a friend, as the terminal writes it and knows it again.

use anyhow::Result;

use super::command::inviting;
use crate::app::{App, GameId, Summary, Tick, with_game};
pub use crate::ui::message::Message;
use crate::ui::message::{ABOUT, BY_LINK};
use crate::ui::words::{self, Words};

impl Message {
    pub fn of_ending<G: Words>(
        game: &Summary,
        end: &G::View,
        accuracy: Option<f64>,
        share_code: String,
    ) -> Self {
        Self { text: inviting(words::result::<G>(game, end, accuracy), game, None), share_code }
    }

    /// Ticks once for each move that is still to be reviewed.
    pub fn of_game(app: &App, game: &GameId, tick: Tick) -> Result<Self> {
        let (share_code, accuracy) =
            (app.share_code(game)?, app.assess(game, tick)?.and_then(|it| it.accuracy));
        Ok(
            with_game!(app.open(game)?, game => Self::of_ending::<G>(game.summary(), &game.view(), accuracy, share_code)),
        )
    }

    pub fn link(&self) -> Option<String> {
        self.link_to(&site())
    }

    pub fn whole(&self) -> String {
        self.whole_with(&site())
    }
}

fn site() -> String {
    let named = std::env::var("PEGBOARD_SITE").ok().filter(|site| !site.trim().is_empty());
    named.unwrap_or(
        option_env!("PEGBOARD_BUILT_FOR_SITE").unwrap_or(env!("CARGO_PKG_HOMEPAGE")).into(),
    )
}

/// Whether a line is of one of these messages, and so is no answer to a question.
pub fn is_of_a_message(line: &str) -> bool {
    let starts = ["pegboard challenge", "pegboard Mastermind,", "pegboard Battleship,", ABOUT];
    starts.iter().any(|start| line.contains(start))
}

/// Whether the lines so far end in the link of one of these messages, which two more lines follow.
pub fn ends_in_link(lines: &str) -> bool {
    lines.lines().nth_back(1).is_some_and(|line| line.ends_with(BY_LINK))
}
