//! Puzzles, judged at once.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::battleship::{self, Aim};
use super::canvas::{Canvas, span};
use super::game::{Scene, ScreenGame};
use super::job::Job;
use super::screen::{Context, Go, Input, Legend, Screen};
use crate::app::Activity;
use crate::app::{
    AnyGame, Battleship, Exercise, JudgedAnswer, Mastermind, RoundOrder, Trainer, Training,
};
use crate::ui::look;
use crate::ui::words::{self, sentence, training};

const HINT: Legend = ("Tab", "hint");

#[derive(Default)]
pub struct TrainScreen {
    preparing: Option<Job<Result<Training>>>,
    order: RoundOrder,
    trainer: Option<Trainer>,
    /// The exercise on show, which stays while its verdict is read.
    at: usize,
    entry: <Mastermind as ScreenGame>::Entry,
    aim: Aim,
    marked: Option<JudgedAnswer>,
    /// How many hints the exercise has had, and the last of them.
    hint: (usize, Option<String>),
    refusal: Option<String>,
}

impl TrainScreen {
    pub fn new(context: &Context, order: RoundOrder) -> Self {
        let app = context.app.clone();
        let preparing = Some(Job::start(context, move |tick| app.training(tick)));
        Self { preparing, order, ..Self::default() }
    }

    fn exercise(&self) -> Option<&Exercise> {
        self.trainer.as_ref()?.exercises.get(self.at)
    }

    fn answer(&mut self, exercise: &Exercise, input: Input) -> Option<Result<JudgedAnswer>> {
        let reply = match exercise.position.board() {
            AnyGame::Mastermind(view) => Mastermind::edit(&mut self.entry, &view, input)?
                .map(AnyGame::Mastermind)
                .map_err(Into::into),
            AnyGame::Battleship(chart) => self
                .aim
                .edit(&chart, 1, input)?
                .map(|it| AnyGame::Battleship(it.squares()[0]))
                .map_err(Into::into),
        };
        Some(reply.and_then(|reply| exercise.judge(reply)))
    }
}

impl Screen for TrainScreen {
    fn title(&self) -> String {
        let count = self.trainer.as_ref().map_or(0, |trainer| trainer.exercises.len());
        self.exercise().map_or("Training".into(), |it| training::title(it, self.at + 1, count))
    }

    fn keys(&self) -> Vec<Legend> {
        match self.exercise().map(|exercise| exercise.position.terms()) {
            None => vec![("Enter", "more puzzles")],
            _ if self.marked.is_some() => vec![("Enter", "go on"), HINT],
            Some(AnyGame::Mastermind(_)) => [Mastermind::KEYS, &[HINT]].concat(),
            Some(AnyGame::Battleship(_)) => [Battleship::KEYS, &[HINT]].concat(),
        }
    }

    fn help(&self) -> String {
        "Enter one move, as in a game, and it is judged at once. Best or Good solves the puzzle. Tab gives a step of the way.\n\
             The puzzles are positions where you went wrong, in disguise. One that you miss comes back \
             next time, and one that you solve after longer and longer gaps. You also get \
             scores that only one secret fits.".into()
    }

    fn has_board(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let Some(exercise) = self.exercise() else {
            let note =
                self.trainer.as_ref().map_or("Reviewing your games…".into(), training::tally);
            return canvas.paragraphs(area, ["".into(), note]);
        };
        let notes = match exercise.position.board() {
            AnyGame::Mastermind(ref view) => {
                // The scores of a probe need the room that the colours take.
                let has_table = self.marked.is_some() && !exercise.codes_left.is_empty();
                let entry = Some(&self.entry).filter(|_| !has_table);
                Mastermind::draw(canvas, area, &Scene { entry, ..Scene::of(view) })
            }
            AnyGame::Battleship(chart) => {
                let judged = match self.marked.as_ref().map(|marked| &marked.judgement) {
                    Some(AnyGame::Battleship(judged)) => Some(&**judged),
                    _ => None,
                };
                battleship::draw_alone(canvas, area, &chart, &self.aim, judged)
            }
        };
        let mut said =
            Vec::from_iter(self.refusal.iter().map(|it| Line::from(span(look::BAD, it))));
        said.extend(self.hint.1.iter().map(|hint| span(look::STRONG, hint).into()));
        match &self.marked {
            None => said.push(training::task(exercise).into()),
            Some(marked) => {
                let grade = span(
                    look::grade(marked.grade).bold(),
                    format!("{}. ", words::grade(marked.grade)),
                );
                said.push(grade + training::why(exercise, marked).into());
                said.extend(training::probe_lines(exercise, marked).into_iter().map(Line::from));
                said.extend(
                    exercise
                        .needs_explaining(marked)
                        .then(|| "Tab shows the way to it, step by step.".into()),
                );
            }
        }
        canvas.paragraphs(notes, said);
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        let goes_on =
            matches!(input, Input::Key(KeyCode::Enter | KeyCode::Char(' ')) | Input::Click(_));
        let Some(exercise) = self.exercise().cloned() else {
            let again = goes_on && self.trainer.take().is_some();
            return Ok(if again {
                Go::Instead(Activity::Train(self.order))
            } else {
                input.stay_if_among(" ")
            });
        };
        if input == Input::Key(KeyCode::Tab) {
            self.hint = (self.hint.0 + 1, Some(training::hint(&exercise, self.hint.0)));
            return Ok(Go::Stay);
        } else if self.marked.is_some() {
            if goes_on {
                (self.marked, self.entry, self.aim, self.hint) = Default::default();
                self.at += 1;
            }
            return Ok(input.stay_if_among(" "));
        }
        self.refusal.take_if(|_| !matches!(input, Input::Hover(_)));
        match (self.answer(&exercise, input), &mut self.trainer) {
            (Some(Ok(marked)), Some(trainer)) => {
                trainer.record(&marked)?;
                (self.marked, self.hint) = (Some(marked), (0, None));
            }
            (Some(Err(reason)), _) => self.refusal = Some(sentence(reason)),
            _ => {}
        }
        Ok(Go::Stay)
    }

    fn wake(&mut self, context: &Context) -> Result<()> {
        if let Some(training) = Job::finish(&mut self.preparing).transpose()? {
            self.trainer = Some(training.begin(&context.app, self.order));
            self.refusal =
                training.errors.first().map(|error| sentence(crate::util::plain::printable(error)));
        }
        Ok(())
    }
}
