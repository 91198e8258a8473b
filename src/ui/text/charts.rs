//! Small charts in text.

use itertools::Itertools;

use crate::ui::look;
use crate::ui::words::thousands;

const LONGEST_BAR: usize = 40;

pub fn bars(bars: &[(String, usize)]) -> String {
    let label = bars.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    let most = bars.iter().map(|&(_, count)| count).max().unwrap_or(0).max(1);
    let line = |(name, count): &(String, usize)| {
        let bar = "█".repeat((count * LONGEST_BAR).div_ceil(most));
        format!("  {name:>label$} {}", format!("{bar} {}", thousands(count)).trim_start())
    };
    bars.iter().map(line).join("\n")
}

/// A column for each height from 0 to 1.
pub fn columns(heights: &[f64]) -> String {
    const ROWS: u8 = 3;
    let line = |row: u8| {
        let part = |height: &f64| match height * f64::from(ROWS) - f64::from(row) {
            ..=0.0 if row > 0 => ' ',
            part => look::spark(part),
        };
        format!("  {}", heights.iter().map(part).join("")).trim_end().to_owned()
    };
    (0..ROWS).rev().map(line).join("\n")
}
