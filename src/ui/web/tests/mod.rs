//! The browser's screens, on memory storage and with no browser: requests in, and what a page says.

mod friends;
mod games;
mod progress;
mod puzzles;

use std::sync::{Arc, Mutex};

use itertools::Itertools;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use regex::Regex;

use super::{Chance, Tab};
use crate::app::{AnyGame, App, Host, PuzzleOrder, Reasoner, mastermind};
use crate::util::dice::Dice;
use crate::util::progress::UNWATCHED;

struct Device {
    now: Mutex<Timestamp>,
    dice: Mutex<Dice>,
    chance: Arc<Chance>,
}

impl Host for Device {
    fn now(&self) -> Timestamp {
        *self.now.lock().unwrap()
    }

    fn time_zone(&self) -> TimeZone {
        TimeZone::UTC
    }

    fn fresh_seed(&self) -> [u8; 32] {
        self.chance.draw(|| std::array::from_fn(|_| self.dice.lock().unwrap().roll() as u8))
    }
}

struct Phone {
    device: Arc<Device>,
    app: App,
    tab: Tab,
}

impl Phone {
    /// It is noon on a Monday, when the daily puzzle is easy.
    fn at(address: &str) -> Self {
        let now = Mutex::new("2026-03-09T12:00:00Z".parse().unwrap());
        let device = Arc::new(Device {
            now,
            dice: Mutex::new(Dice::new("phone", [])),
            chance: Arc::default(),
        });
        let app = App::in_memory(device.clone());
        let mut phone =
            Self { tab: Tab::new(app.clone(), String::new(), device.chance.clone()), app, device };
        phone.open(address);
        phone
    }

    fn ask(&mut self, request: &str) -> &mut Self {
        self.tab.answer(request, UNWATCHED);
        while self.tab.is_busy() {
            self.tab.answer("work", UNWATCHED);
        }
        self
    }

    fn open(&mut self, address: &str) -> &mut Self {
        self.ask(&format!("open {address}"))
    }

    fn reload(&mut self) -> &mut Self {
        let address = self.tab.address().to_owned();
        self.tab = Tab::new(self.app.clone(), String::new(), self.device.chance.clone());
        self.open(&address)
    }

    /// Types each word, and Enter after it.
    fn say(&mut self, words: &str) -> &mut Self {
        for word in words.split(' ') {
            self.ask(&format!("paste {word}")).ask("key Enter");
        }
        self
    }

    /// Taps the first button or link whose text begins so.
    #[track_caller]
    fn tap(&mut self, label: &str) -> &mut Self {
        let pattern = format!(
            r##"(data-do="|href="#)([^"]*)"([^>]*)>\s*(?:<b>)?(?:<bdi>)?{}"##,
            regex::escape(label)
        );
        let html = self.html();
        let found = Regex::new(&pattern).unwrap().captures(&html);
        let (_, [kind, request, rest]) =
            found.unwrap_or_else(|| panic!("no {label} in {}", self.text())).extract();
        assert!(!rest.contains(r#"disabled="true""#), "{label} is disabled");
        if kind.starts_with("href") { self.open(request) } else { self.ask(request) }
    }

    fn html(&self) -> String {
        self.tab.page().1
    }

    fn text(&self) -> String {
        let bare =
            Regex::new("<[^>]*>").unwrap().replace_all(&self.html(), "").replace("&#39;", "'");
        bare.replace("&#34;", "\"").split_whitespace().join(" ")
    }

    #[track_caller]
    fn shows(&mut self, part: &str) -> &mut Self {
        assert!(self.text().contains(part), "{part:?} in: {}", self.text());
        self
    }

    fn count(&self, markup: &str) -> usize {
        self.html().matches(markup).count()
    }

    fn crossed(&self) -> usize {
        self.count(r#"aria-pressed="true""#)
    }

    fn wait_a_day(&mut self) -> &mut Self {
        *self.device.now.lock().unwrap() += SignedDuration::from_hours(24);
        self
    }

    fn answer_of_newest_puzzle(&self) -> mastermind::Code {
        let newest = PuzzleOrder::Kept(self.app.puzzles().unwrap().all[0].identity);
        let AnyGame::Mastermind(clues) = self.app.look_at_puzzle(&newest).unwrap().clues else {
            panic!()
        };
        clues.answers()[0]
    }

    fn solve(&mut self) -> &mut Self {
        self.say(&self.answer_of_newest_puzzle().to_string())
    }
}
