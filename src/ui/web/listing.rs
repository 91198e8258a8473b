//! The friends, one friend, or what a message has brought.

use anyhow::Result;
use askama::Template;

use super::address;
use super::frame::{Button, Sheet};
use super::game::WebGame;
use super::screen::{Context, Go, Input, Page, Screen};
use crate::app::{App, with_game};
use crate::ui::html::PIECES;
use crate::ui::models::{Choice, Listing};
use crate::ui::words::capitalized;

#[derive(Template)]
#[template(ext = "html", source = r#"{% include "src/ui/web/templates/listing.html" %}"#)]
pub struct ListingScreen {
    listing: Listing,
    board_html: Option<String>,
    /// A message to take to another browser or app.
    astray: Option<String>,
}

impl ListingScreen {
    pub fn new(app: &App, listing: Listing, astray: Option<String>) -> Result<Self> {
        let game = listing.board.as_ref().map(|game| app.open(game)).transpose()?;
        let board_html = game.map(|game| with_game!(game, game => G::half(&game.replay())));
        Ok(Self { listing, board_html, astray })
    }

    fn address(choice: &Choice) -> Option<String> {
        choice.leads_to.as_ref().and_then(address::of)
    }

    /// What has no address of its own is chosen by its number.
    fn buttons(&self) -> Vec<Button> {
        let button = |(nth, choice): (usize, &Choice)| match Self::address(choice) {
            Some(address) => Button::link(&choice.label, address),
            None => Button::new(&choice.label, format!("choose {nth}")),
        };
        let mut buttons = self.listing.actions.iter().enumerate().map(button);
        let main = buttons.next().map(Button::primary);
        main.into_iter().chain(buttons).chain(self.astray.clone().map(Button::copy)).collect()
    }
}

impl Screen for ListingScreen {
    fn page(&self, _: &Context) -> Result<Page> {
        let (title, paragraphs) = (self.listing.title.clone(), self.listing.paragraphs.clone());
        Sheet { title, paragraphs, body_html: self.render()?, buttons: self.buttons() }.page()
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        let chosen = match input {
            Input::Button("choose", nth) => self.listing.actions.get(nth.parse::<usize>()?),
            Input::Enter => self.listing.actions.first(),
            _ => None,
        };
        Ok(chosen.and_then(|it| it.leads_to.clone()).map_or(Go::Stay, Go::To))
    }

    fn follows_saves(&self) -> bool {
        true
    }
}
