//! The questions before a game of Battleship.

use itertools::Itertools;
use strum::VariantArray;

use super::grid;
use crate::app::start::{self, Dealer, Orders, Placing};
use crate::games::AnyGame;
use crate::games::battleship::{BadFleet, Chart, Dock, Fleet, Level, Rules, Ship, Squares};
use crate::saves::{Folder, Source};
use crate::ui::terminal::say;
use crate::ui::text::console::refuse;
use crate::ui::text::{Console, Flow, play};
use crate::util::dice::Dice;
use crate::util::plain::{Name, folded};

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

/// Plays a new game, first asking what the orders leave open; or a daily already begun.
pub fn begin(console: &mut Console, folder: &Folder, orders: Orders, source: Source) -> Flow {
    if let Some(save) = start::begun(folder, &source, AnyGame::Battleship(orders.terms))? {
        return play::revisit(console, save);
    }
    play::setting_up();
    let Orders { mut terms, name, placing, ask_terms } = orders;
    let name = name.map_or_else(|| ask_name(console), Ok)?;
    if ask_terms {
        let levels = Level::VARIANTS.iter().map(|&level| (level.into(), level)).collect_vec();
        terms.level = console.choose("Opponent, classic or expert", &levels)?;
    }
    let dealer = Dealer::new(source);
    let (rules, mut dice) = (terms.rules, dealer.player_dice());
    let ways = Placing::VARIANTS.iter().map(|&way| (way.into(), way)).collect_vec();
    let fleet = match placing.map_or_else(|| console.choose("Set-up, auto or custom", &ways), Ok)? {
        Placing::Auto if placing.is_some() => Fleet::deal(rules, &mut dice),
        Placing::Auto => offer(console, rules, &mut dice)?,
        Placing::Custom => place(console, rules, &mut dice)?,
    };
    play::play(console, dealer.battleship(folder, terms, name, fleet)?)
}

fn ask_name(console: &mut Console) -> Flow<Name> {
    console.ask_verbatim(&format!("Your name [{}]: ", Name::default()), |text| match text {
        "" => Ok(Name::default()),
        name => name.parse().map_err(|why| format!("that name will not do: {why}")),
    })
}

fn offer(console: &mut Console, rules: Rules, dice: &mut Dice) -> Flow<Fleet> {
    let answers =
        [("keep", true), ("reshuffle", false), ("yes", true), ("no", false), ("shuffle", false)];
    loop {
        let fleet = Fleet::deal(rules, dice);
        show(rules, fleet.ships())?;
        if console.choose("Keep this fleet, or reshuffle", &answers)? {
            return Ok(fleet);
        }
    }
}

fn place(console: &mut Console, rules: Rules, dice: &mut Dice) -> Flow<Fleet> {
    say(format_args!("\n{PLACING}"))?;
    let mut dock = Dock::new(rules);
    while let Some(&length) = dock.waiting().first() {
        show(rules, dock.ships())?;
        say(format_args!("To place: {}", dock.waiting().iter().format(" ")))?;
        match console
            .ask(&format!("Ship of length {length}: "), |text| order(&dock, length, text))?
        {
            Order::Place(ship) => dock.place(ship)?,
            Order::Undo if dock.undo().is_none() => refuse("there is no ship to lift")?,
            Order::Auto => match dock.complete(dice) {
                Ok(fleet) => return Ok(fleet),
                Err(reason) => refuse(reason)?,
            },
            Order::Help => say(format_args!("\n{PLACING}"))?,
            Order::Undo | Order::Board => {}
        }
    }
    Ok(dock.complete(dice)?)
}

fn order(dock: &Dock, length: usize, text: &str) -> Result<Order, BadFleet> {
    Ok(match &*folded(text) {
        "undo" => Order::Undo,
        "auto" => Order::Auto,
        "help" | "?" => Order::Help,
        "board" => Order::Board,
        _ => {
            let ship = Ship::read(text, Some(length))?;
            dock.check(ship).map(|()| Order::Place(ship))?
        }
    })
}

fn show(rules: Rules, ships: &[Ship]) -> std::io::Result<()> {
    let lines = grid::marks(&Chart::new(rules), ships.iter().copied().collect(), Squares::NONE);
    say(format_args!("\n{}\n", lines.join("\n")))
}
