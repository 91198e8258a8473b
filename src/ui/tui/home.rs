//! The first screen.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::{Canvas, RIGHT_PANE, beyond, row, span};
use super::job::Job;
use super::preview::Preview;
use super::screen::{Context, Go, Input, Legend, Screen, select};
use crate::app::Activity;
use crate::app::Submenu;
use crate::app::mastermind::Color;
use crate::app::training::USUAL_COUNT;
use crate::app::{App, Asking, NewGame, Source, Today};
use crate::ui::words::training;
use crate::ui::{look, words};

const MARGIN: usize = 2;
const FIRST_ITEM: usize = 3;
const LOWEST_NOTE: usize = 15;
/// The items that have a gap above them.
const GROUPS: [char; 3] = ['m', 'd', 'p'];
const ITEM_WIDTH: usize = 32;

struct Item {
    key: char,
    label: &'static str,
    about: &'static str,
    open: fn(&App) -> Option<Activity>,
}

const ITEMS: &[Item] = &[
    Item {
        key: 'r',
        label: "Resume",
        about: "",
        open: |app| Some(Activity::Play(app.to_resume()?.id)),
    },
    Item {
        key: 'm',
        label: "New Mastermind",
        about: "Find a secret row of coloured pegs from the scores of your guesses.",
        open: |_| Some(NewGame::mastermind(Source::Random).asking(Asking::Everything).into()),
    },
    Item {
        key: 'b',
        label: "New Battleship",
        about: "Sink the computer's hidden fleet before it sinks yours. Five ships make a quicker game, with more skill.",
        open: |_| Some(NewGame::battleship(Source::Random).asking(Asking::Everything).into()),
    },
    Item {
        key: 'g',
        label: "Games you know",
        about: "Super Mastermind and Bulls and Cows; standard, Russian, salvo and quick Battleship.",
        open: |_| Some(Activity::Submenu(Submenu::Presets)),
    },
    Item {
        key: 'c',
        label: "Code maker",
        about: "Think of a code, and score the computer's guesses.",
        open: |_| Some(Activity::CodeMaker),
    },
    Item {
        key: 'w',
        label: "With a friend",
        about: "Play at one keyboard, send a challenge, or share a game as a code or a web page.",
        open: |_| Some(Activity::Submenu(Submenu::Friends)),
    },
    Item {
        key: 'd',
        label: "Daily Mastermind",
        about: "Today's code, the same for everyone, with a result to share.",
        open: |app| Some(app.dailies()[0].clone().into()),
    },
    Item {
        key: 'f',
        label: "Daily Battleship",
        about: "Today's five ships, the same for everyone, with a result to share.",
        open: |app| Some(app.dailies()[1].clone().into()),
    },
    Item {
        key: 't',
        label: "Train",
        about: "Short puzzles from your own mistakes, each judged at once.",
        open: |_| Some(Activity::Train { count: USUAL_COUNT }),
    },
    Item {
        key: 'p',
        label: "Past games",
        about: "Every game that you have played: resume it, or replay it with a review of each move.",
        open: |_| Some(Activity::List { filter: Default::default(), all: true }),
    },
    Item {
        key: 's',
        label: "Statistics",
        about: "Your wins and streaks, and whether you are improving.",
        open: |_| Some(Activity::Stats),
    },
];

#[derive(Default)]
pub struct Home {
    unfinished: Option<Preview>,
    strays: Option<String>,
    today: Today,
    /// Counts the puzzles due, once every recent game is reviewed.
    counting: Option<Job<Option<usize>>>,
    at: usize,
}

impl Home {
    pub fn new(context: &Context) -> Self {
        let (app, reviewer) = (&context.app, context.app.clone());
        Self {
            unfinished: app.to_resume().and_then(|game| Preview::new(app, &game.id).ok()),
            strays: words::saves::strays(app)
                .map(|(strays, _)| format!("{strays}. To merge: i in Past games.")),
            today: app.today().unwrap_or_default(),
            counting: Some(Job::start(context, move |tick| {
                Some(reviewer.training(tick).ok()?.due())
            })),
            at: 0,
        }
    }

    fn line_of(&self, at: usize) -> usize {
        FIRST_ITEM
            + at
            + self.items()[..=at].iter().filter(|item| GROUPS.contains(&item.key)).count()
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
        let logo = "pegboard".chars().zip(Color::all()).flat_map(peg);
        canvas.line(area, MARGIN, 1, Line::from_iter(logo));
        if self.today.streak > 0 {
            canvas.text(area, MARGIN, 2, look::FAINT, training::streak(&self.today));
        }
        for (at, item) in self.items().iter().enumerate() {
            let key = span(look::keycap(), item.key) + " ".into();
            let state = match item.key {
                'd' | 'f' => {
                    training::daily(self.today.dailies[usize::from(item.key == 'f')]).into()
                }
                't' => training::due(&self.today),
                _ => String::new(),
            };
            let label = format!("{}{state:>1$}", item.label, ITEM_WIDTH - 3 - item.label.len());
            let line = key + row(label, at == self.at, ITEM_WIDTH);
            canvas.button(beyond(area, MARGIN, self.line_of(at)), line, at);
        }
        let foot = beyond(area, 0, usize::from(area.height) - 2);
        canvas.paragraphs(foot, self.strays.iter().map(|strays| span(look::BAD, strays)));
        let (pane, about) = (beyond(area, RIGHT_PANE, 0), self.items()[self.at].about);
        match &self.unfinished {
            Some(preview) if self.at == 0 => preview.draw(canvas, beyond(pane, 0, 1)),
            _ => {
                canvas.paragraphs(beyond(pane, 0, self.line_of(self.at).min(LOWEST_NOTE)), [about])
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
            self.counting = None;
            return Ok((items[self.at].open)(&context.app).map_or(Go::Back, Go::To));
        }
        Ok(Go::Stay)
    }

    fn wake(&mut self, _: &Context) -> Result<()> {
        self.today.due = Job::finish(&mut self.counting).flatten().unwrap_or(self.today.due);
        Ok(())
    }

    fn refresh(&mut self, context: &Context) {
        *self = Self::new(context);
    }
}
