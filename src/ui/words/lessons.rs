//! Lessons, in words.

use super::puzzle::PuzzleWords;
use super::{Phrase, count};
use crate::app::{AnyTechnique, Drill, DrillTask, Skill, with_puzzle};

pub fn technique_name(technique: AnyTechnique) -> &'static str {
    with_puzzle!(technique, it => C::technique_words(it)[0])
}

pub fn idea(technique: AnyTechnique) -> &'static str {
    with_puzzle!(technique, it => C::technique_words(it)[1])
}

/// The answer to a drill, worked out; with the one that was given, if that fits.
pub fn worked<C: PuzzleWords>(drill: &Drill<C>, given: Option<&C::Answer>) -> Phrase {
    match &drill.task {
        DrillTask::Find(step) => drill.clues.explanation(step),
        DrillTask::Fit(answer) => drill.clues.why_it_fits(given.unwrap_or(answer)),
    }
}

pub fn done(technique: AnyTechnique, next: Option<AnyTechnique>) -> String {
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

/// Why a technique is the one to practise.
#[cfg(any(test, target_family = "wasm"))]
pub fn why_practise(skill: &Skill) -> String {
    match skill.is_weak() {
        true => format!("It took a hint in {}.", count(skill.hinted, ["puzzle", "puzzles"])),
        false => "This is your next lesson.".into(),
    }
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
