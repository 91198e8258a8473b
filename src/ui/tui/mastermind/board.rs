//! The framed board, and the guesses on it.

use itertools::Itertools;
use ratatui::layout::Rect;

use super::entry::Entry;
use super::pegs::{Peg, draw_score, key_pitch, middle, pitch};
use crate::app::mastermind::{Color, Rules};
use crate::app::{Mastermind, Verdict};
use crate::ui::tui::canvas::{self, Canvas, Scale, beyond, part};
use crate::ui::tui::game::Scene;
use crate::ui::words::hints::is_out_everywhere;
use crate::ui::{look, words};

/// Where the pegs begin, after a guess's number.
pub const PEGS: usize = 5;
/// The columns that a grade takes, with the gap before it.
const GRADE: usize = 7;

/// Returns what the frame holds, and the area beside it.
pub fn frame(canvas: &mut Canvas, area: Rect, rules: Rules, cheer: Option<usize>) -> (Rect, Rect) {
    let (scale, (step, _)) = (canvas.scale, pitch(canvas.scale));
    let wanted = 2 + PEGS + (step + key_pitch(scale, rules)) * rules.pegs() + 1 + GRADE;
    let (width, beside) = scale.pick([(45, 32), (wanted, 46), (wanted, 60)]);
    let margin = usize::from(area.width).saturating_sub(width + beside) / 2;
    let inside = canvas.panel(part(area, margin, 0, width, usize::MAX), canvas::frame(cheer), "");
    (inside, part(area, margin + width + scale.pick([1, 3, 3]), 1, beside, usize::MAX))
}

/// The guesses, newest first: as large as they fit, and then as many as do.
pub fn history(canvas: &mut Canvas, area: Rect, scene: &Scene<Mastermind>) {
    let (view, verdicts, idle, crossed) =
        (scene.view, scene.verdicts, Entry::default(), scene.crossed());
    let entry = scene.entry.unwrap_or(&idle);
    let (rules, guesses, lines) = (view.terms.rules, view.guesses.len(), usize::from(area.height));
    let (step, tall) = pitch(canvas.scale);
    let layouts = [(canvas.scale, tall.max(2)), (canvas.scale, tall.min(3)), (Scale::Compact, 2)];
    let fitting = layouts
        .into_iter()
        .find(|&(_, height)| height * guesses <= lines + usize::from(height % 2 == 0));
    let (scale, height) = fitting.unwrap_or((Scale::Compact, 1));
    let scroll = if guesses > lines { entry.scroll.get().min(guesses - lines + 1) } else { 0 };
    let room = if guesses > lines { lines - 1 } else { guesses };
    entry.scroll.set(scroll);

    // Small pegs on a large board stand under the middle of the large ones.
    let inset = if scale == canvas.scale { 0 } else { (step - 5) / 2 };
    let shown = view.guesses.iter().enumerate().rev().skip(scroll).take(room);
    for (y, (turn, guess)) in (0..).step_by(height).zip(shown) {
        let (sign, look) =
            if scene.lit.rows.contains(&turn) { ("▸", look::KEY) } else { ("", look::FAINT) };
        canvas.text(
            area,
            0,
            y + middle(scale),
            look,
            format_args!("{:>4}", format!("{sign}{}", turn + 1)),
        );
        for (at, &color) in guess.code.pegs().iter().enumerate() {
            let peg =
                if crossed.contains(&color) { Peg::Crossed(color) } else { Peg::Shown(color) };
            peg.draw(canvas, beyond(area, PEGS + step * at + inset, y), scale, rules);
        }
        let rest = beyond(area, PEGS + step * rules.pegs() + 1, y);
        // Where there is no room for both, the score matters more than its grade.
        let verdict =
            verdicts.get(turn).filter(|_| usize::from(rest.width) >= rules.pegs() + GRADE);
        let room = usize::from(rest.width) - verdict.map_or(0, |_| GRADE);
        let width = draw_score(canvas, part(rest, 0, 0, room, height), rules, guess.score(), scale);
        if let Some(&Verdict { grade, .. }) = verdict {
            canvas.text(rest, width + 1, middle(scale), look::grade(grade), words::grade(grade));
        }
    }
    if room < guesses {
        let hidden = [('↑', scroll, "newer"), ('↓', guesses - scroll - room, "older")].into_iter();
        let more = hidden
            .filter(|&(_, rows, _)| rows > 0)
            .map(|(way, rows, age)| format!("{way} {rows} {age}"));
        canvas.text(area, PEGS, room, look::FAINT, more.format("  "));
    } else if scale != Scale::Compact {
        // The rest of the board has its holes.
        for (row, at) in (guesses..lines / height).cartesian_product(0..rules.pegs()) {
            canvas.text(
                area,
                PEGS + step * at + (step - 2) / 2,
                row * height + 1,
                look::FAINT,
                '○',
            );
        }
    }
}

impl Scene<'_, Mastermind> {
    /// The colours that are crossed out at every peg.
    pub(super) fn crossed(&self) -> Vec<Color> {
        let rules = self.view.terms.rules;
        let is_crossed =
            |&color: &Color| self.marks.is_some_and(|it| is_out_everywhere(rules, it, color));
        rules.palette().filter(is_crossed).collect()
    }
}
