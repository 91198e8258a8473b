//! A guess and its score from a real table: `rroo=KW`.

use super::{Guess, Rules};
use crate::util::plain::quoted;

#[derive(Debug, thiserror::Error)]
#[error("in the clue {typed}: {why}")]
pub struct BadClue {
    typed: String,
    why: String,
}

impl Rules {
    pub fn read_clue(self, text: &str) -> Result<Guess, BadClue> {
        let bad = |why: &dyn ToString| BadClue { typed: quoted(text), why: why.to_string() };
        let parts = text.split_once(['=', '＝']);
        let (code, score) =
            parts.ok_or_else(|| bad(&"type a guess, = and its score, such as rroo=KW"))?;
        let code = self.read(code).map_err(|why| bad(&why))?;
        Ok(Guess::new(code, score.parse().map_err(|why| bad(&why))?))
    }
}
