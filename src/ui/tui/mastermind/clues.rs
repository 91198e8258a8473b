//! Rows to reason from, the answer beneath them, and the marks beside.

use ratatui::layout::Rect;

use super::board::{self, PEGS};
use super::entry::Entry;
use super::pegs::{Peg, draw_score, middle, pitch};
use super::pencil::draw_grid;
use crate::app::mastermind::CodeClues;
use crate::ui::look;
use crate::ui::models::CodeBoard;
use crate::ui::tui::canvas::{Canvas, Scale, beyond, part, span};
use crate::ui::words::puzzle::lock_score;
use crate::ui::words::{Lit, capitalized};

/// Returns the area that it leaves for remarks.
pub fn draw_clues(
    canvas: &mut Canvas,
    area: Rect,
    shown: &CodeBoard,
    entry: Option<&Entry>,
    lit: &Lit,
) -> Rect {
    let (rules, scale) = (shown.clues.rules, canvas.scale);
    let (board, panel) = board::frame(canvas, area, rules, None);
    let (step, tall) = pitch(scale);
    let for_rows = usize::from(board.height).saturating_sub(tall + 2);
    let top =
        draw_rows(canvas, part(board, 0, 0, usize::MAX, for_rows), &shown.clues, lit).min(for_rows);
    canvas.text(board, 0, top, look::accent(), "─".repeat(board.width.into()));
    let row = beyond(board, PEGS, top + 1);
    if let Some(entry) = entry {
        entry.draw(canvas, row, rules, false);
    }
    for (x, &color) in (0..).step_by(step).zip(shown.answer.iter().flat_map(|code| code.pegs())) {
        Peg::Shown(color).draw(canvas, beyond(row, x, 0), scale, rules);
    }
    beyond(panel, 0, draw_grid(canvas, panel, rules, &shown.marks, lit) + 1)
}

/// Returns how many lines they take. Those that are spoken of have a mark.
fn draw_rows(canvas: &mut Canvas, area: Rect, clues: &CodeClues, lit: &Lit) -> usize {
    let (rules, rows) = (clues.rules, &clues.rows);
    let ((step, tall), room) = (pitch(canvas.scale), usize::from(area.height));
    let layouts = [(canvas.scale, tall.max(2)), (Scale::Compact, 2)];
    let (scale, height) =
        layouts.into_iter().find(|&(_, it)| it * rows.len() <= room).unwrap_or((Scale::Compact, 1));
    for (nth, (y, row)) in (0..).step_by(height).zip(rows).enumerate() {
        let is_meant = lit.rows.contains(&nth);
        let (mark, look) = if is_meant { ('▸', look::KEY) } else { (' ', look::FAINT) };
        canvas.text(area, 1, y + middle(scale), look, format_args!("{mark}{:>2}", nth + 1));
        for (peg, &color) in row.code.pegs().iter().enumerate() {
            Peg::Shown(color).draw(canvas, beyond(area, PEGS + step * peg, y), scale, rules);
        }
        let rest = part(area, PEGS + step * rules.pegs() + 1, y, usize::MAX, height);
        match lock_score(rules, row.score()) {
            Some(said) if height > 1 => {
                canvas.paragraphs(beyond(rest, 0, middle(scale)), [capitalized(said)])
            }
            _ => _ = draw_score(canvas, rest, rules, row.score(), scale),
        }
    }
    if rows.len() > room {
        let hidden = format!("{} more rows need a taller window", rows.len() + 1 - room);
        canvas.over(area, 0, room.saturating_sub(1), span(look::BAD, format_args!("{hidden:<43}")));
    }
    height * rows.len()
}
