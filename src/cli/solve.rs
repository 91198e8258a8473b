//! `solve`: the engines, for a game on a real table.

use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use itertools::Itertools;
use serde_json::json;

use super::clues;
use super::explain::Explained;
use super::flags::{CodeRules, FleetRules, Output, misuse};
use super::{fleet_puzzle, json};
use crate::app::Codebreaker;
use crate::engine::battleship;
use crate::engine::mastermind::{Advice, Brought, Position, Solver, Space, Strategy};
use crate::games::battleship::{Lineup, Rules, Square};
use crate::games::fleet_puzzle::FleetClues;
use crate::games::mastermind::{self, Palette, Spelling, Terms};
use crate::games::{Battleship, Mastermind};
use crate::ui::terminal::{complain, say};
use crate::ui::text::Console;
use crate::ui::text::battleship::grid;
use crate::ui::text::code_maker::break_code;
use crate::ui::text::layout::wrap;
use crate::ui::text::mastermind::pattern;
use crate::ui::text::progress::with_progress;
use crate::ui::words::battleship::best_shot;
use crate::ui::words::mastermind::{possible, readings, reason};
use crate::ui::words::{Words, sentence};

/// Up to this many possible codes are listed.
const LISTED: usize = 10;
/// Guesses times possible codes, in the largest game known to take only seconds.
const QUICK_TO_PROVE: usize = 5040 * 5040;

const BY_PLACES: &str = " That is for a table that tells only the right places.";

#[derive(Args)]
pub struct MastermindArgs {
    #[command(flatten)]
    rules: CodeRules,
    /// best: optimal where that is quick, else an estimate. optimal: proven, however long it
    /// takes. knuth: the least bad worst case
    #[arg(long, default_value = "best")]
    strategy: Strategy,
    /// A guess and its score: rroo=KW, rroo=1,1 (black, white), 1122=1A1B, rroo=- (nothing)
    /// or rroo=1,? (only the right places; rroo=1,x where the shell minds a ?).
    /// A lock's may be in words: "526 nothing is correct".
    /// A lone - reads them from standard input, one a line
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
    /// What is known: A1=miss, B2=hit, C3-C5=sunk; or C5=sank (C5=sank:3) for a shot that sank a ship
    /// (of three) on hits listed before it. Or a fleet puzzle: rows=2,4,… columns=0,5,… (x for a count that
    /// is not told), and squares such as F1=water, or ship, single, middle, left, right, top or
    /// bottom. A lone - reads them from standard input, one a line
    #[arg(value_name = "CLUE")]
    clues: Vec<String>,
    /// Count every fleet, even where an estimate would be quicker
    #[arg(long)]
    exact: bool,
    /// Show the way to a fleet puzzle's fleet, step by step
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    output: Output,
}

pub fn mastermind(args: MastermindArgs) -> Result<()> {
    let is_piped = args.clues.iter().any(|clue| clue == clues::PIPED);
    ensure!(
        !(is_piped && args.interactive),
        misuse("--interactive reads scores from standard input, so give its clues as arguments")
    );
    let brought = clues::brought(&args.rules, args.palette, &clues::given(args.clues)?)?;
    let remedy = brought.other_rules.map(|other| sentence(clues::flag_for(other)));
    let read =
        readings(&brought).into_iter().map(|[line, read]| format!("{line}\n  is read as {read}"));
    announce(
        [code_rules(brought.rules)].into_iter().chain(remedy).chain(read).join("\n"),
        &args.output,
    )?;
    let Brought { rules, spelling, rows: clues, space, position, .. } = brought;
    let explained = args.explain.then(|| Explained::new(&space, &clues, spelling.clone()));
    match (&explained, args.output.json) {
        (Some(explained), true) if position.is_err() => {
            json::print(&explained.added_to(json!({"possible": 0})))?
        }
        (Some(explained), false) => say(format_args!("{}\n", explained.text()))?,
        _ => {}
    }
    let position = position.map_err(|conflict| anyhow!(conflict))?;
    warn_if_endless(args.strategy, &space, &position);
    if args.interactive {
        let clues = clues.iter().map(|clue| clue.guess()).collect::<Option<_>>();
        let clues = clues.ok_or_else(|| {
            misuse(
                "--interactive takes whole scores only; without it, a clue may be such as rroy=2,?",
            )
        })?;
        let breaker = Codebreaker { space, strategy: args.strategy, spelling, clues };
        return break_code(&mut Console::default(), breaker);
    }
    // A table that has never told the whites will not tell them for the next guess either.
    let is_by_places = !clues.is_empty() && clues.iter().all(|clue| clue.white.is_none());
    let space = &*if is_by_places { Arc::new(Space::by_places(rules)) } else { space };
    let solver = Solver::new(space, args.strategy);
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
            format!(
                " They are {}.",
                codes.join(if matches!(spelling, Spelling::Names(_)) { "; " } else { ", " })
            )
        }
        _ => String::new(),
    };
    let possible = wrap(possible(&advice) + &listed);
    say(format_args!(
        "{possible}\n\nNext guess: {}\n\n{}",
        pattern(advice.guess, &spelling),
        wrap(reason(&advice) + if is_by_places && position.size() > 1 { BY_PLACES } else { "" })
    ))
}

