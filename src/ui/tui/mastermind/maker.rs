//! The player makes a secret and keeps it in mind; the computer guesses, and the player scores.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::board;
use super::entry::Entry;
use crate::app::Status;
use crate::app::mastermind::{Terms, View};
use crate::ui::models::{CodeMaker, Scoring};
use crate::ui::tui::canvas::{Canvas, beyond, remark};
use crate::ui::tui::game::Scene;
use crate::ui::tui::screen::{Context, Go, Input, Legend, Screen};
use crate::ui::words::Tone;
use crate::ui::words::mastermind::score;

pub struct MakerScreen(pub CodeMaker);

impl Screen for MakerScreen {
    fn title(&self) -> String {
        "Code maker: think of a secret, and the computer finds it".into()
    }

    fn keys(&self) -> Vec<Legend> {
        let scoring =
            [("k", "right place"), ("w", "elsewhere"), ("Bksp", "erase"), ("Enter", "score")];
        scoring.into_iter().filter(|_| self.0.pending().is_some()).chain([("u", "undo")]).collect()
    }

    fn help(&self) -> String {
        "Think of a secret of 4 pegs, and tell nobody. Score the guess on top: press k for each peg \
         in the right place and w for each that belongs elsewhere, and then Enter. u takes back a score.\n\
         For other rules, use: pegboard solve mastermind --interactive"
            .into()
    }

    fn has_board(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (maker, rules) = (&self.0, self.0.rules());
        let view = View {
            player: None,
            terms: Terms { rules, tries: None },
            guesses: maker.rows().iter().copied().chain(maker.pending()).collect(),
            status: Status::Unfinished,
            secret: None,
        };
        let (inside, panel) = board::frame(canvas, area, rules, None);
        board::history(canvas, inside, &Scene::of(&view));
        let below = Entry::palette(canvas, panel, rules, &[]) + 1;
        let task =
            maker.pending().map(|_| format!("Score the guess on top. {}", score(maker.spelling())));
        let said =
            [maker.refusal.clone(), Some(maker.standing()), task.map(|it| Tone::Plain.says(it))];
        canvas.paragraphs(beyond(panel, 0, below), said.iter().flatten().map(remark));
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        let Input::Key(key) = input else { return Ok(Go::Stay) };
        let scoring = match key {
            KeyCode::Char('u') | KeyCode::Backspace => Scoring::Undo,
            _ if self.0.pending().is_none() => return Ok(Go::Unknown),
            KeyCode::Char('k' | 'b') => Scoring::Black,
            KeyCode::Char('w') => Scoring::White,
            KeyCode::Enter => Scoring::Give,
            _ => return Ok(Go::Unknown),
        };
        self.0.handle(scoring).map(|()| Go::Stay)
    }
}
