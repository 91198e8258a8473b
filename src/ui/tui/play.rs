//! A game in play: turns keys into intents, and draws notices.

use std::time::{Duration, Instant};

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::battleship::draw_findings;
use super::canvas::{Canvas, span};
use super::game::{Scene, ScreenGame};
use super::job::Job;
use super::screen::{Context, Farewell, Go, Input, Legend, Screen, key_for};
use crate::app::{
    Activity, Arrival, Done, Doubt, Ending, Intent, Notepad, Notice, Purpose, SavedGame, Session,
    Status, Stopped,
};
use crate::ui::look;
use crate::ui::terminal::message::Message;
use crate::ui::terminal::{command, think_ahead};
use crate::ui::words::turn::{Controls, Remark, Tone, remarks};
use crate::ui::words::{self, sentence};

const HELP: &str = "Tab gives a nudge, and pressed again, the move; the game then counts as assisted. x resigns. Every move is saved as you make it, so you can leave at any time.";
const CONTROLS: Controls = Controls { hint_again: "Tab again", auto: "! fires" };
/// A moment is so many beats of this long, after a hit and after a win.
const BEAT: Duration = Duration::from_millis(90);
const BEATS: [usize; 2] = [3, 12];

type Working<G> = (Purpose, Job<Result<Done<G>, Stopped>>);

pub struct PlayScreen<G: ScreenGame> {
    session: Session<G>,
    notepad: Notepad,
    entry: G::Entry,
    jobs: Vec<Working<G>>,
    /// These remarks last until the next key, and these until the next move.
    passing: Vec<Remark>,
    standing: Vec<Remark>,
    advice: Option<G::Advice>,
    is_resigning: bool,
    /// When the last move's moment began, and how many beats it has. It only changes colours.
    moment: Option<(Instant, usize)>,
    ending: Option<Box<Ending>>,
    accuracy: Option<f64>,
    shows_findings: bool,
}

impl<G: ScreenGame> PlayScreen<G> {
    pub fn new(context: &Context, game: SavedGame<G>, arrival: Arrival) -> Result<Self> {
        let (notepad, (session, notices)) = (game.notepad(), game.play(arrival)?);
        let (entry, jobs, passing, standing, advice, moment, ending, accuracy) = Default::default();
        let mut screen = Self {
            session,
            notepad,
            entry,
            jobs,
            passing,
            standing,
            advice,
            moment,
            ending,
            accuracy,
            is_resigning: false,
            shows_findings: false,
        };
        G::restore_notes(&mut screen.entry, &screen.notepad.read());
        screen.show(notices, context);
        Ok(Self { moment: None, ..screen })
    }

    fn handle(&mut self, intent: Intent<G::Move>, context: &Context) -> Result<()> {
        self.session.handle(intent).map(|notices| self.show(notices, context))
    }

    fn show(&mut self, notices: Vec<Notice<G>>, context: &Context) {
        let (view, game) = (self.session.view(), self.session.summary());
        let is_won =
            game.status == Status::Won || game.status == Status::Lost && game.has_two_seats();
        for notice in notices {
            let mut said = remarks(&notice, &view, &CONTROLS);
            match notice {
                Notice::Board => {
                    think_ahead(&self.session);
                    G::reset(&mut self.entry, None);
                    (self.jobs, self.standing, self.advice) = Default::default();
                    self.moment = (is_won || G::is_notable(&view))
                        .then(|| (Instant::now(), BEATS[usize::from(is_won)]));
                }
                Notice::Confirm(doubt) => {
                    self.is_resigning = doubt == Doubt::Resigning;
                    said[0].1 += if self.is_resigning {
                        " Press x again to do so."
                    } else {
                        " Choose it again to do so."
                    };
                    self.passing = said;
                }
                Notice::Nudge { advice, .. } => (self.advice, self.standing) = (Some(advice), said),
                Notice::Hint { advice, named } => {
                    G::reset(&mut self.entry, Some(named));
                    (self.advice, self.standing) = (Some(advice), said);
                }
                Notice::Work(task) => {
                    self.jobs.push((task.purpose, Job::start(context, |tick| task.run(tick))))
                }
                Notice::Ended(ending) => self.ending = Some(ending),
                Notice::Accuracy(accuracy) => self.accuracy = Some(accuracy),
                Notice::Verdict(_) | Notice::OnlyLuckIsLeft => self.standing.extend(said),
                Notice::AlreadyBegun | Notice::TornWrite | Notice::Refused(_) => {
                    self.passing.extend(said)
                }
            }
        }
    }

    /// Takes an input that may be part of a move.
    fn edit(&mut self, input: Input, context: &Context) -> Result<()> {
        let noted = G::notes(&self.entry);
        match G::edit(&mut self.entry, &self.session.view(), input) {
            Some(Ok(chosen)) => self.handle(Intent::Move(chosen), context)?,
            Some(Err(why)) if self.ending.is_none() => {
                self.passing = vec![(Tone::Bad, sentence(why))]
            }
            _ if G::notes(&self.entry) != noted => self.notepad.write(&G::notes(&self.entry))?,
            _ => {}
        }
        Ok(())
    }

    fn beat(&self) -> Option<usize> {
        let (began, beats) = self.moment?;
        Some((began.elapsed().as_millis() / BEAT.as_millis()) as usize).filter(|&beat| beat < beats)
    }

