//! The saved games: finding them, opening one, and retrying it.

use std::ffi::OsStr;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use rayon::prelude::*;

use super::App;
use crate::engine::Engine;
use crate::games::{AnyGame, Battleship, Game, Mastermind, Seat, Status, with_game};
use crate::saves::{AnySave, Error, Header, Origin, Save, SaveFile, Saved, Summary};
use crate::util::dice::Dice;
use crate::util::plain::excerpt;
use crate::util::progress::Tick;

/// How many of the newest games the menu and a plain `list` look at.
pub const RECENT: usize = 20;
const LARGEST_BATCH: usize = 640;

/// A sound game, or what is wrong with its file.
pub type Listed = Result<Summary, Box<BrokenSave>>;

pub struct BrokenSave {
    pub file: SaveFile,
    pub error: Error,
    /// Its name, if the header can be read.
    game: Option<&'static str>,
}

/// Which games to list.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Filter {
    pub game: Option<GameName>,
    pub status: Option<Standing>,
}

#[derive(Clone, Copy, PartialEq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum GameName {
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

impl Filter {
    fn admits(self, listed: &Listed) -> bool {
        let (game, standing) = match listed {
            Ok(game) => (Some(game.game), game.status.to_string()),
            Err(broken) => (broken.game, Standing::Damaged.to_string()),
        };
        let is_named =
            |name: GameName| game.is_some_and(|it| it.eq_ignore_ascii_case(&name.to_string()));
        self.game.is_none_or(is_named) && self.status.is_none_or(|it| it.to_string() == standing)
    }
}

pub struct SavedGame<G: Game> {
    pub(super) app: App,
    pub(super) save: Save<G>,
}

impl<G: Game> SavedGame<G> {
    pub fn summary(&self) -> &Summary {
        &self.save.summary
    }

    pub fn notepad(&self) -> Notepad {
        Notepad { app: self.app.clone(), game: self.save.header.clone() }
    }

    pub fn view(&self) -> G::View {
        self.save.log.state().view(Seat::First)
    }
}

/// For what a player jots down while thinking, which is no assistance.
pub struct Notepad {
    app: App,
    game: Header,
}

impl Notepad {
    pub fn read(&self) -> String {
        self.app.folder.jottings(&self.game).unwrap_or_default()
    }

    pub fn write(&self, text: &str) -> Result<(), Error> {
        self.app.folder.jot(&self.game, text)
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
    pub fn games_folder(&self) -> Result<PathBuf, Error> {
        self.folder.games()
    }

    /// The save that a number or a path names.
    pub fn find(&self, game: impl AsRef<OsStr>) -> Result<SaveFile, Error> {
        self.folder.find(game.as_ref())
    }

    /// Newest first. Nothing is opened, so this is cheap.
    pub fn files(&self) -> Result<Vec<SaveFile>, Error> {
        self.folder.files()
    }

    pub fn open(
        &self,
        file: &SaveFile,
    ) -> Result<AnyGame<SavedGame<Mastermind>, SavedGame<Battleship>>, Error> {
        let app = self.clone();
        Ok(match AnySave::read(file)? {
            AnyGame::Mastermind(save) => AnyGame::Mastermind(SavedGame { app, save }),
            AnyGame::Battleship(save) => AnyGame::Battleship(SavedGame { app, save }),
        })
    }

    /// Of a damaged save, this tells of the sound part.
    pub fn summary(&self, file: &SaveFile) -> Result<Summary, Error> {
        Ok(with_game!(AnySave::read(file)?, save => save.summary))
    }

    /// Every game, newest first, read a few at a time and only as far as the caller goes.
    pub fn games(&self) -> Result<impl Iterator<Item = Listed>, Error> {
        let (mut files, mut batch_size) = (self.files()?.into_iter(), RECENT);
        let read = move |file: SaveFile| {
            let summary = self.summary(&file);
            let game = summary.as_ref().ok().map(|summary| summary.game);
            let sound = summary.and_then(|game| game.check_sound().map(|()| game));
            sound.map_err(|error| Box::new(BrokenSave { file, error, game }))
        };
        let batches = std::iter::from_fn(move || {
            let batch: Vec<_> = files.by_ref().take(batch_size).collect();
            // Threads wait for each other after every batch, so a long read takes longer ones.
            batch_size = (2 * batch_size).min(LARGEST_BATCH);
            (!batch.is_empty()).then(|| batch.into_par_iter().map(read).collect::<Vec<_>>())
        });
        Ok(batches.flatten())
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

    /// The newest of the recent games that can be played on. A folder that cannot be read has
    /// none; it is reported when a game needs it, so that a menu still opens.
    pub fn to_resume(&self) -> Option<Summary> {
        let mut recent = self.games().ok()?.take(RECENT).flatten().enumerate();
        recent
            .find(|(nth, game)| game.can_resume() || *nth == 0 && self.awaits_second_half(game))
            .map(|(_, game)| game)
    }

    /// A damaged save on the way may be the very game that was meant, so it goes in `passed_over`.
    pub fn newest(&self, wanted: Wanted, passed_over: &mut Vec<Error>) -> Result<SaveFile> {
        for (nth, game) in self.games()?.enumerate() {
            match (game, wanted) {
                (Ok(game), Wanted::Unfinished) if nth == 0 && self.awaits_second_half(&game) => {
                    return Ok(game.file);
                }
                (Ok(game), Wanted::Unfinished) if game.status.is_over() => {}
                (Ok(game), Wanted::Finished) if !game.status.is_over() => {}
                (Ok(game), _) => return Ok(game.file),
                (Err(damaged), Wanted::Saved) => return Ok(damaged.file),
                (Err(damaged), _) => passed_over.push(damaged.error),
            }
        }
        bail!(
            "there is no {wanted} game in {}; start one with: pegboard",
            self.folder.games()?.display()
        )
    }

    /// Saves a practice game that begins with the first moves of another, which is left untouched.
    /// A `fresh` one has another secret that fits those moves.
    pub fn retry(&self, game: &Summary, after: Option<usize>, fresh: bool) -> Result<SaveFile> {
        let (file, stuck, latest) =
            (&game.file, game.check_playable().is_err(), game.latest_retry());
        ensure!(
            !game.can_resume(),
            "{file} is unfinished, and a retry would give its secret away; finish it first: {}",
            file.command("resume {}")
        );
        let after = after.unwrap_or(if stuck { game.moves } else { 0 });
        ensure!(after <= latest, "{file} can be retried after move 0 to {latest}, not {after}");
        let origin = Origin { game: excerpt(file.label(), 200).parse()?, after, fresh };
        with_game!(AnySave::read(file)?, save => {
            let Header { source, game, .. } = save.header.clone();
            let redeal = || {
                let (opening, view) = (save.log.opening().game(), save.frames(Seat::First)[after].view(Seat::First));
                opening.redeal(&view, &mut Dice::unseeded()).deal()
            };
            let game = if fresh { redeal() } else { game };
            let header = Header::new(self.clock.now(), source, Some(origin), game);
            Ok(self.folder.create(header.text(save.records_until(after))?.as_bytes(), None)?)
        })
    }
}

impl Summary {
    /// The last move that a game can be retried after. A damaged one may be copied whole, to
    /// rescue it; otherwise a move must be left to make.
    pub fn latest_retry(&self) -> usize {
        let played_out = self.check_playable().is_ok() && self.status != Status::Resigned;
        self.moves.saturating_sub(played_out.into())
    }
}
