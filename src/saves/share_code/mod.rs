//! A game as one word, to send in a message. Codes are promised like saves; see
//! `docs/save-format.md`.

mod choices;
mod clues;
mod finding;
mod headline;
mod letter;
mod packing;

use jiff::Timestamp;
use jiff::civil::Date;

use self::choices::{Reader, Writer};
pub use self::finding::{BadShareCode, MAX_SHARE_CODE, ShareCode};
pub use self::letter::{Letter, Played, SentPuzzle};
pub use self::packing::Packed;
use super::format::ORIGINS;
use super::{Header, Save, SecretId, SecretOrigin, Source};
use crate::games::{Action, AnyGame, AnyTerms, Battleship, Event, Game, Mastermind, Seat, State};
use crate::log::{Decider, Record};
use crate::util::dice::Dice;
use crate::util::plain::Name;

/// The version of the games and challenges that a letter holds.
const GAME_VERSION: char = '2';

/// What stands before each move of a person's, or in its place.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Move,
    Nudge,
    /// A hint that names the move after it.
    Followed,
    Hint,
    Resign,
}

const STEPS: [Step; 5] = [Step::Move, Step::Nudge, Step::Followed, Step::Hint, Step::Resign];

pub struct Decoded {
    /// Before its first move.
    pub game: AnyGame<Mastermind, Battleship>,
    /// The text of a save, unless it is a challenge.
    pub save: Option<String>,
    pub from: Option<Name>,
    /// The sender's seat, whose puzzle it is.
    pub side: Seat,
    /// A share code of the first version does not say what it came from.
    pub root: Option<SecretOrigin>,
    pub secret: SecretId,
}

impl Decoded {
    pub fn terms(&self) -> AnyTerms {
        match &self.game {
            AnyGame::Mastermind(game) => AnyGame::Mastermind(game.terms()),
            AnyGame::Battleship(game) => AnyGame::Battleship(game.terms()),
        }
    }

    pub fn played(self) -> Result<String, BadShareCode> {
        self.save.ok_or(BadShareCode::Challenge)
    }
}

pub fn of_challenge(game: &impl Packed, from: Option<&Name>, root: SecretOrigin) -> ShareCode {
    ShareCode::new(GAME_VERSION, opening(game, false, from, root, Seat::First).finish())
}

/// The game must be over. Of its hints, this keeps the last before each move. `player` is the
/// name of the first seat.
pub fn of_game<G: Packed>(save: &Save<G>, side: Seat, player: Option<&Name>) -> ShareCode {
    let mut state = save.log.opening().clone();
    // What a date dealt is the first seat's puzzle only.
    let root = if side == save.header.side() {
        save.header.root()
    } else {
        SecretOrigin::of(&save.header.identity().to_string())
    };
    let mut out = opening(state.game(), true, player, root, side);
    let mut was_helped = false;
    for Record { event, .. } in save.log.records() {
        let made = if let Event::Move(outcome) = event { Some(G::cause(outcome)) } else { None };
        let view = state.view(state.turn());
        if matches!(event, Event::Nudge | Event::Hint(_)) {
            was_helped = true;
        } else if state.engine_to_move().is_none() {
            let last = if made.is_some() { Step::Move } else { Step::Resign };
            match (state.told(), std::mem::take(&mut was_helped)) {
                (Some(told), _) if Some(told) == made => out.one_of(&STEPS, Step::Followed),
                (Some(told), _) => {
                    out.one_of(&STEPS, Step::Hint);
                    G::pack_move(&mut out, &view, told);
                    out.one_of(&STEPS, last);
                }
                (None, true) => {
                    [Step::Nudge, last].into_iter().for_each(|step| out.one_of(&STEPS, step))
                }
                (None, false) => out.one_of(&STEPS, last),
            }
        }
        made.into_iter().for_each(|made| G::pack_move(&mut out, &view, made));
        state.apply(event);
    }
    ShareCode::new(GAME_VERSION, out.finish())
}

fn opening<G: Packed>(
    game: &G,
    is_played: bool,
    player: Option<&Name>,
    root: SecretOrigin,
    side: Seat,
) -> Writer {
    let mut out = Writer::default();
    out.flag(G::IS_BATTLESHIP);
    out.flag(is_played);
    out.name(player);
    pack_root(&mut out, root);
    out.flag(side == Seat::Second);
    game.pack(&mut out);
    out
}

/// The bases of a year, a month and a day; and of each half of an id.
const DATE: [usize; 3] = [10_000, 13, 32];
const HALF_ID: u64 = ORIGINS.isqrt();

