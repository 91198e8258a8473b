//! A board to reason on. A puzzle, a round of training and a lesson each fill one in, so each front
//! end draws all three with one screen.

use anyhow::Result;

use super::{CodeBoard, refusal};
use crate::app::battleship::{Chart, Judged};
use crate::app::fleet_puzzle::Picture;
use crate::app::{Activity, AnyTechnique, GameKind, NextStep};
use crate::ui::words::{Phrase, Remark, Tone, phrase};
use crate::util::plain::folded;

#[derive(Clone, Copy, PartialEq)]
pub enum Input<'a> {
    /// An answer or some marks, as they are typed.
    Entered(&'a str),
    /// Once the answer is known, this shows the next step of the way to it.
    Hint,
    EarlierStep,
    Undo,
    /// To want it again is also a yes.
    GiveUp,
    Yes,
    No,
    GoOn,
    Lesson,
}

#[derive(Clone, Default)]
pub enum Board {
    #[default]
    Blank,
    Code(CodeBoard),
    Fleet(Picture),
    /// With the verdict on a shot, once there is one.
    Sea(Chart, Option<Box<Judged>>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Phase {
    #[default]
    Working,
    /// The player is asked whether they give up.
    Asking,
    /// There is something to read, and then another board.
    Reading,
    Finished,
}

/// All that there is to draw.
#[derive(Default)]
pub struct Sheet {
    /// A name and what follows it: "Puzzle", and "easy: 4 pegs, 6 colours".
    pub heading: [String; 2],
    pub board: Board,
    /// The task; or once it is done, the verdict.
    pub standing: Vec<Remark>,
    /// The first line has the headings.
    pub table: Vec<Vec<String>>,
    pub phase: Phase,
    /// Whether it asks for a mark, and not for an answer.
    pub wants_mark: bool,
    pub can_give_up: bool,
    pub is_solved: bool,
    /// Whether there is a way to the answer to step through.
    pub has_way: bool,
    /// What is offered once it is finished, and what a key or a button calls that.
    pub next: Option<(&'static str, NextStep)>,
    /// Sends how it went to a friend.
    pub share: Option<Activity>,
    /// Whether friends are likely to have the same one, so that it is worth sharing unasked.
    pub is_common: bool,
    /// What to say to a player who leaves now, and how they can come back.
    pub farewell: Option<(String, Option<Activity>)>,
}

/// What a hint says, and the technique that it is about.
pub type Hint = (Vec<Remark>, Option<AnyTechnique>);

/// What fills a worksheet in. An error is a refusal, unless it is a failure to save.
pub(super) trait Work {
    fn sheet(&self) -> Sheet;
    /// Returns what there is to say of it for the moment.
    fn enter(&mut self, text: &str) -> Result<Vec<Remark>>;
    fn undo(&mut self) -> Result<()>;
    fn hint(&mut self) -> Result<Hint>;
    /// Takes from the hint on show what the player's marks have made untrue.
    fn revise(&self, _: &mut Hint) {}
    /// Each step, with the board as it stands after it.
    fn way(&self) -> Vec<(Phrase, Board)>;
    fn go_on(&mut self) -> Result<()> {
        Ok(())
    }
    /// What to ask before [`Self::give_up`].
    fn question(&self) -> Vec<Remark> {
        Vec::new()
    }
    fn give_up(&mut self) -> Result<()> {
        Ok(())
    }
}

pub struct Worksheet {
    work: Box<dyn Work>,
    /// These remarks last until the next input, and the hint until the next hint or answer.
    pub passing: Vec<Remark>,
    pub hint: Hint,
    /// What is wrong with the logs. It is told until the first input.
    pub warnings: Vec<String>,
    is_asking: bool,
    way: Vec<(Phrase, Board)>,
    /// The step of the way that is on show.
    step: Option<usize>,
}

impl<'a> Input<'a> {
    pub fn read(text: &'a str) -> Self {
        match &*folded(text) {
            "hint" => Self::Hint,
            "undo" => Self::Undo,
            "resign" | "give up" => Self::GiveUp,
            "lesson" | "learn" => Self::Lesson,
            _ => Self::Entered(text),
        }
    }
}

impl Sheet {
    pub fn title(&self) -> String {
        let [name, rest] = &self.heading;
        if rest.is_empty() { name.clone() } else { format!("{name}, {rest}") }
    }
}

impl Worksheet {
    pub(super) fn new(work: impl Work + 'static) -> Self {
        let (passing, hint, warnings, is_asking, way, step) = Default::default();
        Self { work: Box::new(work), passing, hint, warnings, is_asking, way, step }
    }

    pub fn sheet(&self) -> Sheet {
        let mut sheet = self.work.sheet();
        if let Some((_, board)) = self.step.map(|nth| &self.way[nth]) {
            sheet.board = board.clone();
        }
        Sheet { phase: if self.is_asking { Phase::Asking } else { sheet.phase }, ..sheet }
    }

    /// One thing is said at a time: the most pressing.
    pub fn remarks(&self) -> Vec<Remark> {
        let step = self.step.map(|nth| {
            let (this, all) = (nth + 1, self.way.len());
            vec![Tone::Plain.says(phrase!("Step {this} of {all}. {step}", step = &self.way[nth].0))]
        });
        let said = [self.passing.clone(), step.unwrap_or_default(), self.hint.0.clone()];
        let said = said.into_iter().find(|it| !it.is_empty());
        let warnings =
            self.warnings.iter().map(|it| Tone::Bad.says(crate::ui::words::sentence(it)));
        warnings.chain(said.unwrap_or_else(|| self.work.sheet().standing)).collect()
    }

    pub fn is_on_the_way(&self) -> bool {
        self.step.is_some()
    }

    pub fn way(&self) -> Vec<Phrase> {
        self.work.way().into_iter().map(|(step, _)| step).collect()
    }

    /// Returns where to go, if the input leads away.
    pub fn handle(&mut self, input: Input) -> Result<Option<Activity>> {
        let (sheet, was_asking) = (self.work.sheet(), std::mem::take(&mut self.is_asking));
        (self.passing, self.warnings) = Default::default();
        let done = match (input, sheet.phase) {
            (Input::Lesson, _) => {
                let game = match sheet.board {
                    Board::Fleet(_) => GameKind::Battleship,
                    Board::Blank | Board::Code(_) | Board::Sea(..) => GameKind::Mastermind,
                };
                return Ok(Some(self.hint.1.map_or(Activity::Lessons(game), Activity::Lesson)));
            }
            (Input::GoOn, Phase::Finished) => return Ok(sheet.next.map(|(_, next)| next.activity)),
            (Input::GoOn, Phase::Reading) => self.work.go_on(),
            (_, Phase::Reading | Phase::Finished) => {
                self.walk(input, sheet.has_way);
                return Ok(None);
            }
            (Input::Yes | Input::GiveUp, _) if was_asking => self.work.give_up(),
            (Input::Entered(text), _) if was_asking && ["y", "yes"].contains(&&*folded(text)) => {
                self.work.give_up()
            }
            (Input::Entered(text), _) if was_asking && ["n", "no"].contains(&&*folded(text)) => {
                Ok(())
            }
            (Input::GiveUp, _) if sheet.can_give_up => {
                (self.is_asking, self.passing) = (true, self.work.question());
                Ok(())
            }
            (Input::GiveUp, _) => {
                Err(anyhow::anyhow!("give your best answer; after a miss you are shown the way"))
            }
            (Input::Entered(text), _) => self.work.enter(text).map(|said| self.passing = said),
            (Input::Undo, _) => self.work.undo(),
            (Input::Hint, _) => self.work.hint().map(|hint| self.hint = hint),
            (Input::Yes | Input::No | Input::GoOn | Input::EarlierStep, _) => Ok(()),
        };
        if let Err(error) = done {
            self.passing = refusal(error)?;
        } else if input == Input::GoOn && sheet.phase == Phase::Reading
            || self.work.sheet().phase != sheet.phase
        {
            (self.hint, self.way, self.step) = Default::default();
        } else if matches!(input, Input::Entered(_) | Input::Undo) && !self.hint.0.is_empty() {
            self.work.revise(&mut self.hint);
        }
        Ok(None)
    }

    /// Past either end of the way is the verdict again.
    fn walk(&mut self, input: Input, has_way: bool) {
        if has_way && self.way.is_empty() && input == Input::Hint {
            self.way = self.work.way();
        }
        self.step = match input {
            Input::Hint => {
                Some(self.step.map_or(0, |nth| nth + 1)).filter(|&nth| nth < self.way.len())
            }
            Input::EarlierStep => self.step.and_then(|nth| nth.checked_sub(1)),
            _ => self.step,
        };
    }
}
