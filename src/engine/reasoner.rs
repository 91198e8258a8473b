//! What a kind of puzzle needs for its deals, hints and lessons: steps that a person can follow.

use crate::games::marks::Marks;
use crate::games::notes::Clues;
use crate::games::puzzle::Difficulty;
use crate::games::{AnyClues, AnyTechnique, TrainingPosition};
use crate::util::dice::Dice;

/// What a hint is about.
#[derive(Clone)]
pub enum Lead<C: Reasoner> {
    /// Something that fits every clue goes against these marks, taken together.
    Wrong(Vec<C::Mark>),
    Step(C::Step),
}

/// A position that shows one technique.
pub struct Drill<C: Reasoner> {
    pub clues: C,
    /// Those that the step rests on.
    pub marks: Marks<C::Mark>,
    pub task: DrillTask<C>,
}

pub enum DrillTask<C: Reasoner> {
    /// Make a mark that this step finds.
    Find(Box<C::Step>),
    /// Give an answer that fits the clues, as this one does.
    Fit(C::Answer),
}

/// What is to be said of some marks that were made in a drill.
pub enum DrillVerdict<C: Reasoner> {
    /// This step of the technique finds one of them.
    Found(Box<C::Step>),
    /// They stood already.
    Given,
    /// They hold, but the technique does not find them.
    Aside,
    /// This fits the clues, and goes against them.
    Wrong(C::Answer),
}

/// Why some rules have no puzzle of a level.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct NoSuchPuzzle(pub String);

pub trait Reasoner: Clues + Into<AnyClues> + Into<TrainingPosition> {
    type Rules;
    type Technique: Copy + Into<AnyTechnique>;
    type Step: Clone;

    /// A puzzle, and its [`Self::way`].
    fn deal(
        rules: Self::Rules,
        level: Difficulty,
        dice: &mut Dice,
    ) -> Result<(Self, Vec<Self::Step>), NoSuchPuzzle>;
    /// What a player with these marks should see next, if anything more follows.
    fn lead(&self, marks: &Marks<Self::Mark>) -> Option<Lead<Self>>;
    /// Every step, from no marks at all.
    fn way(&self) -> Vec<Self::Step>;
    /// It has none if the clues cannot be played.
    fn answers(&self) -> Vec<Self::Answer>;
    fn finds(step: &Self::Step) -> Vec<Self::Mark>;
    /// A step that goes beyond the techniques has none.
    fn technique(step: &Self::Step) -> Option<AnyTechnique>;

    /// That of the hardest technique on a way, unless a step goes beyond them.
    fn level(way: &[Self::Step]) -> Option<Difficulty> {
        let harder = |level: Difficulty, step| Some(level.max(Self::technique(step)?.level()));
        way.iter().try_fold(Difficulty::Easy, harder)
    }

    /// Clues whose way uses a technique.
    fn example(technique: Self::Technique) -> Option<Self>;
    fn drill(technique: Self::Technique, dice: &mut Dice) -> Option<Drill<Self>>;

    /// The drill that a lesson begins with. It is always the same one.
    fn worked_example(technique: Self::Technique) -> Option<Drill<Self>> {
        Self::drill(technique, &mut Dice::new("worked example", technique.into().name()))
    }

    fn judge(drill: &Drill<Self>, marks: &[Self::Mark]) -> DrillVerdict<Self>;
}
