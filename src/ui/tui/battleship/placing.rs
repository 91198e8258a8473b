//! Laying out the player's fleet.

use anyhow::Result;
use itertools::Itertools;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::grid;
use crate::app::battleship::{BadFleet, Chart, Heading, Ship, Square, Squares};
use crate::app::{FleetDraft, NewGame};
use crate::ui::look;
use crate::ui::tui::canvas::{Canvas, beyond, span};
use crate::ui::tui::screen::{Context, Go, Input, Legend, Screen};
use crate::ui::words::battleship::ship_to_place;
use crate::ui::words::{self, menu, sentence};

/// The mouse's number for the button, past those of the squares.
const START: usize = usize::MAX;
const START_ROW: usize = 7;

pub struct PlacingScreen {
    new: NewGame,
    draft: FleetDraft,
    cursor: Square,
    heading: Heading,
    refusal: Option<BadFleet>,
}

impl PlacingScreen {
    pub fn new(new: NewGame, draft: FleetDraft) -> Self {
        Self { new, draft, cursor: Square::default(), heading: Heading::Across, refusal: None }
    }

    /// The next ship's squares as far as they are on the grid, and the ship if it may lie there.
    fn ghost(&self) -> Option<(Squares, Result<Ship, BadFleet>)> {
        let length = self.draft.next_length()?;
        let lying = |length| Ship::heading(self.cursor, self.heading, length);
        let checked = |ship| self.draft.dock.check(ship).map(|()| ship);
        let ship = lying(length).map_err(BadFleet::from).and_then(checked);
        Some(((1..=length).flat_map(lying).collect(), ship))
    }

    fn arrange(&mut self, input: Input) -> Result<(), BadFleet> {
        match (input, self.ghost()) {
            (Input::Key(KeyCode::Enter) | Input::Click(_), Some((_, Ok(ship)))) => {
                self.draft.place(ship)?
            }
            (Input::Key(KeyCode::Char('r' | ' ')) | Input::Wheel(_), _) => {
                self.heading =
                    if self.heading == Heading::Down { Heading::Across } else { Heading::Down };
            }
            (Input::Key(KeyCode::Char('u') | KeyCode::Backspace), _) => {
                if let Some(ship) = self.draft.undo() {
                    self.cursor = ship.bow();
                    self.heading = if ship.is_down() { Heading::Down } else { Heading::Across };
                }
            }
            (Input::Key(KeyCode::Char('s')), _) => self.draft.shuffle()?,
            (Input::Key(KeyCode::Char('c')), _) => self.draft.clear(),
            _ => {}
        }
        Ok(())
    }
}

impl Screen for PlacingScreen {
    fn title(&self) -> String {
        let (_, rules, _) = words::terms(self.new.terms());
        menu::look_away(&self.new)
            .unwrap_or_else(|| format!("{}: {rules}. Place your ships", menu::heading(&self.new)))
    }

    fn keys(&self) -> Vec<Legend> {
        let next = match self.draft.fleet {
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

    fn has_board(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (ghost, ships, rules) = (self.ghost(), self.draft.ships(), self.draft.rules);
        let overlay = grid::Overlay {
            ships,
            ghost: ghost.as_ref().map(|(squares, ship)| (*squares, ship.is_ok())),
            ruled_out: rules.claim(ships.iter().copied().filter(|_| ghost.is_some()).collect()),
            cursor: ghost.as_ref().map(|_| self.cursor),
            ..Default::default()
        };
        let pane = super::draw_one(canvas, area, &Chart::new(rules), &overlay);
        let waiting = self.draft.dock.waiting();
        let mut notes = match &ghost {
            Some((_, ship)) => vec![
                span(look::STRONG, ship_to_place(&self.draft)),
                format!("To place: {}", waiting.iter().join(" ")).into(),
                span(look::BAD, ship.as_ref().err().map(sentence).unwrap_or_default()),
            ],
            None => {
                canvas.button(beyond(pane, 0, START_ROW), span(look::KEY, "[ Start ]"), START);
                let ways = "Start, or shuffle it, or lift ships to place them yourself.";
                vec![span(look::STRONG, "Your fleet is ready."), ways.into()]
            }
        };
        notes.extend(self.refusal.iter().map(|reason| span(look::BAD, sentence(reason))));
        canvas.paragraphs(pane, notes);
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        if let Some(fleet) = self.draft.fleet.clone()
            && matches!(input, Input::Key(KeyCode::Enter) | Input::Click(START))
        {
            return Ok(Go::Instead(self.new.clone().with_fleet(fleet).into()));
        }
        self.cursor =
            grid::steer(self.cursor, self.draft.rules.side(), input).unwrap_or(self.cursor);
        self.refusal =
            self.arrange(input).err().or(self.draft.dock.is_stuck().then_some(BadFleet::NoRoom));
        Ok(input.stay_if_among("r usc"))
    }

    fn setting_up(&self) -> Option<&NewGame> {
        Some(&self.new)
    }
}
