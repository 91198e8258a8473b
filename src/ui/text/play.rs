//! The loop of one game, the same for both.

use anyhow::Result;

use super::Console;
use super::console::refuse;
use super::game::{TextGame, screen};
use super::layout::{paint, wrap};
use crate::app::{Action, SaveFile, SavedGame, Session, Summary};
use crate::ui::terminal::{is_attended, say, set_farewell};
use crate::ui::{look, words};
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

/// What is still to say of a game that is over, and how much of the window its last board fills.
pub struct Ending {
    pub file: SaveFile,
    pub afterword: String,
    pub height: usize,
}

/// Plays a saved game, new or not, until it ends or the player leaves.
pub fn play<G: TextGame>(console: &mut Console, game: SavedGame<G>) -> Result<Ending> {
    let title = format!("\n{}", paint(look::STRONG, wrap(words::title(game.summary()))));
    if game.summary().status.is_over() {
        return say(title).and_then(|()| end::<G>(game.summary(), &game.view()));
    }
    let mut session = game.resume()?;
    set_farewell(words::how_to_resume(&session.summary().file));
    let more = "Type help for more, hint if stuck, or quit to leave; every move is saved.";
    say(format_args!("{title}\n{}\n{more}", G::opening(&session.view())))?;
    while !session.summary().status.is_over() {
        show::<G>(session.summary(), &session.view())?;
        while !take_turn(console, &mut session)? {}
    }
    end::<G>(session.summary(), &session.view())
}

/// Does one request, and says whether the board is to be shown.
fn take_turn<G: TextGame>(console: &mut Console, session: &mut Session<G>) -> Result<bool> {
    let view = session.view();
    let action = match console.ask(&G::prompt(&view), |text| request(session, text))? {
        Request::Move(chosen) => Action::Move(chosen),
        Request::Resign if confirm_resigning(console)? => Action::Resign,
        Request::Resign => return Ok(false),
        Request::Board => return Ok(true),
        Request::Hint => return hint(session).map(|()| false),
        Request::Help => {
            return say(format_args!("\n{}\n\n  {COMMANDS}\n", G::help(&view))).map(|()| false);
        }
    };
    session.act(action)?.map(|()| true).or_else(|why| refuse(why).map(|()| false))
}

fn end<G: TextGame>(game: &Summary, view: &G::View) -> Result<Ending> {
    set_farewell(None);
    let height = show::<G>(game, view)?;
    let heading = paint(look::FAINT, "To share, without spoilers:");
    let shared = words::share::<G>(game, view).map(|result| format!("{heading}\n{result}\n\n"));
    let (review, replay) = (game.file.command("review {}"), game.file.command("replay {}"));
    let commands = format!("To learn from it: {review}\nTo see it again:  {replay}");
    Ok(Ending {
        file: game.file.clone(),
        afterword: shared.unwrap_or_default() + &commands,
        height,
    })
}

fn hint<G: TextGame>(session: &mut Session<G>) -> Result<()> {
    let (view, was_assisted) = (session.view(), session.summary().assisted);
    let advice = G::advise(&view);
    if let Err(why) = session.take_hint(&advice)? {
        return refuse(why);
    }
    if session.told().is_some() {
        return say(format_args!("{}\n", wrap(G::hint(&advice))));
    }
    let picture = G::picture(&view, &advice).map(|picture| format!("\n{picture}\n\n"));
    let (picture, nudge) = (picture.unwrap_or_default(), wrap(G::nudge(&advice)));
    let notice = if was_assisted { "" } else { words::ASSISTED };
    let next = wrap(format!("Type hint again for the move. {notice}"));
    say(format_args!("{picture}{nudge}\n{next}\n"))
}

fn request<G: TextGame>(session: &Session<G>, text: &str) -> Result<Request<G::Move>, G::Illegal> {
    Ok(match &*folded(text) {
        "help" | "?" => Request::Help,
        "board" => Request::Board,
        "hint" => Request::Hint,
        "resign" => Request::Resign,
        _ => Request::Move(session.read(text)?),
    })
}

fn confirm_resigning(console: &mut Console) -> Result<bool> {
    let question = &format!("{} yes or no", words::RESIGN);
    Ok(!is_attended() || console.choose(question, &[("no", false), ("yes", true)])?)
}

/// Returns how many lines the board and the gap beneath it take.
fn show<G: TextGame>(game: &Summary, view: &G::View) -> Result<usize> {
    let screen = screen::<G>(view, game.status);
    say(format_args!("\n{screen}\n"))?;
    Ok(screen.lines().count() + 1)
}
