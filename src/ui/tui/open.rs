//! The screen for each place that there is to go. So no screen need know of another.

use anyhow::Result;

use super::battleship::PlacingScreen;
use super::choices::Choices;
use super::form::Form;
use super::game::ScreenGame;
use super::home::Home;
use super::mastermind::{MakerScreen, SecretScreen};
use super::past::PastGames;
use super::play::PlayScreen;
use super::replay::ReplayScreen;
use super::screen::{Context, Screen};
use super::stats::StatsScreen;
use super::train::TrainScreen;
use crate::app::{Codebreaker, NewGame, SavedGame, Step, with_game};
use crate::ui::{Opening, Purpose};

type Opened = Result<Box<dyn Screen>>;

pub fn open(context: &Context, opening: Opening) -> Opened {
    Ok(match opening {
        Opening::Menu => Box::new(Home::new(context)),
        Opening::New(new) => begin(context, *new)?,
        Opening::Saved(file, purpose) => {
            with_game!(context.app.open(&file)?, game => saved(context, game, purpose)?)
        }
        Opening::List { filter, .. } => Box::new(PastGames::new(context, filter)?),
        Opening::Train { count } => Box::new(TrainScreen::new(context, count)),
        Opening::Presets => Box::new(Choices::presets()),
        Opening::CodeMaker => Box::new(MakerScreen::new(Codebreaker::usual())?),
        Opening::Stats => Box::new(StatsScreen::new(context)?),
    })
}

fn begin(context: &Context, mut new: NewGame) -> Opened {
    if !new.answered {
        context.app.recall(&mut new);
    }
    Ok(match context.app.next_step(&new)? {
        Step::Ask => Box::new(Form::new(new)),
        Step::TypeSecret => Box::new(SecretScreen::new(new)),
        Step::PlaceFleet(draft) => Box::new(PlacingScreen::new(new, *draft)),
        Step::Play(file) | Step::Revisit(file) => {
            open(context, Opening::Saved(file, Purpose::Play))?
        }
    })
}

fn saved<G: ScreenGame>(context: &Context, game: SavedGame<G>, purpose: Purpose) -> Opened {
    let at = match purpose {
        Purpose::Play if game.summary().status.is_over() => game.summary().moves,
        Purpose::Play => return Ok(Box::new(PlayScreen::new(game.resume()?))),
        Purpose::Replay { at } => at.unwrap_or(0),
        Purpose::Review { .. } => game.summary().check_reviewable().map(|()| 0)?,
    };
    Ok(Box::new(ReplayScreen::new(context, game.replay(), at)?))
}
