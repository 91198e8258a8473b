//! A game being played, the same for both.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::battleship::draw_findings;
use super::canvas::{Canvas, span};
use super::game::{Scene, ScreenGame};
use super::job::Job;
use super::screen::{Context, Go, Input, Legend, Screen};
use crate::app::battleship::Findings;
use crate::app::{Action, Grade, Session};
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
    /// A move that will be made if it is chosen again.
    doubted: Option<G::Move>,
    /// On the last move, in a game where each is judged.
    verdict: Option<(Grade, String)>,
    judging: Option<Job<(Grade, String)>>,
    /// The move after which only luck was left.
    lottery_from: Option<usize>,
    accuracy: Option<f64>,
    /// What the rival has noticed, once the game is over; and whether its map is on show.
    findings: Option<Findings>,
    shows_map: bool,
    /// Where Enter leads, once a game with a friend is over.
    sequel: Option<Opening>,
    assessing: Option<Job<Option<f64>>>,
    /// Why the last thing tried was refused.
    refusal: Option<String>,
}

impl<G: ScreenGame> PlayScreen<G> {
    pub fn new(session: Session<G>) -> Self {
        let is_torn = session.summary().condition.torn_bytes > 0;
        let (refusal, entry) =
            (is_torn.then(|| format!("The save {}.", words::TORN)), G::Entry::default());
        let lottery_from = session.is_lottery().then(|| session.summary().moves);
        Self {
            session,
            lottery_from,
            entry,
            advice: None,
            thinking: None,
            asked: 0,
            resigning: false,
            doubted: None,
            verdict: None,
            judging: None,
            accuracy: None,
            findings: None,
            shows_map: false,
            sequel: None,
            assessing: None,
            refusal,
        }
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
        self.refusal = attempt.err().map(sentence);
        if self.refusal.is_some() {
            return Ok(());
        }
        (self.advice, self.thinking, self.asked, self.verdict) = (None, None, 0, None);
        G::reset(&mut self.entry, None);
        let (game, view) = (self.session.summary().clone(), self.session.view());
        self.lottery_from = self.lottery_from.or(self.session.is_lottery().then_some(game.moves));
        let judge = || Job::start(context, move |_| words::verdict_now::<G>(&view, before + 1));
        self.judging = (game.is_coached() && game.moves == before + 1).then(judge);
        let (app, is_alone) = (context.app.clone(), game.friend.is_none());
        self.sequel = self.is_over().then(|| app.sequel(&game)).flatten().map(Opening::from);
        self.findings = self.is_over().then(|| app.findings(&game)).flatten();
        let assess = || Job::start(context, move |tick| app.assess(&game.file, tick)?.accuracy);
        self.assessing = (self.is_over() && is_alone).then(assess);
        Ok(())
    }

    fn notes(&self, view: &G::View) -> Vec<Span<'static>> {
        let game = self.session.summary();
        let news = G::news(view).into_iter().map(Span::from);
        let mut notes = Vec::from_iter(self.refusal.iter().map(|reason| span(look::BAD, reason)));
        match (&self.advice, G::ending(view)) {
            (_, Some(ending)) => {
                let shared =
                    words::share::<G>(game, view, None).map(|_| span(look::FAINT, SHARING));
                notes.push(span(look::ending(game.status), ending));
                let accuracy = self.accuracy.map(|it| span(look::STRONG, words::accuracy(it)));
                notes.extend(
                    accuracy
                        .into_iter()
                        .chain(self.findings.iter().map(|it| words::rival::noticed(it).into()))
                        .chain(news)
                        .chain(shared),
                );
            }
            _ if self.resigning => {
                notes.push(span(look::STRONG, format!("{} Press x again to do so.", words::RESIGN)))
            }
            _ if self.thinking.is_some() => notes.push(span(look::FAINT, "Thinking…")),
            (Some(advice), _) if self.session.told().is_some() => {
                notes.push(G::hint(view, advice).into())
            }
            (Some(advice), _) => {
                let next = format!("Tab again for the move. {}", words::ASSISTED);
                notes.extend([G::nudge(advice).into(), span(look::FAINT, next)]);
            }
            (None, _) => {
                let verdict = self.verdict.iter().map(|(grade, why)| {
                    span(look::grade(*grade), format!("{}. {why}", words::grade(*grade)))
                });
                notes.extend(verdict.chain(news));
            }
        }
        let is_new_lottery = self.lottery_from == Some(game.moves);
        let offer = format!("{} ! fires the rest; that is no assistance.", words::LOTTERY);
        notes.extend(is_new_lottery.then(|| span(look::KEY, offer)).filter(|_| !self.is_over()));
        notes
    }
}

