//! An outline of every message that was sent or received: enough to fold scores and turns from.

use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::games::finish::Finish;
use crate::games::{AnyTerms, with_game};
use crate::saves::logs::{ChallengeEvent, ChallengeHeader, FriendsEvent, FriendsHeader, Stored};
use crate::saves::share_code::{BadShareCode, Decoded, Played, ShareCode};
use crate::saves::storage::{Area, Key};
use crate::saves::{AnySave, Error, GameId, History, SecretId};
use crate::util::plain::Name;
use crate::util::progress::UNWATCHED;

#[derive(Clone, Serialize, Deserialize)]
pub struct LetterOutline {
    pub code: String,
    /// When it was written or first opened here, and its place among those of that second.
    pub when: (Timestamp, usize),
    pub from: Option<Name>,
    pub to: Option<Name>,
    pub played: Option<PlayedPart>,
    pub challenge: Option<ChallengePart>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct PlayedPart {
    pub secret: SecretId,
    #[serde(with = "super::outline::terms")]
    pub terms: AnyTerms,
    pub daily: Option<Date>,
    pub is_puzzle: bool,
    pub is_answer: bool,
    /// How the game went that the letter holds, and the one that counts, if any does.
    pub finish: Finish,
    pub first: Option<Finish>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct ChallengePart {
    pub secret: SecretId,
    #[serde(with = "super::outline::terms")]
    pub terms: AnyTerms,
    pub closes_round: bool,
}

/// All that some logs say of the player and their friends. Letters are oldest first, and each is there once.
#[derive(Default, Serialize, Deserialize)]
pub struct Correspondence {
    names: Vec<(Timestamp, usize, Name)>,
    pub sent: Vec<LetterOutline>,
    pub received: Vec<LetterOutline>,
    pub deleted: Vec<LetterOutline>,
    /// Why some of it may be missing.
    pub troubles: Vec<String>,
}

impl LetterOutline {
    pub fn of(code: &ShareCode, when: (Timestamp, usize)) -> Result<Self, BadShareCode> {
        let letter = code.letter()?;
        let (is_answer, first) = (letter.is_answer, letter.first);
        let (player, played) = match letter.played {
            Some(Played::Game(game)) => {
                let sent = game.decode()?;
                let finish = finish_of(code, &sent).ok_or(BadShareCode::Impossible)?;
                let (secret, terms, daily) =
                    (sent.secret, sent.terms(), sent.root.and_then(|it| it.date()));
                let first = if code.is_letter() { first } else { Some(finish) };
                (
                    sent.from,
                    Some(PlayedPart {
                        secret,
                        terms,
                        daily,
                        is_puzzle: false,
                        is_answer,
                        finish,
                        first,
                    }),
                )
            }
            Some(Played::Puzzle(puzzle)) => {
                let (terms, daily) = (puzzle.clues.terms(), puzzle.daily);
                let secret = SecretId::of_clues(&puzzle.clues);
                let finish = first.ok_or(BadShareCode::Impossible)?;
                (
                    puzzle.from,
                    Some(PlayedPart {
                        secret,
                        terms,
                        daily,
                        is_puzzle: true,
                        is_answer,
                        finish,
                        first,
                    }),
                )
            }
            None => (None, None),
        };
        let set = letter.challenge.map(|it| it.decode()).transpose()?;
        let closes_round = letter.closes_round;
        let challenge = set.as_ref().map(|it| ChallengePart {
            secret: it.secret,
            terms: it.terms(),
            closes_round,
        });
        let from = player.or(set.and_then(|it| it.from));
        Ok(Self { code: code.word(), when, from, to: letter.to, played, challenge })
    }

    /// The game that it holds.
    pub fn game(&self) -> Option<GameId> {
        let code = ShareCode::find(&self.code).ok()?;
        self.played.filter(|it| !it.is_puzzle).map(|_| History::game_in(&code))
    }
}

fn finish_of(code: &ShareCode, sent: &Decoded) -> Option<Finish> {
    let save =
        AnySave::parse(&History::game_in(code), String::new(), sent.save.as_ref()?.as_bytes());
    let game = with_game!(save.ok()?, save => save.summary);
    let (status, moves, assisted) = (game.status, game.moves, game.assisted);
    Some(Finish { status, moves, assisted, started: game.started, ended: game.started })
}

fn outline(code: &str, when: (Timestamp, usize)) -> Option<LetterOutline> {
    LetterOutline::of(&ShareCode::find(code).ok()?, when).ok()
}

impl Correspondence {
    /// The last that was given.
    pub fn name(&self) -> Option<&Name> {
        self.names().last()
    }

    /// Every one that the player has had.
    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.names.iter().map(|(.., name)| name)
    }

    fn of_challenge(Stored { header, log, .. }: &Stored<ChallengeHeader>) -> Self {
        let answers = log.records().iter().filter_map(|record| {
            let ChallengeEvent::Answer(code) = &record.event;
            outline(code, (record.at, header.nth))
        });
        let sent = Vec::from_iter(outline(&header.code, (header.set, header.nth)));
        Self { sent, received: answers.collect(), ..Self::default() }
    }

    fn of_friends(Stored { log, .. }: &Stored<FriendsHeader>) -> Self {
        let mut all = Self::default();
        for record in log.records() {
            match &record.event {
                FriendsEvent::Named(name) => all.names.push((record.at, record.n, name.clone())),
                FriendsEvent::Received(code) => {
                    all.received.extend(outline(code, (record.at, record.n)))
                }
                FriendsEvent::Deleted(code) => {
                    all.deleted.extend(outline(code, (record.at, record.n)))
                }
            }
        }
        all
    }
}

impl History {
    pub fn correspondence(&self) -> Result<Correspondence, Error> {
        let mut all = Correspondence::default();
        for area in [Area::Challenges, Area::Friends] {
            let outlines = self.outlines(area, |key| self.correspondence_in(&key).ok(), UNWATCHED);
            for (name, outline) in outlines.unwrap_or(Ok(Vec::new()))? {
                let Some(one) = outline else {
                    let unread = self.correspondence_in(&area.key(name)).err();
                    all.troubles.extend(unread.map(|error| error.to_string()));
                    continue;
                };
                all.names.extend(one.names);
                all.sent.extend(one.sent);
                all.received.extend(one.received);
                all.deleted.extend(one.deleted);
                all.troubles.extend(one.troubles);
            }
        }
        all.names.sort_unstable();
        for letters in [&mut all.sent, &mut all.received] {
            letters.sort_unstable_by(|a, b| (a.when, &a.code).cmp(&(b.when, &b.code)));
            *letters = letters.drain(..).unique_by(|it| it.code.clone()).collect();
        }
        Ok(all)
    }

    fn correspondence_in(&self, key: &Key) -> Result<Correspondence, Error> {
        let (mut one, report) = if key.area == Area::Challenges {
            self.stored(key).map(|it| (Correspondence::of_challenge(&it), it.report))?
        } else {
            self.stored(key).map(|it| (Correspondence::of_friends(&it), it.report))?
        };
        let place = self.storage.place(key);
        one.troubles.extend(report.damage.map(|it| Error::damaged(&place, it).to_string()));
        Ok(one)
    }
}
