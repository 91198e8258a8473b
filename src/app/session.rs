//! One live game: check the move, append it, and only then adopt it.

use crate::engine::Engine;
use crate::games::game::{Action, Help, Refusal, State};
use crate::saves::{self, Log, Place, Writer};
use crate::util::clock::now;

pub struct Session<G: Engine> {
    log: Log<G>,
    writer: Writer,
}

/// Why an action did not happen. Either way the session is as it was.
#[derive(Debug, thiserror::Error)]
pub enum Failure<E> {
    #[error(transparent)]
    Refused(#[from] Refusal<E>),
    #[error(transparent)]
    Unsaved(#[from] saves::Error),
}

impl<G: Engine> Session<G> {
    /// Takes over what [`Writer::open`] found. Call [`Self::catch_up`] before the first action.
    pub fn new(log: Log<G>, writer: Writer) -> Self {
        Self { log, writer }
    }

    pub fn log(&self) -> &Log<G> {
        &self.log
    }

    pub fn state(&self) -> &State<G> {
        self.log.state()
    }

    pub fn place(&self) -> &Place {
        self.writer.place()
    }

    /// Lets the computer finish a turn that was cut off.
    pub fn catch_up(&mut self) -> Result<(), Failure<G::Illegal>> {
        self.commit(None)
    }

    /// Makes the player's action and the computer's replies to it, in one write.
    pub fn act(&mut self, action: Action<G>) -> Result<(), Failure<G::Illegal>> {
        self.commit(Some(action))
    }

    /// Logs the next step of a hint: a nudge first, and then the move. Saying it again is free.
    pub fn take_hint(&mut self, advice: &G::Advice) -> Result<(), Failure<G::Illegal>> {
        match (self.state().help(), G::advised(advice)) {
            (Help::None, _) => self.act(Action::Nudge),
            (Help::Told(before), named) if before == named => Ok(()),
            (_, named) => self.act(Action::Hint(named)),
        }
    }

    fn commit(&mut self, action: Option<Action<G>>) -> Result<(), Failure<G::Illegal>> {
        let (mut next, at) = (self.log.clone(), now());
        if let Some(action) = action {
            next.act(action, at)?;
        }
        while let Some(brief) = next.state().brief() {
            next.act(Action::Move(G::reply(&brief)), at)?;
        }
        let fresh = &next.records()[self.log.records().len()..];
        if !fresh.is_empty() {
            self.writer.append(fresh)?;
        }
        self.log = next;
        Ok(())
    }
}
