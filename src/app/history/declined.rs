//! Why something cannot be done with a game. [`NextStep`](crate::app::NextStep) knows the way on from each.

use anyhow::{Result, ensure};

use crate::games::Status;
use crate::saves::{GameId, Summary};

#[derive(Debug, thiserror::Error)]
pub enum Declined {
    #[error("there is no {wanted} game in {place}")]
    NoGame { wanted: String, place: String },
    #[error("{game} is over ({status})")]
    Over { game: GameId, status: Status },
    #[error("{game} is unfinished, and {or_else}")]
    Unfinished { game: GameId, or_else: &'static str },
    #[error("those are games of two different secrets")]
    DifferentSecrets,
}

impl Summary {
    pub fn check_reviewable(&self) -> Result<()> {
        self.check_over("its review would be a free hint")
    }

    pub(in crate::app) fn check_over(&self, or_else: &'static str) -> Result<()> {
        self.check_sound()?;
        ensure!(self.status.is_over(), self.unfinished(or_else));
        Ok(())
    }

    pub(in crate::app) fn unfinished(&self, or_else: &'static str) -> Declined {
        Declined::Unfinished { game: self.id.clone(), or_else }
    }
}
