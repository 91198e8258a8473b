//! The count and the estimate against a plain listing of fleets, and the opponents at play.

use itertools::Itertools;
use proptest::prelude::*;

use super::arena::bout;
use super::waters::Waters;
use super::*;
use crate::engine::Memo;
use crate::games::battleship::{
    Answer, Chart, Clue, Fleet, Level, Lineup, Report, Rules, Ship, Square, Squares,
};
use crate::util::testing::cases;

fn all_rules() -> Vec<Rules> {
    let both = [Lineup::TEN, Lineup::FIVE].into_iter().cartesian_product([false, true]);
    both.map(|(lineup, no_touch)| Rules { no_touch, ..Rules::of(lineup) }).collect()
}

fn odd_rules(largest: usize) -> impl Strategy<Value = Rules> {
    let lengths = prop::collection::vec(prop::sample::select(&[1, 1, 2, 2, 2, 3, 4, 5][..]), 1..=8);
    (5..=largest, lengths, any::<bool>()).prop_filter_map("crowded", |(side, lengths, no_touch)| {
        let lineup = lengths.iter().join(",").parse().unwrap();
        let room: usize =
            lengths.iter().map(|length| if no_touch { 2 * length + 2 } else { *length }).sum();
        // The check would say so too, but slowly.
        (3 * room < 2 * (side + usize::from(no_touch)).pow(2)).then_some(())?;
        Rules { lineup, no_touch, size: side.try_into().unwrap() }.check_dealable().ok()
    })
}

fn fleet(rules: Rules, seed: u64) -> Fleet {
    Fleet::deal(rules, &mut Dice::nth("test", seed, 0))
}

/// Shots at random leave far more wounds open than good play does.
pub(super) fn shot_at_random(rules: Rules, seed: u64, shots: usize) -> Chart {
    let (fleet, mut chart, dice) =
        (fleet(rules, seed), Chart::new(rules), &mut Dice::nth("test", seed, 1));
    for _ in 0..shots {
        let square = dice.pick(&chart.untried().iter().collect_vec());
        chart.note(square, chart.answer(&fleet, square));
    }
    chart
}

/// The squares of each way to place these ships, given those `placed`.
fn list(chart: &Chart, ships: &[usize], placed: Squares, from: usize, fleets: &mut Vec<Squares>) {
    let Some((&length, rest)) = ships.split_first() else {
        return fleets.extend(chart.hits.within(placed).then_some(placed));
    };
    for (at, &(_, squares)) in
        Ship::berths(length, chart.rules.side()).iter().enumerate().skip(from)
    {
        if !squares.meets(chart.misses | chart.rules.claim(placed)) && !squares.within(chart.hits) {
            let from = if rest.first() == Some(&length) { at + 1 } else { 0 };
            list(chart, rest, placed | squares, from, fleets);
        }
    }
}

