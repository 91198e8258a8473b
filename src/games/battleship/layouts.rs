//! A text of fleets, one a line.

use std::io::BufRead;

use anyhow::{Context, Result, ensure};

use super::{Fleet, Rules};
use crate::util::lines::{self, Lines};

/// An arena keeps every shot at each.
const MAX_LAYOUTS: usize = 100_000;

pub fn read_layouts(rules: Rules, text: impl BufRead) -> Result<Vec<Fleet>> {
    let mut fleets = Vec::new();
    for line in Lines::new(text, lines::MAX_TYPED).context("cannot read it")? {
        let line = line.context("cannot read it")?;
        if line.is_blank() {
            continue;
        }
        let here = || format!("line {}", line.number);
        ensure!(fleets.len() < MAX_LAYOUTS, "{}: the limit is 100,000 fleets", here());
        let text = line.text.with_context(here)?;
        fleets.push(Fleet::read(rules, lines::uncommented(&text)).with_context(here)?);
    }
    ensure!(!fleets.is_empty(), "it holds no fleet");
    Ok(fleets)
}
