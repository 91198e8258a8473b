//! A game being played, the same for both.

use std::time::{Duration, Instant};

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::aftermath::Aftermath;
use super::battleship::draw_findings;
use super::canvas::{Canvas, span};
use super::game::{Scene, ScreenGame};
use super::job::Job;
use super::screen::{Context, Go, Input, Legend, Screen};
use crate::app::{Action, Grade, Notepad, SavedGame, Session, Status};
use crate::ui::look;
use crate::ui::words::{self, sentence};

const HELP: &str = "Tab gives a nudge, and pressed again, the move; the game then counts as assisted. x resigns. Every move is saved as you make it, so you can leave at any time.";
/// A moment is so many beats of this long, after a hit and after a win.
const BEAT: Duration = Duration::from_millis(90);
const BEATS: [usize; 2] = [3, 12];

pub struct PlayScreen<G: ScreenGame> {
    session: Session<G>,
    notepad: Notepad,
    entry: G::Entry,
    turn: Turn<G>,
    /// The move after which only luck was left.
    lottery_from: Option<usize>,
    aftermath: Option<Aftermath>,
}

/// What lasts only until the next move.
struct Turn<G: ScreenGame> {
    /// Once a hint has been asked for.
    advice: Option<G::Advice>,
    thinking: Option<Job<G::Advice>>,
    /// How many steps of a hint were asked for while thinking.
    asked: usize,
    resigning: bool,
    /// A move that will be made if it is chosen again.
    doubted: Option<G::Move>,
    /// Why the last thing tried was refused.
    refusal: Option<String>,
    /// On the last move, in a game where each is judged.
    verdict: Option<(Grade, String)>,
    judging: Option<Job<(Grade, String)>>,
    /// When the last move's moment began, and how many beats it has. It only changes colours.
    moment: Option<(Instant, usize)>,
}

impl<G: ScreenGame> Turn<G> {
    fn new() -> Self {
        let (advice, thinking, asked, resigning, doubted, refusal, verdict, judging, moment) =
            Default::default();
        Self { advice, thinking, asked, resigning, doubted, refusal, verdict, judging, moment }
    }

    fn beat(&self) -> Option<usize> {
        let (began, beats) = self.moment?;
        Some((began.elapsed().as_millis() / BEAT.as_millis()) as usize).filter(|&beat| beat < beats)
    }
}

impl<G: ScreenGame> PlayScreen<G> {
    pub fn new(game: SavedGame<G>) -> Result<Self> {
        let (notepad, session, mut entry) = (game.notepad(), game.resume()?, G::Entry::default());
        G::restore(&mut entry, &notepad.read());
        let is_torn = session.summary().report.torn_bytes > 0;
        let turn =
            Turn { refusal: is_torn.then(|| format!("The save {}.", words::TORN)), ..Turn::new() };
        let lottery_from = session.is_lottery().then(|| session.summary().moves);
        Ok(Self { session, notepad, entry, turn, lottery_from, aftermath: None })
    }

    fn is_over(&self) -> bool {
        self.session.summary().status.is_over()
    }

    /// Without an action, it plays out what is only luck.
    fn act(&mut self, action: Option<Action<G>>, context: &Context) -> Result<()> {
        let before = self.session.summary().moves;
        let attempt = match action {
            Some(action) => self.session.act(action)?,
            None => self.session.play_out()?,
        };
        if let Err(reason) = attempt {
            self.turn.refusal = Some(sentence(reason));
            return Ok(());
        }
        G::reset(&mut self.entry, None);
        let (game, view) = (self.session.summary(), self.session.view());
        let is_won =
            game.status == Status::Won || game.status == Status::Lost && game.has_two_seats();
        let moment =
            (is_won || G::is_notable(&view)).then(|| (Instant::now(), BEATS[usize::from(is_won)]));
        let judge = || Job::start(context, move |_| words::verdict_now::<G>(&view, before + 1));
        let judging = (game.is_coached() && game.moves == before + 1).then(judge);
        self.turn = Turn { moment, judging, ..Turn::new() };
        self.lottery_from = self.lottery_from.or(self.session.is_lottery().then_some(game.moves));
        Ok(())
    }

    /// Takes an input that may be part of a move.
    fn edit(&mut self, input: Input, context: &Context) -> Result<()> {
        let (view, jotted) = (self.session.view(), G::jottings(&self.entry));
        match G::edit(&mut self.entry, &view, input).filter(|_| !self.is_over()) {
            Some(Ok(chosen)) => {
                match G::doubt(&view, chosen).filter(|_| self.turn.doubted != Some(chosen)) {
                    Some(doubt) => {
                        self.turn.refusal = Some(format!("{doubt} Choose it again to go on."));
                        self.turn.doubted = Some(chosen);
                    }
                    None => self.act(Some(Action::Move(chosen)), context)?,
                }
            }
            Some(Err(reason)) => self.turn.refusal = Some(sentence(reason)),
            None if G::jottings(&self.entry) != jotted => {
                self.notepad.write(&G::jottings(&self.entry))?
            }
            None => {}
        }
        Ok(())
    }

