//! A game in play: what is said of it, for how long, and what is asked.

use anyhow::Result;

use super::refusal;
use crate::app::AnyTechnique;
use crate::app::Hinted;
use crate::app::mastermind::Mark;
use crate::app::{
    Arrival, Done, Doubt, Ending, Found, Intent, Marking, Notice, Purpose, SavedGame, Session,
    Stage, Task, share_code_in,
};
use crate::ui::words::turn::remarks;
use crate::ui::words::{self, Controls, Phrase, Remark, Tone, Words, sentence};
use crate::util::plain::folded;

const KEPT: &str = "That message is kept. You will find it under Friends, after this game.";

/// What has just changed, for a front end that writes a line at a time or has things to set going.
pub enum News<G: Words> {
    Board,
    /// A hint was given; with the move, if it named one.
    Hint(Option<G::Move>),
    /// The hint is about this technique.
    Lesson(AnyTechnique),
    Marks,
    Said(Vec<Remark>),
    TornWrite,
    /// This is to be run, and its result handed to [`Play::complete`].
    Work(Task<G>),
}

pub struct Play<G: Words> {
    pub session: Session<G>,
    controls: Controls,
    news: Vec<News<G>>,
    /// These remarks last until the next input, these until the next hint, and these until the next move.
    pub passing: Vec<Remark>,
    hint: Vec<Remark>,
    standing: Vec<Remark>,
    pub advice: Option<G::Advice>,
    /// The technique of the hint on show.
    pub lesson: Option<AnyTechnique>,
    is_thinking: bool,
    /// What waits for a yes or a no. The passing remarks ask it.
    pub question: Option<Doubt>,
    pub ending: Option<Box<Ending>>,
    pub accuracy: Option<f64>,
}

impl<G: Words> Play<G> {
    pub fn new(game: SavedGame<G>, arrival: Arrival, controls: Controls) -> Result<Self> {
        let (session, notices) = game.play(arrival)?;
        let (news, passing, hint, standing) = Default::default();
        let (advice, lesson, is_thinking, question, ending, accuracy) = Default::default();
        let mut play = Self {
            session,
            controls,
            news,
            passing,
            hint,
            standing,
            advice,
            lesson,
            is_thinking,
            question,
            ending,
            accuracy,
        };
        play.show(notices);
        Ok(play)
    }

    /// Takes a move, a mark or a word, as people type it.
    pub fn enter(&mut self, text: &str) -> Result<()> {
        if share_code_in(text) == Found::Whole {
            let said = self
                .session
                .keep_message(text)
                .map(|is_new| is_new.then(|| Tone::Plain.says(KEPT)));
            let said = said.map(Vec::from_iter).or_else(refusal)?;
            return self.pass().map(|()| self.say(said));
        }
        let marking = match (self.session.notepad(), &*folded(text)) {
            (_, "y" | "yes") if self.question.is_some() => return self.handle(Intent::Yes),
            (_, "n" | "no") if self.question.is_some() => return self.handle(Intent::No),
            (Some(_), "undo") => Some(Ok(Marking::Undo)),
            (Some(pad), _) => Mark::read(pad.rules(), text).map(|it| it.map(Marking::Toggle)),
            (None, _) => None,
        };
        let Some(marking) = marking else {
            return match self.session.read(text) {
                Ok(intent) => self.handle(intent),
                Err(why) => self.refuse(why),
            };
        };
        self.pass()?;
        match marking.map_err(Into::into).and_then(|it| self.session.mark(it)) {
            Ok(()) => self.news.push(News::Marks),
            Err(error) => self.say(refusal(error)?),
        }
        Ok(())
    }

    pub fn handle(&mut self, intent: Intent<G::Move>) -> Result<()> {
        (self.passing, self.question) = Default::default();
        self.session.handle(intent).map(|notices| self.show(notices))
    }

    /// The player has done something that is no intent, which answers any question with no.
    pub fn pass(&mut self) -> Result<()> {
        self.handle(Intent::No)
    }

