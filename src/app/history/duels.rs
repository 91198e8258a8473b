//! The two halves of a game of Mastermind between two people.

use crate::saves::{GameId, Index, Outline};

/// Whether a game is the first half of a duel that was left before the second secret was set.
pub(in crate::app) fn awaits_second_half(index: &Index, game: &Outline) -> bool {
    let is_first_half = game.status.is_over() && matches!(game.duel, Some((_, false)));
    is_first_half && other_half(index, game.duel).is_none()
}

/// Of several ways in which the other half went, this is the first to end.
pub(in crate::app) fn other_half(
    index: &Index,
    duel: Option<(u64, bool)>,
) -> Option<(&GameId, &Outline)> {
    let other = duel.map(|(id, is_second)| (id, !is_second));
    index
        .sound()
        .filter(|(_, game)| game.duel == other)
        .min_by_key(|(_, game)| game.rank_among_forks())
}
