//! Why a guess has its grade, as a value. Each reason has a condition, which a test holds it to.

use super::review::Judged;
use crate::engine::Grade;
use crate::games::mastermind::Guess;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GuessReason {
    Hinted,
    OnlyCode,
    /// It fits every row, and nothing more can be asked of a last try.
    FairLastTry,
    /// No guess is better, by proof.
    Best {
        is_probe: bool,
    },
    /// It could not win, and is at least nearly the best.
    GoodProbe,
    NoneFoundBetter,
    /// It won, though another guess is clearly better on average.
    Forgiven,
    NearlyBest,
    /// A mistake: this earlier row, counted from 0, had ruled it out, and the best guess could win.
    RuledOut(usize, Guess, Better),
    /// A mistake: the best guess could not have won.
    MissedProbe(Better),
    Blunt(Better),
}

/// What sets the best guess above the one that was played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Better {
    CanWinOnLastTry,
    OnlyCode,
    /// The guess that was played could get only one score.
    TellsSomething,
    /// It leaves clearly fewer codes on average.
    LeavesFewer,
    FinishesSooner,
}

impl Judged {
    pub fn reason(&self) -> GuessReason {
        let is_probe = self.ruled_out_by.is_some();
        match (self.verdict().grade, self.ruled_out_by) {
            (Grade::Hinted, _) => GuessReason::Hinted,
            (Grade::Best, _) if self.before == 1 => GuessReason::OnlyCode,
            (Grade::Best, _) if self.last_try => GuessReason::FairLastTry,
            (Grade::Best, _) if self.exact => GuessReason::Best { is_probe },
            (Grade::Best | Grade::Good, Some(_)) => GuessReason::GoodProbe,
            (Grade::Best, None) => GuessReason::NoneFoundBetter,
            (Grade::Good, None) if self.is_forgiven() => GuessReason::Forgiven,
            (Grade::Good, None) => GuessReason::NearlyBest,
            _ if self.probe_was_best => GuessReason::MissedProbe(self.better()),
            (_, Some((turn, row))) => GuessReason::RuledOut(turn, row, self.better()),
            (_, None) => GuessReason::Blunt(self.better()),
        }
    }

    fn better(&self) -> Better {
        let [left, by_best] = self.leaves;
        // The two figures must differ as they are printed, and a mean below one code is no count.
        let clearly = if left < 10.0 { 0.1 } else { 1.0 };
        if self.last_try {
            Better::CanWinOnLastTry
        } else if self.before == 1 {
            Better::OnlyCode
        } else if left == self.before as f64 {
            Better::TellsSomething
        } else if by_best >= 1.0 && by_best + clearly < left {
            Better::LeavesFewer
        } else {
            Better::FinishesSooner
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::engine::Engine;
    use crate::games::mastermind::{Code, Rules, Terms, View};
    use crate::games::{Mastermind, Status};
    use crate::util::dice::Dice;
    use crate::util::progress::UNWATCHED;

    /// The mean number of codes that a guess leaves, where a win leaves none.
    fn leaves(guess: Code, codes: &[Code]) -> f64 {
        let groups =
            codes.iter().filter(|&&code| code != guess).counts_by(|&code| guess.score(code));
        groups.values().map(|size| size * size).sum::<usize>() as f64 / codes.len() as f64
    }

    fn is_true(judged: &Judged, rows: &[Guess], codes: &[Code], is_last: bool) -> bool {
        let (guess, best) = (judged.guess.code, judged.best);
        let (fits, best_fits) = (codes.contains(&guess), codes.contains(&best));
        let is_better = |better| match better {
            Better::CanWinOnLastTry => is_last && best_fits && !fits,
            Better::OnlyCode => codes == [best],
            Better::TellsSomething => codes.iter().map(|&code| guess.score(code)).all_equal(),
            Better::LeavesFewer => (1.0..leaves(guess, codes)).contains(&leaves(best, codes)),
            Better::FinishesSooner => judged.loss > 0.0,
        };
        match judged.reason() {
            GuessReason::Hinted | GuessReason::NoneFoundBetter => false,
            GuessReason::OnlyCode => codes == [guess],
            GuessReason::FairLastTry => is_last && fits,
            GuessReason::Best { is_probe } => judged.loss == 0.0 && is_probe != fits,
            GuessReason::GoodProbe => !fits && leaves(guess, codes) < codes.len() as f64,
            GuessReason::Forgiven => judged.guess.wins() && judged.loss > 0.0,
            GuessReason::NearlyBest => fits && judged.loss < 0.15,
            GuessReason::RuledOut(turn, row, better) => {
                rows[turn] == row && !row.allows(guess) && is_better(better)
            }
            GuessReason::MissedProbe(better) => !best_fits && is_better(better),
            GuessReason::Blunt(better) => fits && is_better(better),
        }
    }

    #[test]
    fn every_reason_is_true_of_its_position() {
        let (rules, mut judged_in_all) = (Rules::new(3, 4, true).unwrap(), 0);
        for seed in 0..900 {
            let dice = &mut Dice::nth("reasons", seed, 0);
            let (secret, tries) = (rules.deal(dice), 2 + seed as usize % 5);
            let codes = dice.shuffled(rules.codes()).into_iter().take(tries);
            let rows = codes.map(|code| Guess::new(code, code.score(secret)));
            let guesses = rows.take_while_inclusive(|row| !row.wins()).collect_vec();
            let terms = Terms { rules, tries: Some(tries as u16) };
            let view = View { player: None, terms, guesses, status: Status::Lost, secret: None };

            let mut codes = rules.codes();
            for (turn, judged) in Mastermind::review(&view, 0, &[], &Default::default(), UNWATCHED)
                .unwrap()
                .moves
                .iter()
                .enumerate()
            {
                assert!(
                    is_true(judged, &view.guesses, &codes, turn + 1 == tries),
                    "{:?} of {judged:?}",
                    judged.reason()
                );
                codes.retain(|&code| judged.guess.allows(code));
                judged_in_all += 1;
            }
        }
        assert!(judged_in_all > 3000);
    }
}
