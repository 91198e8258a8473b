//! From a command's arguments to where a front end opens.

use std::ffi::OsString;

use anyhow::{Result, anyhow};

use super::args::{BattleshipArgs, MastermindArgs, Puzzle};
use super::flags::misuse;
use crate::app::{App, Asking, NewGame, SaveFile, Source, Summary, Wanted};
use crate::games::{battleship, mastermind};
use crate::ui::terminal::complain;
use crate::ui::text::{self};
use crate::ui::{Opening, Purpose};

pub fn mastermind(app: &App, args: &MastermindArgs) -> Result<NewGame> {
    let source = if args.test { Source::Test } else { source(app, &args.puzzle) };
    let usual = args.rules.terms()?;
    let mastermind = mastermind::Terms { tries: args.tries.or(usual.tries), ..usual };
    Ok(NewGame { mastermind, ..NewGame::mastermind(source) })
}

pub fn battleship(app: &App, args: &BattleshipArgs) -> Result<NewGame> {
    let BattleshipArgs { ref rules, shoot_again, salvo, level, ref name, place, ref puzzle } =
        *args;
    let usual = rules.terms()?;
    let (shoot_again, salvo) = (shoot_again || usual.shoot_again, salvo || usual.salvo);
    Ok(NewGame {
        battleship: battleship::Terms { shoot_again, salvo, level, ..usual }
            .check()
            .map_err(misuse)?,
        asking: Asking::Player { name: name.is_none(), placing: place.is_none() },
        name: name.clone().unwrap_or_default().to_string(),
        placing: place.unwrap_or_default(),
        ..NewGame::battleship(source(app, puzzle))
    })
}

fn source(app: &App, puzzle: &Puzzle) -> Source {
    let seeded = || puzzle.seed.clone().map_or(Source::Random, Source::Seed);
    puzzle.daily.map_or_else(seeded, |date| app.daily(date))
}

pub fn resume(app: &App, game: &Option<OsString>) -> Result<Opening> {
    let game = app.summary(&pick(app, game, Wanted::Unfinished)?)?;
    game.check_sound()?;
    let Summary { file, status, .. } = game;
    if status.is_over() {
        Err(anyhow!("{file} is over ({status}); to see it again: {}", file.command("replay {}")))?;
    }
    Ok(Opening::Saved(file, Purpose::Play))
}

pub fn retry(
    app: &App,
    game: &Option<OsString>,
    after: Option<usize>,
    fresh: bool,
) -> Result<Opening> {
    let game = app.summary(&pick(app, game, Wanted::Finished)?)?;
    text::warn_if_torn(&game);
    Ok(Opening::Saved(app.retry(&game, after, fresh)?, Purpose::Play))
}

/// The game that was named, or else the newest that is wanted.
pub fn pick(app: &App, game: &Option<OsString>, wanted: Wanted) -> Result<SaveFile> {
    if let Some(game) = game {
        return Ok(app.find(game)?);
    }
    let mut damaged = Vec::new();
    let newest = app.newest(wanted, &mut damaged);
    if let Some(first) = damaged.first() {
        complain(format_args!("warning: passed over one {} save: {first}", first.flaw()));
        first.remedy().into_iter().for_each(complain);
    }
    if let more @ 1.. = damaged.len().saturating_sub(1) {
        complain(format_args!("warning: and {more} more; `pegboard list --all` shows them"));
    }
    newest
}
