//! Puzzles, one answer a line.

use anyhow::Result;

use super::Console;
use super::battleship::grid;
use super::layout::{grade, numbered_paragraphs, paint, wrap};
use super::mastermind::{key, numbered_history};
use super::progress::with_progress;
use crate::app::SOURCES;
use crate::app::battleship::Squares;
use crate::app::{AnyGame, App, Exercise, JudgedAnswer, RoundOrder, Trainer};
use crate::ui::look;
use crate::ui::terminal::{complain, say, set_farewell};
use crate::ui::words::battleship::afloat;
use crate::ui::words::training as words;
use crate::util::plain::folded;

const HELP: &str = "Type one move, as in a game; it is judged at once. hint gives a step of the way. quit leaves, and every answer is saved.";

pub fn begin(app: &App, order: RoundOrder) -> Result<Trainer> {
    let training = with_progress("Reviewing your games", SOURCES, |tick| app.training(tick))?;
    for error in &training.errors {
        complain(format_args!("warning: some attempts are left out: {error}"));
    }
    Ok(training.begin(app, order))
}

pub fn train(console: &mut Console, mut trainer: Trainer) -> Result<()> {
    while let Some(exercise) = trainer.current() {
        let title = words::title(exercise, trainer.results.len() + 1, trainer.exercises.len());
        let (title, task) = (paint(look::STRONG, wrap(title)), wrap(words::task(exercise)));
        say(format_args!("\n{title}\n{task}\n\n{}\n", board(exercise)))?;
        let marked = ask(console, exercise)?;
        let verdict = verdict(exercise, &marked);
        trainer.record(&marked)?;
        say(verdict)?;
        set_farewell(words::tally(&trainer));
    }
    set_farewell(None);
    say(format_args!("\n{}", paint(look::STRONG, words::tally(&trainer))))
}

fn ask(console: &mut Console, exercise: &Exercise) -> Result<JudgedAnswer> {
    let mut hints = 0;
    loop {
        let answer = console.ask("Your answer: ", |text| match &*folded(text) {
            "help" | "?" => Err(anyhow::anyhow!(HELP.trim_end_matches('.'))),
            "hint" => Ok(None),
            _ => exercise.judge(exercise.position.read(text)?).map(Some),
        })?;
        match answer {
            Some(marked) => return Ok(marked),
            None => say(wrap(words::hint(exercise, hints)))?,
        }
        hints += 1;
    }
}

fn board(exercise: &Exercise) -> String {
    match exercise.position.board() {
        AnyGame::Mastermind(view) => {
            format!("{}\n\n{}", numbered_history(&view), key(view.terms.rules))
        }
        AnyGame::Battleship(chart) => {
            let lines = grid::marks(&chart, Squares::NONE, Squares::NONE).join("\n");
            format!("{lines}\n    {}", afloat(&chart))
        }
    }
}

fn verdict(exercise: &Exercise, marked: &JudgedAnswer) -> String {
    let told = wrap(format!("{}. {}", grade(marked.grade), words::why(exercise, marked)));
    match &marked.judgement {
        AnyGame::Battleship(judged) if !marked.passes() => {
            let squares = [judged.shot.square, judged.par].into_iter().collect();
            format!("{told}\n{}", grid::odds(&judged.chart, &judged.odds, squares))
        }
        _ if exercise.needs_explaining(marked) => {
            format!("{told}\n\n{}", way(words::steps(exercise)))
        }
        _ if exercise.codes_left.is_empty() => told,
        _ => format!("{told}\n\n{}", words::probe_lines(exercise, marked).join("\n")),
    }
}

pub fn way(steps: Vec<String>) -> String {
    format!("The way to it:\n{}", numbered_paragraphs(steps.into_iter()))
}
