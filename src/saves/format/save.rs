//! A game as its save holds it.

use std::io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem};

use jiff::Timestamp;
use jiff::civil::Date;

use super::{Deal, Duel, Header, Source};
use crate::games::{AnyGame, AnyTerms, Battleship, Event, Game, Mastermind, Seat, State, Status};
use crate::log::{self, Damage, Decider, JournalError, LoadReport, Log, Record};
use crate::saves::{Error, GameId};
use crate::util::dice::Dice;
use crate::util::plain::Name;

pub type AnySave = AnyGame<Save<Mastermind>, Save<Battleship>>;

/// A game that can be saved.
pub trait Saved: Game {
    /// The save, if it is of this game.
    fn narrow(save: AnySave) -> Option<Save<Self>>;
    /// The dice only salt the seals.
    fn deal(&self, dice: &mut Dice) -> Deal;
}

impl Saved for Mastermind {
    fn deal(&self, dice: &mut Dice) -> Deal {
        Deal::mastermind(self.terms(), self.secret(), dice)
    }

    fn narrow(save: AnySave) -> Option<Save<Self>> {
        if let AnyGame::Mastermind(save) = save { Some(save) } else { None }
    }
}

impl Saved for Battleship {
    fn deal(&self, dice: &mut Dice) -> Deal {
        Deal::battleship(self.setup().clone(), dice)
    }

    fn narrow(save: AnySave) -> Option<Save<Self>> {
        if let AnyGame::Battleship(save) = save { Some(save) } else { None }
    }
}

#[derive(Clone, Debug)]
pub struct Save<G: Game> {
    pub summary: Summary,
    pub header: Header,
    /// The sound part, which is all of it unless the summary says otherwise.
    pub log: Log<State<G>>,
}

/// What can be said of any saved game, giving nothing away.
#[derive(Clone, Debug)]
pub struct Summary {
    pub id: GameId,
    /// Where the storage says that it is.
    pub place: String,
    pub report: LoadReport,
    pub game: &'static str,
    pub terms: AnyTerms,
    pub player: Option<Name>,
    /// The other person, in a game between two.
    pub friend: Option<Name>,
    /// The seat that the player, the status and the moves are of.
    pub side: Seat,
    /// The friend who sent the puzzle.
    pub sender: Option<Name>,
    pub started: Timestamp,
    pub source: Source,
    pub retry: Option<Retry>,
    pub status: Status,
    pub moves: usize,
    pub assisted: bool,
    /// Whether it is a daily whose puzzle another game had shown. Only a whole history can tell.
    pub was_met_before: bool,
}

/// What a retry came from.
#[derive(Clone, Debug)]
pub struct Retry {
    /// The original's number or file name. It has none if its number is another game's here.
    pub of: Option<String>,
    pub after: usize,
    /// Whether another secret was dealt.
    pub fresh: bool,
}

impl AnySave {
    pub fn parse(id: &GameId, place: String, bytes: &[u8]) -> Result<Self, Error> {
        let header = Header::of(&place, bytes)?;
        let illegal = |cause: String| {
            let at_the_header = log::header::<()>(bytes, |_| Err(cause.clone())).err();
            Error::damaged(&place, at_the_header.unwrap_or_else(|| Damage::new(1, cause)))
        };
        Ok(match header.game.open(header.hider()).map_err(illegal)? {
            AnyGame::Mastermind(game) => {
                Self::Mastermind(Save::load(id, place, bytes, header, game, AnyGame::Mastermind))
            }
            AnyGame::Battleship(game) => {
                Self::Battleship(Save::load(id, place, bytes, header, game, AnyGame::Battleship))
            }
        })
    }
}

impl<G: Game> Save<G> {
    fn load(
        id: &GameId,
        place: String,
        bytes: &[u8],
        header: Header,
        game: G,
        any: fn(G::Terms) -> AnyTerms,
    ) -> Self {
        let (log, report) = log::load(bytes, State::new(game));
        let (side, (first, second)) = (
            if log.state().game().has_second_side() { header.side() } else { Seat::First },
            header.players(),
        );
        let (player, friend) = if side == Seat::First { (first, second) } else { (second, first) };
        let summary = Summary {
            id: id.clone(),
            place,
            report,
            game: G::NAME,
            terms: any(log.state().terms()),
            player,
            friend,
            started: header.started,
            source: header.source.clone(),
            retry: header.retry.as_ref().map(|origin| Retry {
                of: Some(origin.game.to_string()),
                after: origin.after,
                fresh: origin.fresh,
            }),
            side,
            sender: header.sender.clone(),
            status: log.state().status(side),
            moves: log.state().moves(),
            assisted: log.state().assisted(),
            was_met_before: false,
        };
        let mut save = Self { summary, header, log };
        if side == Seat::Second {
            save.summary.moves = save.frames(side).len() - 1;
        }
        save
    }

