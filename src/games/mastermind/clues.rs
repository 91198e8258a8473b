//! Rows with their scores, and no secret behind them.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::{Code, Guess, Mark, Rules, Terms};
use crate::games::marks::Marks;
use crate::games::notes::Clues;
use crate::games::{AnyGame, AnyTerms};

/// These names are part of the save format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Mastermind", deny_unknown_fields)]
pub struct CodeClues {
    pub rules: Rules,
    pub rows: Vec<Guess>,
}

impl CodeClues {
    /// The first row, counted from 0, that would have had another score if this were the secret.
    pub fn broken_by(&self, code: Code) -> Option<usize> {
        self.rows.iter().position(|row| !row.allows(code))
    }
}

impl Clues for CodeClues {
    type Mark = Mark;
    type Answer = Code;

    fn terms(&self) -> AnyTerms {
        AnyGame::Mastermind(Terms { rules: self.rules, tries: None })
    }

    fn written(&self) -> Vec<String> {
        self.rows.iter().map(|row| format!("{}={},{}", row.code, row.black, row.white)).collect()
    }

    fn check(&self) -> Result<()> {
        let rules = self.rules;
        Rules::new(rules.pegs() as u8, rules.colors() as u8, rules.repeats())?;
        Ok(self.rows.iter().try_for_each(|row| rules.admit(row.code.pegs()).map(drop))?)
    }

    fn check_mark(&self, mark: Mark) -> Result<()> {
        Ok(mark.check(self.rules).map(drop)?)
    }

    fn displaced(&self, standing: &Marks<Mark>, new: &[Mark]) -> Vec<Mark> {
        let holds = |mark: &Mark| standing.has(*mark) || new.contains(mark);
        let is_gone = |color| Mark::everywhere(self.rules, color).iter().all(holds);
        let is_count = |mark: &Mark| matches!(mark, Mark::AtLeast { .. });
        let clashes = |old: &Mark| {
            is_gone(old.color())
                && new.iter().any(|it| it.color() == old.color() && is_count(it) != is_count(old))
        };
        standing.iter().filter(|old| !new.contains(old)).filter(clashes).collect()
    }

    fn fit(&self, code: &Code) -> Result<bool> {
        Ok(self.broken_by(self.rules.admit(code.pegs())?).is_none())
    }
}
