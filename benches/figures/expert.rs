//! The opponents' strength, and the expert's time a shot.

use std::io;
use std::time::{Duration, Instant};

use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use serde_json::Value;

use crate::program::{Program, heading, time};

pub fn measure(games: usize) {
    let (program, mut dice) = (Program::new(), ChaCha8Rng::seed_from_u64(1));
    let fleets = std::iter::repeat_with(|| edge_fleet(&mut dice)).flatten().take(games).join("\n");
    std::fs::write(program.home().join("edge"), fleets).unwrap();

    heading(&[&format!("Mean shots, {games} fleets"), "classic", "expert"]);
    let random = format!("--games {games}");
    for (name, rules) in [
        ("five", format!("--fleet five {random}")),
        ("five, no touch", format!("--fleet five --no-touch {random}")),
        ("five, all on the edge", "--fleet five --layouts edge".to_owned()),
        ("ten, no touch", format!("--no-touch {random}")),
        ("ten", random),
    ] {
        let [classic, expert]: [Value; 2] = ["classic", "expert"].map(|level| {
            let args = format!("arena battleship {rules} --level {level} --seed figures --json");
            serde_json::from_str(&program.run(&args, io::empty()).0).unwrap()
        });
        let figure = |result: &Value, field| format!("{:.2}", result[field].as_f64().unwrap());
        let mean = |result| format!("{} ± {}", figure(result, "mean"), figure(result, "stderr"));
        println!("| {name} | {} | {} |", mean(&classic), mean(&expert));
        if name == "ten" {
            let [classic, expert] =
                [classic, expert].map(|result| figure(&result, "long_ships_mean"));
            println!("| ten, last long ship | {classic} | {expert} |");
        }
    }
}

pub fn speed() {
    heading(&["The expert, 40 games", "Mean game", "Slowest game", "Mean shot", "Slowest shot"]);
    for (five, no_touch) in itertools::iproduct!([true, false], [false, true]) {
        let game = |seed| {
            let (mut last, mut shots) = (Instant::now(), Vec::new());
            pegboard::bench::expert_game(five, no_touch, seed, || {
                shots.push(std::mem::replace(&mut last, Instant::now()).elapsed())
            });
            shots
        };
        let games = (0..40).map(game).collect_vec();
        let figures = |times: Vec<Duration>| {
            let mean = times.iter().sum::<Duration>() / times.len() as u32;
            format!("{} | {}", time(mean), time(times.into_iter().max().unwrap()))
        };
        let whole = figures(games.iter().map(|shots| shots.iter().sum()).collect());
        let name =
            [if five { "five" } else { "ten" }, if no_touch { ", no touch" } else { "" }].concat();
        println!("| {name} | {whole} | {} |", figures(games.concat()));
    }
}

/// Five ships along the sides of the grid, unless two of them overlap.
fn edge_fleet(dice: &mut ChaCha8Rng) -> Option<String> {
    let ships = [5, 4, 3, 3, 2].map(|length| {
        let (side, start) = (dice.next_u32() % 4, dice.next_u32() % (11 - length));
        let square = |along: u32| {
            let (row, column) = [(0, along), (9, along), (along, 0), (along, 9)][side as usize];
            format!("{}{}", char::from(b'A' + column as u8), row + 1)
        };
        (start..start + length).map(square).collect_vec()
    });
    let ends = |ship: &Vec<String>| format!("{}-{}", ship[0], ship[ship.len() - 1]);
    ships.iter().flatten().all_unique().then(|| ships.iter().map(ends).join(" "))
}
