//! The screen for each place that there is to go. So no screen need know of another.

use anyhow::Result;

use super::battleship::PlacingScreen;
use super::choices::ChoiceScreen;
use super::form::Form;
use super::friends::{CodeScreen, NoteScreen};
use super::game::ScreenGame;
use super::home::Home;
use super::mastermind::{MakerScreen, SecretScreen};
use super::past::PastGames;
use super::play::PlayScreen;
use super::replay::ReplayScreen;
use super::screen::{Context, Screen};
use super::stats::StatsScreen;
use super::train::TrainScreen;
use crate::app::{App, Codebreaker, NewGame, SavedGame, Seat, Sequel, Step, Tick, with_game};
use crate::ui::words::friends::{self, TO_ACCEPT};
use crate::ui::{Opening, Purpose, last_game};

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
        Opening::Choices(choices) => Box::new(ChoiceScreen::new(choices)),
        Opening::AskCode { to_play } => Box::new(CodeScreen { to_play, code: String::new() }),
        Opening::Share(file) => {
            let file = file.map_or_else(|| last_game(&context.app), Ok)?;
            let write = move |app: &App, tick: Tick| {
                friends::shared(app, &file, tick)
                    .map(|[result, code]| format!("{result}\n\n{TO_ACCEPT}\n{code}"))
            };
            Box::new(NoteScreen::new(context, "To share, without spoilers", write).kept())
        }
        Opening::WebPage => {
            let file = last_game(&context.app)?;
            Box::new(
                NoteScreen::new(context, "A web page", move |app, tick| {
                    app.write_page(&file, tick)
                })
                .kept(),
            )
        }
        Opening::Compare(files) => {
            let write = move |app: &App, tick: Tick| {
                Ok(friends::compared(&app.compare(&files, tick)?).join("\n"))
            };
            Box::new(NoteScreen::new(context, "Side by side", write))
        }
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
        Step::Send(code) => Box::new(
            NoteScreen::new(context, "A challenge", move |_, _| Ok(format!("{TO_ACCEPT}\n{code}")))
                .kept(),
        ),
        Step::Play(file) | Step::Revisit(file) => {
            open(context, Opening::Saved(file, Purpose::Play))?
        }
    })
}

fn saved<G: ScreenGame>(context: &Context, game: SavedGame<G>, purpose: Purpose) -> Opened {
    let (at, seat) = match purpose {
        Purpose::Play
            if game.summary().status.is_over()
                && let Some(Sequel::SecondHalf(new)) = context.app.sequel(game.summary()) =>
        {
            return begin(context, *new);
        }
        Purpose::Play if game.summary().status.is_over() => (game.summary().moves, Seat::First),
        Purpose::Play => return Ok(Box::new(PlayScreen::new(game)?)),
        Purpose::Replay { at, seat } => (at.unwrap_or(0), seat),
        Purpose::Review { seat, .. } => game.summary().check_reviewable().map(|()| (0, seat))?,
    };
    Ok(Box::new(ReplayScreen::new(context, game.replay_for(seat), at)?))
}
