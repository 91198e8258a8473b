//! Marks: the grid that shows them, and the colours as a pencil.

use askama::Template;

use super::entry::peg;
use super::frame::Button;
use crate::app::Marks;
use crate::app::mastermind::{Color, Mark, Rules};
use crate::ui::html::drawn;
use crate::ui::words::hints::{counts, is_out, is_out_everywhere};
use crate::ui::words::mastermind::peg_label;
use crate::ui::words::{Lit, Remark, Tone};

#[derive(Template)]
#[template(ext = "html", source = r#"{% include "src/ui/web/templates/marks.html" %}"#)]
pub struct Grid<'a> {
    pub rules: Rules,
    pub marks: &'a Marks<Mark>,
    pub lit: &'a Lit,
}

/// What a tap on a colour does.
#[derive(Clone, Copy, Default, PartialEq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Pencil {
    /// It puts a peg into the row.
    #[default]
    Down,
    Out,
    In,
}

#[derive(Template)]
#[template(ext = "html", source = r#"{% include "src/ui/web/templates/palette.html" %}"#)]
pub struct Palette<'a> {
    pub rules: Rules,
    pub marks: &'a Marks<Mark>,
    pub pencil: Pencil,
}

impl Palette<'_> {
    fn request(&self, color: Color) -> String {
        let verb = match self.pencil {
            Pencil::Down => "peg ",
            Pencil::Out => "say -",
            Pencil::In => "say +",
        };
        format!("{verb}{}", color.letter())
    }

    fn is_crossed(&self, color: Color) -> bool {
        is_out_everywhere(self.rules, self.marks, color)
    }
}

impl Pencil {
    /// What it does, while it is in hand.
    pub fn remark(self, rules: Rules) -> Option<Remark> {
        let does = match self {
            Self::Down => return None,
            Self::Out => "cross it out everywhere",
            Self::In => "mark it as in the code",
        };
        Some(Tone::Strong.says(format!(
            "Tap a {} below to {does}, or a small one to cross it out at one peg.",
            rules.noun()
        )))
    }

    /// While it is in hand, the marks need the room. So of a hint only the reason stays, and what
    /// the pencil does is said where there is nothing else to say.
    pub fn beside(self, mut said: Vec<Remark>, rules: Rules) -> Vec<Remark> {
        said.retain(|it| !matches!(it.tone, Tone::Aside | Tone::Figures));
        if said.is_empty() { Vec::from_iter(self.remark(rules)) } else { said }
    }

    /// Changes it for the other pencil, while it is in hand.
    pub fn other(self) -> Option<Button> {
        match self {
            Self::Down => None,
            Self::Out => Some(Button::new("In the code", "pencil in")),
            Self::In => Some(Button::new("Cross out", "pencil out")),
        }
    }

    /// They take the place of the buttons for an answer, while it is in hand.
    pub fn buttons(self, marks: &Marks<Mark>) -> Option<Vec<Button>> {
        let undo = Button::new("Undo", "say undo").repeatable().only_if(marks.can_undo());
        Some(vec![undo, self.other()?, Button::new("Done", "pencil down").primary()])
    }
}
