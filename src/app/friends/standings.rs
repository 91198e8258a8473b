//! Scores, turns and answers: a fold of the letters that were sent and received, and of the
//! player's first games. It takes them as sets, so their order and their repeats change nothing.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, HashSet};

use anyhow::Result;
use itertools::Itertools;
use jiff::Timestamp;

use crate::app::history::Firsts;
use crate::app::host::App;
use crate::games::AnyTerms;
use crate::games::finish::Finish;
use crate::saves::{ChallengePart, Correspondence, GameId, Index, LetterOutline, SecretId};
use crate::util::plain::Name;

#[derive(Default)]
pub struct Standings {
    /// Those who wait for the player come first, and then the one last heard of.
    pub friends: Vec<Friend>,
    /// The newest comes first.
    pub challenges: Vec<SetChallenge>,
    pub troubles: Vec<String>,
}

#[derive(Clone)]
pub struct Friend {
    pub name: Name,
    /// The oldest comes first.
    pub rounds: Vec<Round>,
    pub turn: Option<Turn>,
    /// Those of what last passed between the two.
    pub terms: AnyTerms,
    pub last_letter: Timestamp,
    pub(in crate::app) owed: Option<OwedGame>,
}

/// The game that the next challenge to a friend takes with it.
#[derive(Clone)]
pub(in crate::app) struct OwedGame {
    pub game: GameId,
    /// Whether its secret is the first of a round, which that challenge will close.
    pub opens_round: bool,
}

/// The player's side comes first, and then the friend's.
#[derive(Clone, Copy)]
pub struct Round {
    pub secrets: [SecretId; 2],
    pub finishes: [Finish; 2],
    pub is_puzzle: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Turn {
    /// The player is to play the challenge in this share code, or else to set the next.
    YoursToPlay(String),
    YoursToSet,
    /// The same for the friend.
    TheirsToPlay(String),
    TheirsToSet,
}

pub struct SetChallenge {
    pub code: String,
    pub set: Timestamp,
    pub terms: AnyTerms,
    pub to: Option<Name>,
    /// The best comes first.
    pub answers: Vec<Answer>,
}

pub struct Answer {
    pub name: Option<Name>,
    pub finish: Finish,
    pub letter: LetterOutline,
}

impl Round {
    /// `Less` if the player won it.
    pub fn outcome(&self) -> Ordering {
        self.finishes[0].rank().cmp(&self.finishes[1].rank())
    }
}

impl Turn {
    pub fn is_yours(&self) -> bool {
        matches!(self, Self::YoursToPlay(_) | Self::YoursToSet)
    }
}

impl Friend {
    /// The rounds that the player won, lost and drew.
    pub fn score(&self) -> [usize; 3] {
        let outcomes = [Ordering::Less, Ordering::Greater, Ordering::Equal];
        outcomes.map(|outcome| self.rounds.iter().filter(|it| it.outcome() == outcome).count())
    }

    pub fn round_with(&self, secret: SecretId) -> Option<&Round> {
        self.rounds.iter().find(|round| round.secrets.contains(&secret))
    }
}

impl Standings {
    pub fn friend(&self, name: &Name) -> Option<&Friend> {
        self.friends.iter().find(|friend| friend.name.key() == name.key())
    }
}

impl App {
    pub fn standings(&self) -> Result<Standings> {
        self.standings_by(&self.index()?)
    }

    pub(in crate::app) fn standings_by(&self, index: &Index) -> Result<Standings> {
        let letters = self.history.correspondence()?;
        let is_alone = letters.sent.is_empty() && letters.received.is_empty();
        let firsts = if is_alone { Firsts::default() } else { self.firsts(index, &letters)? };
        Ok(Ledger::new(&letters, &firsts).standings())
    }
}

pub(super) struct Ledger<'a> {
    letters: &'a Correspondence,
    firsts: &'a Firsts,
    own_challenges: HashSet<SecretId>,
    others_challenges: HashSet<SecretId>,
}

/// The letters from one friend, and the challenges that were for them or that they answered.
struct Exchange<'a> {
    theirs: Vec<&'a LetterOutline>,
    own: Vec<&'a LetterOutline>,
    their_firsts: BTreeMap<SecretId, Finish>,
}

fn secret_played(letter: &LetterOutline) -> Option<SecretId> {
    letter.played.map(|it| it.secret)
}

fn secret_set(letter: &LetterOutline) -> Option<SecretId> {
    letter.challenge.map(|it| it.secret)
}

fn is_called(name: &Option<Name>, key: &str) -> bool {
    name.as_ref().is_some_and(|name| name.key() == key)
}

impl<'a> Ledger<'a> {
    pub(super) fn new(letters: &'a Correspondence, firsts: &'a Firsts) -> Self {
        let own_challenges = letters.sent.iter().filter_map(secret_set).collect();
        let ledger = Self { letters, firsts, own_challenges, others_challenges: HashSet::new() };
        Self { others_challenges: ledger.received().filter_map(secret_set).collect(), ..ledger }
    }

