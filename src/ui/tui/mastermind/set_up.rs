//! The screens before a game of Mastermind.

use anyhow::Result;
use ratatui::layout::Rect;

use super::entry::{Entry, palette};
use crate::app::start::{self, Dealer};
use crate::games::AnyGame;
use crate::games::mastermind::{Rules, Terms};
use crate::saves::Source;
use crate::ui::look;
use crate::ui::tui::canvas::{Canvas, beyond, span};
use crate::ui::tui::form::{Edit, Field, Form, cycle, yes_or_no};
use crate::ui::tui::play;
use crate::ui::tui::screen::{Context, Go, Input, Legend, Opened, Screen};
use crate::ui::words::sentence;

const TRIES: [Option<u16>; 7] = [None, Some(6), Some(8), Some(10), Some(12), Some(15), Some(20)];

/// A new game, or a daily already begun.
pub fn begin(context: &Context, terms: Terms, source: Source) -> Opened {
    if let Some(save) = start::begun(&context.folder, &source, AnyGame::Mastermind(terms))? {
        return play::open(save.place);
    }
    if source == Source::Test {
        return Ok(Box::new(Pattern { terms, entry: Entry::default(), refusal: None }));
    }
    let dealer = Dealer::new(source);
    let secret = dealer.secret(terms.rules);
    play::open(dealer.mastermind(&context.folder, terms, secret)?)
}

struct Choices {
    terms: Terms,
    typed: bool,
}

impl Choices {
    /// Rules that cannot be are not taken.
    fn change(&mut self, pegs: isize, colors: isize, flip: bool) {
        let (rules, step) =
            (self.terms.rules, |count: usize, by| count.saturating_add_signed(by) as u8);
        let changed = Rules::new(
            step(rules.pegs(), pegs),
            step(rules.colors(), colors),
            rules.repeats() != flip,
        );
        self.terms.rules = changed.unwrap_or(rules);
    }
}

/// Asks for the rules, offering the last ones used.
pub fn offer(context: &Context) -> Box<dyn Screen> {
    let fields: Vec<Field<Choices>> = vec![
        Field {
            label: "Pegs",
            about: "How long the code is, from 2 to 6.",
            show: |choices| choices.terms.rules.pegs().to_string(),
            edit: Edit::Step(|choices, step| choices.change(step, 0, false)),
        },
        Field {
            label: "Colours",
            about: "How many colours are in play, from 2 to 10.",
            show: |choices| choices.terms.rules.colors().to_string(),
            edit: Edit::Step(|choices, step| choices.change(0, step, false)),
        },
        Field {
            label: "Repeats",
            about: "Without repeats, neither the secret nor a guess has a colour twice, so there must be as many colours as pegs.",
            show: |choices| yes_or_no(choices.terms.rules.repeats()),
            edit: Edit::Step(|choices, _| choices.change(0, 0, true)),
        },
        Field {
            label: "Tries",
            about: "The game is lost after so many guesses.",
            show: |choices| {
                choices.terms.tries.map_or("no limit".into(), |tries| tries.to_string())
            },
            edit: Edit::Step(|choices, step| {
                choices.terms.tries = cycle(&TRIES, choices.terms.tries, step)
            }),
        },
        Field {
            label: "Secret",
            about: "Type one unseen, for a friend to find. That game counts as practice.",
            show: |choices| if choices.typed { "typed" } else { "random" }.into(),
            edit: Edit::Step(|choices, _| choices.typed ^= true),
        },
    ];
    let last = start::last_used(&context.folder, |log| match log {
        AnyGame::Mastermind(log) => Some(log.state().terms()),
        AnyGame::Battleship(_) => None,
    });
    let choices = Choices { terms: last.unwrap_or_default(), typed: false };
    Box::new(Form::new("New Mastermind", choices, fields, |choices, context| {
        begin(context, choices.terms, if choices.typed { Source::Test } else { Source::Random })
    }))
}

/// Takes a secret without showing it.
struct Pattern {
    terms: Terms,
    entry: Entry,
    refusal: Option<String>,
}

impl Screen for Pattern {
    fn title(&self) -> String {
        "Mastermind: type a secret".into()
    }

    fn keys(&self) -> Vec<Legend> {
        vec![("Letters", "pegs"), ("Bksp", "erase"), ("Enter", "start")]
    }

    fn help(&self) -> String {
        "Type the secret by the letters or digits of its colours. It is not shown, so a friend can then find it.".into()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        canvas.line(area, 5, 1, "The secret will not be shown.");
        self.entry.draw(canvas, beyond(area, 5, 3), self.terms.rules, true);
        palette(canvas, beyond(area, 45, 1), self.terms.rules);
        canvas.paragraphs(
            beyond(area, 5, 7),
            self.refusal.iter().map(|reason| span(look::BAD, reason)),
        );
    }

    fn input(&mut self, input: Input, context: &Context) -> Result<Go> {
        let rules = self.terms.rules;
        match self.entry.edit(rules, input).map(|text| rules.read(&text)) {
            Some(Ok(secret)) => {
                let place =
                    Dealer::new(Source::Test).mastermind(&context.folder, self.terms, secret)?;
                return Ok(Go::Instead(play::open(place)?));
            }
            refused => self.refusal = refused.and_then(Result::err).map(sentence),
        }
        Ok(Go::Stay)
    }

    fn is_set_up(&self) -> bool {
        true
    }
}
