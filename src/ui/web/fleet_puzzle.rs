//! A fleet puzzle: its grid with the counts, the taps and drags that mark it, and the form for one from a paper.

use anyhow::Result;
use askama::Template;

use super::aim::steered;
use super::frame::{Button, Sheet, Stage};
use super::screen::{Context, Go, HelpTopic, Input, Page, Screen};
use crate::app::battleship::{Ship, Square, Squares};
use crate::app::fleet_puzzle::{Line, MAX_CLUE_TEXT, Picture, Piece, Sketch, runs, ship_on};
use crate::ui::html::PIECES;
use crate::ui::models::{self, FleetForm, Pen, Phase};
use crate::ui::words::Lit;
use crate::ui::words::fleet_puzzle::roll_call;

pub const HOW_TO_TAP: &str =
    "Tap once for water, twice for a ship. Tap a count to fill its line. A dotted piece is given.";

/// What the player's finger or keys are doing on the grid.
#[derive(Default)]
pub struct FleetHand {
    /// In a drill, a tap marks with this.
    pen: Pen,
    /// Where a drag began, and where it is now. It is marked as one, once it ends.
    drag: Option<(Square, Square)>,
    cursor: Option<Square>,
}

#[derive(Template)]
#[template(ext = "html", source = r#"{% include "src/ui/web/templates/fleet_puzzle.html" %}"#)]
struct Grid<'a> {
    picture: &'a Picture,
    side: usize,
    faulty: Squares,
    lit: &'a Lit,
    cursor: Option<Square>,
    is_working: bool,
    is_draggable: bool,
}

impl Grid<'_> {
    fn water(&self) -> Squares {
        self.picture.sketch.water & self.picture.clues.rules.grid()
    }

    /// The attributes of a rectangle around some squares that are in a line.
    fn frame(&self, stretch: &Squares) -> String {
        let Some(ship) = ship_on(*stretch) else { return String::new() };
        let (x, y, length) = (ship.bow().column(), ship.bow().row(), ship.length());
        let (width, height) = if ship.is_down() { (1, length) } else { (length, 1) };
        format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#)
    }

    /// Pieces that are joined are drawn as one hull, with no gap between.
    fn joints(&self) -> impl Iterator<Item = (usize, usize, usize, bool)> {
        let ships = runs(self.picture.sketch.ships - self.faulty).filter_map(ship_on);
        let long = ships.filter(|ship| ship.length() > 1);
        long.map(|it| (it.bow().column(), it.bow().row(), it.length() - 1, it.is_down()))
    }

    fn name(&self, square: &Square, piece: &Option<Piece>) -> String {
        let given = if self.picture.clues.given(*square).is_some() { ", given" } else { "" };
        match piece {
            None => square.to_string(),
            Some(piece @ (Piece::Water | Piece::Ship)) => format!("{square}, {piece}{given}"),
            Some(piece) => format!("{square}, ship, {piece}{given}"),
        }
    }
}

/// A drag is straight, and fills only open squares: with more ship from a ship, or else with water.
fn dragged(sketch: &Sketch, from: Square, to: Square) -> (Pen, Squares) {
    let is_down = from.row().abs_diff(to.row()) > from.column().abs_diff(to.column());
    let end = if is_down {
        Square::at(to.row(), from.column())
    } else {
        Square::at(from.row(), to.column())
    };
    let stroke = Ship::between(from, end.unwrap_or(from)).map_or(Squares::NONE, Ship::squares);
    (if sketch.ships.contains(from) { Pen::Ship } else { Pen::Water }, stroke & sketch.open())
}

