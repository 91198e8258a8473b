//! Mastermind on the full screen.

mod entry;
mod maker;
mod secret;

use std::cell::Cell;

use itertools::Itertools;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

pub use maker::MakerScreen;
pub use secret::SecretScreen;

use self::entry::{Entry, PANEL, PEGS, PITCH, palette, peg};
use super::canvas::{Canvas, beyond, part, span};
use super::game::{Scene, ScreenGame};
use super::screen::{Input, Legend};
use crate::app::mastermind::{Advice, Code, Illegal, Review, Rules, View};
use crate::app::{Mastermind, Verdict};
use crate::ui::look;
use crate::ui::words::mastermind::{score, spaced};
use crate::ui::words::review::mastermind::loss_and_luck;
use crate::ui::words::{self, thousands};

impl ScreenGame for Mastermind {
    type Entry = Entry;
    const KEYS: &'static [Legend] =
        &[("Letters", "pegs"), ("←→↑↓", "edit"), ("Bksp", "erase"), ("Enter", "guess")];
    const HELP: &'static str = "\
K, or a bull, is a right peg in the right place; W, or a cow, is a right peg elsewhere. The score never says which pegs are right.
Enter a peg by its letter or its digit, or click on it. ← and → move along the row, and ↑ and ↓ change a colour. The newest guess is on top; PgUp, PgDn and the wheel scroll.";
    const TERMS: &'static str = "Par is what perfect play takes on average. Lost is how many more guesses yours takes on average than the best, and Luck how many its score saved you. ~ marks an estimate.";
    const CHART: &'static str = "Codes possible before each guess";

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
        *entry = named.map_or_else(Entry::default, Entry::holding);
    }

    fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene<Self>) -> Rect {
        let (view, rules) = (scene.view, scene.view.terms.rules);
        let hidden =
            || (0..rules.pegs()).flat_map(|_| [span(look::FAINT, "[?]"), " ".into()]).collect();
        let secret =
            scene.secret.and_then(|view| view.secret).map_or_else(hidden, |code| pegs(rules, code));
        canvas.line(area, PEGS, 1, secret + span(look::FAINT, " the secret"));

        let (mut top, mut panel) = (3, beyond(area, PANEL, 1));
        if let Some(entry) = scene.entry.filter(|_| !view.status.is_over()) {
            canvas.text(area, 0, top, look::KEY, format_args!("{:>4}", view.guesses.len() + 1));
            entry.draw(canvas, beyond(area, PEGS, top), rules, false);
            top += 2;
            panel = beyond(panel, 0, palette(canvas, panel, rules) + 1);
        }
        let unscrolled = Cell::new(0);
        let scroll = scene.entry.map_or(&unscrolled, |entry| &entry.scroll);
        history(canvas, part(area, 0, top, PANEL - 1, usize::MAX), view, scroll, scene.verdicts);
        panel
    }

    fn preview(canvas: &mut Canvas, area: Rect, view: &View) {
        history(canvas, area, view, &Cell::new(0), &[]);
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

    fn heights(review: &Review) -> Vec<f64> {
        let bits = |codes: usize| (2.0 * codes as f64).log2();
        let share = |codes| bits(codes) / bits(review.moves[0].before);
        review.moves.iter().map(|judged| share(judged.before)).collect()
    }

    fn hindsight(review: &Review, turn: usize) -> (Vec<String>, Option<&Advice>) {
        let judged = &review.moves[turn];
        let [loss, luck] = loss_and_luck(judged);
        let figures = vec![
            String::new(),
            format!("Codes  {} → {}", thousands(judged.before), thousands(judged.after)),
            format!("Best   {}", spaced(judged.rules, judged.best)),
            format!("Lost   {loss}    Luck {luck}"),
        ];
        (figures, None)
    }
}

fn pegs(rules: Rules, code: Code) -> Line<'static> {
    code.pegs().iter().flat_map(|&color| [peg(rules, color), " ".into()]).collect()
}

/// The guesses, newest first: spaced out while they fit, and then as many as do.
fn history(
    canvas: &mut Canvas,
    area: Rect,
    view: &View,
    scrolled: &Cell<usize>,
    verdicts: &[Verdict],
) {
    let (guesses, height) = (view.guesses.len(), usize::from(area.height));
    let pitch = if 2 * guesses <= height + 1 { 2 } else { 1 };
    let (room, scroll) = if guesses > height {
        (height - 1, scrolled.get().min(guesses - height + 1))
    } else {
        (guesses, 0)
    };
    scrolled.set(scroll);
    let shown = view.guesses.iter().enumerate().rev().skip(scroll).take(room);
    for (y, (turn, guess)) in (0..).step_by(pitch).zip(shown) {
        let (row, holes) = (beyond(area, PEGS, y), guess.code.pegs().len());
        canvas.text(area, 0, y, look::FAINT, format_args!("{:>4}", turn + 1));
        canvas.put(row, pegs(view.terms.rules, guess.code));
        let spelling = view.terms.rules.spelling();
        let keys =
            spelling.keys(guess.score()).map(|(key, is_black)| span(look::key(is_black), key));
        let mut score = Line::from_iter(keys.pad_using(holes, |_| span(look::FAINT, '·')));
        if let Some(&Verdict { grade, .. }) = verdicts.get(turn) {
            score.extend([" ".into(), span(look::grade(grade), words::grade(grade))]);
        }
        canvas.line(row, PITCH * holes + 1, 0, score);
    }
    if room < guesses {
        let hidden = [('↑', scroll, "newer"), ('↓', guesses - scroll - room, "older")].into_iter();
        let more = hidden
            .filter(|&(_, rows, _)| rows > 0)
            .map(|(way, rows, age)| format!("{way} {rows} {age}"))
            .join("  ");
        canvas.text(area, PEGS, room, look::FAINT, more);
    }
}
