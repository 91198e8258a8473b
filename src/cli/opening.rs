//! From a command's arguments to where a front end opens.

use std::ffi::OsStr;

use anyhow::Result;

use super::args::{AcceptArgs, BattleshipArgs, MastermindArgs, Puzzle};
use super::flags::misuse;
use crate::app::{AnyGame, App, GameId, NewGame, NextStep, Wanted};
use crate::games::{battleship, mastermind};
use crate::saves::storage::Folder;
use crate::ui::terminal::command::suggest;
use crate::ui::terminal::complain;

pub fn mastermind(app: &App, args: &MastermindArgs) -> Result<NewGame> {
    let usual = args.rules.terms()?;
    let terms = mastermind::Terms { tries: args.tries.or(usual.tries), ..usual };
    if args.puzzle.seed.is_some() && (args.puzzle.vs.is_some() || args.puzzle.challenge) {
        return Err(misuse("--seed deals a secret, and with a friend it is typed"));
    }
    let new = NewGame::new(AnyGame::Mastermind(terms))?.given(args.name.clone(), None, None);
    dealt(app, if args.test { new.with_typed_secret() } else { new }, &args.puzzle)
}

pub fn battleship(app: &App, args: &BattleshipArgs) -> Result<NewGame> {
    let usual = args.rules.terms()?;
    let (shoot_again, salvo) = (args.shoot_again || usual.shoot_again, args.salvo || usual.salvo);
    // A preset's shooting again has no meaning alone, but its salvo would be missed.
    let terms = battleship::Terms { shoot_again, salvo, level: args.level, ..usual };
    let terms = if args.solo { battleship::Terms { salvo, ..terms.alone() } } else { terms };
    let new = NewGame::new(AnyGame::Battleship(terms)).map_err(misuse)?;
    dealt(app, new.given(args.name.clone(), args.place, None), &args.puzzle)
}

pub fn accept(app: &App, args: &AcceptArgs) -> Result<NewGame> {
    Ok(app.accept(&args.code.join(" "), args.name.clone())?.given(
        args.name.clone(),
        args.place,
        args.level,
    ))
}

/// Adds who deals the puzzle, and to whom.
fn dealt(app: &App, new: NewGame, puzzle: &Puzzle) -> Result<NewGame> {
    let new = match &puzzle.vs {
        Some(name) => new.with_friend_here(&name.to_string()),
        None if puzzle.challenge => new.for_a_friend(),
        None => new,
    };
    match (&puzzle.seed, puzzle.daily) {
        (Some(seed), _) => Ok(new.seeded(seed.clone())),
        (_, Some(date)) => app.daily(new, date).map_err(misuse),
        _ => Ok(new),
    }
}

/// The game that an argument names. Only a path can be other than Unicode.
pub fn named(app: &App, folder: &Folder, game: &OsStr) -> Result<GameId> {
    Ok(game
        .to_str()
        .map_or_else(|| Ok(app.game_at(folder.key_of(game.as_ref()))), |text| app.find(text))?)
}

/// The newest game that is wanted, with a warning of any damaged save on the way to it.
pub fn newest(app: &App, wanted: Wanted) -> Result<GameId> {
    let mut damaged = Vec::new();
    let newest = app.newest(wanted, &mut damaged);
    if let Some(first) = damaged.first() {
        complain(format_args!("warning: passed over one {} save: {first}", first.kind()));
        NextStep::remedy(first).iter().map(suggest).for_each(complain);
    }
    if let more @ 1.. = damaged.len().saturating_sub(1) {
        complain(format_args!("warning: and {more} more; `pegboard list --all` shows them"));
    }
    newest
}