impl FleetHand {
    /// Marks as they would be typed, once the player makes some.
    pub fn edit(&mut self, picture: &Picture, is_drill: bool, input: Input) -> Option<String> {
        let (rules, drag) = (picture.clues.rules, self.drag.take());
        let square = |name| Square::read(name, rules.side()).ok();
        let pen = |at| if is_drill { self.pen } else { Pen::after(&picture.sketch, at) };
        match input {
            Input::Button("aim", name) => return square(name).map(|at| pen(at).on(at)),
            Input::Enter => return self.cursor.map(|at| pen(at).on(at)),
            Input::Button("pen", name) => self.pen = name.parse().ok()?,
            Input::Button("grab", name) => self.drag = square(name).map(|at| (at, at)),
            Input::Button("drag", name) => self.drag = drag.map(|(from, _)| from).zip(square(name)),
            Input::Button("drop", _) => {
                let (pen, squares) = dragged(&picture.sketch, drag?.0, drag?.1);
                return (!squares.is_empty()).then(|| pen.on(squares));
            }
            Input::Arrow(way) => {
                let moved = self.cursor.map(|from| steered(from, way, rules.grid()));
                self.cursor = Some(moved.unwrap_or_default());
            }
            _ => {}
        }
        None
    }

    pub fn stage(&self, picture: &Picture, sheet: &models::Sheet, lit: &Lit) -> Stage {
        let mut picture = picture.clone();
        if let Some((pen, squares)) = self.drag.map(|it| dragged(&picture.sketch, it.0, it.1)) {
            let painted = if pen == Pen::Ship { Sketch::of_ships } else { Sketch::of_water };
            picture.sketch = picture.sketch | painted(squares);
        }
        let is_working = matches!(sheet.phase, Phase::Working | Phase::Asking);
        let grid = Grid {
            picture: &picture,
            side: picture.clues.rules.side(),
            faulty: picture.faulty(),
            lit,
            cursor: self.cursor.filter(|_| is_working),
            is_working,
            is_draggable: !sheet.wants_mark,
        };
        let pen = |label, pen| Button::new(label, format!("pen {pen}")).pressed(self.pen == pen);
        let buttons = match sheet.wants_mark {
            true => vec![pen("Water", Pen::Water), pen("Ship", Pen::Ship)],
            false => vec![Button::new("Undo", "say undo").repeatable()],
        };
        Stage {
            class: if sheet.is_solved { "fleet-puzzle won" } else { "fleet-puzzle" },
            board_html: format!("{PIECES}{grid}"),
            buttons: vec![buttons],
            ..Stage::default()
        }
    }
}

#[derive(Default, Template)]
#[template(
    ext = "html",
    source = r#"<div class="form">{% for field in FleetForm::FIELDS %}<div class="question"><label><b>{{ field[0] }}</b><input data-do="field {{ loop.index0 }}" value="{{ form.0[loop.index0] }}" maxlength="{{ MAX_CLUE_TEXT }}" autocomplete="off" autocapitalize="off" spellcheck="false"></label><p class="aside">{{ field[1] }}</p></div>{% endfor %}</div>"#
)]
pub struct FleetFormScreen {
    form: FleetForm,
}

impl Screen for FleetFormScreen {
    fn page(&self, _: &Context) -> Result<Page> {
        let (title, buttons) =
            (FleetForm::TITLE.into(), vec![Button::new("Play", "enter").primary()]);
        Sheet { title, body_html: self.render()?, buttons, ..Sheet::default() }.page()
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        match input {
            Input::Button("field", value) => {
                let (nth, text) = value.split_once(' ').unwrap_or((value, ""));
                self.form
                    .0
                    .get_mut(nth.parse::<usize>()?)
                    .into_iter()
                    .for_each(|it| *it = text.into());
            }
            Input::Button("enter", _) | Input::Enter => return self.form.puzzle().map(Go::To),
            _ => {}
        }
        Ok(Go::Stay)
    }

    fn help_topic(&self) -> HelpTopic {
        HelpTopic::FleetPuzzle
    }

    /// It takes a while to type, so Back and a reload must not lose it.
    fn is_draft(&self) -> bool {
        true
    }
}
