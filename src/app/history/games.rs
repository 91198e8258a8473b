//! The saved games: finding one, and opening it.

use std::cell::OnceCell;
use std::collections::HashSet;

use anyhow::Result;

#[cfg(any(test, target_family = "wasm"))]
use super::listing::Listed;
use super::original::original_of;
use crate::app::host::App;
use crate::games::{AnyGame, Battleship, Game, Mastermind, with_game};
use crate::saves::storage::Key;
use crate::saves::{AnySave, Error, GameId, Index, Outline, Save, Summary};
use crate::util::progress::UNWATCHED;

pub type AnySavedGame = AnyGame<SavedGame<Mastermind>, SavedGame<Battleship>>;

pub struct GameOpener<'a> {
    app: &'a App,
    /// The dailies that other games make practice. They are sought when the first daily is opened.
    met_before: OnceCell<HashSet<GameId>>,
    index: OnceCell<Index>,
}

impl GameOpener<'_> {
    pub fn open(&self, id: &GameId) -> Result<AnySavedGame, Error> {
        let mut game = self.app.open_alone(id)?;
        with_game!(&mut game, game => {
            game.save.summary = self.judged(game.save.summary.clone());
            if matches!(id, GameId::InShareCode(_)) {
                self.app.history.trace_as_seen(&game.save, self.app.now());
            }
        });
        Ok(game)
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| self.app.index().unwrap_or_default())
    }

    /// Adds what only the whole history can tell.
    pub(in crate::app) fn judged(&self, mut game: Summary) -> Summary {
        let find = || {
            let seen = self.app.dailies_seen(self.index());
            let is_met = |game: &Outline| !game.is_practice && seen.is_practice(game);
            self.index().sound().filter(|(_, it)| is_met(it)).map(|(id, _)| id.clone()).collect()
        };
        let may_count = game.daily().is_some() && !game.is_practice();
        game.was_met_before = may_count && self.met_before.get_or_init(find).contains(&game.id);
        if let Some(retry) = &mut game.retry
            && let Some(number) = retry.of.as_ref().and_then(|it| it.parse().ok())
            && let Ok(save) = self.app.history.load(&game.id)
        {
            let original = with_game!(save, save => original_of(&save, number, self.index()));
            retry.of = original.map(|number| number.to_string());
        }
        game
    }
}

impl App {
    /// Opens a game by its own save only, which cannot tell whether a daily was met before.
    pub(in crate::app) fn open_alone(&self, id: &GameId) -> Result<AnySavedGame, Error> {
        self.open_bytes(id, &self.history.bytes(id)?)
    }

    pub(in crate::app) fn open_bytes(
        &self,
        id: &GameId,
        bytes: &[u8],
    ) -> Result<AnySavedGame, Error> {
        let app = self.clone();
        Ok(match AnySave::parse(id, self.history.place(id), bytes)? {
            AnyGame::Mastermind(save) => AnyGame::Mastermind(SavedGame { app, save }),
            AnyGame::Battleship(save) => AnyGame::Battleship(SavedGame { app, save }),
        })
    }
}

pub struct SavedGame<G: Game> {
    pub(in crate::app) app: App,
    pub(in crate::app) save: Save<G>,
}

impl<G: Game> SavedGame<G> {
    pub fn summary(&self) -> &Summary {
        &self.save.summary
    }

    pub fn view(&self) -> G::View {
        self.save.log.state().view(self.save.summary.side)
    }
}

impl App {
    /// A scrap that is kept for a while under its owner's name, or nothing.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn jotting(&self, owner: &str) -> String {
        self.history.jotting(owner).unwrap_or_default()
    }

    pub fn jot(&self, owner: &str, text: &str) -> Result<(), Error> {
        self.history.jot(owner, text)
    }

    /// The deleted games, from the highest number down.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn trash(&self) -> Result<impl Iterator<Item = Listed>, Error> {
        Ok(self.history.trashed()?.into_iter().map(|id| self.listed(id)))
    }

    /// Undoes the deletion of a game in the trash, and says what it is called again.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn bring_back(&self, trashed: &GameId) -> Result<GameId> {
        let save = self.history.load(trashed).ok();
        let identity = save.map(|save| with_game!(save, save => save.header.identity()));
        let index = self.index()?;
        let twin = index.sound().find(|(_, game)| Some(game.identity) == identity);
        let Some((twin, _)) = twin else { return Ok(self.history.untrash(trashed)?) };
        // An import has brought the game back already. It must not count twice, so it only gains
        // the moves that it lacks.
        let texts =
            Vec::from_iter(trashed.key().map(|key| (crate::saves::storage::Area::Games, key)));
        self.import(texts, UNWATCHED)?;
        Ok(twin.clone())
    }
}

impl App {
    /// Where the games are kept, in the storage's words.
    pub fn place_of_games(&self) -> String {
        self.history.place_of_games()
    }

    /// The game that the player means by a number, a share code, or a name that the storage knows.
    pub fn find(&self, named: &str) -> Result<GameId, Error> {
        self.history.find(named)
    }

    /// The game that the storage keeps under a key.
    pub fn game_at(&self, key: Key) -> GameId {
        self.history.game_at(key)
    }

    /// Every game's id, from the highest number down. Nothing is opened, so this is cheap.
    pub fn game_ids(&self) -> Result<Vec<GameId>, Error> {
        self.history.games()
    }

    pub(in crate::app) fn index(&self) -> Result<Index> {
        self.history.index(self.now(), UNWATCHED)
    }

    /// Remembers how far a game has gone, if a date dealt it. Its save says so too, so a failure
    /// matters little.
    pub(in crate::app) fn leave_trace(&self, game: &GameId) {
        let _ = self
            .history
            .load(game)
            .and_then(|save| with_game!(save, save => self.history.leave_trace(&save)));
    }

    pub fn open(&self, game: &GameId) -> Result<AnySavedGame, Error> {
        self.opener().open(game)
    }

    /// This opens many games for little more than the cost of one.
    pub fn opener(&self) -> GameOpener<'_> {
        GameOpener { app: self, met_before: OnceCell::new(), index: OnceCell::new() }
    }

    /// Of a damaged save, this tells of the sound part.
    pub fn summary(&self, game: &GameId) -> Result<Summary, Error> {
        Ok(with_game!(self.open(game)?, game => game.save.summary))
    }
}
