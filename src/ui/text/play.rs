//! The loop of one game, the same for both.

use super::console::refuse;
use super::layout::{paint, wrap};
use super::{Console, Flow, Page, screen, warn_if_torn};
use crate::app::session::{Failure, Session};
use crate::app::start;
use crate::games::game::{Action, State};
use crate::games::with_game;
use crate::saves::{Log, Place, Save, Writer};
use crate::ui::look;
use crate::ui::terminal::{is_attended, say, set_farewell};
use crate::ui::words;
use crate::util::plain::folded;

const COMMANDS: &str = "\
  help or ?   this page
  board       show the board again
  hint        a nudge; asked again, the move. The game then counts as assisted
  resign      give up, and see the secret
  quit or q   leave; every move is already saved";

enum Request<M> {
    Move(M),
    Help,
    Board,
    Hint,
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
    set_farewell(start::NOT_SAVED.to_owned());
}

fn run<G: Page>(console: &mut Console, mut session: Session<G>) -> Flow {
    set_farewell(words::how_to_resume(session.place()));
    let opening = G::opening(&session.state().view());
    announce(session.log(), session.place())?;
    if !session.state().status().is_over() {
        say(format_args!(
            "{opening}\nType help for more, hint if stuck, or quit to leave; every move is saved."
        ))?;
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
            Request::Hint => {
                hint(&mut session)?;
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
    afterword(session.log(), session.place())
}

/// Carries on with a daily, or shows how it ended.
pub fn revisit(console: &mut Console, save: Save) -> Flow {
    say("\nYou have begun this daily already, so here it is, with the options it had then.")?;
    if !save.log.status().is_over() {
        return play(console, save.place);
    }
    with_game!(&save.log, log => {
        announce(log, &save.place)?;
        show(log.state())?;
        afterword(log, &save.place)
    })
}

fn announce<G: Page>(log: &Log<G>, place: &Place) -> Flow {
    Ok(say(format_args!("\n{}", paint(look::STRONG, wrap(words::title(log, place)))))?)
}

fn afterword<G: Page>(log: &Log<G>, place: &Place) -> Flow {
    if let Some(result) = words::share(log) {
        say(format_args!("{}\n{result}\n", paint(look::FAINT, "To share, without spoilers:")))?;
    }
    let (review, replay) = (place.command("review {}"), place.command("replay {}"));
    Ok(say(format_args!("To learn from it: {review}\nTo see it again:  {replay}"))?)
}

fn hint<G: Page>(session: &mut Session<G>) -> Flow {
    let (view, was_assisted) = (session.state().view(), session.state().assisted());
    let advice = G::advise(&view);
    if !settle(session.take_hint(&advice))? {
        return Ok(());
    }
    if session.state().told().is_some() {
        return Ok(say(format_args!("{}\n", wrap(G::hint(&advice))))?);
    }
    let picture = G::picture(&view, &advice).map(|picture| format!("\n{picture}\n\n"));
    let (picture, nudge) = (picture.unwrap_or_default(), wrap(G::nudge(&advice)));
    let notice = if was_assisted { "" } else { words::ASSISTED };
    Ok(say(format_args!(
        "{picture}{nudge}\n{}\n",
        wrap(format!("Type hint again for the move. {notice}"))
    ))?)
}

fn request<G: Page>(state: &State<G>, text: &str) -> Result<Request<G::Move>, G::Illegal> {
    Ok(match &*folded(text) {
        "help" | "?" => Request::Help,
        "board" => Request::Board,
        "hint" => Request::Hint,
        "resign" => Request::Resign,
        _ => Request::Move(state.read(text)?),
    })
}

fn confirm_resigning(console: &mut Console) -> Flow<bool> {
    let question = &format!("{} yes or no", words::RESIGN);
    Ok(!is_attended() || console.choose(question, &[("no", false), ("yes", true)])?)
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
