//! The computer breaks the player's code: it guesses, and the player scores.

use anyhow::{Result, anyhow};
use askama::Template;

use super::address;
use super::entry::Entry;
use super::frame::{Button, Stage};
use super::screen::{Context, Go, Input, Page, Screen};
use crate::app::mastermind::{Code, Score, Terms};
use crate::app::{Codebreaker, Mastermind};
use crate::ui::html::PegBoard;
use crate::ui::words::mastermind::{broken, score, scored, spaced};
use crate::ui::words::turn::Tone;
use crate::ui::words::{Words, reasoning::listed};

const NOTHING: Score = Score { black: 0, white: 0 };

pub struct MakerScreen {
    breaker: Codebreaker,
    guess: Code,
    score: Score,
}

impl MakerScreen {
    pub fn new(breaker: Codebreaker) -> Result<Self> {
        Ok(Self { guess: breaker.guess()?.0, breaker, score: NOTHING })
    }

    fn go_on(&mut self) -> Result<()> {
        self.breaker.guess().map(|(guess, _)| (self.guess, self.score) = (guess, NOTHING))
    }

    fn give(&mut self, score: Score) -> Result<()> {
        self.score = NOTHING;
        self.breaker.clues.push(self.breaker.check(self.guess, score).map_err(|why| anyhow!(why))?);
        self.go_on()
    }
}

impl Screen for MakerScreen {
    fn is_draft(&self) -> bool {
        !self.breaker.has_won()
    }

    fn page(&self, _: &Context) -> Result<Page> {
        let (rules, clues, has_won) =
            (self.breaker.rules(), &self.breaker.clues, self.breaker.has_won());
        let entry = if has_won {
            Default::default()
        } else {
            Entry::holding(self.guess.pegs()).row(rules, false)
        };
        let has_room = self.score.keys().count() < rules.pegs();
        let undo = Button::new("Undo", "erase").only_if(self.score != NOTHING || !clues.is_empty());
        let (remarks, buttons) = if has_won {
            (
                vec![(Tone::Strong, broken(clues.len()))],
                vec![vec![undo, Button::link("Done", address::HOME).primary()]],
            )
        } else {
            let asked = format!(
                "Is it {}? Your score so far: {}.",
                spaced(rules, self.guess),
                scored(rules, self.score)
            );
            let think = format!(
                "Think of a secret in {}, and score each guess.",
                listed(rules.palette().map(|it| it.name()), "or")
            );
            let keys = [("Add a black", "black"), ("Add a white", "white")]
                .map(|(label, does)| Button::new(label, does).repeatable().only_if(has_room));
            (
                vec![
                    (Tone::Plain, asked),
                    (
                        Tone::Aside,
                        if clues.is_empty() { think } else { score(&rules.spelling()).into() },
                    ),
                ],
                vec![keys.into(), vec![undo, Button::new("Give this score", "enter").primary()]],
            )
        };
        Stage {
            class: "mastermind",
            title: "The computer guesses".into(),
            subtitle: Mastermind::rules(Terms { rules, tries: None }),
            board_html: PegBoard { entry, secret: Some(None), ..PegBoard::new(rules, clues) }
                .render()?,
            remarks,
            buttons,
            ..Stage::default()
        }
        .page()
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        let has_room = self.score.keys().count() < self.breaker.rules().pegs();
        match input {
            Input::Button("erase", _) if self.score != NOTHING => self.score = NOTHING,
            Input::Button("erase", _) | Input::Said("undo") => {
                self.breaker.clues.pop();
                self.go_on()?
            }
            _ if self.breaker.has_won() => {}
            Input::Button("black", _) if has_room => self.score.black += 1,
            Input::Button("white", _) if has_room => self.score.white += 1,
            Input::Button("enter", _) => self.give(self.score)?,
            Input::Said(text) => self.give(text.parse()?)?,
            _ => {}
        }
        Ok(Go::Stay)
    }
}
