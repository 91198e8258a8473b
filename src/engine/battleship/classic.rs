//! The classic opponent: hunt at random, then finish what you have wounded.

use itertools::Itertools;

use crate::games::battleship::{Chart, Square, Squares};
use crate::util::dice::Dice;

/// It leaves out the squares `named` already in this salvo.
pub fn shot(chart: &Chart, named: Squares, dice: &mut Dice) -> Square {
    dice.pick(&choices(chart, named).iter().collect_vec())
}

fn choices(chart: &Chart, named: Squares) -> Squares {
    let wounds = chart.wounds();
    let (in_rows, in_columns) = (wounds & wounds.beside(), wounds & wounds.above_and_below());
    let line_ends = in_rows.beside() | in_columns.above_and_below();
    let (open, untried) = (chart.open() - named, chart.untried() - named);
    [line_ends & open, wounds.neighbours() & open, open]
        .into_iter()
        .find(|s| !s.is_empty())
        .unwrap_or(untried)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::battleship::{Answer, Rules};

    fn chart(no_touch: bool, misses: &str, hits: &str, sunk: &str) -> Chart {
        let mut chart = Chart::new(Rules { no_touch, ..Rules::default() });
        let squares = |text: &str| text.split_whitespace().flat_map(str::parse::<Square>).collect();
        (chart.misses, chart.hits) = (squares(misses), squares(hits));
        for ship in sunk.split_whitespace() {
            chart.note(Square::default(), Answer::Sunk(ship.parse().unwrap()));
        }
        chart
    }

    fn aims(misses: &str, hits: &str, sunk: &str) -> String {
        choices(&chart(false, misses, hits, sunk), Squares::NONE).iter().join(" ")
    }

    #[test]
    fn with_no_wound_it_fires_at_any_untried_square() {
        let chart = chart(false, "A1", "", "C3-C4");
        assert_eq!(choices(&chart, Squares::NONE), chart.untried());
        assert_eq!(choices(&chart, Squares::NONE).len(), 97);
    }

    #[test]
    fn after_a_hit_it_fires_next_to_it() {
        assert_eq!(aims("", "E5", ""), "E4 D5 F5 E6");
        assert_eq!(aims("J2", "J1", ""), "I1");
    }

    #[test]
    fn with_hits_in_a_line_it_fires_at_the_ends() {
        assert_eq!(aims("", "E5 F5", ""), "D5 G5");
        assert_eq!(aims("E4", "E5 E6 E7", ""), "E8");
    }

    #[test]
    fn a_line_with_no_open_end_is_two_ships_side_by_side() {
        assert_eq!(aims("D5 G5", "E5 F5", ""), "E4 F4 E6 F6");
    }

    #[test]
    fn it_finishes_a_touching_ship_that_it_has_wounded() {
        assert_eq!(aims("", "F5", "E5-E6"), "F4 G5 F6");
    }

    #[test]
    fn under_no_touch_it_leaves_out_the_squares_around_a_wreck() {
        assert_eq!(choices(&chart(true, "", "", "E5-E6"), Squares::NONE).len(), 88);
        assert_eq!(
            choices(&chart(true, "", "G5", "E5-E6"), Squares::NONE).iter().join(" "),
            "G4 H5 G6"
        );
    }
}