    /// The most telling come first, since a small window has no room for all.
    fn notes(&self, view: &G::View) -> Vec<Span<'static>> {
        let (game, remarks) = (self.session.summary(), self.passing.iter().chain(&self.standing));
        let mut notes = Vec::from_iter(remarks.map(|(tone, text)| span(look::tone(*tone), text)));
        if let Some(ending) = &self.ending {
            notes.extend(G::ending(view).map(|it| span(look::ending(game.status), it)));
            notes.extend(self.accuracy.map(|it| span(look::STRONG, words::accuracy(it))));
            notes.extend(ending.findings.iter().map(|it| words::rival::noticed(it).into()));
            // The result has a screen of its own, where there is room for all of it.
            let to_send =
                ending.answer.as_ref().map(|_| format!("{} press s.", words::send_back(game)));
            notes.push(span(
                look::KEY,
                to_send.unwrap_or("To share it, without spoilers, press s.".into()),
            ));
        } else if self.jobs.iter().any(|(purpose, _)| *purpose == Purpose::Hint) {
            notes.push(span(look::FAINT, "Thinking…"));
        } else if self.advice.is_none() && !self.is_resigning {
            notes.extend(G::news(view).into_iter().map(Span::from));
        }
        notes
    }

    /// What the ending offers, under keys that no square has: a move may have been typed ahead.
    fn offers(ending: &Ending) -> impl Iterator<Item = (Legend, &Activity)> {
        let follows = ending.follows.iter().map(|next| match next {
            Activity::Compare(_) => (("Enter", "side by side"), next),
            _ => (("Enter", "next half"), next),
        });
        follows.chain(
            ending
                .offers
                .iter()
                .filter_map(|offer| Some((key_for(&offer.activity)?, &offer.activity))),
        )
    }
}

impl<G: ScreenGame> Screen for PlayScreen<G> {
    fn title(&self) -> String {
        words::title(self.session.summary())
    }

    fn keys(&self) -> Vec<Legend> {
        let help = if self.session.is_lottery() { ("!", "auto") } else { ("Tab", "hint") };
        let Some(ending) = &self.ending else {
            return [G::KEYS, &[help, ("x", "resign")]].concat();
        };
        let map = ending.findings.as_ref().map(|_| ("w", "where you hide"));
        Self::offers(ending).map(|(legend, _)| legend).chain(map).collect()
    }

    fn help(&self) -> String {
        format!("{}\n{}\n{HELP}", G::aim(&self.session.view()), G::HELP)
    }

    fn has_board(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(findings) =
            self.ending.as_ref().and_then(|it| it.findings.as_ref()).filter(|_| self.shows_findings)
        {
            return draw_findings(canvas, area, findings);
        }
        let (view, entry, advice, beat) =
            (&self.session.view(), Some(&self.entry), self.advice.as_ref(), self.beat());
        let notes = G::draw(
            canvas,
            area,
            &Scene { entry, advice, secret: Some(view), beat, ..Scene::of(view) },
        );
        canvas.paragraphs(notes, self.notes(view));
    }

    fn input(&mut self, input: Input, context: &Context) -> Result<Go> {
        match self.ending.iter().flat_map(|it| Self::offers(it)).find(|((key, _), _)| input.is(key))
        {
            Some((_, share @ Activity::Share(_))) => return Ok(Go::To(share.clone())),
            Some((_, compare @ Activity::Compare(_))) => return Ok(Go::To(compare.clone())),
            Some((_, activity)) => return Ok(Go::Instead(activity.clone())),
            None => {}
        }
        if !matches!(input, Input::Hover(_)) {
            self.passing.clear();
            if std::mem::take(&mut self.is_resigning) && !input.is("x") {
                self.handle(Intent::No, context)?;
            }
        }
        match input {
            Input::Key(KeyCode::Char('w')) if self.ending.is_some() => self.shows_findings ^= true,
            Input::Key(KeyCode::Char('x')) => self.handle(Intent::Resign, context)?,
            Input::Key(KeyCode::Char('!')) if G::HAS_LOTTERY => {
                self.handle(Intent::Auto, context)?
            }
            Input::Key(KeyCode::Tab) => self.handle(Intent::Hint, context)?,
            Input::Key(KeyCode::Char(_)) if self.ending.is_some() => return Ok(Go::Unknown),
            Input::Key(KeyCode::F(_)) => return Ok(Go::Unknown),
            _ => self.edit(input, context)?,
        }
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
            self.jobs.iter().enumerate().find_map(|(at, (_, job))| Some((at, job.result()?)))
        {
            self.jobs.remove(at);
            self.session.complete(done?).map(|notices| self.show(notices, context))?;
        }
        Ok(())
    }

    fn farewell(&self) -> Farewell {
        let game = self.session.summary();
        let answer = self.ending.as_ref().and_then(|ending| ending.answer.clone());
        Farewell::Say(match (game.status, answer) {
            (Status::Unfinished, _) => Some(command::how_to_resume(&game.id)),
            (_, Some(code)) => {
                let message =
                    Message::of_ending::<G>(game, &self.session.view(), self.accuracy, code);
                Some(format!("{}\n{}", words::send_back(game), message.whole()))
            }
            _ => {
                let share_code =
                    self.ending.as_ref().and_then(|ending| ending.share_code.as_deref());
                command::public_result::<G>(game, &self.session.view(), self.accuracy, share_code)
            }
        })
    }
}
