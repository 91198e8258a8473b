//! The screen for each place that there is to go. So no screen need know of another.

use anyhow::{Context as _, Result};

use super::backup::BackupScreen;
use super::clue_form::ClueForm;
use super::frame::Note;
use super::friends::{PasteScreen, SendScreen};
use super::maker::MakerScreen;
use super::menu::MenuScreen;
use super::past::{PastGames, Trash};
use super::placing::PlacingScreen;
use super::play::PlayScreen;
use super::screen::{Context, Screen};
use super::set_up::{Form, HandOver, SecretScreen};
use super::stats::StatsScreen;
use super::worksheet::{CONTROLS, WorksheetScreen};
use super::{address, friends, review};
use crate::app::{
    Activity, Arrival, Challenge, Codebreaker, NewGame, RetryOrder, SetupStep, with_game,
};
use crate::ui::message::Message;
use crate::ui::models::{CodeMaker, Worksheet, lessons};

/// A screen, and its address if it has one of its own.
pub type Opened = (Box<dyn Screen>, Option<String>);

pub fn at(context: &Context, address: &str) -> Result<Opened> {
    if let Some(share_code) = address.strip_prefix(address::SENT) {
        let challenge =
            context.app.challenge(Some(share_code)).context("no such challenge was set here")?;
        return Ok(sending(challenge));
    }
    if address == address::TRASH {
        return Ok((Box::new(Trash::default()), None));
    }
    match address::read(&context.app, address)? {
        // The address of an entry is the keys that lead to it.
        Activity::Submenu(submenu) => {
            Ok((Box::new(MenuScreen::behind(submenu.menu(&context.app), address)), None))
        }
        other => activity(context, other),
    }
}

pub fn activity(context: &Context, to: Activity) -> Result<Opened> {
    let (app, mut address) = (&context.app, address::of(&to));
    let screen: Box<dyn Screen> = match to {
        Activity::New(new) => return begin(context, *new),
        Activity::Play(game) => {
            return activity(context, Activity::PlayOn(game, Arrival::default()));
        }
        Activity::Retry(RetryOrder { game, after, fresh }) => {
            return activity(context, Activity::Play(app.retry(&game, after, fresh)?));
        }
        Activity::PlayOn(game, arrival) => {
            with_game!(app.open(&game)?, game => Box::new(PlayScreen::new(game, arrival)?))
        }
        Activity::Replay { game, seat, .. } | Activity::Review { game, seat, .. } => {
            with_game!(app.open(&game)?, game => Box::new(review::screen(game.replay_for(seat)?)?))
        }
        Activity::Puzzle(order) => {
            let (worksheet, again) = Worksheet::of_puzzle(app, order, CONTROLS)?;
            address = address::of(&Activity::Puzzle(again));
            Box::new(WorksheetScreen::new(worksheet))
        }
        Activity::Lesson(technique) => {
            Box::new(WorksheetScreen::new(Worksheet::of_lesson(app, technique)?))
        }
        Activity::Lessons => Box::new(MenuScreen::behind(lessons(app), "")),
        Activity::AskForClues => Box::new(ClueForm::default()),
        Activity::Compare(games) => Box::new(friends::comparison(app, games)?),
        Activity::Share(game) | Activity::WebPage(game) => Box::new(friends::sharing(app, game)?),
        Activity::AskForMessage => Box::new(PasteScreen::default()),
        Activity::Tell(text, next) => {
            Box::new(Note::new("Nothing to play", text, next.map(|it| *it)))
        }
        Activity::List { .. } | Activity::PastGames => Box::new(PastGames::default()),
        Activity::Import(_) => Box::new(BackupScreen::default()),
        Activity::Stats => Box::new(StatsScreen::new(app)?),
        Activity::Train(order) => Box::new(WorksheetScreen::of_training(app, order)?),
        Activity::CodeMaker => Box::new(MakerScreen(CodeMaker::new(Codebreaker::usual())?)),
        Activity::Menu | Activity::ListPuzzles | Activity::Submenu(_) | Activity::Quit => {
            Box::new(MenuScreen::main(app))
        }
    };
    Ok((screen, address))
}

fn begin(context: &Context, mut new: NewGame) -> Result<Opened> {
    context.app.recall(&mut new);
    let screen: Box<dyn Screen> = match context.app.begin(&new)? {
        SetupStep::Begun(game, arrival) => {
            return activity(context, Activity::PlayOn(game, arrival));
        }
        SetupStep::Ask => Box::new(Form::new(new)),
        SetupStep::HandOver => Box::new(HandOver(new)),
        SetupStep::TypeSecret(rules) => Box::new(SecretScreen::new(new, rules)),
        SetupStep::PlaceFleet(draft) => Box::new(PlacingScreen::new(new, *draft)),
        SetupStep::Send(challenge) => return Ok(sending(challenge)),
    };
    Ok((screen, None))
}

fn sending(challenge: Challenge) -> Opened {
    let address = address::sent(&challenge);
    (Box::new(SendScreen(Message::of_challenge(challenge))), Some(address))
}
