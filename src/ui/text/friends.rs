//! Friends, and what their messages bring.

use anyhow::Result;
use itertools::Itertools;

use super::Console;
use super::game::screen;
use super::layout::{paint, width, wrap};
use crate::app::{Activity, App, Delivery, Does, Found, MAX_MESSAGE, share_code_in, with_game};
use crate::ui::look;
use crate::ui::models::{Choice, Listing};
use crate::ui::terminal::{is_attended, say};
use crate::util::plain::{Name, folded};

/// Only a person is asked which row to open, so only they see numbers.
pub fn listing(console: &mut Console, listing: &Listing) -> Result<Option<Activity>> {
    let leads = listing
        .choices()
        .filter_map(|it| it.leads_to.as_ref())
        .filter(|_| is_attended())
        .collect_vec();
    let widest = listing.sections.iter().flat_map(|it| &it.rows).map(|it| width(&it.label)).max();
    let mut numbers = 1..=leads.len();
    let mut line = |Choice { label, figure, about, leads_to }: &Choice| {
        let number = leads_to.as_ref().and_then(|_| numbers.next()).map(|it| it.to_string());
        // A pipe cannot choose, so it is told only how things stand.
        let label = if number.is_none() && matches!(leads_to, Some(Activity::Send(_))) {
            ""
        } else {
            label
        };
        let gap = " ".repeat(widest.unwrap_or(0).saturating_sub(width(label)));
        let rest = [figure, about].into_iter().filter(|it| !it.is_empty()).join("  ");
        let number = paint(look::STRONG, format_args!("{:>2}", number.unwrap_or_default()));
        format!("{number}  {label}{gap}  {rest}").trim_end().to_owned()
    };
    let mut blocks = vec![paint(look::STRONG, &listing.title)];
    blocks.extend(listing.paragraphs.iter().map(wrap));
    for section in listing.sections.iter().filter(|it| !it.rows.is_empty()) {
        let heading = (!section.heading.is_empty()).then(|| paint(look::FAINT, &section.heading));
        blocks.push(heading.into_iter().chain(section.rows.iter().map(&mut line)).join("\n"));
    }
    blocks.extend(is_attended().then(|| listing.actions.iter().map(&mut line).join("\n") + "\n"));
    say(blocks.join("\n\n"))?;
    if leads.is_empty() {
        return Ok(None);
    }
    console.ask_or("Which? A number, or none", "none", |text| match &*folded(text) {
        "n" | "no" | "none" => Ok(None),
        typed => {
            let chosen = typed.parse::<usize>().ok().and_then(|nth| leads.get(nth.checked_sub(1)?));
            chosen
                .map(|&it| Some(it.clone()))
                .ok_or(format!("type a number from 1 to {}", leads.len()))
        }
    })
}

/// Tells the news, and goes straight on. A review shows the game by itself.
pub fn delivery(app: &App, delivery: Delivery) -> Result<Option<Activity>> {
    let told = Listing::of_delivery(app, &delivery)?;
    let then = delivery.then.filter(|it| !matches!(it, Activity::Tell(..)));
    say(format_args!("{}\n", told.paragraphs.iter().map(wrap).format("\n")))?;
    if let Some(game) = told.board.filter(|_| !matches!(then, Some(Activity::Review { .. }))) {
        let board = with_game!(app.open(&game)?, game => {
            let replay = game.replay();
            screen::<G>(replay.end(), replay.summary.status)
        });
        say(board)?;
    }
    Ok(then)
}

/// A pipe may hold a whole chat. It is read to its end, or up to a game to play, whose moves may follow.
pub fn pasted(console: &mut Console, app: &App, name: Option<&Name>) -> Result<String> {
    let mut chat = console.rest_of_message(String::new())?;
    let is_game = |chat: &str| app.receive(chat, name.cloned()).map(|it| it.does == Does::Play);
    let mut is_complete = is_attended() || is_game(&chat)?;
    while !is_complete && let Some(line) = console.line_if_any()? {
        anyhow::ensure!(
            chat.len() < MAX_MESSAGE,
            "a message is limited to {} KiB",
            MAX_MESSAGE >> 10
        );
        chat = chat + "\n" + &line;
        is_complete = share_code_in(&line) == Found::Whole && is_game(&chat)?;
    }
    Ok(chat)
}
