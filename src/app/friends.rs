//! Two people: at one keyboard, or far apart with codes.

use std::cmp::Ordering;

use anyhow::{Result, bail, ensure};

use super::new_game::OtherSide;
use super::{Activity, App, NewGame, Replay};
use crate::games::battleship::Level;
use crate::games::{AnyGame, Battleship, Game, Mastermind, Status, with_game};
use crate::saves::share_code::MAX_SHARE_CODE;
use crate::saves::{Duel, GameId, Index, Outline, Source, Summary, share_code};
use crate::util::plain::{Name, Plain};
use crate::util::progress::Tick;

/// Two finished games, reviewed.
pub type Comparison = AnyGame<[Replay<Mastermind>; 2], [Replay<Battleship>; 2]>;

pub(super) fn moves_to_win(status: Status, moves: usize) -> usize {
    if status == Status::Won { moves } else { usize::MAX }
}

impl Summary {
    /// `Less` if this solved its puzzle and the other did not, or did so in fewer moves.
    pub fn race(&self, other: &Self) -> Ordering {
        moves_to_win(self.status, self.moves).cmp(&moves_to_win(other.status, other.moves))
    }

    /// Whether two people moved in it, so that each has a review of their own.
    pub fn has_two_seats(&self) -> bool {
        self.friend.is_some() && matches!(self.terms, AnyGame::Battleship(_))
    }
}

/// Whether a game is the first half of a duel that was left before the second secret was set.
pub(super) fn awaits_second_half(index: &Index, game: &Outline) -> bool {
    let is_first_half = game.status.is_over() && matches!(game.duel, Some((_, false)));
    is_first_half && other_half(index, game.duel).is_none()
}

/// Of several ways in which the other half went, this is the first to end.
fn other_half(index: &Index, duel: Option<(u64, bool)>) -> Option<(&GameId, &Outline)> {
    let other = duel.map(|(id, is_second)| (id, !is_second));
    index
        .sound()
        .filter(|(_, game)| game.duel == other)
        .min_by_key(|(_, game)| game.rank_among_forks())
}

impl App {
    pub fn share_code(&self, id: &GameId) -> Result<String> {
        with_game!(self.history.load(id)?, save => {
            save.summary.check_over("its share code would give its secret away")?;
            Ok(share_code::of_game(&save))
        })
    }

    /// A practice game on the puzzle of a code.
    pub fn accept(&self, text: &str, name: Option<Name>) -> Result<NewGame> {
        let share_code::Decoded { game, save } = share_code::decode(text)?;
        let source = Source::Accepted {
            code: save
                .and(share_code::tidied(text))
                .map(|code| code.parse::<Plain<MAX_SHARE_CODE>>())
                .transpose()?
                .map(Into::into),
            name,
        };
        let (terms, sent) = match game {
            AnyGame::Mastermind(game) => {
                (AnyGame::Mastermind(game.terms()), AnyGame::Mastermind(game.secret()))
            }
            AnyGame::Battleship(game) => {
                let mut terms = game.terms();
                terms.level =
                    Some(terms.level).filter(|&it| it != Level::Human).unwrap_or_default();
                (AnyGame::Battleship(terms), AnyGame::Battleship(game.setup().computer.clone()))
            }
        };
        Ok(NewGame { other_side: OtherSide::Sender(sent), ..NewGame::new(terms)?.dealt_by(source) })
    }

    /// Where a share code leads: to its puzzle, or else to its game beside the last one played.
    pub fn open_code(&self, code: &str, to_play: bool) -> Result<Activity> {
        let new = self.accept(code, None)?;
        Ok(if to_play {
            new.into()
        } else {
            Activity::Compare([self.or_last_finished(None)?, self.find(code)?])
        })
    }

    /// What a finished game with a friend leads on to: the other half of a duel, or a comparison.
    pub fn what_follows(&self, game: &Summary) -> Option<Activity> {
        if let Some(theirs) =
            self.history.friends_game(&game.source).filter(|_| game.retry.is_none())
        {
            return Some(Activity::Compare([game.id.clone(), theirs]));
        }
        let duel = game.duel()?;
        let other = Duel {
            id: duel.id,
            breaker: duel.maker.clone(),
            maker: duel.breaker.clone(),
            second_half: !duel.second_half,
        };
        let index = self.index().ok()?;
        match other_half(&index, Some((duel.id, duel.second_half))) {
            None if duel.second_half => None,
            None => {
                let first_half = Some(game.id.clone());
                Some(
                    NewGame { first_half, ..NewGame::of(game.terms).dealt_by(Source::Duel(other)) }
                        .into(),
                )
            }
            Some((other, half)) if half.can_resume => Some(Activity::Play(other.clone())),
            Some((other, _)) if duel.second_half => {
                Some(Activity::Compare([other.clone(), game.id.clone()]))
            }
            Some((other, _)) => Some(Activity::Compare([game.id.clone(), other.clone()])),
        }
    }

    /// Of two games of one puzzle, or the two halves of a duel. Ticks once for each move.
    pub fn compare(&self, [one, other]: &[GameId; 2], tick: Tick) -> Result<Comparison> {
        let different = || {
            let accept =
                Activity::AskCode { to_play: true }.offered("To play the puzzle of a share code");
            accept.because("those are games of two different puzzles")
        };
        let duel = |game: &Summary| game.duel().map(|duel| duel.id);
        match (self.open(one)?, self.open(other)?) {
            (AnyGame::Mastermind(one), AnyGame::Mastermind(other)) => {
                let are_halves =
                    duel(one.summary()).is_some() && duel(one.summary()) == duel(other.summary());
                let [one, other] = [one.replay().reviewed(tick)?, other.replay().reviewed(tick)?];
                let puzzle = |game: &Replay<Mastermind>| {
                    (game.end().terms.rules.in_digits(false), game.end().secret)
                };
                ensure!(are_halves || puzzle(&one) == puzzle(&other), different());
                Ok(AnyGame::Mastermind([one, other]))
            }
            (AnyGame::Battleship(one), AnyGame::Battleship(other)) => {
                let [one, other] = [one.replay().reviewed(tick)?, other.replay().reviewed(tick)?];
                let fleets = one.end().enemy.as_ref().zip(other.end().enemy.as_ref());
                ensure!(
                    one.end().terms.rules == other.end().terms.rules
                        && fleets.is_some_and(|(a, b)| a.is_like(b)),
                    different()
                );
                Ok(AnyGame::Battleship([one, other]))
            }
            _ => bail!(different()),
        }
    }
}