    /// Says why what was entered is no move.
    pub fn refuse(&mut self, why: impl std::fmt::Display) -> Result<()> {
        self.pass().map(|()| self.say(vec![Tone::Bad.says(sentence(why))]))
    }

    pub fn complete(&mut self, done: Done<G>) -> Result<()> {
        self.session.complete(done).map(|notices| self.show(notices))
    }

    pub fn take_news(&mut self) -> Vec<News<G>> {
        std::mem::take(&mut self.news)
    }

    /// The most telling come first, since a small window has no room for all. Where there is nothing
    /// else to say, there are the `tidings` of the last move.
    pub fn remarks(&self, tidings: Vec<impl Into<Phrase>>) -> Vec<Remark> {
        let mut said = [&self.passing[..], &self.hint, &self.standing].concat();
        if self.ending.is_some() {
            said.extend(self.verdict(G::ending));
            said.extend(self.accuracy.map(|it| Tone::Strong.says(words::accuracy(it))));
        } else if self.is_thinking {
            said.push(Tone::Aside.says("Thinking…"));
        } else if self.advice.is_none() && self.question.is_none() {
            said.extend(tidings.into_iter().map(|it| Tone::Plain.says(it)));
        }
        said
    }

    /// How the game ended, as `told`, and what that means for a friend or a rival.
    pub fn verdict(&self, told: fn(&G::View) -> Option<String>) -> Vec<Remark> {
        let Some(ending) = &self.ending else { return Vec::new() };
        let tone = Tone::Ending(self.session.summary().status);
        let result = told(&self.session.view()).map(|it| tone.says(it));
        let noticed = ending.findings.iter().map(|it| Tone::Plain.says(words::rival::noticed(it)));
        result.into_iter().chain(rounds(ending)).chain(noticed).collect()
    }

    fn say(&mut self, remarks: Vec<Remark>) {
        self.passing.extend(remarks.clone());
        self.news.extend((!remarks.is_empty()).then_some(News::Said(remarks)));
    }

    fn show(&mut self, notices: Vec<Notice<G>>) {
        for notice in notices {
            let said = remarks(&notice, &self.session.view(), &self.controls);
            match notice {
                Notice::Board => {
                    (self.hint, self.standing, self.advice, self.lesson, self.is_thinking) =
                        Default::default();
                    self.news.push(News::Board);
                }
                Notice::Confirm(doubt, _) => {
                    (self.question, self.passing) = (Some(doubt), said);
                }
                Notice::Hint { advice, named, reasoning, .. } => {
                    let hinted = reasoning.map(|it| it.1);
                    self.lesson = hinted.as_ref().and_then(Hinted::technique);
                    (self.advice, self.hint, self.is_thinking) =
                        (Some(advice), said.clone(), false);
                    self.news.extend([News::Hint(named), News::Said(said)]);
                    self.news.extend(match hinted.map(|it| it.stage) {
                        Some(Stage::Point) => self.lesson.map(News::Lesson),
                        Some(Stage::Mark) => Some(News::Marks),
                        _ => None,
                    });
                }
                Notice::Work(task) => {
                    self.is_thinking |= task.purpose == Purpose::Hint;
                    self.news.push(News::Work(task));
                }
                Notice::Ended(ending) => {
                    self.news.extend(rounds(&ending).map(|round| News::Said(vec![round])));
                    self.ending = Some(ending);
                }
                Notice::Accuracy(accuracy) => {
                    self.accuracy = Some(accuracy);
                    self.news.push(News::Said(said));
                }
                Notice::Verdict(_) | Notice::OnlyLuckIsLeft => {
                    self.standing.extend(said.clone());
                    self.news.push(News::Said(said));
                }
                Notice::TornWrite => {
                    self.passing.extend(said);
                    self.news.push(News::TornWrite);
                }
                Notice::AlreadyBegun | Notice::Refused(_) => self.say(said),
            }
        }
    }
}

fn rounds(ending: &Ending) -> impl Iterator<Item = Remark> {
    ending
        .rounds
        .iter()
        .map(|(friend, round)| Tone::Strong.says(words::standings::round(friend, round)))
}
