//! Battleship on the full screen.

mod aim;
mod grid;
mod placing;

use ratatui::layout::Rect;
use ratatui::text::Line;

pub use aim::Aim;
pub use placing::PlacingScreen;

use super::canvas::{Canvas, beyond, part, span};
use super::game::{Scene, ScreenGame};
use super::screen::{Input, Legend};
use crate::app::battleship::{
    Chart, Findings, Fleet, Illegal, Mark, Odds, Review, Squares, View, Volley,
};
use crate::app::{Battleship, Seat};
use crate::ui::look;
use crate::ui::words::battleship::{legend, news, titles};
use crate::ui::words::rival;

/// Where the aim is told, over the second grid.
const SIDE: usize = 10;
const AIM: usize = 27;

impl ScreenGame for Battleship {
    type Entry = Aim;
    const KEYS: &'static [Legend] =
        &[("←→↑↓", "aim"), ("A-J 1-10", "type a square"), ("Enter", "fire")];
    const HELP: &'static str = "\
Aim with the arrows or by typing a square, such as B7, and fire with Enter; or click on a square. In a salvo, Enter, Space or a click picks a square, Backspace lets it go, and Enter then fires them all.
Your ships are on the left, and your shots on the right: o is a miss, X a hit, # a sunk ship, and ░ is ruled out. The last shots are in brackets. Over each grid stand its ships, afloat or sunk.";
    const TERMS: &'static str = "The right grid shows each square's chance of a hit, in percent, as it was before the shot in brackets. ~ marks an estimate.";
    const CHART: &'static str = "Chance of a hit";

    fn edit(aim: &mut Aim, view: &View, input: Input) -> Option<Result<Volley, Illegal>> {
        aim.edit(&view.target, view.volley_size(), input)
    }

    fn reset(aim: &mut Aim, named: Option<Volley>) {
        let squares = named.as_ref().map_or(&[][..], Volley::squares);
        *aim = Aim::at(squares.first().copied().unwrap_or(aim.cursor));
        aim.picked.extend(squares.iter().filter(|_| squares.len() > 1));
    }

    fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene<Self>) -> Rect {
        let (view, right) = (scene.view, beyond(area, grid::NEXT, 0));
        // The grids keep their places as the turn passes.
        let (home, target) = if view.seat == Seat::First { (area, right) } else { (right, area) };
        let [ours, theirs] = titles(view);
        canvas.text(home, grid::INDENT, 0, look::STRONG, ours);
        let replies = view.last_shots(view.seat.other());
        grid::chart(
            canvas,
            beyond(home, 0, 1),
            &view.home,
            grid::Overlay { ships: view.own_ships(), last: replies, ..Default::default() },
        );

        let aim = scene.entry.filter(|_| !view.status.is_over());
        let (cursor, last) = (aim.map(|aim| aim.cursor), view.last_shots(view.seat));
        let ships =
            scene.secret.and_then(|view| view.enemy.as_ref()).map_or(Squares::NONE, Fleet::squares);
        canvas.text(target, grid::INDENT, 0, look::STRONG, theirs);
        grid::chart(
            canvas,
            beyond(target, 0, 1),
            &view.target,
            grid::Overlay {
                ships,
                last,
                picked: aim.iter().flat_map(|aim| aim.picked.clone()).collect(),
                cursor,
                odds: scene.advice,
            },
        );

        let Some(Aim { cursor, typed, picked }) = aim else { return beyond(area, 0, SIDE + 3) };

        let aimed = if typed.is_empty() { cursor.to_string() } else { format!("{typed}_") };
        canvas.text(target, AIM, 0, look::KEY, format_args!("▸ {aimed}"));
        let legend = legend(view.terms.rules).flat_map(|(mark, name)| {
            [grid::mark(mark, false), span(look::FAINT, format_args!(" {name}   "))]
        });
        let bottom = usize::from(area.height) - 1;
        canvas.line(area, 0, bottom, Line::from_iter(legend));
        let (picked, size) = (picked.len(), view.volley_size());
        let salvo = match picked {
            _ if size == 1 => String::new(),
            _ if picked < size => format!("Salvo: {picked} of {size} picked."),
            _ => "Salvo ready: Enter fires it.".into(),
        };
        canvas.text(target, grid::INDENT, SIDE + 3, look::KEY, salvo);
        part(area, 0, SIDE + 4, usize::MAX, bottom - SIDE - 4)
    }

    fn preview(canvas: &mut Canvas, area: Rect, view: &View) {
        grid::chart(canvas, area, &view.target, Default::default());
    }

    fn news(view: &View) -> Vec<String> {
        let is_first = view.shots.is_empty() && !view.status.is_over();
        let turn = match view.foe {
            Some(_) if !view.status.is_over() => Some(format!("{} to fire.", view.name)),
            _ => is_first.then(|| "You fire first.".into()),
        };
        rival::studied(view)
            .filter(|_| is_first)
            .into_iter()
            .chain(news(view))
            .chain(turn)
            .collect()
    }

    fn heights(review: &Review) -> Vec<f64> {
        review.turns().map(|judged| judged.chance).collect()
    }

    fn hindsight(review: &Review, turn: usize) -> (Vec<String>, Option<&Odds>) {
        (Vec::new(), Some(&review.turn(turn).odds))
    }
}

/// One grid to aim at, as in a puzzle. Returns the area that it leaves for notes.
pub fn draw_alone(
    canvas: &mut Canvas,
    area: Rect,
    chart: &Chart,
    aim: &Aim,
    odds: Option<&Odds>,
) -> Rect {
    let overlay = grid::Overlay { cursor: Some(aim.cursor), odds, ..Default::default() };
    grid::chart(canvas, beyond(area, 0, 1), chart, overlay);
    beyond(area, grid::NEXT, 2)
}

/// What the rival has noticed, with a map.
pub fn draw_findings(canvas: &mut Canvas, area: Rect, findings: &Findings) {
    let highest = findings.covered.iter().copied().fold(0.0, f64::max);
    canvas.text(area, 0, 0, look::STRONG, rival::MAP);
    grid::draw(canvas, beyond(area, 0, 2), findings.rules.side(), None, |square| {
        grid::heat(findings.covered[square.index()], highest)
            .unwrap_or_else(|| grid::mark(Mark::Water, false))
    });
    canvas.paragraphs(beyond(area, grid::NEXT, 3), [rival::noticed(findings)]);
}
