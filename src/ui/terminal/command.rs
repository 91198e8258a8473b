//! How the terminal presents a next step: as a command to paste into a shell.

use std::path::Path;
use std::sync::{PoisonError, RwLock};

use itertools::Itertools;

use super::quoting::{for_any_shell, for_own_shell};
use crate::app::NewGame;
use crate::app::battleship::{self, Lineup};
use crate::app::fleet_puzzle::usual_rules;
use crate::app::{
    Activity, AnyGame, AnyTerms, Dealer, GameId, GameKind, NextStep, PuzzleOrder, RetryOrder, Seat,
    Source, Summary, mastermind,
};
use crate::ui::models::Play;
use crate::ui::words::{self, Words};

/// What a command must end with to find this run's data directory again.
static DATA_DIR_FLAG: RwLock<String> = RwLock::new(String::new());

pub fn remember_data_dir(named: Option<&Path>) {
    let flag = named.map(|dir| format!(" --data-dir {}", for_own_shell(dir.display())));
    *DATA_DIR_FLAG.write().unwrap_or_else(PoisonError::into_inner) = flag.unwrap_or_default();
}

/// "To carry on: pegboard resume 12".
pub fn suggest(NextStep { lead, activity }: &NextStep) -> String {
    format!("{lead}: {}", command(activity))
}

pub fn command(activity: &Activity) -> String {
    let with = |flag: &str, is_on: bool| if is_on { format!(" {flag}") } else { String::new() };
    let seated = |game, seat| argument(game) + &with("--seat 2", seat == Seat::Second);
    let optional = |game: &Option<GameId>| game.as_ref().map(argument).unwrap_or_default();
    let arguments = match activity {
        Activity::Play(game) | Activity::PlayOn(game, _) => format!(" resume{}", argument(game)),
        Activity::Replay { game, seat, .. } => format!(" replay{}", seated(game, *seat)),
        Activity::Review { game, seat, .. } => format!(" review{}", seated(game, *seat)),
        Activity::Retry(RetryOrder { game, after, fresh }) => {
            format!(
                " retry{} --after {}{}",
                argument(game),
                after.unwrap_or(0),
                with("--fresh", *fresh)
            )
        }
        Activity::Compare([one, other]) => format!(" compare{}{}", argument(one), argument(other)),
        Activity::Share(game) => format!(" share{}", argument(game)),
        Activity::WebPage(game) => format!(" share{} --html FILE", argument(game)),
        Activity::Import(game) => format!(" import{}", optional(game)),
        Activity::List { all, .. } => format!(" list{}", with("--all", *all)),
        Activity::PastGames => " list".into(),
        Activity::AskForMessage => " open CODE".into(),
        Activity::Stats => " stats".into(),
        Activity::Train(_) => " train".into(),
        Activity::Puzzle(order) => puzzle_arguments(order),
        Activity::AskForClues => " puzzle CLUE...".into(),
        Activity::AskForCounts => " puzzle --game battleship CLUE...".into(),
        Activity::ListPuzzles => " list --puzzles".into(),
        Activity::Lessons(_) => " learn".into(),
        Activity::Lesson(technique) => format!(" learn {technique}"),
        Activity::Open(code) => format!(" open {code}"),
        Activity::Friends | Activity::Friend(_) | Activity::Send(_) => " friends".into(),
        Activity::AskName(_) => " name NAME".into(),
        Activity::Challenge(to, terms) => {
            let (flags, to) = (flags(*terms).into_iter().flatten(), for_own_shell(to));
            let joint = if to.trim_start_matches(['"', '\'']).starts_with('-') { '=' } else { ' ' };
            let flags = flags.chain([format!("--challenge --to{joint}{to}")]);
            format!(" {} {}", GameKind::of(terms), flags.format(" "))
        }
        Activity::Menu
        | Activity::SharePuzzle(_)
        | Activity::Delivery(_)
        | Activity::Tell(..)
        | Activity::Quit
        | Activity::Submenu(_)
        | Activity::New(_)
        | Activity::CodeMaker => String::new(),
    };
    format!("pegboard{arguments}{}", DATA_DIR_FLAG.read().unwrap_or_else(PoisonError::into_inner))
}

