//! What a player sends to a friend. Each message says what pegboard is and what to do, and its last
//! line is the bare share code.

use itertools::Itertools;

use super::words;
use crate::app::{AnyGame, Challenge};
use crate::util::plain::printable;

/// The line that every message has.
pub const ABOUT: &str = "pegboard is a free Mastermind and Battleship game.";
pub const BY_LINK: &str = "Open this link:";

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

    /// The site is the address of the browser app, and is empty if that is not known.
    pub fn link_to(&self, site: &str) -> Option<String> {
        let address = site.trim().split('#').next().filter(|address| !address.is_empty())?;
        Some(format!("{}#{}", printable(address), self.share_code))
    }

    pub fn whole_with(&self, site: &str) -> String {
        let how = match self.link_to(site) {
            Some(link) => format!("{ABOUT} {BY_LINK}\n{link}\nor use `pegboard open` on:"),
            None => format!("{ABOUT} Use `pegboard open` on:"),
        };
        [&self.text, &how, &self.share_code].iter().join("\n")
    }
}
