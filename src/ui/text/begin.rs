//! The questions before a game, one at a time.

use anyhow::Result;
use itertools::Itertools;

use super::{Console, battleship, mastermind};
use crate::app::{App, Edit, NewGame, Question, SaveFile, Step};
use crate::ui::terminal::{is_attended, say, set_farewell};
use crate::ui::words;
use crate::util::plain::Name;

const REVISIT: &str =
    "You have begun this daily already, so here it is, with the options it had then.";

pub fn begin(console: &mut Console, app: &App, mut new: NewGame) -> Result<SaveFile> {
    set_farewell(words::NOT_SAVED.to_owned());
    if is_attended() {
        app.recall(&mut new);
    }
    loop {
        match app.next_step(&new)? {
            Step::Ask => {
                new.questions().iter().try_for_each(|question| ask(console, question, &mut new))?;
                new.answered = true;
            }
            Step::TypeSecret => {
                new.secret = Some(mastermind::ask_secret(console, new.mastermind.rules)?)
            }
            Step::PlaceFleet(draft) => new.fleet = Some(battleship::ask_fleet(console, *draft)?),
            Step::Play(file) => return Ok(file),
            Step::Revisit(file) => return say(format_args!("\n{REVISIT}")).map(|()| file),
        }
    }
}

fn ask(console: &mut Console, question: &Question, new: &mut NewGame) -> Result<()> {
    let (label, default) = (question.label, (question.answer)(new));
    match question.edit {
        Edit::Name(name) => {
            let read = |text: &str| {
                let name = if text.is_empty() { &default } else { text }.parse::<Name>();
                name.map_err(|why| format!("that name will not do: {why}"))
            };
            *name(new) = console.ask_verbatim(&format!("{label} [{default}]: "), read)?.to_string();
        }
        Edit::Step(step) => {
            let (mut trial, mut answers) = (new.clone(), Vec::new());
            while !answers.contains(&(question.answer)(&trial)) {
                answers.push((question.answer)(&trial));
                step(&mut trial, 1);
            }
            let choices = answers.iter().map(String::as_str).zip(0..).collect_vec();
            let steps = console.choose(&format!("{label}, {}", answers.join(" or ")), &choices)?;
            (0..steps).for_each(|_| step(new, 1));
        }
    }
    Ok(())
}
