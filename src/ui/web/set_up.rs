//! The steps before a game: its questions, looking away, and a secret.

use anyhow::{Context as _, Result, bail};
use askama::Template;

use super::entry::Entry;
use super::frame::{Button, Sheet, Stage};
use super::marks::{Palette, Pencil};
use super::screen::{Context, Go, Input, Page, Screen};
use crate::app::mastermind::Rules;
use crate::app::{NewGame, Question};
use crate::ui::html::PegBoard;
use crate::ui::words::Tone;
use crate::ui::words::{self, capitalized, menu};
use crate::util::plain::Name;

#[derive(Template)]
#[template(ext = "html", source = r#"{% include "src/ui/web/templates/form.html" %}"#)]
pub struct Form {
    new: NewGame,
    seed: String,
}

impl Form {
    pub fn new(new: NewGame) -> Self {
        Self { new, seed: String::new() }
    }

    fn finished(&self) -> Result<NewGame> {
        if let Some(why) = self.new.clash() {
            bail!("{why}");
        }
        for name in self
            .new
            .questions()
            .iter()
            .filter(|it| it.options.is_empty() && !it.answer.trim().is_empty())
        {
            name.answer.parse::<Name>().context("that name will not do")?;
        }
        let new = self.new.clone().answered();
        Ok(match self.seed.trim() {
            seed if seed.is_empty() || !self.new.can_be_seeded() => new,
            seed => new.seeded(seed.parse().context("that seed will not do")?),
        })
    }
}

impl Screen for Form {
    fn is_draft(&self) -> bool {
        true
    }

    fn page(&self, _: &Context) -> Result<Page> {
        let buttons = vec![Button::new("Start", "enter").primary()];
        Sheet {
            title: menu::heading(&self.new),
            body_html: self.render()?,
            buttons,
            ..Sheet::default()
        }
        .page()
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        match input {
            Input::Button("enter", _) | Input::Enter => return Ok(Go::To(self.finished()?.into())),
            Input::Button("seed", seed) => self.seed = seed.into(),
            Input::Button("answer", value) => {
                let (nth, answer) = value.split_once(' ').unwrap_or((value, ""));
                let Question { topic, .. } = self
                    .new
                    .questions()
                    .into_iter()
                    .nth(nth.parse()?)
                    .context("that is not asked")?;
                self.new.answer(topic, answer)?
            }
            _ => {}
        }
        Ok(Go::Stay)
    }
}

pub struct HandOver(pub NewGame);

impl Screen for HandOver {
    fn is_draft(&self) -> bool {
        true
    }

    fn page(&self, _: &Context) -> Result<Page> {
        let (paragraphs, ready) =
            (Vec::from_iter(menu::look_away(&self.0)), Button::new("Ready", "enter"));
        Sheet {
            title: "Pass the device".into(),
            paragraphs,
            buttons: vec![ready.primary()],
            ..Sheet::default()
        }
        .page()
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        let is_ready = matches!(input, Input::Button("enter", _) | Input::Enter);
        Ok(if is_ready { Go::To(self.0.clone().handed_over().into()) } else { Go::Stay })
    }
}

pub struct SecretScreen {
    new: NewGame,
    rules: Rules,
    entry: Entry,
    is_shown: bool,
}

impl SecretScreen {
    pub fn new(new: NewGame, rules: Rules) -> Self {
        // Nobody who is far away can see the screen.
        Self { is_shown: new.is_for_a_friend_away(), new, rules, entry: Entry::default() }
    }
}

impl Screen for SecretScreen {
    fn page(&self, _: &Context) -> Result<Page> {
        let (rules, task) = (self.rules, format!("Choose a secret of {} pegs.", self.rules.pegs()));
        let look_away = menu::look_away(&self.new).map(|it| Tone::Strong.says(it));
        let mut buttons = self.entry.buttons(rules, "Set it");
        buttons.insert(0, Button::new(if self.is_shown { "Cover" } else { "Show" }, "show"));
        Stage {
            class: "mastermind secret-row",
            title: self
                .new
                .addressee()
                .map_or("Set a secret".into(), |it| format!("A secret for {it}")),
            subtitle: words::terms(self.new.terms()).1,
            board_html: PegBoard {
                entry: self.entry.row(rules, !self.is_shown),
                ..PegBoard::new(rules, &[])
            }
            .render()?,
            remarks: look_away.into_iter().chain([Tone::Plain.says(task)]).collect(),
            controls_html: Palette { rules, marks: &Default::default(), pencil: Pencil::Down }
                .render()?,
            buttons: vec![buttons],
            ..Stage::default()
        }
        .page()
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        self.is_shown ^= input == Input::Button("show", "");
        let secret = self.entry.edit(self.rules, input).transpose()?;
        Ok(secret.map_or(Go::Stay, |secret| Go::To(self.new.clone().with_secret(secret).into())))
    }

    fn hides_typing(&self) -> bool {
        !self.is_shown
    }
}
