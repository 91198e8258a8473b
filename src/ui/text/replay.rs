//! A saved game, move by move, drawn by the code that drew it in play.

use super::layout::{paint, wrap};
use super::{Console, Flow, Page, screen};
use crate::games::game::State;
use crate::games::with_game;
use crate::saves::{Log, Place, Save};
use crate::ui::look;
use crate::ui::terminal::{is_attended, say};
use crate::ui::words;
use crate::util::plain::{folded, quoted};

const KEYS: &str = "n: next   b: back   a number: that move   s: start   e: end   d: done";

/// Shows one move if asked; else steps through them on a terminal, or prints them all.
/// Of a damaged save it shows the sound moves, and then fails.
pub fn replay(console: &mut Console, save: &Save, only: Option<usize>) -> Flow {
    let shown = with_game!(&save.log, log => run(console, log, &save.place, only));
    save.check_sound()?;
    shown
}

fn run<G: Page>(console: &mut Console, log: &Log<G>, place: &Place, only: Option<usize>) -> Flow {
    let last = log.state().moves();
    let show = |state: State<G>| {
        let heading = paint(look::STRONG, format_args!("Move {} of {last}", state.moves()));
        say(format_args!("\n{heading}\n\n{}", screen::<G>(&state.view(), state.status())))
    };
    let first = words::frame(log, place, only.unwrap_or(0))?;
    say(paint(look::STRONG, wrap(words::title(log, place))))?;
    show(first)?;
    if only.is_some() {
        return Ok(());
    }
    if !is_attended() {
        return Ok(log.frames().skip(1).try_for_each(show)?);
    }
    let mut at = 0;
    loop {
        say(format_args!("\n{}", paint(look::FAINT, KEYS)))?;
        let default = if at < last { "next" } else { "done" };
        let Some(to) = console.ask_or("Replay", default, |text| step(text, at, last))? else {
            return Ok(());
        };
        at = to;
        show(words::frame(log, place, at)?)?;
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
