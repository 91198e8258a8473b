//! A puzzle, a round of training or a lesson, one answer a line.

use anyhow::Result;
use itertools::Itertools;

use super::battleship::grid;
use super::layout::{numbered_paragraphs, paint, said, wrap};
use super::mastermind::{key, marks, numbered_rows, pattern};
use super::progress::with_progress;
use super::{Console, fleet_puzzle};
use crate::app::battleship::Squares;
use crate::app::mastermind::{CodeClues, Guess, Rules};
use crate::app::{Activity, App, RoundOrder, SOURCES, SaveError, Trainer};
use crate::ui::look;
use crate::ui::models::{Board, CodeBoard, Input, Phase, Sheet, Worksheet};
use crate::ui::terminal::command::suggest;
use crate::ui::terminal::message::Message;
use crate::ui::terminal::{complain, say, set_farewell};
use crate::ui::words::battleship::afloat;
use crate::ui::words::puzzle::lock_score;
use crate::ui::words::{Controls, Lit, TO_SHARE, Tone, capitalized};
use crate::util::plain::folded;

pub const CONTROLS: Controls =
    Controls { hint_again: "Type hint again", auto: "Type auto to fire" };

pub fn round(app: &App, order: RoundOrder) -> Result<(Trainer, Vec<SaveError>)> {
    let training = with_progress("Reviewing your games", SOURCES, |tick| app.training(tick))?;
    Ok((training.begin(app, order), training.errors))
}

pub fn work(console: &mut Console, app: &App, mut worksheet: Worksheet) -> Result<()> {
    worksheet.warnings.iter().for_each(|warning| complain(format_args!("warning: {warning}")));
    let mut is_new = true;
    loop {
        let sheet = worksheet.sheet();
        set_farewell(sheet.farewell.clone().map(|(saved, back)| match back {
            Some(back) => format!("{saved} {}", suggest(&back.offered("To carry on"))),
            None => saved,
        }));
        if std::mem::take(&mut is_new) {
            introduce(&worksheet, &sheet)?;
        }
        match sheet.phase {
            Phase::Working => ask(console, &mut worksheet, &sheet)?,
            Phase::Asking => {
                let is_sure = console.confirm_remarks(&worksheet.passing)?;
                worksheet.handle(if is_sure { Input::Yes } else { Input::No })?;
            }
            Phase::Reading => {
                say(verdict(&worksheet, &sheet))?;
                is_new = worksheet.handle(Input::GoOn).map(|_| true)?;
            }
            Phase::Finished => {
                say(format_args!("\n{}", verdict(&worksheet, &sheet)))?;
                // Nobody is asked for their name just because they have finished a puzzle.
                if let Some(share) = sheet.share.as_ref().filter(|_| sheet.is_common) {
                    let message = Message::of(app, share)?.fitted().whole();
                    say(format_args!("\n{}\n{message}\n", paint(look::FAINT, TO_SHARE)))?;
                }
                return sheet.next.iter().try_for_each(|(_, next)| say(suggest(next)));
            }
        }
    }
}

fn introduce(worksheet: &Worksheet, sheet: &Sheet) -> Result<()> {
    let Some(board) = board(&sheet.board, &Lit::by(&worksheet.remarks())) else { return Ok(()) };
    let title = paint(look::STRONG, wrap(sheet.title()));
    if sheet.phase != Phase::Working {
        return say(format_args!("\n{title}\n\n{board}\n"));
    }
    say(format_args!("\n{title}\n{}\n\n{board}\n{}\n", said(&sheet.standing), help(sheet)))?;
    hint(worksheet)
}

fn wanted(sheet: &Sheet) -> &'static str {
    if sheet.wants_mark || matches!(sheet.board, Board::Fleet(_)) { "mark" } else { "answer" }
}

fn help(sheet: &Sheet) -> String {
    let marks = match &sheet.board {
        Board::Code(board) => format!(" {}", super::mastermind::how_to_mark(board.clues.rules)),
        Board::Fleet(_) if sheet.wants_mark => format!(" {}", fleet_puzzle::HOW_TO_ANSWER),
        Board::Fleet(_) => format!(" {}", fleet_puzzle::HOW_TO_MARK),
        _ => String::new(),
    };
    let resign = if sheet.can_give_up { " resign to see the way," } else { "" };
    wrap(format!("Type your {}, or hint, board,{resign} or quit.{marks}", wanted(sheet)))
}

