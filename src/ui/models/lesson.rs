//! A lesson, as a worksheet: the idea with a worked example, and then drills.

use anyhow::{Result, bail};

use super::worksheet::{Board, CodeBoard, Hint, Phase, Sheet, Work, Worksheet};
use crate::app::mastermind::{Code, Mark, Technique};
use crate::app::{Activity, App, Change, DRILLS, Drill, DrillTask, DrillVerdict, Lesson, Menu};
use crate::ui::words::reasoning::{idea, technique_name};
use crate::ui::words::{Phrase, Remark, Tone, hints, lessons as words, puzzle};

pub fn lessons(app: &App) -> Menu {
    Menu::of_lessons(app, |technique| [technique_name(technique), idea(technique)])
}

enum Page {
    Example,
    Drill {
        has_pointed: bool,
    },
    /// With the code that was given, where one was asked for.
    Verdict(Vec<Remark>, Option<Code>),
    Done(Option<Technique>),
}

struct LessonPages {
    lesson: Lesson,
    drill: Drill,
    page: Page,
    /// How many drills have been set.
    drills: usize,
}

impl Worksheet {
    pub fn of_lesson(app: &App, technique: Technique) -> Result<Self> {
        let lesson = app.lesson(technique);
        Ok(Self::new(LessonPages {
            drill: lesson.example()?,
            lesson,
            page: Page::Example,
            drills: 0,
        }))
    }
}

impl LessonPages {
    fn board(&self, is_worked_out: bool, given: Option<Code>) -> Board {
        let (clues, mut marks) = (self.drill.clues.clone(), self.drill.notepad.marks().clone());
        let mut answer = given;
        match &self.drill.task {
            DrillTask::Find(step) if is_worked_out => {
                marks.apply(&Change::adding(step.finds.clone()))
            }
            DrillTask::Fit(code) if is_worked_out => answer = given.or(Some(*code)),
            _ => {}
        }
        Board::Code(CodeBoard { clues, marks, answer })
    }

    /// `fault` says what is wrong with the answer, if anything is.
    fn conclude(&mut self, fault: Option<Phrase>, given: Option<Code>) -> Result<Vec<Remark>> {
        let is_solved = self.lesson.record(&self.drill, fault.is_none())?;
        let worked = words::worked(&self.drill, given.filter(|_| fault.is_none()));
        let verdict = match fault {
            Some(fault) => Tone::Bad.says(fault),
            None if is_solved => Tone::Good.says("Yes."),
            None => Tone::Strong.says("Yes. The hint gave that away, so try one alone."),
        };
        self.page = Page::Verdict(vec![verdict, Tone::Plain.says(worked)], given);
        Ok(Vec::new())
    }
}

impl Work for LessonPages {
    fn sheet(&self) -> Sheet {
        let (technique, solved) = (self.lesson.technique, self.lesson.solved);
        let heading = |page: String| [format!("Lesson: {}", technique_name(technique)), page];
        let drill = heading(format!("drill {}, with {solved} of {DRILLS} solved", self.drills));
        let reading = Sheet { phase: Phase::Reading, ..Sheet::default() };
        match &self.page {
            Page::Example => Sheet {
                heading: heading("an example".into()),
                // The step is read against the marks that stand before it.
                board: self.board(matches!(self.drill.task, DrillTask::Fit(_)), None),
                standing: vec![
                    Tone::Strong.says(idea(technique)),
                    Tone::Plain.says(words::worked(&self.drill, None)),
                ],
                ..reading
            },
            Page::Drill { .. } => Sheet {
                heading: drill,
                board: self.board(false, None),
                standing: vec![Tone::Plain.says(words::task(&self.drill))],
                wants_mark: matches!(self.drill.task, DrillTask::Find(_)),
                ..Sheet::default()
            },
            Page::Verdict(said, given) => Sheet {
                heading: drill,
                board: self.board(true, *given),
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
                    None => ("all lessons", Activity::Lessons.offered("For all the lessons")),
                }),
                ..Sheet::default()
            },
        }
    }

    fn enter(&mut self, text: &str) -> Result<Vec<Remark>> {
        let (clues, marks) = (&self.drill.clues, Mark::read(self.drill.clues.rules, text));
        match (&self.drill.task, marks.transpose()?) {
            (DrillTask::Fit(_), None) => {
                let code = clues.rules.read(text)?;
                self.conclude(puzzle::broken_row(clues, code), Some(code))
            }
            (DrillTask::Fit(_), Some(_)) => bail!("this drill asks for a code, and needs no marks"),
            (DrillTask::Find(_), None) => {
                bail!("this drill asks for a mark, and not for the whole code")
            }
            (DrillTask::Find(_), Some(marks)) => match self.drill.judge(&marks) {
                DrillVerdict::Found => self.conclude(None, None),
                DrillVerdict::Wrong(code) => {
                    self.conclude(Some(words::does_not_follow(clues.rules, code)), None)
                }
                DrillVerdict::Given => bail!("that is marked already; find something new"),
                DrillVerdict::Aside => Ok(vec![
                    Tone::Plain.says("That is true, but it takes another technique. Try again."),
                ]),
            },
        }
    }

    fn undo(&mut self) -> Result<()> {
        bail!("the marks of a drill are given, and stay")
    }

    fn hint(&mut self) -> Result<Hint> {
        let has_pointed = matches!(self.page, Page::Drill { has_pointed: true });
        self.page = Page::Drill { has_pointed: true };
        let said = match self.drill.hint(has_pointed) {
            Some(hinted) => hints::stage(&self.drill.clues, &hinted),
            None if has_pointed => words::worked(&self.drill, None),
            None => idea(self.lesson.technique).into(),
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
            (self.drill, self.drills) = (self.lesson.drill()?, self.drills + 1);
            self.page = Page::Drill { has_pointed: false };
        }
        Ok(())
    }
}
