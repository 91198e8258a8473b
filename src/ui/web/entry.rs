//! A row of pegs being entered, by touch or by typing.

use askama::Template;
use itertools::Itertools;

use super::frame::Button;
use super::screen::Input;
use crate::app::mastermind::{BadCode, Code, Color, MAX_PEGS, Rules};
use crate::ui::html::Pegs;

#[derive(Default)]
pub struct Entry {
    holes: [Option<Color>; MAX_PEGS],
    /// The hole that the player has picked for the next peg. Otherwise it is the first that is empty.
    picked: Option<usize>,
}

#[derive(Template)]
#[template(ext = "html", source = r#"{% include "src/ui/web/templates/entry.html" %}"#)]
struct Row<'a> {
    entry: &'a Entry,
    rules: Rules,
    is_masked: bool,
}

pub fn peg(rules: Rules, color: Color) -> String {
    Pegs { rules, colors: &[color] }.to_string()
}

impl Entry {
    pub fn holding(pegs: &[Color]) -> Self {
        Self { holes: std::array::from_fn(|at| pegs.get(at).copied()), picked: None }
    }

    fn next_hole(&self, rules: Rules) -> Option<usize> {
        self.picked.or(self.holes[..rules.pegs()].iter().position(Option::is_none))
    }

    fn is_full(&self, rules: Rules) -> bool {
        self.holes[..rules.pegs()].iter().all(Option::is_some)
    }

    /// Returns the row when the player commits to it.
    pub fn edit(&mut self, rules: Rules, input: Input) -> Option<Result<Code, BadCode>> {
        let in_play = |key| Color::from_key(key).filter(|it| it.index() < rules.colors());
        match input {
            Input::Button("peg", key) => {
                self.holes[self.next_hole(rules)?] = key.chars().next().and_then(in_play);
                self.picked = None;
            }
            Input::Button("hole", at) => {
                let at = at.parse().ok().filter(|&at| at < rules.pegs())?;
                (self.holes[at], self.picked) = (None, Some(at));
            }
            Input::Button("erase", _) => {
                self.picked = None;
                *self.holes.iter_mut().rfind(|hole| hole.is_some())? = None;
            }
            Input::Typing(text) => {
                let keys = text.chars().filter(|it| it.is_alphanumeric()).map(in_play);
                let spelled = rules.read(text).ok().map(|code| code.pegs().to_vec());
                *self = Self::holding(
                    &spelled.or(keys.take(rules.pegs()).collect()).unwrap_or_default(),
                );
            }
            Input::Said(text) => {
                *self = Self::default();
                return Some(rules.read(text));
            }
            Input::Button("enter", _) | Input::Enter if self.holes.iter().any(Option::is_some) => {
                return Some(rules.admit(&self.holes.into_iter().flatten().collect_vec()));
            }
            _ => {}
        }
        None
    }

    pub fn row(&self, rules: Rules, is_masked: bool) -> String {
        Row { entry: self, rules, is_masked }.to_string()
    }

    /// To erase a peg, and to commit to the row.
    pub fn buttons(&self, rules: Rules, commit: &str) -> Vec<Button> {
        vec![
            Button::new("Erase", "erase")
                .repeatable()
                .only_if(self.holes.iter().any(Option::is_some)),
            Button::new(commit, "enter").primary().only_if(self.is_full(rules)),
        ]
    }
}
