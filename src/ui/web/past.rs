//! The list of saved games, and that of the deleted ones.

use anyhow::{Context as _, Result, bail};
use askama::Template;

use super::address;
use super::frame::{Button, Sheet};
use super::screen::{Context, Go, Input, Page, Screen};
use crate::app::{Activity, App, Filter, GameId, Listed, RECENT};
use crate::ui::words::{self, capitalized};
use crate::util::progress::UNWATCHED;

#[derive(Default)]
pub struct PastGames {
    warned_of: Option<String>,
    /// How often more games were asked for.
    more: usize,
    /// The game that was deleted last: what it was called, and what it is called in the trash.
    deleted: Option<(GameId, GameId)>,
}

#[derive(Default)]
pub struct Trash {
    brought_back: Option<GameId>,
}

#[derive(Default)]
enum Place {
    #[default]
    Kept,
    JustDeleted,
    Trash,
}

#[derive(Default)]
struct Line {
    number: Option<u32>,
    label: String,
    place: Place,
    name: String,
    standing: String,
    about: String,
    address: String,
}

#[derive(Template)]
#[template(ext = "html", source = r#"{% include "src/ui/web/templates/past.html" %}"#)]
struct Lines<'a> {
    lines: &'a [Line],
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
        number: id.number(),
        label: id.label(),
        place: Place::Kept,
    }
}

impl Screen for PastGames {
    fn page(&self, Context { app, .. }: &Context) -> Result<Page> {
        let wanted = RECENT << self.more;
        let mut lines = Vec::from_iter(
            app.list(Filter::default(), true, UNWATCHED)?.take(wanted).map(|it| line(app, it)),
        );
        if let Some((game, _)) = &self.deleted {
            let (at, label) = (lines.partition_point(|it| it.number > game.number()), game.label());
            lines.insert(at, Line { label, place: Place::JustDeleted, ..Line::default() });
        }
        let trash = app.trash()?.next().map(|_| Button::link("Trash", address::TRASH));
        let more = (app.game_ids()?.len() > wanted).then(|| Button::new("Show more", "more"));
        Sheet {
            title: "Past games".into(),
            paragraphs: Vec::from_iter(
                lines.is_empty().then(|| "No game is saved here yet.".into()),
            ),
            body_html: Lines { lines: &lines }.render()?,
            buttons: trash.into_iter().chain(more).collect(),
        }
        .page()
    }

    fn input(&mut self, input: Input, Context { app, .. }: &Context) -> Result<Go> {
        match input {
            Input::Button("more", _) => self.more = (self.more + 1).min(16),
            Input::Button("delete", game) => {
                let games = [app.find(game)?];
                // A deletion that would cut the streak takes a second tap.
                match app.warning_before_deleting(&games) {
                    Some(warning)
                        if self.warned_of.replace(game.into()).as_deref() != Some(game) =>
                    {
                        bail!("{} Tap Delete again to do so", words::streak(warning))
                    }
                    _ => self.deleted = app.delete(&games)?.next().transpose()?,
                }
            }
            Input::Button("undo", _) | Input::Said("undo") => {
                if let Some((_, trashed)) = self.deleted.take() {
                    app.bring_back(&trashed)?;
                }
            }
            Input::Said(game) => {
                return Ok(Go::At(line(app, Ok(app.summary(&app.find(game)?)?)).address));
            }
            _ => {}
        }
        Ok(Go::Stay)
    }
}

impl Screen for Trash {
    fn page(&self, Context { app, .. }: &Context) -> Result<Page> {
        let lines =
            Vec::from_iter(app.trash()?.map(|it| Line { place: Place::Trash, ..line(app, it) }));
        let back = self.brought_back.iter().map(|game| format!("It is back, as {game}."));
        let about = if lines.is_empty() {
            "The trash is empty."
        } else {
            "Deleted games stay here. A backup leaves them out."
        };
        Sheet {
            title: "Trash".into(),
            paragraphs: back.chain([about.into()]).collect(),
            body_html: Lines { lines: &lines }.render()?,
            ..Sheet::default()
        }
        .page()
    }

    fn input(&mut self, input: Input, Context { app, .. }: &Context) -> Result<Go> {
        if let Input::Button("bring-back", label) = input {
            let mut games = app.trash()?.map(|it| it.map_or_else(|it| it.id, |it| it.id));
            let game = games.find(|it| it.label() == label).context("it is not in the trash")?;
            self.brought_back = Some(app.bring_back(&game)?);
        }
        Ok(Go::Stay)
    }
}
