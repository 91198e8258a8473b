//! The short lists behind the menu, and the codes that they lead to.

use std::cell::RefCell;

use anyhow::Result;
use itertools::Itertools;

use super::Console;
use super::layout::paint;
use super::progress::with_progress;
use crate::app::{App, SaveFile};
use crate::ui::choices::{Choice, Choices};
use crate::ui::terminal::say;
use crate::ui::words::friends as words;
use crate::ui::{Opening, look};
use crate::util::plain::folded;

pub fn choose(console: &mut Console, choices: Choices) -> Result<Option<Opening>> {
    let list = choices.list();
    let line = |(choice, nth): (&Choice, usize)| {
        format!("  {}  {:<16}{}", paint(look::STRONG, nth), choice.name, choice.about)
    };
    say(format_args!("\n{}\n", list.iter().zip(1..).map(line).format("\n")))?;
    console.ask_or("Which? Its number or name", "none", |text| {
        let typed = folded(text).replace(' ', "-");
        let is_meant =
            |&(choice, nth): &(&Choice, usize)| typed == nth.to_string() || typed == choice.name;
        match list.iter().zip(1..).find(is_meant) {
            None if !["n", "no", "none"].contains(&&*typed) => {
                Err("type one of the numbers above, or none")
            }
            found => Ok(found.map(|(choice, _)| choice.opening.clone())),
        }
    })
}

/// A code that mail has wrapped comes a line at a time, until it is whole or a line is blank.
pub fn ask_code(console: &mut Console, app: &App, to_play: bool) -> Result<Opening> {
    let (code, mut prompt) = (RefCell::new(String::new()), "The code: ");
    loop {
        let is_blank = console.ask_verbatim(prompt, |line| {
            code.borrow_mut().push_str(line);
            Ok::<_, &str>(line.is_empty())
        })?;
        if is_blank || app.accept(&code.borrow(), None).is_ok() {
            return Opening::for_code(app, &code.borrow(), to_play);
        }
        prompt = "The rest of it, or Enter: ";
    }
}

pub fn shared(app: &App, file: &SaveFile) -> Result<[String; 2]> {
    with_progress("Reviewing", app.summary(file)?.moves, |tick| words::shared(app, file, tick))
}

pub fn share(app: &App, file: &SaveFile) -> Result<()> {
    let [result, code] = shared(app, file)?;
    say(format_args!("{result}\n\n{}\n{code}", words::TO_ACCEPT))
}

pub fn comparison(app: &App, files: &[SaveFile; 2]) -> Result<crate::app::Comparison> {
    let moves = app.summary(&files[0])?.moves + app.summary(&files[1])?.moves;
    with_progress("Reviewing", moves, |tick| app.compare(files, tick))
}

pub fn compare(app: &App, files: &[SaveFile; 2]) -> Result<String> {
    Ok(words::compared(&comparison(app, files)?).join("\n"))
}
