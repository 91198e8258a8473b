//! The rival against made-up players, in their games 11 to 20, beside the expert on the same fleets.

use std::time::{Duration, Instant};

use itertools::Itertools;
use pegboard::bench::{last_game, live_game};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::program::{heading, mean, time};

const GAMES: usize = 20;
const LEARNING: usize = 10;
const LENGTHS: [usize; 5] = [5, 4, 3, 3, 2];

/// Each square as its row and column.
type Ship = Vec<(usize, usize)>;
type Fleet = Vec<Ship>;
type Dice = ChaCha8Rng;

fn ship(length: usize, dice: &mut Dice) -> Ship {
    let (line, start, down) =
        (dice.random_range(0..10), dice.random_range(0..=10 - length), dice.random());
    (start..start + length).map(|along| if down { (along, line) } else { (line, along) }).collect()
}

/// Each ship is kept with the chance that `liking` gives it.
fn fleet(dice: &mut Dice, liking: impl Fn(&Ship) -> f64) -> Fleet {
    let mut liked = |length| loop {
        let ship = ship(length, dice);
        if dice.random::<f64>() < liking(&ship) {
            return ship;
        }
    };
    std::iter::repeat_with(|| LENGTHS.map(&mut liked).to_vec()).find(is_legal).unwrap()
}

fn is_legal(fleet: &Fleet) -> bool {
    fleet.iter().flatten().all_unique()
}

fn uniform(dice: &mut Dice) -> Fleet {
    fleet(dice, |_| 1.0)
}

fn each_game(mut fleet: impl FnMut() -> Fleet) -> Vec<Fleet> {
    (0..GAMES).map(|_| fleet()).collect()
}

fn only(dice: &mut Dice, is_liked: fn(&Ship) -> bool) -> Vec<Fleet> {
    each_game(|| fleet(dice, |ship| f64::from(u8::from(is_liked(ship)))))
}

/// A liking for each square, scaled until fleets cover the squares as often as people's do.
fn people() -> [[f64; 10]; 10] {
    let (mut likings, dice) = ([[1.0; 10]; 10], &mut Dice::seed_from_u64(0));
    for _ in 0..25 {
        let (mut covered, liking) = ([[0.0f64; 10]; 10], by_squares(likings));
        (0..20_000)
            .flat_map(|_| fleet(dice, &liking))
            .flatten()
            .for_each(|(row, column)| covered[row][column] += 0.05);
        for (row, column) in (0..10).cartesian_product(0..10) {
            likings[row][column] *= (f64::from(pegboard::bench::COVERED[row][column])
                / covered[row][column])
                .powf(0.25);
        }
    }
    likings
}

fn by_squares(likings: [[f64; 10]; 10]) -> impl Fn(&Ship) -> f64 {
    let raw =
        move |ship: &Ship| ship.iter().map(|&(row, column)| likings[row][column]).product::<f64>();
    let dice = &mut Dice::seed_from_u64(0);
    let most =
        [2, 3, 4, 5].map(|length| (0..3000).map(|_| raw(&ship(length, dice))).fold(0.0, f64::max));
    move |ship| raw(ship) / most[ship.len() - 2]
}

fn touching(fleet: &Fleet) -> usize {
    let touch = |a: &Ship, b: &Ship| {
        a.iter().cartesian_product(b).any(|(a, b)| a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) == 1)
    };
    fleet.iter().tuple_combinations().filter(|(a, b)| touch(a, b)).count()
}

fn layout(fleet: &Fleet) -> String {
    let square =
        |&(row, column): &(usize, usize)| format!("{}{}", char::from(b'A' + column as u8), row + 1);
    fleet
        .iter()
        .map(|ship| format!("{}-{}", square(&ship[0]), square(&ship[ship.len() - 1])))
        .join(" ")
}