fn check_count_against_a_listing(chart: &Chart) -> Result<(), TestCaseError> {
    let mut fleets = Vec::new();
    list(chart, &chart.afloat(), chart.wrecks(), 0, &mut fleets);
    let odds = Odds::new(chart, usize::MAX).unwrap();
    prop_assert_eq!(odds.fleets, Some(fleets.len() as u64));
    for square in chart.untried().iter() {
        let plain = fleets.iter().filter(|fleet| fleet.contains(square)).count() as f64;
        prop_assert!((odds.of(square).unwrap() - plain / fleets.len() as f64).abs() < 1e-12);
    }
    Ok(())
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn the_count_agrees_with_a_listing(rules in prop::sample::select(all_rules()), seed: u64, shots in 68..92usize) {
        check_count_against_a_listing(&shot_at_random(rules, seed, shots))?;
    }

    #[test]
    fn the_count_agrees_with_a_listing_for_any_fleet(rules in odd_rules(6), seed: u64) {
        // Enough shots to leave a list that can be made.
        let shots = rules.grid().len().saturating_sub(48 / rules.lineup.lengths().count() + 6);
        check_count_against_a_listing(&shot_at_random(rules, seed, shots))?;
    }

    #[test]
    fn a_recount_gives_the_odds_of_a_fresh_count(rules in odd_rules(7), seed: u64) {
        let charts = (0..rules.grid().len()).map(|shots| shot_at_random(rules, seed, shots)).collect_vec();
        let (charts, memo) = (charts.iter().collect_vec(), Memo::default());
        // Its start may have been thought about before.
        odds::through_game(&charts[..seed as usize % 4], &memo).for_each(drop);
        for (chart, odds) in charts.iter().zip(odds::through_game(&charts, &memo)) {
            prop_assert_eq!(odds, Odds::in_game(chart, odds::MOST_FUEL));
        }
    }

    #[test]
    fn shots_that_sank_fit_the_fleets_that_would_answer_alike(seed: u64, shots in 6..20usize, no_touch: bool, says_length: bool, lengths in prop::sample::select(&["3,2,2", "3,2,1", "2,1,1"][..])) {
        let rules = Rules { lineup: lengths.parse().unwrap(), no_touch, size: 5.try_into().unwrap() };
        let squares = Dice::nth("test", seed, 1).shuffled(rules.grid().iter());
        let heard = |fleet: &Fleet| {
            let mut chart = Chart::new(rules);
            let hear = |&square: &Square| match chart.fire(fleet, square) {
                Answer::Sunk(ship) => Report::Sank(square, says_length.then(|| ship.length())),
                answer => Report::Known(Clue { place: square.into(), answer }),
            };
            squares[..shots].iter().map(hear).collect_vec()
        };
        let reports = heard(&fleet(rules, seed));
        let berths = rules.lineup.lengths().map(|length| Ship::berths(length, 5).iter().map(|it| it.0).enumerate());
        let in_order = berths.multi_cartesian_product().filter(|ships| lengths == "3,2,1" || ships[1].0 < ships[2].0);
        let fleets = in_order.flat_map(|ships| Fleet::new(rules, &ships.iter().map(|it| it.1).collect_vec()));
        let fitting = fleets.filter(|fleet| heard(fleet) == reports).collect_vec();

        let (_, odds) = solve(rules, &reports, false).unwrap();
        prop_assert_eq!(odds.fleets, Some(fitting.len() as u64));
        for &square in &squares[shots..] {
            let plain = fitting.iter().filter(|fleet| fleet.ships().iter().any(|it| it.squares().contains(square))).count();
            prop_assert!((odds.of(square).unwrap() - plain as f64 / fitting.len() as f64).abs() < 1e-12);
        }
    }

    #[test]
    fn every_opponent_sinks_any_fleet_in_salvos(rules in odd_rules(8), level in prop::sample::select(&Level::ENGINES), seed: u64) {
        let (fleet, mut chart) = (fleet(rules, seed), Chart::new(rules));
        while !chart.all_sunk() {
            let size = chart.untried().len().min(3);
            for &square in Shooter::new(&Opponent::new(level, seed), rules).volley(&chart.clone(), size).squares() {
                chart.check(square).unwrap();
                chart.fire(&fleet, square);
            }
        }
    }

    #[test]
    fn an_estimate_is_near_the_count(rules in prop::sample::select(all_rules()), seed: u64, shots in 15..60usize) {
        let chart = shot_at_random(rules, seed, shots);
        let (exact, estimate) = (Odds::new(&chart, usize::MAX).unwrap(), Odds::estimate(&chart).unwrap());
        for square in chart.untried().iter() {
            prop_assert!((exact.of(square).unwrap() - estimate.of(square).unwrap()).abs() < 0.015);
        }
    }
}

/// Counted by a separate program. C. Liam Brown's 30,093,975,536 for five ships that may touch tells
/// the two ships of 3 apart, and so is twice the third.
#[test]
fn the_known_numbers_of_fleets() {
    let known = [1_328_786_533_779_290_712, 1_855_545_978_831_780, 15_046_987_768, 1_925_751_392];
    for (rules, fleets) in all_rules().into_iter().zip(known) {
        let chart = Chart::new(rules);
        let (exact, estimate) =
            (Odds::new(&chart, usize::MAX).unwrap(), Odds::estimate(&chart).unwrap());
        assert_eq!((exact.fleets, estimate.fleets), (Some(fleets), None));
        assert!(
            Square::all().all(|at| (exact.of(at).unwrap() - estimate.of(at).unwrap()).abs() < 0.01)
        );
    }
}

