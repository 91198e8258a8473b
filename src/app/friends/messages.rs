//! The one way in for whatever a friend sends: it is kept, and then played, watched or compared.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::standings::Ledger;
use crate::app::activity::{Activity, Delivery};
use crate::app::history::GameKind;
use crate::app::host::App;
use crate::app::puzzles::{Dealer, PuzzleOrder};
use crate::app::setup::{Arrival, NewGame, OtherSide};
use crate::engine::Reasoner;
use crate::games::with_puzzle;
use crate::games::{AnyGame, Game};
use crate::saves::share_code::{BadShareCode, Decoded, Played, SentPuzzle, ShareCode};
use crate::saves::{
    Correspondence, FriendsEvent, GameId, History, Index, LetterOutline, MAX_SHARE_CODE, Outline,
    SecretId, SecretOrigin, Source,
};
use crate::util::plain::{Name, Plain};

/// A front end need read no more of a message than this, in bytes.
pub const MAX_MESSAGE: usize = 64 << 10;

const OWN_CHALLENGE: &str =
    "That is your own challenge. Send it to a friend, and open their answer.";
const OWN_NAME: &str = "That challenge carries your own name, so it is not dealt to you. If it is a friend's who has the same name, change yours a little, and open it again.";
const OWN_RESULT: &str = "That is your own result. Send it to a friend, and open their answer.";
const FINISHED: &str = "You have finished that challenge already. It is among your past games.";

/// Of several messages, the one that does the least by this order is acted on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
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
    pub to: Option<Name>,
    pub activity: Activity,
    /// The letters in it that are not kept yet.
    news: Vec<LetterOutline>,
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
    /// Keeps every letter in a message, and says where to go. A name takes the place of the player's own.
    pub fn open_message(&self, message: &str, name: Option<Name>) -> Result<Activity> {
        let received = self.receive(message, name)?;
        self.keep_letters(&received).map(|_| received.activity)
    }

    /// Says whether any was new.
    pub(in crate::app) fn keep_letters(&self, Received { news, .. }: &Received) -> Result<bool> {
        for LetterOutline { code, played, .. } in news {
            let in_its_log = played.map(|it| self.history.keep_answer(it.secret, code, self.now()));
            if !matches!(in_its_log, Some(Ok(()))) {
                let event = FriendsEvent::Received(code.clone());
                self.history.note_of_friends(event, self.now(), self.fresh_dice())?;
            }
        }
        Ok(!news.is_empty())
    }

    pub fn receive(&self, message: &str, name: Option<Name>) -> Result<Received> {
        let read = |code| LetterOutline::of(&code, (self.now(), 0)).map(|letter| (code, letter));
        let (found, refused): (Vec<_>, Vec<_>) =
            ShareCode::find_all(message)?.into_iter().map(read).partition_result();
        let (index, mut kept) = (self.index()?, self.history.correspondence()?);
        let known: HashSet<_> = kept.received.iter().map(|it| it.code.clone()).collect();
        // A chat may hold both a challenge and an answer to it, in either order.
        kept.received.extend(found.iter().map(|(_, letter)| letter.clone()));
        let firsts = self.firsts(&index, &kept)?;
        let reader = Reader {
            app: self,
            index: &index,
            ledger: Ledger::new(&kept, &firsts),
            kept: &kept,
            name,
        };

        let ways = found.iter().map(|(code, letter)| Ok((reader.way_on(code, letter)?, letter)));
        let best =
            ways.collect::<Result<Vec<_>>>()?.into_iter().min_by_key(|((does, _), letter)| {
                (*does == Does::Nothing, reader.ledger.is_for_another(letter), *does)
            });
        let ((does, then), letter) =
            best.ok_or(refused.into_iter().next().unwrap_or(BadShareCode::Missing))?;
        let theirs = found.iter().map(|(_, letter)| letter).filter(|it| !reader.is_own(it));
        let theirs = theirs.unique_by(|it| &it.code).cloned().collect_vec();
        let news = theirs.iter().filter(|it| !known.contains(&it.code)).cloned().collect();

        let is_answer = reader.ledger.is_answered_by(letter) && !reader.is_own(letter);
        let letters = Vec::from_iter(theirs.into_iter().filter(|it| it.played.is_some()));
        // Someone who is sent a game to play should be playing at once.
        let activity = match then {
            Some(then)
                if letters.is_empty()
                    || does == Does::Play && letter.challenge.is_none() && letters.len() == 1 =>
            {
                then
            }
            then => {
                let is_astray =
                    is_answer && letter.played.is_some_and(|it| !self.history.has_set(it.secret));
                let shown = letter.game().filter(|_| is_answer);
                Activity::Delivery(Delivery { letters, shown, is_astray, then }.into())
            }
        };
        let terms = letter.challenge.map(|it| it.terms).or(letter.played.map(|it| it.terms));
        let game = terms.as_ref().map_or(GameKind::Mastermind, GameKind::of);
        Ok(Received {
            does,
            game,
            from: letter.from.clone(),
            to: letter.to.clone(),
            activity,
            news,
        })
    }
}

