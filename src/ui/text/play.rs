//! A game in play: asks for a line, and prints the news.

use std::sync::mpsc;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::Console;
use super::battleship::grid;
use super::game::{TextGame, screen};
use super::layout::{paint, said, wrap};
use super::mastermind::marks;
use super::worksheet::CONTROLS;
use crate::app::{Activity, Arrival, Done, Ending, GameId, Intent, Purpose, SavedGame, Task};
use crate::ui::models::{News, Play};
use crate::ui::terminal::{command, is_attended, say, set_farewell, think_ahead};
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

/// What is still to say of a game that is over, and how much of the window its last board fills.
pub struct Afterword {
    pub game: GameId,
    pub text: String,
    pub height: usize,
    /// Whether the text may be kept for later, to leave the board in view.
    pub can_wait: bool,
    pub follows: Option<Activity>,
    /// What stands above the answer to a friend, if the game is one; and the challenge that it can go with.
    pub answer: Option<String>,
    pub reply: Option<Activity>,
}

struct Dialogue<G: TextGame> {
    play: Play<G>,
    height: usize,
}

/// Plays a saved game, new or not, until it ends or the player leaves.
pub fn play<G: TextGame>(
    console: &mut Console,
    game: SavedGame<G>,
    arrival: Arrival,
) -> Result<Afterword> {
    let mut dialogue = Dialogue { play: Play::new(game, arrival, CONTROLS)?, height: 0 };
    let session = &dialogue.play.session;
    say(format_args!("\n{}", paint(look::STRONG, wrap(words::title(session.summary())))))?;
    if !session.summary().status.is_over() {
        set_farewell(command::how_to_resume(&session.summary().id));
        let more = "Type help for more, hint if stuck, or quit to leave; every move is saved.";
        say(format_args!("{}\n{more}", G::opening(&session.view())))?;
    }
    loop {
        dialogue.tell_news()?;
        match dialogue.play.ending.take() {
            Some(ending) => return Ok(dialogue.afterword(*ending)),
            None => dialogue.ask(console)?,
        }
    }
}

impl<G: TextGame> Dialogue<G> {
    fn ask(&mut self, console: &mut Console) -> Result<()> {
        if self.play.question.is_some() {
            let is_sure = console.confirm_remarks(&self.play.passing)?;
            return self.play.handle(if is_sure { Intent::Yes } else { Intent::No });
        }
        let view = self.play.session.view();
        let (prompt, as_typed) = (G::prompt(&view), |text: &str| Ok::<_, &str>(text.to_owned()));
        // The chat that a game came from may go on in the pipe, with more answers in it.
        let typed = match is_attended() {
            true => console.ask(&prompt, as_typed)?,
            false => console.ask_or_take_message(&prompt, None, as_typed)?,
        };
        match &*folded(&typed) {
            "help" | "?" => say(format_args!("\n{}\n\n  {COMMANDS}\n", G::help(&view))),
            "board" => say(self.board()),
            _ => self.play.enter(&typed),
        }
    }

    fn marks(&self) -> Option<String> {
        self.play.session.notepad().map(|notepad| marks(notepad.rules(), notepad.marks()))
    }

    fn board(&self) -> String {
        let session = &self.play.session;
        let (status, has_marks) = (
            session.summary().status,
            session.notepad().is_some_and(|it| it.marks().iter().next().is_some()),
        );
        let marks =
            self.marks().filter(|_| has_marks && !status.is_over()).map(|it| format!("\n{it}\n"));
        format!("\n{}\n{}", screen::<G>(&session.view(), status), marks.unwrap_or_default())
    }

    fn tell_news(&mut self) -> Result<()> {
        if self.play.ending.is_some() {
            set_farewell(None);
        }
        for news in self.play.take_news() {
            match news {
                News::Board => {
                    think_ahead(&self.play.session);
                    self.height = self.board().lines().count();
                    say(self.board())?
                }
                News::Hint(None) => {
                    let advice = self.play.advice.as_ref();
                    let picture = advice.and_then(|it| G::picture(&self.play.session.view(), it));
                    picture.iter().try_for_each(|picture| say(format_args!("\n{picture}\n")))?
                }
                News::Hint(Some(_)) => {}
                News::Marks => self.marks().iter().try_for_each(say)?,
                News::Said(remarks) => {
                    self.height += said(&remarks).lines().count();
                    say(said(&remarks))?
                }
                News::Lesson(technique) => {
                    let lesson =
                        command::suggest(&Activity::Lesson(technique).offered("Its lesson"));
                    say(paint(look::FAINT, lesson))?
                }
                News::TornWrite => super::warn_if_torn(self.play.session.summary()),
                News::Work(task) => {
                    run(task).into_iter().try_for_each(|done| self.play.complete(done))?;
                    self.tell_news()?
                }
            }
        }
        Ok(())
    }

    fn afterword(
        &self,
        Ending { findings, follows, answer, reply, offers, .. }: Ending,
    ) -> Afterword {
        let game = self.play.session.summary();
        let findings = findings.map(|it| format!("\n{}\n\n", grid::findings(&it)));
        let result = command::result_of(&self.play).filter(|_| answer.is_none());
        let result =
            result.map(|result| format!("{}\n{result}\n\n", paint(look::FAINT, words::TO_SHARE)));
        // The menu offers the next game, and an answer is shared already.
        let offers = offers.iter().filter(|offer| match offer.activity {
            Activity::Share(_) => answer.is_none(),
            ref other => !matches!(other, Activity::New(_)),
        });
        let offers = offers.map(command::suggest).join("\n");
        let answer = answer.map(|_| words::send_back(game));
        let can_wait = answer.is_none() && follows.is_none();
        let text = findings.into_iter().chain(result).chain([offers]).collect();
        Afterword {
            game: game.id.clone(),
            text,
            height: self.height,
            can_wait,
            follows,
            answer,
            reply,
        }
    }
}

/// A person is not kept waiting for a slow accuracy, but a script must get the same output every time.
fn run<G: TextGame>(task: Task<G>) -> Option<Done<G>> {
    let may_wait = task.purpose != Purpose::Accuracy || !is_attended();
    let (sender, done) = mpsc::channel();
    std::thread::spawn(move || drop(sender.send(task.run(UNWATCHED))));
    done.recv_timeout(if may_wait { Duration::MAX } else { PATIENCE }).ok()?.ok()
}
