//! The questions before a game, one at a time.

use anyhow::Result;
use itertools::Itertools;
use strum::VariantArray;

use super::layout::{paint, wrap};
use super::{Console, battleship, mastermind};
use crate::app::{App, Edit, NewGame, Preset, Question, SaveFile, Source, Step};
use crate::ui::terminal::{is_attended, say, set_farewell};
use crate::ui::{look, words};
use crate::util::plain::{Name, folded};

const REVISIT: &str =
    "You have begun this daily already, so here it is, with the options it had then.";

pub fn begin(console: &mut Console, app: &App, mut new: NewGame) -> Result<SaveFile> {
    set_farewell(words::NOT_SAVED.to_owned());
    if is_attended() {
        app.recall(&mut new);
        if new.source == Source::Random
            && new.battleship.rules == Default::default()
            && !new.questions().is_empty()
        {
            say(wrap(words::battleship::QUICKER))?;
        }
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
            if is_attended() {
                say(paint(look::FAINT, wrap(question.about)))?;
            }
            let choices = answers.iter().map(String::as_str).zip(0..).collect_vec();
            let steps = console.choose(
                &format!("{label}, {}", answers.join(" or ")),
                question.about,
                &choices,
            )?;
            (0..steps).for_each(|_| step(new, 1));
        }
    }
    Ok(())
}

pub fn choose_preset(console: &mut Console) -> Result<Option<NewGame>> {
    let line = |(preset, nth): (&Preset, usize)| {
        format!("  {}  {:<16}{}", paint(look::STRONG, nth), preset.to_string(), preset.about())
    };
    say(format_args!("\n{}\n", Preset::VARIANTS.iter().zip(1..).map(line).format("\n")))?;
    console.ask_or("Which game? Its number or name", "none", |text| {
        let typed = folded(text).replace(' ', "-");
        let is_meant = |&(preset, nth): &(&Preset, usize)| {
            [nth.to_string(), preset.to_string()].contains(&typed)
        };
        match Preset::VARIANTS.iter().zip(1..).find(is_meant) {
            None if !["n", "no", "none"].contains(&&*typed) => {
                Err("type one of the numbers above, or none")
            }
            found => Ok(found.map(|(preset, _)| preset.new_game())),
        }
    })
}
