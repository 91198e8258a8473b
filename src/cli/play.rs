//! The commands that end in a game being played, in one front end or the other.

use std::ffi::OsString;

use anyhow::anyhow;

use super::args::{BattleshipArgs, MastermindArgs, Puzzle};
use super::history::{Wanted, pick};
use crate::app::start::{self, Orders};
use crate::games::{battleship, mastermind};
use crate::saves::{Folder, Place, Source};
use crate::ui::text::play::play;
use crate::ui::text::{self, Console, Flow};
use crate::ui::tui::{self, Opening};
use crate::util::clock::today;

pub fn menu(folder: &Folder, tui: bool) -> Flow {
    if tui {
        return Ok(tui::run(folder, Opening::Home)?);
    }
    text::menu::menu(&mut Console::open()?, folder)
}

pub fn mastermind(folder: &Folder, args: MastermindArgs, tui: bool) -> Flow {
    let terms = mastermind::Terms { rules: args.rules.rules()?, tries: args.tries };
    let source = if args.test { Source::Test } else { source(args.puzzle) };
    if tui {
        return Ok(tui::run(folder, Opening::Mastermind(terms, source))?);
    }
    text::mastermind::begin(&mut Console::open()?, folder, terms, source)
}

pub fn battleship(folder: &Folder, args: BattleshipArgs, tui: bool) -> Flow {
    let BattleshipArgs { rules, shoot_again, level, name, place, puzzle } = args;
    let terms = battleship::Terms { rules: rules.rules(), shoot_again, level };
    let (orders, source) =
        (Orders { terms, name, placing: place, ask_terms: false }, source(puzzle));
    if tui {
        return Ok(tui::run(folder, Opening::Battleship(orders, source))?);
    }
    text::battleship::begin(&mut Console::open()?, folder, orders, source)
}

pub fn resume(folder: &Folder, game: Option<OsString>, tui: bool) -> Flow {
    let save = pick(folder, game, Wanted::Unfinished)?.sound()?;
    let (place, status) = (save.place, save.log.status());
    if status.is_over() {
        Err(anyhow!(
            "{place} is over ({status}); to see it again: {}",
            place.command("replay {}")
        ))?;
    }
    play_on(folder, place, tui)
}

pub fn retry(folder: &Folder, game: Option<OsString>, after: Option<usize>, tui: bool) -> Flow {
    let save = pick(folder, game, Wanted::Finished)?;
    text::warn_if_torn(&save);
    play_on(folder, start::retry(folder, &save, after)?, tui)
}

fn play_on(folder: &Folder, place: Place, tui: bool) -> Flow {
    if tui {
        Ok(tui::run(folder, Opening::Play(place))?)
    } else {
        play(&mut Console::open()?, place)
    }
}

fn source(puzzle: Puzzle) -> Source {
    match puzzle.daily {
        Some(date) => start::daily(date.unwrap_or_else(today)),
        None => puzzle.seed.map_or(Source::Random, Source::Seed),
    }
}
