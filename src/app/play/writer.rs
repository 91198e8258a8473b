//! The one writer of a game. It makes a person's action and the engine's replies in one write, so a
//! person is always to move, unless the game is over.

use anyhow::Result;

use crate::app::host::App;
use crate::app::review::KeptMemo;
use crate::engine::Engine;
use crate::games::{Action, Game, Refusal, State};
use crate::log::Journal;
use crate::saves::{Error, Save, Summary};

pub struct GameWriter<G: Engine> {
    app: App,
    /// A game that is over takes no more records, so its save is let go.
    journal: Option<Journal<State<G>>>,
    state: State<G>,
    summary: Summary,
}

/// A refusal costs nothing, where a failure to save ends play. Neither changes the game.
type Attempt<G> = Result<Result<(), Refusal<<G as Game>::Illegal>>, Error>;

impl<G: Engine> GameWriter<G> {
    pub fn open(app: &App, save: Save<G>) -> Result<Self> {
        let journal =
            (!save.log.state().is_over()).then(|| app.history.journal(&save)).transpose()?;
        Self::new(app, journal, save)
    }

    pub fn new(app: &App, journal: Option<Journal<State<G>>>, save: Save<G>) -> Result<Self> {
        let mut writer = Self {
            app: app.clone(),
            journal,
            state: save.log.state().clone(),
            summary: save.summary,
        };
        if writer.journal.is_some() {
            // An engine's turn may have been cut off.
            writer.act_while(|_| None)??;
        }
        Ok(writer)
    }

    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    pub fn state(&self) -> &State<G> {
        &self.state
    }

    pub fn act(&mut self, action: Action<G>) -> Attempt<G> {
        let mut action = Some(action);
        self.act_while(|_| action.take())
    }

    /// Makes each action that `next` gives for the state so far, and the replies to it.
    pub fn act_while(
        &mut self,
        mut next: impl FnMut(&State<G>) -> Option<Action<G>>,
    ) -> Attempt<G> {
        let Some(journal) = &mut self.journal else { return Ok(Err(Refusal::Over)) };
        let now = self.app.now();
        let reply = |state: &State<G>| {
            let (opponent, memo) = (state.engine_to_move()?, KeptMemo::for_reply(&self.app).memo());
            Some(Action::Move(G::reply(&opponent, &state.view(state.turn()), &memo)))
        };
        let attempt = journal.commit(|draft| {
            while let Some(action) = reply(draft.state()).or_else(|| next(draft.state())) {
                draft.run(action, now)?;
            }
            Ok(())
        });
        self.state = journal.log().state().clone();
        self.summary.follow(&self.state);
        if self.journal.take_if(|_| self.state.is_over()).is_some() {
            self.app.leave_trace(&self.summary.id);
        }
        attempt.map_err(|error| self.summary.error(error, "save the move to"))
    }
}
