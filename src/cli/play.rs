//! The commands that end in a game being played.

use std::ffi::OsString;

use anyhow::anyhow;

use super::args::{BattleshipArgs, MastermindArgs, Puzzle};
use super::history::{Wanted, pick};
use crate::games::{AnyGame, battleship, mastermind};
use crate::saves::{Folder, Source};
use crate::session::today;
use crate::start;
use crate::text::battleship::Orders;
use crate::text::play::{play, revisit};
use crate::text::{self, Console, Flow};

pub fn mastermind(folder: &Folder, args: MastermindArgs) -> Flow {
    let terms = mastermind::Terms { rules: args.rules.rules()?, tries: args.tries };
    let source = if args.test { Source::Test } else { source(args.puzzle) };
    let console = &mut Console::open()?;
    if let Some(save) = start::begun(folder, &source, AnyGame::Mastermind(terms.rules))? {
        return revisit(console, save);
    }
    let place = text::mastermind::set_up(console, folder, terms, source)?;
    play(console, place)
}

pub fn battleship(folder: &Folder, args: BattleshipArgs) -> Flow {
    let BattleshipArgs { rules, shoot_again, level, name, place, puzzle } = args;
    let terms = battleship::Terms { rules: rules.rules(), shoot_again, level };
    let orders = Orders { terms, name, placing: place, ask_level: false };
    let console = &mut Console::open()?;
    let source = source(puzzle);
    if let Some(save) = start::begun(folder, &source, AnyGame::Battleship(terms.rules))? {
        return revisit(console, save);
    }
    let place = text::battleship::set_up(console, folder, orders, source)?;
    play(console, place)
}

pub fn resume(folder: &Folder, game: Option<OsString>) -> Flow {
    let save = pick(folder, game, Wanted::Unfinished)?.sound()?;
    let (place, status) = (save.place, save.log.status());
    if status.is_over() {
        Err(anyhow!(
            "{place} is over ({status}); to see it again: {}",
            place.command("replay {}")
        ))?;
    }
    play(&mut Console::open()?, place)
}

pub fn retry(folder: &Folder, game: Option<OsString>, after: Option<usize>) -> Flow {
    let save = pick(folder, game, Wanted::Finished)?;
    text::warn_if_torn(&save);
    play(&mut Console::open()?, start::retry(folder, &save, after)?)
}

fn source(puzzle: Puzzle) -> Source {
    match puzzle.daily {
        Some(date) => start::daily(date.unwrap_or_else(today)),
        None => puzzle.seed.map_or(Source::Random, Source::Seed),
    }
}