fn ask(console: &mut Console, worksheet: &mut Worksheet, before: &Sheet) -> Result<()> {
    let typed = console
        .ask(&format!("Your {}: ", wanted(before)), |text| Ok::<_, &str>(text.to_owned()))?;
    let input = match &*folded(&typed) {
        "help" | "?" => return say(help(before)),
        "board" => {
            return say(format_args!(
                "\n{}\n",
                board(&before.board, &Lit::default()).unwrap_or_default()
            ));
        }
        _ => Input::read(&typed),
    };
    if let Some(lesson) = worksheet.handle(input)? {
        return say(suggest(&lesson.offered("For that")));
    }
    let after = worksheet.sheet();
    // A grid is drawn again whenever it has changed, or a hint lights some of it up.
    if let (Board::Fleet(old), Board::Fleet(new)) = (&before.board, &after.board)
        && (old != new || input == Input::Hint)
    {
        let lit = if input == Input::Hint { Lit::by(&worksheet.hint.0) } else { Lit::default() };
        say(format_args!("\n{}\n", fleet_puzzle::board(new, &lit)))?;
    }
    if after.phase != Phase::Working {
        return Ok(());
    } else if !worksheet.passing.is_empty() {
        return say(said(&worksheet.passing));
    } else if input == Input::Hint {
        hint(worksheet)?;
    }
    match (&before.board, &after.board) {
        (Board::Code(old), Board::Code(new)) if old.marks != new.marks => {
            say(marks(new.clues.rules, &new.marks))
        }
        _ => Ok(()),
    }
}

fn hint(Worksheet { hint: (remarks, technique), .. }: &Worksheet) -> Result<()> {
    let lesson = technique.map(|it| suggest(&Activity::Lesson(it).offered("Its lesson")));
    let all = remarks.iter().cloned().chain(lesson.map(|it| Tone::Aside.says(it))).collect_vec();
    if all.is_empty() { Ok(()) } else { say(said(&all)) }
}

fn board(board: &Board, lit: &Lit) -> Option<String> {
    Some(match board {
        Board::Blank => return None,
        Board::Code(CodeBoard { clues, marks: made, .. }) => {
            let made = made.iter().next().map(|_| format!("{}\n", marks(clues.rules, made)));
            let key = (clues.rules != Rules::LOCK).then(|| key(clues.rules));
            format!("{}\n\n{}{}", rows(clues), made.unwrap_or_default(), key.unwrap_or_default())
        }
        Board::Fleet(picture) => {
            format!("{}\n{}", fleet_puzzle::board(picture, lit), fleet_puzzle::key())
        }
        Board::Sea(chart, _) => {
            format!(
                "{}\n    {}",
                grid::marks(chart, Squares::NONE, Squares::NONE).join("\n"),
                afloat(chart)
            )
        }
    })
}

fn rows(CodeClues { rules, rows }: &CodeClues) -> String {
    let worded = |(row, nth): (&Guess, usize)| {
        let score = capitalized(lock_score(*rules, row.score())?);
        Some(format!("Row {nth}  {}   {score}", pattern(row.code, &rules.spelling())))
    };
    let lock: Option<Vec<_>> = rows.iter().zip(1..).map(worded).collect();
    lock.map_or_else(|| numbered_rows(rows, &rules.spelling()), |lines| lines.join("\n"))
}

/// A miss is followed by the whole way to the answer.
fn verdict(worksheet: &Worksheet, sheet: &Sheet) -> String {
    let is_missed = sheet.has_way && !sheet.is_solved;
    let map = match &sheet.board {
        Board::Sea(chart, Some(judged)) if is_missed => Some(grid::odds(
            chart,
            &judged.odds,
            [judged.shot.square, judged.par].into_iter().collect(),
        )),
        _ => None,
    };
    let line = |cells: &Vec<String>| {
        cells.iter().map(|it| format!("{it:<10}")).join("").trim_end().to_owned()
    };
    let table = (!sheet.table.is_empty()).then(|| sheet.table.iter().map(line).join("\n"));
    let steps = || worksheet.way().into_iter().map(|step| step.to_string());
    let way = is_missed.then(|| format!("The way to it:\n{}", numbered_paragraphs(steps())));
    let fleet = match &sheet.board {
        Board::Fleet(picture) if is_missed => Some(fleet_puzzle::board(picture, &Lit::default())),
        _ => None,
    };
    let mut parts = [Some(said(&sheet.standing)), map, table, way, fleet];
    // A puzzle's ending is its last word.
    parts.rotate_left(usize::from(sheet.phase == Phase::Finished));
    parts.into_iter().flatten().join("\n\n")
}
