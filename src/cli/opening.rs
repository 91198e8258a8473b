//! From a command's arguments to where a front end opens.

use std::ffi::OsString;

use anyhow::{Result, anyhow, ensure};

use super::args::{AcceptArgs, BattleshipArgs, MastermindArgs, Puzzle};
use super::flags::{Whose, misuse};
use crate::app::{
    AnyGame, App, Asking, Company, NewGame, Placing, SaveFile, Seat, Source, Summary, Wanted,
};
use crate::games::{battleship, mastermind};
use crate::ui::terminal::complain;
use crate::ui::text::{self};
use crate::ui::{Opening, Purpose};
use crate::util::plain::Name;

pub fn mastermind(app: &App, args: &MastermindArgs) -> Result<NewGame> {
    let source = if args.test { Source::TypedSecret } else { source(app, &args.puzzle) };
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
            NewGame::battleship(source(app, puzzle)),
            name.clone().or(puzzle.challenge.then(Name::default)),
            place,
        )
    })
}

pub fn accept(app: &App, args: &AcceptArgs) -> Result<Opening> {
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

/// A saved game, from one of its seats.
pub fn seated(
    app: &App,
    file: SaveFile,
    whose: Whose,
    purpose: impl Fn(Seat) -> Purpose,
) -> Result<Opening> {
    let seat = if whose.seat == 1 { Seat::First } else { Seat::Second };
    if seat == Seat::Second {
        let game = app.summary(&file)?;
        ensure!(
            matches!(game.terms, AnyGame::Battleship(_)),
            "{file} has one player; each half of a duel is a game of its own"
        );
        ensure!(
            game.friend.is_some() || game.status.is_over(),
            "{file} is unfinished, and the computer's side is a secret"
        );
    }
    Ok(Opening::Saved(file, purpose(seat)))
}

fn source(app: &App, puzzle: &Puzzle) -> Source {
    let seeded = || puzzle.seed.clone().map_or(Source::Random, Source::Seed);
    puzzle.daily.map_or_else(seeded, |date| app.daily(date))
}

pub fn resume(app: &App, game: &Option<OsString>) -> Result<Opening> {
    let game = app.summary(&pick(app, game, Wanted::Unfinished)?)?;
    game.check_sound()?;
    let (goes_on, Summary { file, status, .. }) = (app.awaits_second_half(&game), game);
    if status.is_over() && !goes_on {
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
        complain(format_args!("warning: passed over one {} save: {first}", first.kind()));
        first.remedy().into_iter().for_each(complain);
    }
    if let more @ 1.. = damaged.len().saturating_sub(1) {
        complain(format_args!("warning: and {more} more; `pegboard list --all` shows them"));
    }
    newest
}
