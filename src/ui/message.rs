//! What a player sends to a friend: a line in plain words, a few emoji, and one link.

use anyhow::Result;
use itertools::Itertools;

use super::words::{Words, letters, standings};
use crate::app::{Activity, App, Found, share_code_in, with_game};
use crate::util::plain::printable;

/// What every message begins with.
pub const OPENING: &str = "pegboard: ";

#[derive(Clone)]
pub struct Message {
    /// What it is about, giving nothing away.
    pub line: String,
    pub emoji: String,
    pub share_code: String,
    /// Whom it is for, if it is for one friend.
    pub to: Option<String>,
    pub is_challenge: bool,
}

impl Message {
    /// The message that an activity offers to send.
    pub fn of(app: &App, activity: &Activity) -> Result<Self> {
        let letter = app.outline_of(&app.share_code_for(activity)?)?;
        let game = letter.game().map(|game| app.open(&game)).transpose()?;
        let moves = game.map(|game| with_game!(game, game => G::emoji(&game.view())));
        let is_own = letter.from == app.name();
        let score = letter.from.as_ref().zip(letter.to.as_ref()).filter(|_| is_own).and_then(
            |(from, to)| standings::score(app.standings().ok()?.friend(to)?, &from.to_string()),
        );
        let score = score.filter(|it| share_code_in(it) == Found::Nothing);
        let sentences = [letters::played(&letter), score, letters::invitation(&letter)];
        Ok(Self {
            line: format!("{OPENING}{}", sentences.iter().flatten().format(" ")),
            emoji: letters::emoji(&letter, moves.unwrap_or_default()),
            to: letter.to.map(|name| name.to_string()),
            is_challenge: letter.challenge.is_some(),
            share_code: letter.code,
        })
    }

    /// What to do with it.
    pub fn lead(&self) -> String {
        let to = self.to.as_deref().unwrap_or("a friend");
        match (self.is_challenge, &self.to) {
            (true, _) => format!("Send this to {to}, and open their answer here."),
            (false, Some(_)) => format!("Send this to {to}, to show how you did."),
            (false, None) => format!("Send this to {to}. It gives nothing away."),
        }
    }

    pub fn text(&self) -> String {
        format!("{}\n{}", self.line, self.emoji).trim_end().into()
    }

    /// The site is the address of the browser app, and is empty if that is not known.
    pub fn link_to(&self, site: &str) -> Option<String> {
        let address = site.trim().split('#').next().filter(|address| !address.is_empty())?;
        Some(format!("{}#{}", printable(address), self.share_code))
    }

    pub fn whole_with(&self, site: &str) -> String {
        let without_link = || format!("Paste this message into pegboard.\n{}", self.share_code);
        format!("{}\n{}", self.text(), self.link_to(site).unwrap_or_else(without_link))
    }
}
