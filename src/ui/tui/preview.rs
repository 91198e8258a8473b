//! A saved game at a glance.

use ratatui::layout::Rect;

use super::canvas::{Canvas, beyond, part, span};
use super::game::ScreenGame;
use crate::app::{App, GameId, GameOpener, SaveError, Summary, with_game};
use crate::ui::look;
use crate::ui::words::{self, count};

const HEADING_HEIGHT: usize = 5;

type DrawBoard = dyn Fn(&mut Canvas, Rect);

pub struct Preview {
    pub game: Summary,
    pub started: String,
    board: Box<DrawBoard>,
}

impl Preview {
    pub fn new(app: &App, opener: &GameOpener, id: &GameId) -> Result<Self, SaveError> {
        with_game!(opener.open(id)?, saved => {
            let (game, view) = (saved.summary().clone(), saved.view());
            let started = words::date_and_time(app.local_time(game.started));
            Ok(Self { game, started, board: Box::new(move |canvas, area| G::preview(canvas, area, &view)) })
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (game, moves) = (&self.game, count(self.game.moves, ["move", "moves"]));
        let heading = [
            span(look::STRONG, format_args!("{}, {}", game.game, game.id)),
            span(look::PLAIN, format_args!("{}, {moves}", self.started)),
            match &game.report.damage {
                Some(damage) => span(look::BAD, damage),
                None => span(look::FAINT, words::describe(game)),
            },
        ];
        canvas.paragraphs(part(area, 0, 0, usize::MAX, HEADING_HEIGHT), heading);
        (self.board)(canvas, beyond(area, 0, HEADING_HEIGHT));
    }
}
