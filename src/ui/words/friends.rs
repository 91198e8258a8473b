//! Playing a friend, in words.

use std::cmp::Ordering;

use itertools::Itertools;
use unicode_truncate::{Alignment, UnicodeTruncateStr};

use super::{Words, figure, grade, outcome};
use crate::app::battleship::{Judged, Terms};
use crate::app::{AnyGame, Battleship, Comparison, Grade, Replay, Source, Summary, with_game};
use crate::util::plain::{Name, clip};

const COLUMN: usize = 36;

/// Two games in words, with the quicker one first.
pub struct Contest {
    pub sides: [Side; 2],
    /// Who was quicker, and who more accurate.
    pub verdicts: Vec<String>,
}

pub struct Side {
    /// Its place in the comparison.
    pub nth: usize,
    pub name: String,
    /// With the moves that the games are compared by.
    pub summary: Summary,
    accuracy: Option<f64>,
    moves: Vec<(String, Grade)>,
}

impl Side {
    fn by_moves<G: Words>(nth: usize, game: &Replay<G>) -> Self {
        let grades = game.verdicts.iter().map(|verdict| verdict.grade);
        let moves = game.frames[1..].iter().map(G::last_move).zip(grades).collect();
        let summary = game.summary.clone();
        Self { nth, name: name(&summary), summary, accuracy: game.accuracy, moves }
    }

    fn by_shots(nth: usize, game: &Replay<Battleship>) -> Self {
        let shot = |judged: &Judged| {
            let told = format!("{:<4}{}", judged.shot.square.to_string(), judged.shot.result);
            (told, judged.verdict().grade)
        };
        let moves = game.review.iter().flat_map(|review| &review.moves).map(shot).collect_vec();
        let terms = AnyGame::Battleship(Terms { salvo: false, ..game.end().terms });
        let summary = Summary { moves: moves.len(), terms, ..game.summary.clone() };
        Self { summary, moves, ..Self::by_moves(nth, game) }
    }

    pub fn result(&self) -> String {
        outcome(&self.summary) + if self.summary.assisted { ", with hints" } else { "" }
    }

    pub fn accuracy(&self) -> Option<String> {
        self.accuracy.map(|it| format!("accuracy {}", figure(it)))
    }
}

impl Contest {
    pub fn new(comparison: &Comparison) -> Self {
        let mut sides = match comparison {
            // A salvo is no measure against a single shot.
            AnyGame::Battleship(games)
                if games[0].end().terms.salvo != games[1].end().terms.salvo =>
            {
                [0, 1].map(|nth| Side::by_shots(nth, &games[nth]))
            }
            _ => {
                with_game!(comparison, games => [0, 1].map(|nth| Side::by_moves::<G>(nth, &games[nth])))
            }
        };
        if let [own, theirs] = &mut sides
            && own.summary.friend.is_none()
            && own.summary.player.clone().and_then(Name::if_given).is_none()
            && own.summary.id.number().is_some()
            && theirs.summary.id.number().is_none()
        {
            own.name = "You".into();
        }
        if sides[0].summary.race(&sides[1].summary).is_gt() {
            sides.reverse();
        }
        if sides[0].name == sides[1].name {
            sides[0].name += " (left)";
            sides[1].name += " (right)";
        }
        let [left, right] = &sides;
        let winner = |order, what: &str, tie: &str| match order {
            Ordering::Less => format!("{what}: {}.", left.name),
            Ordering::Equal => tie.to_owned(),
            Ordering::Greater => format!("{what}: {}.", right.name),
        };
        let quicker = winner(left.summary.race(&right.summary), "Quicker", "Neither was quicker.");
        let sharper = left.accuracy.zip(right.accuracy).map(|(left, right)| {
            let order = if figure(left) == figure(right) {
                Ordering::Equal
            } else {
                right.total_cmp(&left)
            };
            winner(order, "More accurate", "Both were as accurate.")
        });
        Self { verdicts: [quicker].into_iter().chain(sharper).collect(), sides }
    }
}

/// Who did better, and then both games move by move, a line at a time.
pub fn compared(comparison: &Comparison) -> Vec<String> {
    let Contest { sides, verdicts } = Contest::new(comparison);
    let line = |nth: &str, cell: &dyn Fn(&Side) -> Option<String>| {
        let [left, right] = sides.each_ref().map(|side| {
            let cell = clip(&cell(side).unwrap_or_default(), COLUMN - 1);
            cell.unicode_pad(COLUMN, Alignment::Left, true).into_owned()
        });
        format!("{nth:>4}  {left} {right}").trim_end().to_owned()
    };
    let moves = (0..sides[0].moves.len().max(sides[1].moves.len())).map(|turn| {
        line(&(turn + 1).to_string(), &|side| {
            side.moves.get(turn).map(|(told, judged)| format!("{told:<16}{}", grade(*judged)))
        })
    });
    let head = [String::new(), line("", &|side| Some(side.name.clone()))];
    let foot = [String::new(), line("", &|side| Some(side.result()))];
    let accuracies = Some(line("", &Side::accuracy)).filter(|line| !line.is_empty());
    verdicts.into_iter().chain(head).chain(moves).chain(foot).chain(accuracies).collect()
}

pub(super) fn name(game: &Summary) -> String {
    let is_friends = matches!(game.source, Source::Shared(_)) && game.retry.is_none();
    match &game.player {
        Some(name) if !is_friends || *name != Name::default() => name.to_string(),
        _ if is_friends => "Your friend".into(),
        _ => format!("Game {}", game.id.label()),
    }
}
