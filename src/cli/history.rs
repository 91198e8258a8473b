//! The commands that only read saves.

use std::ffi::OsString;

use anyhow::{Result, bail};

use super::flags::Output;
use super::json::{self, Json};
use crate::app::stats::Stats;
use crate::games::with_game;
use crate::saves::{Folder, Log, Place, Save};
use crate::ui::terminal::{complain, say};
use crate::ui::text::progress::with_progress;
use crate::ui::text::review::Report;
use crate::ui::text::{self, Console, Flow};
use crate::ui::tui::{self, Opening};
use crate::ui::words;

/// Which game a command means when none is named: the newest of this kind.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Any,
    Unfinished,
    Finished,
}

/// The game that was named, or else the newest that is wanted.
pub fn pick(folder: &Folder, game: Option<OsString>, wanted: Wanted) -> Result<Save> {
    if let Some(game) = game {
        return Ok(Save::read(folder.find(&game)?)?);
    }
    let mut skipped = Vec::new();
    for (place, save) in folder.games()? {
        match save {
            Err(_) if wanted == Wanted::Any => return Ok(Save::read(place)?),
            Err(error) => skipped.push(error),
            Ok(save)
                if wanted == Wanted::Any
                    || save.log.status().is_over() == (wanted == Wanted::Finished) =>
            {
                warn_of(&skipped);
                return Ok(save);
            }
            Ok(_) => {}
        }
    }
    warn_of(&skipped);
    let kind = match wanted {
        Wanted::Any => "saved",
        Wanted::Unfinished => "unfinished",
        Wanted::Finished => "finished",
    };
    bail!("there is no {kind} game in {}; start one with: pegboard", folder.path()?.display())
}

/// A damaged save may be the very game that the player was after.
fn warn_of(skipped: &[crate::saves::Error]) {
    let Some((newest, older)) = skipped.split_first() else { return };
    complain(format_args!("warning: passed over a damaged save: {newest}"));
    newest.remedy().into_iter().for_each(complain);
    if !older.is_empty() {
        complain(format_args!(
            "warning: and {} more; `pegboard list --all` shows them",
            older.len()
        ));
    }
}

pub fn replay(
    folder: &Folder,
    game: Option<OsString>,
    only: Option<usize>,
    output: Output,
    tui: bool,
) -> Flow {
    let save = pick(folder, game, Wanted::Any)?;
    text::warn_if_torn(&save);
    if tui {
        tui::run(folder, Opening::Replay(save.clone().into(), only.unwrap_or(0)))?;
        return Ok(save.check_sound()?);
    }
    if !output.json {
        return text::replay::replay(&mut Console::open()?, &save, only);
    }
    let shown = with_game!(&save.log, log => {
        let state = words::frame(log, &save.place, only.unwrap_or(log.state().moves()));
        state.map(|state| json::replay(&save.place, log.header(), &state))
    });
    let printed = shown.and_then(|value| Ok(json::print(&value)?));
    save.check_sound()?;
    Ok(printed?)
}

pub fn review(folder: &Folder, game: Option<OsString>, all: bool, output: Output) -> Flow {
    let save = pick(folder, game, Wanted::Finished)?.sound()?;
    text::warn_if_torn(&save);
    with_game!(&save.log, log => show_review(log, &save.place, all, output))
}

fn show_review<G: Json + Report>(log: &Log<G>, place: &Place, all: bool, output: Output) -> Flow {
    let review =
        with_progress("Reviewing", log.state().moves(), |tick| words::review(log, place, tick))?;
    if output.json {
        return Ok(json::print(&json::review::<G>(place, &review))?);
    }
    Ok(say(text::review::review(log, place, &review, all))?)
}

pub fn stats(folder: &Folder, output: Output) -> Flow {
    let stats = Stats::new(folder.games()?);
    if output.json {
        words::stats::damage(&stats)
            .into_iter()
            .for_each(|text| complain(format_args!("warning: {text}")));
        return Ok(json::print(&json::stats(&stats))?);
    }
    Ok(say(text::stats::stats(&stats))?)
}

pub fn list(folder: &Folder, all: bool, output: Output) -> Flow {
    let games: Box<dyn Iterator<Item = _>> =
        if all { Box::new(folder.games()?) } else { Box::new(folder.recent()?) };
    if output.json {
        return Ok(json::print(&games.map(|(place, save)| json::listing(&place, save)).collect())?);
    }
    Ok(say(text::list::list(folder, games)?)?)
}
