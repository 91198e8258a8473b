//! A puzzle, a round of training or a lesson.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::battleship::puzzle::{
    FLEET_DRILL_KEYS, FLEET_HELP, FLEET_KEYS, FleetCursor, draw_fleet_puzzle,
};
use super::battleship::{self, Aim};
use super::canvas::{Canvas, beyond, height, remark, span};
use super::game::ScreenGame;
use super::job::Job;
use super::mastermind::{Entry, Pencil, Stroke, draw_clues};
use super::screen::{Context, Farewell, Go, Input, Legend, Screen};
use crate::app::{Battleship, RoundOrder, Training};
use crate::ui::look;
use crate::ui::models::{self, Board, Phase, Worksheet};
use crate::ui::terminal::command::suggest;
use crate::ui::words::{Controls, Lit, Tone, fleet_puzzle, mastermind, sentence};

pub const CONTROLS: Controls = Controls { hint_again: "Tab again", auto: "! fires" };
const HELP: &str = "\
Type your answer and press Enter. Tab gives a hint: it points, pressed again it explains, and a third time it makes the marks. l opens the lesson for its technique.
On the right is what each peg may be. To cross a colour out or back in, click on it; or move to the peg, and press - and the colour. - twice crosses it out everywhere, + marks it as in the code, and u takes a mark back.
After a miss, Tab shows the way to the answer step by step, and PgUp goes back a step.";

#[derive(Default)]
pub struct WorksheetScreen {
    worksheet: Option<Worksheet>,
    /// Training must review the latest games first.
    preparing: Option<Job<Result<Training>>>,
    order: RoundOrder,
    entry: Entry,
    pencil: Pencil,
    aim: Aim,
    cursor: FleetCursor,
}

impl WorksheetScreen {
    pub fn new(worksheet: Worksheet) -> Self {
        Self { worksheet: Some(worksheet), ..Self::default() }
    }

    pub fn of_training(context: &Context, order: RoundOrder) -> Self {
        let app = context.app.clone();
        Self {
            preparing: Some(Job::start(context, move |tick| app.training(tick))),
            order,
            ..Self::default()
        }
    }

    fn sheet(&self) -> models::Sheet {
        self.worksheet.as_ref().map(Worksheet::sheet).unwrap_or_default()
    }

    /// An answer or a mark as it would be typed, or why there is none, once the player commits to it.
    fn edit(&mut self, sheet: &models::Sheet, input: Input) -> Option<Result<String, String>> {
        match &sheet.board {
            Board::Fleet(picture) => self.cursor.edit(picture, sheet.wants_mark, input).map(Ok),
            Board::Code(board) => {
                let rules = board.clues.rules;
                match self.pencil.take(rules, self.entry.hole(rules), Stroke::OutAtPeg, input) {
                    Some(mark) => mark.map(Ok),
                    None => Some(
                        self.entry.edit(rules, input)?.map(|it| it.to_string()).map_err(sentence),
                    ),
                }
            }
            Board::Sea(chart, _) => {
                Some(self.aim.edit(chart, 1, input)?.map(|it| it.to_string()).map_err(sentence))
            }
            Board::Blank => None,
        }
    }
}

impl Screen for WorksheetScreen {
    fn title(&self) -> String {
        self.worksheet.as_ref().map_or("Training".into(), |it| it.sheet().title())
    }

    fn keys(&self) -> Vec<Legend> {
        let sheet = self.sheet();
        let has_lesson = self.worksheet.as_ref().is_some_and(|it| it.hint.1.is_some());
        let way = [("Tab", "the way, step by step"), ("PgUp", "step back")];
        let way = way.into_iter().filter(|_| sheet.has_way);
        let own: &[Legend] = match (sheet.phase, &sheet.board) {
            (Phase::Reading, _) => return [("Enter", "go on")].into_iter().chain(way).collect(),
            (Phase::Finished, _) => {
                let share = sheet.share.map(|_| ("s", "share"));
                return sheet
                    .next
                    .map(|it| ("Enter", it.0))
                    .into_iter()
                    .chain(way)
                    .chain(share)
                    .collect();
            }
            (Phase::Asking, _) => return vec![("x", "give up"), ("Other keys", "go on")],
            (_, Board::Blank) => return Vec::new(),
            (_, Board::Sea(..)) => Battleship::KEYS,
            (_, Board::Fleet(_)) if sheet.wants_mark => FLEET_DRILL_KEYS,
            (_, Board::Fleet(_)) => FLEET_KEYS,
            _ if sheet.wants_mark => {
                &[("-", "cross out"), ("+", "in the code"), ("←→", "which peg")]
            }
            (_, Board::Code(_)) => {
                &[("Type", "pegs"), ("- +", "mark"), ("u", "undo"), ("Enter", "answer")]
            }
        };
        let more = [
            (true, ("Tab", "hint")),
            (has_lesson, ("l", "lesson")),
            (sheet.can_give_up, ("x", "give up")),
        ];
        own.iter()
            .copied()
            .chain(more.into_iter().filter_map(|(applies, key)| applies.then_some(key)))
            .collect()
    }

