//! From a command's arguments to where a front end opens.

use std::ffi::OsStr;

use anyhow::Result;

use super::args::{AcceptArgs, BattleshipArgs, MastermindArgs, Puzzle};
use super::flags::misuse;
use crate::app::Activity;
use crate::app::{App, Asking, Company, GameId, NewGame, NextStep, Placing, Source, Wanted};
use crate::games::{battleship, mastermind};
use crate::saves::storage::Folder;
use crate::ui::terminal::command::suggest;
use crate::ui::terminal::complain;
use crate::util::plain::Name;

pub fn mastermind(app: &App, args: &MastermindArgs) -> Result<NewGame> {
    let source = if args.test { Source::TypedSecret } else { source(app, &args.puzzle)? };
    let usual = args.rules.terms()?;
    let mastermind = mastermind::Terms { tries: args.tries.or(usual.tries), ..usual };
    if args.puzzle.seed.is_some() && (args.puzzle.vs.is_some() || args.puzzle.challenge) {
        return Err(misuse("--seed deals a secret, and with a friend it is typed"));
    }
    let (name, company) =
        (args.name.clone().unwrap_or_default().to_string(), company(&args.puzzle));
    Ok(NewGame { mastermind, name, company, ..NewGame::mastermind(source) })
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
        company: company(puzzle),
        // A challenge holds no name.
        ..answered(
            NewGame::battleship(source(app, puzzle)?),
            name.clone().or(puzzle.challenge.then(Name::default)),
            place,
        )
    })
}

pub fn accept(app: &App, args: &AcceptArgs) -> Result<Activity> {
    let mut new = answered(
        app.accept(&args.code.concat(), args.name.clone())?,
        args.name.clone(),
        args.place,
    );
    new.battleship.level = args.level.unwrap_or(new.battleship.level);
    Ok(new.into())
}

fn answered(new: NewGame, name: Option<Name>, place: Option<Placing>) -> NewGame {
    let asking = Asking::Player { name: name.is_none(), placing: place.is_none() };
    NewGame {
        asking,
        name: name.unwrap_or_default().to_string(),
        placing: place.unwrap_or_default(),
        ..new
    }
}

fn company(puzzle: &Puzzle) -> Company {
    match &puzzle.vs {
        Some(name) => Company::Friend { name: name.to_string(), first_fleet: None },
        None if puzzle.challenge => Company::Challenge,
        None => Company::Computer,
    }
}

fn source(app: &App, puzzle: &Puzzle) -> Result<Source> {
    let seeded = || Ok(puzzle.seed.clone().map_or(Source::Random, Source::Seed));
    puzzle.daily.map_or_else(seeded, |date| app.daily(date).map_err(misuse))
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
