//! The challenges that the player has set. Each is a log of one line, named after its secret, so
//! that an answer to it is known on any computer that the history reaches.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::LogHeader;
use crate::log::{Decider, line};
use crate::saves::format::FORMAT;
use crate::saves::share_code::ShareCode;
use crate::saves::storage::{Area, Key};
use crate::saves::{History, SecretId};
use crate::util::plain::Name;

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Challenge", deny_unknown_fields)]
pub(super) struct ChallengeHeader {
    format: u64,
    set: Timestamp,
    code: String,
}

/// Nothing happens to a challenge once it is set.
#[derive(Clone)]
pub(super) struct Challenge {
    code: ShareCode,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum NoEvent {}

impl Decider for Challenge {
    type Command = NoEvent;
    type Event = NoEvent;
    type Refusal = String;

    fn decide(&self, command: NoEvent) -> Result<NoEvent, String> {
        Ok(command)
    }

    fn apply(&mut self, _: &NoEvent) {}

    fn cause(event: &NoEvent) -> NoEvent {
        event.clone()
    }
}

impl LogHeader for ChallengeHeader {
    type State = Challenge;

    fn opening(&self) -> Result<Challenge, String> {
        let code = ShareCode::find(&self.code).and_then(|code| code.decode().map(|_| code));
        code.map(|code| Challenge { code }).map_err(|bad| bad.to_string())
    }

    fn identity(&self) -> u64 {
        let sent = ShareCode::find(&self.code).and_then(|code| code.decode());
        sent.map_or(0, |sent| sent.secret.into())
    }
}

impl History {
    /// Says whether the challenge is new here.
    pub fn keep_challenge(&self, code: &ShareCode, set: Timestamp) -> anyhow::Result<bool> {
        let text =
            line::continuation(&[], &[ChallengeHeader { format: FORMAT, set, code: code.word() }])?;
        Ok(self.keep_once(key(code.decode()?.secret), text.as_bytes())?)
    }

    pub fn has_set(&self, secret: SecretId) -> bool {
        self.storage.holds(&key(secret))
    }

    pub fn newest_challenge(&self) -> Option<ShareCode> {
        let logs = self.logs(Area::Challenges).ok()?;
        let all = logs.iter().flat_map(|key| self.stored::<ChallengeHeader>(key));
        Some(all.max_by_key(|challenge| challenge.header.set)?.log.state().code.clone())
    }

    /// The name under which the newest challenge was sent.
    pub fn challenger(&self) -> Option<Name> {
        self.newest_challenge()?.decode().ok()?.from
    }
}

fn key(secret: SecretId) -> Key {
    Area::Challenges.key(format!("{secret}.ron"))
}
