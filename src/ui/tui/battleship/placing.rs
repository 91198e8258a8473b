//! Laying out the player's fleet.

use anyhow::Result;
use itertools::Itertools;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::grid;
use crate::app::start::{Dealer, Placing};
use crate::games::Battleship;
use crate::games::battleship::{
    BadFleet, Dock, Fleet, Heading, Mark, Ship, Square, Squares, Terms,
};
use crate::saves::Source;
use crate::ui::look;
use crate::ui::tui::canvas::{Canvas, beyond, span};
use crate::ui::tui::play;
use crate::ui::tui::screen::{Context, Go, Input, Legend, Screen};
use crate::ui::words::{Words, sentence};
use crate::util::dice::Dice;
use crate::util::plain::Name;

/// The mouse's number for the button, past those of the squares.
const START: usize = usize::MAX;

pub struct Harbour {
    terms: Terms,
    name: Name,
    source: Source,
    dice: Dice,
    /// The ships placed by hand.
    dock: Dock,
    /// The whole fleet, once there is one.
    fleet: Option<Fleet>,
    cursor: Square,
    heading: Heading,
    refusal: Option<BadFleet>,
}

impl Harbour {
    pub fn new(terms: Terms, name: Name, source: Source, placing: Placing) -> Self {
        let (mut dice, dock) = (Dealer::new(source.clone()).player_dice(), Dock::new(terms.rules));
        let fleet = (placing == Placing::Auto).then(|| Fleet::deal(terms.rules, &mut dice));
        Self {
            terms,
            name,
            source,
            dice,
            dock,
            fleet,
            cursor: Square::default(),
            heading: Heading::Across,
            refusal: None,
        }
    }

    fn ships(&self) -> &[Ship] {
        self.fleet.as_ref().map_or(self.dock.ships(), Fleet::ships)
    }

    /// The next ship's squares as far as they are on the grid, and the ship if it may lie there.
    fn ghost(&self) -> Option<(Squares, Result<Ship, BadFleet>)> {
        let length = *self.dock.waiting().first().filter(|_| self.fleet.is_none())?;
        let lying = |length| Ship::heading(self.cursor, self.heading, length);
        let ship = lying(length)
            .map_err(BadFleet::from)
            .and_then(|ship| self.dock.check(ship).map(|()| ship));
        Some(((1..=length).flat_map(lying).collect(), ship))
    }

    fn complete(&mut self) -> Result<(), BadFleet> {
        self.dock.complete(&mut self.dice).map(|fleet| self.fleet = Some(fleet))
    }

    /// Lifts the last ship, whether it was placed by hand or by chance.
    fn undo(&mut self) -> Result<(), BadFleet> {
        if let Some(fleet) = self.fleet.take() {
            fleet.ships()[self.dock.ships().len()..]
                .iter()
                .try_for_each(|&ship| self.dock.place(ship))?;
        }
        if let Some(ship) = self.dock.undo() {
            self.cursor = ship.bow();
            self.heading = if ship.is_down() { Heading::Down } else { Heading::Across };
        }
        Ok(())
    }

    fn arrange(&mut self, input: Input) -> Result<(), BadFleet> {
        match (input, self.ghost()) {
            (Input::Key(KeyCode::Enter) | Input::Click(_), Some((_, Ok(ship)))) => {
                self.dock.place(ship)?;
                if self.dock.waiting().is_empty() {
                    self.complete()?;
                }
            }
            (Input::Key(KeyCode::Char('r' | ' ')) | Input::Wheel(_), _) => {
                self.heading =
                    if self.heading == Heading::Down { Heading::Across } else { Heading::Down };
            }
            (Input::Key(KeyCode::Char('u') | KeyCode::Backspace), _) => self.undo()?,
            (Input::Key(KeyCode::Char('s')), _) => {
                // With every ship placed by hand, there is nothing to shuffle but them.
                if self.dock.waiting().is_empty() {
                    self.dock = Dock::new(self.terms.rules);
                }
                self.complete()?;
            }
            (Input::Key(KeyCode::Char('c')), _) => {
                (self.dock, self.fleet) = (Dock::new(self.terms.rules), None)
            }
            _ => {}
        }
        Ok(())
    }
}

impl Screen for Harbour {
    fn title(&self) -> String {
        format!("Place your ships: {}", Battleship::rules(self.terms))
    }

    fn keys(&self) -> Vec<Legend> {
        let next = match self.fleet {
            Some(_) => &[("Enter", "start")][..],
            None => &[("←→↑↓", "move"), ("r", "rotate"), ("Enter", "place")],
        };
        [next, &[("u", "undo"), ("s", "shuffle"), ("c", "clear")]].concat()
    }

    fn help(&self) -> String {
        "Ships are placed longest first. Move one with the arrows or the mouse, turn it with r or the \
         wheel, and place it with Enter or a click. Where it may not lie, it shows as x.\n\
         u lifts the last ship. s places at random all the ships that you have not placed yourself. \
         c clears the grid."
            .into()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (ghost, ships) = (self.ghost(), self.ships().iter().copied().collect::<Squares>());
        let (claimed, cursor) =
            (self.terms.rules.claim(ships), ghost.as_ref().map(|_| self.cursor));
        grid::draw(canvas, beyond(area, 0, 1), cursor, |square| match &ghost {
            Some((squares, Ok(_))) if squares.contains(square) => span(look::GOOD, "[■]"),
            Some((squares, Err(_))) if squares.contains(square) => span(look::BAD, "[x]"),
            _ if ships.contains(square) => grid::mark(Mark::Ship, false),
            _ if claimed.contains(square) && cursor.is_some() => grid::mark(Mark::RuledOut, false),
            _ => grid::mark(Mark::Water, false),
        });
        let mut notes = match &ghost {
            Some((_, ship)) => vec![
                span(look::STRONG, format_args!("Ship of length {}", self.dock.waiting()[0])),
                span(
                    look::PLAIN,
                    format_args!("To place: {}", self.dock.waiting().iter().join(" ")),
                ),
                span(look::BAD, ship.as_ref().err().map(sentence).unwrap_or_default()),
            ],
            None => {
                canvas.button(area, 41, 9, span(look::KEY, "[ Start ]"), START);
                vec![
                    span(look::STRONG, "Your fleet is ready."),
                    span(
                        look::PLAIN,
                        "Start, or shuffle it, or lift ships to place them yourself.",
                    ),
                ]
            }
        };
        notes.extend(self.refusal.iter().map(|reason| span(look::BAD, sentence(reason))));
        canvas.paragraphs(beyond(area, 41, 2), notes);
    }

    fn input(&mut self, input: Input, context: &Context) -> Result<Go> {
        if let (Some(fleet), Input::Key(KeyCode::Enter) | Input::Click(START)) =
            (&self.fleet, input)
        {
            let dealer = Dealer::new(self.source.clone());
            let place =
                dealer.battleship(&context.folder, self.terms, self.name.clone(), fleet.clone())?;
            return Ok(Go::Instead(play::open(place)?));
        }
        self.cursor = grid::steer(self.cursor, input).unwrap_or(self.cursor);
        self.refusal = self.arrange(input).err();
        Ok(Go::Stay)
    }

    fn is_set_up(&self) -> bool {
        true
    }
}
