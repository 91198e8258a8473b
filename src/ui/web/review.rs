//! A finished game, move by move. It is the shared page's review, with ways on from each move.

use anyhow::Result;
use askama::Template;
use itertools::Itertools;

use super::address;
use super::frame::Slow;
use super::game::WebGame;
use super::screen::Page;
use crate::app::{Activity, Replay, Seat, Status, Verdict};
use crate::ui::html::ReviewPage;
use crate::ui::words;

pub fn screen<G: WebGame>(replay: Replay<G>) -> Result<Slow> {
    replay.summary.check_reviewable()?;
    Slow::new(replay.summary.moves, move |_, tick| page(&replay.reviewed(tick)?))
}

fn page<G: WebGame>(replay: &Replay<G>) -> Result<Page> {
    let (game, mut page) = (&replay.summary, ReviewPage::new(replay)?);
    let link = |(label, activity): (&'static str, Activity)| Some((label, address::of(&activity)?));
    let can_retry = replay.seat == game.side && game.friend.is_none();
    // There is nothing to do better in the move that won.
    let winning = (game.status == Status::Won).then_some(game.moves);
    let is_mistake = |number: usize| replay.verdicts[number - 1].grade.is_mistake();
    for note in &mut page.notes {
        if can_retry && (Some(note.number) != winning || is_mistake(note.number)) {
            let again = |fresh| Activity::Retry(replay.retry(note.number, fresh));
            note.retry = link(("Try again", again(true)));
            note.links.extend(link(("Play on from here", again(false))));
        }
    }

    let is_second = replay.seat != game.side;
    let share =
        address::at("share", &game.id).map(|it| ("Share", it + if is_second { "/2" } else { "" }));
    let seat = if is_second { Seat::First } else { Seat::Second };
    let other = game.has_two_seats().then(|| {
        ("The other side", Activity::Review { game: game.id.clone(), seat, every_move: false })
    });
    page.links = share
        .into_iter()
        .chain(other.and_then(link))
        .chain([("Menu", address::HOME.into())])
        .collect();

    // Of a friend's game, the first thing to see is how it went.
    let costliest = Verdict::mistakes(&replay.verdicts).first().map(|turn| turn + 1);
    page.opens_at =
        costliest.filter(|_| words::friends_outcome(game).is_none()).unwrap_or(game.moves);
    let praise = (costliest.is_none() && game.moves > 0).then_some(words::review::NO_MISTAKE);
    page.ending = G::own_ending(replay.end()).map(|it| [&*it].into_iter().chain(praise).join(" "));
    let title = words::named_outcome(replay).unwrap_or(format!("Review of {}", game.game));
    Ok(Page { title, html: page.render()? })
}
