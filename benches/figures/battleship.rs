//! The odds: how long they take, and how soon they are exact.

use serde_json::Value;

use crate::program::{Cost, Program, heading};

const RULES: [&str; 4] =
    ["--fleet five", "--fleet five --no-touch", "--fleet ten", "--fleet ten --no-touch"];
/// Later positions only get quicker.
const SHOTS: usize = 24;

pub fn measure() {
    heading(&[
        "Rules",
        "Slowest hint",
        "Memory",
        "Exact from shot",
        "Worst error",
        "Slowest `--exact`",
        "Memory",
    ]);
    for rules in RULES {
        let program = Program::new();
        program.run(&format!("battleship {rules} --name A --place auto --seed bench"), &b""[..]);
        let (mut hint, mut exact, mut exact_from, mut error) =
            (Cost::default(), Cost::default(), 1, 0.0f64);
        let mut clues = String::new();
        for shot in 0..SHOTS {
            let (odds, cost) = program.json(&format!("solve battleship {rules} {clues}"));
            hint = hint.worst(cost);
            if odds["exact"] == false || shot == 0 {
                let (counted, cost) =
                    program.json(&format!("solve battleship --exact {rules} {clues}"));
                error = chances(&odds)
                    .zip(chances(&counted))
                    .fold(error, |worst, (a, b)| worst.max((a - b).abs()));
                exact = exact.worst(cost);
            }
            exact_from = if odds["exact"] == false { shot + 2 } else { exact_from };

            program.run("resume", odds["shot"].as_str().unwrap().as_bytes());
            let made = &program.json("replay").0["moves"][shot];
            let place = made["ship"].as_str().or(made["shot"].as_str()).unwrap();
            clues += &format!(" {place}={}", made["result"].as_str().unwrap());
        }
        println!("| `{rules}` | {hint} | {exact_from} | {error:.3} | {exact} |");
    }
}

fn chances(odds: &Value) -> impl Iterator<Item = f64> {
    (0..100).filter_map(|at| odds["odds"][at / 10][at % 10].as_f64())
}
