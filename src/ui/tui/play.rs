//! A game in play: turns keys into intents, and draws the model.

use std::time::{Duration, Instant};

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::battleship::draw_findings;
use super::canvas::{Canvas, remark};
use super::game::{Scene, ScreenGame};
use super::job::Job;
use super::mastermind::{Pencil, Stroke};
use super::screen::{Context, Farewell, Go, Input, Legend, Screen, key_for};
use super::worksheet::CONTROLS;
use crate::app::{Activity, Arrival, Done, Doubt, Ending, Intent, SavedGame, Status, Stopped};
use crate::ui::models::{Choice, News, Play};
use crate::ui::terminal::message::Message;
use crate::ui::terminal::{command, think_ahead};
use crate::ui::words::{self, Lit, Remark, Tone};

const HELP: &str = "Tab gives a nudge, and pressed again, the move; the game then counts as assisted. x resigns. Every move is saved as you make it, so you can leave at any time.";
/// A moment is so many beats of this long, after a hit and after a win.
const BEAT: Duration = Duration::from_millis(90);
const BEATS: [usize; 2] = [3, 12];

pub struct PlayScreen<G: ScreenGame> {
    play: Play<G>,
    entry: G::Entry,
    pencil: Pencil,
    jobs: Vec<Job<Result<Done<G>, Stopped>>>,
    /// When the last move's moment began, and how many beats it has. It only changes colours.
    moment: Option<(Instant, usize)>,
    shows_findings: bool,
    /// What to send back to a friend, once their game is over.
    answer: Option<Message>,
}

impl<G: ScreenGame> PlayScreen<G> {
    pub fn new(context: &Context, game: SavedGame<G>, arrival: Arrival) -> Result<Self> {
        let (entry, pencil, jobs, moment, shows_findings) = Default::default();
        let play = Play::new(game, arrival, CONTROLS)?;
        let mut screen = Self { play, entry, pencil, jobs, moment, shows_findings, answer: None };
        screen.follow_news(context);
        Ok(Self { moment: None, ..screen })
    }

    fn follow_news(&mut self, context: &Context) {
        for news in self.play.take_news() {
            let (session, game) = (&self.play.session, self.play.session.summary());
            match news {
                News::Board => {
                    think_ahead(session);
                    G::reset(&mut self.entry, None);
                    self.jobs.clear();
                    let is_won = game.status == Status::Won
                        || game.status == Status::Lost && game.has_two_seats();
                    self.moment = (is_won || G::is_notable(&session.view()))
                        .then(|| (Instant::now(), BEATS[usize::from(is_won)]));
                }
                News::Hint(named @ Some(_)) => G::reset(&mut self.entry, named),
                News::Work(task) => self.jobs.push(Job::start(context, |tick| task.run(tick))),
                _ => {}
            }
        }
        if self.answer.is_none() {
            self.refresh(context);
        }
    }

    /// Takes an input that may be part of a mark or a move.
    fn edit(&mut self, input: Input) -> Result<()> {
        let view = self.play.session.view();
        let notepad = self.play.session.notepad().filter(|_| self.play.ending.is_none());
        let peg = G::peg(&self.entry, &view);
        match notepad.and_then(|it| self.pencil.take(it.rules(), peg, Stroke::OutEverywhere, input))
        {
            Some(Some(mark)) => self.play.enter(&mark),
            Some(None) => self.play.pass(),
            None => match G::edit(&mut self.entry, &view, input) {
                Some(Ok(chosen)) => self.play.handle(Intent::Move(chosen)),
                Some(Err(why)) if self.play.ending.is_none() => self.play.refuse(why),
                _ if matches!(input, Input::Hover(_)) => Ok(()),
                _ => self.play.pass(),
            },
        }
    }

    fn beat(&self) -> Option<usize> {
        let (began, beats) = self.moment?;
        Some((began.elapsed().as_millis() / BEAT.as_millis()) as usize).filter(|&beat| beat < beats)
    }

    fn remarks(&self, view: &G::View) -> Vec<Remark> {
        let (play, peg) = (&self.play, G::peg(&self.entry, view));
        let asked = play
            .session
            .notepad()
            .and_then(|it| self.pencil.question(it.rules(), peg, Stroke::OutEverywhere));
        let mut remarks = Vec::from_iter(asked.into_iter().chain(play.remarks(G::news(view))));
        let how = match (play.question, &play.ending) {
            (Some(Doubt::Resigning), _) => Some("Press x again to do so.".into()),
            (Some(_), _) => Some("Choose it again to do so.".into()),
            (_, Some(ending)) if let Some(reply) = &ending.reply => Some(format!(
                "{}: press n. To send just your result, press s.",
                Choice::of(reply.clone()).label
            )),
            (_, Some(ending)) if ending.answer.is_some() => {
                Some(format!("{} press s.", words::send_back(play.session.summary())))
            }
            // The result has a screen of its own, where there is room for all of it.
            (_, Some(_)) => Some("To share it, without spoilers, press s.".into()),
            _ => None,
        };
        let at = if play.question.is_some() { play.passing.len() } else { remarks.len() };
        remarks.splice(at..at, how.map(|it: String| Tone::Strong.says(it)));
        remarks
    }

