//! Which game a retry came from.

use crate::games::Game;
use crate::saves::{Index, Outline, Save};

/// The number that a retry's original has here. Its save gives the number on the computer where it
/// began, and that stands unless another game has it.
pub(in crate::app) fn original_of<G: Game>(
    save: &Save<G>,
    number_there: u32,
    index: &Index,
) -> Option<u32> {
    let (retry, origin) = (Outline::of(save), save.header.retry.as_ref()?);
    let is_original = |number: u32, game: &Outline| match origin.identity {
        Some(identity) => game.identity == identity,
        // Before format 4, only what the retry copied can tell.
        None if game.started > retry.started || game.terms != retry.terms => false,
        None if !origin.fresh => game.deal == retry.deal,
        None if origin.after > 0 => game.first_record == retry.first_record,
        None => number == number_there,
    };
    let others = index.games.iter().rev().filter_map(|it| Some((it.id.number()?, &it.outline)));
    let mut others =
        others.filter(|(_, it)| it.as_ref().is_none_or(|it| it.identity != retry.identity));
    let originals = others
        .clone()
        .filter(|(number, game)| game.as_ref().is_some_and(|game| is_original(*number, game)));
    let found = originals.map(|(number, _)| number).min_by_key(|&number| number != number_there);
    found.or(others.all(|(number, _)| number != number_there).then_some(number_there))
}
