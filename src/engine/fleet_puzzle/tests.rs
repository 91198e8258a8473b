//! The search and every step, against a plain search that shares no code with them.

use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};
use strum::VariantArray;

use super::search::Conflict;
use super::*;
use crate::engine::{Lead, Reasoner};
use crate::games::battleship::{Rules, Size, Square, Squares};
use crate::games::fleet_puzzle::{
    FleetClues, Given, Line, Mark, Piece, Sketch, Technique, runs, usual_rules,
};
use crate::games::puzzle::Difficulty;
use crate::util::dice::Dice;

/// Every fleet that fits. It fills in a row at a time, and judges the whole grid at the end.
fn plain_search(clues: &FleetClues) -> Vec<Squares> {
    fn fill(clues: &FleetClues, rows: &mut Vec<u32>, found: &mut Vec<Squares>) {
        let (side, nth) = (clues.rules.side(), rows.len());
        let in_column = |column: usize| rows.iter().filter(|row| *row >> column & 1 == 1).count();
        let is_in_reach = |column| {
            let reach = in_column(column)..=in_column(column) + side - nth;
            clues.count(Line::Column(column)).is_none_or(|it| reach.contains(&it.ships))
        };
        if !(0..side).all(is_in_reach) {
            return;
        } else if nth == side {
            return found.extend(judge(clues, rows));
        }
        let (above, count) = (rows.last().copied().unwrap_or(0), clues.count(Line::Row(nth)));
        let givens = clues.givens.iter().filter(|it| it.square.row() == nth).collect_vec();
        for row in 0..1_u32 << side {
            let holds =
                |it: &&Given| (row >> it.square.column() & 1 == 0) == (it.piece == Piece::Water);
            if count.is_none_or(|it| it.ships == row.count_ones() as usize)
                && row & (above << 1 | above >> 1) == 0
                && givens.iter().all(holds)
            {
                rows.push(row);
                fill(clues, rows, found);
                rows.pop();
            }
        }
    }
    let mut found = Vec::new();
    fill(clues, &mut Vec::new(), &mut found);
    found
}

fn judge(clues: &FleetClues, rows: &[u32]) -> Option<Squares> {
    let is_ship = |row: usize, column: usize| {
        column < rows.len() && rows.get(row).is_some_and(|bits| bits >> column & 1 == 1)
    };
    let sides = |row: usize, column: usize| {
        let (left, up) = (column.wrapping_sub(1), row.wrapping_sub(1));
        [(row, left), (row, column + 1), (up, column), (row + 1, column)]
            .map(|(y, x)| is_ship(y, x))
    };
    let has_shape = |given: &Given| {
        let shape = match sides(given.square.row(), given.square.column()) {
            [false, false, false, false] => Piece::Single,
            [false, true, ..] => Piece::Left,
            [true, false, ..] => Piece::Right,
            [.., false, true] => Piece::Top,
            [.., true, false] => Piece::Bottom,
            _ => Piece::Middle,
        };
        [Piece::Water, Piece::Ship, shape].contains(&given.piece)
    };
    let ships =
        iproduct!(0..rows.len(), 0..rows.len()).filter(|&(y, x)| is_ship(y, x)).collect_vec();
    let length = |&(y, x): &(usize, usize)| match is_ship(y, x + 1) {
        true => (x..).take_while(|&x| is_ship(y, x)).count(),
        false => (y..).take_while(|&y| is_ship(y, x)).count(),
    };
    let bows = ships.iter().filter(|&&(y, x)| !sides(y, x)[0] && !sides(y, x)[2]);
    let fits = bows.map(length).sorted().rev().eq(clues.rules.lineup.lengths());
    (fits && clues.givens.iter().all(has_shape))
        .then(|| ships.iter().filter_map(|&(y, x)| Square::at(y, x)).collect())
}

fn dealt(side: usize, level: Difficulty, seed: u64) -> (FleetClues, Vec<Step>) {
    let rules = usual_rules(Size::try_from(side).unwrap());
    FleetClues::deal(rules, level, &mut Dice::nth("test", seed, side)).unwrap()
}

