//! Rows with their scores, on a worksheet.

use anyhow::Result;

use super::puzzle::{Entry, OnSheet};
use super::worksheet::Board;
use crate::app::mastermind::{Code, CodeClues, Mark};
use crate::app::{Marking, Marks};

#[derive(Clone)]
pub struct CodeBoard {
    pub clues: CodeClues,
    pub marks: Marks<Mark>,
    /// What stands in the row of the answer, once that is settled.
    pub answer: Option<Code>,
}

/// The marks that a text makes, if it is meant as marks.
pub(super) fn marking(clues: &CodeClues, text: &str) -> Result<Option<Marking<Mark>>> {
    Ok(Mark::read(clues.rules, text).transpose()?.map(Marking::Toggle))
}

impl OnSheet for CodeClues {
    fn board(&self, marks: &Marks<Mark>, answer: Option<&Code>) -> Board {
        Board::Code(CodeBoard {
            clues: self.clone(),
            marks: marks.clone(),
            answer: answer.copied(),
        })
    }

    fn read_entry(&self, _: &Marks<Mark>, text: &str) -> Result<Entry<Self>> {
        Ok(match marking(self, text)? {
            Some(marking) => Entry::Marks(marking),
            None => Entry::Answer(self.rules.read(text)?),
        })
    }
}
