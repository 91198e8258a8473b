//! A game in play: asks for intents, and prints notices.

use std::sync::mpsc;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::Console;
use super::battleship::grid;
use super::game::{TextGame, screen};
use super::layout::{paint, wrap};
use crate::app::{
    Activity, Arrival, Done, Ending, GameId, Intent, Notice, Purpose, SavedGame, Session, Task,
};
use crate::ui::terminal::message::Message;
use crate::ui::terminal::{command, is_attended, say, set_farewell, think_ahead};
use crate::ui::words::turn::{Controls, remarks};
use crate::ui::{look, words};
use crate::util::plain::folded;
use crate::util::progress::UNWATCHED;

const COMMANDS: &str = "\
  help or ?   this page
  board       show the board again
  hint        a nudge; asked again, the move. The game then counts as assisted
  resign      give up, and see the secret
  quit or q   leave; every move is already saved";
const CONTROLS: Controls = Controls { hint_again: "Type hint again", auto: "Type auto to fire" };
const PATIENCE: Duration = Duration::from_millis(700);

/// What is still to say of a game that is over, and how much of the window its last board fills.
pub struct Afterword {
    pub game: GameId,
    pub text: String,
    pub height: usize,
    /// Whether the text may be kept for later, to leave the board in view.
    pub can_wait: bool,
    pub follows: Option<Activity>,
}

struct Play<'a, G: TextGame> {
    console: &'a mut Console,
    session: Session<G>,
    height: usize,
    ending: Option<Box<Ending>>,
    accuracy: Option<f64>,
}

/// Plays a saved game, new or not, until it ends or the player leaves.
pub fn play<G: TextGame>(
    console: &mut Console,
    game: SavedGame<G>,
    arrival: Arrival,
) -> Result<Afterword> {
    let (session, notices) = game.play(arrival)?;
    say(format_args!("\n{}", paint(look::STRONG, wrap(words::title(session.summary())))))?;
    if !session.summary().status.is_over() {
        set_farewell(command::how_to_resume(&session.summary().id));
        let more = "Type help for more, hint if stuck, or quit to leave; every move is saved.";
        say(format_args!("{}\n{more}", G::opening(&session.view())))?;
    }
    let mut play = Play { console, session, height: 0, ending: None, accuracy: None };
    play.show(notices)?;
    loop {
        match play.ending.take() {
            Some(ending) => return Ok(play.afterword(*ending)),
            None => play.ask()?,
        }
    }
}

impl<G: TextGame> Play<'_, G> {
    fn ask(&mut self) -> Result<()> {
        let (view, board) = (self.session.view(), self.board());
        let read = |text: &str| match &*folded(text) {
            "help" | "?" => Ok(Err(format!("\n{}\n\n  {COMMANDS}\n", G::help(&view)))),
            "board" => Ok(Err(board.clone())),
            _ => self.session.read(text).map(Ok),
        };
        match self.console.ask(&G::prompt(&view), read)? {
            Ok(intent) => self.handle(intent),
            Err(page) => say(page),
        }
    }

    fn handle(&mut self, intent: Intent<G::Move>) -> Result<()> {
        let notices = self.session.handle(intent)?;
        self.show(notices)
    }

    fn board(&self) -> String {
        format!("\n{}\n", screen::<G>(&self.session.view(), self.session.summary().status))
    }

    fn show(&mut self, notices: Vec<Notice<G>>) -> Result<()> {
        for notice in notices {
            let view = self.session.view();
            let remarks = remarks(&notice, &view, &CONTROLS);
            let text =
                remarks.iter().map(|(tone, text)| paint(look::tone(*tone), wrap(text))).join("\n");
            self.height += text.lines().count();
            match notice {
                Notice::Board => {
                    think_ahead(&self.session);
                    self.height = self.board().lines().count();
                    say(self.board())?
                }
                // Only a person is asked: a script has no answer ready.
                Notice::Confirm(_) if !is_attended() => self.handle(Intent::Yes)?,
                Notice::Confirm(_) => {
                    let about = "Yes goes ahead, and no goes back to the game.";
                    let question = format!("{} yes or no", remarks[0].1);
                    let answer = self.console.choose(
                        &question,
                        about,
                        &[("no", Intent::No), ("yes", Intent::Yes)],
                    )?;
                    self.handle(answer)?
                }
                Notice::Work(task) => {
                    let notices = run(task).map(|done| self.session.complete(done)).transpose()?;
                    self.show(notices.unwrap_or_default())?
                }
                Notice::Nudge { advice, .. } => {
                    let picture =
                        G::picture(&view, &advice).map(|picture| format!("\n{picture}\n\n"));
                    say(format_args!("{}{text}\n", picture.unwrap_or_default()))?
                }
                Notice::Hint { .. } | Notice::Verdict(_) => say(format_args!("{text}\n"))?,
                Notice::Ended(ending) => {
                    set_farewell(None);
                    self.ending = Some(ending)
                }
                Notice::Accuracy(accuracy) => say(text).map(|()| self.accuracy = Some(accuracy))?,
                Notice::TornWrite => super::warn_if_torn(self.session.summary()),
                _ => say(text)?,
            }
        }
        Ok(())
    }

    fn afterword(
        &self,
        Ending { findings, follows, answer, share_code, offers }: Ending,
    ) -> Afterword {
        let (game, view) = (self.session.summary(), &self.session.view());
        let findings = findings.map(|it| format!("\n{}\n\n", grid::findings(&it)));
        let answer = answer.map(|code| Message::of_ending::<G>(game, view, self.accuracy, code));
        let result = command::public_result::<G>(game, view, self.accuracy, share_code.as_deref())
            .filter(|_| answer.is_none());
        let result =
            result.map(|result| format!("{}\n{result}\n\n", paint(look::FAINT, words::TO_SHARE)));
        // The menu offers the next game, and an answer is shared already.
        let offers = offers.iter().filter(|offer| match offer.activity {
            Activity::Share(_) => answer.is_none(),
            ref other => !matches!(other, Activity::New(_)),
        });
        let offers = offers.map(command::suggest).join("\n");
        let answer = answer.map(|it| {
            format!("\n\n{}\n{}", paint(look::STRONG, words::send_back(game)), it.whole())
        });
        let can_wait = answer.is_none() && follows.is_none();
        let text = findings.into_iter().chain(result).chain([offers]).chain(answer).collect();
        Afterword { game: game.id.clone(), text, height: self.height, can_wait, follows }
    }
}

/// A person is not kept waiting for a slow accuracy, but a script must get the same output every time.
fn run<G: TextGame>(task: Task<G>) -> Option<Done<G>> {
    let may_wait = task.purpose != Purpose::Accuracy || !is_attended();
    let (sender, done) = mpsc::channel();
    std::thread::spawn(move || drop(sender.send(task.run(UNWATCHED))));
    done.recv_timeout(if may_wait { Duration::MAX } else { PATIENCE }).ok()?.ok()
}
