//! A saved game, move by move, with its review once the game is over.

use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::{Canvas, beyond, part, remark, span};
use super::chart;
use super::game::{Scene, ScreenGame};
use super::job::Job;
use super::screen::{Context, Farewell, Go, Input, Legend, Screen, select};
use crate::app::Activity;
use crate::app::{Replay, Seat, Verdict};
use crate::ui::terminal::command;
use crate::ui::{look, words};

const HELP: &str = "\
← and → step through the game, and Home and End go to its ends. Space plays it; + and - change the speed.
Once a game is over, each move is judged by what was known before it. m jumps to the next mistake, which the chart marks with a !. A click on the chart goes to that move. h shows or hides the secret, and s shares the game. In a game between two, o goes to the other player.
r lets you play on from the position on show, as practice. u lets you try the move on show again, with another secret if one fits, and judges each move as you make it. The original game is never changed.";

/// Moves a second.
const SPEEDS: [f64; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const USUAL_SPEED: usize = 1;

pub struct ReplayScreen<G: ScreenGame> {
    replay: Replay<G>,
    reviewing: Option<Job<Result<Replay<G>>>>,
    at: usize,
    /// Whether to go to the first mistake once the review is ready. Any step calls that off.
    awaits_mistake: bool,
    /// Whether the secret shows. Until the player chooses, it does only at the end.
    secret: Option<bool>,
    speed: usize,
    /// When the next move is due, while playing.
    due: Option<Instant>,
}

impl<G: ScreenGame> ReplayScreen<G> {
    pub fn new(context: &Context, replay: Replay<G>, at: usize) -> Result<Self> {
        replay.frame(at)?;
        let copy = replay.summary.check_reviewable().ok().map(|()| replay.clone());
        let reviewing = copy.map(|copy| Job::start(context, move |tick| copy.reviewed(tick)));
        Ok(Self {
            replay,
            reviewing,
            at,
            awaits_mistake: false,
            secret: None,
            speed: USUAL_SPEED,
            due: None,
        })
    }

    pub fn reviewing(context: &Context, replay: Replay<G>) -> Result<Self> {
        replay.summary.check_reviewable()?;
        // Of a friend's game, the first thing to see is how it went.
        let at = words::friends_outcome(&replay.summary).map_or(0, |_| replay.summary.moves);
        Ok(Self { awaits_mistake: at == 0, ..Self::new(context, replay, at)? })
    }

    fn last(&self) -> usize {
        self.replay.summary.moves
    }

    fn view(&self) -> &G::View {
        &self.replay.frames[self.at]
    }

    fn is_over(&self) -> bool {
        self.replay.summary.status.is_over()
    }

    fn has_two_seats(&self) -> bool {
        self.replay.seat == Seat::Second || self.replay.summary.has_two_seats()
    }

    fn shows_secret(&self) -> bool {
        self.secret.unwrap_or(self.at == self.last())
    }

    /// The moves that were mistakes, in order.
    fn mistakes(&self) -> Vec<usize> {
        Verdict::mistakes(&self.replay.verdicts).into_iter().map(|turn| turn + 1).sorted().collect()
    }

    fn may_have_mistakes(&self) -> bool {
        self.reviewing.is_some() || !self.mistakes().is_empty()
    }

    /// What a review says before any figure: of the whole game, and at its first mistake.
    fn lead(&self) -> Option<String> {
        let (mistakes, game) = (self.mistakes(), &self.replay.summary);
        let friends = words::friends_outcome(game);
        let is_whole = self.at == 0 || friends.is_some() && self.at == self.last();
        let outcome = words::named_outcome(&self.replay).unwrap_or_else(|| words::outcome(game));
        let counted = words::count(mistakes.len(), ["mistake", "mistakes"]);
        Some(match mistakes[..] {
            [] if is_whole => words::sentence(format_args!("{outcome}, with no mistake")),
            _ if is_whole => words::sentence(format_args!("{outcome}, with {counted}")),
            [only] if only == self.at => "This was the only mistake.".into(),
            [first, ..] if first == self.at => format!("This was the first of {counted}."),
            _ => return None,
        })
    }

    fn go(&mut self, to: usize, playing: bool) {
        (self.at, self.awaits_mistake) = (to.min(self.last()), false);
        let pause = Duration::from_secs_f64(1.0 / SPEEDS[self.speed]);
        self.due = (playing && self.at < self.last()).then(|| Instant::now() + pause);
    }

    fn notes(&self) -> Vec<Line<'static>> {
        let (key, does) = match (self.due, self.speed) {
            (None, USUAL_SPEED) => ("Space", " play".into()),
            _ => ("+-", format!(" speed {}x", SPEEDS[self.speed])),
        };
        let heading = vec![
            span(look::STRONG, format_args!("Move {} of {}  ", self.at, self.last())),
            span(look::keycap(), key),
            does.into(),
        ];
        let mut notes = vec![Line::from(heading)];
        notes.extend(self.replay.review.as_ref().and_then(|_| self.lead()).map(Line::from));
        let news = G::news(self.view()).into_iter().map(Line::from);
        match (&self.replay.review, self.at.checked_sub(1)) {
            (Some(review), None) => {
                let accuracy = self.replay.accuracy.map(words::accuracy);
                notes.extend(accuracy.into_iter().chain(G::summary(review)).map(Line::from))
            }
            (Some(review), Some(turn)) => {
                let grade = self.replay.verdicts[turn].grade;
                notes.push(remark(&words::Tone::Graded(grade).says(G::why(review, turn))));
                // The verdict has told of the move itself, which is the first of the news.
                let figures = G::figures(review, turn)
                    .into_iter()
                    .map(|(name, figure)| format!("{name} {figure}"));
                let figures = figures
                    .collect_vec()
                    .chunks(2)
                    .map(|pair| span(look::FAINT, pair.join("   ")).into())
                    .collect_vec();
                notes.extend(news.skip(1).chain(figures));
            }
            (None, _) => {
                notes.extend(news.filter(|_| self.at > 0));
                notes.push(Line::from(match &self.replay.summary.report.damage {
                    Some(damage) => span(look::BAD, format_args!("The rest is damaged: {damage}")),
                    None if self.is_over() => span(look::FAINT, "Reviewing…"),
                    None => span(look::FAINT, "The review opens when the game is over."),
                }));
            }
        }
        let ending = G::ending(self.view()).filter(|_| self.shows_secret());
        notes.extend(ending.map(|ending| span(look::STRONG, ending).into()));
        notes
    }
}

