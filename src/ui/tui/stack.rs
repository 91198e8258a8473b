//! The stack of screens, the frame around them, and the keys that work everywhere.

use std::fmt::Display;
use std::time::Instant;

use anyhow::Result;
use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Constraint, Margin, Position, Rect, Size};
use ratatui::text::Line;
use textwrap::WordSplitter::NoHyphenation;

use super::canvas::{self, Canvas, Scale, part, span};
use super::menu::MenuScreen;
use super::open::open;
use super::screen::{Context, Farewell, Go, Input, Legend, Screen};
use crate::app::Activity;
use crate::app::NextStep;
use crate::ui::{look, terminal};
use crate::util::plain::{clip, folded, printable, quoted};

const WIDTH: u16 = 80;
const HEIGHT: u16 = 24;
/// More characters than any entry holds.
const LONGEST_PASTE: usize = 100;
/// The same for a code, with what mail has added to it.
const LONGEST_CODE: usize = 20_000;

pub enum Wish {
    Quit,
    Suspend,
}

/// What covers the screen until the next key.
struct Cover {
    title: String,
    /// A paragraph a line.
    text: String,
    /// What Enter does, as a way on from an error.
    next: Option<Activity>,
}

impl Cover {
    fn of_error(error: &anyhow::Error) -> Self {
        let next = NextStep::after(error).filter(|step| !matches!(step.activity, Activity::Menu));
        let offer = next.as_ref().map(|step| format!("{}, press Enter.", step.lead));
        let text = [format!("{error:#}")].into_iter().chain(offer).map(printable).join("\n");
        Self { title: "That could not be done".into(), text, next: next.map(|step| step.activity) }
    }

    fn keys(&self) -> Vec<Legend> {
        match self.next {
            Some(_) => vec![("Enter", "go on"), ("Other keys", "go back")],
            None => vec![("Any key", "go back")],
        }
    }

    /// The paragraphs stand apart if there is room.
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let apart = Itertools::intersperse(self.text.lines(), "").map(Line::from).collect_vec();
        if canvas::height(&apart, area.width) <= area.height.into() {
            canvas.paragraphs(area, apart);
        } else {
            canvas.paragraphs(area, self.text.lines());
        }
    }
}

pub struct Stack {
    context: Context,
    /// Beneath another screen, the menu need not read the saves: it does when that one closes.
    home: MenuScreen,
    above: Vec<Box<dyn Screen>>,
    cover: Option<Cover>,
    /// What is said of a key that meant nothing, until the next one.
    notice: Option<String>,
    targets: Vec<(Rect, usize)>,
    cramped: bool,
    wants_to_quit: bool,
    farewell: Option<String>,
}

impl Stack {
    pub fn new(context: Context, activity: Activity) -> Result<Self> {
        let is_home = matches!(activity, Activity::Menu);
        let first = if is_home { None } else { Some(open(&context, activity)?) };
        let home = if first.is_some() { MenuScreen::default() } else { MenuScreen::main(&context) };
        let mut stack = Self {
            context,
            home,
            above: first.into_iter().collect(),
            cover: None,
            notice: None,
            targets: Vec::new(),
            cramped: false,
            wants_to_quit: false,
            farewell: None,
        };
        stack.update_farewell();
        Ok(stack)
    }

    fn top(&self) -> &dyn Screen {
        self.above.last().map_or(&self.home, |screen| &**screen)
    }

    fn update_farewell(&mut self) {
        if let Farewell::Say(text) = self.top().farewell() {
            self.farewell = text;
        }
        let unsaved = self.top().setting_up().map(terminal::command::unsaved);
        terminal::set_farewell(unsaved.or_else(|| self.farewell.clone()));
    }

    fn with_top<T>(&mut self, act: impl FnOnce(&mut dyn Screen, &Context) -> T) -> T {
        act(self.above.last_mut().map_or(&mut self.home, |screen| &mut **screen), &self.context)
    }

    pub fn alarm(&self) -> Option<Instant> {
        self.top().alarm()
    }

