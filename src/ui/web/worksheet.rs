//! A puzzle, a round of training or a lesson.

use anyhow::Result;
use askama::Template;

use super::address;
use super::aim::Aim;
use super::entry::Entry;
use super::fleet_puzzle::{FleetHand, HOW_TO_TAP};
use super::frame::{Button, Sheet, Stage, progress};
use super::marks::{Grid, Palette, Pencil};
use super::screen::{Context, Go, HelpTopic, Input, Page, Screen};
use crate::app::{Activity, AnyTechnique, App, GameId, RoundOrder, Tick};
use crate::ui::html::{Map, PIECES, PegBoard, Sea};
use crate::ui::models::{self, Board, Phase, Worksheet};
use crate::ui::words::battleship::afloat;
use crate::ui::words::{Controls, Lit, Tone, capitalized, mastermind, sentence};
use crate::util::progress::UNWATCHED;

pub const CONTROLS: Controls = Controls { hint_again: "Tap Hint again", auto: "Auto fires" };

#[derive(Default)]
pub struct WorksheetScreen {
    worksheet: Option<Worksheet>,
    /// Training must look through these games for mistakes first. So many have been.
    unassessed: Vec<GameId>,
    assessed: usize,
    order: RoundOrder,
    entry: Entry,
    pencil: Pencil,
    aim: Aim,
    hand: FleetHand,
}

#[derive(Template)]
#[template(
    ext = "html",
    source = r#"{% if !rows.is_empty() %}<table class="scores">{% for row in rows %}{% let is_heading = loop.first %}<tr>{% for cell in row %}{% if is_heading %}<th>{{ cell }}</th>{% else %}<td>{{ cell }}</td>{% endif %}{% endfor %}</tr>{% endfor %}</table>{% endif %}"#
)]
struct Table<'a> {
    rows: &'a [Vec<String>],
}

impl WorksheetScreen {
    pub fn new(worksheet: Worksheet) -> Self {
        Self { worksheet: Some(worksheet), ..Self::default() }
    }

    pub fn of_training(app: &App, order: RoundOrder) -> Result<Self> {
        let training = app.training_so_far()?;
        if let Some(trainer) = app.unfinished_round(order) {
            return Ok(Self::new(Worksheet::of_training(trainer, &training.errors, CONTROLS)));
        }
        let mut screen = Self { order, unassessed: training.unassessed, ..Self::default() };
        if screen.unassessed.is_empty() {
            screen.begin_training(app)?;
        }
        Ok(screen)
    }

    fn begin_training(&mut self, app: &App) -> Result<()> {
        let training = app.training_so_far()?;
        let mut trainer = training.begin(app, self.order);
        trainer.is_put_by = true;
        self.worksheet = Some(Worksheet::of_training(trainer, &training.errors, CONTROLS));
        Ok(())
    }

    /// The board, and while it is worked on, its controls.
    fn board(&self, sheet: &models::Sheet, lit: &Lit) -> Stage {
        let is_working = matches!(sheet.phase, Phase::Working | Phase::Asking);
        match &sheet.board {
            Board::Blank => Stage::default(),
            Board::Fleet(picture) => self.hand.stage(picture, sheet, lit),
            Board::Code(models::CodeBoard { clues, marks, answer }) => {
                let (rules, settled) =
                    (clues.rules, answer.map(|code| Entry::holding(code.pegs())));
                let entry =
                    settled.as_ref().or((is_working && !sheet.wants_mark).then_some(&self.entry));
                let pencil = if sheet.wants_mark && self.pencil == Pencil::Down {
                    Pencil::Out
                } else {
                    self.pencil
                };
                let board = PegBoard {
                    marked: lit.rows.clone(),
                    entry: entry.map(|it| it.row(rules, false)).unwrap_or_default(),
                    foot: Grid { rules, marks, lit }.to_string(),
                    ..PegBoard::new(rules, &clues.rows)
                };
                let palette = is_working.then(|| Palette { rules, marks, pencil }.to_string());
                let answering = || {
                    [vec![Button::new("Mark", "pencil out")], self.entry.buttons(rules, "Answer")]
                        .concat()
                };
                Stage {
                    class: if sheet.is_solved { "puzzle won" } else { "puzzle" },
                    board_html: board.to_string(),
                    remarks: Vec::from_iter(pencil.remark(rules).filter(|_| is_working)),
                    controls_html: palette.unwrap_or_default(),
                    buttons: vec![if sheet.wants_mark {
                        Vec::from_iter(pencil.other())
                    } else {
                        pencil.buttons(marks).unwrap_or_else(answering)
                    }],
                    ..Stage::default()
                }
            }
            Board::Sea(chart, judged) => {
                let mut sea = Sea::new("target", afloat(chart), &[], &[chart]);
                sea.mark("lit", lit.squares);
                self.aim.draw(&mut sea, chart, 1);
                sea.maps.extend(judged.as_deref().map(Map::before));
                let (board_html, buttons) =
                    (format!("{PIECES}{sea}"), vec![vec![self.aim.button(1)]]);
                Stage { class: "training", board_html, buttons, ..Stage::default() }
            }
        }
    }