impl<G: ScreenGame> Screen for ReplayScreen<G> {
    fn title(&self) -> String {
        words::title(&self.replay.summary)
    }

    fn keys(&self) -> Vec<Legend> {
        // The keys that play the game through stand beside the move's number.
        let can_retry = !self.replay.summary.can_resume();
        let keys = [
            (true, ("←→", "step")),
            (self.may_have_mistakes(), ("m", "mistake")),
            (self.is_over() && !self.has_two_seats(), ("h", "reveal")),
            (self.has_two_seats(), ("o", "other side")),
            (self.is_over(), ("s", "share")),
            (can_retry, ("r", "play from here")),
            (can_retry, ("u", "try move again")),
        ];
        keys.into_iter().filter_map(|(applies, key)| applies.then_some(key)).collect()
    }

    fn help(&self) -> String {
        format!("{HELP}\n{} {}", G::OVERLAY, G::FIGURES)
    }

    fn has_board(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let Replay { review, verdicts, .. } = &self.replay;
        let judged = review.as_ref().zip(self.at.checked_sub(1));
        let secret = self.shows_secret().then(|| self.replay.end());
        let scene = Scene { secret, verdicts, judged, ..Scene::of(self.view()) };
        let notes = G::draw(canvas, area, &scene);
        let Some(review) = review else { return canvas.paragraphs(notes, self.notes()) };
        let height = usize::from(notes.height);
        let text = height - (height * 2 / 5).max(3);
        let (bars, heights) =
            (beyond(notes, 0, text), G::columns(review).iter().map(|it| it.height).collect_vec());
        canvas.paragraphs(part(notes, 0, 0, usize::MAX, text), self.notes());
        chart::draw(canvas, bars, G::CHART, &heights, verdicts, self.at);
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        let (at, playing) = (self.at, self.due.is_some());
        match input {
            Input::Hover(_) => {}
            Input::Key(KeyCode::Left) => self.go(at.saturating_sub(1), false),
            Input::Key(KeyCode::Right) => self.go(at + 1, false),
            Input::Key(KeyCode::Char(' ')) => {
                self.go(if at == self.last() { 0 } else { at }, !playing)
            }
            Input::Key(KeyCode::Char(key @ ('+' | '=' | '-' | '−'))) => {
                let step = if matches!(key, '+' | '=') { 1 } else { -1 };
                self.speed = self.speed.saturating_add_signed(step).min(SPEEDS.len() - 1);
                self.go(at, playing);
            }
            Input::Key(KeyCode::Char('m')) if self.may_have_mistakes() => {
                let next = self.mistakes().into_iter().min_by_key(|&next| next <= at);
                self.go(next.unwrap_or(at), false);
                self.awaits_mistake = self.reviewing.is_some();
            }
            Input::Key(KeyCode::Char('h')) if self.is_over() => {
                self.secret = Some(!self.shows_secret())
            }
            Input::Key(KeyCode::Char('s')) if self.is_over() => {
                self.due = None;
                return Ok(Go::To(Activity::Share(self.replay.summary.id.clone())));
            }
            Input::Key(KeyCode::Char('o')) if self.has_two_seats() => {
                let (game, seat) = (self.replay.summary.id.clone(), self.replay.seat.other());
                return Ok(Go::Instead(Activity::Replay { game, seat, at: None }));
            }
            Input::Key(KeyCode::Char(key @ ('r' | 'u'))) => {
                self.due = None;
                return Ok(Go::To(Activity::Retry(self.replay.retry(at, key == 'u'))));
            }
            Input::Key(KeyCode::Char(_) | KeyCode::Enter | KeyCode::Tab) => return Ok(Go::Unknown),
            _ => self.go(select(at, self.last() + 1, 10, input), false),
        }
        Ok(Go::Stay)
    }

    fn alarm(&self) -> Option<Instant> {
        self.due
    }

    fn wake(&mut self, _: &Context) -> Result<()> {
        if let Some(review) = Job::finish(&mut self.reviewing) {
            self.replay = review?;
            if self.awaits_mistake {
                self.go(self.mistakes().first().copied().unwrap_or(self.at), false);
            }
        }
        if self.due.is_some_and(|due| due <= Instant::now()) {
            self.go(self.at + 1, true);
        }
        Ok(())
    }

    fn farewell(&self) -> Farewell {
        let result = command::public_result::<G>(
            &self.replay.summary,
            self.replay.end(),
            self.replay.accuracy,
            || None,
        );
        if result.is_some() { Farewell::Say(result) } else { Farewell::AsBefore }
    }
}
