//! Laying out the player's fleet.

use anyhow::Result;
use itertools::Itertools;

use super::grid;
use crate::app::FleetDraft;
use crate::app::battleship::{BadFleet, Chart, Fleet, Ship, Squares};
use crate::ui::terminal::say;
use crate::ui::text::Console;
use crate::ui::text::console::refuse;
use crate::ui::words::battleship::ship_to_place;
use crate::util::plain::folded;

const PLACING: &str = "\
Place your ships, longest first. Type a ship's two ends (A1-A4), or one end and
down or across (a1 down); a ship of length 1 is just its square.
undo lifts the last ship, and auto places the rest.";

enum Order {
    Place(Ship),
    Undo,
    Auto,
    Help,
    Board,
}

/// Has a fleet that was dealt approved, or else takes one ship by ship.
pub fn ask_fleet(console: &mut Console, mut draft: FleetDraft, is_drawn: bool) -> Result<Fleet> {
    let show = |draft: &FleetDraft| if is_drawn { show(draft) } else { Ok(()) };
    let answers =
        [("keep", true), ("reshuffle", false), ("yes", true), ("no", false), ("shuffle", false)];
    while let Some(fleet) = &draft.fleet {
        show(&draft)?;
        if console.choose(
            "Keep this fleet, or reshuffle",
            "Reshuffling deals you another at random.",
            &answers,
        )? {
            return Ok(fleet.clone());
        }
        draft.shuffle()?;
    }
    say(format_args!("\n{PLACING}"))?;
    loop {
        if let Some(fleet) = draft.fleet {
            return Ok(fleet);
        }
        show(&draft)?;
        let waiting = draft.dock.waiting();
        say(format_args!("To place: {}", waiting.iter().format(" ")))?;
        if draft.dock.is_stuck() {
            refuse(BadFleet::NoRoom)?;
        }
        let (prompt, read) =
            (format!("{}: ", ship_to_place(&draft)), |text: &str| order(&draft, text));
        match if is_drawn {
            console.ask(&prompt, read)
        } else {
            console.ask_secretly(&prompt, read)
        }? {
            Order::Place(ship) => draft.place(ship)?,
            Order::Undo if draft.undo().is_none() => refuse("there is no ship to lift")?,
            Order::Auto => draft.shuffle().or_else(refuse)?,
            Order::Help => say(format_args!("\n{PLACING}"))?,
            Order::Undo | Order::Board => {}
        }
    }
}

fn order(draft: &FleetDraft, text: &str) -> Result<Order, BadFleet> {
    Ok(match &*folded(text) {
        "undo" => Order::Undo,
        "auto" => Order::Auto,
        "help" | "?" => Order::Help,
        "board" => Order::Board,
        _ => {
            let ship = Ship::read(text, draft.next_length(), draft.rules.side())?;
            draft.dock.check(ship).map(|()| Order::Place(ship))?
        }
    })
}

fn show(draft: &FleetDraft) -> Result<()> {
    let ships = draft.ships().iter().copied().collect();
    let lines = grid::marks(&Chart::new(draft.rules), ships, Squares::NONE);
    say(format_args!("\n{}\n", lines.join("\n")))
}
