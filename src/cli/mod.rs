//! From arguments to an exit code.

mod arena;
mod args;
mod flags;
mod help;
mod json;
mod opening;
mod share;
mod solve;
mod transfer;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{CommandFactory, FromArgMatches};

use self::args::{Arena, Cli, Command, Solve};
use self::flags::{Misuse, Screen, ScreenOrJson, misuse};
use crate::app::{App, Filter, Seat, Wanted};
use crate::ui::text::{self, Quit};
use crate::ui::{Opening, Purpose, ascii, terminal, tui};
use crate::util::clock::Clock;
use crate::util::plain::is_control;

const WRONG_USAGE: u8 = 2;

pub fn run(args: Vec<OsString>) -> ExitCode {
    terminal::survive_size_limit();
    let parsed =
        help::command().try_get_matches_from(&args).and_then(|it| Cli::from_arg_matches(&it));
    // Help and complaints come without a parse to ask.
    let names_ascii = |_| args.iter().any(|arg| arg == "--ascii");
    ascii::choose(parsed.as_ref().map_or_else(names_ascii, |cli| cli.ascii));
    let cli = match parsed {
        Ok(cli) => cli,
        Err(error) => return usage(&error, &args),
    };
    let done =
        dispatch(cli).or_else(|error| error.downcast().and_then(|Quit| terminal::say_farewell()));
    let Err(error) = done else { return ExitCode::SUCCESS };
    // A reader that has had enough, such as `head`, is no failure.
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    text::report(&error);
    if error.is::<Misuse>() { WRONG_USAGE.into() } else { ExitCode::FAILURE }
}

const NO_FULL_SCREEN: &str =
    "--tui goes alone, or with a command whose help lists it; and never with --json";

fn dispatch(Cli { command, data_dir, screen, .. }: Cli) -> Result<()> {
    let app = &App::new(data_dir, Clock::SYSTEM, share::write);
    // `--tui` may stand before its command as well as after it.
    let show = |ScreenOrJson { screen: own, json }, opening: &dyn Fn() -> Result<Opening>| {
        if screen.tui || own.tui {
            ensure!(!json, misuse(NO_FULL_SCREEN));
            return tui::check().and_then(|()| full_screen(app, opening()?));
        }
        if json { json::run(app, opening()?) } else { text::run(app, opening()?) }
    };
    let play = |screen: Screen, opening: &dyn Fn() -> Result<Opening>| {
        show(ScreenOrJson { screen, json: false }, opening)
    };
    let saved = |game, wanted, whose, purpose: &dyn Fn(Seat) -> Purpose| {
        opening::seated(app, opening::pick(app, game, wanted)?, whose, purpose)
    };
    let Some(command) = command else { return play(screen, &|| Ok(Opening::Menu)) };
    if matches!(command, Command::List { .. } | Command::Stats { .. } | Command::Resume { .. }) {
        text::warn_of_strays(app);
    }
    match command {
        Command::Mastermind(args) => {
            let new = opening::mastermind(app, &args)?;
            play(args.puzzle.screen, &|| Ok(new.clone().into()))
        }
        Command::Battleship(args) => {
            let new = opening::battleship(app, &args)?;
            play(args.puzzle.screen, &|| Ok(new.clone().into()))
        }
        Command::Resume { game, screen } => play(screen, &|| opening::resume(app, &game)),
        Command::Retry { game, after, fresh, screen } => {
            play(screen, &|| opening::retry(app, &game, after, fresh))
        }
        Command::Replay { ref game, only, whose, output } => show(output, &|| {
            saved(game, Wanted::Saved, whose, &|seat| Purpose::Replay { at: only, seat })
        }),
        Command::Review { ref game, all, whose, output } => show(output, &|| {
            saved(game, Wanted::Finished, whose, &|seat| Purpose::Review { all, seat })
        }),
        Command::List { game, status, all, output } => {
            show(output, &|| Ok(Opening::List { filter: Filter { game, status }, all }))
        }
        Command::Share { game, html: None, output } => {
            show(output, &|| Ok(Opening::Share(Some(opening::pick(app, &game, Wanted::Finished)?))))
        }
        Command::Accept(args) => play(args.screen, &|| opening::accept(app, &args)),
        Command::Compare { games, output } => {
            show(output, &|| Ok(Opening::Compare([app.find(&games[0])?, app.find(&games[1])?])))
        }
        Command::Train { count, output } => {
            show(output, &|| Ok(Opening::Train { count: count.into() }))
        }
        Command::Stats { output } => show(output, &|| Ok(Opening::Stats)),
        _ if screen.tui => Err(misuse(NO_FULL_SCREEN)),
        Command::Share { game, html: Some(path), .. } => {
            share::page(app, &opening::pick(app, &game, Wanted::Finished)?, &path)
        }
        Command::Import { paths, output } => transfer::import(app, &paths, output.json),
        Command::Delete { games } => transfer::delete(app, &games),
        Command::Solve(Solve::Mastermind(args)) => solve::mastermind(args),
        Command::Solve(Solve::Battleship(args)) => solve::battleship(args),
        Command::Arena(Arena::Mastermind(args)) => arena::mastermind(args),
        Command::Arena(Arena::Battleship(args)) => arena::battleship(args),
        Command::Completions { shell } => {
            // Into memory first: the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "pegboard", &mut script);
            Ok(terminal::print(&String::from_utf8_lossy(&script))?)
        }
    }
}

/// Of a damaged save it shows the sound moves, and then fails.
fn full_screen(app: &App, opening: Opening) -> Result<()> {
    let saved =
        if let Opening::Saved(file, _) = &opening { Some(app.summary(file)?) } else { None };
    tui::run(app, opening)?;
    saved.iter().for_each(text::warn_if_torn);
    Ok(saved.map_or(Ok(()), |game| game.check_sound())?)
}

/// Prints clap's help or its complaint.
fn usage(error: &clap::Error, args: &[OsString]) -> ExitCode {
    let text = error.render().ansi().to_string();
    if !error.use_stderr() {
        let _ = terminal::print(&text);
        return ExitCode::SUCCESS;
    }
    if args.iter().any(|arg| arg.to_string_lossy().contains(is_control)) {
        // Clap would pass the control characters of an argument on to the terminal.
        error.to_string().lines().for_each(terminal::complain);
    } else {
        let _ = anstream::stderr().write_all(ascii::if_wanted(&text).as_bytes());
    }
    WRONG_USAGE.into()
}