    fn notes(&self, view: &G::View) -> Vec<Span<'static>> {
        let (turn, news) = (&self.turn, G::news(view).into_iter().map(Span::from));
        let verdict = turn.verdict.iter().map(|(grade, why)| {
            span(look::grade(*grade), format!("{}. {why}", words::grade(*grade)))
        });
        let mut notes = Vec::from_iter(turn.refusal.iter().map(|reason| span(look::BAD, reason)));
        match (&turn.advice, &self.aftermath) {
            (_, Some(aftermath)) => notes.extend(verdict.chain(aftermath.notes::<G>(view))),
            _ if turn.resigning => {
                notes.push(span(look::STRONG, format!("{} Press x again to do so.", words::RESIGN)))
            }
            _ if turn.thinking.is_some() => notes.push(span(look::FAINT, "Thinking…")),
            (Some(advice), _) if self.session.told().is_some() => {
                notes.push(G::hint(view, advice).into())
            }
            (Some(advice), _) => {
                let next = format!("Tab again for the move. {}", words::ASSISTED);
                notes.extend([G::nudge(advice).into(), span(look::FAINT, next)]);
            }
            (None, _) => notes.extend(verdict.chain(news)),
        }
        let is_new_lottery =
            !self.is_over() && self.lottery_from == Some(self.session.summary().moves);
        let offer = || format!("{} ! fires the rest; that is no assistance.", words::LOTTERY);
        notes.extend(is_new_lottery.then(|| span(look::KEY, offer())));
        notes
    }
}

impl<G: ScreenGame> Screen for PlayScreen<G> {
    fn title(&self) -> String {
        words::title(self.session.summary())
    }

    fn keys(&self) -> Vec<Legend> {
        let help = if self.session.is_lottery() { ("!", "auto") } else { ("Tab", "hint") };
        self.aftermath
            .as_ref()
            .map_or_else(|| [G::KEYS, &[help, ("x", "resign")]].concat(), Aftermath::keys)
    }

    fn help(&self) -> String {
        format!("{}\n{}\n{HELP}", G::aim(&self.session.view()), G::HELP)
    }

    fn has_board(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(findings) = self.aftermath.as_ref().and_then(Aftermath::map) {
            return draw_findings(canvas, area, findings);
        }
        let view = &self.session.view();
        let (entry, advice, beat) =
            (Some(&self.entry), self.turn.advice.as_ref(), self.turn.beat());
        let notes = G::draw(
            canvas,
            area,
            &Scene { entry, advice, secret: Some(view), beat, ..Scene::of(view) },
        );
        canvas.paragraphs(notes, self.notes(view).into_iter().map(Line::from));
    }

    fn input(&mut self, input: Input, context: &Context) -> Result<Go> {
        if let Some(go) = self.aftermath.as_mut().and_then(|aftermath| aftermath.input(input)) {
            return Ok(go);
        }
        let confirmed = self.turn.resigning;
        if !matches!(input, Input::Hover(_)) {
            (self.turn.refusal, self.turn.resigning) = (None, false);
        }
        match input {
            _ if self.is_over() => self.edit(input, context)?,
            Input::Key(KeyCode::Char('x')) if confirmed => {
                self.act(Some(Action::Resign), context)?
            }
            Input::Key(KeyCode::Char('x')) => self.turn.resigning = true,
            Input::Key(KeyCode::Char('!')) if self.session.is_lottery() => {
                self.act(None, context)?
            }
            Input::Key(KeyCode::Tab) => {
                self.turn.asked += 1;
                if self.turn.advice.is_none() && self.turn.thinking.is_none() {
                    let view = self.session.view();
                    self.turn.thinking = Some(Job::start(context, move |_| G::advise(&view)));
                }
            }
            _ => self.edit(input, context)?,
        }
        Ok(Go::Stay)
    }

    fn alarm(&self) -> Option<Instant> {
        let ((began, _), beat) = (self.turn.moment?, self.turn.beat());
        // One more, to draw the board at rest.
        Some(beat.map_or_else(Instant::now, |beat| began + BEAT * (beat as u32 + 1)))
    }

    /// A hint is shown only once it is logged.
    fn wake(&mut self, context: &Context) -> Result<()> {
        if self.is_over() {
            self.aftermath
                .get_or_insert_with(|| Aftermath::new(context, self.session.summary()))
                .wake();
        }
        let turn = &mut self.turn;
        turn.moment = turn.beat().and(turn.moment);
        turn.verdict = Job::finish(&mut turn.judging).or(turn.verdict.take());
        let Some(advice) = Job::finish(&mut turn.thinking).or_else(|| turn.advice.take()) else {
            return Ok(());
        };
        for _ in 0..std::mem::take(&mut turn.asked) {
            if let Err(reason) = self.session.take_hint(&advice)? {
                turn.refusal = Some(sentence(reason));
                return Ok(());
            }
            if let Some(named) = self.session.told() {
                G::reset(&mut self.entry, Some(named));
            }
        }
        turn.advice = Some(advice);
        Ok(())
    }

    fn farewell(&self) -> Option<String> {
        let (game, accuracy) =
            (self.session.summary(), self.aftermath.as_ref().and_then(|it| it.accuracy));
        let resume =
            (!self.is_over()).then(|| crate::ui::terminal::command::how_to_resume(&game.id));
        resume.or_else(|| {
            crate::ui::terminal::command::public_result::<G>(game, &self.session.view(), accuracy)
        })
    }
}
