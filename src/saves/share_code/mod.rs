//! A game as one word, to send in a message. Codes are promised like saves; see
//! `docs/save-format.md`.

mod choices;
mod packing;

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use jiff::Timestamp;

use self::choices::{Reader, Writer};
pub use self::packing::Packed;
use super::{Header, Save, Source};
use crate::games::{Action, AnyGame, Battleship, Event, Mastermind, State};
use crate::log::{Decider, Record};
use crate::util::dice::Dice;
use crate::util::plain::{Name, folded};

const PREFIX: &str = "pb1";
/// In characters. The longest game there can be takes about 9,500.
pub const MAX_SHARE_CODE: usize = 12_000;

/// Crockford's base 32, where the letters that look like digits are read as them.
static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut spec = Specification::new();
    spec.symbols = "0123456789abcdefghjkmnpqrstvwxyz".into();
    (spec.translate.from, spec.translate.to) = ("ilo".into(), "110".into());
    spec.encoding().expect("that is a valid alphabet")
});

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadShareCode {
    #[error(
        "that share code is cut short or mistyped; copy all of it again, from its {PREFIX}- on"
    )]
    Garbled,
    #[error("that share code is mistyped, or is from a newer pegboard; if so, upgrade to open it")]
    Newer,
    #[error("a share code is limited to {MAX_SHARE_CODE} characters")]
    TooLong,
    #[error("that share code holds no game that could have been played")]
    Impossible,
    #[error("that share code is a challenge, with no moves to show")]
    Challenge,
}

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
}

impl Decoded {
    pub fn played(self) -> Result<String, BadShareCode> {
        self.save.ok_or(BadShareCode::Challenge)
    }
}

/// Without what mail and chat add, if the text seems meant as a code.
pub fn tidied(text: &str) -> Option<String> {
    let is_added =
        |c: &char| c.is_whitespace() || "-‐‑–`'\"‘’“”«»<>*\u{ad}\u{200b}\u{feff}".contains(*c);
    let word: String =
        folded(text).trim_end_matches('.').chars().filter(|c| !is_added(c)).collect();
    let has_prefix = word.strip_prefix("pb").is_some_and(|rest| rest.starts_with(char::is_numeric));
    let is_long = word.len() > 16 && word.contains(char::is_numeric);
    let is_word = word.chars().all(|c| c.is_ascii_alphanumeric());
    (is_word && (has_prefix || is_long)).then(|| format!("{}-{}", &word[..3], &word[3..]))
}

/// The code for these bytes, with their check.
pub fn spell(bytes: &[u8]) -> String {
    format!("{PREFIX}-{}", BASE32.encode(&[bytes, &check(bytes)].concat()))
}

fn check(bytes: &[u8]) -> [u8; 4] {
    crc32fast::hash(&[PREFIX.as_bytes(), bytes].concat()).to_le_bytes()
}

pub fn of_challenge(game: &impl Packed) -> String {
    spell(&opening(game, false, None).finish())
}

/// The game must be over. Of its hints, it keeps the last before each move.
pub fn of_game<G: Packed>(save: &Save<G>) -> String {
    let mut state = save.log.opening().clone();
    let mut out = opening(state.game(), true, save.summary.player.as_ref());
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
    spell(&out.finish())
}

fn opening<G: Packed>(game: &G, is_played: bool, player: Option<&Name>) -> Writer {
    let mut out = Writer::default();
    out.flag(G::IS_BATTLESHIP);
    out.flag(is_played);
    out.name(player);
    game.pack(&mut out);
    out
}

pub fn decode(text: &str) -> Result<Decoded, BadShareCode> {
    let code = tidied(text).ok_or(BadShareCode::Garbled)?;
    let body = match code.split_once('-') {
        _ if code.len() > MAX_SHARE_CODE => return Err(BadShareCode::TooLong),
        Some((PREFIX, body)) => BASE32.decode(body.as_bytes()).or(Err(BadShareCode::Garbled))?,
        Some((prefix, _)) if prefix > PREFIX && prefix <= "pb9" => return Err(BadShareCode::Newer),
        _ => return Err(BadShareCode::Garbled),
    };
    let checked = body.split_last_chunk().filter(|(bytes, sum)| check(bytes) == **sum);
    let from = &mut Reader::new(checked.ok_or(BadShareCode::Garbled)?.0);
    let decoded = match from.flag() {
        true => unpack(from, AnyGame::Battleship),
        false => unpack(from, AnyGame::Mastermind),
    };
    decoded.filter(|_| from.is_spent()).ok_or(BadShareCode::Impossible)
}

/// A code holds only moves. Their answers come from the same fold as in play.
fn unpack<G: Packed>(
    from: &mut Reader,
    any: fn(G) -> AnyGame<Mastermind, Battleship>,
) -> Option<Decoded> {
    let (is_played, player) = (from.flag(), from.name()?);
    let game = G::unpack(from, player.clone())?;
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
    let header = Header::new(
        Timestamp::UNIX_EPOCH,
        Source::Shared(player),
        None,
        game.deal(&mut Dice::new("share code", [])),
    );
    let save = if is_played { Some(header.text(&records).ok()?) } else { None };
    Some(Decoded { game: any(game), save })
}
