//! A game as the log sees it: its moves, and the hints and resignations around them.

use serde::{Deserialize, Serialize};

use super::game::{Game, Seat, Status};
use crate::log::Decider;

/// What someone wants to do. It may be refused.
#[derive(Clone, Debug)]
pub enum Action<G: Game> {
    Move(G::Move),
    Nudge,
    Hint(G::Move),
    Resign,
}

/// What happened. These names are part of the save format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Event<G: Game> {
    Move(G::Outcome),
    /// The first step of a hint, which names no move.
    Nudge,
    /// The second step, with the move that it gave.
    Hint(G::Move),
    Resign,
}

/// Why an action is refused.
#[derive(Debug, thiserror::Error)]
pub enum Refusal<E> {
    #[error("it follows the end of the game")]
    Over,
    #[error("it is the computer's turn")]
    OutOfTurn,
    #[error(transparent)]
    Illegal(#[from] E),
}

/// How much help the player has had with the move to come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Help<M> {
    None,
    Nudged,
    Told(M),
}

/// The fold of a log: a game, and what has been done around its moves.
#[derive(Clone, Debug, PartialEq)]
pub struct State<G: Game> {
    game: G,
    help: Help<G::Move>,
    assisted: bool,
    resigned: Option<Seat>,
}

impl<G: Game> Decider for State<G> {
    type Command = Action<G>;
    type Event = Event<G>;
    type Refusal = Refusal<G::Illegal>;

    fn decide(&self, action: Action<G>) -> Result<Event<G>, Self::Refusal> {
        Ok(match action {
            _ if self.is_over() => return Err(Refusal::Over),
            Action::Move(chosen) => Event::Move(self.game.judge(chosen)?),
            _ if self.engine_to_move().is_some() => return Err(Refusal::OutOfTurn),
            Action::Nudge => Event::Nudge,
            Action::Hint(named) => self.game.judge(named).map(|_| Event::Hint(named))?,
            Action::Resign => Event::Resign,
        })
    }

    fn apply(&mut self, event: &Event<G>) {
        match *event {
            Event::Move(ref outcome) => {
                self.game.apply(outcome);
                self.help = Help::None;
            }
            Event::Nudge => (self.help, self.assisted) = (Help::Nudged, true),
            Event::Hint(named) => (self.help, self.assisted) = (Help::Told(named), true),
            Event::Resign => self.resigned = Some(self.turn()),
        }
    }

    fn cause(event: &Event<G>) -> Action<G> {
        match *event {
            Event::Move(ref outcome) => Action::Move(G::cause(outcome)),
            Event::Nudge => Action::Nudge,
            Event::Hint(named) => Action::Hint(named),
            Event::Resign => Action::Resign,
        }
    }
}

impl<G: Game> State<G> {
    pub fn new(game: G) -> Self {
        Self { game, help: Help::None, assisted: false, resigned: None }
    }

    /// With its secrets, so no front end is given this.
    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn status(&self, seat: Seat) -> Status {
        match (self.resigned, seat, self.game.status()) {
            (Some(loser), ..) if loser == seat => Status::Resigned,
            (Some(_), ..) | (_, Seat::Second, Status::Lost) => Status::Won,
            (_, Seat::Second, Status::Won) => Status::Lost,
            (.., status) => status,
        }
    }

    pub fn is_resigned(&self) -> bool {
        self.resigned.is_some()
    }

    pub fn is_over(&self) -> bool {
        self.status(Seat::First).is_over()
    }

    pub fn turn(&self) -> Seat {
        self.game.turn()
    }

    pub fn view(&self, seat: Seat) -> G::View {
        self.game.view(seat, self.status(seat))
    }

    pub fn engine_to_move(&self) -> Option<G::Opponent> {
        self.game.opponent(self.turn()).filter(|_| !self.is_over())
    }

    pub fn read(&self, text: &str) -> Result<G::Move, G::Illegal> {
        self.game.read(text)
    }

    pub fn terms(&self) -> G::Terms {
        self.game.terms()
    }

    pub fn moves(&self) -> usize {
        self.game.moves()
    }

    pub fn help(&self) -> Help<G::Move> {
        self.help
    }

    /// The move that a hint has named for this turn.
    pub fn told(&self) -> Option<G::Move> {
        if let Help::Told(named) = self.help { Some(named) } else { None }
    }

    pub fn assisted(&self) -> bool {
        self.assisted
    }
}
