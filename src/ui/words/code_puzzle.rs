//! A code puzzle, in words.

use super::mastermind::spaced;
use super::pegs::{code, color, keys, peg, row};
use super::puzzle::{PuzzleWords, lock_score};
use super::{Phrase, Thing, Words, capitalized, phrase, reasoning, thousands};
use crate::app::mastermind::{Code, CodeClues, Guess, Mark, Row, Rules, Step, Technique, Terms};
use crate::app::{Drill, DrillTask, Mastermind};

impl PuzzleWords for CodeClues {
    const NAME: &str = "puzzle";
    const NO_MORE_STEPS: &str =
        "Every step is taken. Now enter a code that keeps to the marks and fits each row.";

    fn technique_words(technique: Technique) -> [&'static str; 2] {
        [reasoning::title(technique), reasoning::idea(technique)]
    }

    fn kind(&self) -> String {
        match self.rules {
            Rules::LOCK => "a lock of three digits".into(),
            rules => Mastermind::rules(Terms { rules, tries: None }),
        }
    }

    fn task(&self, fitting: usize) -> String {
        let asked = match fitting {
            1 => "Exactly one code gives every row its score. Which?".into(),
            _ => format!("{} codes give every row its score. Find one.", thousands(fitting)),
        };
        match self.rules.repeats() {
            true => format!("{asked} {}s may repeat.", capitalized(self.rules.noun())),
            false => format!("{asked} No {} repeats.", self.rules.noun()),
        }
    }

    fn pointer(&self, step: &Step) -> Phrase {
        reasoning::pointer(self.rules, step)
    }

    fn explanation(&self, step: &Step) -> Phrase {
        reasoning::explanation(&Row::all(&self.rows), step)
    }

    fn wrong_marks(&self, marks: &[Mark]) -> [Phrase; 2] {
        reasoning::wrong_marks(self.rules, marks)
    }

    fn revealed(&self, &answer: &Code, fitting: usize) -> Phrase {
        let which = if fitting == 1 { "The code" } else { "A code that fits" };
        let code = Thing::Code(self.rules, answer).called(spaced(self.rules, answer));
        phrase!("{which} is {code}.", code = code)
    }

    fn fault(&self, &answer: &Code) -> Option<Phrase> {
        broken_row(self, answer)
    }

    fn drill_task(Drill { clues, task, .. }: &Drill<Self>) -> Phrase {
        match task {
            DrillTask::Find(_) => "Make one new mark that this technique proves: cross a colour out, or mark one as in the code.".into(),
            DrillTask::Fit(_) => phrase!(
                "Enter any code that would give {row} its score of {score}.",
                row = row(0),
                score = keys(clues.rules, clues.rows[0].score())
            ),
        }
    }

    fn why_it_fits(&self, &secret: &Code) -> Phrase {
        scoring(self.rules, self.rows[0], secret)
    }

    fn refutation(&self, _: &[Mark], &fitting: &Code) -> Phrase {
        phrase!(
            "No: {code} fits all that is shown, and goes against that mark.",
            code = code(self.rules, fitting)
        )
    }
}

/// Why a code does not fit, if it does not.
pub fn broken_row(clues: &CodeClues, given: Code) -> Option<Phrase> {
    let (rules, nth) = (clues.rules, clues.broken_by(given)?);
    let scores = [clues.rows[nth].code.score(given), clues.rows[nth].score()];
    let breaks = phrase!("{code} breaks {row}", code = code(rules, given), row = row(nth));
    Some(
        breaks
            + match scores.map(|score| lock_score(rules, score)) {
                [Some(would), Some(got)] => {
                    phrase!(
                        ". That row says \"{got}\"; with {code} it would say \"{would}\".",
                        code = code(rules, given)
                    )
                }
                _ => {
                    let [would, got] = scores.map(|score| keys(rules, score));
                    phrase!(
                        ", which would score {would}, and scored {got}.",
                        would = would,
                        got = got
                    )
                }
            },
    )
}

fn scoring(rules: Rules, guess: Guess, secret: Code) -> Phrase {
    let pegs = guess.code.pegs().iter().zip(secret.pegs()).enumerate();
    let (in_place, others): (Vec<_>, Vec<_>) = pegs.partition(|(_, (own, hidden))| own == hidden);
    let mut unmatched: Vec<_> = others.iter().map(|(_, (_, hidden))| hidden).collect();
    let elsewhere = others.iter().filter_map(|&(at, (own, _))| {
        unmatched.swap_remove(unmatched.iter().position(|hidden| **hidden == own)?);
        Some(phrase!(
            "Its {color} at {peg} is in the code, but not in place: a white key.",
            color = color(rules, *own),
            peg = peg(at)
        ))
    });
    let in_place = in_place.iter().map(|&(at, (own, _))| {
        phrase!(
            "Its {color} at {peg} is in place: a black key.",
            color = color(rules, *own),
            peg = peg(at)
        )
    });
    let start = phrase!(
        "Take {row}, and say that the code is {secret}.",
        row = row(0),
        secret = code(rules, secret)
    );
    let end = phrase!(
        "So it scores {score}. The order of the keys says nothing of which pegs earned them.",
        score = keys(rules, guess.score())
    );
    Phrase::joined([start].into_iter().chain(in_place).chain(elsewhere).chain([end]), " ")
}
