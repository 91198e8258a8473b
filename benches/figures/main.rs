//! The figures of `docs/performance.md`, measured on the real binary: `cargo bench`, or one part
//! with `cargo bench -- mastermind`, `battleship`, `reviews`, `history`, `menu`, `transfer`,
//! `reasoning`, `fleets`, `expert`, `speed`, `rival`, `strength` or `fit`.
//! `--full` plays 5,000 games a row and `--games=N` that many, and not 300.
//! `--puzzles=FILE` also solves the fleet puzzles of a file.

#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a benchmark prints, and may panic")]

mod battleship;
mod expert;
mod fit;
mod fleet_puzzles;
mod history;
mod mastermind;
mod program;
mod reviews;
mod rival;
mod strength;

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let named = |name: &str| args.iter().any(|arg| arg == name);
    let all = args.iter().all(|arg| arg.starts_with("--"));
    let games = args.iter().find_map(|arg| arg.strip_prefix("--games=")?.parse().ok());
    let games = games.unwrap_or(if named("--full") { 5000 } else { 300 });
    let parts: [(_, &dyn Fn()); 13] = [
        ("mastermind", &mastermind::measure),
        ("battleship", &battleship::measure),
        ("reviews", &reviews::measure),
        ("history", &history::measure),
        ("menu", &history::menu),
        ("transfer", &history::transfer),
        ("reasoning", &|| {
            mastermind::reasoning();
            mastermind::puzzles()
        }),
        ("fleets", &|| {
            fleet_puzzles::measure(args.iter().find_map(|it| it.strip_prefix("--puzzles=")))
        }),
        // Last, since a child's peak memory starts from this process's, which this part raises.
        ("expert", &|| expert::measure(games)),
        ("speed", &expert::speed),
        ("rival", &|| rival::measure(games)),
        ("strength", &|| strength::measure(games)),
        ("fit", &|| fit::fit(games)),
    ];
    for (name, measure) in parts {
        if all || named(name) {
            println!("\n{name}\n");
            measure();
        }
    }
}