#[test]
fn a_review_counts_a_large_fleet_once_its_wounds_are_many() {
    let mut chart = Chart::new(Rules::of("5,5,4,4,3,3,3,2,2,2".parse().unwrap()));
    let (empty, memo) = (chart.clone(), Memo::default());
    for (answer, squares) in [
        (Answer::Hit, "D3 G1 I4 F6 H8 A1 H6 E1"),
        (Answer::Miss, "B8 H3 J8 A9 B6 G4 F8 E9 C7 B3 G3 A4 E10 J3 D5 C10 B4 I6 A3 H5 G10 A2"),
    ] {
        squares.split(' ').for_each(|square| chart.note(square.parse().unwrap(), answer));
    }
    assert!(odds::through_game(&[&empty, &chart], &memo).map(|it| it.is_exact()).eq([false, true]));
}

#[test]
fn a_sample_stays_even_among_many_wounds() {
    let rules = Rules::of("5,5,4,4,3,3,3,2,2,2".parse().unwrap());
    for chart in (0..8).map(|seed| shot_at_random(rules, seed, 42)) {
        let waters = Waters::new(&chart, chart.afloat());
        let mut sampler = Sampler::new(&waters, 1);
        sampler.run(4000, &mut Dice::new("test", []));
        assert!(waters.wounds.len() > 6 && sampler.worth() > 400.0, "{}", sampler.worth());
    }
}

#[test]
fn over_all_fleets_the_luck_comes_to_nothing() {
    let rules = Rules { size: 5.try_into().unwrap(), ..Rules::of("4,2".parse().unwrap()) };
    let (shooter, mut dice) =
        (Shooter { mind: Mind::Expert(Tuning::FITTED), seed: 1 }, Dice::new("test", []));
    let pairs = Ship::berths(4, 5).iter().cartesian_product(Ship::berths(2, 5));
    let games = pairs
        .filter_map(|(long, short)| Fleet::new(rules, &[long.0, short.0]).ok())
        .map(|fleet| luck::Luck::of_game(&shooter, Chart::new(rules), &fleet, &mut dice))
        .collect_vec();
    let mut kinds_met = 0;
    for kind in 0..games[0].surprises.len() {
        let surprises = || games.iter().map(|game| game.surprises[kind]);
        let (sum, size) = (surprises().sum::<f64>(), surprises().map(f64::abs).sum::<f64>());
        assert!(sum.abs() <= 0.02 * size + 1e-6, "{kind}: {sum} of {size}");
        kinds_met += usize::from(size > 1.0);
    }
    assert!(kinds_met >= 18, "{kinds_met}");
}

#[test]
fn luck_is_taken_off_the_shots_and_what_is_no_luck_stays() {
    let dice = &mut Dice::new("test", []);
    let game = |_| {
        let [lucky, plain] = [(); 2].map(|()| dice.pick(&[-1.0, 1.0]));
        let idle = (0..40).map(|_| dice.fraction() - 0.5);
        let surprises = idle.chain([lucky, 0.0]).collect();
        luck::Luck { shots: (40.0 + 8.0 * lucky + plain) as usize, surprises }
    };
    let shots = luck::less_luck(&(0..600).map(game).collect_vec());
    let mean = shots.iter().sum::<f64>() / 600.0;
    let spread = shots.iter().map(|shots| (shots - mean).powi(2)).sum::<f64>() / 600.0;
    assert!((mean - 40.0).abs() < 0.15 && (1.0..1.4).contains(&spread), "{mean} {spread}");
}

