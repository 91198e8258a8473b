//! Mastermind on the full screen.

mod board;
mod clues;
mod entry;
mod maker;
mod pegs;
mod pencil;
mod secret;

use std::cell::Cell;

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

pub use clues::draw_clues;
pub use entry::Entry;
pub use maker::MakerScreen;
pub use pencil::{Pencil, Stroke};
pub use secret::SecretScreen;

use self::board::PEGS;
use self::pegs::{Peg, middle, pitch};
use super::canvas::{Canvas, beyond, part};
use super::game::{Scene, ScreenGame};
use super::screen::{Input, Legend};
use crate::app::mastermind::{Code, Illegal, View};
use crate::app::{Mastermind, Replay};
use crate::ui::look;
use crate::ui::words::hints::need_a_grid;
use crate::ui::words::mastermind::score;
use crate::util::plain::clip;

impl ScreenGame for Mastermind {
    type Entry = Entry;
    const KEYS: &'static [Legend] =
        &[("Type", "pegs"), ("←→↑↓", "edit"), ("-", "cross out"), ("Enter", "guess")];
    const HELP: &'static str = "\
K, or a bull, is a right peg in the right place; W, or a cow, is a right peg elsewhere. The score never says which pegs are right.
Enter a peg by its letter or its digit, or click on it. ← and → move along the row, ↑ and ↓ change a colour, and Backspace erases. - and then a colour crosses it out, or back in; - twice does so at one peg, + marks a colour as in the code, and u takes a mark back. Marks are only notes to yourself. The newest guess is on top; PgUp, PgDn and the wheel scroll.";

    fn edit(entry: &mut Entry, view: &View, input: Input) -> Option<Result<Code, Illegal>> {
        let rows = match input {
            Input::Wheel(notches) => notches,
            Input::Key(KeyCode::PageUp) => -8,
            Input::Key(KeyCode::PageDown) => 8,
            _ => return Some(entry.edit(view.terms.rules, input)?.map_err(Illegal::Code)),
        };
        entry.scroll.update(|scroll| scroll.saturating_add_signed(rows));
        None
    }

    fn reset(entry: &mut Entry, named: Option<Code>) {
        entry.hold(named.as_ref().map_or(&[], Code::pegs));
    }

    fn peg(entry: &Entry, view: &View) -> usize {
        entry.hole(view.terms.rules)
    }

    fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene<Self>) -> Rect {
        let (view, rules, scale) = (scene.view, scene.view.terms.rules, canvas.scale);
        let (board, mut panel) = board::frame(canvas, area, rules, scene.beat);
        let (step, height) = pitch(scale);
        let secret = scene.secret.and_then(|view| view.secret);
        for at in 0..rules.pegs() {
            let peg = secret.map_or(Peg::Covered('?'), |code| Peg::Shown(code.pegs()[at]));
            peg.draw(canvas, beyond(board, PEGS + step * at, 0), scale, rules);
        }
        canvas.text(
            board,
            PEGS + step * rules.pegs() + 1,
            middle(scale),
            look::FAINT,
            "the secret",
        );
        let rule = height.min(3);
        canvas.text(board, 0, rule, look::accent(), "─".repeat(board.width.into()));

        let mut top = rule + 1;
        if let Some(entry) = scene.entry.filter(|_| !view.status.is_over()) {
            canvas.text(
                board,
                0,
                top + middle(scale),
                look::KEY,
                format_args!("{:>4}", view.guesses.len() + 1),
            );
            top += entry.draw(canvas, beyond(board, PEGS, top), rules, false);
            // The grid of marks names every colour too, so it takes their place.
            let lines = match scene.marks.filter(|marks| need_a_grid(rules, marks)) {
                Some(marks) => pencil::draw_grid(canvas, panel, rules, marks, &scene.lit),
                None => Entry::palette(canvas, panel, rules, &scene.crossed()),
            };
            panel = beyond(panel, 0, lines + 1);
        }
        board::history(canvas, beyond(board, 0, top), scene);
        panel
    }

    fn preview(canvas: &mut Canvas, area: Rect, view: &View) {
        board::history(canvas, area, &Scene::of(view));
    }

    fn draw_half(
        canvas: &mut Canvas,
        area: Rect,
        name: &str,
        game: &Replay<Self>,
        scroll: &Cell<usize>,
    ) -> Rect {
        let (entry, height) = (Entry::default(), usize::from(area.height) - 2);
        let name = clip(name, usize::from(area.width) - 6);
        let inside = canvas.panel(part(area, 0, 0, usize::MAX, height), look::accent(), &name);
        entry.scroll.swap(scroll);
        board::history(
            canvas,
            inside,
            &Scene { entry: Some(&entry), verdicts: &game.verdicts, ..Scene::of(game.end()) },
        );
        entry.scroll.swap(scroll);
        beyond(area, 0, height)
    }

    fn news(view: &View) -> Vec<String> {
        let left = view
            .terms
            .tries
            .map(|tries| format!("Tries left: {}.", usize::from(tries) - view.guesses.len()));
        [score(&view.terms.rules.spelling()).to_owned()]
            .into_iter()
            .chain(left)
            .filter(|_| !view.status.is_over())
            .collect()
    }
}
