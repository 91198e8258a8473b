//! The notices of a game in play, in words.

use super::{Words, accuracy, grade, sentence};
use crate::app::{Doubt, Grade, Notice};

/// How a front end tells the player to do a thing.
pub struct Controls {
    pub hint_again: &'static str,
    pub auto: &'static str,
}

/// How a remark should look.
#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Aside,
    Strong,
    Bad,
    Graded(Grade),
}

pub type Remark = (Tone, String);

/// What there is to say of a notice. Some are only drawn.
pub fn remarks<G: Words>(notice: &Notice<G>, view: &G::View, controls: &Controls) -> Vec<Remark> {
    let remark = match notice {
        Notice::AlreadyBegun => (
            Tone::Plain,
            "You have begun this puzzle already, so here it is, with its options as before.".into(),
        ),
        Notice::TornWrite => (Tone::Bad, format!("The save {}.", super::TORN)),
        Notice::Refused(why) => (Tone::Bad, sentence(why)),
        Notice::Confirm(Doubt::Resigning) => (Tone::Strong, "Resign and see the secret?".into()),
        Notice::Confirm(Doubt::RuledOut(square)) => {
            (Tone::Bad, format!("{square} touches a sunk ship, so no ship can lie there. Go on?"))
        }
        Notice::Nudge { advice, is_first_help } => {
            let assisted = if *is_first_help { " This game now counts as assisted." } else { "" };
            let next = format!("{} for the move.{assisted}", controls.hint_again);
            return vec![(Tone::Plain, G::nudge(advice)), (Tone::Aside, next)];
        }
        Notice::Hint { advice, .. } => (Tone::Plain, G::hint(view, advice)),
        Notice::Verdict(review) => {
            let judged = G::verdicts(review)[0].grade;
            (Tone::Graded(judged), format!("{}. {}", grade(judged), G::why_now(review)))
        }
        Notice::OnlyLuckIsLeft => {
            let luck = "Only one-square ships are left, and finding them is luck.";
            (Tone::Strong, format!("{luck} {} the rest; that is no assistance.", controls.auto))
        }
        Notice::Accuracy(figure) => (Tone::Strong, accuracy(*figure)),
        Notice::Board | Notice::Ended(_) | Notice::Work(_) => return Vec::new(),
    };
    vec![remark]
}