    /// Without the player's own, which another storage of theirs may have taken for a friend's.
    fn received(&self) -> impl DoubleEndedIterator<Item = &'a LetterOutline> {
        self.letters.received.iter().filter(|it| !self.is_own(it))
    }

    /// Whether the player wrote it. A name that they once had may be a friend's by now.
    pub(super) fn is_own(&self, letter: &LetterOutline) -> bool {
        let is_from = |name: &Name| is_called(&letter.from, &name.key());
        let is_own_game = letter
            .played
            .is_some_and(|it| it.first.is_some() && it.first == self.own_finish(it.secret));
        secret_set(letter).is_some_and(|it| self.own_challenges.contains(&it))
            || self.letters.name().is_some_and(is_from)
            || is_own_game && self.letters.names().any(is_from)
    }

    pub(super) fn is_for_another(&self, letter: &LetterOutline) -> bool {
        let names_another = letter.to.is_some()
            && self.letters.name().is_some()
            && !self.letters.names().any(|own| is_called(&letter.to, &own.key()));
        names_another && !self.answers_own_challenge(letter)
    }

    pub(super) fn answers_own_challenge(&self, letter: &LetterOutline) -> bool {
        secret_played(letter).is_some_and(|it| self.own_challenges.contains(&it))
    }

    /// Whether a letter answers a secret of the player's. A storage that has never met the secret
    /// goes by whom the answer is for.
    pub(super) fn is_answered_by(&self, letter: &LetterOutline) -> bool {
        let is_unmet = |secret| {
            !self.firsts.contains_key(&secret) && !self.others_challenges.contains(&secret)
        };
        self.answers_own_challenge(letter)
            || letter.played.is_some_and(|it| it.is_answer && is_unmet(it.secret))
                && !self.is_for_another(letter)
    }

    fn own_finish(&self, secret: SecretId) -> Option<Finish> {
        self.firsts.get(&secret)?.finish
    }

    fn standings(&self) -> Standings {
        let Correspondence { sent, received, troubles, .. } = self.letters;
        // A friend spells their own name, so that comes before the player's spelling.
        let names = self.received().rev().map(|it| &it.from).chain(sent.iter().map(|it| &it.to));
        let friends =
            names.flatten().unique_by(|name| name.key()).filter_map(|name| self.friend(name));
        let order = |it: &Friend| {
            (!it.turn.as_ref().is_some_and(Turn::is_yours), Reverse(it.last_letter), it.name.key())
        };
        let mut answers = received.iter().into_group_map_by(|it| secret_played(it));
        let challenges = sent.iter().rev().filter_map(|letter| {
            let ChallengePart { secret, terms, .. } = letter.challenge?;
            let answers = ranked(answers.remove(&Some(secret)).unwrap_or_default());
            let (code, to) = (letter.code.clone(), letter.to.clone());
            Some(SetChallenge { code, set: letter.when.0, terms, to, answers })
        });
        let challenges = challenges.collect();
        Standings {
            friends: friends.sorted_by_cached_key(order).collect(),
            challenges,
            troubles: troubles.clone(),
        }
    }

    fn friend(&self, name: &Name) -> Option<Friend> {
        let key = name.key();
        let theirs = self.received().filter(|it| is_called(&it.from, &key)).collect_vec();
        let claims = theirs.iter().filter_map(|it| Some((it.played?.secret, it.played?.first?)));
        let their_firsts = claims.sorted_by_key(|(_, first)| Reverse(first.precedence()));
        let their_firsts = BTreeMap::from_iter(their_firsts);
        let is_with_them = |letter: &&LetterOutline| {
            is_called(&letter.to, &key)
                || secret_set(letter).is_some_and(|it| their_firsts.contains_key(&it))
        };
        let own = self.letters.sent.iter().filter(is_with_them).collect_vec();
        let last =
            *theirs.iter().chain(&own).max_by_key(|it| (it.when.0, it.challenge.is_some()))?;
        let terms = last.challenge.map(|it| it.terms).or(last.played.map(|it| it.terms))?;
        let exchange = Exchange { theirs, own, their_firsts };
        let (rounds, turn) = (self.rounds(&exchange, &key), self.turn(&exchange));
        let owed = self.owed_game(&exchange, turn.as_ref());
        Some(Friend { name: name.clone(), rounds, turn, terms, last_letter: last.when.0, owed })
    }

    fn rounds(&self, Exchange { theirs, own, their_firsts }: &Exchange, key: &str) -> Vec<Round> {
        let round = |secrets: [SecretId; 2]| {
            let finishes = [self.own_finish(secrets[0])?, *their_firsts.get(&secrets[1])?];
            let mut played = theirs.iter().filter_map(|letter| letter.played);
            let is_puzzle = played.any(|it| it.is_puzzle && it.secret == secrets[1]);
            Some(Round { secrets, finishes, is_puzzle })
        };
        let pair = |letter: &LetterOutline| {
            Some([secret_played(letter)?, letter.challenge.filter(|it| it.closes_round)?.secret])
        };
        let closed_by_them =
            theirs.iter().filter(|it| self.is_answered_by(it)).filter_map(|it| pair(it));
        let closed_by_them =
            closed_by_them.map(|[first, second]| ([first, second], round([second, first])));
        let closed_here = own.iter().filter(|it| is_called(&it.to, key)).filter_map(|it| pair(it));
        // A second challenge may have been set twice, as when a message was lost. Both sides count the same one.
        let paired = closed_by_them.chain(closed_here.map(|pair| (pair, round(pair))));
        let paired = paired
            .filter_map(|(pair, round)| Some((pair, round?)))
            .sorted_by_key(|(pair, _)| *pair);
        let paired = paired.unique_by(|([first, _], _)| *first).map(|(_, round)| round);

        let set_by_them: HashSet<_> = theirs.iter().filter_map(|it| secret_set(it)).collect();
        let is_neutral =
            |it: &&SecretId| !self.own_challenges.contains(it) && !set_by_them.contains(it);
        let shared = their_firsts.keys().filter(is_neutral).filter_map(|&it| round([it, it]));
        let ended = |it: &Round| (it.finishes[0].ended.max(it.finishes[1].ended), it.secrets);
        paired.chain(shared).sorted_by_key(ended).collect()
    }

    /// The secrets that the friend has sent, newest first, which the player has finished and not
    /// yet sent back with a challenge. A mere shared game lapses once another challenge is set.
    fn unanswered<'b>(
        &self,
        exchange: &'b Exchange,
    ) -> impl Iterator<Item = (&'b LetterOutline, SecretId)> {
        let sent = exchange.theirs.iter().rev();
        let sent = sent
            .filter_map(|&letter| Some((letter, secret_set(letter).or(secret_played(letter))?)));
        sent.filter(|&(letter, secret)| {
            let Some(finish) = self.own_finish(secret) else { return false };
            let has_lapsed =
                |own: &LetterOutline| letter.challenge.is_none() && own.when.0 > finish.ended;
            !exchange.own.iter().any(|own| secret_played(own) == Some(secret) || has_lapsed(own))
        })
    }

    fn turn(&self, exchange @ Exchange { theirs, own, their_firsts }: &Exchange) -> Option<Turn> {
        let is_unplayed =
            |it: &&&LetterOutline| secret_set(it).is_some_and(|it| self.own_finish(it).is_none());
        if let Some(letter) =
            theirs.iter().rev().filter(|it| !self.is_for_another(it)).find(is_unplayed)
        {
            return Some(Turn::YoursToPlay(letter.code.clone()));
        } else if self.unanswered(exchange).any(|(letter, _)| letter.challenge.is_some()) {
            return Some(Turn::YoursToSet);
        }
        let (last, challenge) = own.last().and_then(|it| Some((it, it.challenge?)))?;
        let is_followed = |it: &&LetterOutline| {
            secret_played(it) == Some(challenge.secret) && it.challenge.is_some()
        };
        if !their_firsts.contains_key(&challenge.secret) {
            Some(Turn::TheirsToPlay(last.code.clone()))
        } else {
            (!challenge.closes_round && !theirs.iter().any(is_followed))
                .then_some(Turn::TheirsToSet)
        }
    }

    fn owed_game(&self, exchange: &Exchange, turn: Option<&Turn>) -> Option<OwedGame> {
        let owe = |secret, opens_round| {
            Some(OwedGame { game: self.firsts.get(&secret)?.game.clone()?, opens_round })
        };
        let owed =
            self.unanswered(exchange).sorted_by_key(|(letter, _)| letter.challenge.is_none());
        let mut owed = owed.filter_map(|(letter, secret)| {
            let opens_round = |it: ChallengePart| !(it.closes_round && self.is_answered_by(letter));
            owe(secret, letter.challenge.is_some_and(opens_round))
        });
        // The last letter may have been lost, and its game with it.
        let last = exchange.own.last().filter(|_| matches!(turn, Some(Turn::TheirsToPlay(_))));
        owed.next().or_else(|| owe(secret_played(last?)?, last?.challenge?.closes_round))
    }
}

/// Each player's first game, with the best in front. Answers with no name may be from anyone.
fn ranked(letters: Vec<&LetterOutline>) -> Vec<Answer> {
    let answers = letters.into_iter().filter_map(|letter| {
        Some(Answer {
            name: letter.from.clone(),
            finish: letter.played?.first?,
            letter: letter.clone(),
        })
    });
    let holds_another_game =
        |it: &Answer| it.letter.played.is_some_and(|sent| sent.finish.rank() != it.finish.rank());
    let firsts = answers.sorted_by_key(|it| {
        (it.finish.precedence(), holds_another_game(it), it.letter.code.clone())
    });
    let firsts = firsts
        .unique_by(|it| it.name.as_ref().map(Name::key).ok_or_else(|| it.letter.code.clone()));
    firsts.sorted_by_cached_key(|it| (it.finish.rank(), it.name.as_ref().map(Name::key))).collect()
}
