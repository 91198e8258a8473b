//! The loop of one game, the same for both.

use std::sync::mpsc;
use std::time::Duration;

use anyhow::Result;

use super::Console;
use super::console::refuse;
use super::game::{TextGame, screen};
use super::layout::{grade, paint, wrap};
use crate::app::{Action, Activity, App, GameId, Grade, SavedGame, Session, Summary};
use crate::ui::terminal::{command, is_attended, say, set_farewell};
use crate::ui::{look, words};
use crate::util::plain::folded;
use crate::util::progress::UNWATCHED;

const COMMANDS: &str = "\
  help or ?   this page
  board       show the board again
  hint        a nudge; asked again, the move. The game then counts as assisted
  resign      give up, and see the secret
  quit or q   leave; every move is already saved";

const PATIENCE: Duration = Duration::from_millis(700);

enum Request<M> {
    Move(M),
    Help,
    Board,
    Hint,
    Resign,
    /// With the reason to give if it is too soon.
    Auto(&'static str),
}

/// What is still to say of a game that is over, and how much of the window its last board fills.
pub struct Ending {
    pub id: GameId,
    pub afterword: String,
    pub height: usize,
}

/// Plays a saved game, new or not, until it ends or the player leaves.
pub fn play<G: TextGame>(console: &mut Console, app: &App, game: SavedGame<G>) -> Result<Ending> {
    let title = format!("\n{}", paint(look::STRONG, wrap(words::title(game.summary()))));
    if game.summary().status.is_over() {
        return say(title).and_then(|()| end::<G>(app, game.summary(), &game.view(), None));
    }
    let mut session = game.resume()?;
    set_farewell(command::how_to_resume(&session.summary().id));
    let more = "Type help for more, hint if stuck, or quit to leave; every move is saved.";
    say(format_args!("{title}\n{}\n{more}", G::opening(&session.view())))?;
    let (mut verdict, mut has_offered_auto) = (None, false);
    while !session.summary().status.is_over() {
        show::<G>(session.summary(), &session.view(), verdict)?;
        if session.is_lottery() && !std::mem::replace(&mut has_offered_auto, true) {
            say(format_args!(
                "{}\nType auto to fire the rest; that is no assistance.",
                words::LOTTERY
            ))?;
        }
        let before = session.summary().moves;
        while !take_turn(console, &mut session)? {}
        let is_judged = session.summary().is_coached() && session.summary().moves == before + 1;
        verdict = is_judged.then(|| words::verdict_now::<G>(&session.view(), before + 1));
    }
    end::<G>(app, session.summary(), &session.view(), verdict)
}

/// Does one request, and says whether the board is to be shown.
fn take_turn<G: TextGame>(console: &mut Console, session: &mut Session<G>) -> Result<bool> {
    let view = session.view();
    let attempt = match console.ask(&G::prompt(&view), |text| request(session, text))? {
        Request::Move(chosen) => match G::doubt(&view, chosen) {
            Some(doubt) if !confirm(console, &format!("{doubt} Go on?"))? => return Ok(false),
            _ => session.act(Action::Move(chosen))?,
        },
        Request::Resign if confirm(console, words::RESIGN)? => session.act(Action::Resign)?,
        Request::Resign => return Ok(false),
        Request::Auto(_) if session.is_lottery() => session.play_out()?,
        Request::Auto(too_soon) => return refuse(too_soon).map(|()| false),
        Request::Board => return Ok(true),
        Request::Hint => return hint(session).map(|()| false),
        Request::Help => {
            return say(format_args!("\n{}\n\n  {COMMANDS}\n", G::help(&view))).map(|()| false);
        }
    };
    attempt.map(|()| true).or_else(|why| refuse(why).map(|()| false))
}

fn end<G: TextGame>(
    app: &App,
    game: &Summary,
    view: &G::View,
    verdict: Option<(Grade, String)>,
) -> Result<Ending> {
    set_farewell(None);
    let height = show::<G>(game, view, verdict)?;
    let has_two_seats = game.has_two_seats();
    let accuracy = if has_two_seats { None } else { accuracy_soon(app, &game.id) };
    accuracy.map(words::accuracy).into_iter().try_for_each(say)?;
    let findings =
        app.findings(game).map(|it| format!("\n{}\n\n", super::battleship::grid::findings(&it)));
    let heading = paint(look::FAINT, "To share, without spoilers:");
    let shared = command::public_result::<G>(game, view, accuracy)
        .map(|result| format!("{heading}\n{result}\n\n"));
    let (review, replay) = (
        command::command(&Activity::review(game.id.clone())),
        command::command(&Activity::replay(game.id.clone())),
    );
    let second = if has_two_seats { " (add --seat 2 for the second player)" } else { "" };
    let commands = format!("To learn from it: {review}{second}\nTo see it again:  {replay}");
    Ok(Ending {
        id: game.id.clone(),
        afterword: findings.into_iter().chain(shared).chain([commands]).collect(),
        height: height + usize::from(accuracy.is_some()),
    })
}

/// The result is on show already. A person is not kept waiting for a slow review, but a script
/// must get the same output every time.
fn accuracy_soon(app: &App, id: &GameId) -> Option<f64> {
    let ((done, assessment), app, id) = (mpsc::channel(), app.clone(), id.clone());
    std::thread::spawn(move || done.send(app.assess(&id, UNWATCHED)));
    assessment
        .recv_timeout(if is_attended() { PATIENCE } else { Duration::MAX })
        .ok()?
        .ok()??
        .accuracy
}

fn hint<G: TextGame>(session: &mut Session<G>) -> Result<()> {
    let (view, was_assisted) = (session.view(), session.summary().assisted);
    let advice = G::advise(&view);
    if let Err(why) = session.take_hint(&advice)? {
        return refuse(why);
    }
    if session.told().is_some() {
        return say(format_args!("{}\n", wrap(G::hint(&view, &advice))));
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
        "auto" if let Some(too_soon) = G::NO_AUTO => Request::Auto(too_soon),
        _ => Request::Move(session.read(text)?),
    })
}

/// Only a person is asked: a script has no answer ready.
fn confirm(console: &mut Console, question: &str) -> Result<bool> {
    let question = &format!("{question} yes or no");
    Ok(!is_attended()
        || console.choose(
            question,
            "Yes goes ahead, and no goes back to the game.",
            &[("no", false), ("yes", true)],
        )?)
}

/// Returns how many lines the board and the gap beneath it take.
fn show<G: TextGame>(
    game: &Summary,
    view: &G::View,
    verdict: Option<(Grade, String)>,
) -> Result<usize> {
    let verdict = verdict.map(|(it, why)| format!("\n\n{}", wrap(format!("{}. {why}", grade(it)))));
    let screen = screen::<G>(view, game.status) + &verdict.unwrap_or_default();
    say(format_args!("\n{screen}\n"))?;
    Ok(screen.lines().count() + 1)
}