pub fn measure(games: usize) {
    let as_people = by_squares(people());
    type Player<'a> = &'a (dyn Fn(&mut Dice) -> Vec<Fleet> + Sync);
    // The last is near the expert's figure, and needs more games to tell from it.
    let players: [(&str, usize, Player); 11] = [
        ("the same fleet every game", 10, &|dice| vec![uniform(dice); GAMES]),
        ("one of three fleets, at random", 10, &|dice| {
            let three = [(); 3].map(|()| uniform(dice));
            each_game(|| three[dice.random_range(0..3)].clone())
        }),
        ("one fleet for ten games, then another", 10, &|dice| {
            [vec![uniform(dice); LEARNING], vec![uniform(dice); LEARNING]].concat()
        }),
        ("all ships inside one 7×7 corner", 5, &|dice| {
            only(dice, |ship| ship.iter().all(|&(row, column)| row < 7 && column < 7))
        }),
        ("one fleet, mirrored at random", 10, &|dice| {
            let usual = uniform(dice);
            each_game(|| {
                let [rows, columns] = [(); 2].map(|()| 9 * dice.random_range(0..2));
                let mirror = |ship: &Ship| {
                    ship.iter().map(|at| (at.0.abs_diff(rows), at.1.abs_diff(columns))).collect()
                };
                usual.iter().map(mirror).collect()
            })
        }),
        ("the last fleet, with one ship moved", 10, &|dice| {
            let mut last = uniform(dice);
            each_game(|| {
                let moved = |_| {
                    let (mut fleet, nth) = (last.clone(), dice.random_range(0..5));
                    fleet[nth] = ship(LENGTHS[nth], dice);
                    fleet
                };
                last = (0..).map(moved).find(is_legal).unwrap();
                last.clone()
            })
        }),
        ("every ship down", 10, &|dice| only(dice, |ship| ship[0].1 == ship[1].1)),
        ("every ship on the edge", 10, &|dice| {
            only(dice, |ship| ship.iter().all(|at| at.0 % 9 == 0 || at.1 % 9 == 0))
        }),
        ("ships never touch", 10, &|dice| {
            each_game(|| (0..).map(|_| uniform(dice)).find(|it| touching(it) == 0).unwrap())
        }),
        ("ships packed", 10, &|dice| {
            each_game(|| (0..).map(|_| uniform(dice)).find(|it| touching(it) >= 5).unwrap())
        }),
        ("squares used as often as people use them", 1, &|dice| {
            each_game(|| fleet(dice, &as_people))
        }),
    ];
    heading(&["The player", "Games", "`rival`", "`expert`", "Difference"]);
    for (name, fewer, player) in players {
        // A player's games are not independent, so the error is over players.
        let play = |seed: u64| {
            let layouts = player(&mut Dice::seed_from_u64(seed)).iter().map(layout).collect_vec();
            [true, false].map(|rival| {
                let shots = (LEARNING..GAMES)
                    .map(|game| last_game(rival, &layouts[..=game], 100 * seed + game as u64));
                shots.sum::<usize>() as f64 / (GAMES - LEARNING) as f64
            })
        };
        let runs = (games / fewer / (GAMES - LEARNING)).max(3);
        let results: Vec<_> = (1..=runs as u64).into_par_iter().map(play).collect();
        let column = |of: fn(&[f64; 2]) -> f64| mean(&results.iter().map(of).collect_vec());
        let (rival, expert, difference) =
            (column(|it| it[0]), column(|it| it[1]), column(|it| it[0] - it[1]));
        println!("| {name} | {} | {rival} | {expert} | {difference} |", runs * (GAMES - LEARNING));
    }

    let (dice, mut shots) = (&mut Dice::seed_from_u64(0), Vec::new());
    for seed in 0..3 {
        let (layouts, mut last) =
            ((0..=100).map(|_| layout(&uniform(dice))).collect_vec(), Instant::now());
        live_game(&layouts, seed, || {
            shots.push(std::mem::replace(&mut last, Instant::now()).elapsed())
        });
    }
    let (mean, worst) =
        (shots.iter().sum::<Duration>() / shots.len() as u32, shots.iter().max().unwrap());
    println!(
        "\nWith 100 fleets in mind, a shot takes {} on average, and at worst {}.",
        time(mean),
        time(*worst)
    );
}
