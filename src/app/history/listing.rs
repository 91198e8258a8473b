//! Lists of the saved games, and the newest of a kind.

use anyhow::Result;
use rayon::prelude::*;

use super::declined::Declined;
use super::duels::awaits_second_half;
use crate::app::host::App;
use crate::games::{AnyGame, Status, with_game};
use crate::saves::{Error, GameId, Summary};
use crate::util::progress::Tick;

/// How many of the newest games the menu and a plain `list` look at.
pub const RECENT: usize = 20;
const LARGEST_BATCH: usize = 640;

/// A sound game, or what is wrong with its file.
pub type Listed = Result<Summary, Box<BrokenSave>>;

pub struct BrokenSave {
    pub id: GameId,
    pub error: Error,
    pub place: String,
    /// The kind of game is known if the header can be read.
    kind: Option<GameKind>,
}

/// Which games to list.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Filter {
    pub game: Option<GameKind>,
    pub status: Option<Standing>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    serde::Serialize,
    serde::Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum GameKind {
    Mastermind,
    Battleship,
}

/// A status, or the lack of one.
#[derive(Clone, Copy, PartialEq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Standing {
    Unfinished,
    Won,
    Lost,
    Resigned,
    Damaged,
}

impl GameKind {
    pub fn of<M, B>(any: &AnyGame<M, B>) -> Self {
        if matches!(any, AnyGame::Mastermind(_)) { Self::Mastermind } else { Self::Battleship }
    }
}

impl From<Status> for Standing {
    fn from(status: Status) -> Self {
        match status {
            Status::Unfinished => Self::Unfinished,
            Status::Won => Self::Won,
            Status::Lost => Self::Lost,
            Status::Resigned => Self::Resigned,
        }
    }
}

impl Filter {
    fn admits(self, listed: &Listed) -> bool {
        let (kind, standing) = match listed {
            Ok(game) => (Some(GameKind::of(&game.terms)), game.status.into()),
            Err(broken) => (broken.kind, Standing::Damaged),
        };
        self.game.is_none_or(|it| Some(it) == kind) && self.status.is_none_or(|it| it == standing)
    }
}

/// Which game is meant when none is named: the newest of this kind.
#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Wanted {
    Saved,
    Unfinished,
    Finished,
}

impl App {
    pub(in crate::app) fn listed(&self, id: GameId) -> Listed {
        let summary = self.history.load(&id).map(|save| with_game!(save, save => save.summary));
        let kind = summary.as_ref().ok().map(|summary| GameKind::of(&summary.terms));
        let sound = summary.and_then(|game| game.check_sound().map(|()| game));
        sound.map_err(|error| {
            Box::new(BrokenSave { place: self.history.place(&id), id, error, kind })
        })
    }

    /// Every game from the highest number down, read a few at a time and only as far as the caller goes.
    fn games(&self) -> Result<impl Iterator<Item = Listed>, Error> {
        let (mut ids, mut batch_size) = (self.game_ids()?.into_iter(), RECENT);
        let batches = std::iter::from_fn(move || {
            let batch: Vec<_> = ids.by_ref().take(batch_size).collect();
            // Threads wait for each other after every batch, so a long read takes longer ones.
            batch_size = (2 * batch_size).min(LARGEST_BATCH);
            (!batch.is_empty())
                .then(|| batch.into_par_iter().map(|id| self.listed(id)).collect::<Vec<_>>())
        });
        let opener = self.opener();
        Ok(batches.flatten().map(move |game| game.map(|game| opener.judged(game))))
    }

    /// Ticks once for each save that it reads. If it is stopped, the list ends there.
    pub fn list(
        &self,
        filter: Filter,
        all: bool,
        tick: Tick,
    ) -> Result<impl Iterator<Item = Listed>, Error> {
        let games = self
            .games()?
            .take_while(move |_| tick().is_ok())
            .filter(move |game| filter.admits(game));
        Ok(games.take(if all { usize::MAX } else { RECENT }))
    }

    /// The newest game of a kind, by the time started. A broken save on the way may be the very game
    /// that was meant, so its error goes in `passed_over`.
    pub fn newest(&self, wanted: Wanted, passed_over: &mut Vec<Error>) -> Result<GameId> {
        let index = self.index()?;
        for game in &index.games {
            match (game.outline.as_deref().filter(|it| it.is_sound), wanted) {
                (Some(it), Wanted::Unfinished)
                    if it.status.is_over() && !awaits_second_half(&index, it) => {}
                (Some(it), Wanted::Finished) if !it.status.is_over() => {}
                (Some(_), _) | (None, Wanted::Saved) => return Ok(game.id.clone()),
                (None, _) => {
                    passed_over.extend(self.listed(game.id.clone()).err().map(|it| it.error))
                }
            }
        }
        let place = self.place_of_games();
        Err(Declined::NoGame { wanted: wanted.to_string(), place }.into())
    }
}
