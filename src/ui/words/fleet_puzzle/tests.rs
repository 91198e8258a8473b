use itertools::iproduct;
use strum::VariantArray;

use super::names::squares;
use super::*;
use crate::app::fleet_puzzle::{Reason, usual_rules};
use crate::app::{Difficulty, Reasoner};
use crate::ui::words::{Lit, Tone};
use crate::util::dice::Dice;

#[test]
fn a_dealt_step_keeps_to_its_words_and_lights_up_what_it_finds() {
    for (side, &level, seed) in iproduct!([6_usize, 8, 10], Difficulty::VARIANTS, 0..60) {
        let rules = usual_rules(side.try_into().unwrap());
        let (clues, way) =
            FleetClues::deal(rules, level, &mut Dice::nth("words", seed, 0)).unwrap();
        for step in way {
            let told = clues.explanation(&step);
            let words = told.to_string().split(' ').count();
            assert!(words <= if step.supposes() { 70 } else { 40 }, "{told}");
            let lit = Lit::by(&[Tone::Plain.says(&told)]);
            let around = Squares::from_iter(lit.stretches).with_surroundings();
            let is_shown = step.finds.known().within(lit.squares | around);
            assert!(
                is_shown && lit.squares.within(step.before.open())
                    || step.reason == Reason::WholeFleet
                    || step.supposes() && is_shown,
                "{told}"
            );
            // The first stage says where to look, and gives no square away.
            assert_eq!(Lit::by(&[Tone::Plain.says(clues.pointer(&step))]).squares, Squares::NONE);
        }
    }
}

#[test]
fn squares_in_a_line_are_named_by_their_ends() {
    let named = |ships: &str| {
        squares(ships.split(' ').map(|it| it.parse::<Ship>().unwrap()).collect(), "and").to_string()
    };
    assert_eq!(named("B2-F2 B3-B5 A9-B9"), "B2-F2, B3-B5, A9 and B9");
    assert_eq!(named("A1 C1 E1 G1 I1 A3 C3 E3 G3 I3"), "A1, C1, E1, G1, I1, A3, C3, E3 and 2 more");
}
