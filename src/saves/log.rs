//! A game's log in memory: its records, and their fold.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Header;
use crate::games::game::{Action, Event, Game, Refusal, State, Status};
use crate::games::{AnyGame, AnyTerms, Battleship, Mastermind, with_game};

pub type AnyLog = AnyGame<Log<Mastermind>, Log<Battleship>>;

/// A line of a save, after the header.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Record<G: Game> {
    /// Counted from 1, so that a lost, doubled or swapped line shows.
    n: usize,
    at: Timestamp,
    event: Event<G>,
}

/// Always consistent: a record gets in only by being played.
#[derive(Clone, Debug, PartialEq)]
pub struct Log<G: Game> {
    header: Header,
    opening: State<G>,
    records: Vec<Record<G>>,
    state: State<G>,
}

impl<G: Game> Log<G> {
    pub fn new(header: Header, game: G) -> Self {
        let opening = State::new(game);
        Self { header, state: opening.clone(), opening, records: Vec::new() }
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn records(&self) -> &[Record<G>] {
        &self.records
    }

    /// The fold of all the records.
    pub fn state(&self) -> &State<G> {
        &self.state
    }

    /// Plays an action, and records what came of it.
    pub fn act(&mut self, action: Action<G>, at: Timestamp) -> Result<(), Refusal<G::Illegal>> {
        let event = self.state.decide(action)?;
        self.push(Record { n: self.records.len() + 1, at, event });
        Ok(())
    }

    /// Plays a stored record again, and keeps it if it comes out the same.
    pub(super) fn verify(&mut self, record: Record<G>) -> Result<(), String> {
        let (due, found) = (self.records.len() + 1, record.n);
        if found != due {
            let why = if found < due { "doubled" } else { "missing" };
            return Err(format!(
                "record {found} stands where {due} should: a line is {why} or moved"
            ));
        }
        match self.state.decide(record.event.cause()) {
            Ok(event) if event == record.event => {
                self.push(record);
                Ok(())
            }
            // The true answer stays untold: it would be a free move.
            Ok(_) => {
                Err("the recorded result disagrees with the secret and the moves so far".into())
            }
            Err(Refusal::Over) => Err("a record follows the end of the game".into()),
            Err(refusal) => Err(format!("an illegal move: {refusal}")),
        }
    }

    fn push(&mut self, record: Record<G>) {
        self.state.apply(&record.event);
        self.records.push(record);
    }

    /// The game at move 0, 1, 2, …, each as it stood just before the player's next move.
    pub fn frames(&self) -> impl Iterator<Item = State<G>> {
        let mut records = self.records.iter();
        let mut next = Some(self.opening.clone());
        std::iter::from_fn(move || {
            let mut state = next.take()?;
            for Record { event, .. } in records.by_ref() {
                if state.begins_move(event) {
                    next.insert(state.clone()).apply(event);
                    break;
                }
                state.apply(event);
            }
            Some(state)
        })
    }

    /// The records that make up the first `moves` moves, and no hint or resignation after them.
    pub fn records_until(&self, moves: usize) -> &[Record<G>] {
        let (mut state, mut kept) = (self.opening.clone(), 0);
        for Record { n, event, .. } in &self.records {
            state.apply(event);
            if matches!(event, Event::Move(_)) && state.moves() <= moves {
                kept = *n;
            }
        }
        &self.records[..kept]
    }
}

impl AnyLog {
    pub fn header(&self) -> &Header {
        with_game!(self, log => log.header())
    }

    pub fn terms(&self) -> AnyTerms {
        match self {
            Self::Mastermind(log) => AnyGame::Mastermind(log.state().terms()),
            Self::Battleship(log) => AnyGame::Battleship(log.state().terms()),
        }
    }

    pub fn status(&self) -> Status {
        with_game!(self, log => log.state().status())
    }

    pub fn moves(&self) -> usize {
        with_game!(self, log => log.state().moves())
    }

    pub fn name(&self) -> &'static str {
        fn name<G: Game>(_: &Log<G>) -> &'static str {
            G::NAME
        }
        with_game!(self, log => name(log))
    }
}
