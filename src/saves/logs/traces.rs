//! Deleting a save, and the traces that outlast it: a number is not given again, a backup may let
//! the game go, and a daily that was met is not met anew.
//!
//! The trace of a game that a date dealt is a copy of its save as it then stood. One is left when
//! the game begins, when it ends and when it is deleted.

use std::io::ErrorKind::{InvalidInput, NotFound};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{AnyLog, LogKind};
use crate::games::{Game, with_game};
use crate::log::{self, line};
use crate::saves::game_id::save_name;
use crate::saves::storage::{Area, Key};
use crate::saves::{Error, GameId, History, Outline, Save};
use crate::util::digest::digest;
use crate::util::progress::UNWATCHED;

/// What is kept under the number of a deleted game.
#[derive(Serialize, Deserialize)]
enum Deletion {
    Deleted { identity: u64, trail: Vec<u32> },
    BroughtBack,
}

/// The games that were deleted here, and have not been brought back.
pub struct Deletions(Vec<(u32, u64, Vec<u32>)>);

impl Deletion {
    fn of(game: &AnyLog) -> Self {
        Self::Deleted { identity: game.identity, trail: game.trail() }
    }
}

impl Deletions {
    /// The numbers under which a log was deleted, in this state or an earlier or later one.
    pub fn numbers_of(&self, log: &AnyLog) -> Vec<u32> {
        let is_this = |(_, identity, trail): &&(u32, u64, Vec<u32>)| {
            *identity == log.identity && trail.iter().zip(log.trail()).all(|(a, b)| *a == b)
        };
        self.0.iter().filter(is_this).map(|&(number, ..)| number).collect()
    }
}

fn key_of_number(number: u32) -> Key {
    Area::Traces.key(format!("{number:06}"))
}

/// What the trace of a game is called, if a date dealt it.
pub(super) fn name_of<G: Game>(save: &Save<G>) -> Option<String> {
    let (date, text) = (save.header.date_dealt()?, save.header.text(save.log.records()).ok()?);
    Some(format!("{date}-{}", &digest("mark", text)[..16]))
}

impl History {
    /// Fails unless the save is among the games, and nobody is playing it.
    pub fn check_deletable(&self, game: &GameId) -> Result<Key, Error> {
        let (key, place) = (self.key(game)?, self.place(game));
        match self.storage.stream(&key) {
            Err(cause) if [InvalidInput, NotFound].contains(&cause.kind()) => {
                Err(Error::io("delete", place)(cause))
            }
            _ if key.area != Area::Games => Err(Error::Elsewhere(place)),
            _ if self.storage.is_locked(&key) => Err(Error::InPlay(game.clone())),
            _ => Ok(key),
        }
    }

    /// Moves a save to the trash, and says what it is now called.
    pub fn trash(&self, game: &GameId) -> Result<GameId, Error> {
        let key = self.check_deletable(game)?;
        if let Ok(save) = self.load(game) {
            with_game!(save, save => self.leave_trace(&save))?;
        }
        if let Some(number) = game.number() {
            let deletion = self.any_log(LogKind::Game, &key).map(|game| Deletion::of(&game));
            let text = deletion.ok().and_then(|it| line::of(&it).ok()).unwrap_or_default();
            self.keep_once(key_of_number(number), text.as_bytes())?;
        }
        let stem = key.name.strip_suffix(".ron").unwrap_or(&key.name);
        let moved = self.storage.move_to(&key, Area::Trash, &mut Area::Trash.names_for(stem));
        Ok(self.game_at(moved.map_err(Error::io("delete", self.place(game)))?))
    }

    pub(in crate::saves) fn deletions(&self) -> Result<Deletions, Error> {
        let deleted = |number: u32| {
            let kept = log::header(&self.read(&key_of_number(number)).ok()?, line::parse).ok();
            // Before format 4 only the number was kept, and the trash alone can tell.
            let in_the_trash = || self.any_log(LogKind::Game, &Area::Trash.key(save_name(number)));
            match kept.or_else(|| in_the_trash().ok().as_ref().map(Deletion::of))? {
                // A deletion that was cut short leaves the game where it was.
                _ if self.holds(&GameId::Numbered(number)) => None,
                Deletion::Deleted { identity, trail } => Some((number, identity, trail)),
                Deletion::BroughtBack => None,
            }
        };
        let numbers = self.names(Area::Traces)?.into_iter().flat_map(|name| name.parse());
        Ok(Deletions(numbers.filter_map(deleted).collect()))
    }

    /// From now on a backup must keep the game that had this number.
    pub(in crate::saves) fn note_brought_back(&self, number: u32) -> Result<(), Error> {
        let key = key_of_number(number);
        let text = line::of(&Deletion::BroughtBack);
        let noted = text.and_then(|text| self.storage.overwrite(&key, text.as_bytes()));
        noted.map_err(Error::io("write", self.storage.place(&key)))
    }

    /// Remembers that the game in a share code was shown, if it is of a daily that is still to play.
    pub fn trace_as_seen<G: Game>(&self, save: &Save<G>, now: Timestamp) -> Option<bool> {
        let mut seen = save.header.clone();
        seen.started = now;
        let name = format!("{}-seen-{:016x}", seen.date_dealt()?, save.header.identity());
        let (secret, index) = (Outline::of(save).secret, self.index(now, UNWATCHED).ok()?);
        index.sound().all(|(_, own)| own.secret != secret || !own.status.is_over()).then_some(())?;
        self.keep_once(Area::Traces.key(name), seen.text(save.log.records()).ok()?.as_bytes()).ok()
    }

    /// Remembers how far a game has gone, if a date dealt it. Says whether that is news.
    pub fn leave_trace<G: Game>(&self, save: &Save<G>) -> Result<bool, Error> {
        let Some(name) = name_of(save) else { return Ok(false) };
        let text = save.header.text(save.log.records());
        let text = text.map_err(Error::io("write in", self.storage.place_of_area(Area::Traces)))?;
        self.keep_once(Area::Traces.key(name), text.as_bytes())
    }
}
