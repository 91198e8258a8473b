//! Small charts in text.

use itertools::Itertools;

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