    /// What the ending offers, under keys that no square has: a move may have been typed ahead.
    fn offers(ending: &Ending) -> impl Iterator<Item = (Legend, &Activity)> {
        let follows = ending.follows.iter().map(|next| match next {
            Activity::Compare(_) => (("Enter", "side by side"), next),
            _ => (("Enter", "next half"), next),
        });
        let reply = ending.reply.iter().map(|reply| (("n", "next challenge"), reply));
        let offers = ending.offers.iter().map(|offer| &offer.activity);
        let offers = offers.filter(|it| ending.reply.is_none() || !matches!(it, Activity::New(_)));
        reply.chain(follows).chain(offers.filter_map(|offer| Some((key_for(offer)?, offer))))
    }
}

impl<G: ScreenGame> Screen for PlayScreen<G> {
    fn title(&self) -> String {
        words::title(self.play.session.summary())
    }

    fn keys(&self) -> Vec<Legend> {
        let help = if self.play.session.is_lottery() { ("!", "auto") } else { ("Tab", "hint") };
        let Some(ending) = &self.play.ending else {
            let last = if self.play.lesson.is_some() { ("l", "lesson") } else { ("x", "resign") };
            return [G::KEYS, &[help, last]].concat();
        };
        let map = ending.findings.as_ref().map(|_| ("w", "where you hide"));
        Self::offers(ending).map(|(legend, _)| legend).chain(map).collect()
    }

    fn help(&self) -> String {
        format!("{}\n{}\n{HELP}", G::aim(&self.play.session.view()), G::HELP)
    }

    fn has_board(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(findings) = self
            .play
            .ending
            .as_ref()
            .and_then(|it| it.findings.as_ref())
            .filter(|_| self.shows_findings)
        {
            return draw_findings(canvas, area, findings);
        }
        let (view, entry, advice, beat) =
            (&self.play.session.view(), Some(&self.entry), self.play.advice.as_ref(), self.beat());
        let (remarks, marks) =
            (self.remarks(view), self.play.session.notepad().map(|it| it.marks()));
        let scene = Scene {
            entry,
            advice,
            secret: Some(view),
            beat,
            marks,
            lit: Lit::by(&remarks),
            ..Scene::of(view)
        };
        let notes = G::draw(canvas, area, &scene);
        canvas.paragraphs(notes, remarks.iter().map(remark));
    }

    fn input(&mut self, input: Input, context: &Context) -> Result<Go> {
        let (play, is_over) = (&self.play, self.play.ending.is_some());
        match play.ending.iter().flat_map(|it| Self::offers(it)).find(|((key, _), _)| input.is(key))
        {
            Some((
                _,
                aside @ (Activity::Share(_) | Activity::Compare(_) | Activity::Challenge(..)),
            )) => {
                return Ok(Go::To(aside.clone()));
            }
            Some((_, activity)) => return Ok(Go::Instead(activity.clone())),
            None => {}
        }
        match input {
            Input::Key(KeyCode::Char('w')) if is_over => self.shows_findings ^= true,
            Input::Key(KeyCode::Char('l')) if let Some(technique) = play.lesson => {
                return Ok(Go::To(Activity::Lesson(technique)));
            }
            Input::Key(KeyCode::Char('x')) => self.play.handle(Intent::Resign)?,
            Input::Key(KeyCode::Char('!')) if G::HAS_LOTTERY => self.play.handle(Intent::Auto)?,
            Input::Key(KeyCode::Tab) => self.play.handle(Intent::Hint)?,
            Input::Key(KeyCode::Char(_)) if is_over => return Ok(Go::Unknown),
            Input::Key(KeyCode::F(_)) => return Ok(Go::Unknown),
            _ => self.edit(input)?,
        }
        self.follow_news(context);
        Ok(Go::Stay)
    }

    fn alarm(&self) -> Option<Instant> {
        let (began, _) = self.moment?;
        // One more, to draw the board at rest.
        Some(self.beat().map_or_else(Instant::now, |beat| began + BEAT * (beat as u32 + 1)))
    }

    fn wake(&mut self, context: &Context) -> Result<()> {
        self.moment = self.beat().and(self.moment);
        while let Some((at, done)) =
            self.jobs.iter().enumerate().find_map(|(at, job)| Some((at, job.result()?)))
        {
            self.jobs.remove(at);
            self.play.complete(done?)?;
            self.follow_news(context);
        }
        Ok(())
    }

    fn farewell(&self) -> Farewell {
        let game = self.play.session.summary();
        Farewell::Say(match (&self.play.ending, &self.answer) {
            (None, _) => Some(command::how_to_resume(&game.id)),
            (_, Some(message)) => {
                Some(format!("{}\n{}", words::send_back(game), message.printed()))
            }
            _ => command::result_of(&self.play),
        })
    }

    /// The player may have given their name meanwhile.
    fn refresh(&mut self, context: &Context) {
        let is_answer = self.play.ending.as_ref().is_some_and(|it| it.answer.is_some());
        let share = Activity::Share(self.play.session.summary().id.clone());
        self.answer = is_answer.then(|| Message::of(&context.app, &share).ok()).flatten();
    }
}
