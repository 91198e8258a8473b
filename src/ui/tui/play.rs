//! A game being played, the same for both.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::{Canvas, span};
use super::game::{Scene, ScreenGame};
use super::job::Job;
use super::screen::{Context, Go, Input, Legend, Screen};
use crate::app::{Action, Session};
use crate::ui::words::{self, sentence};
use crate::ui::{Opening, Purpose, look};

const HELP: &str = "Tab gives a nudge, and pressed again, the move; the game then counts as assisted. x resigns. Every move is saved as you make it, so you can leave at any time.";
const SHARING: &str = "When you quit, a result to share is printed.";

pub struct PlayScreen<G: ScreenGame> {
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

impl<G: ScreenGame> PlayScreen<G> {
    pub fn new(session: Session<G>) -> Self {
        let is_torn = session.summary().condition.torn_bytes > 0;
        let (refusal, entry) =
            (is_torn.then(|| format!("The save {}.", words::TORN)), G::Entry::default());
        Self { session, entry, advice: None, thinking: None, asked: 0, resigning: false, refusal }
    }

    fn is_over(&self) -> bool {
        self.session.summary().status.is_over()
    }

    fn act(&mut self, action: Action<G>) -> Result<()> {
        self.refusal = self.session.act(action)?.err().map(sentence);
        if self.refusal.is_none() {
            (self.advice, self.thinking, self.asked) = (None, None, 0);
            G::reset(&mut self.entry, None);
        }
        Ok(())
    }

    fn notes(&self, view: &G::View) -> Vec<Span<'static>> {
        let game = self.session.summary();
        let news = G::news(view).into_iter().map(Span::from);
        let mut notes = Vec::from_iter(self.refusal.iter().map(|reason| span(look::BAD, reason)));
        match (&self.advice, G::ending(view)) {
            (_, Some(ending)) => {
                let shared = words::share::<G>(game, view).map(|_| span(look::FAINT, SHARING));
                notes.push(span(look::ending(game.status), ending));
                notes.extend(news.chain(shared));
            }
            _ if self.resigning => {
                notes.push(span(look::STRONG, format!("{} Press x again to do so.", words::RESIGN)))
            }
            _ if self.thinking.is_some() => notes.push(span(look::FAINT, "Thinking…")),
            (Some(advice), _) if self.session.told().is_some() => {
                notes.push(G::hint(advice).into())
            }
            (Some(advice), _) => {
                let next = format!("Tab again for the move. {}", words::ASSISTED);
                notes.extend([G::nudge(advice).into(), span(look::FAINT, next)]);
            }
            (None, _) => notes.extend(news),
        }
        notes
    }
}

impl<G: ScreenGame> Screen for PlayScreen<G> {
    fn title(&self) -> String {
        words::title(self.session.summary())
    }

    fn keys(&self) -> Vec<Legend> {
        if self.is_over() {
            vec![("v", "review and replay")]
        } else {
            [G::KEYS, &[("Tab", "hint"), ("x", "resign")]].concat()
        }
    }

    fn help(&self) -> String {
        format!("{}\n{}\n{HELP}", G::aim(&self.session.view()), G::HELP)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let view = &self.session.view();
        let (entry, advice) = (Some(&self.entry), self.advice.as_ref());
        let scene = Scene { view, entry, advice, secret: Some(view), verdicts: &[] };
        let notes = G::draw(canvas, area, &scene);
        canvas.paragraphs(notes, self.notes(view));
    }

    fn input(&mut self, input: Input, context: &Context) -> Result<Go> {
        let (view, confirmed) = (self.session.view(), self.resigning);
        if !matches!(input, Input::Hover(_)) {
            (self.refusal, self.resigning) = (None, false);
        }
        match input {
            Input::Key(KeyCode::Char('v')) if self.is_over() => {
                let file = self.session.summary().file.clone();
                return Ok(Go::Instead(Opening::Saved(file, Purpose::Review { all: false })));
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
            _ => match G::edit(&mut self.entry, &view, input) {
                Some(Ok(chosen)) => self.act(Action::Move(chosen))?,
                Some(Err(reason)) => self.refusal = Some(sentence(reason)),
                None => {}
            },
        }
        Ok(Go::Stay)
    }

    /// A hint is shown only once it is logged.
    fn wake(&mut self, _: &Context) -> Result<()> {
        let Some(advice) = Job::finish(&mut self.thinking).or_else(|| self.advice.take()) else {
            return Ok(());
        };
        for _ in 0..std::mem::take(&mut self.asked) {
            if let Err(reason) = self.session.take_hint(&advice)? {
                self.refusal = Some(sentence(reason));
                return Ok(());
            }
            if let Some(named) = self.session.told() {
                G::reset(&mut self.entry, Some(named));
            }
        }
        self.advice = Some(advice);
        Ok(())
    }

    fn farewell(&self) -> Option<String> {
        let game = self.session.summary();
        let resume = (!self.is_over()).then(|| words::how_to_resume(&game.file));
        resume.or_else(|| words::share::<G>(game, &self.session.view()))
    }
}
