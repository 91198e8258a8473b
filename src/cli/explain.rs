//! `solve mastermind --explain`.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::engine::mastermind::Space;
use crate::engine::mastermind::reasoning::{Reasoning, Step};
use crate::games::mastermind::{Row, Spelling};
use crate::ui::text::layout::numbered_paragraphs;
use crate::ui::text::mastermind::numbered_rows;
use crate::ui::words::reasoning::explanation_in;

pub struct Explained {
    reasoning: Reasoning,
    spelling: Spelling,
}

impl Explained {
    pub fn new(space: &Space, clues: &[Row], spelling: Spelling) -> Self {
        Self { reasoning: Reasoning::new(space, clues), spelling }
    }

    fn sentence(&self, step: &Step) -> String {
        explanation_in(&self.spelling, &self.reasoning.rows, step).to_string()
    }

    pub fn text(&self) -> String {
        let steps =
            numbered_paragraphs(self.reasoning.steps.iter().map(|step| self.sentence(step)));
        let level = self.reasoning.difficulty.map(|level| format!("As a puzzle, this is {level}."));
        let parts =
            [numbered_rows(&self.reasoning.rows, &self.spelling), steps, level.unwrap_or_default()];
        Some(parts.iter().filter(|part| !part.is_empty()).join("\n\n"))
            .filter(|it| !it.is_empty())
            .unwrap_or("Without a clue, nothing follows.".into())
    }

    pub fn added_to(&self, mut fields: Value) -> Value {
        let step = |step: &Step| {
            let rows = step.rows.iter().map(|row| row + 1).collect_vec();
            json!({
                "rows": rows,
                "technique": step.technique.to_string(),
                "supposes": step.supposes(),
                "text": self.sentence(step),
                "facts": facts(step),
            })
        };
        fields["level"] = json!(self.reasoning.difficulty.map(|level| level.to_string()));
        fields["steps"] = self.reasoning.steps.iter().map(step).collect();
        fields
    }
}

/// Each colour's count and each peg that a step has narrowed.
fn facts(step: &Step) -> Vec<Value> {
    if step.finds.is_empty() {
        // Where no code fits, no colour is left even for the first peg.
        return vec![json!({"peg": 1, "colors": ""})];
    }
    let (before, after, rules) = (step.before, step.after, step.after.rules);
    let counted = rules
        .palette()
        .filter(|&it| (before.least(it), before.most(it)) != (after.least(it), after.most(it)));
    let counts = counted
        .map(|it| json!({"color": it.letter(), "min": after.least(it), "max": after.most(it)}));
    let narrowed = (0..rules.pegs()).filter(|&peg| before.colors_of(peg).ne(after.colors_of(peg)));
    let letters = |peg| after.colors_of(peg).map(|it| it.letter()).join("");
    let pegs = narrowed.map(|peg| json!({"peg": peg + 1, "colors": letters(peg)}));
    counts.chain(pegs).collect()
}
