//! A finished game, move by move. It is the shared page's review, with ways on from each move.

use anyhow::Result;
use askama::Template;

use super::address;
use super::frame::Slow;
use super::screen::Page;
use crate::app::{Activity, Replay, Seat, Verdict};
use crate::ui::html::{PageGame, ReviewPage};
use crate::ui::words;

pub fn screen<G: PageGame>(replay: Replay<G>) -> Result<Slow> {
    replay.summary.check_reviewable()?;
    Slow::new(replay.summary.moves, move |_, tick| page(&replay.reviewed(tick)?))
}

fn page<G: PageGame>(replay: &Replay<G>) -> Result<Page> {
    let (game, mut page) = (&replay.summary, ReviewPage::new(replay)?);
    let link = |(label, activity): (&'static str, Activity)| Some((label, address::of(&activity)?));
    for note in page.notes.iter_mut().filter(|_| replay.seat == game.side && game.friend.is_none())
    {
        let retries = [("Try this move again", true), ("Play on from here", false)];
        note.links = retries
            .into_iter()
            .filter_map(|(label, fresh)| {
                link((label, Activity::Retry(replay.retry(note.number, fresh))))
            })
            .collect();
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
    let title = words::named_outcome(replay).unwrap_or(format!("Review of {}", game.game));
    Ok(Page { title, html: page.render()? })
}
