//! The player keeps a secret in mind; the computer guesses, and the player scores.

use anyhow::Result;

use crate::app::Codebreaker;
use crate::app::mastermind::{Code, Guess, Rules, Score, Spelling};
use crate::ui::words::mastermind::broken;
use crate::ui::words::{Remark, Tone, count, sentence};
use crate::util::plain::folded;

const NOTHING: Score = Score { black: 0, white: 0 };

pub enum Scoring<'a> {
    /// These two add a key peg to the score in hand.
    Black,
    White,
    Give,
    /// Empties the score in hand; or if it is empty, takes the last one back.
    Undo,
    Entered(&'a str),
}

pub struct CodeMaker {
    breaker: Codebreaker,
    guess: Code,
    /// How many codes fit the scores so far.
    pub possible: usize,
    score: Score,
    /// Why the last input came to nothing.
    pub refusal: Option<Remark>,
}

impl CodeMaker {
    pub fn new(breaker: Codebreaker) -> Result<Self> {
        let (guess, possible) = breaker.guess()?;
        Ok(Self { breaker, guess, possible, score: NOTHING, refusal: None })
    }

    pub fn rules(&self) -> Rules {
        self.breaker.rules()
    }

    pub fn spelling(&self) -> &Spelling {
        &self.breaker.spelling
    }

    pub fn rows(&self) -> &[Guess] {
        &self.breaker.clues
    }

    /// The guess to score, with its score so far; or `None`, once the secret is found.
    pub fn pending(&self) -> Option<Guess> {
        (!self.breaker.has_won()).then(|| Guess::new(self.guess, self.score))
    }

    pub fn has_room(&self) -> bool {
        self.score.keys().count() < self.rules().pegs()
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub fn can_undo(&self) -> bool {
        self.score != NOTHING || !self.rows().is_empty()
    }

    pub fn standing(&self) -> Remark {
        match self.pending() {
            Some(_) => Tone::Plain
                .says(format!("{} possible.", count(self.possible, ["code is", "codes are"]))),
            None => Tone::Good.says(broken(self.rows().len())),
        }
    }

    pub fn handle(&mut self, input: Scoring) -> Result<()> {
        let (mut breaker, score) = (self.breaker.clone(), self.score);
        self.refusal = None;
        let scored = match input {
            Scoring::Entered(text) if ["undo", "u"].contains(&&*folded(text)) => {
                return self.handle(Scoring::Undo);
            }
            Scoring::Undo if score != NOTHING => {
                self.score = NOTHING;
                return Ok(());
            }
            Scoring::Undo => {
                breaker.clues.pop().map(drop).ok_or("there is no score to take back".into())
            }
            _ if breaker.has_won() => return Ok(()),
            Scoring::Black | Scoring::White => {
                let more = u8::from(self.has_room());
                let Score { black, white } = &mut self.score;
                *(if matches!(input, Scoring::Black) { black } else { white }) += more;
                return Ok(());
            }
            Scoring::Give => breaker.take(self.guess, score),
            Scoring::Entered(text) => text
                .parse()
                .map_err(|bad| format!("{bad}"))
                .and_then(|it| breaker.take(self.guess, it)),
        };
        match scored {
            Ok(()) => *self = Self::new(breaker)?,
            Err(why) => (self.refusal, self.score) = (Some(Tone::Bad.says(sentence(why))), NOTHING),
        }
        Ok(())
    }
}
