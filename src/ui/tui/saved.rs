//! The saved games, each with a preview.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::board::Board;
use super::canvas::{Canvas, beyond, part, row, span};
use super::screen::{Context, Go, Input, Legend, Screen, select};
use super::{play, replay};
use crate::games::with_game;
use crate::saves::{Error, Log, Place, Save};
use crate::ui::look;
use crate::ui::words::{self, count};
use crate::util::plain::printable;

const PAGE: usize = 19;

pub struct Saved {
    places: Vec<Place>,
    at: usize,
    /// Only the games on show are read.
    page: Vec<Result<Save, Error>>,
}

pub fn preview(canvas: &mut Canvas, area: Rect, save: &Save) {
    fn board<G: Board>(canvas: &mut Canvas, area: Rect, log: &Log<G>) {
        G::preview(canvas, area, &log.state().view());
    }
    let (log, moves) = (&save.log, count(save.log.moves(), ["move", "moves"]));
    let about = [
        span(look::STRONG, format_args!("{}, {}", log.name(), save.place)),
        span(look::PLAIN, format_args!("{}, {moves}", words::local_time(log.header().started))),
        match &save.damage {
            Some(damage) => span(look::BAD, damage),
            None => span(look::FAINT, words::describe(log)),
        },
    ];
    canvas.paragraphs(part(area, 0, 0, usize::MAX, 5), about);
    with_game!(log, log => board(canvas, beyond(area, 0, 5), log));
}

impl Saved {
    pub fn new(context: &Context) -> Result<Self> {
        let mut saved = Self { places: context.folder.places()?, at: 0, page: Vec::new() };
        saved.read_page();
        Ok(saved)
    }

    fn first(&self) -> usize {
        self.at / PAGE * PAGE
    }

    fn read_page(&mut self) {
        self.page =
            self.places.iter().skip(self.first()).take(PAGE).cloned().map(Save::read).collect();
    }

    fn chosen(&self) -> Option<&Result<Save, Error>> {
        self.page.get(self.at % PAGE)
    }

    fn can_resume(&self) -> bool {
        matches!(self.chosen(), Some(Ok(save)) if save.can_resume())
    }
}

impl Screen for Saved {
    fn title(&self) -> String {
        format!("Past games: {}", words::thousands(self.places.len()))
    }

    fn keys(&self) -> Vec<Legend> {
        let open = if self.can_resume() { "resume" } else { "open" };
        vec![("↑↓", "choose"), ("PgUp PgDn", "page"), ("Enter", open), ("v", "replay and review")]
    }

    fn help(&self) -> String {
        "The newest game is on top. Enter resumes a game that is unfinished, and replays any other. \
         v replays either kind.\n\
         A damaged save replays as far as it is sound, and r there goes on from that point in a copy."
            .into()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let Some(chosen) = self.chosen() else {
            return canvas.paragraphs(beyond(area, 2, 1), ["No games yet."]);
        };
        canvas.line(area, 0, 0, span(look::FAINT, "      #  Game        Moves  Status"));
        for (at, save) in (self.first()..).zip(&self.page) {
            let (name, moves) = save.as_ref().map_or(("", String::new()), |save| {
                (save.log.name(), save.log.moves().to_string())
            });
            let sound = save.as_ref().ok().filter(|save| save.damage.is_none());
            let status = sound.map_or("damaged".into(), |save| save.log.status().to_string());
            let text = format!("{:>5}  {name:<10}  {moves:>5}  {status}", self.places[at].label());
            canvas.button(area, 0, 1 + at % PAGE, row(text, at == self.at, 39), at);
        }
        match chosen {
            Ok(save) => preview(canvas, beyond(area, 42, 0), save),
            Err(error) => {
                canvas.paragraphs(beyond(area, 42, 0), [span(look::BAD, printable(error.cause()))])
            }
        }
    }

    fn input(&mut self, input: Input, context: &Context) -> Result<Go> {
        let Some(place) = self.places.get(self.at).cloned() else { return Ok(Go::Stay) };
        let opens = [Input::Key(KeyCode::Enter), Input::Click(self.at)].contains(&input);
        if opens && self.can_resume() {
            return Ok(Go::To(play::open(place)?));
        } else if opens || input == Input::Key(KeyCode::Char('v')) {
            return Ok(Go::To(replay::open(context, Save::read(place)?, 0)?));
        }
        let first = self.first();
        self.at = select(self.at, self.places.len(), PAGE, input);
        if self.first() != first {
            self.read_page();
        }
        Ok(Go::Stay)
    }

    fn refresh(&mut self, context: &Context) {
        let chosen = self.places.get(self.at).map(|place| place.id);
        self.places = context.folder.places().unwrap_or_default();
        self.at = self.places.iter().position(|place| Some(place.id) == chosen).unwrap_or(0);
        self.read_page();
    }
}