fn puzzle_arguments(order: &PuzzleOrder) -> String {
    let (rules, rest) = match order {
        PuzzleOrder::Kept(_) => return " puzzle".into(),
        PuzzleOrder::Brought(clues) => (clues.rules(), clues.written()),
        PuzzleOrder::Dealt { rules, level, by } => {
            let dealer = match by {
                Dealer::Chance => None,
                Dealer::Seed(seed) => Some(format!("--seed={}", for_own_shell(seed))),
                Dealer::Daily(date) => Some(format!("--daily {date}")),
            };
            (
                *rules,
                level.map(|level| format!("--level {level}")).into_iter().chain(dealer).collect(),
            )
        }
    };
    let rules = match rules {
        AnyGame::Mastermind(mastermind::Rules::LOCK) => vec![Some("--rules lock".into())],
        AnyGame::Mastermind(rules) => {
            flags(AnyGame::Mastermind(mastermind::Terms { rules, tries: None }))
        }
        AnyGame::Battleship(rules) => vec![
            Some("--game battleship".into()),
            (!rules.size.is_full()).then(|| format!("--size {}", rules.side())),
            (rules != usual_rules(rules.size)).then(|| format!("--fleet {}", rules.lineup)),
        ],
    };
    [" puzzle".into()].into_iter().chain(rules.into_iter().flatten()).chain(rest).join(" ")
}

fn argument(game: &GameId) -> String {
    match game {
        GameId::Numbered(number) => format!(" {number}"),
        GameId::Unnumbered(_, path) => format!(" {}", for_own_shell(path)),
        GameId::InShareCode(code) => format!(" {}", code.as_typed().unwrap_or("CODE")),
    }
}

/// Adds to a game's result the command that deals its puzzle for anyone, if there is one. Where
/// shells would read its seed in different ways, the share code takes its place.
fn inviting(result: String, game: &Summary, share_code: impl FnOnce() -> Option<String>) -> String {
    let deal = match game.public_source() {
        Some(Source::Daily { date, .. } | Source::KnownDaily { date, .. }) => {
            Some(format!("--daily {date}"))
        }
        Some(Source::Seed(seed)) => {
            // Set apart, a seed that begins with a dash would be taken for a flag.
            let joint = if seed.to_string().starts_with('-') { '=' } else { ' ' };
            for_any_shell(&seed.to_string()).map(|seed| format!("--seed{joint}{seed}"))
        }
        _ => return result,
    };
    let dealing = |deal| {
        let flags = flags(game.terms).into_iter().flatten().chain([deal]).join(" ");
        format!("{} {flags}", GameKind::of(&game.terms))
    };
    match deal.map(dealing).or_else(|| share_code().map(|code| format!("open {code}"))) {
        Some(arguments) => format!("{result}\nPlay it: pegboard {arguments}"),
        None => result,
    }
}

fn flags(terms: AnyTerms) -> Vec<Option<String>> {
    match terms {
        AnyGame::Mastermind(mastermind::Terms { rules, tries }) => {
            let usual = mastermind::Rules::default();
            vec![
                (rules.pegs() != usual.pegs()).then(|| format!("--pegs {}", rules.pegs())),
                (rules.colors() != usual.colors()).then(|| format!("--colors {}", rules.colors())),
                (!rules.repeats()).then(|| "--no-repeats".into()),
                rules.digits.then(|| "--digits".into()),
                tries.map(|tries| format!("--tries {tries}")),
            ]
        }
        AnyGame::Battleship(battleship::Terms { rules, shoot_again, salvo, level }) => vec![
            (!rules.size.is_full()).then(|| format!("--size {}", rules.side())),
            (rules.lineup != Lineup::TEN).then(|| format!("--fleet {}", rules.lineup)),
            rules.no_touch.then(|| "--no-touch".into()),
            shoot_again.then(|| "--shoot-again".into()),
            salvo.then(|| "--salvo".into()),
            match level {
                battleship::Level::Classic => None,
                battleship::Level::Solo => Some("--solo".into()),
                _ => Some(format!("--level {level}")),
            },
        ],
    }
}

/// What to say if the player leaves before a game is saved.
pub fn unsaved(new: &NewGame) -> String {
    match new.first_half() {
        Some(game) => format!(
            "The first half is saved. To play the second: {}",
            command(&Activity::Play(game.clone()))
        ),
        None => "No game was saved: its set-up was not complete.".into(),
    }
}

pub fn how_to_resume(game: &GameId) -> String {
    format!("Your game is saved. To carry on: {}", command(&Activity::Play(game.clone())))
}

/// The result of a finished daily or seeded game, for pasting to a friend.
pub fn public_result<G: Words>(
    game: &Summary,
    end: &G::View,
    accuracy: Option<f64>,
    share_code: impl FnOnce() -> Option<String>,
) -> Option<String> {
    let is_for_all = game.status.is_over() && game.public_source().is_some();
    is_for_all.then(|| inviting(words::result::<G>(game, end, accuracy), game, share_code))
}

pub fn result_of<G: Words>(Play { session, accuracy, .. }: &Play<G>) -> Option<String> {
    public_result::<G>(session.summary(), &session.view(), *accuracy, || session.share_code())
}