    pub fn handle(&mut self, event: Option<Event>) -> Option<Wish> {
        let typing = self.top().is_typing() && self.cover.is_none() && !self.cramped;
        let input = match event {
            // Windows reports releases too.
            Some(Event::Key(key)) if key.kind != KeyEventKind::Release => {
                let KeyEvent { code, modifiers, .. } = key;
                // Both at once are AltGr, which types letters.
                let control = modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT)
                    == KeyModifiers::CONTROL;
                let code = match code {
                    KeyCode::Char(key) if !typing => KeyCode::Char(fold(key)),
                    _ => code,
                };
                match code {
                    KeyCode::Char('c' | 'd') if control => return Some(Wish::Quit),
                    KeyCode::Char('z') if control => return Some(Wish::Suspend),
                    KeyCode::Char('h') if control => Some(Input::Key(KeyCode::Backspace)),
                    KeyCode::Char('j') if control => Some(Input::Key(KeyCode::Enter)),
                    KeyCode::Char(key) if control => {
                        self.notice = Some(unknown(format_args!("Ctrl-{}", key.to_uppercase())));
                        None
                    }
                    KeyCode::Char('q') if !typing => return Some(Wish::Quit),
                    KeyCode::Char('?') if !typing => Some(Input::Key(KeyCode::F(1))),
                    _ => Some(Input::Key(code)),
                }
            }
            Some(Event::Mouse(mouse)) => self.aim(mouse),
            _ => None,
        };
        let paste = event.as_ref().and_then(Event::as_paste_event).filter(|_| self.cover.is_none());
        let inputs = pasted(paste.unwrap_or_default(), typing, self.top().takes_lines());
        let mut inputs = input.into_iter().chain(inputs);
        // Nothing is played unseen.
        let done = if self.cramped { Ok(()) } else { inputs.try_for_each(|it| self.obey(it)) };
        if let Err(error) =
            done.and_then(|()| self.with_top(|screen, context| screen.wake(context)))
        {
            self.cover = Some(Cover::of_error(&error));
        }
        self.update_farewell();
        self.wants_to_quit.then_some(Wish::Quit)
    }

    fn aim(&self, MouseEvent { kind, column, row, .. }: MouseEvent) -> Option<Input> {
        let under = self.targets.iter().find(|(area, _)| area.contains(Position::new(column, row)));
        match kind {
            MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(under?.1)),
            MouseEventKind::Moved => Some(Input::Hover(under?.1)),
            MouseEventKind::ScrollUp => Some(Input::Wheel(-1)),
            MouseEventKind::ScrollDown => Some(Input::Wheel(1)),
            _ => None,
        }
    }

    fn obey(&mut self, input: Input) -> Result<()> {
        self.notice.take_if(|_| !matches!(input, Input::Hover(_)));
        if let Some(cover) = self.cover.take() {
            let next = cover.next.filter(|_| input.is("Enter"));
            // A game that is open here must be let go before it is opened again.
            if matches!(next, Some(Activity::Play(_))) {
                self.go(Go::Back)?;
            }
            return self.go(next.map_or(Go::Stay, Go::To));
        }
        let go = match input {
            Input::Key(KeyCode::F(1)) => {
                let title = format!("Help: {}", self.top().title());
                self.cover = Some(Cover { title, text: self.top().help(), next: None });
                Go::Stay
            }
            Input::Key(KeyCode::Esc) => Go::Back,
            _ => self.with_top(|screen, context| screen.input(input, context))?,
        };
        if let (Go::Unknown, Input::Key(key)) = (&go, input) {
            self.notice = Some(unknown_key(key));
        }
        self.go(go)
    }

    fn go(&mut self, go: Go) -> Result<()> {
        match go {
            Go::Stay | Go::Unknown => {}
            Go::To(Activity::Quit) => self.wants_to_quit = true,
            Go::To(Activity::Menu) => self.go(Go::Back)?,
            Go::To(activity) => self.above.push(open(&self.context, activity)?),
            Go::Instead(activity) => {
                let screen = open(&self.context, activity)?;
                // The steps of a set-up stay beneath each other for Esc, until the game begins.
                // The next player must not go back to see what the last one has hidden.
                match self.top().setting_up() {
                    None => drop(self.above.pop()),
                    Some(new) if screen.setting_up().is_none() || new.handover().is_some() => {
                        self.above.retain(|step| step.setting_up().is_none())
                    }
                    Some(_) => {}
                }
                self.above.push(screen);
            }
            Go::Back => {
                self.above.pop();
                self.with_top(|screen, context| screen.refresh(context));
            }
        }
        Ok(())
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let window = buffer.area;
        let scale = if self.top().has_board() && self.cover.is_none() {
            Scale::of(window)
        } else {
            Scale::Compact
        };
        let mut canvas = Canvas { scale, buffer, targets: Vec::new() };
        self.cramped = window.width < WIDTH || window.height < HEIGHT;
        if self.cramped {
            let needs = format!("Too small: pegboard needs {WIDTH}×{HEIGHT}.");
            let size = format!("This window is {}×{}.", window.width, window.height);
            canvas.paragraphs(window, [&needs, &size, "Enlarge it, or press q to quit."]);
        } else {
            let Size { width, height } = scale.stage();
            let stage = window.centered(Constraint::Length(width), Constraint::Max(height));
            let surround = stage.outer(Margin::new(2, 1));
            if stage.x > 1 && stage.y > 0 && scale == Scale::Compact {
                canvas.panel(surround, look::accent(), "");
            }
            self.draw_stage(&mut canvas, stage.inner(Margin::new(1, 0)));
        }
        self.targets = canvas.targets;
    }

    fn draw_stage(&self, canvas: &mut Canvas, stage: Rect) {
        let (screen, width, height) = (self.top(), stage.width.into(), usize::from(stage.height));
        let body = part(stage, 0, 2, width, height - 4);
        let title = match &self.cover {
            None => {
                screen.draw(canvas, body);
                screen.title()
            }
            Some(cover) => {
                cover.draw(canvas, body);
                cover.title.clone()
            }
        };
        // A long title takes the place of the rule beneath it.
        let title =
            textwrap::wrap(&title, textwrap::Options::new(width).word_splitter(NoHyphenation));
        canvas.text(stage, 0, 0, look::STRONG, title.first().map_or("", |line| line));
        canvas.text(stage, 0, 1, look::STRONG, clip(&title.iter().skip(1).join(" "), width));
        for y in [1, height - 2].into_iter().filter(|&y| y >= title.len()) {
            canvas.text(stage, 0, y, look::FAINT, "─".repeat(width));
        }
        let keys = self.cover.as_ref().map_or_else(|| screen.keys(), Cover::keys);
        canvas.line(stage, 0, height - 1, legends(&keys));
        let everywhere = match (&self.cover, screen.is_typing(), self.above.is_empty()) {
            (Some(_), ..) => &[("q", "quit")][..],
            (_, true, _) => &[("F1", "help"), ("Esc", "back"), ("Ctrl-C", "quit")],
            (_, _, true) => &[("?", "help"), ("q", "quit")],
            _ => &[("?", "help"), ("Esc", "back"), ("q", "quit")],
        };
        let mut everywhere = legends(everywhere);
        everywhere.spans.insert(0, " ".into());
        // The rule is faint, and a style drawn over it would add to that.
        let corner = part(stage, width - everywhere.width(), height - 2, width, 1);
        canvas.put(corner, ratatui::widgets::Clear);
        canvas.put(corner, everywhere);
        if let Some(notice) = &self.notice {
            canvas.over(stage, 0, height - 2, span(look::BAD, format_args!("{notice:<width$}")));
        }
    }
}

