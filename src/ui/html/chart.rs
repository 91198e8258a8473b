//! A whole game as a row of bars.

use crate::app::Grade;
use crate::ui::words::Column;

const MOST_BARS: usize = 100;

/// One move, or in a long game several. Heights are in percent.
pub struct Bar {
    pub first: usize,
    pub last: usize,
    pub height: u8,
    pub reach: u8,
    pub label: String,
    /// The worst of its moves'.
    pub grade: Grade,
}

pub fn bars(columns: &[Column], grades: &[Grade]) -> Vec<Bar> {
    let each = columns.len().div_ceil(MOST_BARS).max(1);
    let percent = |share: f64| (share * 100.0).round() as u8;
    let bar = |(nth, (columns, grades)): (usize, (&[Column], &[Grade]))| {
        let Column { height, reach, label } = columns.first()?;
        Some(Bar {
            first: nth * each + 1,
            last: nth * each + columns.len(),
            height: percent(*height),
            reach: percent(*reach),
            label: label.clone(),
            grade: grades.iter().copied().reduce(|a, b| if b > a { b } else { a })?,
        })
    };
    columns.chunks(each).zip(grades.chunks(each)).enumerate().filter_map(bar).collect()
}
