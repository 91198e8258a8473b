//! The saved games: finding them, opening one, and retrying it.

use std::cell::OnceCell;
use std::collections::HashSet;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::friends::awaits_second_half;
use super::{Activity, App};
use crate::engine::Engine;
use crate::games::{AnyGame, Battleship, Game, Mastermind, Seat, Status, with_game};
use crate::saves::storage::Key;
use crate::saves::{Error, GameId, Header, Index, Origin, Outline, Save, Saved, Summary};
use crate::util::plain::excerpt;
use crate::util::progress::{Tick, UNWATCHED};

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

#[derive(Clone, Copy, PartialEq, strum::Display, strum::VariantArray)]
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

pub type AnySavedGame = AnyGame<SavedGame<Mastermind>, SavedGame<Battleship>>;

pub struct Opener<'a> {
    app: &'a App,
    /// The dailies that other games make practice. They are sought when the first daily is opened.
    met_before: OnceCell<HashSet<GameId>>,
    index: OnceCell<Index>,
}

impl Opener<'_> {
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
    fn judged(&self, mut game: Summary) -> Summary {
        let find = || {
            let meetings = self.app.meetings(self.index());
            let is_met = |game: &Outline| !game.is_practice && meetings.is_practice(game);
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

/// The number that a retry's original has here. Its save gives the number on the computer where it
/// began, and that stands unless another game has it.
fn original_of<G: Game>(save: &Save<G>, number_there: u32, index: &Index) -> Option<u32> {
    let (retry, origin) = (Outline::of(save), save.header.retry.as_ref()?);
    let is_original = |number: u32, game: &Outline| match origin.identity {
        Some(identity) => game.identity == identity,
        // Before format 4, only what the retry copied can tell.
        None if game.started > retry.started || game.terms != retry.terms => false,
        None if !origin.fresh => game.deal == retry.deal,
        None if origin.after > 0 => game.first_record == retry.first_record,
        None => number == number_there,
    };
    let others = index.games.iter().rev().filter_map(|it| Some((it.id.number()?, &it.outline)));
    let mut others =
        others.filter(|(_, it)| it.as_ref().is_none_or(|it| it.identity != retry.identity));
    let originals = others
        .clone()
        .filter(|(number, game)| game.as_ref().is_some_and(|game| is_original(*number, game)));
    let found = originals.map(|(number, _)| number).min_by_key(|&number| number != number_there);
    found.or(others.all(|(number, _)| number != number_there).then_some(number_there))
}

impl App {
    /// Opens a game by its own save only, which cannot tell whether a daily was met before.
    pub(super) fn open_alone(&self, id: &GameId) -> Result<AnySavedGame, Error> {
        let app = self.clone();
        Ok(match self.history.load(id)? {
            AnyGame::Mastermind(save) => AnyGame::Mastermind(SavedGame { app, save }),
            AnyGame::Battleship(save) => AnyGame::Battleship(SavedGame { app, save }),
        })
    }

    pub(super) fn listed(&self, id: GameId) -> Listed {
        let summary = self.history.load(&id).map(|save| with_game!(save, save => save.summary));
        let kind = summary.as_ref().ok().map(|summary| GameKind::of(&summary.terms));
        let sound = summary.and_then(|game| game.check_sound().map(|()| game));
        sound.map_err(|error| {
            Box::new(BrokenSave { place: self.history.place(&id), id, error, kind })
        })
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
        Notepad {
            app: self.app.clone(),
            owner: self.save.header.text::<()>(&[]).unwrap_or_default(),
        }
    }

    pub fn view(&self) -> G::View {
        self.save.log.state().view(self.save.summary.side)
    }
}

/// This keeps what a player notes down while thinking, which is no assistance.
pub struct Notepad {
    pub(super) app: App,
    pub(super) owner: String,
}

impl Notepad {
    pub fn read(&self) -> String {
        self.app.history.notes(&self.owner).unwrap_or_default()
    }

    pub fn write(&self, text: &str) -> Result<(), Error> {
        self.app.history.keep_notes(&self.owner, text)
    }
}

#[cfg(target_family = "wasm")]
impl App {
    pub fn notepad(&self, owner: &str) -> Notepad {
        Notepad { app: self.clone(), owner: owner.into() }
    }

    /// The deleted games, from the highest number down.
    pub fn trash(&self) -> Result<impl Iterator<Item = Listed>, Error> {
        Ok(self.history.trashed()?.into_iter().map(|id| self.listed(id)))
    }

    /// Undoes the deletion of a game in the trash, and says what it is called again.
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

/// Which game is meant when none is named: the newest of this kind.
#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Wanted {
    Saved,
    Unfinished,
    Finished,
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

    pub(super) fn index(&self) -> Result<Index> {
        self.history.index(self.now(), UNWATCHED)
    }

    /// Remembers how far a game has gone, if a date dealt it. Its save says so too, so a failure
    /// matters little.
    pub(super) fn leave_trace(&self, game: &GameId) {
        let _ = self
            .history
            .load(game)
            .and_then(|save| with_game!(save, save => self.history.leave_trace(&save)));
    }

    pub fn open(&self, game: &GameId) -> Result<AnySavedGame, Error> {
        self.opener().open(game)
    }

    /// This opens many games for little more than the cost of one.
    pub fn opener(&self) -> Opener<'_> {
        Opener { app: self, met_before: OnceCell::new(), index: OnceCell::new() }
    }

    /// Of a damaged save, this tells of the sound part.
    pub fn summary(&self, game: &GameId) -> Result<Summary, Error> {
        Ok(with_game!(self.open(game)?, game => game.save.summary))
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
        Err(Activity::Menu
            .offered("To start one")
            .because(format!("there is no {wanted} game in {place}")))
    }

    /// The game that is named, or else the newest that is finished.
    pub fn or_last_finished(&self, named: Option<GameId>) -> Result<GameId> {
        named.map_or_else(|| self.newest(Wanted::Finished, &mut Vec::new()), Ok)
    }

    /// Fails unless there is something to carry on with: the game, or the next half of its duel.
    pub fn check_resumable(&self, id: &GameId) -> Result<()> {
        let game = self.summary(id)?;
        game.check_sound()?;
        let replay = Activity::replay(id.clone()).offered("To see it again");
        ensure!(
            !game.status.is_over()
                || matches!(self.what_follows(&game), Some(Activity::New(_) | Activity::Play(_))),
            replay.because(format!("{id} is over ({})", game.status))
        );
        Ok(())
    }

    /// Saves a practice game that begins with the first moves of another, which is left untouched.
    /// A `fresh` one has another secret that fits those moves.
    pub fn retry(&self, id: &GameId, after: Option<usize>, fresh: bool) -> Result<GameId> {
        with_game!(self.open(id)?, saved => {
            let (game, save, dice) = (saved.summary(), &saved.save, &mut self.fresh_dice());
            ensure!(!game.can_resume(), game.unfinished("a retry would give its secret away"));
            let latest = saved.latest_retry();
            let after = after.unwrap_or(if game.check_playable().is_err() { latest } else { 0 });
            ensure!(after <= latest, "{id} can be retried after move 0 to {latest}, not {after}");
            let origin = Origin { game: excerpt(id.label(), 200).parse()?, identity: Some(save.header.identity()), after, fresh };
            let mut redeal = || {
                let view = save.frames(Seat::First)[after].view(Seat::First);
                save.log.opening().game().redeal(&view, dice).deal(dice)
            };
            let deal = if fresh { redeal() } else { save.header.game.clone() };
            let header = Header::new(self.now(), game.source.clone(), Some(origin), deal);
            let header = header.with_sender(game.sender.clone().filter(|_| !fresh));
            Ok(self.history.create(header.text(save.records_until(after))?.as_bytes(), None)?)
        })
    }
}

impl<G: Game> SavedGame<G> {
    /// The last move that a game can be retried after. A damaged one may be copied whole, to
    /// rescue it; otherwise a move must be left to make.
    pub(super) fn latest_retry(&self) -> usize {
        let state = self.save.log.state();
        let played_out = self.summary().check_playable().is_ok() && !state.is_resigned();
        state.moves().saturating_sub(played_out.into())
    }
}
