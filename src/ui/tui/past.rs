//! The saved games, each with a preview.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::canvas::{Canvas, RIGHT_PANE, beyond, row, span};
use super::preview::Preview;
use super::screen::{Context, Go, Input, Legend, Screen, select};
use crate::app::{SaveError, SaveFile};
use crate::ui::{Opening, Purpose, look, words};
use crate::util::plain::printable;

const PAGE: usize = 19;

pub struct PastGames {
    files: Vec<SaveFile>,
    at: usize,
    /// Only the games on show are read.
    page: Vec<Result<Preview, SaveError>>,
}

impl PastGames {
    pub fn new(context: &Context) -> Result<Self> {
        let mut saved = Self { files: context.app.files()?, at: 0, page: Vec::new() };
        saved.read_page(context);
        Ok(saved)
    }

    fn first(&self) -> usize {
        self.at / PAGE * PAGE
    }

    fn read_page(&mut self, context: &Context) {
        let files = self.files.iter().skip(self.first()).take(PAGE);
        self.page = files.map(|file| Preview::new(&context.app, file)).collect();
    }

    fn chosen(&self) -> Option<&Result<Preview, SaveError>> {
        self.page.get(self.at % PAGE)
    }

    fn can_resume(&self) -> bool {
        matches!(self.chosen(), Some(Ok(preview)) if preview.game.can_resume())
    }
}

impl Screen for PastGames {
    fn title(&self) -> String {
        format!("Past games: {}", words::thousands(self.files.len()))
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
        canvas.text(area, 0, 0, look::FAINT, "      #  Game        Moves  Status");
        for (at, preview) in (self.first()..).zip(&self.page) {
            let game = preview.as_ref().ok().map(|preview| &preview.game);
            let (name, moves) = game.map(|it| (it.game, it.moves.to_string())).unwrap_or_default();
            let sound = game.filter(|game| game.check_sound().is_ok());
            let status = sound.map_or("damaged".into(), |game| game.status.to_string());
            let text = format!("{:>5}  {name:<10}  {moves:>5}  {status}", self.files[at].label());
            canvas.button(
                beyond(area, 0, 1 + at % PAGE),
                row(text, at == self.at, RIGHT_PANE - 3),
                at,
            );
        }
        let pane = beyond(area, RIGHT_PANE, 0);
        match chosen {
            Ok(preview) => preview.draw(canvas, pane),
            Err(error) => canvas.paragraphs(pane, [span(look::BAD, printable(error.cause()))]),
        }
    }

    fn input(&mut self, input: Input, context: &Context) -> Result<Go> {
        let Some(file) = self.files.get(self.at).cloned() else { return Ok(Go::Stay) };
        let opens = [Input::Key(KeyCode::Enter), Input::Click(self.at)].contains(&input);
        if opens && self.can_resume() {
            return Ok(Go::To(Opening::Saved(file, Purpose::Play)));
        } else if opens || input == Input::Key(KeyCode::Char('v')) {
            return Ok(Go::To(Opening::Saved(file, Purpose::Replay { at: None })));
        }
        let first = self.first();
        self.at = select(self.at, self.files.len(), PAGE, input);
        if self.first() != first {
            self.read_page(context);
        }
        Ok(Go::Stay)
    }

    fn refresh(&mut self, context: &Context) {
        let chosen = self.files.get(self.at).map(|file| file.id);
        self.files = context.app.files().unwrap_or_default();
        self.at = self.files.iter().position(|file| Some(file.id) == chosen).unwrap_or(0);
        self.read_page(context);
    }
}
