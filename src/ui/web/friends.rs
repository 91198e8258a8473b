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
use crate::ui::models::ASKING_NAME;
use crate::ui::words::capitalized;
use crate::ui::words::friends::{Contest, Side};

pub struct SendScreen(pub Message);

/// A share code, which holds only letters, digits and a hyphen.
fn code_html(share_code: &str) -> String {
    format!(r#"<code class="share-code">{share_code}</code>"#)
}

impl Screen for SendScreen {
    fn page(&self, context: &Context) -> Result<Page> {
        #[derive(Template)]
        #[template(
            ext = "html",
            source = r#"<div class="card"><p class="message">{{ message.text() }}</p>{{ self::code_html(message.share_code)|safe }}</div>"#
        )]
        struct Shown<'a> {
            message: &'a Message,
        }
        let (message, whole) = (&self.0, self.0.whole_with(&context.site));
        Sheet {
            title: if message.is_challenge { "Your challenge" } else { "Share your result" }.into(),
            paragraphs: vec![message.lead()],
            body_html: Shown { message }.render()?,
            buttons: vec![
                Button::link("Done", address::HOME),
                Button::copy(whole.clone()),
                Button::send("Share", whole).primary(),
            ],
        }
        .page()
    }
}

#[derive(Template)]
#[template(
    ext = "html",
    source = r#"<div class="form"><div class="question"><label><b>Your name</b><input data-do="name" value="{{ name }}" maxlength="40" autocomplete="nickname" enterkeyhint="go" autofocus></label></div></div>"#
)]
pub struct NameForm {
    name: String,
    then: Activity,
}

impl NameForm {
    pub fn new(app: &App, then: Activity) -> Self {
        let known = app.name().or_else(|| app.remembered_name());
        Self { name: known.map(|name| name.to_string()).unwrap_or_default(), then }
    }
}

impl Screen for NameForm {
    fn page(&self, _: &Context) -> Result<Page> {
        let (paragraphs, buttons) =
            (vec![ASKING_NAME.into()], vec![Button::new("Go on", "enter").primary()]);
        Sheet { title: "What is your name?".into(), paragraphs, body_html: self.render()?, buttons }
            .page()
    }

    fn input(&mut self, input: Input, context: &Context) -> Result<Go> {
        match input {
            Input::Button("name", name) | Input::Typing(name) => self.name = name.into(),
            Input::Button("enter", _) | Input::Enter | Input::Said(_) => {
                return context.app.take_name(&self.name, &self.then).map(Go::To);
            }
            _ => {}
        }
        Ok(Go::Stay)
    }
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
        let is_duel = sides.iter().all(|side| side.summary.duel().is_some());
        let rematch = address::at("again", &games[1])
            .filter(|_| is_duel)
            .map(|it| Button::link("Rematch", it).primary());
        let buttons =
            [Button::link("Done", address::HOME)].into_iter().chain(rematch.or(share)).collect();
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
                return context.app.open_message(&self.message, None).map(Go::To);
            }
            _ => {}
        }
        Ok(Go::Stay)
    }
}
