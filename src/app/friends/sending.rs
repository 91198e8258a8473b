//! What the player sends: a finished game or puzzle, or a friend's next challenge.

use anyhow::{Context, Result, bail, ensure};

use super::standings::{Friend, Turn};
use crate::app::activity::Activity;
use crate::app::history::GameKind;
use crate::app::host::App;
use crate::app::puzzles::PuzzleOrder;
use crate::app::setup::{Addressing, NewGame, Preset};
use crate::games::battleship::{Level, Terms};
use crate::games::{AnyGame, AnyTerms, Seat};
use crate::saves::share_code::{Letter, Played, SentPuzzle, ShareCode};
use crate::saves::{GameId, History, LetterOutline, SecretId};
use crate::util::plain::Name;

impl Friend {
    /// Sets them the next, under the rules of the last if that was of this game.
    pub fn challenge(&self, game: GameKind) -> Activity {
        let terms = match (game, self.terms) {
            (GameKind::Mastermind, last @ AnyGame::Mastermind(_)) => last,
            (GameKind::Battleship, AnyGame::Battleship(last)) => {
                AnyGame::Battleship(Terms { level: Level::Classic, ..last.alone() })
            }
            (GameKind::Mastermind, _) => AnyGame::Mastermind(Default::default()),
            (GameKind::Battleship, _) => Preset::Standard.terms(),
        };
        Activity::Challenge(self.name.clone(), terms)
    }

    /// The thing to do about them now.
    pub fn next(&self) -> Activity {
        match &self.turn {
            Some(Turn::YoursToPlay(code)) => Activity::Open(code.clone()),
            Some(Turn::TheirsToPlay(code)) => Activity::Send(code.clone()),
            _ => self.challenge(GameKind::of(&self.terms)),
        }
    }
}

impl App {
    /// A name takes the place of the player's own. A friend's game is passed on as it came.
    pub fn share_code(&self, game: &GameId, name: Option<Name>) -> Result<String> {
        match game {
            GameId::InShareCode(code) if let (Some(word), None) = (code.as_typed(), &name) => {
                self.summary(game).map(|_| word.into()).map_err(Into::into)
            }
            _ => Ok(self.letter_of(game, Seat::First, name)?.share_code().word()),
        }
    }

    /// A finished game as the player in one of its seats would share it.
    pub fn side_of(&self, game: &GameId, seat: Seat) -> Result<GameId> {
        match seat {
            Seat::First => Ok(game.clone()),
            Seat::Second => Ok(History::game_in(&self.letter_of(game, seat, None)?.share_code())),
        }
    }

    /// The share code that an activity offers to send.
    pub fn share_code_for(&self, activity: &Activity) -> Result<String> {
        match activity {
            Activity::Share(game) => self.share_code(game, None),
            &Activity::SharePuzzle(id) => self.share_code_of_puzzle(id),
            Activity::Send(code) => Ok(code.clone()),
            _ => bail!("there is nothing to send"),
        }
    }

    fn share_code_of_puzzle(&self, id: u64) -> Result<String> {
        let header = self.look_at_puzzle(&PuzzleOrder::Kept(id))?;
        let firsts = self.firsts(&Default::default(), &Default::default())?;
        let first = firsts.get(&SecretId::of_clues(&header.clues)).and_then(|it| it.finish);
        let first = first.context("that puzzle is not finished")?;
        let daily = header.source.date();
        let played = Played::Puzzle(SentPuzzle { from: self.name(), daily, clues: header.clues });
        Ok(Letter { played: Some(played), first: Some(first), ..Letter::default() }
            .share_code()
            .word())
    }

    pub fn outline_of(&self, share_code: &str) -> Result<LetterOutline> {
        Ok(LetterOutline::of(&ShareCode::find(share_code)?, (self.now(), 0))?)
    }

    /// Puts the question of the player's name before a message that would otherwise lack it.
    pub fn naming_first(&self, activity: Activity) -> Activity {
        let needs_name = match &activity {
            Activity::Share(game) => self
                .summary(game)
                .is_ok_and(|it| it.status.is_over() && it.is_own() && !it.has_own_name()),
            other => matches!(other, Activity::SharePuzzle(_)),
        };
        if needs_name && self.name().is_none() {
            Activity::AskName(activity.into())
        } else {
            activity
        }
    }

    /// Takes the answer to [`Activity::AskName`]. With an empty one, a message goes as it is.
    pub fn take_name(&self, name: &str, then: &Activity) -> Result<Activity> {
        if name.trim().is_empty() {
            return Ok(self.share_code_for(then).map_or_else(|_| then.clone(), Activity::Send));
        }
        self.set_name(name).map(|()| then.clone())
    }

    pub fn next_challenge(&self, to: &Name, terms: AnyTerms) -> Result<NewGame> {
        self.addressed(NewGame::new(terms)?, to)
    }

    /// Makes a new game a challenge for one friend, which takes the player's answer to their last with it.
    pub fn addressed(&self, new: NewGame, to: &Name) -> Result<NewGame> {
        let is_to_self = self.name().is_some_and(|own| own.key() == to.key());
        ensure!(!is_to_self, "{to} is your own name, and a score needs two names");
        let standings = self.standings()?;
        let friend = standings.friend(to);
        let owed = friend.and_then(|it| it.owed.clone());
        let (answer, closes_round) =
            owed.map_or((None, false), |it| (Some(it.game), it.opens_round));
        let to = Some(friend.map_or(to, |it| &it.name).clone());
        Ok(new.addressed(Addressing { to, answer, closes_round, is_name_new: false }))
    }
}
