//! The one way in for whatever a friend sends: it is played, watched or compared, as fits.

use anyhow::Result;

use crate::app::activity::Activity;
use crate::app::history::GameKind;
use crate::app::host::App;
use crate::app::setup::{Arrival, NewGame, OtherSide};
use crate::games::{AnyGame, Game};
use crate::saves::share_code::{BadShareCode, Decoded, ShareCode};
use crate::saves::{History, Index, MAX_SHARE_CODE, SecretOrigin, Source};
use crate::util::plain::{Name, Plain};

/// A front end need read no more of a message than this, in bytes.
pub const MAX_MESSAGE: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Does {
    Play,
    Watch,
    Compare,
    Nothing,
}

/// What a friend's message leads to. Nothing has been done yet.
pub struct Received {
    pub does: Does,
    pub game: GameKind,
    pub from: Option<Name>,
    pub activity: Activity,
}

/// How much of a share code a text holds, for a front end that reads a line at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Found {
    Nothing,
    /// The rest may be on the next line.
    Part,
    Whole,
}

pub fn share_code_in(text: &str) -> Found {
    match ShareCode::find(text) {
        Ok(_) => Found::Whole,
        Err(BadShareCode::Missing) => Found::Nothing,
        Err(_) => Found::Part,
    }
}

impl App {
    pub fn receive(&self, message: &str) -> Result<Received> {
        self.receive_as(message, None)
    }

    /// Without a name, an answer carries the last that was given.
    pub fn receive_as(&self, message: &str, name: Option<Name>) -> Result<Received> {
        let (index, codes) = (self.index()?, ShareCode::find_all(message)?);
        // An answer may quote the challenge that it answers.
        let mut all = codes.iter().map(|code| self.receive_one(&index, code, name.clone()));
        let first = all.next().unwrap_or_else(|| Err(BadShareCode::Missing.into()))?;
        let better =
            all.flatten().find(|other| first.does == Does::Nothing && other.does != Does::Nothing);
        Ok(better.unwrap_or(first))
    }

    fn receive_one(&self, index: &Index, code: &ShareCode, name: Option<Name>) -> Result<Received> {
        let sent = code.decode()?;
        let theirs = sent.save.is_some().then(|| History::game_in(code));
        let own =
            index.sound().filter(|(_, game)| game.secret == Some(sent.secret) && !game.is_retry);
        let own = own
            .filter(|(_, game)| game.status.is_over() || game.can_resume)
            .min_by_key(|(_, game)| game.rank_among_forks());
        let (does, activity) = match (self.history.has_set(sent.secret), own, theirs) {
            (true, _, Some(theirs)) => (Does::Watch, Activity::review(theirs)),
            (true, _, None) => (
                Does::Nothing,
                Activity::Tell(
                    "That is your own challenge. Send it to a friend, and open their answer.",
                    None,
                ),
            ),
            (_, Some((own, game)), theirs) if game.can_resume => (
                Does::Play,
                Activity::PlayOn(own.clone(), Arrival { was_begun: true, is_answer: true, theirs }),
            ),
            (_, Some((own, _)), Some(theirs)) => {
                (Does::Compare, Activity::Compare([own.clone(), theirs]))
            }
            (_, Some((own, _)), None) => {
                let again = Activity::Share(own.clone()).offered("To send your answer again");
                (
                    Does::Nothing,
                    Activity::Tell(
                        "You have finished that challenge already. It is among your past games.",
                        Some(again.into()),
                    ),
                )
            }
            (_, None, theirs) => {
                let mut new =
                    self.puzzle_of(code, &sent, name.or_else(|| self.remembered_name(index)))?;
                // As a friend's puzzle it would cost the player their own daily, and their streak.
                if let Some(SecretOrigin::Date(date)) = sent.root
                    && self.is_current_somewhere(date)
                {
                    new = NewGame {
                        other_side: OtherSide::Computer,
                        root: None,
                        sender: None,
                        ..new
                    }
                    .dealt_by(Source::Daily { date, late: false });
                }
                (
                    Does::Play,
                    NewGame {
                        arrival: Arrival { was_begun: false, is_answer: true, theirs },
                        ..new.answered()
                    }
                    .into(),
                )
            }
        };
        Ok(Received { does, game: GameKind::of(&sent.game), from: sent.from, activity })
    }

    fn puzzle_of(&self, code: &ShareCode, sent: &Decoded, name: Option<Name>) -> Result<NewGame> {
        let (terms, secret) = match &sent.game {
            AnyGame::Mastermind(game) => {
                (AnyGame::Mastermind(game.terms()), AnyGame::Mastermind(game.secret()))
            }
            AnyGame::Battleship(game) => {
                let fleet = game.fleet(sent.side.other()).clone();
                (AnyGame::Battleship(game.terms().alone()), AnyGame::Battleship(fleet))
            }
        };
        let played =
            sent.save.as_ref().map(|_| code.word().parse::<Plain<MAX_SHARE_CODE>>()).transpose()?;
        // A save that holds the share code can tell its root from that.
        let root = sent.root.or(played.is_none().then(|| SecretOrigin::of(&code.word())));
        let new = NewGame::new(terms)?
            .dealt_by(Source::Accepted { code: played.map(Into::into), name: name.clone() });
        let (other_side, sender) = (OtherSide::Sender(secret), sent.from.clone());
        Ok(NewGame { other_side, root, sender, ..new.given(name, None) })
    }
}
