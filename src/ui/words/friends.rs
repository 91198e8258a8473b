//! Playing a friend, in words.

use std::cmp::Ordering;

use anyhow::Result;
use itertools::Itertools;
use unicode_truncate::{Alignment, UnicodeTruncateStr};

use super::{Words, figure, grade, outcome};
use crate::app::{App, Comparison, GameId, Replay, Source, Summary, Tick, with_game};
use crate::util::plain::clip;

const COLUMN: usize = 36;

/// How a finished game went, giving nothing away; and its code.
pub fn shared(app: &App, id: &GameId, tick: Tick) -> Result<[String; 2]> {
    let code = app.share_code(id)?;
    let accuracy = app.assess(id, tick)?.and_then(|it| it.accuracy);
    Ok([
        with_game!(app.open(id)?, game => super::result::<G>(game.summary(), &game.view(), accuracy)),
        code,
    ])
}

/// Both games move by move, a line at a time, and who did better.
pub fn compared(comparison: &Comparison) -> Vec<String> {
    with_game!(comparison, games => side_by_side::<G>(games))
}

fn side_by_side<G: Words>(games: &[Replay<G>; 2]) -> Vec<String> {
    let line = |nth: &str, [left, right]: [String; 2]| {
        let [left, right] = [left, right].map(|it| {
            clip(&it, COLUMN - 1).unicode_pad(COLUMN, Alignment::Left, true).into_owned()
        });
        format!("{nth:>4}  {left} {right}").trim_end().to_owned()
    };
    let each = |of: &dyn Fn(&Replay<G>) -> Option<String>| {
        games.each_ref().map(|it| of(it).unwrap_or_default())
    };
    let mut names = each(&|game| Some(name(&game.summary)));
    if names[0] == names[1] {
        names = [0, 1].map(|nth| format!("{} ({})", names[nth], ["left", "right"][nth]));
    }
    let moves = (0..games[0].summary.moves.max(games[1].summary.moves)).map(|turn| {
        let cell = |game: &Replay<G>| {
            Some(format!(
                "{:<16}{}",
                G::last_move(game.frames.get(turn + 1)?),
                grade(game.verdicts[turn].grade)
            ))
        };
        line(&(turn + 1).to_string(), each(&cell))
    });
    let results = each(&|game| {
        Some(outcome(&game.summary) + if game.summary.assisted { ", with hints" } else { "" })
    });
    let accuracies = each(&|game| game.accuracy.map(|it| format!("accuracy {}", figure(it))));

    let winner = |order, what: &str, tie: &str| match order {
        Ordering::Equal => tie.to_owned(),
        order => format!("{what}: {}.", names[usize::from(order == Ordering::Greater)]),
    };
    let quicker =
        winner(games[0].summary.race(&games[1].summary), "Quicker", "Neither was quicker.");
    let sharper = games[0].accuracy.zip(games[1].accuracy).map(|(left, right)| {
        let order =
            if figure(left) == figure(right) { Ordering::Equal } else { right.total_cmp(&left) };
        winner(order, "More accurate", "Both were as accurate.")
    });
    let foot = [String::new(), line("", results), line("", accuracies), String::new(), quicker];
    [line("", names.clone())].into_iter().chain(moves).chain(foot).chain(sharper).dedup().collect()
}

fn name(game: &Summary) -> String {
    match (&game.player, &game.source) {
        (Some(name), _) => name.to_string(),
        (None, Source::Shared(_)) if game.retry.is_none() => "Your friend".into(),
        _ => format!("Game {}", game.id.label()),
    }
}
