//! Reasoning, in sentences that a person would say. What a row scores is "in the code" or "in
//! place", and never anything else.

mod names;
mod speaker;
mod techniques;
#[cfg(test)]
mod tests;

use itertools::Itertools;

use self::names::Names;
use self::speaker::Speaker;
pub use self::techniques::{idea, title};
use super::{Phrase, phrase, thousands};
use crate::app::mastermind::{Fact, Mark, Row, Rules, Spelling, Step};

/// "a", "a and b", "a, b and c".
pub fn listed(items: impl IntoIterator<Item = impl ToString>, joint: &str) -> String {
    Phrase::list(items.into_iter().map(|item| item.to_string().into()), joint).to_string()
}

pub fn number(count: usize) -> String {
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
        .get(count)
        .map_or_else(|| thousands(count), |it| it.to_string())
}

/// Where to look and what for, without what is to be found there.
pub fn pointer(rules: Rules, step: &Step) -> Phrase {
    let (name, noun) = (title(step.technique), rules.noun());
    match step.rows[..] {
        [] => phrase!("Look at the {noun}s that are marked. The technique is \"{name}\"."),
        _ => {
            phrase!("Look at {rows}. The technique is \"{name}\".", rows = names::rows(&step.rows))
        }
    }
}

pub fn explanation(rows: &[Row], step: &Step) -> Phrase {
    explanation_in(&step.before.rules.spelling(), rows, step)
}

/// For a table with names of its own.
pub fn explanation_in(spelling: &Spelling, rows: &[Row], step: &Step) -> Phrase {
    Speaker { names: Names { rules: step.before.rules, spelling }, rows }.tell(step, false)
}

pub fn sentences(rows: &[impl Into<Row> + Copy], steps: &[Step]) -> Vec<Phrase> {
    let rows = Row::all(rows);
    steps.iter().map(|step| explanation(&rows, step)).collect()
}

/// First which colour to check, and then which of its marks. A mark may be true of the secret and
/// still not follow from the rows, so neither calls it false.
pub fn wrong_marks(rules: Rules, marks: &[Mark]) -> [Phrase; 2] {
    let names = Names { rules, spelling: &rules.spelling() };
    let some = if marks.len() == 1 { "one" } else { "some" };
    let colors =
        Phrase::list(marks.iter().map(|it| it.color()).dedup().map(|it| names.color(it)), "and");
    let facts = marks.iter().map(|&mark| Fact::from(mark));
    let (crossed, counted): (Vec<_>, Vec<_>) = facts.partition(|fact| fact.peg().is_some());
    let crossed = crossed.chunk_by(|a, b| a.color() == b.color()).map(|same| {
        let pegs = same.iter().filter_map(|fact| fact.peg()).collect_vec();
        if pegs.len() == rules.pegs() {
            return phrase!(
                "The rows do not rule {it} out altogether.",
                it = names.color(same[0].color())
            );
        }
        phrase!("The rows do not rule out {it}.", it = names.placed(same[0].color(), &pegs, "or"))
    });
    let counted = counted
        .iter()
        .map(|&it| phrase!("The rows do not show that {it}.", it = names.clause(&[it])));
    [
        phrase!(
            "The rows do not bear out {some} of your marks. Check those for {it}.",
            it = colors
        ),
        Phrase::joined(crossed.chain(counted), " "),
    ]
}
