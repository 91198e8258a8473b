//! The screen for each place that there is to go. So no screen need know of another.

use anyhow::Result;
use itertools::Itertools;

use super::backup::BackupScreen;
use super::clue_form::ClueForm;
use super::fleet_puzzle::FleetFormScreen;
use super::frame::Note;
use super::friends::{NameForm, PasteScreen, SendScreen};
use super::listing::ListingScreen;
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
use crate::app::{Activity, Arrival, Codebreaker, NewGame, RetryOrder, SetupStep, with_game};
use crate::ui::message::Message;
use crate::ui::models::{CodeMaker, Listing, Worksheet, lessons};

/// A screen, and its address if it has one of its own.
pub type Opened = (Box<dyn Screen>, Option<String>);

pub fn at(context: &Context, address: &str) -> Result<Opened> {
    if address == address::TRASH {
        return Ok((Box::new(Trash::default()), None));
    }
    if address == address::MORE {
        return Ok((Box::new(MenuScreen::more(&context.app)), None));
    } else if let Some(choices) = address.strip_prefix("/past/") {
        return Ok((Box::new(PastGames::at(choices)), None));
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
    let screen: Box<dyn Screen> = match app.naming_first(to) {
        Activity::New(new) => return begin(context, *new),
        Activity::Play(game) => {
            return activity(context, Activity::PlayOn(game, Arrival::default()));
        }
        Activity::Retry(RetryOrder { game, after, fresh }) => {
            return activity(context, Activity::Play(app.retry(&game, after, fresh)?));
        }
        Activity::PlayOn(game, arrival) => {
            with_game!(app.open(&game)?, game => Box::new(PlayScreen::new(app, game, arrival)?))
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
        Activity::Lessons(game) => Box::new(MenuScreen::behind(lessons(app, game), "")),
        Activity::AskForCounts => Box::new(FleetFormScreen::default()),
        Activity::AskForClues => Box::new(ClueForm::default()),
        Activity::Compare(games) => Box::new(friends::comparison(app, games)?),
        Activity::WebPage(game) => return activity(context, Activity::Share(game)),
        it @ (Activity::Share(_) | Activity::SharePuzzle(_) | Activity::Send(_)) => {
            Box::new(SendScreen(Message::of(app, &it)?))
        }
        Activity::AskName(then) => Box::new(NameForm::new(app, *then)),
        Activity::Open(code) => return activity(context, app.open_message(&code, None)?),
        Activity::Challenge(to, terms) => return begin(context, app.next_challenge(&to, terms)?),
        Activity::Friends => Box::new(ListingScreen::new(app, Listing::of_friends(app)?, None)?),
        Activity::Friend(name) => {
            Box::new(ListingScreen::new(app, Listing::of_friend(app, &name)?, None)?)
        }
        Activity::Delivery(delivery) => {
            let codes = delivery.letters.iter().map(|letter| &letter.code).join("\n");
            let astray = delivery.is_astray.then_some(codes);
            Box::new(ListingScreen::new(app, Listing::of_delivery(app, &delivery)?, astray)?)
        }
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

fn begin(context: &Context, new: NewGame) -> Result<Opened> {
    let new = context.app.spare_questions(new)?;
    let screen: Box<dyn Screen> = match context.app.begin(&new)? {
        SetupStep::Begun(game, arrival) => {
            context.app.remember_placing(&new)?;
            return activity(context, Activity::PlayOn(game, arrival));
        }
        SetupStep::Ask => Box::new(Form::new(new)),
        SetupStep::HandOver => Box::new(HandOver(new)),
        SetupStep::TypeSecret(rules) => Box::new(SecretScreen::new(new, rules)),
        SetupStep::PlaceFleet(draft) => Box::new(PlacingScreen::new(new, *draft)?),
        SetupStep::Send(code) => return activity(context, Activity::Send(code)),
    };
    Ok((screen, None))
}
