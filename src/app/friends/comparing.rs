//! Games with a friend once they are over: what follows one, and comparing two.

use std::cmp::Ordering;

use anyhow::{Result, bail, ensure};

use crate::app::activity::Activity;
use crate::app::history::{Declined, other_half};
use crate::app::host::App;
use crate::app::review::Replay;
use crate::app::setup::NewGame;
use crate::games::{AnyGame, Battleship, Mastermind, Status};
use crate::saves::{Duel, GameId, Source, Summary};
use crate::util::progress::Tick;

/// Two finished games, reviewed.
pub type Comparison = AnyGame<[Replay<Mastermind>; 2], [Replay<Battleship>; 2]>;

pub(in crate::app) fn moves_to_win(status: Status, moves: usize) -> usize {
    if status == Status::Won { moves } else { usize::MAX }
}

impl Summary {
    /// `Less` if this solved its puzzle and the other did not, or did so in fewer moves.
    pub fn race(&self, other: &Self) -> Ordering {
        moves_to_win(self.status, self.moves).cmp(&moves_to_win(other.status, other.moves))
    }

    /// Whether two people moved in it, so that each has a review of their own.
    pub fn has_two_seats(&self) -> bool {
        self.friend.is_some() && matches!(self.terms, AnyGame::Battleship(_))
    }
}

impl App {
    /// What a finished game with a friend leads on to: the other half of a duel, or a comparison.
    pub fn what_follows(&self, game: &Summary) -> Option<Activity> {
        game.status.is_over().then_some(())?;
        if let Some(theirs) =
            self.history.friends_game(&game.source).filter(|_| game.retry.is_none())
        {
            return Some(Activity::Compare([game.id.clone(), theirs]));
        }
        let duel = game.duel()?;
        let other = Duel {
            id: duel.id,
            breaker: duel.maker.clone(),
            maker: duel.breaker.clone(),
            second_half: !duel.second_half,
        };
        let index = self.index().ok()?;
        match other_half(&index, Some((duel.id, duel.second_half))) {
            None if duel.second_half => None,
            None => {
                let first_half = Some(game.id.clone());
                Some(
                    NewGame { first_half, ..NewGame::of(game.terms).dealt_by(Source::Duel(other)) }
                        .into(),
                )
            }
            Some((other, half)) if half.can_resume => Some(Activity::Play(other.clone())),
            Some((other, _)) if duel.second_half => {
                Some(Activity::Compare([other.clone(), game.id.clone()]))
            }
            Some((other, _)) => Some(Activity::Compare([game.id.clone(), other.clone()])),
        }
    }

    /// Fails unless there is something to carry on with: the game, or the next half of its duel.
    pub fn check_resumable(&self, id: &GameId) -> Result<()> {
        let game = self.summary(id)?;
        game.check_sound()?;
        ensure!(
            !game.status.is_over()
                || matches!(self.what_follows(&game), Some(Activity::New(_) | Activity::Play(_))),
            Declined::Over { game: id.clone(), status: game.status }
        );
        Ok(())
    }

    /// Of two games of one secret, or the two halves of a duel. Ticks once for each move.
    pub fn compare(&self, [one, other]: &[GameId; 2], tick: Tick) -> Result<Comparison> {
        let duel = |game: &Summary| game.duel().map(|duel| duel.id);
        match (self.open(one)?, self.open(other)?) {
            (AnyGame::Mastermind(one), AnyGame::Mastermind(other)) => {
                let are_halves =
                    duel(one.summary()).is_some() && duel(one.summary()) == duel(other.summary());
                let [one, other] = [one.replay().reviewed(tick)?, other.replay().reviewed(tick)?];
                let puzzle = |game: &Replay<Mastermind>| {
                    (game.end().terms.rules.in_digits(false), game.end().secret)
                };
                ensure!(are_halves || puzzle(&one) == puzzle(&other), Declined::DifferentSecrets);
                Ok(AnyGame::Mastermind([one, other]))
            }
            (AnyGame::Battleship(one), AnyGame::Battleship(other)) => {
                let [one, other] = [one.replay().reviewed(tick)?, other.replay().reviewed(tick)?];
                let fleets = one.end().enemy.as_ref().zip(other.end().enemy.as_ref());
                ensure!(
                    one.end().terms.rules == other.end().terms.rules
                        && fleets.is_some_and(|(a, b)| a.is_like(b)),
                    Declined::DifferentSecrets
                );
                Ok(AnyGame::Battleship([one, other]))
            }
            _ => bail!(Declined::DifferentSecrets),
        }
    }
}
