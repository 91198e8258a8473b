//! `solve`: the engines, for a game on a real table.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use clap::Args;
use itertools::Itertools;
use serde_json::json;

use super::explain::Explained;
use super::flags::{CodeRules, FleetRules, Output, misuse};
use super::json;
use crate::app::Codebreaker;
use crate::engine::battleship;
use crate::engine::mastermind::{Advice, Position, Solver, Space, Strategy};
use crate::games::Battleship;
use crate::games::battleship::{Clue, Square};
use crate::games::mastermind::{BadClue, Palette, Spelling};
use crate::ui::terminal::{complain, say};
use crate::ui::text::Console;
use crate::ui::text::battleship::grid;
use crate::ui::text::codebreaker::break_code;
use crate::ui::text::layout::wrap;
use crate::ui::text::mastermind::pattern;
use crate::ui::text::progress::with_progress;
use crate::ui::words::Words;
use crate::ui::words::battleship::best_shot;
use crate::ui::words::mastermind::{possible, reason};
use crate::util::plain::{excerpt, folded};

/// Up to this many possible codes are listed.
const LISTED: usize = 10;
/// Guesses times possible codes, in the largest game known to take only seconds.
const QUICK_TO_PROVE: usize = 5040 * 5040;

#[derive(Args)]
pub struct MastermindArgs {
    #[command(flatten)]
    rules: CodeRules,
    /// best: optimal where that is quick, else an estimate. optimal: proven, however long it
    /// takes. knuth: the least bad worst case
    #[arg(long, default_value = "best")]
    strategy: Strategy,
    /// A guess and its score: rroo=KW, rroo=1,1 (black, white), 1122=1A1B or rroo=- (nothing)
    #[arg(value_name = "CLUE")]
    clues: Vec<String>,
    /// The colours of a real set, in order, for clues and answers: red,pink,white,green
    #[arg(long, value_name = "NAMES", conflicts_with = "digits")]
    palette: Option<Palette>,
    /// Show what follows from the clues, step by step
    #[arg(long, conflicts_with = "interactive")]
    explain: bool,
    /// Let the computer find your secret: it guesses, and you score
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

pub fn mastermind(mut args: MastermindArgs) -> Result<()> {
    let named = args.palette.as_ref().map(|palette| palette.colors() as u8);
    if let Some((named, given)) =
        named.zip(args.rules.colors).filter(|(named, given)| named != given)
    {
        return Err(misuse(format_args!(
            "--palette names {named} colours, and --colors says {given}"
        )));
    }
    args.rules.colors = named.or(args.rules.colors);
    let rules = args.rules.terms()?.rules;
    let is_in_digits =
        |clue: &String| !folded(clue).chars().take_while(|&c| c != '=').any(char::is_alphabetic);
    let rules = rules
        .in_digits(rules.digits || !args.clues.is_empty() && args.clues.iter().all(is_in_digits));
    let spelling = args.palette.map_or_else(|| rules.spelling(), Spelling::Names);
    let clues = args.clues.iter().map(|text| spelling.read_clue(rules, text));
    let (clues, space): (Vec<_>, _) =
        (clues.try_collect().map_err(misread)?, Arc::new(Space::new(rules)));
    let explained = args.explain.then(|| Explained::new(&space, &clues, spelling.clone()));
    let position = Position::new(&space, &clues);
    match (&explained, args.output.json) {
        (Some(explained), true) if position.is_err() => {
            json::print(&explained.added_to(json!({"possible": 0})))?
        }
        (Some(explained), false) => say(format_args!("{}\n", explained.text()))?,
        _ => {}
    }
    let position = position.map_err(|conflict| {
        let typed = clues.iter().zip(&args.clues).find(|(clue, _)| **clue == conflict.clue);
        anyhow!(conflict.quoting(typed.map(|(_, typed)| excerpt(typed, 200)).unwrap_or_default()))
    })?;
    warn_if_endless(args.strategy, &space, &position);
    if args.interactive {
        let breaker = Codebreaker { space, strategy: args.strategy, spelling, clues };
        return break_code(&mut Console::default(), breaker);
    }
    let (solver, space) = (Solver::new(&space, args.strategy), &*space);
    let advice = with_progress("Searching", 1, |_| Advice::new(&solver, &position));
    if args.output.json {
        let Advice { possible, guess, exact, expected, probe, .. } = advice;
        let value = json!({"possible": possible, "guess": guess, "exact": exact, "expected": expected, "probe": probe});
        return json::print(&explained.iter().fold(value, |value, it| it.added_to(value)));
    }
    let mut codes = position.codes(space).map(|code| spelling.code(code));
    let listed = match position.size() {
        1 => format!(" It is {}.", codes.join("")),
        2..=LISTED => {
            format!(" They are {}.", codes.join(if named.is_some() { "; " } else { ", " }))
        }
        _ => String::new(),
    };
    let possible = wrap(possible(&advice) + &listed);
    say(format_args!(
        "{possible}\n\nNext guess: {}\n\n{}",
        pattern(advice.guess, &spelling),
        wrap(reason(&advice))
    ))
}

/// A proof takes longer the more guesses there are to try, and the more codes to try them on.
pub fn warn_if_endless(strategy: Strategy, space: &Space, position: &Position) {
    let pairs = space.size().saturating_mul(position.size());
    if matches!(strategy, Strategy::Optimal) && pairs > QUICK_TO_PROVE {
        complain("A proof of this size may not finish. Ctrl-C stops it; --strategy best is quick.");
    }
}

pub fn battleship(args: BattleshipArgs) -> Result<()> {
    let rules = args.rules.dealable()?;
    let solve = || battleship::solve(rules, &args.clues, args.exact);
    let (chart, odds) = with_progress("Counting", 1, |_| solve()).map_err(|why| match why {
        battleship::Conflict::TooMany => anyhow!("{why}; without --exact, they are estimated"),
        _ => why.into(),
    })?;
    let shot = odds.likeliest().map(|(square, _)| square);
    if args.output.json {
        let rows = (0..rules.side()).map(|row| {
            Square::in_row(row, rules.side()).map(|square| odds.of(square)).collect_vec()
        });
        let fleets = odds.fleets.map(|fleets| fleets.to_string());
        let value = json!({"shot": shot, "exact": odds.is_exact(), "fleets": fleets, "odds": rows.collect_vec()});
        return json::print(&value);
    }
    let map = grid::odds(&chart, &odds, shot.into_iter().collect());
    say(format_args!("{map}\n\n{}\n{}", wrap(Battleship::nudge(&odds)), wrap(best_shot(&odds))))
}

fn misread(clue: BadClue) -> anyhow::Error {
    misuse(format_args!(
        "{clue}{}",
        if clue.is_of_another_set { "; --palette takes those of any set" } else { "" }
    ))
}
