//! From arguments to an exit code.

mod arena;
mod args;
mod clues;
mod explain;
mod flags;
mod fleet_puzzle;
mod help;
mod json;
mod opening;
mod solve;
mod system;
mod transfer;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::{CommandFactory, FromArgMatches};
use itertools::Itertools;

use self::args::{Arena, Cli, Command, Solve};
use self::flags::{Misuse, Screen, ScreenOrJson, misuse};
use self::system::System;
use crate::app::Activity;
use crate::app::{
    App, Filter, Found, GameKind, NoSuchPuzzle, RetryOrder, RoundOrder, Tick, Wanted, share_code_in,
};
use crate::saves::storage::Folder;
use crate::ui::text::progress::with_progress;
use crate::ui::text::{self, Quit};
use crate::ui::{ascii, terminal, tui};
use crate::util::plain::is_control;

const WRONG_USAGE: u8 = 2;

pub fn run(args: Vec<OsString>) -> ExitCode {
    terminal::survive_size_limit();
    let parse = |args: &[OsString]| {
        help::command().try_get_matches_from(args).and_then(|it| Cli::from_arg_matches(&it))
    };
    // A message in the place of a command is opened.
    let parsed = parse(&args).or_else(|error| {
        let has_code =
            share_code_in(&args.iter().skip(1).map(|arg| arg.to_string_lossy()).join(" "))
                != Found::Nothing;
        if error.kind() != clap::error::ErrorKind::InvalidSubcommand || !has_code {
            return Err(error);
        }
        parse(&[&args[..1], &["open".into()], &args[1..]].concat())
    });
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
    text::report(&error, false);
    if error.is::<Misuse>() || error.is::<NoSuchPuzzle>() {
        WRONG_USAGE.into()
    } else {
        ExitCode::FAILURE
    }
}

const NO_FULL_SCREEN: &str =
    "--tui goes alone, or with a command whose help lists it; and never with --json";

