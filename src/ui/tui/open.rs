//! The screen for each place that there is to go. So no screen need know of another.

use anyhow::Result;

use super::battleship::PlacingScreen;
use super::clue_form::ClueForm;
use super::compare;
use super::fleet_form::FleetFormScreen;
use super::form::Form;
use super::friends::{
    HandOverScreen, ListingScreen, MessageScreen, NameScreen, NoteScreen, PasteScreen,
};
use super::mastermind::{MakerScreen, SecretScreen};
use super::menu::MenuScreen;
use super::past::PastGames;
use super::play::PlayScreen;
use super::replay::ReplayScreen;
use super::screen::{Context, Screen};
use super::stats::StatsScreen;
use super::worksheet::{CONTROLS, WorksheetScreen};
use crate::app::{
    Activity, App, Arrival, Codebreaker, NewGame, RetryOrder, SetupStep, Submenu, Tick, with_game,
};
use crate::ui::models::{CodeMaker, Listing, Worksheet, lessons};
use crate::ui::terminal::write_page;

type Opened = Result<Box<dyn Screen>>;

pub fn open(context: &Context, activity: Activity) -> Opened {
    let app = &context.app;
    Ok(match app.naming_first(activity) {
        Activity::Menu | Activity::Quit => Box::new(MenuScreen::main(context)),
        Activity::New(new) => begin(context, *new)?,
        Activity::Play(game) => open(context, Activity::PlayOn(game, Arrival::default()))?,
        Activity::PlayOn(game, arrival) => {
            with_game!(app.open(&game)?, game => Box::new(PlayScreen::new(context, game, arrival)?))
        }
        Activity::Retry(RetryOrder { game, after, fresh }) => {
            open(context, Activity::Play(app.retry(&game, after, fresh)?))?
        }
        Activity::Replay { game, seat, at } => with_game!(app.open(&game)?, game => {
            Box::new(ReplayScreen::new(context, game.replay_for(seat)?, at.unwrap_or(0))?)
        }),
        Activity::Review { game, seat, .. } => with_game!(app.open(&game)?, game => {
            Box::new(ReplayScreen::reviewing(context, game.replay_for(seat)?)?)
        }),
        Activity::List { filter, .. } => Box::new(PastGames::new(context, filter)?),
        Activity::PastGames | Activity::Import(_) => {
            Box::new(PastGames::new(context, Default::default())?)
        }
        Activity::Train(order) => Box::new(WorksheetScreen::of_training(context, order)),
        Activity::Puzzle(order) => {
            Box::new(WorksheetScreen::new(Worksheet::of_puzzle(app, order, CONTROLS)?.0))
        }
        Activity::Lesson(technique) => {
            Box::new(WorksheetScreen::new(Worksheet::of_lesson(app, technique)?))
        }
        Activity::Lessons(game) => {
            Box::new(MenuScreen::behind(context, move |app| lessons(app, game)))
        }
        Activity::AskForCounts => Box::new(FleetFormScreen::default()),
        Activity::AskForClues => Box::new(ClueForm::default()),
        Activity::ListPuzzles => open(context, Activity::Submenu(Submenu::Puzzles))?,
        Activity::Submenu(submenu) => {
            Box::new(MenuScreen::behind(context, move |app| submenu.menu(app)))
        }
        Activity::AskForMessage => Box::new(PasteScreen::default()),
        Activity::Tell(text, _) => {
            Box::new(NoteScreen::new(context, "Nothing to do", move |_, _| Ok(text.into())))
        }
        it @ (Activity::Share(_) | Activity::SharePuzzle(_) | Activity::Send(_)) => {
            Box::new(MessageScreen::new(app, it)?)
        }
        Activity::AskName(then) => Box::new(NameScreen::new(app, *then)),
        Activity::Open(code) => open(context, app.open_message(&code, None)?)?,
        Activity::Challenge(to, terms) => begin(context, app.next_challenge(&to, terms)?)?,
        Activity::Friends => Box::new(ListingScreen::new(app, Listing::of_friends)?),
        Activity::Friend(name) => {
            Box::new(ListingScreen::new(app, move |app| Listing::of_friend(app, &name))?)
        }
        Activity::Delivery(it) => {
            Box::new(ListingScreen::new(app, move |app| Listing::of_delivery(app, &it))?)
        }
        Activity::WebPage(game) => {
            let write = move |app: &App, tick: Tick| write_page(app, &game, None, tick);
            Box::new(NoteScreen::new(context, "A web page", write))
        }
        Activity::Compare(games) => compare::screen(context, games)?,
        Activity::CodeMaker => Box::new(MakerScreen(CodeMaker::new(Codebreaker::usual())?)),
        Activity::Stats => Box::new(StatsScreen::new(context)?),
    })
}

fn begin(context: &Context, mut new: NewGame) -> Opened {
    context.app.recall(&mut new);
    Ok(match context.app.begin(&new)? {
        SetupStep::Ask => Box::new(Form::new(new)),
        SetupStep::TypeSecret(rules) => Box::new(SecretScreen::new(new, rules)),
        SetupStep::PlaceFleet(draft) => Box::new(PlacingScreen::new(new, *draft)),
        SetupStep::HandOver => Box::new(HandOverScreen(new)),
        SetupStep::Send(code) => open(context, Activity::Send(code))?,
        SetupStep::Begun(game, arrival) => open(context, Activity::PlayOn(game, arrival))?,
    })
}