    fn help(&self) -> String {
        let score = match self.sheet().board {
            Board::Code(board) => mastermind::score(&board.clues.rules.spelling()),
            Board::Fleet(_) => return format!("{}\n{FLEET_HELP}", fleet_puzzle::RULES),
            _ => {
                "The exercises are positions where you went wrong, in disguise. Best or Good solves one."
            }
        };
        format!("{score}\n{HELP}")
    }

    fn has_board(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let Some(worksheet) = &self.worksheet else {
            return canvas.paragraphs(area, ["", "Reviewing your games…"]);
        };
        let (sheet, mut remarks) = (worksheet.sheet(), worksheet.remarks());
        let is_working = matches!(sheet.phase, Phase::Working | Phase::Asking);
        let mut notes = match &sheet.board {
            Board::Blank => beyond(area, 0, 1),
            Board::Fleet(picture) => {
                let cursor = Some(&self.cursor).filter(|_| is_working);
                draw_fleet_puzzle(canvas, area, picture, cursor, &Lit::by(&remarks))
            }
            Board::Sea(chart, judged) => {
                battleship::draw_alone(canvas, area, chart, &self.aim, judged.as_deref())
            }
            Board::Code(board) => {
                let (rules, lit) = (board.clues.rules, Lit::by(&remarks));
                let asked = self.pencil.question(rules, self.entry.hole(rules), Stroke::OutAtPeg);
                remarks.splice(..0, asked);
                draw_clues(canvas, area, board, Some(&self.entry).filter(|_| is_working), &lit)
            }
        };
        remarks.extend(
            (sheet.phase == Phase::Asking).then(|| Tone::Strong.says("Press x again to do so.")),
        );
        let mut lines = Vec::from_iter(remarks.iter().map(remark));
        if !sheet.table.is_empty() && !worksheet.is_on_the_way() {
            // The scores of a probe need the room that the marks take.
            notes = Rect { y: area.y, height: area.height, ..notes };
            canvas.put(notes, ratatui::widgets::Clear);
            let cell = |cell: &String| span(look::PLAIN, format_args!("{cell:<10}"));
            lines.extend(sheet.table.iter().map(|cells| Line::from_iter(cells.iter().map(cell))));
        }
        // Words that are cut short are of no use, so they cover as much of the marks as they must.
        let missing = height(&lines, notes.width).saturating_sub(notes.height.into()) as u16;
        if missing > 0 && matches!(sheet.board, Board::Code(_)) {
            let y = notes.y.min(area.bottom()).saturating_sub(missing).max(area.y);
            notes = Rect { y, height: area.bottom() - y, ..notes };
            canvas.put(notes, ratatui::widgets::Clear);
        }
        canvas.paragraphs(notes, lines);
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        let (sheet, typed) = (self.sheet(), &mut String::new());
        let is_working = matches!(sheet.phase, Phase::Working | Phase::Asking);
        let wish = match input {
            Input::Hover(_) if matches!(sheet.board, Board::Code(_)) || !is_working => {
                return Ok(Go::Stay);
            }
            Input::Key(KeyCode::Tab) => models::Input::Hint,
            Input::Key(KeyCode::PageDown) if !is_working => models::Input::Hint,
            Input::Key(KeyCode::PageUp | KeyCode::BackTab) => models::Input::EarlierStep,
            Input::Key(KeyCode::Char('s')) if let Some(share) = sheet.share.clone() => {
                return Ok(Go::To(share));
            }
            Input::Key(KeyCode::Char('l')) => models::Input::Lesson,
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) if !is_working => models::Input::GoOn,
            Input::Click(_) if sheet.phase == Phase::Reading => models::Input::GoOn,
            _ if !is_working => return Ok(input.stay_if_among("")),
            Input::Key(KeyCode::Char('x')) => models::Input::GiveUp,
            _ => match (self.edit(&sheet, input), &mut self.worksheet) {
                (Some(Ok(text)), _) => {
                    *typed = text;
                    models::Input::read(typed)
                }
                (Some(Err(why)), Some(worksheet)) => {
                    worksheet.handle(models::Input::No)?;
                    worksheet.passing = vec![Tone::Bad.says(why)];
                    return Ok(Go::Stay);
                }
                _ if matches!(input, Input::Hover(_)) => return Ok(Go::Stay),
                _ => models::Input::No,
            },
        };
        let Some(worksheet) = &mut self.worksheet else { return Ok(Go::Stay) };
        if wish == models::Input::GoOn {
            (self.entry, self.pencil, self.aim) = Default::default();
        }
        Ok(match worksheet.handle(wish)? {
            Some(lesson) if wish == models::Input::Lesson => Go::To(lesson),
            Some(next) => Go::Instead(next),
            None => Go::Stay,
        })
    }

    fn wake(&mut self, context: &Context) -> Result<()> {
        if let Some(training) = Job::finish(&mut self.preparing).transpose()? {
            let trainer = training.begin(&context.app, self.order);
            self.worksheet = Some(Worksheet::of_training(trainer, &training.errors, CONTROLS));
        }
        Ok(())
    }

    fn farewell(&self) -> Farewell {
        match self.sheet().farewell {
            Some((saved, Some(back))) => {
                Farewell::Say(Some(format!("{saved} {}", suggest(&back.offered("To carry on")))))
            }
            _ => Farewell::Say(None),
        }
    }
}