#[test]
fn many_ships_of_one_length_are_counted() {
    for (lengths, no_touch) in
        [("2,2,2,2,2", false), ("1,1,1,1,1,1", true), ("2,2,2,2,2,2,2,2", false)]
    {
        let rules =
            Rules { lineup: lengths.parse().unwrap(), no_touch, size: 5.try_into().unwrap() };
        let (chart, mut fleets) = (Chart::new(rules), Vec::new());
        list(&chart, &chart.afloat(), Squares::NONE, 0, &mut fleets);
        assert_eq!(Odds::new(&chart, usize::MAX).unwrap().fleets, Some(fleets.len() as u64));
    }
}

#[test]
fn ships_on_a_strip_are_not_independent() {
    let strip: Squares = Square::in_row(0, 6).collect();
    let chart = Chart { misses: !strip, ..Chart::new(Rules::default()) };
    let waters = Waters::new(&chart, vec![3, 2]);
    let count = count::count(&waters, usize::MAX).unwrap().count;
    assert_eq!(count.fleets, 6);
    let covered = waters.spread(count.using.iter().map(|&fleets| fleets as f64));
    assert_eq!(covered[..6], [4.0, 6.0, 5.0, 5.0, 6.0, 4.0]);
}

#[test]
fn an_opponent_fires_alike_at_two_fleets_until_the_answers_differ() {
    for (seed, (rules, level)) in
        (0..).zip(all_rules().into_iter().cartesian_product(Level::ENGINES))
    {
        let [one, other] = [seed, seed + 100].map(|dealt| {
            let (fleet, mut chart) = (fleet(rules, dealt), Chart::new(rules));
            let answered = |square| {
                let answer = chart.answer(&fleet, square);
                chart.note(square, answer);
                (square, answer)
            };
            bout(rules, &Shooter::new(&Opponent::new(level, seed), rules), &fleet, || ())
                .shots
                .into_iter()
                .map(answered)
                .collect_vec()
        });
        let (first, second) = one.iter().zip(&other).find(|(a, b)| a != b).unwrap();
        assert_eq!(first.0, second.0, "only the answer may differ");
        assert!(one.iter().map(|(square, _)| square).all_unique());
    }
}

#[test]
fn the_expert_never_fires_where_no_ship_can_be() {
    for rules in all_rules() {
        let (fleet, mut chart) = (fleet(rules, 7), Chart::new(rules));
        for square in
            bout(rules, &Shooter::new(&Opponent::new(Level::Expert, 7), rules), &fleet, || ()).shots
        {
            let berths = Waters::new(&chart, chart.afloat()).berths;
            assert!(berths.iter().any(|berth| berth.squares.contains(square)));
            chart.note(square, chart.answer(&fleet, square));
        }
    }
}

#[test]
fn a_conflict_names_its_clue() {
    let conflict = |no_touch, clues: &str| {
        let clues = clues.split(' ').map(|clue| clue.parse().unwrap()).collect_vec();
        solve(Rules { no_touch, ..Rules::of(Lineup::FIVE) }, &clues, false).unwrap_err().to_string()
    };
    assert_eq!(conflict(false, "A1=miss a1=hit"), "A1=hit conflicts with A1=miss");
    assert_eq!(conflict(false, "B1=miss A1-C1=sunk"), "B1=miss conflicts with A1-C1=sunk");
    assert_eq!(conflict(true, "A1-B1=sunk C2-E2=sunk"), "C2-E2=sunk conflicts with A1-B1=sunk");
    assert!(
        conflict(false, "J10=sunk").contains(
            "no ship of length 1 is left; J10=sunk is a ship of one square, and J10=sank"
        )
    );
    assert!(conflict(false, "B1=sank A1=hit").starts_with("B1=sank conflicts"));
    assert!(conflict(false, "A1=hit B1=sank:3").starts_with("B1=sank:3 conflicts"));
    assert!(conflict(false, "A1=hit B1=sank A3=hit B3=sank").starts_with("B3=sank conflicts"));
    assert!(conflict(false, "A1=hit B1=miss A2=miss E5=miss").starts_with("A2=miss conflicts"));
    assert!(conflict(true, "A1=hit B2=hit").starts_with("B2=hit conflicts"));
    // These would have been announced as a ship sunk.
    assert!(conflict(false, "A1-B1=hit A2-B2=miss C1=miss").starts_with("C1=miss conflicts"));
}

