//! The steps before a game, one question at a time.

use anyhow::Result;
use itertools::Itertools;

use super::console::refuse;
use super::layout::{keyed, paint, wrap};
use super::{Console, battleship, mastermind};
use crate::app::{Activity, App, NewGame, Question, SetupStep};
use crate::ui::look;
use crate::ui::terminal::command::unsaved;
use crate::ui::terminal::{is_attended, is_dumb, say, set_farewell};
use crate::ui::words::menu as words;
use crate::util::plain::{Name, folded};

/// A challenge is only a share code, and leaves no game to play.
pub fn begin(console: &mut Console, app: &App, mut new: NewGame) -> Result<Option<Activity>> {
    set_farewell(unsaved(&new));
    if is_attended() {
        app.recall(&mut new);
    }
    loop {
        let (step, look_away) = (app.begin(&new)?, words::look_away(&new));
        if let Some(text) = look_away
            .as_ref()
            .filter(|_| matches!(step, SetupStep::HandOver | SetupStep::TypeSecret(_)))
        {
            say(format_args!("\n{}", paint(look::STRONG, wrap(text))))?;
        }
        new = match step {
            SetupStep::HandOver => {
                if is_attended() {
                    console.ask_verbatim("Press Enter when they have. ", |_| Ok::<_, &str>(()))?;
                }
                new.handed_over()
            }
            SetupStep::Ask if new.is_overview() => overview(console, new)?,
            SetupStep::Ask => {
                // An answer can make a later question needless.
                for nth in 0.. {
                    let Some(question) = new.questions().into_iter().nth(nth) else { break };
                    new = ask_in_turn(console, &question, &new)?;
                }
                if let Some(caution) = words::caution(&new) {
                    say(wrap(caution))?;
                }
                new.answered()
            }
            SetupStep::TypeSecret(rules) => {
                new.with_secret(mastermind::ask_secret(console, rules)?)
            }
            SetupStep::PlaceFleet(draft) => {
                // Where the screen cannot be wiped, a fleet that must stay unseen is not drawn.
                let is_drawn = look_away.is_none() || is_attended() && !is_dumb();
                let fleet = battleship::ask_fleet(console, *draft, is_drawn);
                if look_away.is_some() {
                    console.wipe()?;
                }
                new.with_fleet(fleet?)
            }
            SetupStep::Send(code) => {
                set_farewell(None);
                return say("").map(|()| Some(Activity::Send(code)));
            }
            SetupStep::Begun(game, arrival) => return Ok(Some(Activity::PlayOn(game, arrival))),
        }
    }
}

/// Shows all the answers at once, and changes those that the player picks.
fn overview(console: &mut Console, mut new: NewGame) -> Result<NewGame> {
    loop {
        let questions = new.questions();
        let line = |(question, key): (&Question, char)| {
            format!("  {}", keyed(key, &format!(" {:<17}{}", question.label, question.answer)))
        };
        say(format_args!(
            "\n{}\n{}\n",
            paint(look::STRONG, words::heading(&new)),
            questions.iter().zip('1'..).map(line).format("\n")
        ))?;
        if let Some(caution) = words::caution(&new) {
            say(format_args!("{}\n", paint(look::BAD, wrap(caution))))?;
        }
        let read = |text: &str| match &*folded(text) {
            "start" | "y" | "yes" => new.clash().map_or(Ok(None), |why| Err(why.to_owned())),
            typed => {
                let picked =
                    typed.parse::<usize>().ok().and_then(|nth| questions.get(nth.checked_sub(1)?));
                picked.map(Some).ok_or(format!(
                    "press Enter to start, or type a number from 1 to {}",
                    questions.len()
                ))
            }
        };
        match console.ask_or("Enter starts, and a number changes that line", "start", read)? {
            Some(question) => ask(console, question, &mut new)?,
            None => return Ok(new.answered()),
        }
    }
}

/// There is no way back to an earlier question, so an answer that clashes with one is refused.
fn ask_in_turn(console: &mut Console, question: &Question, new: &NewGame) -> Result<NewGame> {
    loop {
        let mut changed = new.clone();
        ask(console, question, &mut changed)?;
        match changed.clash() {
            Some(why) => refuse(why)?,
            None => return Ok(changed),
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
    new.answer(*topic, console.choose(&prompt, about, &options)?)
}
