use itertools::Itertools;

use super::placing_style::PlacingStyle;
use super::*;
use crate::engine::battleship::arena::bout;
use crate::engine::battleship::waters::Waters;
use crate::engine::battleship::{Mind, Odds, Shooter};
use crate::games::battleship::{Chart, Fleet, Lineup, Rules, Square, Squares};
use crate::util::dice::Dice;

const FIVE: Rules = Rules::of(Lineup::FIVE);

fn fleets(seed: u64, is_wanted: impl Fn(&Fleet) -> bool) -> impl Iterator<Item = Fleet> {
    let mut dice = Dice::nth("rival", seed, 0);
    std::iter::repeat_with(move || Fleet::deal(FIVE, &mut dice)).filter(is_wanted)
}

fn shots(past: &[Fleet], fleet: &Fleet) -> Vec<Square> {
    let shooter = Shooter { mind: Mind::Rival(Belief::new(FIVE, past).into()), seed: 1 };
    bout(FIVE, &shooter, fleet, || ()).shots
}

#[test]
fn a_survey_with_no_style_is_the_count() {
    let (fleet, mut chart) = (fleets(1, |_| true).next().unwrap(), Chart::new(FIVE));
    let open = Waters::new(&chart, chart.afloat());
    Square::all().step_by(3).for_each(|square| _ = chart.fire(&fleet, square));
    let waters = Waters::new(&chart, chart.afloat());
    let survey = PlacingStyle::new(&open, |_| 1.0).survey(
        &chart,
        &waters,
        20_000,
        &mut Dice::new("test", []),
    );
    let counted = Odds::new(&chart, usize::MAX).unwrap().fleets.unwrap() as f64;
    assert!(!chart.wounds().is_empty() && (survey.total / counted - 1.0).abs() < 0.05);
}

/// The table has 18.1% for A1, where chance gives 8%; and 15.8% for E5, where it gives 21%.
#[test]
fn a_stranger_is_taken_to_place_as_people_do() {
    let (chart, dice) = (Chart::new(FIVE), &mut Dice::new("test", []));
    let open = Waters::new(&chart, chart.afloat());
    let survey = people::style(FIVE, &open).survey(&chart, &open, 20_000, dice);
    let covered = open.spread(survey.using.iter().map(|using| using / survey.total));
    assert!((covered[0] - 0.181).abs() < 0.02 && (covered[44] - 0.158).abs() < 0.02, "{covered:?}");
}

#[test]
fn a_fleet_used_again_is_sunk_at_once_and_a_stale_belief_is_dropped_within_the_game() {
    let (usual, others) =
        (fleets(1, |_| true).next().unwrap(), fleets(2, |_| true).take(6).collect_vec());
    let past = vec![usual.clone(); 10];
    assert_eq!(shots(&past, &usual).len(), 17);
    assert!(others.iter().map(|fleet| shots(&past, fleet).len()).sum::<usize>() < 6 * 55);
}

#[test]
fn it_fires_alike_at_two_fleets_until_the_answers_differ() {
    let all = fleets(3, |fleet| fleet.squares().within(Squares::grid(7))).take(12).collect_vec();
    let [one, other] = [&all[10], &all[11]].map(|fleet| {
        let mut chart = Chart::new(FIVE);
        shots(&all[..10], fleet).into_iter().map(|at| (at, chart.fire(fleet, at))).collect_vec()
    });
    let (first, second) = one.iter().zip(&other).find(|(a, b)| a != b).unwrap();
    assert_eq!(first.0, second.0);
}

#[test]
fn it_names_a_habit_and_finds_none_in_chance() {
    let found = |seed, is_wanted: fn(&Fleet) -> bool| {
        Findings::new(FIVE, &fleets(seed, is_wanted).take(14).collect_vec()).habits.first().copied()
    };
    assert_eq!(
        found(1, |fleet| fleet.squares().within(Squares::grid(7))),
        Some((Habit::Region, Spacing::Any))
    );
    assert_eq!(
        found(1, |fleet| fleet.ships().iter().all(|it| it.is_down())),
        Some((Habit::Direction, Spacing::Any))
    );
    let is_apart =
        |fleet: &Fleet| Fleet::new(Rules { no_touch: true, ..FIVE }, fleet.ships()).is_ok();
    assert_eq!(found(1, is_apart), Some((Habit::Chance, Spacing::Apart)));
    assert!((0..10).all(|seed| found(seed, |_| true).is_none()));
}

#[test]
fn it_names_a_favourite_square_and_tries_it_early() {
    for (name, seed) in ["J10", "A5"].into_iter().cartesian_product(0..4) {
        let square = Square::read(name, 10).unwrap();
        let all = fleets(seed, |fleet| fleet.squares().contains(square)).take(9).collect_vec();
        let findings = Findings::new(FIVE, &all[..8]);
        assert_eq!(
            (findings.habits.first(), findings.favourite),
            (Some(&(Habit::Favourite, Spacing::Any)), (square, 8)),
            "{name} {seed}"
        );
        assert!(shots(&all[..8], &all[8])[..3].contains(&square), "{name} {seed}");
    }
}
