//! The clues of each kind of puzzle as choices. Every order and every base here is part of the
//! code's version.

use itertools::Itertools;

use super::choices::{Reader, Writer};
use super::packing::{
    SMALL, pack_code, pack_code_rules, pack_grid, unpack_code, unpack_code_rules, unpack_grid,
};
use crate::games::battleship::Rules;
use crate::games::fleet_puzzle::{Count, FleetClues, Given, Line, Piece};
use crate::games::mastermind::{CodeClues, Guess};
use crate::games::{AnyClues, AnyGame};

const ROWS: usize = 16;
const PIECES: [Piece; 8] = {
    use Piece::*;
    [Water, Ship, Single, Middle, Left, Right, Top, Bottom]
};

pub(super) fn pack_clues(to: &mut Writer, clues: &AnyClues) {
    to.flag(matches!(clues, AnyGame::Battleship(_)));
    match clues {
        AnyGame::Mastermind(clues) => pack_rows(to, clues),
        AnyGame::Battleship(clues) => pack_counts(to, clues),
    }
}

pub(super) fn unpack_clues(from: &mut Reader) -> Option<AnyClues> {
    Some(if from.flag() { unpack_counts(from)?.into() } else { unpack_rows(from)?.into() })
}

fn pack_rows(to: &mut Writer, CodeClues { rules, rows }: &CodeClues) {
    pack_code_rules(to, *rules);
    to.below(ROWS, rows.len().min(ROWS - 1));
    for row in rows.iter().take(ROWS - 1) {
        pack_code(to, *rules, row.code);
        [row.black, row.white].into_iter().for_each(|keys| to.below(SMALL, keys.into()));
    }
}

fn unpack_rows(from: &mut Reader) -> Option<CodeClues> {
    let rules = unpack_code_rules(from)?;
    let rows: Option<Vec<_>> = (0..from.below(ROWS))
        .map(|_| {
            let code = unpack_code(from, rules)?;
            Some(Guess { code, black: from.below(SMALL) as u8, white: from.below(SMALL) as u8 })
        })
        .collect();
    Some(CodeClues { rules, rows: rows.filter(|rows| !rows.is_empty())? })
}

/// One more than the side stands for a count that is not told.
fn pack_counts(to: &mut Writer, clues: &FleetClues) {
    let (side, squares) = (clues.rules.side(), clues.rules.grid().iter().collect_vec());
    pack_grid(to, clues.rules);
    for line in Line::all(side) {
        to.below(side + 2, clues.count(line).map_or(side + 1, |count| count.ships));
    }
    to.below(squares.len() + 1, clues.givens.len());
    for given in &clues.givens {
        to.one_of(&squares, given.square);
        to.one_of(&PIECES, given.piece);
    }
}

fn unpack_counts(from: &mut Reader) -> Option<FleetClues> {
    let (size, lineup) = unpack_grid(from)?;
    let rules = Rules { size, lineup, no_touch: true };
    let (side, squares) = (rules.side(), rules.grid().iter().collect_vec());
    let counts = Line::all(side).map(|line| Count::new(line, side, from.below(side + 2)));
    let counts = counts.filter(|count| count.ships <= side).collect();
    let givens: Option<Vec<_>> = (0..from.below(squares.len() + 1))
        .map(|_| Some(Given { square: from.one_of(&squares)?, piece: from.one_of(&PIECES)? }))
        .collect();
    let givens = givens.filter(|all| all.is_sorted_by(|one, next| one.square < next.square))?;
    Some(FleetClues { rules, counts, givens })
}
