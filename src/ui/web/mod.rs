//! The browser's front end: each request is answered with the HTML of one screen.

mod address;
mod aim;
mod backup;
mod deduction;
mod entry;
mod frame;
mod friends;
mod game;
mod maker;
mod menu;
mod open;
mod past;
mod placing;
mod play;
mod review;
mod screen;
mod set_up;
mod stats;
mod train;

use anyhow::Result;

use self::backup::BackupScreen;
use self::frame::Note;
use self::screen::{Context, Go, Input, Screen};
use crate::app::{
    App, Asked, Found, GameId, Imported, MAX_MESSAGE, SaveError, Tick, share_code_in,
};
use crate::util::plain::{excerpt, is_control};
use crate::util::progress::UNWATCHED;

/// More characters than any move has.
const LONGEST_TYPED: usize = 60;
const MOVED_ON: &str =
    "This game went on in another tab, so that was not done. Here it is as it stands.";

/// One tab of a browser, and the screen that it shows.
pub struct Tab {
    context: Context,
    address: String,
    screen: Box<dyn Screen>,
    /// What has been typed since the last Enter, as at a prompt of the text mode.
    typed: String,
    /// Why the last request came to nothing.
    trouble: Option<String>,
}

impl Tab {
    pub fn new(app: App, site: String) -> Self {
        let (address, typed, trouble) = Default::default();
        Self {
            context: Context { app, site },
            screen: Box::new(Note::default()),
            address,
            typed,
            trouble,
        }
    }

    /// Where a reload would find this screen again.
    pub fn address(&self) -> &str {
        &self.address
    }

    pub fn is_busy(&self) -> bool {
        self.screen.is_busy()
    }

    pub fn game_in_play(&self) -> Option<&GameId> {
        self.screen.game_in_play()
    }

    /// Returns a file, if the request was for one.
    pub fn answer(&mut self, request: &str, tick: Tick) -> Option<Vec<u8>> {
        let (verb, value) = request.split_once(' ').unwrap_or((request, ""));
        self.trouble.take_if(|_| verb != "work");
        let done = match verb {
            "open" => Ok(Go::At(value.into())),
            "refresh" if self.screen.follows_saves() => Ok(Go::At(self.address.clone())),
            "refresh" => Ok(Go::Stay),
            "work" => self.screen.work(&self.context, tick).map(|()| Go::Stay),
            "key" => self.press(value),
            "paste" => self.paste(value),
            _ => {
                self.typed.clear();
                self.screen.input(Input::Button(verb, value), &self.context)
            }
        };
        match done {
            Ok(Go::Stay) => {}
            Ok(Go::Download(file)) => return Some(file),
            Ok(Go::At(address)) => self.show(|context| open::at(context, &address), &address),
            Ok(Go::To(activity)) => {
                self.show(|context| open::activity(context, activity), &self.address.clone())
            }
            Err(error) if matches!(error.downcast_ref(), Some(SaveError::Tampered { .. })) => {
                self.answer("refresh", UNWATCHED);
                self.trouble = Some(MOVED_ON.into());
            }
            Err(error) if verb == "work" => self.screen = Box::new(Note::of_error(&error)),
            Err(error) => self.trouble = Some(frame::reason(&error)),
        }
        None
    }

    pub fn restore(&mut self, import: impl FnOnce(&App) -> Result<Vec<Imported>>) {
        self.show(
            |context| Ok((Box::new(BackupScreen::after(&import(&context.app)?)), None)),
            address::BACKUP,
        );
    }

    /// A screen that has no address of its own keeps the one that led to it.
    fn show(&mut self, open: impl FnOnce(&Context) -> Result<open::Opened>, asked: &str) {
        // A game that is open here must be let go before it is opened again.
        (self.screen, self.typed) = (Box::new(Note::default()), String::new());
        let (screen, address) =
            open(&self.context).unwrap_or_else(|error| (Box::new(Note::of_error(&error)), None));
        (self.screen, self.address) = (screen, address.unwrap_or_else(|| asked.into()));
    }

    fn press(&mut self, key: &str) -> Result<Go> {
        let input = match key {
            "Enter" if self.typed.trim().is_empty() => Input::Enter,
            "Enter" => {
                return self
                    .screen
                    .input(Input::Said(std::mem::take(&mut self.typed).trim()), &self.context);
            }
            "Backspace" if self.typed.pop().is_none() => Input::Button("erase", ""),
            "Backspace" => Input::Typing(&self.typed),
            "Escape" => {
                self.typed.clear();
                Input::Typing("")
            }
            _ if let Some(way) = key.strip_prefix("Arrow") => {
                self.typed.clear();
                Input::Arrow(way)
            }
            _ => return self.type_in(key),
        };
        self.screen.input(input, &self.context)
    }

    fn paste(&mut self, text: &str) -> Result<Go> {
        let message = &text[..text.floor_char_boundary(MAX_MESSAGE)];
        match share_code_in(message) {
            Found::Nothing => self.type_in(message.trim().lines().next().unwrap_or_default()),
            _ => self.context.app.take_message(message, Asked::Open).map(Go::To),
        }
    }

    fn type_in(&mut self, text: &str) -> Result<Go> {
        let room = LONGEST_TYPED.saturating_sub(self.typed.chars().count());
        self.typed.extend(text.chars().filter(|&it| !is_control(it)).take(room));
        self.screen.input(Input::Typing(&self.typed), &self.context)
    }

    /// The title, and the body.
    pub fn page(&self) -> (String, String) {
        let page = self
            .screen
            .page(&self.context)
            .or_else(|error| Note::of_error(&error).page(&self.context));
        let page = page.unwrap_or_default();
        let typed = if self.screen.hides_typing() {
            "*".repeat(self.typed.chars().count())
        } else {
            self.typed.clone()
        };
        (excerpt(&page.title, 100), page.html + &frame::overlay(&typed, self.trouble.as_deref()))
    }
}
