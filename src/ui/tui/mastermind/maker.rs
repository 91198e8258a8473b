//! The player makes a secret and keeps it in mind; the computer guesses, and the player scores.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::board;
use super::entry::Entry;
use crate::app::mastermind::{Code, Guess, Score, Terms, View};
use crate::app::{Codebreaker, Status};
use crate::ui::look;
use crate::ui::tui::canvas::{Canvas, beyond, span};
use crate::ui::tui::screen::{Context, Go, Input, Legend, Screen};
use crate::ui::words::mastermind::{broken, score};
use crate::ui::words::{count, sentence};

const NOTHING: Score = Score { black: 0, white: 0 };

pub struct MakerScreen {
    breaker: Codebreaker,
    /// The guess to score, and how many codes are possible.
    guess: (Code, usize),
    score: Score,
    refusal: Option<String>,
}

impl MakerScreen {
    pub fn new(breaker: Codebreaker) -> Result<Self> {
        Ok(Self { guess: breaker.guess()?, breaker, score: NOTHING, refusal: None })
    }
}

impl Screen for MakerScreen {
    fn title(&self) -> String {
        "Code maker: think of a secret, and the computer finds it".into()
    }

    fn keys(&self) -> Vec<Legend> {
        let scoring =
            [("k", "right place"), ("w", "elsewhere"), ("Bksp", "erase"), ("Enter", "score")];
        scoring.into_iter().filter(|_| !self.breaker.has_won()).chain([("u", "undo")]).collect()
    }

    fn help(&self) -> String {
        "Think of a secret of 4 pegs, and tell nobody. Score the guess on top: press k for each peg \
         in the right place and w for each that belongs elsewhere, and then Enter. u takes back a score.\n\
         For other rules, use: pegboard solve mastermind --interactive"
            .into()
    }

    fn has_board(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (breaker, (code, possible)) = (&self.breaker, self.guess);
        let pending = (!breaker.has_won()).then(|| Guess::new(code, self.score));
        let view = View {
            terms: Terms { rules: breaker.rules(), tries: None },
            guesses: breaker.clues.iter().copied().chain(pending).collect(),
            status: Status::Unfinished,
            secret: None,
        };
        let (inside, panel) = board::frame(canvas, area, breaker.rules(), None);
        board::history(canvas, inside, &view, &Entry::default(), &[]);
        let below = Entry::default().palette(canvas, panel, breaker.rules()) + 1;
        let note = match pending {
            Some(_) => format!(
                "Score the guess on top. {} possible. {}",
                count(possible, ["code is", "codes are"]),
                score(&breaker.spelling)
            )
            .into(),
            None => span(look::good(), broken(breaker.clues.len())),
        };
        let refusal = self.refusal.iter().map(|reason| span(look::BAD, reason));
        canvas.paragraphs(beyond(panel, 0, below), refusal.chain([note]));
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        let (Input::Key(key), mut breaker) = (input, self.breaker.clone()) else {
            return Ok(Go::Stay);
        };
        let has_room = self.score.keys().count() < breaker.rules().pegs();
        match key {
            KeyCode::Char('u') => {
                breaker.clues.pop();
                *self = Self::new(breaker)?;
            }
            _ if breaker.has_won() => return Ok(Go::Unknown),
            KeyCode::Char('k' | 'b') if has_room => self.score.black += 1,
            KeyCode::Char('w') if has_room => self.score.white += 1,
            KeyCode::Backspace => self.score = NOTHING,
            KeyCode::Enter => match breaker.check(self.guess.0, self.score) {
                Ok(clue) => {
                    breaker.clues.push(clue);
                    *self = Self::new(breaker)?;
                }
                Err(reason) => (self.refusal, self.score) = (Some(sentence(reason)), NOTHING),
            },
            _ => return Ok(Go::Unknown),
        }
        Ok(Go::Stay)
    }
}
