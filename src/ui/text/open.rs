//! Does what a command or the menu asked for.

use anyhow::Result;

use super::code_maker::break_code;
use super::layout::{paint, wrap};
use super::play::{self, Afterword};
use super::worksheet::{CONTROLS, round, work};
use super::{Console, begin, choose, friends, list, replay, review, share, stats};
use crate::app::{
    Activity, App, Arrival, Codebreaker, GameId, NextStep, RetryOrder, StreakWarning, Summary,
    with_game,
};
use crate::ui::models::{Choice, Listing, Worksheet, lessons};
use crate::ui::terminal::command::suggest;
use crate::ui::terminal::message::Message;
use crate::ui::terminal::{complain, is_attended, say, set_farewell};
use crate::ui::{look, words};

/// If the activity was a game, this returns how it ended.
pub fn open(console: &mut Console, app: &App, activity: Activity) -> Result<Option<Afterword>> {
    let saved = |id: &GameId| {
        app.open(id).inspect(|game| with_game!(game, game => warn_if_torn(game.summary())))
    };
    let leads_to = match activity {
        Activity::Play(id) => Some(Activity::PlayOn(id, Arrival::default())),
        Activity::PlayOn(id, arrival) => {
            let mut afterword =
                with_game!(app.open(&id)?, game => play::play(console, game, arrival))?;
            match afterword.follows.take() {
                Some(Activity::Compare(games)) => {
                    afterword.text.insert_str(0, &format!("\n{}\n\n", share::compare(app, &games)?))
                }
                Some(other_half) => return open(console, app, other_half),
                None => {}
            }
            return answer(console, app, afterword);
        }
        Activity::New(new) => begin::begin(console, app, *new)?,
        Activity::Retry(RetryOrder { game, after, fresh }) => {
            saved(&game)?;
            Some(Activity::Play(app.retry(&game, after, fresh)?))
        }
        Activity::Submenu(submenu) => Some(choose::from_menu(console, app, submenu.menu(app))?),
        Activity::Lessons(game) => Some(choose::from_menu(console, app, lessons(app, game))?),
        Activity::AskForCounts => super::fleet_puzzle::ask_for_counts(console)?,
        Activity::AskForClues => choose::clues(console)?,
        Activity::PastGames => choose::past_game(console, app)?,
        Activity::AskForMessage => {
            Some(app.open_message(&console.rest_of_message(String::new())?, None)?)
        }
        Activity::Open(code) => Some(app.open_message(&code, None)?),
        Activity::Delivery(delivery) => friends::delivery(app, *delivery)?,
        Activity::Friends => friends::listing(console, &Listing::of_friends(app)?)?,
        Activity::Friend(name) => friends::listing(console, &Listing::of_friend(app, &name)?)?,
        Activity::Challenge(to, terms) => Some(app.next_challenge(&to, terms)?.into()),
        Activity::AskName(then) => Some(share::ask_name(console, app, &then)?),
        last => {
            match last {
                Activity::Replay { game, seat, at } => {
                    with_game!(saved(&game)?, game => replay::replay(console, &game.replay_for(seat)?, at))
                }
                Activity::Review { game, seat, every_move } => say(
                    with_game!(saved(&game)?, game => review::review(game.replay_for(seat)?, every_move))?,
                ),
                Activity::List { filter, all } => say(list::list(app, filter, all)?),
                Activity::Stats => stats::show(app),
                Activity::Train(order) => {
                    let (trainer, errors) = round(app, order)?;
                    work(console, app, Worksheet::of_training(trainer, &errors, CONTROLS))
                }
                Activity::Puzzle(order) => {
                    work(console, app, Worksheet::of_puzzle(app, order, CONTROLS)?.0)
                }
                Activity::Lesson(technique) => {
                    work(console, app, Worksheet::of_lesson(app, technique)?)
                }
                Activity::ListPuzzles => say(list::puzzles(app)?),
                Activity::Share(_) | Activity::SharePuzzle(_) | Activity::Send(_) => {
                    share::share(app, &share::named(console, app, last)?)
                }
                Activity::Compare(games) => say(share::compare(app, &games)?),
                Activity::CodeMaker => break_code(console, Codebreaker::usual()),
                Activity::Tell(text, next) => {
                    say(wrap(text))?;
                    next.iter().try_for_each(|next| say(suggest(next)))
                }
                _ => Ok(()),
            }?;
            None
        }
    };
    leads_to.map_or(Ok(None), |next| open(console, app, next))
}

/// After a friend's game, a person is offered to set them the next. Otherwise the answer goes alone.
fn answer(console: &mut Console, app: &App, mut afterword: Afterword) -> Result<Option<Afterword>> {
    let Some(heading) = afterword.answer.take() else { return Ok(Some(afterword)) };
    let reply = afterword.reply.take();
    if let Some(reply) = reply.clone().filter(|_| !is_attended()) {
        afterword.text += &format!("\n{}", suggest(&reply.offered("To answer with a challenge")));
    }
    say(format_args!("{}\n", std::mem::take(&mut afterword.text)))?;
    let share = Activity::Share(afterword.game.clone());
    set_farewell(suggest(&share.clone().offered("To send your answer")));
    if let Some(reply) = reply.filter(|_| is_attended()) {
        let question = format!("{}? yes or no", Choice::of(reply.clone()).label);
        let about = "Yes sends your result with a challenge, and no sends just your result.";
        if console.choose(&question, about, &[("yes", true), ("no", false)])? {
            return open(console, app, reply);
        }
    }
    let message = Message::of(app, &share::named(console, app, share)?)?;
    set_farewell(None);
    afterword.text = format!("{}\n{}", paint(look::STRONG, heading), message.printed());
    Ok(Some(afterword))
}

pub fn report(error: &anyhow::Error, is_in_menu: bool) {
    complain(format_args!("error: {error:#}"));
    // Inside the menu, there is no need to say how to reach it.
    NextStep::after(error)
        .filter(|next| !is_in_menu || !matches!(next.activity, Activity::Menu))
        .iter()
        .map(suggest)
        .for_each(complain);
}

/// Warns of what is about to happen to the streak, and says whether to go on.
pub fn heed(warning: Option<StreakWarning>) -> Result<bool> {
    let Some(warning) = warning else { return Ok(true) };
    complain(format_args!("warning: {}", words::streak(warning)));
    Console::default().confirm("Go on?")
}

pub fn warn_if_torn(game: &Summary) {
    if game.report.torn_bytes > 0 {
        complain(format_args!("warning: {} {}", game.place, words::TORN));
    }
}

pub fn warn_of_strays(strays: usize) {
    if let Some((strays, merge)) = words::saves::strays(strays) {
        complain(format_args!("warning: {strays}."));
        complain(suggest(&merge));
    }
}
