//! Puzzles, one answer a line.

use anyhow::Result;

use super::Console;
use super::battleship::grid;
use super::layout::{grade, numbered_paragraphs, paint, wrap};
use super::mastermind::{key, numbered_history};
use super::progress::with_progress;
use crate::app::battleship::Squares;
use crate::app::training::SOURCES;
use crate::app::{AnyGame, App, Exercise, Judgement, Sitting, Trainer};
use crate::ui::look;
use crate::ui::terminal::{complain, say, set_farewell};
use crate::ui::words::battleship::afloat;
use crate::ui::words::training as words;
use crate::util::plain::folded;

const HELP: &str = "Type one move, as in a game; it is judged at once. hint gives a step of the way. quit leaves, and every answer is saved.";

pub fn begin(app: &App, sitting: Sitting) -> Result<Trainer> {
    let training = with_progress("Reviewing your games", SOURCES, |tick| app.training(tick))?;
    for error in &training.errors {
        complain(format_args!("warning: some attempts are left out: {error}"));
    }
    Ok(training.begin(app, sitting))
}

pub fn train(console: &mut Console, mut trainer: Trainer) -> Result<()> {
    while let Some(exercise) = trainer.current() {
        let title = words::title(exercise, trainer.results.len() + 1, trainer.exercises.len());
        let (title, task) = (paint(look::STRONG, wrap(title)), wrap(words::task(exercise)));
        say(format_args!("\n{title}\n{task}\n\n{}\n", board(exercise)))?;
        let judgement = ask(console, exercise)?;
        let way = exercise.needs_explaining(&judgement).then(|| words::steps(exercise));
        trainer.record(&judgement)?;
        say(verdict(&judgement))?;
        if let Some(steps) = way {
            say(format_args!("\nThe way to it:\n{}", numbered_paragraphs(steps.into_iter())))?;
        }
        set_farewell(words::tally(&trainer));
    }
    set_farewell(None);
    say(format_args!("\n{}", paint(look::STRONG, words::tally(&trainer))))
}

fn ask(console: &mut Console, exercise: &Exercise) -> Result<Judgement> {
    let mut hints = 0;
    loop {
        let answer = console.ask("Your answer: ", |text| match &*folded(text) {
            "help" | "?" => Err(anyhow::anyhow!(HELP.trim_end_matches('.'))),
            "hint" => Ok(None),
            _ => exercise.judge(exercise.puzzle.read(text)?).map(Some),
        })?;
        match answer {
            Some(judgement) => return Ok(judgement),
            None => say(wrap(words::hint(exercise, hints)))?,
        }
        hints += 1;
    }
}

fn board(exercise: &Exercise) -> String {
    match exercise.puzzle.board() {
        AnyGame::Mastermind(view) => {
            format!("{}\n\n{}", numbered_history(&view), key(view.terms.rules))
        }
        AnyGame::Battleship(chart) => {
            let lines = grid::marks(&chart, Squares::NONE, Squares::NONE).join("\n");
            format!("{lines}\n    {}", afloat(&chart))
        }
    }
}

fn verdict(judgement: &Judgement) -> String {
    let told = wrap(format!("{}. {}", grade(judgement.verdict().grade), words::why(judgement)));
    match judgement {
        AnyGame::Battleship(judged) if judged.verdict().grade.is_mistake() => {
            let marked = [judged.shot.square, judged.par].into_iter().collect();
            format!("{told}\n{}", grid::odds(&judged.chart, &judged.odds, marked))
        }
        _ => told,
    }
}
