//! Each game's rules, deal and moves as choices. Every order and every base here is part of the
//! code's version, so they are spelled out, and not taken from limits that may grow.

use itertools::Itertools;

use super::choices::{Reader, Writer};
use crate::games::battleship::{self, Fleet, Level, Lineup, Setup, Ship, Size, Volley};
use crate::games::mastermind::{self, Code, MAX_GUESSES};
use crate::games::{Battleship, Game, Mastermind};
use crate::saves::Saved;
use crate::util::plain::Name;

/// For a number of pegs, colours, ships or squares.
pub(super) const SMALL: usize = 11;
const TRIES: usize = 2048;
/// The first version had all but the last.
const LEVELS: [Level; 5] = [Level::Classic, Level::Expert, Level::Rival, Level::Human, Level::Solo];

/// Unpacking gives `None` for what the rules do not allow.
pub trait Packed: Saved {
    const IS_BATTLESHIP: bool;

    fn pack(&self, to: &mut Writer);
    fn unpack(from: &mut Reader, player: Option<Name>, is_first_version: bool) -> Option<Self>;
    fn pack_move(to: &mut Writer, view: &Self::View, chosen: Self::Move);
    fn unpack_move(from: &mut Reader, view: &Self::View) -> Option<Self::Move>;
}

pub(super) fn pack_code(to: &mut Writer, rules: mastermind::Rules, code: Code) {
    code.pegs().iter().for_each(|peg| to.below(rules.colors(), peg.index()));
}

pub(super) fn unpack_code(from: &mut Reader, rules: mastermind::Rules) -> Option<Code> {
    let palette = rules.palette().collect_vec();
    let pegs: Option<Vec<_>> = (0..rules.pegs()).map(|_| from.one_of(&palette)).collect();
    rules.admit(&pegs?).ok()
}

pub(super) fn pack_code_rules(to: &mut Writer, rules: mastermind::Rules) {
    [rules.pegs(), rules.colors()].into_iter().for_each(|number| to.below(SMALL, number));
    [rules.repeats(), rules.digits].into_iter().for_each(|flag| to.flag(flag));
}

pub(super) fn unpack_code_rules(from: &mut Reader) -> Option<mastermind::Rules> {
    let (pegs, colors) = (from.below(SMALL) as u8, from.below(SMALL) as u8);
    Some(mastermind::Rules::new(pegs, colors, from.flag()).ok()?.in_digits(from.flag()))
}

impl Packed for Mastermind {
    const IS_BATTLESHIP: bool = false;

    fn pack(&self, to: &mut Writer) {
        let mastermind::Terms { rules, tries } = self.terms();
        pack_code_rules(to, rules);
        to.below(TRIES, tries.unwrap_or(0).into());
        pack_code(to, rules, self.secret());
    }

    fn unpack(from: &mut Reader, _: Option<Name>, _: bool) -> Option<Self> {
        let rules = unpack_code_rules(from)?;
        let tries = Some(from.below(TRIES) as u16).filter(|&tries| tries <= MAX_GUESSES)?;
        let terms = mastermind::Terms { rules, tries: (tries > 0).then_some(tries) };
        Some(Self::new(terms, unpack_code(from, rules)?))
    }

    fn pack_move(to: &mut Writer, view: &mastermind::View, code: Code) {
        pack_code(to, view.terms.rules, code);
    }

    fn unpack_move(from: &mut Reader, view: &mastermind::View) -> Option<Code> {
        unpack_code(from, view.terms.rules)
    }
}

pub(super) fn pack_grid(to: &mut Writer, rules: battleship::Rules) {
    to.below(SMALL, rules.side());
    to.below(SMALL, rules.lineup.lengths().count());
    rules.lineup.lengths().for_each(|length| to.below(5, length - 1));
}

pub(super) fn unpack_grid(from: &mut Reader) -> Option<(Size, Lineup)> {
    let size = from.below(SMALL).try_into().ok()?;
    Some((size, (0..from.below(SMALL)).map(|_| 1 + from.below(5)).join(",").parse().ok()?))
}

fn berths(rules: battleship::Rules, length: usize) -> Vec<Ship> {
    Ship::berths(length, rules.side()).iter().map(|&(ship, _)| ship).collect()
}

impl Packed for Battleship {
    const IS_BATTLESHIP: bool = true;

    fn pack(&self, to: &mut Writer) {
        let Setup { terms, friend, player, computer, .. } = self.setup();
        let rules = terms.rules;
        pack_grid(to, rules);
        [rules.no_touch, terms.shoot_again, terms.salvo].into_iter().for_each(|flag| to.flag(flag));
        to.one_of(&LEVELS, terms.level);
        to.name(friend.as_ref());
        for &ship in player.ships().iter().chain(computer.ships()) {
            to.one_of(&berths(rules, ship.length()), ship);
        }
    }

    fn unpack(from: &mut Reader, player: Option<Name>, is_first_version: bool) -> Option<Self> {
        let (size, lineup) = unpack_grid(from)?;
        let rules = battleship::Rules { size, lineup, no_touch: from.flag() };
        let (shoot_again, salvo, level) = (
            from.flag(),
            from.flag(),
            from.one_of(&LEVELS[..LEVELS.len() - usize::from(is_first_version)])?,
        );
        let terms = battleship::Terms { rules, shoot_again, salvo, level }.check().ok()?;
        let friend = from.name().filter(|friend| friend.is_some() == (level == Level::Human))?;
        let mut fleet = || {
            let ships: Option<Vec<_>> =
                lineup.lengths().map(|length| from.one_of(&berths(rules, length))).collect();
            Fleet::new(rules, &ships?).ok()
        };
        let (name, player, computer) = (
            player.unwrap_or_default(),
            if terms.is_solo() { Fleet::NONE } else { fleet()? },
            fleet()?,
        );
        Some(Self::new(Setup {
            terms,
            name,
            friend,
            sender: None,
            player,
            computer,
            opponent_seed: 0,
            memory: Default::default(),
        }))
    }

    fn pack_move(to: &mut Writer, view: &battleship::View, volley: Volley) {
        let untried = view.target.untried().iter().collect_vec();
        volley.squares().iter().for_each(|&square| to.one_of(&untried, square));
    }

    fn unpack_move(from: &mut Reader, view: &battleship::View) -> Option<Volley> {
        let untried = view.target.untried().iter().collect_vec();
        (0..view.volley_size()).map(|_| from.one_of(&untried)).collect()
    }
}
