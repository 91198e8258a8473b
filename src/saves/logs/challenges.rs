//! The challenges that the player has set, each with the answers that came back. A log is named
//! after its secret, so that an answer to it is known on any computer that the history reaches.

use anyhow::Result;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{LogHeader, OpenLog};
use crate::log::{Decider, line};
use crate::saves::format::FORMAT;
use crate::saves::share_code::{BadShareCode, ShareCode};
use crate::saves::storage::{Area, Key};
use crate::saves::{History, SecretId};

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Challenge", deny_unknown_fields)]
pub(in crate::saves) struct ChallengeHeader {
    format: u64,
    pub set: Timestamp,
    /// How many were set before it, which orders those of one second.
    #[serde(default)]
    pub nth: usize,
    /// The whole letter, with the answer that went with the challenge.
    pub code: String,
}

#[derive(Clone)]
pub(in crate::saves) struct Challenge {
    secret: SecretId,
}

/// These names are part of the save format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::saves) enum ChallengeEvent {
    Answer(String),
}

impl Decider for Challenge {
    type Command = ChallengeEvent;
    type Event = ChallengeEvent;
    type Refusal = anyhow::Error;

    fn decide(&self, event: ChallengeEvent) -> Result<ChallengeEvent> {
        let ChallengeEvent::Answer(code) = &event;
        let answer = ShareCode::find(code)?.decode()?;
        anyhow::ensure!(
            answer.save.is_some() && answer.secret == self.secret,
            "that is no answer to this challenge"
        );
        Ok(event)
    }

    fn apply(&mut self, _: &ChallengeEvent) {}

    fn cause(event: &ChallengeEvent) -> ChallengeEvent {
        event.clone()
    }
}

impl ChallengeHeader {
    fn secret(&self) -> Result<SecretId, BadShareCode> {
        let challenge = ShareCode::find(&self.code)?.letter()?.challenge;
        Ok(challenge.ok_or(BadShareCode::Impossible)?.decode()?.secret)
    }
}

impl LogHeader for ChallengeHeader {
    type State = Challenge;

    fn opening(&self) -> Result<Challenge, String> {
        self.secret().map(|secret| Challenge { secret }).map_err(|bad| bad.to_string())
    }

    fn identity(&self) -> u64 {
        self.secret().map_or(0, u64::from)
    }
}

impl History {
    pub fn keep_challenge(&self, code: &ShareCode, set: Timestamp) -> Result<()> {
        let nth = self.logs(Area::Challenges)?.len();
        let header = ChallengeHeader { format: FORMAT, set, nth, code: code.word() };
        self.keep_once(key(header.secret()?), line::continuation(&[], &[header])?.as_bytes())?;
        Ok(())
    }

    pub fn has_set(&self, secret: SecretId) -> bool {
        self.storage.holds(&key(secret))
    }

    /// Fails unless the challenge was set here, and its log can be added to.
    pub fn keep_answer(&self, secret: SecretId, code: &str, now: Timestamp) -> Result<()> {
        let stored = self.stored::<ChallengeHeader>(&key(secret))?;
        OpenLog::at(self, key(secret), stored).commit([ChallengeEvent::Answer(code.into())], now)
    }
}

fn key(secret: SecretId) -> Key {
    Area::Challenges.key(format!("{secret}.ron"))
}
