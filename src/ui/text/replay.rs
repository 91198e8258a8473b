//! A saved game, move by move, drawn by the code that drew it in play.

use anyhow::Result;

use super::Console;
use super::game::{TextGame, screen};
use super::layout::{paint, wrap};
use crate::app::Replay;
use crate::ui::terminal::{is_attended, say};
use crate::ui::{look, words};
use crate::util::plain::{folded, quoted};

const KEYS: &str = "n: next   b: back   a number: that move   s: start   e: end   d: done";

/// Shows one move if asked; else steps through them on a terminal, or prints them all.
/// Of a damaged save it shows the sound moves, and then fails.
pub fn replay<G: TextGame>(
    console: &mut Console,
    replay: &Replay<G>,
    only: Option<usize>,
) -> Result<()> {
    let shown = run(console, replay, only);
    replay.summary.check_sound()?;
    shown
}

fn run<G: TextGame>(console: &mut Console, replay: &Replay<G>, only: Option<usize>) -> Result<()> {
    let (last, status) = (replay.summary.moves, replay.summary.status);
    let show = |at: usize| {
        let heading = paint(look::STRONG, format_args!("Move {at} of {last}"));
        say(format_args!("\n{heading}\n\n{}", screen::<G>(&replay.frames[at], status)))
    };
    replay.frame(only.unwrap_or(0))?;
    say(paint(look::STRONG, wrap(words::title(&replay.summary))))?;
    if only.is_some() || !is_attended() {
        return only.map_or(0..=last, |at| at..=at).try_for_each(show);
    }
    let mut at = 0;
    loop {
        show(at)?;
        say(format_args!("\n{}", paint(look::FAINT, KEYS)))?;
        let default = if at < last { "next" } else { "done" };
        let Some(to) = console.ask_or("Replay", default, |text| step(text, at, last))? else {
            return Ok(());
        };
        at = to;
    }
}

/// The move to go to, or `None` to stop.
fn step(text: &str, at: usize, last: usize) -> Result<Option<usize>, String> {
    Ok(Some(match &*folded(text) {
        "d" | "done" => return Ok(None),
        "n" | "next" | "f" | "forward" | "+" if at < last => at + 1,
        "n" | "next" | "f" | "forward" | "+" => return Err("this is the last move".into()),
        "b" | "back" | "p" | "previous" | "-" => at.checked_sub(1).ok_or("this is the start")?,
        "s" | "start" | "first" | "home" => 0,
        "e" | "end" | "last" => last,
        other if other.parse::<usize>().is_ok_and(|to| to > last) => {
            return Err(format!("there is no move {other}; the last is {last}"));
        }
        other => other.parse().ok().ok_or_else(|| {
            format!("{} is no step; type b, n, s, e, d or a move from 0 to {last}", quoted(text))
        })?,
    }))
}
