//! The letter that a finished game makes.

use anyhow::Result;

use crate::app::host::App;
use crate::games::{Seat, with_game};
use crate::saves::share_code::{self, Letter, Played, ShareCode};
use crate::saves::{FriendsEvent, GameId, Source, Summary};
use crate::util::plain::Name;

impl App {
    /// The score of one who plays with friends stays as it is when they delete their half of a round.
    pub(super) fn keep_letters_of(&self, games: &[GameId]) -> Result<()> {
        let letters = self.history.correspondence()?;
        if letters.name().is_none() && letters.received.is_empty() {
            return Ok(());
        }
        let firsts = self.firsts(&self.index()?, &letters)?.into_values();
        let counted = Vec::from_iter(firsts.filter_map(|it| it.finish.and(it.game)));
        for game in games.iter().filter(|game| counted.contains(game)) {
            let event =
                FriendsEvent::Deleted(self.letter_of(game, Seat::First, None)?.share_code().word());
            self.history.note_of_friends(event, self.now(), self.fresh_dice())?;
        }
        Ok(())
    }

    /// One of the player's own games, or the letter that was kept when it was deleted.
    pub(in crate::app) fn own_letter(&self, game: &GameId, name: Option<Name>) -> Result<Letter> {
        match game {
            GameId::InShareCode(code) => {
                Ok(ShareCode::find(code.as_typed().unwrap_or_default())?.letter()?)
            }
            _ => self.letter_of(game, Seat::First, name),
        }
    }

    /// A finished game, as the player in one of its seats would send it.
    pub(in crate::app) fn letter_of(
        &self,
        game: &GameId,
        seat: Seat,
        name: Option<Name>,
    ) -> Result<Letter> {
        with_game!(self.open_alone(game)?, saved => {
            let (game, header, side) = (saved.summary(), &saved.save.header, saved.seat(seat)?);
            game.check_over("its share code would give its secret away")?;
            let is_own = game.is_own() && seat == Seat::First;
            let player = match header.players().0 {
                named if side == Seat::Second => named,
                named if !is_own || game.has_own_name() => name.or(named),
                named => name.or_else(|| self.name()).or(named.and_then(Name::if_given)).or_else(|| {
                    game.is_answer().then(|| self.remembered_name())?
                }),
            };
            let code = share_code::of_game(&saved.save, side, player.as_ref());
            let firsts = self.firsts(&self.index()?, &self.history.correspondence()?)?;
            let first = firsts.get(&code.decode()?.secret).and_then(|it| it.finish).filter(|_| is_own);
            let (is_answer, played) = (is_own && game.is_answer(), Some(Played::Game(code)));
            let to = game.sender.clone().filter(|_| is_answer);
            Ok(Letter { to, played, is_answer, first, ..Letter::default() })
        })
    }
}

impl Summary {
    /// Whether the player played it alone, and so it is theirs to answer for.
    pub(in crate::app) fn is_own(&self) -> bool {
        self.friend.is_none() && self.credit().is_none()
    }

    /// Whether its secret was sent by a friend.
    pub fn is_answer(&self) -> bool {
        matches!(self.source, Source::Accepted { .. }) && self.retry.is_none()
    }

    /// Whether it was opened under a name that takes the place of the player's own.
    pub(in crate::app) fn has_own_name(&self) -> bool {
        matches!(self.source, Source::Accepted { name: Some(_), .. })
    }
}