    /// The game at move 0, 1, 2, …, each as it stood just before a seat's next move.
    pub fn frames(&self, seat: Seat) -> Vec<State<G>> {
        let (mut state, mut frames) = (self.log.opening().clone(), Vec::new());
        for Record { event, .. } in self.log.records() {
            if matches!(event, Event::Move(_)) && state.turn() == seat {
                frames.push(state.clone());
            }
            state.apply(event);
        }
        frames.push(state);
        frames
    }

    /// The records that make up the first `moves` moves, and no hint or resignation after them.
    pub fn records_until(&self, moves: usize) -> &[Record<Event<G>>] {
        let (mut state, mut kept) = (self.log.opening().clone(), 0);
        for Record { n, event, .. } in self.log.records() {
            state.apply(event);
            if matches!(event, Event::Move(_)) && state.moves() <= moves {
                kept = *n;
            }
        }
        &self.log.records()[..kept]
    }
}

impl Summary {
    /// Keeps up with a game in play.
    pub fn follow(&mut self, state: &State<impl Game>) {
        self.status = state.status(Seat::First);
        (self.moves, self.assisted) = (state.moves(), state.assisted());
    }

    /// Whether the player could have known the secret.
    pub fn is_practice(&self) -> bool {
        self.was_met_before
            || self.retry.is_some()
            || !matches!(self.source, Source::Random | Source::Daily { late: false, .. })
    }

    /// The date whose daily this is. A retry of one is not.
    pub fn daily(&self) -> Option<Date> {
        match self.source {
            Source::Daily { date, .. } | Source::KnownDaily { date, .. }
                if self.retry.is_none() =>
            {
                Some(date)
            }
            _ => None,
        }
    }

    /// The date or seed that deals this puzzle for anyone, if one does.
    pub fn public_source(&self) -> Option<&Source> {
        let is_public = matches!(
            self.source,
            Source::Daily { .. } | Source::KnownDaily { .. } | Source::Seed(_)
        );
        (is_public && self.retry.is_none() && self.friend.is_none()).then_some(&self.source)
    }

    pub fn duel(&self) -> Option<&Duel> {
        if let (Source::Duel(duel), None) = (&self.source, &self.retry) { Some(duel) } else { None }
    }

    /// Who played it, unless that is simply the reader. Two seats name their own players.
    pub fn credit(&self) -> Option<Name> {
        match &self.source {
            _ if self.retry.is_some() => None,
            Source::Duel(duel) => Some(duel.breaker.clone()),
            Source::Shared(_) if self.friend.is_none() => {
                self.player.clone().and_then(Name::if_given).or("Your friend".parse().ok())
            }
            _ => None,
        }
    }

    /// Whether each move is judged as it is made.
    pub fn is_coached(&self) -> bool {
        self.retry.as_ref().is_some_and(|origin| origin.fresh) && self.friend.is_none()
    }

    pub fn can_resume(&self) -> bool {
        !self.status.is_over() && self.check_playable().is_ok()
    }

    /// What an error of the log means for this save.
    pub fn error(&self, error: JournalError, doing: &'static str) -> Error {
        let (game, place, moves) = (self.id.clone(), self.place.clone(), self.moves);
        match error {
            JournalError::Io(cause)
                if matches!(cause.kind(), PermissionDenied | ReadOnlyFilesystem) =>
            {
                Error::ReadOnly { place, cause }
            }
            JournalError::Io(cause) => Error::Io { doing, place, cause },
            JournalError::Unsettled(cause) => Error::Unsettled { game, place, cause },
            JournalError::Damaged(damage) => {
                Error::Damaged { place, damage, sound_part: Some((game, moves)) }
            }
            JournalError::Utf16 => Error::Utf16 { game, place, moves },
            JournalError::Busy => Error::InPlay(game),
            JournalError::Tampered(how) => Error::Tampered { game, place, how },
        }
    }

    /// Fails if any of the file is damaged.
    pub fn check_sound(&self) -> Result<(), Error> {
        self.report.damage.clone().map_or(Ok(()), |it| Err(self.error(it.into(), "read")))
    }

    /// Fails if no move could be added to the file.
    pub fn check_playable(&self) -> Result<(), Error> {
        if self.report.utf16 && !self.status.is_over() {
            return self.check_sound().and(Err(self.error(JournalError::Utf16, "read")));
        }
        self.check_sound()
    }
}
