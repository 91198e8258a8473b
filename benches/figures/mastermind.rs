//! The codebreaker: right totals, and the time that they take.

use std::hint::black_box;
use std::time::{Duration, Instant};

use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::program::{Cost, Program, heading, time};

const LETTERS: &str = "roygbvcmts";

/// The baseline: the rule as anyone would first write it.
fn score(guess: &[u8], secret: &[u8]) -> (usize, usize) {
    let (mut black, mut counts) = (0, [[0; 32]; 2]);
    for (&a, &b) in guess.iter().zip(secret) {
        black += usize::from(a == b);
        counts[0][usize::from(a % 32)] += 1u8;
        counts[1][usize::from(b % 32)] += 1;
    }
    let shared: u8 = counts[0].iter().zip(counts[1]).map(|(&a, b)| a.min(b)).sum();
    (black, usize::from(shared) - black)
}

/// How long the baseline takes to score every code against every code, once.
fn baseline(pegs: usize, colors: usize, repeats: bool) -> Duration {
    let codes = (0..pegs).map(|_| LETTERS.bytes().take(colors)).multi_cartesian_product();
    let codes = codes.filter(|code| repeats || code.iter().all_unique()).collect_vec();
    let start = Instant::now();
    for (guess, secret) in codes.iter().cartesian_product(&codes) {
        black_box(score(guess, secret));
    }
    start.elapsed()
}

pub fn measure() {
    let program = Program::new();
    heading(&["Arena", "Total", "Time", "Memory", "Plain scorer, each pair once"]);
    let plain_5x8 = baseline(5, 8, true);
    for (args, total, plain) in [
        ("--strategy optimal", 5625..=5625, baseline(4, 6, true)),
        ("--strategy optimal --colors 7", 11228..=11228, baseline(4, 7, true)),
        ("--strategy optimal --colors 10 --no-repeats", 26274..=26274, baseline(4, 10, false)),
        ("--strategy knuth --pegs 5 --colors 8", 183966..=183966, plain_5x8),
        ("--strategy knuth --pegs 5 --colors 8 --opening rrooy", 183775..=183775, plain_5x8),
        ("--strategy best --pegs 5 --colors 8", 0..=179273, plain_5x8),
    ] {
        let (result, cost) = program.json(&format!("arena mastermind {args}"));
        println!("| `{args}` | {} | {cost} | {} |", result["total"], time(plain));
        assert!(total.contains(&result["total"].as_u64().unwrap()));
    }

    println!();
    heading(&["Work, the slowest found", "Positions", "Time", "Memory"]);
    let openings = ["rrrr", "rrro", "rroo", "rroy", "royg"];
    let clues =
        itertools::iproduct!(openings, 0..4, 0..5).map(|(code, k, w)| format!("{code}={k},{w}"));
    let hints = clues
        .chain([String::new()])
        .map(|clue| program.steady(&format!("solve mastermind {clue} --json"), ""));
    // Some of these scores are impossible, and get an error in place of a hint.
    let hints = hints.filter(|(text, _)| text.contains("\"exact\":")).collect_vec();
    assert!(hints.len() > openings.len());
    assert!(hints.iter().all(|(text, _)| text.contains("\"exact\":true")));
    report("hint, 4×6", hints.iter().map(|(_, cost)| *cost));

    let mut hints = Vec::new();
    for (pegs, colors) in [(4, 6), (4, 7), (4, 10), (5, 8), (5, 10), (6, 6), (6, 8), (6, 10)] {
        let rules = format!("--pegs {pegs} --colors {colors}");
        let secret: String =
            LETTERS[..colors].chars().rev().cycle().step_by(3).take(pegs).collect();
        // A poor first guess leaves the most to think about.
        let mut guesses = vec!["r".repeat(pegs)];
        while guesses.last() != Some(&secret) {
            let clue = |guess: &String| {
                let (black, white) = score(guess.as_bytes(), secret.as_bytes());
                format!("{guess}={black},{white}")
            };
            let (advice, cost) = program
                .json(&format!("solve mastermind {rules} {}", guesses.iter().map(clue).join(" ")));
            hints.push(cost);
            guesses.push(advice["guess"].as_str().unwrap().to_owned());
        }
        hints.push(program.json(&format!("solve mastermind {rules}")).1);
    }
    report("hint, rules up to 6×10", hints);
}

/// The steps from random rows, as many as leave one code.
pub fn reasoning() {
    let (program, dice) = (Program::new(), &mut ChaCha8Rng::seed_from_u64(1));
    heading(&["Rules", "Positions", "Steps", "That suppose", "Median", "Slowest", "Memory"]);
    for (pegs, colors, positions) in [(4, 6_usize, 200), (5, 8, 30), (6, 10, 15)] {
        let mut code =
            || (0..pegs).map(|_| LETTERS.as_bytes()[dice.random_range(..colors)]).collect_vec();
        let (mut steps, mut costs) = (Vec::new(), Vec::new());
        for _ in 0..positions {
            let (secret, mut args) = (
                code(),
                format!("solve mastermind --pegs {pegs} --colors {colors} --strategy knuth"),
            );
            for rows in 1.. {
                let guess = code();
                let (black, white) = score(&guess, &secret);
                args += &format!(" {}={black},{white}", guess.escape_ascii());
                if rows >= pegs - 1 && program.json(&args).0["possible"] == 1 {
                    break;
                }
            }
            let (explained, cost) = program.json(&format!("{args} --explain"));
            steps.extend(
                explained["steps"].as_array().unwrap().iter().map(|it| it["supposes"] == true),
            );
            costs.push(cost);
        }
        let supposing = steps.iter().filter(|&&supposes| supposes).count();
        let median = costs.iter().map(|cost| cost.time).sorted().nth(positions / 2).unwrap();
        let (share, worst) =
            (100 * supposing / steps.len(), costs.into_iter().fold(Cost::default(), Cost::worst));
        println!(
            "| {pegs}×{colors} | {positions} | {} | {share}% | {} | {worst} |",
            steps.len(),
            time(median)
        );
    }
}

fn report(work: &str, costs: impl IntoIterator<Item = Cost>) {
    let costs = costs.into_iter().collect_vec();
    println!(
        "| {work} | {} | {} |",
        costs.len(),
        costs.iter().copied().fold(Cost::default(), Cost::worst)
    );
}

pub fn puzzles() {
    let program = Program::new();
    println!();
    heading(&["Puzzle", "Seeds", "Median", "Slowest", "Memory"]);
    for (args, seeds) in [
        ("--level easy", 100),
        ("--level medium", 100),
        ("--level hard", 100),
        ("--level hard --rules lock", 100),
        ("--level easy --pegs 6 --colors 10", 20),
        ("--level medium --pegs 6 --colors 10", 20),
        ("--level hard --pegs 6 --colors 10", 20),
    ] {
        let costs = (0..seeds)
            .map(|seed| program.json(&format!("puzzle {args} --seed {seed}")).1)
            .collect_vec();
        let median = costs.iter().map(|cost| cost.time).sorted().nth(seeds / 2).unwrap();
        let worst = costs.into_iter().fold(Cost::default(), Cost::worst);
        println!("| `{args}` | {seeds} | {} | {worst} |", time(median));
    }
}
