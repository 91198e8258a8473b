//! The list of saved games, and that of the deleted ones.

use anyhow::{Context as _, Result, bail};
use askama::Template;
use itertools::Itertools;
use jiff::civil::Date;

use super::address;
use super::frame::{Button, Sheet};
use super::game::WebGame;
use super::screen::{Context, Go, Input, Page, Screen};
use crate::app::{Activity, App, Filter, GameId, GameKind, Listed, RECENT, Standing, with_game};
use crate::ui::html::PIECES;
use crate::ui::words::stats::WEEKDAYS;
use crate::ui::words::{self, capitalized};

#[derive(Default)]
pub struct PastGames {
    warned_of: Option<String>,
    /// How often more games were asked for.
    more: usize,
    /// The game that was deleted last: what it was called, what it is called in the trash, and where it stood.
    deleted: Option<(GameId, GameId, usize)>,
    filter: Filter,
    day: Option<Date>,
}

const KINDS: [Option<GameKind>; 3] = [None, Some(GameKind::Mastermind), Some(GameKind::Battleship)];
const STANDINGS: [Option<Standing>; 5] = [
    None,
    Some(Standing::Won),
    Some(Standing::Lost),
    Some(Standing::Resigned),
    Some(Standing::Unfinished),
];

/// A choice as it stands in an address.
fn word(choice: Option<impl ToString>) -> String {
    choice.map_or("all".into(), |it| it.to_string())
}

#[derive(Template)]
#[template(ext = "html", source = r#"{% include "src/ui/web/templates/filters.html" %}"#)]
struct Filters {
    /// For the game and for the result: each word, and whether it is chosen.
    choices: [Vec<(String, bool)>; 2],
    days: Vec<(Date, String, bool)>,
}

impl PastGames {
    /// The address keeps the choices, so that Back from a game finds the list as it was.
    pub fn at(choices: &str) -> Self {
        let (game, status, day) = choices.split('/').collect_tuple().unwrap_or_default();
        let game = KINDS.into_iter().find(|&it| word(it) == game).flatten();
        let status = STANDINGS.into_iter().find(|&it| word(it) == status).flatten();
        Self { filter: Filter { game, status }, day: day.parse().ok(), ..Self::default() }
    }

    fn words(&self) -> [String; 3] {
        [word(self.filter.game), word(self.filter.status), word(self.day)]
    }

    fn filters(&self, app: &App, days: &[(Date, usize)]) -> Filters {
        let [game, status, _] = self.words();
        let choices = [(KINDS.map(word).to_vec(), game), (STANDINGS.map(word).to_vec(), status)];
        let choices = choices
            .map(|(all, chosen)| all.into_iter().map(|it| (it.clone(), it == chosen)).collect());
        let day = |&(day, games): &(Date, usize)| {
            (day, format!("{} ({games})", day_name(app, day)), Some(day) == self.day)
        };
        Filters { choices, days: days.iter().map(day).collect() }
    }
}

fn day_name(app: &App, day: Date) -> String {
    match day {
        _ if day == app.date() => "Today".into(),
        _ if day.tomorrow().is_ok_and(|next| next == app.date()) => "Yesterday".into(),
        _ => format!("{} {day}", WEEKDAYS[day.weekday().to_monday_zero_offset() as usize]),
    }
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
    /// Only the first game of a day has that.
    day: Option<String>,
    thumbnail_html: String,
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
    let day = listed.as_ref().ok().map(|game| day_name(app, app.local_time(game.started).date()));
    let (id, name, standing, about, is_over) = match listed {
        Ok(game) => {
            let time = app.local_time(game.started);
            let about = format!("{:02}:{:02}, {}", time.hour(), time.minute(), words::label(&game));
            (game.id.clone(), game.game, words::outcome(&game), about, game.status.is_over())
        }
        Err(broken) => {
            (broken.id, "Game", broken.error.kind().to_string(), broken.error.cause(), false)
        }
    };
    let thumbnail = app.open(&id).map(|game| with_game!(game, game => G::thumbnail(&game.view())));
    let leads_to = if is_over { Activity::review(id.clone()) } else { Activity::Play(id.clone()) };
    Line {
        address: address::of(&leads_to).unwrap_or_default(),
        name: name.into(),
        standing: capitalized(standing),
        about,
        day,
        thumbnail_html: thumbnail.unwrap_or_default(),
        label: id.label(),
        place: Place::Kept,
    }
}

impl Screen for PastGames {
    fn page(&self, Context { app, .. }: &Context) -> Result<Page> {
        let found = app.find_games(self.filter, self.day)?;
        let shown = &found.games[..found.games.len().min(RECENT << self.more)];
        let mut lines = Vec::from_iter(app.listed_all(shown).into_iter().map(|it| line(app, it)));
        let mut last_day = None;
        for line in &mut lines {
            line.day.take_if(|day| last_day.replace(day.clone()).as_ref() == Some(day));
        }
        if let Some((game, _, at)) = &self.deleted {
            let line = Line { label: game.label(), place: Place::JustDeleted, ..Line::default() };
            lines.insert(lines.len().min(*at), line);
        }
        let trash = app.trash()?.next().map(|_| Button::link("Trash", address::TRASH));
        let more = (found.games.len() > shown.len()).then(|| Button::new("Show more", "more"));
        let has_games = !app.game_ids()?.is_empty();
        let none = if has_games { "No game is like that." } else { "No game is saved here yet." };
        let filters =
            if has_games { self.filters(app, &found.days).render()? } else { String::new() };
        Sheet {
            title: "Past games".into(),
            paragraphs: Vec::from_iter(lines.is_empty().then(|| none.into())),
            body_html: filters + &Lines { lines: &lines }.render()?,
            buttons: trash.into_iter().chain(more).collect(),
        }
        .page()
    }

    fn input(&mut self, input: Input, Context { app, .. }: &Context) -> Result<Go> {
        match input {
            Input::Button("more", _) => self.more = (self.more + 1).min(16),
            Input::Button("filter", choice) => {
                let (nth, chosen) = choice.split_once(' ').unwrap_or_default();
                let mut words = self.words();
                // Another filter may leave the chosen day with no game.
                words[2] = word(None::<Date>);
                *words.get_mut(nth.parse::<usize>()?).context("there is no such filter")? =
                    chosen.into();
                return Ok(Go::At(format!("/past/{}", words.join("/"))));
            }
            Input::Button("delete", game) => {
                let games = [app.find(game)?];
                // A deletion that would cut the streak takes a second tap.
                match app.warning_before_deleting(&games) {
                    Some(warning)
                        if self.warned_of.replace(game.into()).as_deref() != Some(game) =>
                    {
                        bail!("{} Tap Delete again to do so", words::streak(warning))
                    }
                    _ => {
                        let found = app.find_games(self.filter, self.day)?.games;
                        let at = found.iter().position(|it| *it == games[0]).unwrap_or(0);
                        self.deleted = app
                            .delete(&games)?
                            .next()
                            .transpose()?
                            .map(|(game, trashed)| (game, trashed, at));
                    }
                }
            }
            Input::Button("undo", _) | Input::Said("undo") => {
                if let Some((_, trashed, _)) = self.deleted.take() {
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
