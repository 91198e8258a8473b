//! The player's name.

use anyhow::{Context, Result};

use crate::app::host::App;
use crate::saves::{FriendsEvent, Index, Outline};
use crate::util::plain::Name;

/// The second half of a duel is the friend's game, and a retry may be of anyone's.
pub(in crate::app) fn own_games(index: &Index) -> impl Iterator<Item = &Outline> {
    let games = index.sound().map(|(_, game)| game);
    games.filter(|game| game.duel.is_none_or(|(_, is_second)| !is_second) && !game.is_retry)
}

impl App {
    /// The name that messages carry, once the player has given one.
    pub fn name(&self) -> Option<Name> {
        self.history.correspondence().ok()?.name().cloned()
    }

    pub fn set_name(&self, name: &str) -> Result<()> {
        let name = name.trim().parse::<Name>().context("that name will not do")?;
        let name =
            name.if_given().context("that name will not do: it stands for a player with none")?;
        self.history.note_of_friends(FriendsEvent::Named(name), self.now(), self.fresh_dice())
    }

    /// The name to offer where one is asked for: the last that was used in a game or a message.
    pub fn remembered_name(&self) -> Option<Name> {
        let (index, letters) =
            (self.index().unwrap_or_default(), self.history.correspondence().ok()?);
        let in_a_game = own_games(&index).find_map(|game| game.player.clone()?.if_given());
        in_a_game.or(letters.name().cloned()).or_else(|| letters.sent.last()?.from.clone())
    }
}
