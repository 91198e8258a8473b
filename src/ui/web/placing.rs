//! Laying out the player's fleet.

use anyhow::Result;

use super::aim::{SquareButtons, steered};
use super::frame::{Button, Stage};
use super::screen::{Context, Go, Input, Page, Screen};
use crate::app::battleship::{BadFleet, Chart, Heading, Ship, Square};
use crate::app::{FleetDraft, NewGame};
use crate::ui::html::{PIECES, Sea};
use crate::ui::words::Tone;
use crate::ui::words::battleship::ship_to_place;
use crate::ui::words::{self, menu, sentence};

pub struct PlacingScreen {
    new: NewGame,
    draft: FleetDraft,
    /// Where the next ship begins, once the player has said.
    cursor: Option<Square>,
    heading: Heading,
}

impl PlacingScreen {
    pub fn new(new: NewGame, draft: FleetDraft) -> Self {
        Self { new, draft, cursor: None, heading: Heading::Across }
    }

    /// The next ship, drawn back from the edge as far as it must be.
    fn ghost(&self) -> Option<Ship> {
        let (cursor, length) = (self.cursor?, self.draft.next_length()?);
        let last = self.draft.rules.side() - length;
        let bow = match self.heading {
            Heading::Across => Square::at(cursor.row(), cursor.column().min(last)),
            Heading::Down => Square::at(cursor.row().min(last), cursor.column()),
        };
        Ship::heading(bow?, self.heading, length).ok()
    }

    fn place(&mut self, ship: Ship) -> Result<(), BadFleet> {
        self.draft.place(ship).map(|()| self.cursor = None)
    }

    fn turn(&mut self) {
        self.heading = if self.heading == Heading::Down { Heading::Across } else { Heading::Down };
    }
}

impl Screen for PlacingScreen {
    fn is_draft(&self) -> bool {
        true
    }

    fn page(&self, _: &Context) -> Result<Page> {
        let (draft, ghost, chart) = (&self.draft, self.ghost(), &Chart::new(self.draft.rules));
        let fault = ghost
            .and_then(|ship| draft.dock.check(ship).err())
            .or(draft.dock.is_stuck().then_some(BadFleet::NoRoom));
        let mut sea = Sea::new("target", "Your fleet".into(), draft.ships(), &[chart]);
        sea.buttons =
            SquareButtons { chart, ships: draft.ships().iter().copied().collect() }.to_string();
        sea.ghost = ghost.map(|ship| (ship, fault.is_none()));

        let (commit, lines) = match (&draft.fleet, ghost) {
            (Some(_), _) => (
                "Start",
                [
                    "Your fleet is ready.".into(),
                    "Start, or shuffle it, or lift ships to place them yourself.".into(),
                ],
            ),
            (None, Some(ship)) => (
                "Place",
                [format!("{}, at {ship}.", ship_to_place(draft)), "Tap again to turn it.".into()],
            ),
            (None, None) => (
                "Place",
                [
                    format!("{}.", ship_to_place(draft)),
                    "Tap where it begins, or shuffle the rest.".into(),
                ],
            ),
        };
        let buttons = vec![
            Button::new("Shuffle", "shuffle"),
            Button::new("Lift", "erase").only_if(!draft.ships().is_empty()),
            Button::new("Turn", "turn").only_if(ghost.is_some()),
            Button::new(commit, "enter")
                .primary()
                .only_if(draft.fleet.is_some() || ghost.is_some() && fault.is_none()),
        ];
        Stage {
            class: "battleship",
            title: menu::look_away(&self.new).unwrap_or("Place your ships".into()),
            subtitle: words::terms(self.new.terms()).1,
            board_html: format!("{PIECES}{sea}"),
            remarks: [Tone::Strong, Tone::Plain]
                .into_iter()
                .zip(lines)
                .map(|(tone, line)| tone.says(line))
                .chain(fault.map(|it| Tone::Bad.says(sentence(it))))
                .collect(),
            buttons: vec![buttons],
            ..Stage::default()
        }
        .page()
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        let rules = self.draft.rules;
        match (input, self.draft.fleet.clone()) {
            (Input::Button("enter", _) | Input::Enter | Input::Said("keep"), Some(fleet)) => {
                return Ok(Go::To(self.new.clone().with_fleet(fleet).into()));
            }
            (Input::Button("enter", _) | Input::Enter, None) => {
                self.ghost().map_or(Ok(()), |ship| self.place(ship))?
            }
            (Input::Button("shuffle", _) | Input::Said("auto" | "shuffle" | "s"), _) => {
                self.draft.shuffle()?
            }
            (Input::Button("turn", _) | Input::Said("turn" | "r"), _) => self.turn(),
            (Input::Button("erase", _) | Input::Said("undo" | "u"), _) => {
                if let Some(ship) = self.draft.undo() {
                    self.cursor = Some(ship.bow());
                    self.heading = if ship.is_down() { Heading::Down } else { Heading::Across };
                }
            }
            (Input::Button("aim", square), None) => {
                let square = Square::read(square, rules.side())?;
                if self.cursor.replace(square) == Some(square) {
                    self.turn();
                }
            }
            (Input::Arrow(way), None) => {
                self.cursor = Some(
                    self.cursor.map_or(Square::default(), |from| steered(from, way, rules.grid())),
                )
            }
            (Input::Said(text), None) => {
                self.place(Ship::read(text, self.draft.next_length(), rules.side())?)?
            }
            _ => {}
        }
        Ok(Go::Stay)
    }
}