    /// An answer as it would be typed, or why there is none, once the player commits to it.
    fn edit(&mut self, sheet: &models::Sheet, input: Input) -> Option<Result<String, String>> {
        Some(match &sheet.board {
            Board::Fleet(picture) => Ok(self.hand.edit(picture, sheet.wants_mark, input)?),
            Board::Code(board) => self
                .entry
                .edit(board.clues.rules, input)?
                .map(|it| it.to_string())
                .map_err(sentence),
            Board::Sea(chart, _) => {
                self.aim.edit(chart, 1, input)?.map(|it| it.to_string()).map_err(sentence)
            }
            Board::Blank => return None,
        })
    }
}

pub fn lesson_link(lesson: Option<AnyTechnique>) -> String {
    let link = lesson.and_then(|it| address::of(&Activity::Lesson(it)));
    link.map(|to| format!(r##"<a class="more" href="#{to}">The lesson for this</a>"##))
        .unwrap_or_default()
}

impl Screen for WorksheetScreen {
    fn page(&self, _: &Context) -> Result<Page> {
        let Some(worksheet) = &self.worksheet else {
            return Sheet {
                title: "Training".into(),
                paragraphs: vec!["Looking through your games for mistakes.".into()],
                body_html: progress(self.assessed, self.unassessed.len()),
                buttons: vec![Button::new("Start with what there is", "enter")],
            }
            .page();
        };
        let (sheet, mut remarks) = (worksheet.sheet(), worksheet.remarks());
        let [title, subtitle] = sheet.heading.clone().map(capitalized);
        let next = sheet.next.as_ref().map_or("Go on".into(), |(label, _)| capitalized(label));
        let next = Button::new(next, "next").primary();
        if let Board::Blank = sheet.board {
            let paragraphs = remarks.iter().map(|it| it.phrase.to_string()).collect();
            let buttons = vec![Button::link("Done", address::HOME), next];
            return Sheet { title, paragraphs, buttons, ..Sheet::default() }.page();
        }
        let mut stage = self.board(&sheet, &Lit::by(&remarks));
        let is_on_the_way = worksheet.is_on_the_way();
        // A second tap on the button that led here must not pass over what there is to read.
        match sheet.phase {
            Phase::Working if self.pencil != Pencil::Down && !sheet.wants_mark => {}
            Phase::Working => stage.buttons[0].insert(0, Button::new("Hint", "hint")),
            Phase::Asking => {
                stage.buttons =
                    vec![vec![Button::new("Yes", "yes"), Button::new("No", "no").primary()]]
            }
            Phase::Reading | Phase::Finished => {
                let back = Button::new("Step back", "earlier").only_if(is_on_the_way);
                let on =
                    Button::new(if is_on_the_way { "Next step" } else { "Show the way" }, "hint");
                let way = [back, on].into_iter().filter(|_| sheet.has_way);
                stage.buttons = vec![[next].into_iter().chain(way).collect()];
            }
        }
        if let (Board::Code(board), Phase::Working) = (&sheet.board, sheet.phase)
            && worksheet.hint.0.is_empty()
            && worksheet.passing.is_empty()
            && stage.remarks.is_empty()
        {
            remarks.push(Tone::Aside.says(mastermind::score(&board.clues.rules.spelling())));
        }
        if let (Board::Fleet(_), Phase::Working, false) =
            (&sheet.board, sheet.phase, sheet.wants_mark)
            && worksheet.hint.0.is_empty()
            && worksheet.passing.is_empty()
        {
            remarks.push(Tone::Aside.says(HOW_TO_TAP));
        }
        let mut lesson = worksheet.hint.1;
        if let (Board::Code(board), true) = (&sheet.board, self.pencil != Pencil::Down) {
            let is_hinted = !worksheet.hint.0.is_empty() || !worksheet.passing.is_empty();
            remarks.retain(|_| is_hinted || sheet.wants_mark || sheet.phase == Phase::Asking);
            (remarks, lesson) = (self.pencil.beside(remarks, board.clues.rules), None);
            stage.remarks.retain(|_| sheet.wants_mark && !is_hinted);
        }
        let table = Table { rows: if is_on_the_way { &[] } else { &sheet.table } };
        Stage {
            title,
            subtitle,
            corner: sheet.share.as_ref().and_then(|it| Button::to("Share", it)).or_else(|| {
                let give_up =
                    Button::new("Give up", "say resign").only_if(sheet.phase == Phase::Working);
                sheet.can_give_up.then_some(give_up)
            }),
            remarks: [remarks, stage.remarks.clone()].concat(),
            news_html: table.render()? + &lesson_link(lesson),
            ..stage
        }
        .page()
    }

    fn input(&mut self, input: Input, context: &Context) -> Result<Go> {
        let Some(sheet) = self.worksheet.as_ref().map(Worksheet::sheet) else {
            let starts = matches!(input, Input::Enter | Input::Button("enter", _));
            return starts.then(|| self.begin_training(&context.app)).transpose().map(|_| Go::Stay);
        };
        let is_working = matches!(sheet.phase, Phase::Working | Phase::Asking);
        let edited = if is_working { self.edit(&sheet, input) } else { None };
        let Some(worksheet) = &mut self.worksheet else { return Ok(Go::Stay) };
        let wish = match (input, &edited) {
            (Input::Button("pencil", pencil), _) => {
                self.pencil = pencil.parse()?;
                models::Input::No
            }
            (Input::Button("hint", _), _) => models::Input::Hint,
            (Input::Button("earlier", _), _) => models::Input::EarlierStep,
            (Input::Button("yes", _), _) => models::Input::Yes,
            (Input::Button("next", _) | Input::Enter, _) if !is_working => {
                (self.entry, self.pencil, self.aim) = Default::default();
                models::Input::GoOn
            }
            (Input::Button("say", text) | Input::Said(text), _) => models::Input::read(text),
            (_, Some(Ok(answer))) => models::Input::Entered(answer),
            (_, Some(Err(why))) => anyhow::bail!("{why}"),
            // The question stands while its answer is typed.
            (Input::Typing(_), _) => return Ok(Go::Stay),
            _ => models::Input::No,
        };
        let go = worksheet.handle(wish)?;
        if worksheet.sheet().phase != Phase::Working {
            self.pencil = Pencil::Down;
        }
        Ok(go.map_or(Go::Stay, Go::To))
    }

    fn help_topic(&self) -> HelpTopic {
        match self.worksheet.as_ref().map(|it| it.sheet().board) {
            Some(Board::Sea(..)) => HelpTopic::Ships,
            Some(Board::Fleet(_)) => HelpTopic::FleetPuzzle,
            _ => HelpTopic::Puzzle,
        }
    }

    fn is_busy(&self) -> bool {
        self.worksheet.is_none()
    }

    fn work(&mut self, Context { app, .. }: &Context, _: Tick) -> Result<()> {
        let Some(game) = self.unassessed.get(self.assessed) else {
            return self.begin_training(app);
        };
        self.assessed += 1;
        Ok(app.assess(game, UNWATCHED).map(drop)?)
    }
}
