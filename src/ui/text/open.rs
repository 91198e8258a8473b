//! Does what a command or the menu asked for.

use anyhow::Result;

use super::codebreaker::break_code;
use super::game::TextGame;
use super::play::{self, Ending};
use super::progress::with_progress;
use super::{Console, begin, friends, list, replay, review, stats, train};
use crate::app::{App, Codebreaker, SaveError, SavedGame, Sequel, Summary, with_game};
use crate::ui::terminal::{complain, say};
use crate::ui::{Opening, Purpose, last_game, words};
use crate::util::progress::UNWATCHED;

/// If that was a game, returns how it ended.
pub fn open(console: &mut Console, app: &App, opening: Opening) -> Result<Option<Ending>> {
    let (file, purpose) = match opening {
        Opening::New(new) => match begin::begin(console, app, *new)? {
            Some(file) => (file, Purpose::Play),
            None => return Ok(None),
        },
        Opening::Saved(file, purpose) => (file, purpose),
        Opening::List { filter, all } => return say(list::list(app, filter, all)?).map(|()| None),
        Opening::Stats => return say(stats::stats(&stats::read(app)?)).map(|()| None),
        Opening::Train { count } => {
            return train::train(console, train::begin(app, count)?).map(|()| None);
        }
        Opening::Choices(choices) => {
            return friends::choose(console, choices)?
                .map_or(Ok(None), |next| open(console, app, next));
        }
        Opening::AskCode { to_play } => {
            return friends::ask_code(console, app, to_play)
                .and_then(|next| open(console, app, next));
        }
        Opening::Share(file) => {
            return friends::share(app, &file.map_or_else(|| last_game(app), Ok)?).map(|()| None);
        }
        Opening::WebPage => {
            return say(with_progress("Reviewing", 1, |_| {
                app.write_page(&last_game(app)?, UNWATCHED)
            })?)
            .map(|()| None);
        }
        Opening::Compare(files) => return say(friends::compare(app, &files)?).map(|()| None),
        Opening::CodeMaker => return break_code(console, Codebreaker::usual()).map(|()| None),
        Opening::Menu => return Ok(None),
    };
    let ending = with_game!(app.open(&file)?, game => open_saved(console, app, game, purpose))?;
    let Some(mut ending) = ending else { return Ok(None) };
    match app.sequel(&app.summary(&file)?) {
        Some(Sequel::Compare(files)) => {
            ending.afterword.insert_str(0, &format!("\n{}\n\n", friends::compare(app, &files)?))
        }
        Some(other_half) => return open(console, app, other_half.into()),
        None => {}
    }
    Ok(Some(ending))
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
        Purpose::Replay { at, seat } => replay::replay(console, &game.replay_for(seat), at)?,
        Purpose::Review { all, seat } => say(review::review(game.replay_for(seat), all)?)?,
    }
    Ok(None)
}

pub fn report(error: &anyhow::Error) {
    complain(format_args!("error: {error:#}"));
    error.downcast_ref().and_then(SaveError::remedy).into_iter().for_each(complain);
}

pub fn warn_if_torn(game: &Summary) {
    if game.report.torn_bytes > 0 {
        complain(format_args!("warning: {} {}", game.file.path.display(), words::TORN));
    }
}

pub fn warn_of_strays(app: &App) {
    if let Some((strays, command)) = words::saves::strays(app) {
        complain(format_args!("warning: {strays}."));
        complain(format_args!("To merge: {command}"));
    }
}
