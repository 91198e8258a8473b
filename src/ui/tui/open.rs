//! The screen for each place that there is to go. So no screen need know of another.

use anyhow::Result;

use super::battleship::PlacingScreen;
use super::compare;
use super::form::Form;
use super::friends::{CodeScreen, NoteScreen};
use super::mastermind::{MakerScreen, SecretScreen};
use super::menu::MenuScreen;
use super::past::PastGames;
use super::play::PlayScreen;
use super::replay::ReplayScreen;
use super::screen::{Context, Screen};
use super::stats::StatsScreen;
use super::train::TrainScreen;
use crate::app::{Activity, App, Codebreaker, NewGame, Step, Tick, with_game};
use crate::ui::terminal::command::{self, TO_ACCEPT};
use crate::ui::terminal::write_page;

type Opened = Result<Box<dyn Screen>>;

pub fn open(context: &Context, activity: Activity) -> Opened {
    let app = &context.app;
    Ok(match activity {
        Activity::Menu | Activity::Quit => Box::new(MenuScreen::main(context)),
        Activity::New(new) => begin(context, *new)?,
        Activity::Play(ref game) | Activity::Revisit(ref game) => {
            let is_revisit = matches!(activity, Activity::Revisit(_));
            with_game!(app.open(game)?, game => Box::new(PlayScreen::new(context, game, is_revisit)?))
        }
        Activity::Retry { game, after, fresh } => {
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
        Activity::Train { count } => Box::new(TrainScreen::new(context, count)),
        Activity::Submenu(submenu) => Box::new(MenuScreen::behind(submenu)),
        Activity::AskCode { to_play } => Box::new(CodeScreen { to_play, code: String::new() }),
        Activity::Share(game) => {
            let game = app.or_last_finished(game)?;
            let write = move |app: &App, tick: Tick| {
                command::shared(app, &game, tick)
                    .map(|[result, code]| format!("{result}\n\n{TO_ACCEPT}\n{code}"))
            };
            Box::new(NoteScreen::new(context, "To share, without spoilers", write).kept())
        }
        Activity::WebPage(game) => {
            let game = app.or_last_finished(game)?;
            let write = move |app: &App, tick: Tick| write_page(app, &game, None, tick);
            Box::new(NoteScreen::new(context, "A web page", write).kept())
        }
        Activity::Compare(games) => compare::screen(context, games)?,
        Activity::CodeMaker => Box::new(MakerScreen::new(Codebreaker::usual())?),
        Activity::Stats => Box::new(StatsScreen::new(context)?),
    })
}

fn begin(context: &Context, mut new: NewGame) -> Opened {
    context.app.recall(&mut new);
    Ok(match context.app.begin(&new)? {
        Step::Ask => Box::new(Form::new(new)),
        Step::TypeSecret(rules) => Box::new(SecretScreen::new(new, rules)),
        Step::PlaceFleet(draft) => Box::new(PlacingScreen::new(new, *draft)),
        Step::Send(code) => Box::new(
            NoteScreen::new(context, "A challenge", move |_, _| Ok(format!("{TO_ACCEPT}\n{code}")))
                .kept(),
        ),
        Step::Begun(game) => open(context, game)?,
    })
}
