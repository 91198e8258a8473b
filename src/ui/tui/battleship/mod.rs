//! Battleship on the full screen.

mod aim;
mod grid;
mod hull;
mod placing;
pub mod puzzle;

use std::cell::Cell;

use ratatui::layout::Rect;
use ratatui::text::Line;

pub use aim::Aim;
pub use placing::PlacingScreen;

use self::grid::Overlay;
use super::canvas::{Canvas, beyond, part, span};
use super::game::{Scene, ScreenGame};
use super::screen::{Input, Legend};
use crate::app::battleship::{
    Answer, Chart, Exchange, Findings, Fleet, Illegal, Judged, Odds, Square, View, Volley,
};
use crate::app::{Battleship, Replay, Seat, Status};
use crate::ui::look;
use crate::ui::words::battleship::{legend, news, titles};
use crate::ui::words::{Words, rival};

/// The columns between two grids, or a grid and its notes.
const GAP: usize = 4;
/// Notes beside a grid are at most this wide.
const BESIDE: usize = 60;
const CHANCE: &str = "Hit chance";

impl ScreenGame for Battleship {
    type Entry = Aim;
    const KEYS: &'static [Legend] =
        &[("←→↑↓", "aim"), ("A-J 1-10", "type a square"), ("Enter", "fire")];
    const HELP: &'static str = "\
Aim with the arrows or by typing a square, such as B7, and fire with Enter; or click on a square. In a salvo, Enter, Space or a click picks a square, Backspace lets it go, and Enter then fires them all.
On a grid, o is a miss, X a hit, # a sunk ship, and ░ is ruled out. The last shots are in brackets. Under it stand its ships, afloat or sunk.";
    const OVERLAY: &'static str = "The shaded grid shows each square's chance of a hit, in percent, before the shot in brackets. A * marks a better square.";

    fn edit(aim: &mut Aim, view: &View, input: Input) -> Option<Result<Volley, Illegal>> {
        aim.edit(&view.target, view.volley_size(), input)
    }

    fn reset(aim: &mut Aim, named: Option<Volley>) {
        let squares = named.as_ref().map_or(&[][..], Volley::squares);
        *aim = Aim::at(squares.first().copied().unwrap_or(aim.cursor));
        aim.picked.extend(squares.iter().filter(|_| squares.len() > 1));
    }

    fn is_notable(view: &View) -> bool {
        let Exchange { own, replies } = view.last_move();
        let opening = view.shots.iter().filter(|_| own.is_empty());
        view.status != Status::Resigned
            && own.iter().chain(replies).chain(opening).any(|it| it.result != Answer::Miss)
    }

    fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene<Self>) -> Rect {
        let (view, beat, is_solo) = (scene.view, scene.beat, scene.view.terms.is_solo());
        let (width, height) = grid::size(canvas.scale, view.terms.rules.side());
        let whole = width + GAP + if is_solo { BESIDE } else { width };
        let margin = usize::from(area.width).saturating_sub(whole) / 2;
        let (left, right) = (beyond(area, margin, 0), beyond(area, margin + width + GAP, 0));
        // The grids keep their places as the turn passes.
        let (home, target) =
            if view.seat == Seat::First && !is_solo { (left, right) } else { (right, left) };
        let ([ours, theirs], is_won) =
            (titles(view), view.target.all_sunk() || view.home.all_sunk() && view.foe.is_some());

        if !is_solo {
            let ships = view.fleet.as_ref().map_or(&[][..], Fleet::ships);
            let last = view.last_shots(view.seat.other());
            let overlay = Overlay { title: &ours, ships, last, beat, is_won, ..Default::default() };
            grid::draw(canvas, home, &view.home, &overlay);
        }
        let aim = scene.entry.filter(|_| !view.status.is_over());
        let judged = scene.judged.map(|(review, turn)| review.turn(turn));
        let overlay = Overlay {
            title: &theirs,
            ships: scene.secret.and_then(|view| view.enemy.as_ref()).map_or(&[], Fleet::ships),
            last: view.last_shots(view.seat),
            beat,
            is_won,
            ..aimed(aim, scene.advice, judged)
        };
        grid::draw(canvas, target, &view.target, &overlay);
        // Under two grids, the key shares a line with a short note on its left.
        canvas.line(if is_solo { left } else { right }, 0, height, overlay.key(CHANCE));

        // Notes need the whole width, however small the grids.
        let below =
            beyond(area, margin.min(usize::from(area.width).saturating_sub(78) / 2), height);
        let beside = part(right, 0, 1, BESIDE, usize::from(area.height) - 2);
        let Some(Aim { cursor, typed, picked }) = aim else {
            return if is_solo { beside } else { below };
        };
        let aimed = if typed.is_empty() { cursor.to_string() } else { format!("{typed}_") };
        canvas.over(
            target,
            width - 4 - aimed.len() - 1,
            0,
            span(look::KEY, format_args!(" ▸{aimed} ")),
        );
        let legend = legend(view.terms).flat_map(|(mark, name)| {
            [grid::sight(mark), span(look::FAINT, format_args!(" {name}   "))]
        });
        if is_solo {
            let legend = Line::from_iter(legend);
            // A long legend must pass beneath the notes.
            let is_short = legend.width() <= width + GAP;
            let y = if is_short { height + 1 } else { usize::from(area.height) - 1 };
            canvas.line(left, 0, y, legend);
            return beside;
        }
        let bottom = usize::from(below.height) - 1;
        canvas.line(below, 0, bottom, Line::from_iter(legend));
        let salvo = match (picked.len(), view.volley_size()) {
            (_, 1) => String::new(),
            (picked, size) if picked < size => format!("Salvo: {picked} of {size} picked."),
            _ => "Salvo ready: Enter fires it.".into(),
        };
        canvas.text(below, 0, 0, look::KEY, salvo);
        part(below, 0, 1, usize::MAX, bottom - 1)
    }

    fn preview(canvas: &mut Canvas, area: Rect, view: &View) {
        grid::draw(canvas, area, &view.target, &Default::default());
    }

    fn draw_half(
        canvas: &mut Canvas,
        area: Rect,
        title: &str,
        game: &Replay<Self>,
        _: &Cell<usize>,
    ) -> Rect {
        let view = game.end();
        let ships = view.enemy.as_ref().map_or(&[][..], Fleet::ships);
        grid::draw(canvas, area, &view.target, &Overlay { title, ships, ..Default::default() });
        beyond(area, 0, grid::size(canvas.scale, view.terms.rules.side()).1)
    }

    fn news(view: &View) -> Vec<String> {
        let is_first = view.shots.is_empty() && !view.status.is_over();
        let turn = match view.foe {
            Some(_) if !view.status.is_over() => Some(format!("{} to fire.", view.name)),
            _ if view.terms.is_solo() => is_first.then(|| Self::aim(view)),
            _ => (is_first && view.player.is_none()).then(|| "You fire first.".into()),
        };
        rival::studied(view)
            .filter(|_| is_first)
            .into_iter()
            .chain(news(view))
            .chain(turn)
            .collect()
    }
}

/// The odds are a hint's, or those that a shot was judged by.
fn aimed<'a>(aim: Option<&Aim>, hint: Option<&Odds>, judged: Option<&Judged>) -> Overlay<'a> {
    let odds = judged.map(|judged| &judged.odds).or(hint);
    let chances =
        |odds: &Odds| Square::all().map(|square| odds.of(square).unwrap_or(0.0)).collect();
    Overlay {
        cursor: aim.map(|aim| aim.cursor),
        picked: aim.iter().flat_map(|aim| aim.picked.clone()).collect(),
        chances: odds.map(chances).unwrap_or_default(),
        better: judged.filter(|it| it.par != it.shot.square).map(|it| it.par),
        ..Default::default()
    }
}

/// One grid. Returns the area that it leaves beside it.
fn draw_one(canvas: &mut Canvas, area: Rect, chart: &Chart, overlay: &Overlay) -> Rect {
    grid::draw(canvas, beyond(area, 0, 1), chart, overlay);
    beyond(area, grid::size(canvas.scale, chart.rules.side()).0 + GAP, 2)
}

/// One grid to aim at, as in a puzzle. Returns the area that it leaves for notes.
pub fn draw_alone(
    canvas: &mut Canvas,
    area: Rect,
    chart: &Chart,
    aim: &Aim,
    judged: Option<&Judged>,
) -> Rect {
    let overlay = aimed(Some(aim), None, judged);
    draw_key(canvas, area, chart, overlay.key(CHANCE));
    draw_one(canvas, area, chart, &overlay)
}

/// The key to the shades, under a grid that stands alone.
fn draw_key(canvas: &mut Canvas, area: Rect, chart: &Chart, key: Line) {
    canvas.line(area, 0, 1 + grid::size(canvas.scale, chart.rules.side()).1, key);
}

/// What the rival has noticed, with a map.
pub fn draw_findings(canvas: &mut Canvas, area: Rect, findings: &Findings) {
    canvas.text(area, 0, 0, look::STRONG, rival::MAP);
    let overlay = Overlay { chances: findings.covered.into(), ..Default::default() };
    let chart = Chart::new(findings.rules);
    draw_key(canvas, area, &chart, overlay.key("A ship lay here in"));
    let notes = draw_one(canvas, area, &chart, &overlay);
    canvas.paragraphs(notes, [rival::noticed(findings)]);
}
