//! Dealing fleet puzzles, and solving those of a file.

use itertools::{Itertools, iproduct};
use serde_json::Value;

use crate::program::{Cost, Program, heading, time};

const SEEDS: usize = 200;

fn length(list: &Value) -> usize {
    list.as_array().unwrap().len()
}

fn times(costs: &[Cost]) -> String {
    let sorted = costs.iter().map(|cost| cost.time).sorted().collect_vec();
    format!("{} | {}", time(sorted[sorted.len() / 2]), time(sorted[sorted.len() - 1]))
}

fn explained(program: &Program, clues: &str) -> (Value, Cost) {
    program.json(&format!("solve battleship --explain {clues}"))
}

/// A file of puzzles has a line for each: `name | clues | ships`.
pub fn measure(file: Option<&str>) {
    let program = Program::new();
    heading(&["Grid", "Level", "Squares given", "Steps", "Median", "Slowest"]);
    for (size, level) in iproduct!([6, 8, 10], ["easy", "medium", "hard"]) {
        let (mut givens, mut steps, mut costs) = (0, 0, Vec::new());
        for seed in 0..SEEDS {
            let order =
                format!("puzzle --game battleship --size {size} --level {level} --seed {seed}");
            let (puzzle, cost) = program.json(&order);
            let clues =
                puzzle["clues"].as_array().unwrap().iter().flat_map(Value::as_str).join(" ");
            givens += length(&puzzle["clues"]) - 2;
            steps += length(&explained(&program, &clues).0["steps"]);
            costs.push(cost);
        }
        let [givens, steps] = [givens, steps].map(|sum| sum as f64 / SEEDS as f64);
        println!("| {size}×{size} | {level} | {givens:.1} | {steps:.0} | {} |", times(&costs));
    }
    let Some(file) = file else { return };
    let (mut right, mut unsearched, mut costs) = (0, 0, Vec::new());
    for line in std::fs::read_to_string(file).unwrap().lines().filter(|it| !it.starts_with('#')) {
        let [_, clues, ships] = line.split('|').collect_array().unwrap();
        let (solved, cost) = explained(&program, clues);
        let found = solved["ships"].as_array().unwrap().iter().flat_map(Value::as_str);
        right += usize::from(found.sorted().eq(ships.split_whitespace().sorted()));
        unsearched += usize::from(solved["level"] != "beyond");
        costs.push(cost);
    }
    println!();
    heading(&["Puzzles", "Right", "With no search", "Median", "Slowest"]);
    println!("| {} | {right} | {unsearched} | {} |", costs.len(), times(&costs));
}
