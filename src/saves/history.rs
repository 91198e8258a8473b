//! All that is kept for a player, in whatever storage. This file has the games: what their saves
//! are called, and how a new one gets its number.

use std::sync::Arc;

use dashmap::DashMap;
use itertools::Itertools;

use super::game_id::{ShareCodeText, number_in, save_name};
use super::share_code::{BadShareCode, ShareCode};
use super::storage::{Area, Key, Storage};
use super::{AnySave, Error, GameId, Header, Save, Source};
use crate::games::{Game, State};
use crate::log::Journal;

#[derive(Clone)]
pub struct History {
    pub(super) storage: Arc<dyn Storage>,
    /// The entries of the cache that the storage would not take.
    pub(super) unkept: Arc<DashMap<Key, Vec<u8>>>,
}

/// What a new save may be called.
pub(super) fn names_after(highest: u32) -> impl Iterator<Item = String> {
    (highest..u32::MAX).map(|number| save_name(number + 1))
}

impl History {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self { storage, unkept: Arc::default() }
    }

    /// Where the games are kept, in the storage's words.
    pub fn place_of_games(&self) -> String {
        self.storage.place_of_area(Area::Games)
    }

    /// Where a game is kept, in the storage's words.
    pub fn place(&self, game: &GameId) -> String {
        game.key().map_or_else(|| game.to_string(), |key| self.storage.place(&key))
    }

    /// The game that the player means by a number, a share code, or a name that the storage knows.
    pub fn find(&self, named: &str) -> Result<GameId, Error> {
        let no_such_game =
            || Error::NoSuchGame { named: named.into(), place: self.place_of_games() };
        if !named.is_empty() && named.bytes().all(|byte| byte.is_ascii_digit()) {
            let game = named.parse().ok().map(GameId::Numbered).filter(|game| self.holds(game));
            return game.map_or_else(|| self.names(Area::Games).and(Err(no_such_game())), Ok);
        }
        let saved = self.storage.resolve(named).map(|key| self.game_at(key));
        match ShareCode::find(named) {
            _ if saved.as_ref().is_some_and(|game| self.holds(game)) => {
                saved.ok_or_else(no_such_game)
            }
            Err(BadShareCode::Missing) => {
                saved.filter(|_| !named.contains('\n')).ok_or(BadShareCode::Missing.into())
            }
            found => Ok(Self::game_in(&found?)),
        }
    }

    pub fn game_in(code: &ShareCode) -> GameId {
        GameId::InShareCode(ShareCodeText { text: code.word(), was_typed: true })
    }

    /// The game that a friend sent with the puzzle of one from this source.
    pub fn friends_game(&self, source: &Source) -> Option<GameId> {
        let Source::Accepted { code: Some(code), .. } = source else { return None };
        Some(GameId::InShareCode(ShareCodeText { text: code.0.to_string(), was_typed: false }))
    }

    pub fn game_at(&self, key: Key) -> GameId {
        match number_in(&key.name).filter(|_| key.area == Area::Games) {
            Some(number) => GameId::Numbered(number),
            None => GameId::Unnumbered(key.clone().into(), self.storage.place(&key)),
        }
    }

    pub fn holds(&self, game: &GameId) -> bool {
        game.key().is_some_and(|key| self.storage.holds(&key))
    }

    /// Every numbered game, from the highest number down. Nothing is opened, so this is cheap.
    pub fn games(&self) -> Result<Vec<GameId>, Error> {
        let names = self.names(Area::Games)?;
        let numbers = names.iter().filter_map(|name| number_in(name)).sorted_unstable();
        Ok(numbers.rev().dedup().map(GameId::Numbered).collect())
    }

    /// The saves among the games that have no proper number, such as a sync tool's copies.
    pub fn strays(&self) -> Result<Vec<GameId>, Error> {
        let names = self.names(Area::Games)?.into_iter();
        let strays = names
            .filter(|name| number_in(name).is_none() && Area::Games.has_log_named(name))
            .sorted_unstable();
        Ok(strays.map(|name| self.game_at(Area::Games.key(name))).collect())
    }

    pub fn bytes(&self, game: &GameId) -> Result<Vec<u8>, Error> {
        match game {
            GameId::InShareCode(code) => {
                Ok(ShareCode::find(&code.text)?.decode()?.played()?.into())
            }
            _ => self.read(&self.key(game)?),
        }
    }

    pub fn load(&self, game: &GameId) -> Result<AnySave, Error> {
        AnySave::parse(game, self.place(game), &self.bytes(game)?)
    }

    /// Locks a save and then reads it again, so that no move can come between the two.
    pub fn journal<G: Game>(&self, save: &Save<G>) -> Result<Journal<State<G>>, Error> {
        // Damage is better explained than the failure to open the save for writing.
        save.summary.check_playable()?;
        let opening = |line: &str| match Header::parse(line)? == save.header {
            true => Ok(save.log.opening().clone()),
            false => Err("it has just become another game".to_owned()),
        };
        let locked = self.storage.lock(&self.key(&save.summary.id)?);
        let journal = locked.and_then(|store| Journal::open(store, opening));
        journal.map_err(|error| save.summary.error(error, "write to"))
    }

    /// Saves a new game under the next number. Whoever saves many passes the number of the last,
    /// and so spares listing the games again.
    pub fn create(&self, bytes: &[u8], after: Option<u32>) -> Result<GameId, Error> {
        let names = &mut names_after(after.map_or_else(|| self.highest_number(), Ok)?);
        let created = self.storage.create(Area::Games, names, bytes);
        Ok(self.game_at(created.map_err(Error::io("save a new game in", self.place_of_games()))?))
    }

    /// The highest number of the games that there are, or were.
    pub(super) fn highest_number(&self) -> Result<u32, Error> {
        let (games, traces) = (self.names(Area::Games)?, self.names(Area::Traces)?);
        let deleted = traces.iter().filter_map(|name| name.parse().ok());
        Ok(games.iter().filter_map(|name| number_in(name)).chain(deleted).max().unwrap_or(0))
    }

    pub(super) fn key(&self, game: &GameId) -> Result<Key, Error> {
        game.key().ok_or_else(|| Error::Elsewhere(self.place(game)))
    }

    pub(super) fn names(&self, area: Area) -> Result<Vec<String>, Error> {
        self.storage.names(area).map_err(Error::io("read", self.storage.place_of_area(area)))
    }

    /// The logs of an area, in the order of their names.
    pub(super) fn logs(&self, area: Area) -> Result<Vec<Key>, Error> {
        let names = self.names(area)?.into_iter().filter(|name| area.has_log_named(name));
        Ok(names.sorted_unstable().dedup().map(|name| area.key(name)).collect())
    }

    /// Keeps a new log under a name, or if that is taken, under the same with a count.
    pub(super) fn create_named(&self, area: Area, stem: &str, bytes: &[u8]) -> Result<Key, Error> {
        let created = self.storage.create(area, &mut area.names_for(stem), bytes);
        created.map_err(Error::io("write in", self.storage.place_of_area(area)))
    }

    /// Keeps a text whose name stands for what it holds, and says whether it is new.
    pub(super) fn keep_once(&self, key: Key, bytes: &[u8]) -> Result<bool, Error> {
        let created = || self.storage.create(key.area, &mut [key.name.clone()].into_iter(), bytes);
        match (!self.storage.holds(&key)).then(created) {
            Some(Err(cause)) if !self.storage.holds(&key) => {
                Err(Error::io("write in", self.storage.place_of_area(key.area))(cause))
            }
            created => Ok(created.is_some()),
        }
    }

    pub(super) fn read(&self, key: &Key) -> Result<Vec<u8>, Error> {
        self.storage.read(key).map_err(|cause| Error::io("read", self.storage.place(key))(cause))
    }
}
