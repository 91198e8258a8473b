//! Share codes: asking for one, giving one, and setting two games side by side.

use std::cell::RefCell;

use anyhow::Result;

use super::Console;
use super::progress::with_progress;
use crate::app::{Activity, App, GameId};
use crate::ui::terminal::{command, say};
use crate::ui::words::friends as words;

/// A code that mail has wrapped comes a line at a time, until it is whole or a line is blank.
pub fn ask_code(console: &mut Console, app: &App, to_play: bool) -> Result<Activity> {
    let (code, mut prompt) = (RefCell::new(String::new()), "The code: ");
    loop {
        let is_blank = console.ask_verbatim(prompt, |line| {
            code.borrow_mut().push_str(line);
            Ok::<_, &str>(line.is_empty())
        })?;
        if is_blank || app.accept(&code.borrow(), None).is_ok() {
            return app.open_code(&code.borrow(), to_play);
        }
        prompt = "The rest of it, or Enter: ";
    }
}

pub fn shared(app: &App, id: &GameId) -> Result<[String; 2]> {
    with_progress("Reviewing", app.summary(id)?.moves, |tick| command::shared(app, id, tick))
}

pub fn share(app: &App, id: &GameId) -> Result<()> {
    let [result, code] = shared(app, id)?;
    say(format_args!("{result}\n\n{}\n{code}", command::TO_ACCEPT))
}

pub fn comparison(app: &App, ids: &[GameId; 2]) -> Result<crate::app::Comparison> {
    let moves = app.summary(&ids[0])?.moves + app.summary(&ids[1])?.moves;
    with_progress("Reviewing", moves, |tick| app.compare(ids, tick))
}

pub fn compare(app: &App, ids: &[GameId; 2]) -> Result<String> {
    Ok(words::compared(&comparison(app, ids)?).join("\n"))
}
