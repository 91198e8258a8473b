//! From a command's arguments to where a front end opens.

use std::ffi::OsStr;

use anyhow::{Result, ensure};

use super::args::{BattleshipArgs, Dealing, MastermindArgs, PuzzleArgs};
use super::clues;
use super::flags::{FleetFlags, misuse};
use crate::app::{AnyGame, App, Dealer, GameId, GameKind, NewGame, NextStep, PuzzleOrder, Wanted};
use crate::games::fleet_puzzle::FleetClues;
use crate::games::{battleship, mastermind};
use crate::saves::storage::Folder;
use crate::ui::models::how_read;
use crate::ui::terminal::command::suggest;
use crate::ui::terminal::{complain, say};
use crate::ui::words::sentence;
use crate::util::plain::printable;

pub fn mastermind(app: &App, args: &MastermindArgs) -> Result<NewGame> {
    let usual = args.rules.terms()?;
    let terms = mastermind::Terms { tries: args.tries.or(usual.tries), ..usual };
    if args.dealing.seed.is_some() && (args.dealing.vs.is_some() || args.dealing.challenge) {
        return Err(misuse("--seed deals a secret, and with a friend it is typed"));
    }
    let new = NewGame::new(AnyGame::Mastermind(terms))?.given(args.name.clone(), None);
    dealt(app, if args.test { new.with_typed_secret() } else { new }, &args.dealing)
}

pub fn battleship(app: &App, args: &BattleshipArgs) -> Result<NewGame> {
    let usual = args.rules.terms()?;
    let (shoot_again, salvo) = (args.shoot_again || usual.shoot_again, args.salvo || usual.salvo);
    // A preset's shooting again has no meaning alone, but its salvo would be missed.
    let terms = battleship::Terms { shoot_again, salvo, level: args.level, ..usual };
    if let Some(lost) = terms.lost_alone().filter(|_| args.solo && !salvo) {
        say(sentence(lost))?;
    }
    let terms = if args.solo { battleship::Terms { salvo, ..terms.alone() } } else { terms };
    let new = NewGame::new(AnyGame::Battleship(terms)).map_err(misuse)?;
    dealt(app, new.given(args.name.clone(), args.place), &args.dealing)
}

pub fn puzzle(app: &App, args: &PuzzleArgs) -> Result<PuzzleOrder> {
    let (clues, named) =
        (clues::given(args.clues.clone())?, FleetFlags { size: args.size, fleet: args.fleet });
    let speaks_of_fleet =
        args.size.is_some() || args.fleet.is_some() || FleetClues::are_meant(&clues.join("\n"));
    let is_fleet = args.game.map_or(speaks_of_fleet, |game| game == GameKind::Battleship);
    ensure!(
        is_fleet || !speaks_of_fleet,
        misuse("--size, --fleet and counts are for --game battleship")
    );
    ensure!(
        !is_fleet || !args.rules.are_given(),
        misuse("a fleet puzzle takes --size and --fleet, and none of the rules of a code")
    );
    if !args.clues.is_empty() && is_fleet {
        return PuzzleOrder::brought_counts(named.read(&clues)?);
    } else if !args.clues.is_empty() {
        let brought = clues::brought(&args.rules, None, &clues)?;
        for reading in how_read(&brought) {
            if args.output.json { complain(reading) } else { say(printable(reading))? }
        }
        return PuzzleOrder::brought(&brought);
    }
    let by = match (&args.seed, args.daily) {
        (Some(seed), _) => Dealer::Seed(seed.clone()),
        (_, Some(date)) => Dealer::Daily(app.date_of_daily(date).map_err(misuse)?),
        _ => Dealer::Chance,
    };
    let rules = match is_fleet {
        true => AnyGame::Battleship(named.rules()?),
        false => AnyGame::Mastermind(args.rules.terms()?.rules),
    };
    Ok(PuzzleOrder::Dealt { rules, level: args.level, by })
}

/// Adds who deals the puzzle, and to whom.
fn dealt(app: &App, new: NewGame, dealing: &Dealing) -> Result<NewGame> {
    let new = match &dealing.vs {
        Some(name) => new.with_friend_here(&name.to_string()),
        None if let Some(to) = &dealing.to => app.addressed(new, to)?,
        None if dealing.challenge => new.for_a_friend(),
        None => new,
    };
    match (&dealing.seed, dealing.daily) {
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
