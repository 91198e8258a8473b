//! `arena`: measures an engine by playing it against a referee.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use itertools::Itertools;
use rayon::prelude::*;
use serde_json::json;

use super::flags::{CodeRules, FleetRules, Output, misuse};
use super::json;
use crate::app::stats::{histogram, mean, standard_error};
use crate::engine::battleship::Shooter;
use crate::engine::battleship::arena::bout;
use crate::engine::mastermind::{Position, Solver, Space, Strategy, arena};
use crate::games::battleship::{self, Fleet, Level, Memory, Opponent, Rules};
use crate::games::{Battleship, Mastermind, mastermind};
use crate::ui::terminal::say;
use crate::ui::text::charts::bars;
use crate::ui::text::progress::with_progress;
use crate::ui::words::{Words, count, thousands};
use crate::util::dice::Dice;
use crate::util::plain::Seed;

const MAX_GAMES: u32 = 1_000_000;

#[derive(Args)]
pub struct MastermindArgs {
    #[command(flatten)]
    rules: CodeRules,
    /// As for `solve mastermind`
    #[arg(long, default_value = "best")]
    strategy: Strategy,
    /// Open with this guess, whatever the strategy would choose
    #[arg(long, value_name = "CODE")]
    opening: Option<String>,
    #[command(flatten)]
    output: Output,
}

#[derive(Args)]
pub struct BattleshipArgs {
    #[command(flatten)]
    rules: FleetRules,
    /// The opponent to measure
    #[arg(long, default_value = "classic")]
    level: Level,
    /// How many random fleets to sink
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..=i64::from(MAX_GAMES)))]
    games: u32,
    /// Sink these fleets instead, one a line: A1-A4 C1-C3 … J10
    #[arg(long, value_name = "FILE", conflicts_with = "games")]
    layouts: Option<PathBuf>,
    /// Seeds the fleets and the opponent
    #[arg(long, value_name = "TEXT", default_value = "arena", allow_negative_numbers = true)]
    seed: Seed,
    #[command(flatten)]
    output: Output,
}

pub fn mastermind(args: MastermindArgs) -> Result<()> {
    let rules = args.rules.terms()?.rules;
    let opening = args.opening.map(|text| rules.read(&text)).transpose().map_err(misuse)?;
    let space = &Space::new(rules);
    let (solver, start) = (Solver::new(space, args.strategy), Position::start(space));
    super::solve::warn_if_endless(args.strategy, space, &start);
    let lengths = with_progress("Playing", space.size(), |tick| {
        arena::play(&solver, &start, opening.unwrap_or_else(|| solver.choose(&start).guess), tick)
    })?;
    let (games, total, worst) = (space.size(), arena::total(&lengths), lengths.len());
    if args.output.json {
        return json::print(
            &json!({"games": games, "total": total, "worst": worst, "lengths": lengths}),
        );
    }
    say(format_args!(
        "Strategy {}, against all {} secrets of {}\n{} guesses in all, {:.4} a game, at most {worst}\n\nGames by guesses:\n{}",
        args.strategy,
        thousands(games),
        Mastermind::rules(mastermind::Terms { rules, tries: None }),
        thousands(total),
        total as f64 / games as f64,
        bars(&(1..).map(|guesses: usize| guesses.to_string()).zip(lengths).collect_vec()),
    ))
}

pub fn battleship(args: BattleshipArgs) -> Result<()> {
    let (rules, level) = (args.rules.dealable()?, args.level);
    let layouts = args.layouts.map(|path| layouts(rules, &path)).transpose()?;
    let games = layouts.as_ref().map_or(args.games as usize, Vec::len);
    let seed = Dice::new("arena", args.seed.to_string()).roll();
    let fleet = |game: usize| {
        let dealt = || Fleet::deal(rules, &mut Dice::nth("fleet", seed, game));
        layouts.as_ref().map_or_else(dealt, |fleets| fleets[game].clone())
    };
    let bouts: Vec<_> = with_progress("Playing", games, |tick| {
        let play = |game: usize| {
            // What it learns from a game is the fleet, so the games need not wait for each other.
            let seen =
                game.saturating_sub(if level == Level::Rival { Memory::MOST } else { 0 })..game;
            let memory = Memory::of(&seen.map(fleet).collect_vec());
            let opponent =
                Opponent { level, seed: Dice::nth("opponent", seed, game).roll(), memory };
            let bout = bout(rules, &Shooter::new(&opponent, rules), &fleet(game), || ());
            tick().map(|()| bout)
        };
        (0..games).into_par_iter().map(play).collect::<Result<_, _>>()
    })?;
    let shots = bouts.iter().map(|bout| bout.shots.len()).collect_vec();
    let long_ships = mean(&bouts.iter().map(|bout| bout.long_ships).collect_vec());
    let (mean, error) = (mean(&shots), standard_error(&shots));
    if args.output.json {
        let mut value =
            json!({"games": games, "mean": mean, "stderr": error, "long_ships_mean": long_ships});
        if layouts.is_some() {
            value["shots"] = json!(bouts.iter().map(|bout| &bout.shots).collect_vec());
        }
        return json::print(&value);
    }
    let spread = if games > 1 { format!(" (standard error {error:.2})") } else { String::new() };
    let long_ships = match long_ships > 0.0 {
        true => format!("; the last long ship sinks at {long_ships:.2}"),
        false => String::new(),
    };
    say(format_args!(
        "Against {}: {}\n{mean:.2} shots a game{spread}{long_ships}\n\nGames by shots:\n{}",
        count(games, ["fleet", "fleets"]),
        Battleship::rules(battleship::Terms { rules, level, ..Default::default() }),
        bars(&histogram(&shots, 18)),
    ))
}

fn layouts(rules: Rules, path: &Path) -> Result<Vec<Fleet>> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    battleship::read_layouts(rules, BufReader::new(file))
        .with_context(|| path.display().to_string())
}