fn dispatch(Cli { command, data_dir, screen, .. }: Cli) -> Result<()> {
    terminal::command::remember_data_dir(data_dir.as_deref());
    let folder = Arc::new(Folder::locate(data_dir));
    let app = &App::new(folder.clone(), Arc::new(System));
    // `--tui` may stand before its command as well as after it.
    let show = |ScreenOrJson { screen: own, json }, activity: &dyn Fn() -> Result<Activity>| {
        let is_full_screen = screen.tui || own.tui;
        if is_full_screen {
            ensure!(!json, misuse(NO_FULL_SCREEN));
            tui::check()?;
        }
        match activity()? {
            activity if !text::heed(app.warning_before(&activity))? => Ok(()),
            activity if is_full_screen => full_screen(app, activity),
            activity if json => json::run(app, activity),
            activity => text::run(app, activity),
        }
    };
    let play = |screen: Screen, activity: &dyn Fn() -> Result<Activity>| {
        show(ScreenOrJson { screen, json: false }, activity)
    };
    let named = |game: &OsString| opening::named(app, &folder, game);
    let pick = |game: &Option<OsString>, wanted| {
        game.as_ref().map_or_else(|| opening::newest(app, wanted), named)
    };
    let Some(command) = command else { return play(screen, &|| Ok(Activity::Menu)) };
    if matches!(command, Command::List { .. } | Command::Stats { .. } | Command::Resume { .. }) {
        text::warn_of_strays(app.strays().len());
    }
    match command {
        Command::Mastermind(args) => {
            let new = opening::mastermind(app, &args)?;
            play(args.dealing.screen, &|| Ok(new.clone().into()))
        }
        Command::Battleship(args) => {
            let new = opening::battleship(app, &args)?;
            play(args.dealing.screen, &|| Ok(new.clone().into()))
        }
        Command::Resume { game, screen } => play(screen, &|| {
            let game = pick(&game, Wanted::Unfinished)?;
            app.check_resumable(&game).map(|()| Activity::Play(game))
        }),
        Command::Retry { game, after, fresh, screen } => play(screen, &|| {
            Ok(Activity::Retry(RetryOrder { game: pick(&game, Wanted::Finished)?, after, fresh }))
        }),
        Command::Replay { game, only: at, whose, output } => show(output, &|| {
            Ok(Activity::Replay { game: pick(&game, Wanted::Saved)?, seat: whose.seat(), at })
        }),
        Command::Review { game, all: every_move, whose, output } => show(output, &|| {
            Ok(Activity::Review {
                game: pick(&game, Wanted::Finished)?,
                seat: whose.seat(),
                every_move,
            })
        }),
        Command::List { puzzles: true, output, .. } if !screen.tui => {
            show(output, &|| Ok(Activity::ListPuzzles))
        }
        Command::Learn { technique, output } => show(output, &|| {
            Ok(technique.map_or(Activity::Lessons(GameKind::Mastermind), Activity::Lesson))
        }),
        Command::List { game, status, all, output, puzzles: false } => {
            show(output, &|| Ok(Activity::List { filter: Filter { game, status }, all }))
        }
        Command::Share { game, html: None, name, whose, output } => show(output, &|| {
            let game = app.side_of(&pick(&game, Wanted::Finished)?, whose.seat())?;
            match &name {
                Some(_) => app.share_code(&game, name.clone()).map(Activity::Send),
                None => Ok(Activity::Share(game)),
            }
        }),
        Command::Open { text, name, output } if output.json && !screen.tui => {
            json::received(app, text, name)
        }
        Command::Open { text, name, output } if text.is_empty() => {
            match screen.tui || output.screen.tui {
                true if name.is_some() => {
                    Err(misuse("with --tui, --name needs the message on the command line"))
                }
                true => show(output, &|| Ok(Activity::AskForMessage)),
                false => text::open_pasted(app, name),
            }
        }
        Command::Open { text, name, output } => {
            show(output, &|| app.open_message(&text.join(" "), name.clone()))
        }
        Command::Friends { output } => show(output, &|| Ok(Activity::Friends)),
        Command::Compare { games, output } => {
            show(output, &|| Ok(Activity::Compare([named(&games[0])?, named(&games[1])?])))
        }
        Command::Puzzle(args) => {
            let order = opening::puzzle(app, &args)?;
            show(args.output, &|| Ok(Activity::Puzzle(order.clone())))
        }
        Command::Train { count, game, output } => {
            show(output, &|| Ok(Activity::Train(RoundOrder { count: count.into(), game })))
        }
        Command::Stats { output } => show(output, &|| Ok(Activity::Stats)),
        _ if screen.tui => Err(misuse(NO_FULL_SCREEN)),
        Command::List { .. } => Err(misuse(NO_FULL_SCREEN)),
        Command::Share { game, html: Some(path), whose, .. } => {
            let game = app.summary(&app.side_of(&pick(&game, Wanted::Finished)?, whose.seat())?)?;
            text::warn_if_torn(&game);
            let write = |tick: Tick| terminal::write_page(app, &game.id, Some(&path), tick);
            terminal::say(with_progress("Reviewing", game.moves, write)?)
        }
        Command::Name { name } => {
            name.iter().try_for_each(|name| {
                app.set_name(name).map_err(|why| misuse(format!("{why:#}")))
            })?;
            match app.name() {
                Some(name) => terminal::say(name),
                None => {
                    let give = Activity::AskName(Activity::Menu.into())
                        .offered("You have no name yet. To give one");
                    terminal::complain(terminal::command::suggest(&give));
                    Ok(())
                }
            }
        }
        Command::Export { file } => transfer::export(app, &file),
        Command::Import { paths, output } => transfer::import(app, &folder, &paths, output.json),
        Command::Delete { games } => {
            transfer::delete(app, &games.iter().map(named).try_collect::<_, Vec<_>, _>()?)
        }
        Command::Solve(Solve::Mastermind(args)) => solve::mastermind(args),
        Command::Solve(Solve::Battleship(args)) => solve::battleship(args),
        Command::Arena(Arena::Mastermind(args)) => arena::mastermind(args),
        Command::Arena(Arena::Battleship(args)) => arena::battleship(args),
        Command::Man { folder } => clap_mangen::generate_to(Cli::command(), &folder)
            .with_context(|| format!("cannot write in {}", folder.display())),
        Command::Completions { shell } => {
            // Into memory first: the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "pegboard", &mut script);
            Ok(terminal::print(&String::from_utf8_lossy(&script))?)
        }
    }
}

/// Of a damaged save it shows the sound moves, and then fails.
fn full_screen(app: &App, activity: Activity) -> Result<()> {
    let saved = match &activity {
        Activity::Play(game) | Activity::Replay { game, .. } | Activity::Review { game, .. } => {
            Some(app.summary(game)?)
        }
        _ => None,
    };
    tui::run(app, activity)?;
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
