//! The computer breaks the player's code: it guesses, and the player scores.

use anyhow::Result;
use askama::Template;

use super::address;
use super::entry::Entry;
use super::frame::{Button, Stage};
use super::screen::{Context, Go, Input, Page, Screen};
use crate::app::Mastermind;
use crate::app::mastermind::Terms;
use crate::ui::html::PegBoard;
use crate::ui::models::{CodeMaker, Scoring};
use crate::ui::words::mastermind::{aloud, score};
use crate::ui::words::reasoning::listed;
use crate::ui::words::{Tone, Words, phrase};

pub struct MakerScreen(pub CodeMaker);

impl Screen for MakerScreen {
    fn is_draft(&self) -> bool {
        self.0.pending().is_some()
    }

    fn page(&self, _: &Context) -> Result<Page> {
        let (maker, rules) = (&self.0, self.0.rules());
        let undo = Button::new("Undo", "erase").only_if(maker.can_undo());
        let mut remarks = Vec::from_iter(maker.refusal.clone());
        let (entry, buttons) = match maker.pending() {
            None => {
                remarks.push(maker.standing());
                (String::new(), vec![vec![undo, Button::link("Done", address::HOME).primary()]])
            }
            Some(guess) => {
                let [code, so_far] = aloud(rules, &guess);
                let colors = listed(rules.palette().map(|it| it.name()), "or");
                let help = match maker.rows() {
                    [] => format!("Think of a secret in {colors}, and score each guess."),
                    _ => score(maker.spelling()).into(),
                };
                let asked = Tone::Plain.says(phrase!(
                    "Is it {code}? Your score so far: {so_far}.",
                    code = code,
                    so_far = so_far
                ));
                remarks.extend([asked, maker.standing(), Tone::Aside.says(help)]);
                let keys =
                    [("Add a black", "black"), ("Add a white", "white")].map(|(label, does)| {
                        Button::new(label, does).repeatable().only_if(maker.has_room())
                    });
                let give = Button::new("Give this score", "enter").primary();
                (
                    Entry::holding(guess.code.pegs()).row(rules, false),
                    vec![keys.into(), vec![undo, give]],
                )
            }
        };
        Stage {
            class: "mastermind",
            title: "The computer guesses".into(),
            subtitle: Mastermind::rules(Terms { rules, tries: None }),
            board_html: PegBoard {
                entry,
                secret: Some(None),
                ..PegBoard::new(rules, maker.rows())
            }
            .render()?,
            remarks,
            buttons,
            ..Stage::default()
        }
        .page()
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        let scoring = match input {
            Input::Button("erase", _) => Scoring::Undo,
            Input::Button("black", _) => Scoring::Black,
            Input::Button("white", _) => Scoring::White,
            Input::Button("enter", _) => Scoring::Give,
            Input::Said(text) => Scoring::Entered(text),
            _ => return Ok(Go::Stay),
        };
        self.0.handle(scoring).map(|()| Go::Stay)
    }
}