fn pack_root(to: &mut Writer, root: SecretOrigin) {
    to.flag(matches!(root, SecretOrigin::Date(_)));
    match root {
        SecretOrigin::Date(date) => {
            let parts = [date.year().max(0) as usize, date.month() as usize, date.day() as usize];
            DATE.into_iter().zip(parts).for_each(|(base, part)| to.below(base, part));
        }
        SecretOrigin::Id(id) => [id, id / HALF_ID]
            .into_iter()
            .for_each(|half| to.below(HALF_ID as usize, (half % HALF_ID) as usize)),
    }
}

fn unpack_root(from: &mut Reader) -> Option<SecretOrigin> {
    if from.flag() {
        let [year, month, day] = DATE.map(|base| from.below(base));
        return Date::new(year as i16, month as i8, day as i8).ok().map(SecretOrigin::Date);
    }
    let [low, high] = [(); 2].map(|()| from.below(HALF_ID as usize) as u64);
    Some(SecretOrigin::Id(low + HALF_ID * high))
}

impl ShareCode {
    /// The game that it holds; or without one, its challenge.
    pub fn decode(&self) -> Result<Decoded, BadShareCode> {
        if self.is_letter() {
            return match self.letter()? {
                Letter { played: Some(Played::Game(part)), .. }
                | Letter { challenge: Some(part), .. } => part.decode(),
                _ => Err(BadShareCode::Puzzle),
            };
        }
        let from = &mut Reader::new(&self.bytes);
        let decoded = match from.flag() {
            true => unpack(self, from, AnyGame::Battleship),
            false => unpack(self, from, AnyGame::Mastermind),
        };
        decoded.filter(|_| from.is_spent()).ok_or(BadShareCode::Impossible)
    }

    /// The first choice of a game or a challenge is its kind, and the second is this.
    fn holds_moves(&self) -> bool {
        let from = &mut Reader::new(&self.bytes);
        [from.flag(), from.flag()][1]
    }
}

/// A share code holds only moves. Their answers come from the same fold as in play.
fn unpack<G: Packed>(
    code: &ShareCode,
    from: &mut Reader,
    any: fn(G) -> AnyGame<Mastermind, Battleship>,
) -> Option<Decoded> {
    let (is_played, player, is_first_version) = (from.flag(), from.name()?, code.version == '1');
    let root = if is_first_version { None } else { Some(unpack_root(from)?) };
    let side = if !is_first_version && from.flag() { Seat::Second } else { Seat::First };
    let game = G::unpack(from, player.clone(), is_first_version)?;
    (side == Seat::First || is_played && game.has_second_side()).then_some(())?;
    let (mut state, mut records) = (State::new(game.clone()), Vec::new());
    let mut may_be_helped = true;
    while is_played && !state.is_over() {
        let step = if state.engine_to_move().is_some() { Step::Move } else { from.one_of(&STEPS)? };
        let is_help = matches!(step, Step::Nudge | Step::Followed | Step::Hint);
        (may_be_helped || !is_help).then_some(())?;
        may_be_helped = matches!(step, Step::Move | Step::Followed);

        let mut next = || G::unpack_move(from, &state.view(state.turn()));
        let actions = match step {
            Step::Move => vec![Action::Move(next()?)],
            Step::Nudge => vec![Action::Nudge],
            Step::Followed => {
                next().map(|it| vec![Action::Nudge, Action::Hint(it), Action::Move(it)])?
            }
            Step::Hint => vec![Action::Nudge, Action::Hint(next()?)],
            Step::Resign => vec![Action::Resign],
        };
        for action in actions {
            let event = state.decide(action).ok()?;
            state.apply(&event);
            records.push(Record { n: records.len() + 1, at: Timestamp::UNIX_EPOCH, event });
        }
    }
    let deal = game.deal(&mut Dice::new("share code", []));
    let own_root = root.unwrap_or_else(|| SecretOrigin::of(&code.word()));
    let header = Header::new(Timestamp::UNIX_EPOCH, Source::Shared(player), None, deal)
        .with_root(root)
        .seen_from(side);
    let save = if is_played { Some(header.text(&records).ok()?) } else { None };
    let (game, (first, second)) = (any(game), header.players());
    let from = if side == Seat::First { first } else { second }.and_then(Name::if_given);
    Some(Decoded { secret: SecretId::new(own_root, &game, side), game, save, from, side, root })
}