fn many_dealt(seeds: [u64; 3]) -> impl Iterator<Item = (Difficulty, FleetClues, Vec<Step>)> {
    let orders = iproduct!([6, 8, 10].into_iter().zip(seeds), Difficulty::VARIANTS);
    orders.flat_map(|((side, seeds), &level)| {
        (0..seeds)
            .map(move |seed| dealt(side, level, seed))
            .map(move |(clues, way)| (level, clues, way))
    })
}

#[test]
fn a_dealt_puzzle_has_one_fleet_and_its_steps_end_there() {
    for (_, clues, way) in many_dealt([30, 10, 2]) {
        let [fleet] = plain_search(&clues)[..] else { panic!("{clues:?}") };
        assert_eq!(clues.answers(), [clues.fleet_on(fleet).unwrap()]);
        assert_eq!((way.last().unwrap().after(), &way), (Sketch::whole(fleet), &clues.way()));
    }
}

#[test]
fn a_dealt_puzzle_needs_its_level_and_gives_few_squares() {
    for (level, clues, way) in many_dealt([30, 30, 30]) {
        let grid = Grid::new(clues.clone());
        let is_finished_by = |level| {
            let next = |sketch: &Sketch| Some(grid.next(sketch, level, None)?.after());
            std::iter::successors(Some(clues.opening()), next).any(|it| it.open().is_empty())
        };
        assert!(is_finished_by(level) && !level.easier().is_some_and(is_finished_by));
        let most = if level == Difficulty::Hard { 2 } else { 0 };
        assert!(way.iter().filter(|step| step.supposes()).count() <= most);
        assert!(clues.givens.len() <= clues.rules.side() / 2, "{clues:?}");
    }
}

/// Where one fleet fits, a step may be right by luck. So these have lost clues, and a step must hold of every fleet.
#[test]
fn every_step_holds_of_every_fleet_that_fits() {
    let (mut used, mut with_several) = (BTreeSet::new(), 0);
    for (seed, (_, mut clues, _)) in many_dealt([120, 25, 0]).enumerate() {
        let dice = &mut Dice::nth("loosened", 0, seed);
        clues.givens.retain(|_| dice.below(3) > 0);
        clues.counts.retain(|_| dice.below(12) > 0);
        let (fleets, grid) = (plain_search(&clues), Grid::new(clues.clone()));
        with_several += usize::from(fleets.len() > 1);
        assert_eq!(matches!(solve(&clues).unwrap(), Solved::Several(_)), fleets.len() > 1);
        let sketches = grid.way(None).into_iter().map(|step| step.after()).chain([clues.opening()]);
        for (sketch, &technique) in iproduct!(sketches, Technique::VARIANTS) {
            for step in grid.steps_by(technique, &sketch, None) {
                used.insert(technique);
                fleets.iter().for_each(|&fleet| assert_holds(&step, fleet));
            }
        }
    }
    assert!(
        used.len() == Technique::VARIANTS.len() && with_several > 100,
        "{used:?} {with_several}"
    );
}

fn assert_holds(step: &Step, fleet: Squares) {
    assert!(step.finds.marks().all(|mark| mark.is_true_of(fleet)), "{step:?}");
    let lies_at = |places: &[_]| {
        let is_listed = |run| places.iter().any(|&it| Squares::from(it) == run);
        runs(fleet).filter(|&run| is_listed(run)).count()
    };
    match &step.reason {
        Reason::Places { ships, places } => assert_eq!(lies_at(places), *ships, "{step:?}"),
        Reason::WhichShip { places, .. } => assert_eq!(lies_at(places), 1, "{step:?}"),
        Reason::DeadEnd { failure: Failure::NoPlace { ships, places }, .. } => {
            assert_eq!(lies_at(places), *ships, "{step:?}")
        }
        _ => {}
    }
}

