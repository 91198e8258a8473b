//! What the script of the browser app calls: the core on a storage in memory, of which the script
//! keeps a copy. See `docs/browser.md`.

use std::sync::Arc;

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use wasm_bindgen::prelude::*;

use crate::app::{App, Host, with_game};
use crate::saves::storage::{Area, Key, MemoryStorage};
use crate::ui::web::{Chance, Tab};
use crate::util::progress::UNWATCHED;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    fn milliseconds() -> f64;
    #[wasm_bindgen(js_name = minutesEast)]
    fn minutes_east(milliseconds: f64) -> i32;
    #[wasm_bindgen(js_name = randomBytes)]
    fn random_bytes(count: usize) -> Vec<u8>;
    /// The text of the pack that has this number.
    fn unpack(number: usize) -> Vec<u8>;
    /// Long work calls this for each piece that it has done.
    fn tick();
}

struct Device {
    chance: Arc<Chance>,
}

impl Host for Device {
    fn now(&self) -> Timestamp {
        Timestamp::from_millisecond(milliseconds() as i64).unwrap_or_default()
    }

    fn time_zone(&self) -> TimeZone {
        self.time_zone_at(self.now())
    }

    fn time_zone_at(&self, time: Timestamp) -> TimeZone {
        let minutes = minutes_east(time.as_millisecond() as f64);
        TimeZone::fixed(Offset::from_seconds(60 * minutes).unwrap_or(Offset::UTC))
    }

    fn fresh_seed(&self) -> [u8; 32] {
        self.chance.draw(|| {
            random_bytes(32).try_into().expect("the browser gives as many bytes as it is asked for")
        })
    }
}

/// A text of the storage, under a key such as `games/000001.ron`. It has no bytes if it is gone.
#[wasm_bindgen(getter_with_clone)]
pub struct Change {
    pub key: String,
    pub bytes: Option<Vec<u8>>,
}

/// What is to be shown, once the changes are stored.
#[wasm_bindgen(getter_with_clone)]
pub struct Reply {
    pub html: String,
    pub title: String,
    pub address: String,
    /// Whether the request `work` would get the screen further.
    pub is_busy: bool,
    /// The key of the game that the player is thinking about.
    pub game: Option<String>,
    /// An export, for the player to keep.
    pub download: Option<Vec<u8>>,
}

#[wasm_bindgen]
pub struct Core {
    app: App,
    storage: Arc<MemoryStorage>,
    tab: Tab,
    /// The files that the player has chosen to restore.
    chosen: Vec<(Area, Key)>,
}

#[wasm_bindgen]
impl Core {
    /// The site is the app's own address, or empty if it was opened from a disk.
    #[wasm_bindgen(constructor)]
    pub fn new(site: String) -> Self {
        let storage = Arc::new(MemoryStorage::default());
        let chance = Arc::new(Chance::default());
        let app = App::new(storage.clone(), Arc::new(Device { chance: chance.clone() }));
        Self { tab: Tab::new(app.clone(), site, chance), app, storage, chosen: Vec::new() }
    }

    /// Takes over what the browser has stored. An area of a later release is passed over.
    pub fn adopt(&self, key: &str, bytes: Option<Vec<u8>>) {
        key_in(key)
            .into_iter()
            .zip([bytes])
            .for_each(|(key, bytes)| self.storage.adopt(key, bytes));
    }

    /// Takes over the texts of a pack, and reads each only when it is needed. The keys are one to a line.
    #[wasm_bindgen(js_name = adoptPack)]
    pub fn adopt_pack(&self, keys: &str, stamps: &[u64]) {
        let texts = keys.split('\n').zip(stamps).map(|(key, &stamp)| Some((key_in(key)?, stamp)));
        self.storage.adopt_unread(texts, unpack);
    }

    /// Adds a file to those that the next request restores.
    pub fn choose(&mut self, name: &str, bytes: Vec<u8>) {
        let key = Area::Elsewhere(self.chosen.len()).key(name);
        self.storage.adopt(key.clone(), Some(bytes));
        self.chosen.push((Area::Games, key));
    }

    /// A request is a verb and what follows it, such as `open /stats` or `aim B7`.
    pub fn answer(&mut self, request: &str) -> Reply {
        let (chosen, report) = (std::mem::take(&mut self.chosen), &|| {
            tick();
            Ok(())
        });
        let download = if chosen.is_empty() {
            self.tab.answer(request, report)
        } else {
            self.tab.restore(|app| app.import(chosen.clone(), report));
            chosen.into_iter().for_each(|(_, key)| self.storage.adopt(key, None));
            None
        };
        let (title, html) = self.tab.page();
        Reply {
            html,
            title,
            address: self.tab.address().into(),
            is_busy: self.tab.is_busy(),
            game: self.tab.game_in_play().and_then(|game| game.key()).map(|key| text_of(&key)),
            download,
        }
    }

    /// Fills the cache with the opponent's next move in a game, or else with the verdicts so far.
    pub fn foresee(&self, game: &str, wants_reply: bool) {
        let Some(Ok(game)) = key_in(game).map(|key| self.app.open(&self.app.game_at(key))) else {
            return;
        };
        with_game!(game, game => match wants_reply {
            true => game.thinking_ahead().prepare_reply(),
            false => drop(game.thinking_ahead().prepare_verdicts(UNWATCHED)),
        })
    }

    pub fn changes(&self) -> Vec<Change> {
        let change = |(key, bytes): (Key, _)| Change { key: text_of(&key), bytes };
        self.storage.take_changes().into_iter().map(change).collect()
    }
}

/// What the core must be told of a text in a pack, to know whether it has changed.
#[wasm_bindgen(js_name = stampOf)]
pub fn stamp_of(bytes: &[u8]) -> u64 {
    MemoryStorage::stamp_of(bytes)
}

fn text_of(key: &Key) -> String {
    format!("{}/{}", key.area, key.name)
}

fn key_in(text: &str) -> Option<Key> {
    text.split_once('/').and_then(|(area, name)| Some(area.parse::<Area>().ok()?.key(name)))
}
