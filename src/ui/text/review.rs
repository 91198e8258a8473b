//! A review, laid out in text.

use itertools::Itertools;

use super::game::TextGame;
use super::layout::{paint, wrap};
use super::progress::with_progress;
use crate::app::{Activity, Replay, RetryOrder, Seat, Source, Verdict};
use crate::ui::terminal::command::{command, suggest};
use crate::ui::{look, words};

pub fn review<G: TextGame>(replay: Replay<G>, all: bool) -> anyhow::Result<String> {
    let replay = with_progress("Reviewing", replay.summary.moves, |tick| replay.reviewed(tick))?;
    let (game, review) = (&replay.summary, replay.review.iter());
    let title = paint(look::STRONG, wrap(format!("Review of {}", words::title(game))));
    let outcome = words::named_outcome(&replay).map(words::sentence);
    let moves = review.clone().filter(|_| game.moves > 0).flat_map(|it| G::judged_moves(it, all));
    let summary = review
        .flat_map(G::summary)
        .chain(replay.accuracy.map(words::accuracy))
        .map(wrap)
        .join("\n");
    let lesson = match Verdict::mistakes(&replay.verdicts).first() {
        Some(turn)
            if replay.seat == Seat::Second
                || game.friend.is_some()
                || game.id.number().is_none() && matches!(game.source, Source::Shared(_)) =>
        {
            Some(format!("The costliest was {} {}.", words::moves_are(game)[0], turn + 1))
        }
        Some(turn) => {
            let retry = command(&Activity::Retry(RetryOrder {
                game: game.id.clone(),
                after: Some(*turn),
                fresh: true,
            }));
            Some(format!(
                "The costliest was {} {}. To try it again:\n{retry}",
                words::moves_are(game)[0],
                turn + 1
            ))
        }
        None if outcome.is_some() => (game.moves > 0).then(|| "No move cost much.".into()),
        None => (game.moves > 0).then(|| "No move cost much. Well played!".into()),
    };
    let share =
        game.id.number().map(|_| suggest(&Activity::Share(game.id.clone()).offered("To share it")));
    let lesson = lesson
        .into_iter()
        .chain(share.filter(|_| replay.seat == Seat::First))
        .reduce(|a, b| a + "\n" + &b);
    Ok([title].into_iter().chain(outcome).chain(moves).chain([summary]).chain(lesson).join("\n\n"))
}
