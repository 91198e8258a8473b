//! What the things of a step are called.

use itertools::Itertools;

use super::number;
use crate::app::mastermind::{Color, Fact, Rules, Spelling};
use crate::ui::words::{Phrase, Thing, phrase};

pub const ORDINALS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];

/// "a", "a and b", "a, b and c".
/// "row 2", "rows 1 and 3".
pub fn rows(rows: &[usize]) -> Phrase {
    numbered("row", Thing::Row, rows, "and")
}

fn numbered(noun: &str, thing: fn(usize) -> Thing, all: &[usize], joint: &str) -> Phrase {
    match *all {
        [only] => thing(only).called(format_args!("{noun} {}", only + 1)),
        _ => {
            let numbers = Phrase::list(all.iter().map(|&nth| thing(nth).called(nth + 1)), joint);
            Phrase::from(format!("{noun}{} ", if joint == "and" { "s" } else { "" })) + numbers
        }
    }
}

pub fn often(times: usize) -> String {
    match times {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{} times", number(times)),
    }
}

pub struct Names<'a> {
    pub rules: Rules,
    pub spelling: &'a Spelling,
}

impl Names<'_> {
    pub fn color(&self, color: Color) -> Phrase {
        Thing::Color(self.rules, color).called(self.spelling.name(color))
    }

    pub fn colors(&self, facts: &[Fact]) -> Phrase {
        Phrase::list(facts.iter().map(|fact| self.color(fact.color())), "and")
    }

    /// What a colour stands on.
    pub fn seat(&self) -> &'static str {
        if self.spelling.is_digits() { "position" } else { "peg" }
    }

    /// "pegs 1 and 3". Beside digits, numbers would be confusing: "the first and third digits".
    pub fn pegs(&self, pegs: &[usize], joint: &str) -> Phrase {
        if !self.spelling.is_digits() {
            return numbered("peg", Thing::Peg, pegs, joint);
        }
        let plural = if pegs.len() > 1 && joint == "and" { "s" } else { "" };
        let ordinals = pegs.iter().map(|&peg| Thing::Peg(peg).called(ORDINALS[peg]));
        phrase!("the {which} digit{plural}", which = Phrase::list(ordinals, joint))
    }

    /// "red at peg 1", "6 as the first digit".
    pub fn placed(&self, color: Color, pegs: &[usize], joint: &str) -> Phrase {
        self.color(color)
            + if self.spelling.is_digits() { " as " } else { " at " }
            + self.pegs(pegs, joint)
    }

    /// Parts of a row or of the code: "two reds and a second blue", or "red at pegs 1 and 3".
    pub fn parts(&self, parts: &[Fact], joint: &str) -> Phrase {
        let is_first = |&(nth, part): &(usize, &Fact)| {
            parts[..nth].iter().all(|it| it.color() != part.color())
        };
        let of_color = |(_, first): (usize, &Fact)| {
            let color = first.color();
            let same = parts.iter().filter(|it| it.color() == color);
            let counted = match (*first, same.clone().count()) {
                (Fact::At(..) | Fact::NotAt(..), _) => {
                    return self.placed(
                        color,
                        &same.filter_map(|it| it.peg()).collect_vec(),
                        joint,
                    );
                }
                (Fact::AtLeast(_, nth @ 2..), 1) => {
                    [format!("a {} ", ORDINALS[nth - 1]), "".into()]
                }
                (_, 1) => Default::default(),
                (Fact::AtLeast(_, 1), times) => [format!("{} ", number(times)), "s".into()],
                (_, times) => [format!("{} more ", number(times)), "s".into()],
            };
            let [before, after] = counted;
            Phrase::from(before) + self.color(color) + after
        };
        Phrase::list(parts.iter().enumerate().filter(is_first).map(of_color), joint)
    }

    /// The parts of a row that count towards its score. Several places go by their pegs alone.
    pub fn share(&self, parts: &[Fact]) -> Phrase {
        let pegs = parts.iter().filter_map(|part| part.peg()).collect_vec();
        match pegs.len() {
            0 => self.parts(parts, "and"),
            1 if !self.spelling.is_digits() => self.parts(parts, "and"),
            _ => self.pegs(&pegs, "and"),
        }
    }

    /// Facts of one kind: "red and blue are in the code", "pegs 1 and 2 are not red".
    pub fn clause(&self, facts: &[Fact]) -> Phrase {
        let is = if facts.len() == 1 { " is " } else { " are " };
        let pegs = || self.pegs(&facts.iter().filter_map(|fact| fact.peg()).collect_vec(), "and");
        let count = match facts[0] {
            Fact::At(color, _) => return pegs() + is + self.color(color),
            Fact::NotAt(color, _) => return pegs() + is + "not " + self.color(color),
            Fact::AtLeast(_, 1) => "in the code".into(),
            Fact::AtMost(_, 0) => "not in the code".into(),
            Fact::AtLeast(_, times) => format!("in the code at least {}", often(times)),
            Fact::AtMost(_, times) => format!("in the code at most {}", often(times)),
        };
        self.colors(facts) + is + count
    }
}