#[test]
fn many_ships_that_sank_are_counted_as_if_their_squares_were_told() {
    let misses = "B1-B10=miss D1-D10=miss F1-F10=miss H1-H10=miss J1-J10=miss";
    let sank = "A1=hit A2=hit A3=hit A4=sank C1=hit C2=hit C3=sank E1=hit E2=hit E3=sank \
        G1=hit G2=sank I1=hit I2=sank A10=hit A9=sank";
    let sunk = "A1-A4=sunk C1-C3=sunk E1-E3=sunk G1-G2=sunk I1-I2=sunk A9-A10=sunk";
    let [(chart, by_shots), (_, by_squares)] = [sank, sunk].map(|ships| {
        let reports = misses.split(' ').chain(ships.split(' ')).map(|it| it.parse().unwrap());
        solve(Rules::default(), &reports.collect_vec(), false).unwrap()
    });
    assert_eq!((by_shots.fleets, by_squares.fleets), (Some(46_376), Some(46_376)));
    assert_eq!(chart.sunk.len(), 6);
}

#[test]
fn shots_that_sank_serve_a_whole_game() {
    for (seed, rules) in (0..3).cartesian_product(all_rules()) {
        let (fleet, mut chart) = (fleet(rules, seed), Chart::new(rules));
        let shooter = Shooter::new(&Opponent::new(Level::Classic, seed), rules);
        let mut reports = Vec::new();
        for square in bout(rules, &shooter, &fleet, || ()).shots {
            let answer = chart.fire(&fleet, square);
            let Answer::Sunk(_) = answer else {
                reports.push(Report::Known(Clue { place: square.into(), answer }));
                continue;
            };
            reports.push(Report::Sank(square, None));
            let (heard, odds) = solve(rules, &reports, false).unwrap();
            assert!(heard.sunk.iter().all(|ship| chart.sunk.contains(ship)));
            let unhit = fleet.squares() - chart.hits;
            assert!(unhit.iter().all(|square| odds.of(square) > Some(0.0)));

            // To be told the squares can only rule fleets out, and none if they were certain.
            let told = Odds::in_game(&chart, odds::FUEL);
            if let Some((by_shots, by_squares)) = odds.fleets.zip(told.fleets) {
                assert!(by_shots >= by_squares);
                assert_eq!(by_shots == by_squares, heard.sunk.len() == chart.sunk.len());
            }
        }
    }
}

#[test]
fn the_net_on_a_strip_is_the_fewest_squares_that_meet_every_berth() {
    for (length, strip, fewest) in [(2, 5, [1, 3]), (3, 8, [2, 5])] {
        let strip: Squares = Square::in_row(0, strip).collect();
        let berths = Ship::berths(length, 10).iter().filter(|(_, squares)| squares.within(strip));
        let net = net::net(berths.map(|&(_, squares)| (squares, 1.0)));
        assert_eq!(net.iter().positions(|&chance| chance > 0.5).collect_vec(), fewest, "{net:?}");
    }
}

/// The mean shots to find a lone ship, exactly: the expert's search is followed through every miss.
#[test]
fn keeping_to_a_net_finds_a_ship_sooner() {
    for length in [2, 3] {
        let mean = |tuning| {
            let shooter = Shooter { mind: Mind::Expert(tuning), seed: 1 };
            let mut chart = Chart::new(Rules::of(length.to_string().parse().unwrap()));
            let mut shots = 0;
            while let hidden @ 1.. = Waters::new(&chart, vec![length]).berths.len() {
                chart.note(shooter.square(&chart), Answer::Miss);
                shots += hidden;
            }
            shots as f64 / Ship::berths(length, 10).len() as f64
        };
        let fair = Tuning { edge_hiders: 0.0, ..Tuning::FITTED };
        let (with, without) =
            (mean(fair), mean(Tuning { in_net_for_two: 0.0, in_net_for_longer: 0.0, ..fair }));
        assert!(with < without - 0.3, "{length}: {with} {without}");
    }
}

