//! The coach's words, with the pegs that they name drawn.

use askama::Template;

use super::mastermind::Pegs;
use crate::ui::words::{Phrase, Thing};

#[derive(Template)]
#[template(ext = "html", source = r#"{% include "src/ui/html/templates/phrase.html" %}"#)]
struct Drawn<'a> {
    phrase: &'a Phrase,
}

pub fn drawn(phrase: &Phrase) -> String {
    Drawn { phrase }.to_string()
}

fn pegs(thing: &Thing) -> Option<String> {
    let Thing::Code(rules, code) = *thing else { return None };
    (!rules.digits).then(|| Pegs { rules, colors: code.pegs() }.to_string())
}

fn color(thing: &Thing) -> Option<&'static str> {
    let Thing::Color(rules, color) = *thing else { return None };
    (!rules.digits).then(|| color.name())
}

/// Each key, and whether it is black. A score of none stays a word.
fn keys(thing: &Thing) -> Option<Vec<(char, bool)>> {
    let Thing::Score(rules, score) = *thing else { return None };
    Some(rules.spelling().keys(score).collect::<Vec<_>>()).filter(|keys| !keys.is_empty())
}