#[test]
fn a_search_step_gives_a_true_ship_and_the_steps_go_on_to_the_end() {
    let unaided = many_dealt([0, 60, 30]).filter_map(|(_, mut clues, _)| {
        clues.givens.pop();
        Some((clues.answers().pop()?, clues.way()))
    });
    let beyond = unaided.filter(|(_, way)| way.iter().any(|step| step.technique().is_none()));
    let ended = beyond.inspect(|(fleet, way)| {
        assert_eq!(way.last().unwrap().after(), Sketch::whole(fleet.iter().copied().collect()));
    });
    assert!(ended.count() > 0);
}

#[test]
fn from_any_true_marks_a_technique_goes_on_and_a_false_mark_comes_first() {
    for (seed, (level, clues, way)) in many_dealt([30, 20, 20]).enumerate() {
        let (dice, whole) = (&mut Dice::nth("marks", 0, seed), way.last().unwrap().after());
        let step = &way[dice.below(way.len())];
        let all = whole.within(clues.opening().open()).marks();
        let is_made = |it: &Mark| step.before.known().contains(it.square()) || dice.below(8) == 0;
        let mut marks = all.filter(is_made).collect_vec();
        if let Some(Lead::Step(next)) = clues.lead(&marks.iter().copied().collect()) {
            assert!(next.technique().is_some_and(|it| it.level() <= level), "{next:?}");
            assert_holds(&next, whole.ships);
        }
        let Some(wrong) = marks.pop().map(Mark::opposite) else { continue };
        let lead = clues.lead(&marks.into_iter().chain([wrong]).collect());
        assert!(matches!(lead, Some(Lead::Wrong(named)) if named == [wrong]));
    }
}

#[test]
fn a_conflict_names_the_clue_that_was_copied_wrongly() {
    let mut conflicts = 0;
    for (seed, (_, mut clues, way)) in many_dealt([20, 20, 0]).enumerate() {
        let (dice, fleet) = (&mut Dice::nth("slip", 0, seed), way.last().unwrap().after().ships);
        let square = dice.pick(&(clues.opening().open() - fleet).iter().collect_vec());
        let slip = Given { square, piece: dice.pick(&Piece::VARIANTS[1..]) };
        clues.givens.push(slip);
        assert_eq!(plain_search(&clues), []);
        conflicts +=
            usize::from(matches!(solve(&clues), Err(Conflict::Givens(it)) if it.contains(&slip)));
    }
    assert_eq!(conflicts, 120);
}

#[test]
fn counts_that_no_fleet_can_have_are_refused_with_the_cause() {
    let refusal = |text| solve(&FleetClues::read(text, None).unwrap()).unwrap_err().to_string();
    assert!(
        refusal("rows=4,0,2,1,2,1 columns=3,2,1,1,1,3")
            .ends_with("to 10, and those of the columns to 11")
    );
    assert!(
        refusal("rows=4,0,2,1,2,2 columns=3,2,1,1,1,3")
            .ends_with("to 11, and the fleet 3,2,2,1,1,1 has 10 squares")
    );
    assert!(
        refusal("rows=5,5,0,0,0,0 columns=2,2,2,2,2,0 A1=left")
            .starts_with("no fleet fits the counts")
    );
}

#[test]
fn rules_with_no_puzzle_are_refused() {
    let deal = |side: usize, fleet: &str, level| {
        let rules =
            Rules { lineup: fleet.parse().unwrap(), ..usual_rules(side.try_into().unwrap()) };
        FleetClues::deal(rules, level, &mut Dice::new("test", []))
            .map(drop)
            .map_err(|it| it.to_string())
    };
    assert!(deal(6, "ten", Difficulty::Easy).unwrap_err().contains("does not fit 6×6"));
    assert!(deal(6, "5,5,5,5", Difficulty::Easy).unwrap_err().contains("does not fit 6×6"));
    assert!(deal(10, "1", Difficulty::Hard).unwrap_err().contains("makes no hard puzzle"));
    assert_eq!(
        [deal(8, "ten", Difficulty::Medium), deal(10, "five", Difficulty::Hard)],
        [Ok(()), Ok(())]
    );
}
