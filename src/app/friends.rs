//! Two people: at one keyboard, or far apart with codes.

use std::cmp::Ordering;

use anyhow::{Result, bail, ensure};
use rayon::prelude::*;

use super::new_game::{Company, Hidden};
use super::{App, NewGame, Replay};
use crate::games::battleship::Level;
use crate::games::{AnyGame, Battleship, Game, Mastermind, Status, with_game};
use crate::saves::{AnySave, Duel, Header, SaveFile, Source, Summary, share_code};
use crate::util::plain::Name;
use crate::util::progress::Tick;

/// Two finished games, reviewed.
pub type Comparison = AnyGame<[Replay<Mastermind>; 2], [Replay<Battleship>; 2]>;

/// What comes after a game that is over.
pub enum Sequel {
    SecondHalf(Box<NewGame>),
    Resume(SaveFile),
    Compare([SaveFile; 2]),
}

impl Summary {
    /// `Less` if this solved its puzzle and the other did not, or did so in fewer moves.
    pub fn race(&self, other: &Self) -> Ordering {
        let moves = |game: &Self| if game.status == Status::Won { game.moves } else { usize::MAX };
        moves(self).cmp(&moves(other))
    }

    /// Whether two people moved in it, so that each has a review of their own.
    pub fn has_two_seats(&self) -> bool {
        self.friend.is_some() && matches!(self.terms, AnyGame::Battleship(_))
    }

    pub(super) fn duel(&self) -> Option<&Duel> {
        if let (Source::Duel(duel), None) = (&self.source, &self.retry) { Some(duel) } else { None }
    }
}

impl App {
    pub fn code(&self, file: &SaveFile) -> Result<String> {
        with_game!(AnySave::read(file)?, save => {
            save.summary.check_over("its code would give its secret away")?;
            Ok(share_code::of_game(&save))
        })
    }

    /// A practice game on the puzzle of a code.
    pub fn accept(&self, text: &str, name: Option<Name>) -> Result<NewGame> {
        let share_code::Decoded { game, save } = share_code::decode(text)?;
        let source = Source::Accepted {
            code: save.and(share_code::tidied(text)).map(|code| code.parse()).transpose()?,
            name,
        };
        Ok(match game {
            AnyGame::Mastermind(game) => {
                NewGame { mastermind: game.terms(), ..NewGame::mastermind(source) }
                    .with(Company::Sender(Hidden(AnyGame::Mastermind(game.secret()))))
            }
            AnyGame::Battleship(game) => {
                let mut battleship = game.terms();
                battleship.level =
                    Some(battleship.level).filter(|&it| it != Level::Human).unwrap_or_default();
                let fleet = Hidden(AnyGame::Battleship(game.setup().computer.clone()));
                NewGame { battleship, ..NewGame::battleship(source) }.with(Company::Sender(fleet))
            }
        })
    }

    /// Whether it is the first half of a duel that was left before the second code was set.
    pub fn awaits_second_half(&self, game: &Summary) -> bool {
        game.status.is_over()
            && game.duel().is_some()
            && matches!(self.sequel(game), Some(Sequel::SecondHalf(_)))
    }

    pub fn sequel(&self, game: &Summary) -> Option<Sequel> {
        if let (Source::Accepted { code: Some(code), .. }, None) = (&game.source, &game.retry) {
            return Some(Sequel::Compare([game.file.clone(), self.find(code.to_string()).ok()?]));
        }
        let (duel, AnyGame::Mastermind(mastermind)) = (game.duel()?, game.terms) else {
            return None;
        };
        let other = Duel {
            id: duel.id,
            breaker: duel.maker.clone(),
            maker: duel.breaker.clone(),
            second_half: !duel.second_half,
        };
        let (source, word) = (Source::Duel(other), duel.id.to_string());
        let is_other = |file: &SaveFile| {
            Header::mentioning(file, &word)
                .is_some_and(|it| it.source == source && it.retry.is_none())
        };
        match self
            .files()
            .ok()?
            .into_par_iter()
            .find_last(is_other)
            .and_then(|file| self.summary(&file).ok())
        {
            None if duel.second_half => None,
            None => Some(Sequel::SecondHalf(
                NewGame { mastermind, ..NewGame::mastermind(source) }.into(),
            )),
            Some(other) if other.can_resume() => Some(Sequel::Resume(other.file)),
            Some(other) if duel.second_half => {
                Some(Sequel::Compare([other.file, game.file.clone()]))
            }
            Some(other) => Some(Sequel::Compare([game.file.clone(), other.file])),
        }
    }

    /// Of two games of one puzzle, or the two halves of a duel. Ticks once for each move.
    pub fn compare(&self, [one, other]: &[SaveFile; 2], tick: Tick) -> Result<Comparison> {
        const DIFFERENT: &str = "those are games of two different puzzles; `pegboard accept` plays the puzzle of a code";
        let duel = |game: &Summary| game.duel().map(|duel| duel.id);
        match (self.open(one)?, self.open(other)?) {
            (AnyGame::Mastermind(one), AnyGame::Mastermind(other)) => {
                let are_halves =
                    duel(one.summary()).is_some() && duel(one.summary()) == duel(other.summary());
                let [one, other] = [one.replay().reviewed(tick)?, other.replay().reviewed(tick)?];
                let puzzle = |game: &Replay<Mastermind>| {
                    (game.end().terms.rules.in_digits(false), game.end().secret)
                };
                ensure!(are_halves || puzzle(&one) == puzzle(&other), DIFFERENT);
                Ok(AnyGame::Mastermind([one, other]))
            }
            (AnyGame::Battleship(one), AnyGame::Battleship(other)) => {
                let [one, other] = [one.replay().reviewed(tick)?, other.replay().reviewed(tick)?];
                let fleets = one.end().enemy.as_ref().zip(other.end().enemy.as_ref());
                ensure!(
                    one.end().terms.rules == other.end().terms.rules
                        && fleets.is_some_and(|(a, b)| a.is_like(b)),
                    DIFFERENT
                );
                Ok(AnyGame::Battleship([one, other]))
            }
            _ => bail!(DIFFERENT),
        }
    }
}
