//! The first screen.

use anyhow::{Context as _, Result};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::{Canvas, beyond, row, span};
use super::saved::{self, Saved};
use super::screen::{Context, Go, Input, Legend, Opened, Screen, select};
use super::stats::Statistics;
use super::{battleship, mastermind, play};
use crate::app::start::{self, Orders};
use crate::games::mastermind::Color;
use crate::saves::Save;
use crate::ui::look;
use crate::util::clock::today;

struct Item {
    key: char,
    label: &'static str,
    about: &'static str,
    open: fn(&Home, &Context) -> Opened,
}

const ITEMS: [Item; 7] = [
    Item {
        key: 'r',
        label: "Resume",
        about: "",
        open: |home, _| {
            play::open(home.unfinished.as_ref().context("no game is unfinished")?.place.clone())
        },
    },
    Item {
        key: 'm',
        label: "New Mastermind",
        about: "Find a secret row of coloured pegs from the scores of your guesses.",
        open: |_, context| Ok(mastermind::offer(context)),
    },
    Item {
        key: 'b',
        label: "New Battleship",
        about: "Sink the computer's hidden fleet before it sinks yours.",
        open: |_, context| Ok(battleship::offer(context)),
    },
    Item {
        key: 'd',
        label: "Daily Mastermind",
        about: "Today's code, the same for everyone, with a result to share.",
        open: |_, context| mastermind::begin(context, Default::default(), start::daily(today())),
    },
    Item {
        key: 'f',
        label: "Daily Battleship",
        about: "Today's fleet, the same for everyone, with a result to share.",
        open: |_, context| battleship::begin(context, Orders::default(), start::daily(today())),
    },
    Item {
        key: 'p',
        label: "Past games",
        about: "Every game that you have played: resume it, or replay it with a review of each move.",
        open: |_, context| Ok(Box::new(Saved::new(context)?)),
    },
    Item {
        key: 's',
        label: "Statistics",
        about: "Your wins and streaks, and whether you are improving.",
        open: |_, context| Ok(Box::new(Statistics::new(context))),
    },
];

#[derive(Default)]
pub struct Home {
    unfinished: Option<Save>,
    at: usize,
}

impl Home {
    pub fn new(context: &Context) -> Self {
        Self { unfinished: context.folder.to_resume(), at: 0 }
    }

    fn items(&self) -> &'static [Item] {
        &ITEMS[usize::from(self.unfinished.is_none())..]
    }
}

impl Screen for Home {
    fn title(&self) -> String {
        "Mastermind and Battleship".into()
    }

    fn keys(&self) -> Vec<Legend> {
        vec![("↑↓", "choose"), ("Enter", "open"), ("Letter", "go straight there")]
    }

    fn help(&self) -> String {
        "Choose with the arrows and Enter, with a letter, or with the mouse.\n\
         Every move is saved as you make it, so you can leave any game at any time, and resume it \
         here or without --tui.\n\
         On every screen the keys are on the bottom line. ? explains the screen, Esc goes back, and q quits."
            .into()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let peg =
            |(letter, color)| [span(look::peg(color), format_args!(" {letter} ")), " ".into()];
        canvas.line(
            area,
            2,
            1,
            Line::from_iter("pegboard".chars().zip(Color::all()).flat_map(peg)),
        );
        for (at, item) in self.items().iter().enumerate() {
            let line =
                span(look::KEY, format_args!("{} ", item.key)) + row(item.label, at == self.at, 29);
            canvas.button(area, 2, 4 + 2 * at, line, at);
        }
        match &self.unfinished {
            Some(save) if self.at == 0 => saved::preview(canvas, beyond(area, 42, 1), save),
            _ => {
                canvas.paragraphs(beyond(area, 42, 4 + 2 * self.at), [self.items()[self.at].about])
            }
        }
    }

    fn input(&mut self, input: Input, context: &Context) -> Result<Go> {
        let items = self.items();
        let by_letter = items.iter().position(|item| input == Input::Key(KeyCode::Char(item.key)));
        self.at = match input {
            Input::Hover(item) => item,
            _ => by_letter.unwrap_or_else(|| select(self.at, items.len(), items.len(), input)),
        };
        if by_letter.is_some() || matches!(input, Input::Key(KeyCode::Enter) | Input::Click(_)) {
            return Ok(Go::To((items[self.at].open)(self, context)?));
        }
        Ok(Go::Stay)
    }

    fn refresh(&mut self, context: &Context) {
        *self = Self::new(context);
    }
}
