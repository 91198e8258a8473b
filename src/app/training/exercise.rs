//! One position to train on, and the marking of an answer to it.

use anyhow::Result;

use crate::engine::Grade;
use crate::engine::exercise::{self, Judgement};
use crate::games::mastermind::Code;
use crate::games::schedule::{Card, Kind, Theme};
use crate::games::{AnyGame, AnyMove, TrainingPosition};
use crate::util::dice::Dice;

#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Exercise {
    pub kind: Kind,
    /// A deduction has none.
    pub theme: Option<Theme>,
    /// In disguise.
    pub position: TrainingPosition,
    /// The codes that a probe is to choose between.
    pub codes_left: Vec<Code>,
    pub(in crate::app) original: TrainingPosition,
}

pub struct JudgedAnswer {
    /// What a review would make of the move.
    pub judgement: Judgement,
    /// The same grade, unless the theme asks for less than the best move.
    pub grade: Grade,
}

impl JudgedAnswer {
    pub fn passes(&self) -> bool {
        !self.grade.is_mistake()
    }
}

impl Exercise {
    /// A card looks the same until it has been tried.
    pub(in crate::app) fn of(card: &Card, original: TrainingPosition) -> Self {
        let dice =
            &mut Dice::new("disguise", format!("{} {}", original.clues().join(" "), card.attempts));
        let position = original.disguised(dice);
        let is_mistake = card.kind == Kind::Mistake;
        let theme = card.theme.or_else(|| is_mistake.then(|| exercise::theme(&position)));
        let to_probe = (theme == Some(Theme::Probe)).then(|| exercise::few_codes(&position));
        Self {
            kind: card.kind,
            theme,
            codes_left: to_probe.flatten().unwrap_or_default(),
            position,
            original,
        }
    }

    /// Fails on an answer that is no legal move.
    pub fn judge(&self, reply: AnyMove) -> Result<JudgedAnswer> {
        let mut judgement = exercise::judge(&self.position, reply)?;
        // A review's best guess may be a probe, which is no answer to a call for a code that fits.
        if let (AnyGame::Mastermind(judged), Some(Theme::Fit)) = (&mut judgement, self.theme)
            && judged.probe_was_best
        {
            let own = judged.ruled_out_by.is_none().then_some(judged.guess.code);
            judged.best =
                own.or_else(|| exercise::fitting_code(&self.position)).unwrap_or(judged.best);
        }
        let fits = matches!(&judgement, AnyGame::Mastermind(it) if it.ruled_out_by.is_none());
        let grade = match judgement.verdict().grade {
            grade if grade.is_mistake() && fits && self.theme == Some(Theme::Fit) => Grade::Good,
            grade => grade,
        };
        Ok(JudgedAnswer { judgement, grade })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mastermind::{Guess, Rules};

    #[test]
    fn the_answer_shown_for_a_code_that_fits_does_fit() {
        let rules = Rules::default();
        let row = |code, score: &str| Guess::new(rules.read(code).unwrap(), score.parse().unwrap());
        let clues = vec![row("boob", "KW"), row("yrry", "WW")];
        let position = TrainingPosition::Mastermind { rules, clues };
        let mut card = Card::new(Kind::Mistake, position.id().unwrap());
        card.theme = Some(Theme::Fit);
        let exercise = Exercise::of(&card, position);
        let TrainingPosition::Mastermind { clues, .. } = &exercise.position else { panic!() };
        let fits = |code: &Code| clues.iter().all(|row| row.allows(*code));

        let (right, wrong): (Vec<_>, Vec<_>) = rules.codes().into_iter().partition(fits);
        for &code in right.iter().chain(&wrong[..6]) {
            let answer = exercise.judge(AnyGame::Mastermind(code)).unwrap();
            let AnyGame::Mastermind(judged) = &answer.judgement else { panic!() };
            assert!(fits(&judged.best), "{} for {code}", judged.best);
            assert!(answer.passes() || !fits(&code));
        }
    }
}
