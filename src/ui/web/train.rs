//! Positions from the player's own games, judged at once.

use anyhow::Result;
use askama::Template;

use super::address;
use super::aim::Aim;
use super::entry::{Entry, Palette};
use super::frame::{Button, Sheet, Stage, progress};
use super::screen::{Context, Go, Input, Page, Screen};
use crate::app::{
    Activity, AnyGame, App, Exercise, GameId, JudgedAnswer, RoundOrder, Tick, Trainer,
};
use crate::ui::html::{Map, PIECES, PegBoard, Sea};
use crate::ui::words::battleship::afloat;
use crate::ui::words::training as words;
use crate::ui::words::turn::Tone;
use crate::util::progress::UNWATCHED;

#[derive(Default)]
pub struct TrainScreen {
    order: RoundOrder,
    /// The games to look through for mistakes, and how many of them have been.
    unassessed: Vec<GameId>,
    assessed: usize,
    trainer: Option<Trainer>,
    /// The exercise on show, which stays while its verdict is read.
    at: usize,
    entry: Entry,
    aim: Aim,
    marked: Option<JudgedAnswer>,
    hints: usize,
}

#[derive(Template)]
#[template(
    ext = "html",
    source = r#"{% if !rows.is_empty() %}<table class="scores">{% for row in rows %}{% let is_heading = loop.first %}<tr>{% for cell in row %}{% if is_heading %}<th>{{ cell }}</th>{% else %}<td>{{ cell }}</td>{% endif %}{% endfor %}</tr>{% endfor %}</table>{% endif %}"#
)]
struct Table {
    rows: Vec<Vec<String>>,
}

impl TrainScreen {
    pub fn new(app: &App, order: RoundOrder) -> Result<Self> {
        if let Some(trainer) = app.unfinished_round() {
            let at = trainer.results.len();
            return Ok(Self { order, at, trainer: Some(trainer), ..Self::default() });
        }
        let training = app.training_so_far()?;
        let trainer = training.unassessed.is_empty().then(|| training.begin(app, order));
        Ok(Self { order, trainer, unassessed: training.unassessed, ..Self::default() })
    }

    fn begin(&mut self, app: &App) -> Result<()> {
        app.training_so_far().map(|training| self.trainer = Some(training.begin(app, self.order)))
    }

    fn board(&self, exercise: &Exercise) -> Result<Stage> {
        let (board_html, controls_html, buttons) = match exercise.position.board() {
            AnyGame::Mastermind(view) => {
                let rules = view.terms.rules;
                let board = PegBoard {
                    entry: self.entry.row(rules, false),
                    ..PegBoard::new(rules, &view.guesses)
                };
                (board.render()?, Palette { rules }.render()?, self.entry.buttons(rules, "Answer"))
            }
            AnyGame::Battleship(chart) => {
                let mut sea = Sea::new("target", afloat(&chart), &[], &[&chart]);
                self.aim.draw(&mut sea, &chart, 1);
                if let Some(AnyGame::Battleship(judged)) =
                    self.marked.as_ref().map(|it| &it.judgement)
                {
                    sea.maps.push(Map::before(judged));
                }
                (format!("{PIECES}{sea}"), String::new(), vec![self.aim.button(1)])
            }
        };
        Ok(Stage {
            class: "training",
            board_html,
            controls_html,
            buttons: vec![buttons],
            ..Stage::default()
        })
    }
}

impl Screen for TrainScreen {
    fn page(&self, _: &Context) -> Result<Page> {
        let sheet = |said: String, body_html, buttons| {
            Sheet { title: "Training".into(), paragraphs: vec![said], body_html, buttons }.page()
        };
        let Some(trainer) = &self.trainer else {
            let (bar, start) = (
                progress(self.assessed, self.unassessed.len()),
                Button::new("Start with what there is", "enter"),
            );
            return sheet("Looking through your games for mistakes.".into(), bar, vec![start]);
        };
        let Some(exercise) = trainer.exercises.get(self.at) else {
            let buttons = vec![
                Button::link("Done", address::HOME),
                Button::new("More puzzles", "enter").primary(),
            ];
            return sheet(words::tally(trainer), String::new(), buttons);
        };

        let mut stage = self.board(exercise)?;
        stage.remarks.extend(
            self.hints.checked_sub(1).map(|given| (Tone::Strong, words::hint(exercise, given))),
        );
        match &self.marked {
            None => {
                stage.remarks.push((Tone::Plain, words::task(exercise)));
                stage.buttons[0].insert(0, Button::new("Hint", "hint"));
            }
            Some(marked) => {
                stage.remarks.push((Tone::Graded(marked.grade), words::why(exercise, marked)));
                stage.news_html = Table { rows: words::probe_table(exercise, marked) }.render()?;
                let way =
                    Button::new(if self.hints == 0 { "Show the way" } else { "Next step" }, "hint");
                // The button that answered must not also pass over the verdict.
                stage.buttons = vec![vec![
                    Button::new("Go on", "next").primary(),
                    way.only_if(exercise.needs_explaining(marked)),
                ]];
            }
        }
        let subtitle = words::title(exercise, self.at + 1, trainer.exercises.len());
        Stage { title: "Training".into(), subtitle, ..stage }.page()
    }

    fn input(&mut self, input: Input, context: &Context) -> Result<Go> {
        let goes_on = matches!(input, Input::Enter | Input::Button("enter" | "next", _));
        let Some(trainer) = &mut self.trainer else {
            return if goes_on {
                self.begin(&context.app).map(|()| Go::Stay)
            } else {
                Ok(Go::Stay)
            };
        };
        let Some(exercise) = trainer.exercises.get(self.at).cloned() else {
            return Ok(if goes_on { Go::To(Activity::Train(self.order)) } else { Go::Stay });
        };
        if matches!(input, Input::Button("hint", _) | Input::Said("hint")) {
            self.hints += 1;
        } else if self.marked.is_none() {
            let reply = match exercise.position.board() {
                AnyGame::Mastermind(view) => {
                    self.entry.edit(view.terms.rules, input).transpose()?.map(AnyGame::Mastermind)
                }
                AnyGame::Battleship(chart) => self
                    .aim
                    .edit(&chart, 1, input)
                    .transpose()?
                    .map(|it| AnyGame::Battleship(it.squares()[0])),
            };
            if let Some(reply) = reply {
                let marked = exercise.judge(reply)?;
                trainer.record(&marked)?;
                trainer.put_by()?;
                if let AnyGame::Mastermind(code) = reply {
                    self.entry = Entry::holding(code.pegs());
                }
                (self.marked, self.hints) = (Some(marked), 0);
            }
        } else if goes_on {
            (self.marked, self.entry, self.aim, self.hints) = Default::default();
            self.at += 1;
        }
        Ok(Go::Stay)
    }

    fn is_busy(&self) -> bool {
        self.trainer.is_none()
    }

    fn work(&mut self, Context { app, .. }: &Context, _: Tick) -> Result<()> {
        let Some(game) = self.unassessed.get(self.assessed) else { return self.begin(app) };
        self.assessed += 1;
        Ok(app.assess(game, UNWATCHED).map(drop)?)
    }
}
