//! A saved game, move by move, with its review once the game is over.

use std::time::{Duration, Instant};

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::board::{Board, Scene};
use super::canvas::{Canvas, beyond, part, span};
use super::job::Job;
use super::screen::{Context, Go, Input, Legend, Opened, Screen, select};
use super::{chart, play};
use crate::app::start;
use crate::games::with_game;
use crate::saves::{Log, Save};
use crate::ui::look;
use crate::ui::words::{self, Verdict};

const HELP: &str = "\
← and → step through the game, and Home and End go to its ends. Space plays it; + and − change the speed.
Once a game is over, each move is judged by what you knew before it. m jumps to the next mistake, which the chart marks with a !. A click on the chart goes to that move. s shows or hides the secret.
r starts a practice game from the position on show. u does so from just before the move on show, so that you can make it again. The original game is never changed.";

/// Moves a second.
const SPEEDS: [f64; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

struct Replay<G: Board> {
    save: Save,
    log: Log<G>,
    at: usize,
    view: G::View,
    reviewing: Option<Job<Result<G::Review>>>,
    review: Option<G::Review>,
    verdicts: Vec<Verdict>,
    /// Whether the secret shows. Until the player chooses, it does only at the end.
    secret: Option<bool>,
    speed: usize,
    /// When the next move is due, while playing.
    due: Option<Instant>,
}

pub fn open(context: &Context, save: Save, at: usize) -> Opened {
    with_game!(save.log.clone(), log => Ok(Box::new(Replay::new(context, save, log, at)?)))
}

impl<G: Board> Replay<G> {
    fn new(context: &Context, save: Save, log: Log<G>, at: usize) -> Result<Self> {
        let view = words::frame(&log, &save.place, at)?.view();
        let (copy, place) = (log.clone(), save.place.clone());
        let start = || Job::start(context, move || words::review(&copy, &place, &|| ()));
        let reviewing = log.state().status().is_over().then(start);
        Ok(Self {
            save,
            log,
            at,
            view,
            reviewing,
            review: None,
            verdicts: Vec::new(),
            secret: None,
            speed: 1,
            due: None,
        })
    }

    fn last(&self) -> usize {
        self.log.state().moves()
    }

    fn is_over(&self) -> bool {
        self.log.state().status().is_over()
    }

    fn shows_secret(&self) -> bool {
        self.secret.unwrap_or(self.at == self.last())
    }

    fn go(&mut self, to: usize, playing: bool) -> Result<()> {
        self.at = to.min(self.last());
        self.view = words::frame(&self.log, &self.save.place, self.at)?.view();
        let pause = Duration::from_secs_f64(1.0 / SPEEDS[self.speed]);
        self.due = (playing && self.at < self.last()).then(|| Instant::now() + pause);
        Ok(())
    }

    fn notes(&self) -> Vec<Line<'static>> {
        let pace = if self.due.is_some() { "playing" } else { "speed" };
        let heading = vec![
            span(look::STRONG, format_args!("Move {} of {}", self.at, self.last())),
            span(look::FAINT, format_args!("   {pace} ×{}", SPEEDS[self.speed])),
        ];
        let mut notes = vec![Line::from(heading)];
        match (&self.review, self.at.checked_sub(1)) {
            (Some(review), None) => notes.extend(G::summary(review).into_iter().map(Line::from)),
            (Some(review), Some(turn)) => {
                let Verdict { grade, why, .. } = &self.verdicts[turn];
                notes.push(
                    span(look::grade(*grade).bold(), format_args!("{}. ", grade.name()))
                        + why.clone().into(),
                );
                // The verdict has told of the move itself, which is the first of the news.
                let figures = G::hindsight(review, turn).0.into_iter();
                notes
                    .extend(figures.chain(G::news(&self.view).into_iter().skip(1)).map(Line::from));
            }
            (None, _) => {
                notes.extend(
                    G::news(&self.view).into_iter().filter(|_| self.at > 0).map(Line::from),
                );
                notes.push(Line::from(match &self.save.damage {
                    Some(damage) => span(look::BAD, format_args!("The rest is damaged: {damage}")),
                    None if self.is_over() => span(look::FAINT, "Reviewing…"),
                    None => span(look::FAINT, "The review opens when the game is over."),
                }));
            }
        }
        notes.extend(
            G::ending(&self.view)
                .filter(|_| self.shows_secret())
                .map(|ending| span(look::STRONG, ending).into()),
        );
        notes
    }
}

