//! A whole game as a row of bars, with its mistakes and the move on show marked beneath.

use ratatui::layout::Rect;
use ratatui::widgets::{Sparkline, SparklineBar};

use super::canvas::{Canvas, beyond, part, span, style};
use crate::app::Verdict;
use crate::ui::look;

const WIDEST_BAR: usize = 4;
const BESIDE: usize = 9;

/// A click on a bar is the number of its move.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    caption: &str,
    heights: &[f64],
    verdicts: &[Verdict],
    at: usize,
) {
    // The caption goes above a tall chart, and beside a low one.
    let area = if area.height > 4 {
        canvas.text(area, 0, 0, look::FAINT, caption);
        beyond(area, 0, 1)
    } else {
        canvas.paragraphs(part(area, 0, 0, BESIDE - 1, 3), [span(look::FAINT, caption)]);
        beyond(area, BESIDE, 0)
    };
    let (moves, rows) = (heights.len(), usize::from(area.height) - 1);
    let each = (usize::from(area.width) / moves.max(1)).min(WIDEST_BAR);
    let columns = if each == 0 { area.width.into() } else { moves * each };
    let mut bars = Vec::new();
    for column in 0..columns {
        // In a long game, a column stands for several moves.
        let first = column * moves / columns;
        let turns = first..((column + 1) * moves / columns).max(first + 1);
        let (is_gap, is_middle) =
            (each > 1 && column % each == each - 1, each < 2 || column % each == (each - 1) / 2);
        let height = heights[turns.clone()].iter().copied().fold(0.0, f64::max);
        let mistake = verdicts[turns.clone()].iter().any(|verdict| verdict.grade.is_mistake());
        let eighths = if is_gap { 0 } else { ((height * 8.0 * rows as f64).round() as u64).max(1) };
        let look = if mistake { look::BAD } else { look::accent() };
        bars.push(SparklineBar::from(eighths).style(style(look)));
        if is_middle && at > 0 && turns.contains(&(at - 1)) {
            canvas.text(area, column, rows, look::STRONG, '▲');
        } else if is_middle && mistake {
            canvas.text(area, column, rows, look::BAD, '!');
        }
        canvas.targets.push((part(area, column, 0, 1, rows + 1), first + 1));
    }
    canvas
        .put(part(area, 0, 0, columns, rows), Sparkline::default().data(bars).max(8 * rows as u64));
}
