//! The notices of a game in play, in words.

use super::{Controls, Remark, Tone, Words, accuracy, hints, phrase, sentence, streak};
use crate::app::{Doubt, Notice};

/// What there is to say of a notice. Some are only drawn.
pub fn remarks<G: Words>(notice: &Notice<G>, view: &G::View, controls: &Controls) -> Vec<Remark> {
    let remark = match notice {
        Notice::AlreadyBegun => Tone::Plain
            .says("You have begun this game already, so here it is, with its options as before."),
        Notice::TornWrite => Tone::Bad.says(format!("The save {}.", super::TORN)),
        Notice::Refused(why) => Tone::Bad.says(sentence(why)),
        Notice::Confirm(Doubt::Resigning, warning) => {
            let warning = warning.map(|it| Tone::Bad.says(streak(it)));
            return warning
                .into_iter()
                .chain([Tone::Strong.says("Resign and see the secret?")])
                .collect();
        }
        &Notice::Confirm(Doubt::RuledOut(square), _) => Tone::Bad.says(phrase!(
            "{square} touches a sunk ship, so no ship can lie there. Go on?",
            square = square
        )),
        Notice::Hint { advice, named, reasoning, is_first_help } => {
            let step = reasoning
                .as_deref()
                .map(|(clues, hinted)| Tone::Plain.says(hints::stage(clues, hinted)));
            let stage = reasoning.as_deref().map(|(_, hinted)| hints::next_stage(hinted, controls));
            let assisted = if *is_first_help { " This game now counts as assisted." } else { "" };
            let said = match (named, stage) {
                (None, stage) => {
                    let what = if stage.is_some() { "the reason and the move" } else { "the move" };
                    let next =
                        Tone::Aside.says(format!("{} for {what}.{assisted}", controls.hint_again));
                    let figures = G::nudge_figures(advice).map(|it| Tone::Figures.says(it));
                    [Some(Tone::Plain.says(G::nudge(advice))), step, figures, Some(next)]
                }
                (Some(_), stage) => [
                    step,
                    Some(Tone::Plain.says(G::hint(view, advice))),
                    G::hint_figures(advice).map(|it| Tone::Figures.says(it)),
                    stage.map(|it| Tone::Aside.says(it)),
                ],
            };
            return said.into_iter().flatten().collect();
        }
        Notice::Verdict(review) => {
            Tone::Graded(G::verdicts(review)[0].grade).says(G::why_now(review))
        }
        Notice::OnlyLuckIsLeft => {
            let luck = "Only one-square ships are left, and finding them is luck.";
            Tone::Strong.says(format!("{luck} {} the rest; that is no assistance.", controls.auto))
        }
        Notice::Accuracy(figure) => Tone::Strong.says(accuracy(*figure)),
        Notice::Board | Notice::Ended(_) | Notice::Work(_) => return Vec::new(),
    };
    vec![remark]
}
