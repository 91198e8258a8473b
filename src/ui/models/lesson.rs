//! A lesson, as a worksheet: the idea with a worked example, and then drills.

use anyhow::{Result, bail};

use super::puzzle::{Entry, OnSheet};
use super::worksheet::{Board, Hint, Phase, Sheet, Work, Worksheet};
use crate::app::{
    Activity, AnyTechnique, App, Change, DRILLS, Drill, DrillTask, DrillVerdict, GameKind, Lesson,
    Marking, Menu, with_puzzle,
};
use crate::ui::words::lessons::{self as words, idea, technique_name};
use crate::ui::words::{Phrase, Remark, Tone, hints};

const MARKS_STAY: &str = "the marks of a drill are given, and stay";

pub fn lessons(app: &App, game: GameKind) -> Menu {
    Menu::of_lessons(app, game, |technique| [technique_name(technique), idea(technique)])
}

enum Page<Answer> {
    Example,
    Drill,
    /// With the answer that was given, where one was asked for.
    Verdict(Vec<Remark>, Option<Answer>),
    Done(Option<AnyTechnique>),
}

struct LessonPages<C: OnSheet> {
    lesson: Lesson<C>,
    page: Page<C::Answer>,
    /// How many drills have been set.
    drills: usize,
}

impl Worksheet {
    pub fn of_lesson(app: &App, technique: AnyTechnique) -> Result<Self> {
        with_puzzle!(technique, it => {
            Ok(Self::new(LessonPages { lesson: app.lesson::<C>(it)?, page: Page::Example, drills: 0 }))
        })
    }
}

impl<C: OnSheet> LessonPages<C> {
    fn board(&self, is_worked_out: bool, given: Option<&C::Answer>) -> Board {
        let Drill { clues, marks, task } = &self.lesson.drill;
        let (mut marks, mut answer) = (marks.clone(), given);
        match task {
            DrillTask::Find(step) if is_worked_out => marks.apply(&Change::adding(C::finds(step))),
            DrillTask::Fit(fitting) if is_worked_out => answer = given.or(Some(fitting)),
            _ => {}
        }
        clues.board(&marks, answer)
    }

    /// `fault` says what is wrong with the answer, if anything is.
    fn conclude(&mut self, fault: Option<Phrase>, given: Option<C::Answer>) -> Result<Vec<Remark>> {
        let is_solved = self.lesson.record(fault.is_none())?;
        let worked = words::worked(&self.lesson.drill, given.as_ref().filter(|_| fault.is_none()));
        let verdict = match fault {
            Some(fault) => Tone::Bad.says(fault),
            None if is_solved => Tone::Good.says("Yes."),
            None => Tone::Strong.says("Yes. The hint gave that away, so try one alone."),
        };
        self.page = Page::Verdict(vec![verdict, Tone::Plain.says(worked)], given);
        Ok(Vec::new())
    }
}

impl<C: OnSheet> Work for LessonPages<C> {
    fn sheet(&self) -> Sheet {
        let (technique, solved) = (self.lesson.technique(), self.lesson.solved);
        let heading = |page: String| [format!("Lesson: {}", technique_name(technique)), page];
        let drill = heading(format!("drill {}, with {solved} of {DRILLS} solved", self.drills));
        let reading = Sheet { phase: Phase::Reading, ..Sheet::default() };
        match &self.page {
            Page::Example => Sheet {
                heading: heading("an example".into()),
                // The step is read against the marks that stand before it.
                board: self.board(matches!(self.lesson.drill.task, DrillTask::Fit(_)), None),
                standing: vec![
                    Tone::Strong.says(idea(technique)),
                    Tone::Plain.says(words::worked(&self.lesson.drill, None)),
                ],
                ..reading
            },
            Page::Drill => Sheet {
                heading: drill,
                board: self.board(false, None),
                standing: vec![Tone::Plain.says(C::drill_task(&self.lesson.drill))],
                wants_mark: matches!(self.lesson.drill.task, DrillTask::Find(_)),
                ..Sheet::default()
            },
            Page::Verdict(said, given) => Sheet {
                heading: drill,
                board: self.board(true, given.as_ref()),
                standing: said.clone(),
                ..reading
            },
            Page::Done(next) => Sheet {
                heading: heading(String::new()),
                standing: vec![Tone::Good.says(words::done(technique, *next))],
                phase: Phase::Finished,
                is_solved: true,
                next: Some(match *next {
                    Some(next) => {
                        ("next lesson", Activity::Lesson(next).offered("For the next lesson"))
                    }
                    None => (
                        "all lessons",
                        Activity::Lessons(GameKind::of(&technique)).offered("For all the lessons"),
                    ),
                }),
                ..Sheet::default()
            },
        }
    }

    fn enter(&mut self, text: &str) -> Result<Vec<Remark>> {
        let drill @ Drill { clues, marks, task } = &self.lesson.drill;
        let made = match (task, clues.read_entry(marks, text)?) {
            (DrillTask::Fit(_), Entry::Answer(given)) => {
                return self.conclude(clues.fault(&given), Some(given));
            }
            (DrillTask::Fit(_), _) => bail!("this drill asks for a code, and needs no marks"),
            (_, Entry::Answer(_)) => {
                bail!("this drill asks for a mark, and not for the whole code")
            }
            (_, Entry::Marks(Marking::Toggle(made))) => made,
            (_, Entry::Marks(Marking::Change(change))) if change.remove.is_empty() => change.add,
            (_, Entry::Marks(_)) => bail!(MARKS_STAY),
        };
        match C::judge(drill, &made) {
            DrillVerdict::Found(step) => {
                self.lesson.drill.task = DrillTask::Find(step);
                self.conclude(None, None)
            }
            DrillVerdict::Wrong(fitting) => {
                self.conclude(Some(clues.refutation(&made, &fitting)), None)
            }
            DrillVerdict::Given => bail!("that is marked already; find something new"),
            DrillVerdict::Aside => Ok(vec![
                Tone::Plain.says("That is true, but it takes another technique. Try again."),
            ]),
        }
    }

    fn undo(&mut self) -> Result<()> {
        bail!(MARKS_STAY)
    }

    fn hint(&mut self) -> Result<Hint> {
        let (has_pointed, hinted) = (self.lesson.hints > 0, self.lesson.hint());
        let said = match hinted {
            Some(hinted) => hints::stage(&self.lesson.drill.clues, &hinted),
            None if has_pointed => words::worked(&self.lesson.drill, None),
            None => idea(self.lesson.technique()).into(),
        };
        let then =
            if has_pointed { "Now enter that yourself." } else { "Another hint gives it away." };
        Ok((vec![Tone::Plain.says(said), Tone::Aside.says(then)], None))
    }

    fn way(&self) -> Vec<(Phrase, Board)> {
        Vec::new()
    }

    fn go_on(&mut self) -> Result<()> {
        if self.lesson.solved >= DRILLS {
            self.page = Page::Done(self.lesson.next());
        } else {
            self.lesson.next_drill()?;
            (self.page, self.drills) = (Page::Drill, self.drills + 1);
        }
        Ok(())
    }
}
