//! Laying out the player's fleet: it starts shuffled, and each ship can be dragged and turned.

use anyhow::Result;

use super::aim::{SquareButtons, steered};
use super::frame::{Button, Stage};
use super::screen::{Context, Go, HelpTopic, Input, Page, Screen};
use crate::app::battleship::{Chart, Ship, Square, Squares};
use crate::app::{Arrangement, FleetDraft, NewGame};
use crate::ui::html::{PIECES, Sea};
use crate::ui::words::{self, Tone, menu, sentence};

pub struct PlacingScreen {
    new: NewGame,
    /// This only shuffles.
    draft: FleetDraft,
    ships: Arrangement,
    /// A drag that began on the water moves nothing.
    is_dragging: bool,
}

impl PlacingScreen {
    pub fn new(new: NewGame, mut draft: FleetDraft) -> Result<Self> {
        draft.shuffle()?;
        Ok(Self {
            new,
            ships: Arrangement::of(draft.rules, draft.ships()),
            draft,
            is_dragging: false,
        })
    }
}

impl Screen for PlacingScreen {
    fn is_draft(&self) -> bool {
        true
    }

    fn help_topic(&self) -> HelpTopic {
        HelpTopic::Ships
    }

    fn page(&self, _: &Context) -> Result<Page> {
        let (in_hand, others, barred) =
            (self.ships.in_hand(), self.ships.others(), self.ships.barred());
        let (chart, fault) = (&Chart::new(self.draft.rules), self.ships.fleet().err());
        let taken: Squares = others.iter().copied().collect();
        let mut sea = Sea::new("target", "Your fleet".into(), &others, &[chart]);
        sea.buttons = SquareButtons { chart, ships: taken | in_hand.squares() }.to_string();
        sea.ghost = Some((in_hand, !barred.meets(in_hand.squares())));
        sea.mark("barred", (barred & chart.rules.grid()) - taken - in_hand.squares());
        sea.mark("clash", self.ships.clashes());
        let how = "Drag a ship to move it, and tap it to turn it. A tap on the water brings the one in hand there.";
        let standing = match &fault {
            Some(fault) => Tone::Bad.says(sentence(fault)),
            None => {
                Tone::Strong.says(format!("The fleet is ready. In hand is the ship at {in_hand}."))
            }
        };
        let buttons = vec![
            Button::new("Shuffle", "shuffle"),
            Button::new("Next ship", "next").repeatable(),
            Button::new("Turn", "turn"),
            Button::new("Start", "enter").primary().only_if(fault.is_none()),
        ];
        Stage {
            class: "battleship placing",
            title: menu::look_away(&self.new).unwrap_or("Place your ships".into()),
            subtitle: words::terms(self.new.terms()).1,
            board_html: format!("{PIECES}{sea}"),
            remarks: vec![standing, Tone::Plain.says(how)],
            buttons: vec![buttons],
            ..Stage::default()
        }
        .page()
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        let (rules, ships) = (self.draft.rules, &mut self.ships);
        let square = |name| Square::read(name, rules.side());
        match input {
            Input::Button("enter", _) | Input::Enter | Input::Said("keep") => {
                return Ok(Go::To(self.new.clone().with_fleet(ships.fleet()?).into()));
            }
            Input::Button("shuffle", _) | Input::Said("auto" | "shuffle" | "s") => {
                self.draft.shuffle()?;
                *ships = Arrangement::of(rules, self.draft.ships());
            }
            Input::Button("turn", _) | Input::Said("turn" | "r") => ships.turn(),
            Input::Button("next", _) | Input::Said("next" | "n") => ships.take_next(),
            Input::Button("aim", name) if ships.grab(square(name)?) => ships.turn(),
            Input::Button("grab", name) => self.is_dragging = ships.grab(square(name)?),
            Input::Button("drag", _) if !self.is_dragging => {}
            Input::Button("aim" | "drag", name) => ships.move_to(square(name)?),
            Input::Arrow(way) => ships.move_to(steered(ships.handle(), way, rules.grid())),
            Input::Said(text) => {
                ships.place(Ship::read(text, Some(ships.in_hand().length()), rules.side())?)?
            }
            _ => {}
        }
        Ok(Go::Stay)
    }
}
