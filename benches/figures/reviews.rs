//! Reviews of careless games, which leave the most to work out.

use std::io;
use std::time::Duration;

use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::program::{Cost, Program, heading, time};

const GAMES: u64 = 8;

pub fn measure() {
    heading(&["Game", "Moves", "Exact", "Mean", "Slowest", "Memory", "Again"]);
    for (fleet, shots) in [("five", 55), ("5,5,4,4,3,3,3,2,2,2", 62), ("ten --no-touch", 55)] {
        row(&format!("battleship --fleet {fleet} --name A --place auto"), |dice| {
            let mut squares = ('a'..='j')
                .cartesian_product(1..=10)
                .map(|(column, row)| format!("{column}{row}"))
                .collect_vec();
            squares.partial_shuffle(dice, shots).0.to_vec()
        });
    }
    for (pegs, colors) in [(4, 6), (4, 8), (5, 8), (6, 10)] {
        row(&format!("mastermind --pegs {pegs} --colors {colors}"), |dice| {
            let mut guess = || {
                (0..pegs)
                    .map(|_| char::from(*b"roygbvcmts"[..colors].choose(dice).unwrap()))
                    .collect()
            };
            (0..5).map(|_| guess()).collect()
        });
    }
}

fn row(game: &str, moves: impl Fn(&mut ChaCha8Rng) -> Vec<String>) {
    let (mut judged, mut costs, mut again) = (Vec::new(), Vec::new(), Duration::ZERO);
    for seed in 0..GAMES {
        let (program, typed) =
            (Program::new(), moves(&mut ChaCha8Rng::seed_from_u64(seed)).join("\n"));
        program.run(&format!("{game} --seed {seed}"), format!("{typed}\nresign\n").as_bytes());
        // The end of a game fills the cache.
        std::fs::remove_dir_all(program.home().join("cache")).unwrap();
        costs.push(program.run("review --json", io::empty()).1);
        let (review, cost) = program.json("review");
        judged.extend(review["moves"].as_array().unwrap().iter().map(|it| it["exact"] == true));
        again = again.max(cost.time);
    }
    let mean = costs.iter().map(|cost| cost.processor).sum::<Duration>() / GAMES as u32;
    let worst = costs.into_iter().fold(Cost::default(), Cost::worst);
    let (moves, exact) = (
        judged.len() / GAMES as usize,
        100 * judged.iter().filter(|&&it| it).count() / judged.len(),
    );
    let game = game.replace(" --name A --place auto", "");
    println!(
        "| `{game}` | {moves} | {exact}% | {} | {} | {} |",
        time(mean),
        Cost { time: worst.processor, ..worst },
        time(again)
    );
}
