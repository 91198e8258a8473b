//! The steps before a game, one question at a time.

use anyhow::Result;
use itertools::Itertools;

use super::console::refuse;
use super::layout::{paint, wrap};
use super::{Console, battleship, mastermind};
use crate::app::{Activity, App, NewGame, Question, Step};
use crate::ui::look;
use crate::ui::terminal::command::{TO_ACCEPT, unsaved};
use crate::ui::terminal::{is_attended, is_dumb, say, set_farewell};
use crate::ui::words::menu as words;
use crate::util::plain::Name;

/// A challenge is only a share code, and leaves no game to play.
pub fn begin(console: &mut Console, app: &App, mut new: NewGame) -> Result<Option<Activity>> {
    set_farewell(unsaved(&new));
    if is_attended() {
        app.recall(&mut new);
    }
    loop {
        let (step, look_away) = (app.begin(&new)?, words::look_away(&new));
        if let Some(text) = look_away.as_ref().filter(|_| !matches!(step, Step::Begun(_))) {
            say(format_args!("\n{}", paint(look::STRONG, wrap(text))))?;
        }
        new = match step {
            Step::Ask => {
                new.questions().iter().try_for_each(|question| ask(console, question, &mut new))?;
                new.answered()
            }
            Step::TypeSecret(rules) => new.with_secret(mastermind::ask_secret(console, rules)?),
            Step::PlaceFleet(draft) => {
                // Where the screen cannot be wiped, a fleet that must stay unseen is not drawn.
                let is_drawn = look_away.is_none() || is_attended() && !is_dumb();
                let fleet = battleship::ask_fleet(console, *draft, is_drawn);
                if look_away.is_some() {
                    console.wipe()?;
                }
                new.with_fleet(fleet?)
            }
            Step::Send(code) => {
                set_farewell(None);
                return say(format_args!("\n{TO_ACCEPT}\n{code}")).map(|()| None);
            }
            Step::Begun(game) => return Ok(Some(game)),
        }
    }
}

fn ask(console: &mut Console, question: &Question, new: &mut NewGame) -> Result<()> {
    let Question { topic, label, about, answer: default, options } = question;
    if options.is_empty() {
        let read = |text: &str| match text {
            // A script may well have a player of that name.
            "help" | "?" if is_attended() => {
                Err(format!("type a name, or just Enter. {}", about.trim_end_matches('.')))
            }
            _ => if text.is_empty() { default } else { text }
                .parse::<Name>()
                .map_err(|why| format!("that name will not do: {why}")),
        };
        return new.answer(
            *topic,
            &console.ask_verbatim(&format!("{label} [{default}]: "), read)?.to_string(),
        );
    }
    if is_attended() {
        say(paint(look::FAINT, wrap(about)))?;
    }
    let options =
        [default].into_iter().chain(options).unique().map(|it| (&**it, &**it)).collect_vec();
    let prompt = format!("{label}, {}", options.iter().map(|(option, _)| option).join(" or "));
    loop {
        match console.choose(&prompt, about, &options)? {
            kept if kept == default => return Ok(()),
            chosen if let Err(why) = new.answer(*topic, chosen) => refuse(why)?,
            _ => return Ok(()),
        }
    }
}
