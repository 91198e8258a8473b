//! A game being played, the same for both.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::board::{Board, Scene};
use super::canvas::{Canvas, span};
use super::job::Job;
use super::replay;
use super::screen::{Context, Go, Input, Legend, Opened, Screen};
use crate::app::session::{Failure, Session};
use crate::games::game::{Action, Status};
use crate::games::with_game;
use crate::saves::{Place, Save, Writer};
use crate::ui::look;
use crate::ui::words::{self, sentence};

const HELP: &str = "Tab gives a nudge, and pressed again, the move; the game then counts as assisted. x resigns. Every move is saved as you make it, so you can leave at any time.";

struct Play<G: Board> {
    session: Session<G>,
    entry: G::Entry,
    /// For the move to come, once a hint has been asked for.
    advice: Option<G::Advice>,
    thinking: Option<Job<G::Advice>>,
    /// How many steps of a hint were asked for while thinking.
    asked: usize,
    resigning: bool,
    /// Why the last thing tried was refused.
    refusal: Option<String>,
}

/// Plays on, or shows how the game ended.
pub fn open(place: Place) -> Opened {
    let (writer, save) = Writer::open(place)?;
    let refusal = save.torn.then(|| format!("The save {}.", words::TORN));
    with_game!(save.log, log => {
        let mut play = Play::new(Session::new(log, writer), refusal);
        play.session.catch_up()?;
        Ok(Box::new(play))
    })
}

impl<G: Board> Play<G> {
    fn new(session: Session<G>, refusal: Option<String>) -> Self {
        Self {
            session,
            entry: G::Entry::default(),
            advice: None,
            thinking: None,
            asked: 0,
            resigning: false,
            refusal,
        }
    }

    fn is_over(&self) -> bool {
        self.session.state().status().is_over()
    }

    fn act(&mut self, action: Action<G>) -> Result<()> {
        let result = self.session.act(action);
        if self.settle(result)? {
            (self.advice, self.thinking, self.asked) = (None, None, 0);
            G::reset(&mut self.entry, None);
        }
        Ok(())
    }

    /// Whether an action happened.
    fn settle(&mut self, result: Result<(), Failure<G::Illegal>>) -> Result<bool> {
        match result {
            Ok(()) => return Ok(true),
            Err(Failure::Refused(reason)) => self.refusal = Some(sentence(reason)),
            Err(Failure::Unsaved(error)) => return Err(error.into()),
        }
        Ok(false)
    }

    fn notes(&self, view: &G::View) -> Vec<Line<'static>> {
        let (state, plain) = (self.session.state(), |text| span(look::PLAIN, text));
        let mut notes = Vec::from_iter(self.refusal.iter().map(|reason| span(look::BAD, reason)));
        match (&self.advice, G::ending(view)) {
            (_, Some(ending)) => {
                notes.push(span(
                    if state.status() == Status::Won { look::GOOD } else { look::STRONG },
                    ending,
                ));
                notes.extend(G::news(view).into_iter().map(plain));
                let shared = words::share(self.session.log())
                    .map(|_| "When you quit, a result to share is printed.");
                notes.extend(shared.map(|text| span(look::FAINT, text)));
            }
            _ if self.resigning => notes.push(span(
                look::STRONG,
                format_args!("{} Press x again to do so.", words::RESIGN),
            )),
            _ if self.thinking.is_some() => notes.push(span(look::FAINT, "Thinking…")),
            (Some(advice), _) if state.told().is_some() => notes.push(plain(G::hint(advice))),
            (Some(advice), _) => {
                notes.push(plain(G::nudge(advice)));
                notes.push(span(
                    look::FAINT,
                    format_args!("Tab again for the move. {}", words::ASSISTED),
                ));
            }
            (None, _) => notes.extend(G::news(view).into_iter().map(plain)),
        }
        notes.into_iter().map(Line::from).collect()
    }
}

impl<G: Board> Screen for Play<G> {
    fn title(&self) -> String {
        words::title(self.session.log(), self.session.place())
    }

    fn keys(&self) -> Vec<Legend> {
        if self.is_over() {
            vec![("v", "review and replay")]
        } else {
            [G::KEYS, &[("Tab", "hint"), ("x", "resign")]].concat()
        }
    }

    fn help(&self) -> String {
        format!("{}\n{}\n{HELP}", G::aim(self.session.state().terms()), G::HELP)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let view = &self.session.state().view();
        let (entry, advice) = (Some(&self.entry), self.advice.as_ref());
        let notes = G::draw(
            canvas,
            area,
            &Scene { view, entry, advice, secret: Some(view), verdicts: &[] },
        );
        canvas.paragraphs(notes, self.notes(view));
    }

    fn input(&mut self, input: Input, context: &Context) -> Result<Go> {
        let (view, confirmed) = (self.session.state().view(), self.resigning);
        if !matches!(input, Input::Hover(_)) {
            (self.refusal, self.resigning) = (None, false);
        }
        match input {
            Input::Key(KeyCode::Char('v')) if self.is_over() => {
                return Ok(Go::Instead(replay::open(
                    context,
                    Save::read(self.session.place().clone())?,
                    0,
                )?));
            }
            _ if self.is_over() => drop(G::edit(&mut self.entry, &view, input)),
            Input::Key(KeyCode::Char('x')) if confirmed => self.act(Action::Resign)?,
            Input::Key(KeyCode::Char('x')) => self.resigning = true,
            Input::Key(KeyCode::Tab) => {
                self.asked += 1;
                if self.advice.is_none() && self.thinking.is_none() {
                    self.thinking = Some(Job::start(context, move || G::advise(&view)));
                }
            }
            _ => match G::edit(&mut self.entry, &view, input)
                .map(|text| self.session.state().read(&text))
            {
                Some(Ok(chosen)) => self.act(Action::Move(chosen))?,
                Some(Err(reason)) => self.refusal = Some(sentence(reason)),
                None => {}
            },
        }
        Ok(Go::Stay)
    }

    /// A hint is shown only once it is logged.
    fn wake(&mut self) -> Result<()> {
        let Some(advice) = Job::finish(&mut self.thinking).or_else(|| self.advice.take()) else {
            return Ok(());
        };
        for _ in 0..std::mem::take(&mut self.asked) {
            let result = self.session.take_hint(&advice);
            if !self.settle(result)? {
                return Ok(());
            }
            if let Some(named) = self.session.state().told() {
                G::reset(&mut self.entry, Some(named));
            }
        }
        self.advice = Some(advice);
        Ok(())
    }

    fn farewell(&self) -> Option<String> {
        let resume = || words::how_to_resume(self.session.place());
        if self.is_over() { words::share(self.session.log()) } else { Some(resume()) }
    }
}