/// The expert's shot with each of so many seeds, when all but these squares of the grid are misses.
fn shots_at(lengths: &str, open: &str, hits: &str, seeds: u64) -> Vec<String> {
    let squares = |text: &str| -> Squares {
        text.split_whitespace().map(|run| Ship::read(run, None, 10).unwrap().squares()).collect()
    };
    let rules = Rules::of(lengths.parse().unwrap());
    let chart = Chart { misses: !squares(open), hits: squares(hits), ..Chart::new(rules) };
    let mind = || Mind::Expert(Tuning { edge_hiders: 0.0, ..Tuning::FITTED });
    let shot = |seed| Shooter { mind: mind(), seed }.square(&chart).to_string();
    (0..seeds).map(shot).sorted().dedup().collect()
}

#[test]
fn the_expert_takes_a_sure_hit_first_and_leaves_singles_till_last() {
    assert_eq!(shots_at("5,2", "B2-F2 B4-B7", "B2-E2", 5), ["F2"]);
    assert_eq!(shots_at("2,1,1,1", "B2-C2 E5-E6 B8 D8 F8", "", 40), ["B2", "C2", "E5", "E6"]);
}

#[test]
fn a_wound_is_finished_where_a_miss_would_serve_the_search_too() {
    // The ship of five ends at B5 or at G5. Only G5 is on the way to the ship of two as well.
    assert_eq!(shots_at("5,2", "B5-G5 G4-G6 B8-C8 E8-F8 B2-C2 E2-F2", "C5-F5", 5), ["G5"]);
}

#[test]
fn the_expert_does_not_wander_off_while_ships_are_wounded() {
    let rules = Rules::of("5,5,4,4,3,3,3,2,2,2".parse().unwrap());
    let mut away = 0;
    for seed in 0..12 {
        let shooter = Shooter { mind: Mind::Expert(Tuning::FITTED), seed };
        let (fleet, mut chart) = (fleet(rules, seed), Chart::new(rules));
        while !chart.all_sunk() {
            let (square, wounds) = (shooter.square(&chart), chart.wounds());
            let berths = Waters::new(&chart, chart.afloat()).berths;
            let may_finish = |berth: Squares| berth.contains(square) && berth.meets(wounds);
            let is_away = !wounds.is_empty() && !berths.iter().any(|it| may_finish(it.squares));
            away += usize::from(is_away);
            chart.fire(&fleet, square);
        }
    }
    // If open wounds did not raise their worth, there would be about 150 such shots.
    assert!(away <= 12, "{away}");
}

#[test]
fn no_square_is_a_safer_place_for_a_single() {
    assert_eq!(shots_at("1", "B2-D2 B3-D3 B4-D4", "", 200).len(), 9);
}

#[test]
fn without_a_fleet_that_fits_the_expert_names_no_square() {
    let scattered = Square::all().filter(|at| (at.row() + at.column()) % 2 == 0).collect();
    let chart = Chart { misses: scattered, ..Chart::new(Rules::of(Lineup::FIVE)) };
    let dice = &mut Dice::new("test", []);
    assert_eq!(expert::shot(&chart, Squares::NONE, Tuning::FITTED, dice), None);
}

#[test]
fn believing_in_edge_hiders_sinks_them_sooner() {
    let rules = Rules::of(Lineup::FIVE);
    let total = |edge_hiders| {
        let shots = |seed: u64| {
            let fleet = Fleet::read(rules, "A1-E1 J2-J5 A4-A6 C10-E10 J8-J9").unwrap();
            let ships =
                fleet.ships().iter().map(|ship| ship.moved(|at| at.turned(seed as usize, 10)));
            let shooter =
                Shooter { mind: Mind::Expert(Tuning { edge_hiders, ..Tuning::FITTED }), seed };
            bout(rules, &shooter, &Fleet::new(rules, &ships.collect_vec()).unwrap(), || ())
                .shots
                .len()
        };
        (0..8).map(shots).sum::<usize>()
    };
    let (believing, not) = (total(Tuning::FITTED.edge_hiders), total(0.0));
    assert!(believing + 8 * 5 < not, "{believing} {not}");
}
