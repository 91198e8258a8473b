//! The browser's front end: each request is answered with the HTML of one screen.

mod address;
mod aim;
mod backup;
mod clue_form;
mod draft;
mod ending;
mod entry;
mod example;
mod fleet_puzzle;
mod frame;
mod friends;
mod game;
mod help;
mod listing;
mod maker;
mod marks;
mod menu;
mod open;
mod past;
mod placing;
mod play;
mod review;
mod screen;
mod set_up;
mod stats;
#[cfg(test)]
mod tests;
mod worksheet;

use std::hash::BuildHasher;
use std::sync::Arc;

use anyhow::Result;

use self::backup::BackupScreen;
pub use self::draft::Chance;
use self::draft::{Draft, Step};
use self::frame::Note;
use self::screen::{Context, Go, Input, Screen};
use crate::app::{App, Found, GameId, Imported, MAX_MESSAGE, SaveError, Tick, share_code_in};
use crate::util::plain::{excerpt, folded, is_control};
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
    chance: Arc<Chance>,
    /// What has been done since the address was opened, for as long as no log holds it.
    draft: Option<Draft>,
    /// Whether the screen was made from a draft, and has had no input since.
    is_resumed: bool,
    shows_help: bool,
}

impl Tab {
    pub fn new(app: App, site: String, chance: Arc<Chance>) -> Self {
        let (address, typed, trouble, draft, is_resumed) = Default::default();
        Self {
            context: Context { app, site },
            screen: Box::new(Note::default()),
            address,
            typed,
            trouble,
            chance,
            draft,
            is_resumed,
            shows_help: false,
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
        let asks_for_help =
            request == "key Enter" && ["help", "?"].contains(&&*folded(&self.typed));
        match verb {
            "help" => self.shows_help ^= true,
            "key" if asks_for_help => (self.shows_help, self.typed) = (true, String::new()),
            "key" if self.shows_help => {
                self.shows_help = false;
                return (value != "Enter").then(|| self.take_and_note(request, tick))?;
            }
            "open" => self.open(value, tick),
            "refresh" if self.screen.follows_saves() => self.open(&self.address.clone(), tick),
            "new-day" if self.screen.follows_date() => self.open(&self.address.clone(), tick),
            "refresh" | "new-day" => {}
            "start-over" => {
                self.keep(&Draft::default(), &self.address.clone());
                self.open(&self.address.clone(), tick);
            }
            // The script asks for this on any screen, to move a visit's games into storage.
            "export-all" => return backup::export(&self.context.app).ok().map(|(file, _)| file),
            _ => return self.take_and_note(request, tick),
        }
        None
    }

    /// Goes to an address, and on to where its draft was left.
    fn open(&mut self, address: &str, tick: Tick) {
        let Draft { seeds, steps } = Draft::kept_at(&self.context.app, address);
        self.chance.take_drawn();
        self.chance.repeat(seeds);
        self.show(|context| open::at(context, address), address);
        let mut taken = Vec::new();
        for step in steps {
            if !self.screen.is_draft() || self.hash_of_page() != step.page {
                break;
            }
            self.take(&step.request, tick);
            taken.push(step);
        }
        // A game's secret must not come from chance that was drawn for something else.
        self.chance.repeat(Vec::new());
        (self.trouble, self.shows_help) = (None, false);
        let draft = Draft { seeds: self.chance.take_drawn(), steps: taken };
        self.draft = self.screen.is_draft().then_some(draft);
        self.is_resumed = self.draft.as_ref().is_some_and(|draft| !draft.steps.is_empty());
    }

    /// Takes a request, and adds it to the draft if there is one.
    fn take_and_note(&mut self, request: &str, tick: Tick) -> Option<Vec<u8>> {
        self.is_resumed &= request == "work";
        let (address, draft) = (self.address.clone(), self.draft.take());
        let page = draft.as_ref().map(|_| self.hash_of_page());
        match self.take(request, tick) {
            Go::Download(file) => return Some(file),
            Go::At(elsewhere) => self.open(&elsewhere, tick),
            Go::Stay | Go::To(_) => {
                let (mut draft, page) = draft.zip(page)?;
                draft.seeds.extend(self.chance.take_drawn());
                draft.steps.push(Step { page, request: request.into() });
                let finished = Draft::default();
                self.keep(if self.screen.is_draft() { &draft } else { &finished }, &address);
                // An undo may make a finished screen a draft again.
                self.draft = (self.address == address).then_some(draft);
            }
        }
        None
    }

    fn keep(&mut self, draft: &Draft, address: &str) {
        if let Err(error) = draft.keep_at(&self.context.app, address) {
            self.trouble = Some(frame::reason(&error));
        }
    }

    /// Puts a request to the screen. It leaves to the caller a file to give, or an address to open.
    fn take(&mut self, request: &str, tick: Tick) -> Go {
        let (verb, value) = request.split_once(' ').unwrap_or((request, ""));
        let done = match verb {
            "work" => self.screen.work(&self.context, tick).map(|()| Go::Stay),
            "key" => self.press(value),
            "paste" => self.paste(value),
            _ => {
                self.typed.clear();
                self.screen.input(Input::Button(verb, value), &self.context)
            }
        };
        match done {
            Ok(Go::To(activity)) => {
                self.show(|context| open::activity(context, activity), &self.address.clone())
            }
            Ok(other) => return other,
            Err(error) if matches!(error.downcast_ref(), Some(SaveError::Tampered { .. })) => {
                self.answer("refresh", UNWATCHED);
                self.trouble = Some(MOVED_ON.into());
            }
            Err(error) if verb == "work" => self.screen = Box::new(Note::of_error(&error)),
            Err(error) => self.trouble = Some(frame::reason(&error)),
        }
        Go::Stay
    }

    pub fn restore(&mut self, import: impl FnOnce(&App) -> Result<Vec<Imported>>) {
        (self.draft, self.is_resumed) = (None, false);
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
            _ => self.context.app.open_message(message, None).map(Go::To),
        }
    }

    fn type_in(&mut self, text: &str) -> Result<Go> {
        let room = LONGEST_TYPED.saturating_sub(self.typed.chars().count());
        self.typed.extend(text.chars().filter(|&it| !is_control(it)).take(room));
        self.screen.input(Input::Typing(&self.typed), &self.context)
    }

    /// The title, and the body.
    pub fn page(&self) -> (String, String) {
        let page = if self.shows_help {
            help::page(self.screen.help_topic())
        } else {
            self.screen.page(&self.context)
        };
        let page = page.or_else(|error| Note::of_error(&error).page(&self.context));
        let page = page.unwrap_or_default();
        let typed = if self.screen.hides_typing() {
            "*".repeat(self.typed.chars().count())
        } else {
            self.typed.clone()
        };
        let overlay = frame::overlay(&typed, self.trouble.as_deref(), self.is_resumed);
        (excerpt(&page.title, 100), page.html + &overlay)
    }

    fn hash_of_page(&self) -> u64 {
        let html = self.screen.page(&self.context).unwrap_or_default().html;
        rustc_hash::FxBuildHasher.hash_one(html)
    }
}
