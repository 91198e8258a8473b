//! Sending a message, opening one, and setting two games side by side.

use anyhow::Result;
use askama::Template;

use super::address;
use super::frame::{Button, Sheet, Slow};
use super::game::WebGame;
use super::screen::{Context, Go, Input, Page, Screen};
use crate::app::{Activity, App, GameId, MAX_MESSAGE, with_game};
use crate::ui::html::PIECES;
use crate::ui::message::Message;
use crate::ui::words::friends::{Contest, Side};
use crate::ui::words::{self, capitalized};

pub struct SendScreen(pub Message);

/// A share code, which holds only letters, digits and a hyphen.
pub fn code_html(share_code: &str) -> String {
    format!(r#"<code class="share-code">{share_code}</code>"#)
}

fn sending(title: &str, lead: &str, message: &Message, site: &str) -> Result<Page> {
    #[derive(Template)]
    #[template(
        ext = "html",
        source = r#"<div class="card"><p class="message">{{ message.text }}</p>{{ self::code_html(message.share_code)|safe }}</div>"#
    )]
    struct Shown<'a> {
        message: &'a Message,
    }
    let buttons =
        vec![Button::link("Done", address::HOME), Button::send("Send", message.whole_with(site))];
    Sheet {
        title: title.into(),
        paragraphs: vec![lead.into()],
        body_html: Shown { message }.render()?,
        buttons,
    }
    .page()
}

impl Screen for SendScreen {
    fn page(&self, context: &Context) -> Result<Page> {
        let lead = "Send this to a friend. When they answer, open their link to see how they did.";
        sending("Your challenge", lead, &self.0, &context.site)
    }
}

pub fn sharing(app: &App, game: GameId) -> Result<Slow> {
    let share_code = app.share_code(&game)?;
    Slow::new(app.summary(&game)?.moves, move |Context { app, site }, tick| {
        let accuracy = app.assess(&game, tick)?.and_then(|it| it.accuracy);
        let text = with_game!(app.open(&game)?, game => words::result::<G>(game.summary(), &game.view(), accuracy));
        let lead = "This gives nothing away. Whoever opens it plays the same puzzle, and then sees your game beside theirs.";
        sending("Share this game", lead, &Message { text, share_code }, site)
    })
}

#[derive(Template)]
#[template(ext = "html", source = r#"{% include "src/ui/web/templates/compare.html" %}"#)]
struct Halves<'a> {
    halves: [(&'a Side, String, Option<Button>); 2],
}

pub fn comparison(app: &App, games: [GameId; 2]) -> Result<Slow> {
    let moves = app.summary(&games[0])?.moves + app.summary(&games[1])?.moves;
    Slow::new(moves, move |context, tick| {
        let comparison = context.app.compare(&games, tick)?;
        let Contest { sides, verdicts } = Contest::new(&comparison);
        let half = |side| {
            let &Side { nth, .. } = side;
            let board = with_game!(&comparison, both => G::half(&both[nth]));
            (side, board, Button::to("Review", &Activity::review(games[nth].clone())))
        };
        let body_html = Halves { halves: sides.each_ref().map(half) }.render()?;
        let share = Button::to("Share your game", &Activity::Share(games[0].clone()));
        let buttons = [Button::link("Done", address::HOME)].into_iter().chain(share).collect();
        Sheet {
            title: "Side by side".into(),
            paragraphs: vec![verdicts.join(" ")],
            body_html,
            buttons,
        }
        .page()
    })
}

#[derive(Default)]
pub struct PasteScreen {
    message: String,
}

impl Screen for PasteScreen {
    fn page(&self, _: &Context) -> Result<Page> {
        Sheet {
            title: "Open what you were sent".into(),
            paragraphs: vec!["Paste a friend’s whole message, its link, or just its code.".into()],
            body_html: format!(r#"<textarea data-do="message" aria-label="The message" rows="6" maxlength="{MAX_MESSAGE}" autocapitalize="off" spellcheck="false" autofocus></textarea>"#),
            buttons: vec![Button::new("Open", "enter").primary()],
        }
        .page()
    }

    fn input(&mut self, input: Input, context: &Context) -> Result<Go> {
        match input {
            Input::Button("message", text) => self.message = text.into(),
            Input::Button("enter", _) | Input::Enter => {
                return context.app.receive(&self.message).map(|it| Go::To(it.activity));
            }
            _ => {}
        }
        Ok(Go::Stay)
    }
}