impl<G: Board> Screen for Replay<G> {
    fn title(&self) -> String {
        words::title(&self.log, &self.save.place)
    }

    fn keys(&self) -> Vec<Legend> {
        let moving = [
            ("←→ Home End", "step"),
            ("Space", if self.due.is_some() { "pause" } else { "play" }),
            ("+−", "speed"),
        ];
        let judging = [("m", "mistake"), ("s", "secret")].into_iter().filter(|_| self.is_over());
        let retrying =
            [("r", "retry"), ("u", "redo")].into_iter().filter(|_| !self.save.can_resume());
        moving.into_iter().chain(judging).chain(retrying).collect()
    }

    fn help(&self) -> String {
        format!("{HELP}\n{}", G::TERMS)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let end = self.shows_secret().then(|| self.log.state().view());
        let judged = self.review.as_ref().zip(self.at.checked_sub(1));
        let advice = judged.and_then(|(review, turn)| G::hindsight(review, turn).1);
        let scene = Scene {
            view: &self.view,
            entry: None,
            advice,
            secret: end.as_ref(),
            verdicts: &self.verdicts,
        };
        let notes = G::draw(canvas, area, &scene);
        let Some(review) = &self.review else { return canvas.paragraphs(notes, self.notes()) };
        let height = usize::from(notes.height);
        let text = height - (height * 2 / 5).max(3);
        let (bars, heights) = (beyond(notes, 0, text), G::heights(review));
        canvas.whole_paragraphs(part(notes, 0, 0, usize::MAX, text), self.notes());
        chart::draw(canvas, bars, G::CHART, &heights, &self.verdicts, self.at);
    }

    fn input(&mut self, input: Input, context: &Context) -> Result<Go> {
        let (at, playing) = (self.at, self.due.is_some());
        match input {
            Input::Hover(_) => {}
            Input::Key(KeyCode::Left) => self.go(at.saturating_sub(1), false)?,
            Input::Key(KeyCode::Right) => self.go(at + 1, false)?,
            Input::Key(KeyCode::Char(' ')) => {
                self.go(if at == self.last() { 0 } else { at }, !playing)?
            }
            Input::Key(KeyCode::Char(key @ ('+' | '=' | '-' | '−'))) => {
                let step = if matches!(key, '+' | '=') { 1 } else { -1 };
                self.speed = self.speed.saturating_add_signed(step).min(SPEEDS.len() - 1);
                self.go(at, playing)?;
            }
            Input::Key(KeyCode::Char('m')) => {
                let mistakes = Verdict::mistakes(&self.verdicts).into_iter();
                let next = mistakes.min_by_key(|&turn| (turn < at, turn));
                self.go(next.map_or(at, |turn| turn + 1), false)?;
            }
            Input::Key(KeyCode::Char('s')) => self.secret = Some(!self.shows_secret()),
            Input::Key(KeyCode::Char(key @ ('r' | 'u'))) => {
                let after =
                    at.saturating_sub((key == 'u').into()).min(start::latest_retry(&self.save));
                self.due = None;
                return Ok(Go::To(play::open(start::retry(
                    &context.folder,
                    &self.save,
                    Some(after),
                )?)?));
            }
            _ => self.go(select(at, self.last() + 1, 10, input), false)?,
        }
        Ok(Go::Stay)
    }

    fn alarm(&self) -> Option<Instant> {
        self.due
    }

    fn wake(&mut self) -> Result<()> {
        if let Some(review) = Job::finish(&mut self.reviewing) {
            self.verdicts = G::verdicts(self.review.insert(review?));
        }
        if self.due.is_some_and(|due| due <= Instant::now()) {
            self.go(self.at + 1, true)?;
        }
        Ok(())
    }

    fn farewell(&self) -> Option<String> {
        words::share(&self.log)
    }
}