/// An answer is only as right as its rules, so they come first.
fn announce(rules: String, output: &Output) -> Result<()> {
    if !output.json {
        return say(format_args!("Rules: {rules}\n"));
    }
    format!("Rules: {rules}").lines().for_each(complain);
    Ok(())
}

fn code_rules(rules: mastermind::Rules) -> String {
    let size = Mastermind::rules(Terms { rules, tries: None });
    match rules.spelling() {
        Spelling::BullsAndCows => format!("Bulls and Cows, with {size}."),
        _ if rules.repeats() => format!("{size}, repeats allowed."),
        _ => format!("{size}."),
    }
}

fn fleet_rules(rules: Rules) -> String {
    let lengths = rules.lineup.lengths().format(" ");
    let ships = match rules.lineup {
        Lineup::TEN | Lineup::FIVE => format!("{} ships ({lengths})", rules.lineup),
        _ => format!("ships {lengths}"),
    };
    let touch = if rules.no_touch { "never touch" } else { "may touch" };
    format!("{0}×{0}, {ships}, which {touch}.", rules.side())
}

/// A proof takes longer the more guesses there are to try, and the more codes to try them on.
pub fn warn_if_endless(strategy: Strategy, space: &Space, position: &Position) {
    let pairs = space.size().saturating_mul(position.size());
    if matches!(strategy, Strategy::Optimal) && pairs > QUICK_TO_PROVE {
        complain("A proof of this size may not finish. Ctrl-C stops it; --strategy best is quick.");
    }
}

pub fn battleship(args: BattleshipArgs) -> Result<()> {
    let clues = clues::given(args.clues)?;
    if FleetClues::are_meant(&clues.join("\n")) {
        let clues = args.rules.for_puzzle().read(&clues)?;
        announce(fleet_rules(clues.rules), &args.output)?;
        return fleet_puzzle::solve(clues, args.explain, &args.output);
    }
    ensure!(!args.explain, misuse("--explain is for a fleet puzzle, which has rows= and columns="));
    let (reports, rules) = (clues::reports(&clues)?, args.rules.dealable()?);
    announce(fleet_rules(rules), &args.output)?;
    let solve = || battleship::solve(rules, &reports, args.exact);
    let (chart, odds) = with_progress("Counting", 1, |_| solve()).map_err(|why| match why {
        battleship::Conflict::TooMany => anyhow!("{why}; without --exact, they are estimated"),
        battleship::Conflict::NoSuchShip(..) => {
            anyhow!("{why}; --fleet names the ships, as in --fleet five")
        }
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
    let (lead, figures) = (Battleship::nudge(&odds), Battleship::nudge_figures(&odds));
    let legend = wrap(format!("{lead} {}", figures.unwrap_or_default()));
    say(format_args!("{map}\n\n{legend}\n{}", wrap(best_shot(&odds))))?;
    clues::doubt(&reports, &chart).map_or(Ok(()), |doubt| say(format_args!("\n{}", wrap(doubt))))
}
