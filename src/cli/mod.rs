//! From arguments to an exit code.

mod arena;
mod args;
mod flags;
mod history;
mod json;
mod play;
mod solve;

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::args::{Arena, Cli, Command, Solve};
use self::flags::{Misuse, misuse};
use crate::saves::Folder;
use crate::ui::terminal;
use crate::ui::text::{self, Flow, Stop};
use crate::ui::tui;
use crate::util::plain::is_control;

const WRONG_USAGE: u8 = 2;

pub fn run(args: Vec<OsString>) -> ExitCode {
    terminal::survive_size_limit();
    let cli = match Cli::try_parse_from(&args) {
        Ok(cli) => cli,
        Err(error) => return usage(&error, &args),
    };
    let error = match dispatch(cli) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Stop::Quit) => match terminal::say_farewell() {
            Ok(()) => return ExitCode::SUCCESS,
            Err(error) => error.into(),
        },
        Err(Stop::Failed(error)) => error,
    };
    // A reader that has had enough, such as `head`, is no failure.
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    text::report(&error);
    if error.is::<Misuse>() { WRONG_USAGE.into() } else { ExitCode::FAILURE }
}

fn dispatch(Cli { command, data_dir, tui }: Cli) -> Flow {
    let folder = &Folder::locate(data_dir);
    if tui {
        if !command.as_ref().is_none_or(Command::has_full_screen) {
            return Err(misuse(
                "--tui goes alone, or with mastermind, battleship, resume, replay or retry; and never with --json",
            ));
        }
        tui::check()?;
    }
    let Some(command) = command else { return play::menu(folder, tui) };
    match command {
        Command::Mastermind(args) => play::mastermind(folder, args, tui),
        Command::Battleship(args) => play::battleship(folder, args, tui),
        Command::Resume { game } => play::resume(folder, game, tui),
        Command::Retry { game, after } => play::retry(folder, game, after, tui),
        Command::Replay { game, only, output } => history::replay(folder, game, only, output, tui),
        Command::List { all, output } => history::list(folder, all, output),
        Command::Review { game, all, output } => history::review(folder, game, all, output),
        Command::Stats { output } => history::stats(folder, output),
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

/// Prints clap's help or its complaint.
fn usage(error: &clap::Error, args: &[OsString]) -> ExitCode {
    if !error.use_stderr() {
        let _ = error.print();
        return ExitCode::SUCCESS;
    }
    if args.iter().any(|arg| arg.to_string_lossy().contains(is_control)) {
        // Clap would pass the control characters of an argument on to the terminal.
        error.to_string().lines().for_each(terminal::complain);
    } else {
        let _ = error.print();
    }
    WRONG_USAGE.into()
}
