//! One turn between friends, as one share code: a game that was played, a challenge, or both.

use jiff::Timestamp;
use jiff::civil::Date;

use super::choices::{Reader, Writer};
use super::clues::{pack_clues, unpack_clues};
use super::{BadShareCode, GAME_VERSION, SecretOrigin, ShareCode, pack_root, unpack_root};
use crate::games::finish::Finish;
use crate::games::{AnyClues, Status};
use crate::util::plain::Name;

const LETTER_VERSION: char = '3';
/// The bases of a part's length in bytes, and of a count of moves.
const PART_BYTES: usize = 1 << 13;
const MOVES: usize = 1 << 12;
/// A time is two digits of this base, in seconds since 1970.
const HALF_TIME: i64 = 1 << 17;
const ENDINGS: [Status; 3] = [Status::Won, Status::Lost, Status::Resigned];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Letter {
    /// Whom it answers or challenges.
    pub to: Option<Name>,
    pub played: Option<Played>,
    /// Whether what was played is a secret that had been sent to the sender.
    pub is_answer: bool,
    /// The sender's first game on that secret. It is the one that counts, and may not be the one sent.
    pub first: Option<Finish>,
    pub challenge: Option<ShareCode>,
    /// Whether the challenge is the second of a round, whose first is the one that was played.
    pub closes_round: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Played {
    Game(ShareCode),
    Puzzle(SentPuzzle),
}

#[derive(Clone, Debug, PartialEq)]
pub struct SentPuzzle {
    pub from: Option<Name>,
    pub daily: Option<Date>,
    pub clues: AnyClues,
}

impl Letter {
    pub fn share_code(&self) -> ShareCode {
        let mut out = Writer::default();
        out.name(self.to.as_ref());
        [self.is_answer, self.closes_round].into_iter().for_each(|flag| out.flag(flag));
        out.maybe(self.first, pack_finish);
        out.maybe(self.challenge.as_ref(), pack_part);
        out.maybe(self.played.as_ref(), |out, played| {
            out.flag(matches!(played, Played::Puzzle(_)));
            match played {
                Played::Game(game) => pack_part(out, game),
                Played::Puzzle(puzzle) => pack_puzzle(out, puzzle),
            }
        });
        ShareCode::new(LETTER_VERSION, out.finish())
    }

    fn unpack(from: &mut Reader) -> Option<Self> {
        let (to, is_answer, closes_round) = (from.name()?, from.flag(), from.flag());
        let (first, challenge) = (from.maybe(unpack_finish)?, from.maybe(unpack_part)?);
        let played = from.maybe(|from| match from.flag() {
            true => unpack_puzzle(from).map(Played::Puzzle),
            false => unpack_part(from).map(Played::Game),
        })?;
        let is_whole = match &played {
            Some(Played::Game(game)) => game.holds_moves(),
            Some(Played::Puzzle(_)) => first.is_some() && challenge.is_none(),
            None => challenge.is_some(),
        };
        let is_sound = is_whole && !challenge.as_ref().is_some_and(ShareCode::holds_moves);
        is_sound.then_some(Self { to, played, is_answer, first, challenge, closes_round })
    }
}

impl ShareCode {
    /// A share code of an earlier version is a letter of one part, to nobody.
    pub fn letter(&self) -> Result<Letter, BadShareCode> {
        let (from, part) = (&mut Reader::new(&self.bytes), Some(self.clone()));
        match self.version {
            LETTER_VERSION => {
                Letter::unpack(from).filter(|_| from.is_spent()).ok_or(BadShareCode::Impossible)
            }
            _ if self.holds_moves() => {
                Ok(Letter { played: part.map(Played::Game), ..Letter::default() })
            }
            _ => Ok(Letter { challenge: part, ..Letter::default() }),
        }
    }

    /// Only a letter says which of the sender's games counts.
    pub fn is_letter(&self) -> bool {
        self.version == LETTER_VERSION
    }
}

fn pack_part(to: &mut Writer, part: &ShareCode) {
    to.below(PART_BYTES, part.bytes.len());
    part.bytes.iter().for_each(|&byte| to.below(256, byte.into()));
}

fn unpack_part(from: &mut Reader) -> Option<ShareCode> {
    let bytes = (0..from.below(PART_BYTES)).map(|_| from.below(256) as u8).collect();
    Some(ShareCode::new(GAME_VERSION, bytes))
}

fn pack_finish(to: &mut Writer, Finish { status, moves, assisted, started, ended }: Finish) {
    to.one_of(&ENDINGS, status);
    to.below(MOVES, moves.min(MOVES - 1));
    to.flag(assisted);
    for time in [started, ended] {
        let seconds = time.as_second().clamp(0, HALF_TIME * HALF_TIME - 1);
        for half in [seconds % HALF_TIME, seconds / HALF_TIME] {
            to.below(HALF_TIME as usize, half as usize);
        }
    }
}

fn unpack_finish(from: &mut Reader) -> Option<Finish> {
    let (status, moves, assisted) = (from.one_of(&ENDINGS)?, from.below(MOVES), from.flag());
    let mut time = || {
        let [low, high] = [(); 2].map(|()| from.below(HALF_TIME as usize) as i64);
        Timestamp::from_second(low + HALF_TIME * high).ok()
    };
    Some(Finish { status, moves, assisted, started: time()?, ended: time()? })
}

fn pack_puzzle(to: &mut Writer, SentPuzzle { from, daily, clues }: &SentPuzzle) {
    to.name(from.as_ref());
    to.maybe(daily.map(SecretOrigin::Date), pack_root);
    pack_clues(to, clues);
}

fn unpack_puzzle(from: &mut Reader) -> Option<SentPuzzle> {
    let sender = from.name()?;
    let daily = from.maybe(|from| unpack_root(from)?.date())?;
    Some(SentPuzzle { from: sender, daily, clues: unpack_clues(from)? })
}
