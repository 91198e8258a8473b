//! What a player sends to a friend. Each message says what pegboard is and what to do, and its last
//! line is the bare share code.

use anyhow::Result;
use itertools::Itertools;

use super::command::inviting;
use crate::app::{AnyGame, App, Challenge, GameId, Summary, Tick, with_game};
use crate::ui::words::{self, Words};
use crate::util::plain::printable;

/// The line that every message has.
const ABOUT: &str = "pegboard is a free Mastermind and Battleship game.";
const BY_LINK: &str = "Open this link:";

#[derive(Clone)]
pub struct Message {
    /// What it is about, giving nothing away.
    pub text: String,
    pub share_code: String,
}

impl Message {
    pub fn of_challenge(Challenge { from, terms, share_code }: Challenge) -> Self {
        let what = match terms {
            AnyGame::Mastermind(_) => format!("a secret to find: {}", words::terms(terms).1),
            AnyGame::Battleship(terms) => {
                format!("a fleet to sink: {}", words::terms(AnyGame::Battleship(terms.alone())).1)
            }
        };
        let from = from.map(|name| format!(" from {name}")).unwrap_or_default();
        Self { text: format!("pegboard challenge{from}, {what}"), share_code }
    }

    pub fn of_ending<G: Words>(
        game: &Summary,
        end: &G::View,
        accuracy: Option<f64>,
        share_code: String,
    ) -> Self {
        Self { text: inviting(words::result::<G>(game, end, accuracy), game), share_code }
    }

    /// Ticks once for each move that is still to be reviewed.
    pub fn of_game(app: &App, game: &GameId, tick: Tick) -> Result<Self> {
        let (share_code, accuracy) =
            (app.share_code(game)?, app.assess(game, tick)?.and_then(|it| it.accuracy));
        Ok(
            with_game!(app.open(game)?, game => Self::of_ending::<G>(game.summary(), &game.view(), accuracy, share_code)),
        )
    }

    /// There is a link where the address of the app is known.
    pub fn link(&self) -> Option<String> {
        let named = std::env::var("PEGBOARD_SITE").ok().filter(|site| !site.trim().is_empty());
        let site = named.unwrap_or(env!("CARGO_PKG_HOMEPAGE").into());
        let address = site.trim().split('#').next().filter(|address| !address.is_empty())?;
        Some(format!("{}#{}", printable(address), self.share_code))
    }

    pub fn whole(&self) -> String {
        let how = match self.link() {
            Some(link) => {
                format!("{ABOUT} {BY_LINK}\n{link}\nor use `pegboard open` on:")
            }
            None => format!("{ABOUT} Use `pegboard open` on:"),
        };
        [&self.text, &how, &self.share_code].iter().join("\n")
    }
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