impl<G: ScreenGame> Screen for PlayScreen<G> {
    fn title(&self) -> String {
        words::title(self.session.summary())
    }

    fn keys(&self) -> Vec<Legend> {
        if self.is_over() {
            self.sequel
                .iter()
                .map(|next| {
                    (
                        "Enter",
                        if matches!(next, Opening::Compare(_)) {
                            "side by side"
                        } else {
                            "next half"
                        },
                    )
                })
                .chain([("n", "again"), ("v", "review"), ("s", "share")])
                .chain(self.findings.as_ref().map(|_| ("w", "where you hide")))
                .collect()
        } else if self.session.is_lottery() {
            [G::KEYS, &[("!", "auto"), ("x", "resign")]].concat()
        } else {
            [G::KEYS, &[("Tab", "hint"), ("x", "resign")]].concat()
        }
    }

    fn help(&self) -> String {
        format!("{}\n{}\n{HELP}", G::aim(&self.session.view()), G::HELP)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(findings) = self.findings.as_ref().filter(|_| self.shows_map) {
            return draw_findings(canvas, area, findings);
        }
        let view = &self.session.view();
        let (entry, advice) = (Some(&self.entry), self.advice.as_ref());
        let scene = Scene { view, entry, advice, secret: Some(view), verdicts: &[] };
        let notes = G::draw(canvas, area, &scene);
        canvas.paragraphs(notes, self.notes(view));
    }

    fn input(&mut self, input: Input, context: &Context) -> Result<Go> {
        let (view, confirmed, doubted) = (self.session.view(), self.resigning, self.doubted);
        if !matches!(input, Input::Hover(_)) {
            (self.refusal, self.resigning) = (None, false);
        }
        match input {
            Input::Key(KeyCode::Char('v')) if self.is_over() => {
                let file = self.session.summary().file.clone();
                return Ok(Go::Instead(Opening::Saved(file, Purpose::REVIEW)));
            }
            Input::Key(KeyCode::Enter) if let Some(next) = &self.sequel => {
                return Ok(Go::Instead(next.clone()));
            }
            Input::Key(KeyCode::Char('n')) if self.is_over() => {
                return Ok(Go::Instead(self.session.summary().again().into()));
            }
            Input::Key(KeyCode::Char('s')) if self.is_over() => {
                return Ok(Go::To(Opening::Share(Some(self.session.summary().file.clone()))));
            }
            Input::Key(KeyCode::Char('w')) if self.is_over() => self.shows_map ^= true,
            _ if self.is_over() => drop(G::edit(&mut self.entry, &view, input)),
            Input::Key(KeyCode::Char('x')) if confirmed => {
                self.act(Some(Action::Resign), context)?
            }
            Input::Key(KeyCode::Char('!')) if self.session.is_lottery() => {
                self.act(None, context)?
            }
            Input::Key(KeyCode::Char('x')) => self.resigning = true,
            Input::Key(KeyCode::Tab) => {
                self.asked += 1;
                if self.advice.is_none() && self.thinking.is_none() {
                    self.thinking = Some(Job::start(context, move |_| G::advise(&view)));
                }
            }
            _ => match G::edit(&mut self.entry, &view, input) {
                Some(Ok(chosen)) => {
                    match G::doubt(&view, chosen).filter(|_| doubted != Some(chosen)) {
                        Some(doubt) => {
                            (self.refusal, self.doubted) =
                                (Some(format!("{doubt} Choose it again to go on.")), Some(chosen))
                        }
                        None => self.act(Some(Action::Move(chosen)), context)?,
                    }
                }
                Some(Err(reason)) => self.refusal = Some(sentence(reason)),
                None => {}
            },
        }
        Ok(Go::Stay)
    }

    /// A hint is shown only once it is logged.
    fn wake(&mut self, _: &Context) -> Result<()> {
        self.verdict = Job::finish(&mut self.judging).or(self.verdict.take());
        self.accuracy = Job::finish(&mut self.assessing).unwrap_or(self.accuracy);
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
        resume.or_else(|| words::share::<G>(game, &self.session.view(), self.accuracy))
    }
}
