//! The loop of one game, the same for both.

use super::console::refuse;
use super::layout::{paint, wrap};
use super::{Console, Flow, Page, screen, warn_if_torn};
use crate::game::{Action, State};
use crate::games::with_game;
use crate::look;
use crate::plain::folded;
use crate::saves::{Place, Writer};
use crate::session::{Failure, Session};
use crate::terminal::{say, set_farewell};
use crate::words;

const COMMANDS: &str = "\
  help or ?   this page
  board       show the board again
  resign      give up, and see the secret
  quit or q   leave; every move is already saved";

enum Request<M> {
    Move(M),
    Help,
    Board,
    Resign,
}

/// Plays a saved game, new or not, until it ends or the player leaves.
pub fn play(console: &mut Console, place: Place) -> Flow {
    let (writer, save) = Writer::open(place)?;
    warn_if_torn(&save);
    with_game!(save.log, log => run(console, Session::new(log, writer)))
}

/// Says what leaving costs while a game is being set up.
pub fn setting_up() {
    set_farewell("No game was saved: its set-up was not complete.".to_owned());
}

fn run<G: Page>(console: &mut Console, mut session: Session<G>) -> Flow {
    set_farewell(words::how_to_resume(session.place()));
    let opening = G::opening(&session.state().view());
    say(format_args!(
        "\n{}",
        paint(look::STRONG, wrap(words::title(session.log(), session.place())))
    ))?;
    if !session.state().status().is_over() {
        say(format_args!("{opening}\nType help for more, or quit to leave; every move is saved."))?;
    }
    settle(session.catch_up())?;
    show(session.state())?;

    while !session.state().status().is_over() {
        let state = session.state();
        let action = match console.ask(&G::prompt(&state.view()), |text| request(state, text))? {
            Request::Move(chosen) => Action::Move(chosen),
            Request::Resign if confirm_resigning(console)? => Action::Resign,
            Request::Resign => continue,
            Request::Board => {
                show(state)?;
                continue;
            }
            Request::Help => {
                say(format_args!("\n{}\n\n  {COMMANDS}\n", G::help(&state.view())))?;
                continue;
            }
        };
        if settle(session.act(action))? {
            show(session.state())?;
        }
    }
    set_farewell(None);
    Ok(say(format_args!("To see it again: {}", session.place().command("replay {}")))?)
}

fn request<G: Page>(state: &State<G>, text: &str) -> Result<Request<G::Move>, G::Illegal> {
    Ok(match &*folded(text) {
        "help" | "?" => Request::Help,
        "board" => Request::Board,
        "resign" => Request::Resign,
        _ => Request::Move(state.read(text)?),
    })
}

fn confirm_resigning(console: &mut Console) -> Flow<bool> {
    let question = "Resign and see the secret? yes or no";
    Ok(!Console::on_terminal() || console.choose(question, &[("no", false), ("yes", true)])?)
}

/// Whether an action happened. A refusal costs nothing; a failure to save ends the program.
fn settle<E: std::error::Error>(result: Result<(), Failure<E>>) -> Flow<bool> {
    match result {
        Ok(()) => Ok(true),
        Err(Failure::Refused(reason)) => Ok(refuse(reason).map(|()| false)?),
        Err(Failure::Unsaved(error)) => Err(error.into()),
    }
}

fn show<G: Page>(state: &State<G>) -> Flow {
    Ok(say(format_args!("\n{}\n", screen::<G>(&state.view(), state.status())))?)
}