/// A key as the text mode would read it.
fn fold(key: char) -> char {
    folded(&key.to_string()).chars().next().unwrap_or(' ')
}

fn unknown_key(key: KeyCode) -> String {
    match key {
        KeyCode::Char(letter) if letter.is_alphabetic() && !letter.is_ascii() => format!(
            "{} does nothing here. The keys below are Latin letters: switch your layout.",
            quoted(&letter.to_string())
        ),
        KeyCode::Char(key) if key != ' ' => unknown(quoted(&key.to_string())),
        key => unknown(key),
    }
}

fn unknown(key: impl Display) -> String {
    format!("{key} does nothing here. Use a key below, or ? for help.")
}

/// All of a paste; or else its first line that is not blank.
fn pasted(text: &str, keeps_case: bool, takes_lines: bool) -> Vec<Input> {
    let text = text.trim_start().replace("\r\n", "\n").replace('\r', "\n");
    let taken = text.chars().take_while(|&c| takes_lines || c != '\n');
    let cased = |c: char| if keeps_case { c } else { fold(c) };
    taken
        .take(if takes_lines { LONGEST_CODE } else { LONGEST_PASTE })
        .map(cased)
        .map(Input::Pasted)
        .collect()
}

fn legends(keys: &[Legend]) -> Line<'static> {
    let legend = |&(key, does): &Legend| vec![span(look::keycap(), key), format!(" {does}").into()];
    Itertools::intersperse(keys.iter().map(legend), vec!["  ".into()]).flatten().collect()
}
