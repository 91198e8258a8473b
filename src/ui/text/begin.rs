//! The questions before a game, one at a time.

use anyhow::Result;
use itertools::Itertools;

use super::layout::{paint, wrap};
use super::{Console, battleship, mastermind};
use crate::app::{Activity, App, Company, Edit, NewGame, Question, Source, Step};
use crate::ui::terminal::{is_attended, is_dumb, say, set_farewell};
use crate::ui::{look, words};
use crate::util::plain::Name;

/// A challenge is only a code, and leaves no game to play.
pub fn begin(console: &mut Console, app: &App, mut new: NewGame) -> Result<Option<Activity>> {
    let is_second_half = matches!(new.source, Source::Duel(_));
    set_farewell(
        if is_second_half {
            "The first half is saved. To play the second: pegboard resume"
        } else {
            words::NOT_SAVED
        }
        .to_owned(),
    );
    if is_attended() {
        app.recall(&mut new);
        if new.source == Source::Random
            && new.battleship.rules == Default::default()
            && matches!(new.company, Company::Computer)
            && !new.questions().is_empty()
        {
            say(wrap(words::battleship::QUICKER))?;
        }
    }
    loop {
        let (step, look_away) = (app.next_step(&new)?, words::friends::look_away(&new));
        let is_second = matches!(new.company, Company::Friend { first_fleet: Some(_), .. });
        let is_hiding = matches!(step, Step::TypeSecret | Step::PlaceFleet(_));
        if let Some(text) =
            look_away.as_ref().filter(|_| is_hiding || is_second && matches!(step, Step::Ask))
        {
            say(format_args!("\n{}", paint(look::STRONG, wrap(text))))?;
        }
        match step {
            Step::Ask => {
                new.questions().iter().try_for_each(|question| ask(console, question, &mut new))?;
                new.answered = true;
            }
            Step::TypeSecret => {
                new.secret = Some(mastermind::ask_secret(console, new.mastermind.rules)?)
            }
            Step::PlaceFleet(draft) => {
                // Where the screen cannot be wiped, a fleet that must stay unseen is not drawn.
                let is_drawn = look_away.is_none() || is_attended() && !is_dumb();
                let fleet = battleship::ask_fleet(console, *draft, is_drawn);
                if look_away.is_some() {
                    console.wipe()?;
                }
                new = new.with_fleet(fleet?);
            }
            Step::Send(code) => {
                set_farewell(None);
                return say(format_args!("\n{}\n{code}", crate::ui::terminal::command::TO_ACCEPT))
                    .map(|()| None);
            }
            Step::Begun(game) => return Ok(Some(game)),
        }
    }
}

fn ask(console: &mut Console, question: &Question, new: &mut NewGame) -> Result<()> {
    let (label, default) = (question.label, (question.answer)(new));
    match question.edit {
        Edit::Name(name) => {
            let read = |text: &str| {
                // A script may well have a player of that name.
                if is_attended() && ["help", "?"].contains(&text) {
                    return Err(format!(
                        "type a name, or just Enter. {}",
                        question.about.trim_end_matches('.')
                    ));
                }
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
