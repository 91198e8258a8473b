//! The challenges that the player has set. Each is a log of one line, named after its puzzle, so
//! that an answer to it is known on any computer that the history reaches.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::share_code::ShareCode;
use super::storage::{Area, Key};
use super::{Error, History, Merged, PuzzleId};
use crate::log::{self, line};
use crate::util::plain::Name;

const FORMAT: u64 = 3;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Challenge {
    format: u64,
    set: Timestamp,
    code: String,
}

impl Challenge {
    fn parse(place: &str, bytes: &[u8]) -> Result<(Timestamp, ShareCode), Error> {
        let read = |text: &str| match line::parse(text)? {
            Self { format: FORMAT, set, code } => {
                Ok((set, ShareCode::find(&code).map_err(|bad| bad.to_string())?))
            }
            _ => Err("it is from a newer pegboard; upgrade to read it".to_owned()),
        };
        log::header(bytes, read).map_err(|damage| Error::bad_header(place, damage))
    }
}

impl History {
    /// Says whether the challenge is new here.
    pub fn keep_challenge(&self, code: &ShareCode, set: Timestamp) -> anyhow::Result<bool> {
        let text =
            line::continuation(&[], &[Challenge { format: FORMAT, set, code: code.word() }])?;
        Ok(self.keep_once(key(code.decode()?.puzzle), text.as_bytes())?)
    }

    pub fn has_set(&self, puzzle: PuzzleId) -> bool {
        self.storage.holds(&key(puzzle))
    }

    pub fn newest_challenge(&self) -> Option<ShareCode> {
        let logs = self.logs(Area::Challenges).ok()?;
        let all = logs.iter().flat_map(|key| Challenge::parse("", &self.read(key)?));
        Some(all.max_by_key(|&(set, _)| set)?.1)
    }

    /// The name under which the newest challenge was sent.
    pub fn challenger(&self) -> Option<Name> {
        self.newest_challenge()?.decode().ok()?.from
    }

    pub(super) fn merge_challenge(&self, place: &str, bytes: &[u8]) -> anyhow::Result<Merged> {
        let (set, code) = Challenge::parse(place, bytes)?;
        Ok(if self.keep_challenge(&code, set)? { Merged::Added } else { Merged::Known })
    }
}

fn key(puzzle: PuzzleId) -> Key {
    Area::Challenges.key(format!("{puzzle}.ron"))
}
