//! The player's first game on each secret, which is the one that counts against a friend.

use std::collections::HashMap;

use anyhow::Result;
use itertools::Itertools;

use crate::app::host::App;
use crate::games::finish::Finish;
use crate::saves::{Correspondence, GameId, Index, Outline, SecretId};

#[derive(Clone, Default)]
pub(in crate::app) struct First {
    /// A game of the player's on that secret, to send. A puzzle has none.
    pub game: Option<GameId>,
    /// There is none until a game on it is over.
    pub finish: Option<Finish>,
}

pub(in crate::app) type Firsts = HashMap<SecretId, First>;

impl App {
    pub(in crate::app) fn firsts(&self, index: &Index, letters: &Correspondence) -> Result<Firsts> {
        let own = index.sound().filter(|(_, it)| !it.is_retry && it.friend.is_none());
        let by_secret = own.filter_map(|(id, game)| Some((game.secret?, (id, game))));
        let games = by_secret
            .into_grouping_map()
            .reduce(|newer, _, older| if counts_before(newer.1, older.1) { newer } else { older });
        let of_game = |(secret, (id, game)): (SecretId, (&GameId, &Outline))| {
            (secret, First { game: Some(id.clone()), finish: game.finish() })
        };
        let mut firsts = Firsts::from_iter(games.into_iter().map(of_game));

        let puzzles = self.history.puzzles(self.now())?.all;
        let solved = puzzles.iter().filter_map(|it| Some((it.secret(), it.finish()?, None)));
        let deleted = letters
            .deleted
            .iter()
            .filter_map(|it| Some((it.played?.secret, it.played?.first?, it.game())));
        for (secret, finish, game) in solved.chain(deleted) {
            let first = firsts.entry(secret).or_default();
            if first.finish.is_none() {
                first.game = game;
            }
            first.finish =
                first.finish.into_iter().chain([finish]).min_by_key(|it| it.precedence());
        }
        Ok(firsts)
    }
}

/// The older of two games counts, unless it is unfinished, or is a fork of the other that ended later.
fn counts_before(newer: &Outline, older: &Outline) -> bool {
    (newer.identity == older.identity || !older.status.is_over())
        && newer.rank_among_forks() < older.rank_among_forks()
}
