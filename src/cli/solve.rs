//! `solve`: the engines, for a game on a real table.

use anyhow::Result;
use clap::Args;
use itertools::Itertools;
use serde_json::json;

use super::flags::{CodeRules, FleetRules, Output, misuse};
use super::json;
use crate::app::Codebreaker;
use crate::engine::battleship;
use crate::engine::mastermind::{Advice, Position, Solver, Space, Strategy};
use crate::games::Battleship;
use crate::games::battleship::{Clue, SIDE, Square};
use crate::ui::terminal::say;
use crate::ui::text::Console;
use crate::ui::text::battleship::grid;
use crate::ui::text::codebreaker::break_code;
use crate::ui::text::layout::wrap;
use crate::ui::text::mastermind::pattern;
use crate::ui::text::progress::with_progress;
use crate::ui::words::Words;
use crate::ui::words::mastermind::{possible, reason};

/// Up to this many possible codes are listed.
const LISTED: usize = 10;

#[derive(Args)]
pub struct MastermindArgs {
    #[command(flatten)]
    rules: CodeRules,
    /// best: optimal where that is quick, else an estimate. optimal: proven, however long it
    /// takes. knuth: the least bad worst case
    #[arg(long, default_value = "best")]
    strategy: Strategy,
    /// A guess and its score: rroo=KW, rroo=1,1 (black, white) or rroo=- (nothing)
    #[arg(value_name = "CLUE")]
    clues: Vec<String>,
    /// Let the computer break your code: it guesses, and you score
    #[arg(long, conflicts_with = "json")]
    interactive: bool,
    #[command(flatten)]
    output: Output,
}

#[derive(Args)]
pub struct BattleshipArgs {
    #[command(flatten)]
    rules: FleetRules,
    /// What is known, in any order: A1=miss, B2=hit, C3-C5=sunk, J10=sunk
    #[arg(value_name = "CLUE")]
    clues: Vec<Clue>,
    /// Count every fleet, even where an estimate would be quicker
    #[arg(long)]
    exact: bool,
    #[command(flatten)]
    output: Output,
}

pub fn mastermind(args: MastermindArgs) -> Result<()> {
    let rules = args.rules.rules()?;
    let clues: Vec<_> =
        args.clues.iter().map(|text| rules.read_clue(text)).try_collect().map_err(misuse)?;
    let space = &Space::new(rules);
    let (solver, position) = (Solver::new(space, args.strategy), Position::new(space, &clues)?);
    if args.interactive {
        return break_code(&mut Console::default(), Codebreaker { solver, clues });
    }
    let advice = with_progress("Searching", 1, |_| Advice::new(&solver, &position));
    if args.output.json {
        let Advice { possible, guess, exact, expected, probe, .. } = advice;
        let value = json!({"possible": possible, "guess": guess, "exact": exact, "expected": expected, "probe": probe});
        return json::print(&value);
    }
    let listed = (2..=LISTED)
        .contains(&position.size())
        .then(|| format!(" They are {}.", position.codes(space).format(", ")));
    let possible = wrap(possible(&advice) + &listed.unwrap_or_default());
    say(format_args!(
        "{possible}\n\nNext guess: {}\n\n{}",
        pattern(advice.guess),
        wrap(reason(&advice))
    ))
}

pub fn battleship(args: BattleshipArgs) -> Result<()> {
    let solve = || battleship::solve(args.rules.rules(), &args.clues, args.exact);
    let (chart, odds) = with_progress("Counting", 1, |_| solve())?;
    let shot = odds.likeliest().map(|(square, _)| square);
    if args.output.json {
        let rows =
            (0..SIDE).map(|row| Square::in_row(row).map(|square| odds.of(square)).collect_vec());
        let fleets = odds.fleets.map(|fleets| fleets.to_string());
        let value = json!({"shot": shot, "exact": odds.is_exact(), "fleets": fleets, "odds": rows.collect_vec()});
        return json::print(&value);
    }
    let map = grid::odds(&chart, &odds, shot.into_iter().collect());
    say(format_args!(
        "{map}\n\n{}\n{}",
        wrap(Battleship::nudge(&odds)),
        wrap(Battleship::hint(&odds))
    ))
}
