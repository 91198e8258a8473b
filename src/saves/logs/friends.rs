//! What passes between the player and their friends, besides the answers to their own challenges.

use anyhow::Result;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::LogHeader;
use super::per_device::{DeviceHeader, imported_stem};
use crate::log::Decider;
use crate::saves::format::FORMAT;
use crate::saves::share_code::ShareCode;
use crate::saves::storage::Area;
use crate::saves::{Error, History};
use crate::util::dice::Dice;
use crate::util::plain::Name;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Friends", deny_unknown_fields)]
pub(in crate::saves) struct FriendsHeader {
    format: u64,
    id: u64,
}

/// These names are part of the save format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum FriendsEvent {
    /// From now on, the player's messages carry this name.
    Named(Name),
    Received(String),
    /// A game was deleted, and still counts against a friend. This is its letter.
    Deleted(String),
}

/// Scores are a fold of many logs together, so one alone has no state.
#[derive(Clone)]
pub(in crate::saves) struct Inbox;

impl Decider for Inbox {
    type Command = FriendsEvent;
    type Event = FriendsEvent;
    type Refusal = anyhow::Error;

    fn decide(&self, event: FriendsEvent) -> Result<FriendsEvent> {
        if let FriendsEvent::Received(code) | FriendsEvent::Deleted(code) = &event {
            ShareCode::find(code)?.letter()?;
        }
        Ok(event)
    }

    fn apply(&mut self, _: &FriendsEvent) {}

    fn cause(event: &FriendsEvent) -> FriendsEvent {
        event.clone()
    }
}

impl LogHeader for FriendsHeader {
    type State = Inbox;

    fn opening(&self) -> Result<Inbox, String> {
        Ok(Inbox)
    }

    fn identity(&self) -> u64 {
        self.id
    }

    fn file_stem(&self) -> String {
        imported_stem(self.id)
    }
}

impl DeviceHeader for FriendsHeader {
    const AREA: Area = Area::Friends;
    /// Each new message has all those of its log read again.
    const FULL: usize = 64 << 10;

    fn new(id: u64) -> Self {
        Self { format: FORMAT, id }
    }

    fn format(&self) -> u64 {
        self.format
    }
}

impl History {
    pub fn note_of_friends(&self, event: FriendsEvent, now: Timestamp, dice: Dice) -> Result<()> {
        let (mut journal, place) = self.own_journal::<FriendsHeader>(dice)?;
        let committed = journal.commit(|draft| draft.run(event, now));
        committed.map_err(std::io::Error::other).map_err(Error::io("add to", place))?
    }
}
