//! One live game.

use super::{App, SavedGame};
use crate::engine::Engine;
use crate::games::{Action, Game, Help, Refusal, Seat, State};
use crate::log::Journal;
use crate::saves::{Error, Summary};

/// A person is always to move, unless the game is over.
pub struct Session<G: Engine> {
    journal: Journal<State<G>>,
    summary: Summary,
    app: App,
}

/// A refusal costs nothing, where a failure to save ends play. Neither changes the session.
type Attempt<G> = Result<Result<(), Refusal<<G as Game>::Illegal>>, Error>;

impl<G: Engine> SavedGame<G> {
    pub fn resume(self) -> anyhow::Result<Session<G>> {
        Session::new(self.app.history.journal(&self.save)?, self.save.summary, self.app)
    }
}

impl<G: Engine> Session<G> {
    pub(super) fn new(
        journal: Journal<State<G>>,
        summary: Summary,
        app: App,
    ) -> anyhow::Result<Self> {
        let mut session = Self { journal, summary, app };
        // An engine's turn may have been cut off.
        session.commit(|_| None)??;
        Ok(session)
    }

    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// What the person to move may see.
    pub fn view(&self) -> G::View {
        let state = self.state();
        state.view(if state.is_over() { Seat::First } else { state.turn() })
    }

    pub fn read(&self, text: &str) -> Result<G::Move, G::Illegal> {
        self.state().read(text)
    }

    /// Makes a person's action and any engine's replies to it, in one write.
    pub fn act(&mut self, action: Action<G>) -> Attempt<G> {
        let mut action = Some(action);
        self.commit(|_| action.take())
    }

    /// Whether only luck is left, so that [`Self::play_out`] may be used.
    pub fn is_lottery(&self) -> bool {
        !self.state().is_over() && G::is_lottery(&self.view())
    }

    /// Makes the moves of the seat to move for as long as no skill is left in them. That is no help.
    pub fn play_out(&mut self) -> Attempt<G> {
        let seat = self.state().turn();
        self.commit(|state| {
            let view = (!state.is_over() && state.turn() == seat).then(|| state.view(seat));
            view.filter(G::is_lottery)
                .map(|view| Action::Move(G::advised(&view, &G::advise(&view))))
        })
    }

    /// Logs the next step of a hint: a nudge first, and then the move. Saying it again is free.
    pub fn take_hint(&mut self, advice: &G::Advice) -> Attempt<G> {
        match (self.state().help(), G::advised(&self.view(), advice)) {
            (Help::None, _) => self.act(Action::Nudge),
            (Help::Told(before), named) if before == named => Ok(Ok(())),
            (_, named) => self.act(Action::Hint(named)),
        }
    }

    /// The move that a hint has named for this turn.
    pub fn told(&self) -> Option<G::Move> {
        self.state().told()
    }

    pub(super) fn state(&self) -> &State<G> {
        self.journal.log().state()
    }

    /// Makes each action that `next` gives for the state so far, and the replies to it.
    fn commit(&mut self, mut next: impl FnMut(&State<G>) -> Option<Action<G>>) -> Attempt<G> {
        let now = self.app.now();
        let reply = |state: &State<G>| {
            Some(Action::Move(G::reply(&state.engine_to_move()?, &state.view(state.turn()))))
        };
        let attempt = self.journal.commit(|draft| {
            while let Some(action) = reply(draft.state()).or_else(|| next(draft.state())) {
                draft.run(action, now)?;
            }
            Ok(())
        });
        self.summary.follow(self.journal.log().state());
        if self.state().is_over() {
            self.journal.release();
        }
        attempt.map_err(|error| self.summary.error(error, "save the move to"))
    }
}
