//! Does what a command or the menu asked for.

use anyhow::Result;

use super::codebreaker::break_code;
use super::game::TextGame;
use super::play::{self, Ending};
use super::{Console, begin, list, replay, review, stats, train};
use crate::app::{App, Codebreaker, SaveError, SavedGame, Summary, with_game};
use crate::ui::terminal::{complain, say};
use crate::ui::{Opening, Purpose, words};

/// If that was a game, returns how it ended.
pub fn open(console: &mut Console, app: &App, opening: Opening) -> Result<Option<Ending>> {
    let (file, purpose) = match opening {
        Opening::New(new) => (begin::begin(console, app, *new)?, Purpose::Play),
        Opening::Saved(file, purpose) => (file, purpose),
        Opening::List { filter, all } => return say(list::list(app, filter, all)?).map(|()| None),
        Opening::Stats => return say(stats::stats(&stats::read(app)?)).map(|()| None),
        Opening::Train { count } => {
            return train::train(console, train::begin(app, count)?).map(|()| None);
        }
        Opening::Presets => {
            return begin::choose_preset(console)?
                .map_or(Ok(None), |new| open(console, app, new.into()));
        }
        Opening::CodeMaker => return break_code(console, Codebreaker::usual()).map(|()| None),
        Opening::Menu => return Ok(None),
    };
    with_game!(app.open(&file)?, game => open_saved(console, app, game, purpose))
}

fn open_saved<G: TextGame>(
    console: &mut Console,
    app: &App,
    game: SavedGame<G>,
    purpose: Purpose,
) -> Result<Option<Ending>> {
    warn_if_torn(game.summary());
    match purpose {
        Purpose::Play => return play::play(console, app, game).map(Some),
        Purpose::Replay { at } => replay::replay(console, &game.replay(), at)?,
        Purpose::Review { all } => say(review::review(game, all)?)?,
    }
    Ok(None)
}

pub fn report(error: &anyhow::Error) {
    complain(format_args!("error: {error:#}"));
    error.downcast_ref().and_then(SaveError::remedy).into_iter().for_each(complain);
}

pub fn warn_if_torn(game: &Summary) {
    if game.condition.torn_bytes > 0 {
        complain(format_args!("warning: {} {}", game.file.path.display(), words::TORN));
    }
}

pub fn warn_of_strays(app: &App) {
    if let Some((strays, command)) = words::saves::strays(app) {
        complain(format_args!("warning: {strays}."));
        complain(format_args!("To merge: {command}"));
    }
}
