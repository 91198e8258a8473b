//! A saved game at a glance.

use ratatui::layout::Rect;

use super::canvas::{Canvas, beyond, part, span};
use super::game::ScreenGame;
use crate::app::{App, SaveError, SaveFile, Summary, with_game};
use crate::ui::look;
use crate::ui::words::{self, count};

const HEADING_HEIGHT: usize = 5;

type DrawBoard = dyn Fn(&mut Canvas, Rect);

pub struct Preview {
    pub game: Summary,
    board: Box<DrawBoard>,
}

impl Preview {
    pub fn new(app: &App, file: &SaveFile) -> Result<Self, SaveError> {
        with_game!(app.open(file)?, saved => {
            let (game, view) = (saved.summary().clone(), saved.view());
            Ok(Self { game, board: Box::new(move |canvas, area| G::preview(canvas, area, &view)) })
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (game, moves) = (&self.game, count(self.game.moves, ["move", "moves"]));
        let heading = [
            span(look::STRONG, format_args!("{}, {}", game.game, game.file)),
            span(look::PLAIN, format_args!("{}, {moves}", words::local_time(game.started))),
            match &game.report.damage {
                Some(damage) => span(look::BAD, damage),
                None => span(look::FAINT, words::describe(game)),
            },
        ];
        canvas.paragraphs(part(area, 0, 0, usize::MAX, HEADING_HEIGHT), heading);
        (self.board)(canvas, beyond(area, 0, HEADING_HEIGHT));
    }
}
