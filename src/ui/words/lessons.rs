//! Lessons, in words.

use super::pegs::{code, color, keys, peg, row};
use super::reasoning::{explanation, technique_name};
use super::{Phrase, count, phrase};
use crate::app::mastermind::{Code, Guess, Row, Rules, Technique};
use crate::app::{Drill, DrillTask, Skill};

pub fn task(Drill { clues, task, .. }: &Drill) -> Phrase {
    match task {
        DrillTask::Find(_) => "Make one new mark that this technique proves: cross a colour out, or mark one as in the code.".into(),
        DrillTask::Fit(_) => phrase!(
            "Enter any code that would give {row} its score of {score}.",
            row = row(0),
            score = keys(clues.rules, clues.rows[0].score())
        ),
    }
}

/// The answer to a drill, worked out; for scoring, with a code that was given and fits.
pub fn worked(Drill { clues, task, .. }: &Drill, given: Option<Code>) -> Phrase {
    match task {
        DrillTask::Find(step) => explanation(&Row::all(&clues.rows), step),
        DrillTask::Fit(secret) => scoring(clues.rules, clues.rows[0], given.unwrap_or(*secret)),
    }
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

pub fn does_not_follow(rules: Rules, fitting: Code) -> Phrase {
    phrase!(
        "No: {code} fits all that is shown, and goes against that mark.",
        code = code(rules, fitting)
    )
}

pub fn done(technique: Technique, next: Option<Technique>) -> String {
    let next = next.map(|next| format!(" Next is {}.", technique_name(next))).unwrap_or_default();
    format!("{} is done.{next}", technique_name(technique))
}

/// "done; alone in 3 puzzles, hinted in 1".
pub fn standing(skill: &Skill) -> Option<String> {
    let puzzles = |number| count(number, ["puzzle", "puzzles"]);
    let parts = [
        skill.is_done.then(|| "done".to_owned()),
        (skill.alone > 0).then(|| format!("alone in {}", puzzles(skill.alone))),
        (skill.hinted > 0).then(|| format!("hinted in {}", puzzles(skill.hinted))),
    ];
    parts.into_iter().flatten().reduce(|all, next| all + ", " + &next)
}

/// For the statistics: the techniques that are mostly found alone, and the others that were met.
pub fn record(skills: &[Skill]) -> Option<String> {
    let met = skills.iter().filter(|skill| skill.alone + skill.hinted > 0);
    let (alone, hinted): (Vec<_>, Vec<_>) = met.partition(|skill| skill.alone > skill.hinted);
    let named = |lead: &str, skills: Vec<&Skill>| {
        let names = Vec::from_iter(skills.iter().map(|skill| technique_name(skill.technique)));
        (!names.is_empty()).then(|| format!("{lead}: {}.", names.join(", ")))
    };
    let parts = [
        named("Techniques that you mostly find alone", alone),
        named("Techniques that have taken a hint", hinted),
    ];
    parts.into_iter().flatten().reduce(|all, next| all + " " + &next)
}