/// What is known here, to read some letters by.
struct Reader<'a> {
    app: &'a App,
    index: &'a Index,
    kept: &'a Correspondence,
    ledger: Ledger<'a>,
    name: Option<Name>,
}

type WayOn = (Does, Option<Activity>);

impl Reader<'_> {
    fn own_game(&self, secret: SecretId) -> Option<(&GameId, &Outline)> {
        let own =
            self.index.sound().filter(|(_, game)| game.secret == Some(secret) && !game.is_retry);
        own.filter(|(_, game)| game.status.is_over() || game.can_resume)
            .min_by_key(|(_, game)| game.rank_among_forks())
    }

    /// Whether the player wrote it, under their own name or under one for the occasion. An answer
    /// to their challenge is a friend's, even with the same name.
    fn is_own(&self, letter: &LetterOutline) -> bool {
        let played_as = letter.played.and_then(|it| self.own_game(it.secret)?.1.player.as_ref());
        let is_from = |own: &Name| letter.from.as_ref().is_some_and(|from| own.key() == from.key());
        let is_set_here = letter.challenge.is_some_and(|it| self.app.history.has_set(it.secret));
        let has_own_name = self.name.as_ref().map_or_else(|| self.ledger.is_own(letter), is_from);
        is_set_here
            || (has_own_name || played_as.is_some_and(is_from))
                && !self.ledger.answers_own_challenge(letter)
    }

    fn way_on(&self, code: &ShareCode, outline: &LetterOutline) -> Result<WayOn> {
        let letter = code.letter()?;
        let watch =
            outline.game().filter(|_| self.ledger.is_answered_by(outline) && !self.is_own(outline));
        let is_set_here = |secret| self.app.history.has_set(secret);
        let tell = |text| (Does::Nothing, Some(Activity::Tell(text, None)));
        let way_on =
            match (letter.challenge.zip(outline.challenge), letter.played.zip(outline.played)) {
                (Some((_, challenge)), _) if is_set_here(challenge.secret) => tell(OWN_CHALLENGE),
                (Some(_), _) if self.is_own(outline) => tell(OWN_NAME),
                (Some((challenge, _)), _) => self.way_to_play(&challenge, &outline.from)?,
                (_, Some((Played::Puzzle(puzzle), played))) => {
                    self.way_to_puzzle(puzzle, played.secret)?
                }
                (_, Some((_, played))) if is_set_here(played.secret) => {
                    (Does::Watch, outline.game().map(Activity::review))
                }
                (_, Some((_, played)))
                    if self.ledger.is_own(outline) && self.own_game(played.secret).is_some() =>
                {
                    (Does::Compare, Some(Activity::Tell(OWN_RESULT, None)))
                }
                (_, Some((Played::Game(game), played)))
                    if watch.is_none() || self.own_game(played.secret).is_some() =>
                {
                    // Whoever was answered is the one who set the secret.
                    self.way_to_play(
                        &game,
                        if played.is_answer { &outline.to } else { &outline.from },
                    )?
                }
                _ => (Does::Nothing, None),
            };
        Ok(match (way_on, watch) {
            ((Does::Nothing, _), Some(game)) => (Does::Watch, Some(Activity::review(game))),
            (way_on, _) => way_on,
        })
    }

    /// For one game or challenge, which is not the player's own.
    fn way_to_play(&self, part: &ShareCode, setter: &Option<Name>) -> Result<WayOn> {
        let sent = part.decode()?;
        let theirs = sent.save.is_some().then(|| History::game_in(part));
        let (does, activity) = match (self.own_game(sent.secret), theirs) {
            (Some((own, game)), theirs) if game.can_resume => {
                let arrival = Arrival { was_begun: true, is_answer: true, theirs };
                (Does::Play, Activity::PlayOn(own.clone(), arrival))
            }
            (Some((own, _)), Some(theirs)) => {
                (Does::Compare, Activity::Compare([own.clone(), theirs]))
            }
            (Some((own, _)), None) => {
                let again = Activity::Share(own.clone()).offered("To send your answer again");
                (Does::Nothing, Activity::Tell(FINISHED, Some(again.into())))
            }
            (None, theirs) => {
                let arrival = Arrival { was_begun: false, is_answer: true, theirs };
                (
                    Does::Play,
                    NewGame { arrival, ..self.new_game(part, &sent, setter)?.answered() }.into(),
                )
            }
        };
        Ok((does, Some(activity)))
    }

    fn new_game(&self, code: &ShareCode, sent: &Decoded, setter: &Option<Name>) -> Result<NewGame> {
        let (terms, secret) = match &sent.game {
            AnyGame::Mastermind(game) => {
                (AnyGame::Mastermind(game.terms()), AnyGame::Mastermind(game.secret()))
            }
            AnyGame::Battleship(game) => {
                let fleet = game.fleet(sent.side.other()).clone();
                (AnyGame::Battleship(game.terms().alone()), AnyGame::Battleship(fleet))
            }
        };
        let player =
            self.name.clone().or(self.kept.name().cloned()).or_else(|| self.app.remembered_name());
        let new = NewGame::new(terms)?.given(player, None);
        // As a friend's secret it would cost the player their own daily, and their streak.
        if let Some(date) =
            sent.root.and_then(SecretOrigin::date).filter(|&it| self.app.is_current_somewhere(it))
        {
            return Ok(new.dealt_by(Source::Daily { date, late: false }));
        }
        let played =
            sent.save.as_ref().map(|_| code.word().parse::<Plain<MAX_SHARE_CODE>>()).transpose()?;
        // A save that holds the share code can tell its root from that.
        let root = sent.root.or(played.is_none().then(|| SecretOrigin::of(&code.word())));
        let source = Source::Accepted { code: played.map(Into::into), name: self.name.clone() };
        let (other_side, sender) = (OtherSide::Sender(secret), setter.clone());
        Ok(NewGame { other_side, root, sender, ..new.dealt_by(source) })
    }

    fn way_to_puzzle(
        &self,
        SentPuzzle { daily, clues, .. }: SentPuzzle,
        secret: SecretId,
    ) -> Result<WayOn> {
        if self.app.puzzles()?.all.iter().any(|it| it.secret() == secret && it.is_over()) {
            let told = Activity::Tell("You have finished that puzzle already.", None);
            return Ok((Does::Compare, Some(told)));
        }
        ensure!(with_puzzle!(&clues, it => !it.answers().is_empty()), BadShareCode::Impossible);
        // Brought as rows, it would be over before the player's own daily began.
        let as_daily = daily.filter(|&date| self.app.is_current_somewhere(date));
        let as_daily = as_daily.map(|date| PuzzleOrder::Dealt {
            rules: clues.rules(),
            level: None,
            by: Dealer::Daily(date),
        });
        let as_daily = as_daily
            .filter(|order| self.app.look_at_puzzle(order).is_ok_and(|it| it.clues == clues));
        Ok((Does::Play, Some(Activity::Puzzle(as_daily.unwrap_or(PuzzleOrder::Brought(clues))))))
    }
}
