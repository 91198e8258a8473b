//! Marks, and the three stages of a hint, in words.

use super::pegs::color;
use super::puzzle::PuzzleWords;
use super::{Controls, Phrase, Remark, Tone};
use crate::app::mastermind::{Color, Mark, Rules};
use crate::app::{AnyTechnique, Hinted, Lead, Marks, Reasoner, Stage};

/// The explanation stays while its marks are made, so that the two can be seen together.
pub fn stage<C: PuzzleWords>(clues: &C, Hinted { stage, lead }: &Hinted<C>) -> Phrase {
    match (lead, stage) {
        (Lead::Step(step), Stage::Point) => clues.pointer(step),
        (Lead::Step(step), _) => clues.explanation(step),
        (Lead::Wrong(marks), stage) => {
            let [pointer, explanation] = clues.wrong_marks(marks);
            if *stage == Stage::Point { pointer } else { explanation }
        }
    }
}

/// What another hint will do.
pub fn next_stage(
    Hinted { stage, lead }: &Hinted<impl Reasoner>,
    Controls { hint_again, .. }: &Controls,
) -> String {
    match (stage, lead) {
        (Stage::Point, Lead::Step(_)) => format!("{hint_again} for the reason."),
        (Stage::Point, Lead::Wrong(_)) => format!("{hint_again} to see which."),
        (Stage::Explain, Lead::Step(_)) => format!("{hint_again} to mark it."),
        (Stage::Explain, Lead::Wrong(_)) => format!("{hint_again} to take that back."),
        (Stage::Mark, Lead::Step(_)) => "That is now marked.".into(),
        (Stage::Mark, Lead::Wrong(_)) => "That is now taken back.".into(),
    }
}

/// A hint on some clues, and its technique.
pub fn given<C: PuzzleWords>(
    clues: &C,
    hinted: Option<&Hinted<C>>,
    controls: &Controls,
) -> (Vec<Remark>, Option<AnyTechnique>) {
    let Some(hinted) = hinted else { return (vec![Tone::Plain.says(C::NO_MORE_STEPS)], None) };
    (
        vec![
            Tone::Plain.says(stage(clues, hinted)),
            Tone::Aside.says(next_stage(hinted, controls)),
        ],
        hinted.technique(),
    )
}

pub fn is_out(marks: &Marks<Mark>, color: Color, peg: usize) -> bool {
    marks.has(Mark::Out { color, peg })
}

pub fn is_out_everywhere(rules: Rules, marks: &Marks<Mark>, color: Color) -> bool {
    (0..rules.pegs()).all(|peg| is_out(marks, color, peg))
}

/// Whether some marks say more than which colours are crossed out altogether.
pub fn need_a_grid(rules: Rules, marks: &Marks<Mark>) -> bool {
    marks.iter().any(|mark| {
        !matches!(mark, Mark::Out { .. }) || !is_out_everywhere(rules, marks, mark.color())
    })
}

/// What the marks say of whole colours, if anything: how often they are in the code, or that they are not.
pub fn counts(rules: Rules, marks: &Marks<Mark>) -> Option<Phrase> {
    let times = |times: usize| {
        ["once".into(), "twice".into()]
            .into_iter()
            .nth(times - 1)
            .unwrap_or(format!("{times} times"))
    };
    let counted = |of: Color| {
        let own = marks.iter().filter(|mark| mark.color() == of);
        let least = own
            .clone()
            .filter_map(|it| if let Mark::AtLeast { times, .. } = it { Some(times) } else { None })
            .max();
        let most = own
            .filter_map(|it| if let Mark::AtMost { times, .. } = it { Some(times) } else { None })
            .min();
        let how_often = match (least, most) {
            (None, None) => return None,
            (Some(1), None) => String::new(),
            (Some(least), None) => format!(" at least {}", times(least)),
            (None, Some(most)) => format!(" at most {}, if at all", times(most)),
            (Some(least), Some(most)) if least == most => format!(" exactly {}", times(most)),
            (Some(least), Some(most)) => format!(" {least} to {most} times"),
        };
        Some(color(rules, of) + how_often)
    };
    let counts = Phrase::joined(rules.palette().filter_map(counted), "; ");
    let out = rules.palette().filter(|&it| is_out_everywhere(rules, marks, it));
    let out = Phrase::joined(out.map(|it| color(rules, it)), ", ");
    let lists = [("In the code: ", counts), ("Not in the code: ", out)].into_iter();
    let said =
        lists.filter(|(_, it)| !it.is_empty()).map(|(lead, it)| Phrase::from(lead) + it + ".");
    Some(Phrase::joined(said, " ")).filter(|it| !it.is_empty())
}
