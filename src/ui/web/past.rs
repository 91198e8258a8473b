//! The list of saved games.

use anyhow::Result;
use askama::Template;

use super::address;
use super::frame::{Button, Sheet};
use super::screen::{Context, Go, Input, Page, Screen};
use crate::app::{Activity, App, Filter, GameId, Listed, RECENT};
use crate::ui::words::{self, capitalized};
use crate::util::progress::UNWATCHED;

#[derive(Default)]
pub struct PastGames {
    /// How often more games were asked for.
    more: usize,
    /// The game whose deletion waits for a yes.
    doubted: Option<GameId>,
}

struct Line {
    id: GameId,
    name: String,
    standing: String,
    about: String,
    address: String,
}

#[derive(Template)]
#[template(ext = "html", source = r#"{% include "src/ui/web/templates/past.html" %}"#)]
struct Lines<'a> {
    lines: &'a [Line],
    doubted: Option<&'a GameId>,
}

impl Lines<'_> {
    fn is_doubted(&self, line: &Line) -> bool {
        self.doubted == Some(&line.id)
    }
}

fn line(app: &App, listed: Listed) -> Line {
    let (id, name, standing, about, is_over) = match listed {
        Ok(game) => {
            let about = format!(
                "{}. {}",
                words::date_and_time(app.local_time(game.started)),
                capitalized(words::label(&game))
            );
            (game.id.clone(), game.game, words::outcome(&game), about, game.status.is_over())
        }
        Err(broken) => {
            (broken.id, "Game", broken.error.kind().to_string(), broken.error.cause(), false)
        }
    };
    let leads_to = if is_over { Activity::review(id.clone()) } else { Activity::Play(id.clone()) };
    Line {
        address: address::of(&leads_to).unwrap_or_default(),
        name: name.into(),
        standing: capitalized(standing),
        about,
        id,
    }
}

impl Screen for PastGames {
    fn page(&self, Context { app, .. }: &Context) -> Result<Page> {
        let wanted = RECENT << self.more;
        let lines = Vec::from_iter(
            app.list(Filter::default(), true, UNWATCHED)?.take(wanted).map(|it| line(app, it)),
        );
        let more = (app.game_ids()?.len() > wanted).then(|| Button::new("Show more", "more"));
        let challenge =
            app.challenge(None).map(|it| Button::link("Your last challenge", address::sent(&it)));
        Sheet {
            title: "Past games".into(),
            paragraphs: Vec::from_iter(
                lines.is_empty().then(|| "No game is saved here yet.".into()),
            ),
            body_html: Lines { lines: &lines, doubted: self.doubted.as_ref() }.render()?,
            buttons: challenge.into_iter().chain(more).collect(),
        }
        .page()
    }

    fn input(&mut self, input: Input, Context { app, .. }: &Context) -> Result<Go> {
        match (input, self.doubted.take()) {
            (Input::Button("more", _), _) => self.more = (self.more + 1).min(16),
            (Input::Button("doubt", game), _) => self.doubted = Some(app.find(game)?),
            (Input::Button("delete", _), Some(game)) => {
                app.delete(&[game])?.try_for_each(|moved| moved.map(drop))?
            }
            (Input::Said(game), _) => {
                return Ok(Go::At(line(app, Ok(app.summary(&app.find(game)?)?)).address));
            }
            _ => {}
        }
        Ok(Go::Stay)
    }
}
