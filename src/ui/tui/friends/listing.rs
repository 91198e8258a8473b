//! The friends, one friend, or what a message has brought.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use unicode_truncate::{Alignment, UnicodeTruncateStr};

use crate::app::{Activity, App};
use crate::ui::look;
use crate::ui::models::{Choice, Listing};
use crate::ui::tui::canvas::{Canvas, RIGHT_PANE, beyond, height, part, row, span};
use crate::ui::tui::preview::Preview;
use crate::ui::tui::screen::{Context, Go, Input, Legend, Screen, select};
use crate::util::plain::clip;

const LABEL: usize = 22;
const PAGE: usize = 10;

type Make = Box<dyn Fn(&App) -> Result<Listing>>;

pub struct ListingScreen {
    /// It is made again when it is come back to.
    make: Make,
    listing: Listing,
    board: Option<Preview>,
    at: usize,
}

impl ListingScreen {
    pub fn new(app: &App, make: impl Fn(&App) -> Result<Listing> + 'static) -> Result<Self> {
        let listing = make(app)?;
        let board =
            listing.board.as_ref().and_then(|game| Preview::new(app, &app.opener(), game).ok());
        let at = listing.choices().position(|it| it.leads_to.is_some()).unwrap_or(0);
        Ok(Self { make: Box::new(make), listing, board, at })
    }

    /// A heading or a gap, or else a choice with its number.
    fn lines(&self) -> Vec<Result<(usize, &Choice), &str>> {
        let Listing { sections, actions, .. } = &self.listing;
        let groups = sections.iter().map(|it| (&*it.heading, &it.rows)).chain([("", actions)]);
        let (mut lines, mut numbers) = (Vec::new(), 0..);
        for (heading, rows) in groups.filter(|(_, rows)| !rows.is_empty()) {
            lines
                .extend([Err("")].into_iter().chain((!heading.is_empty()).then_some(Err(heading))));
            lines.extend(rows.iter().zip(&mut numbers).map(|(choice, nth)| Ok((nth, choice))));
        }
        lines
    }
}

impl Screen for ListingScreen {
    fn title(&self) -> String {
        self.listing.title.clone()
    }

    fn keys(&self) -> Vec<Legend> {
        vec![("↑↓", "choose"), ("Enter", "open")]
    }

    fn help(&self) -> String {
        "Two challenges that answer each other are a round, and so are two games of one daily, seed or puzzle.\n\
         A win without hints beats one with hints, and then fewer moves win. Only your first game counts."
            .into()
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        if let Some(board) = &self.board {
            board.draw(canvas, beyond(area, RIGHT_PANE, 0));
            area = part(area, 0, 0, RIGHT_PANE - 2, usize::MAX);
        }
        let (lines, most) = (self.lines(), usize::from(area.height).saturating_sub(4));
        let paragraphs =
            Vec::from_iter(self.listing.paragraphs.iter().map(|it| it.as_str().into()));
        let top = height(&paragraphs, area.width).min(most);
        canvas.paragraphs(part(area, 0, 0, usize::MAX, top), paragraphs);
        let chosen =
            lines.iter().position(|it| it.is_ok_and(|(nth, _)| nth == self.at)).unwrap_or(0);
        let room = usize::from(area.height) - top;
        for (line, y) in lines.iter().skip((chosen + 1).saturating_sub(room)).zip(top..top + room) {
            match *line {
                Err(heading) => drop(canvas.text(area, 0, y, look::FAINT, heading)),
                Ok((nth, Choice { label, figure, about, .. })) => {
                    let label = if figure.is_empty() && about.is_empty() {
                        label.clone()
                    } else {
                        clip(label, LABEL)
                    };
                    let text =
                        format!("{} {figure}", label.unicode_pad(LABEL, Alignment::Left, false));
                    let width =
                        usize::from(area.width).min(if about.is_empty() { 44 } else { LABEL + 10 });
                    let line = row(text, nth == self.at, width)
                        + span(look::FAINT, format_args!(" {about}"));
                    canvas.button(beyond(area, 0, y), line, nth);
                }
            }
        }
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        self.at = select(self.at, self.listing.choices().count(), PAGE, input);
        let chosen = self.listing.choices().nth(self.at).and_then(|it| it.leads_to.clone());
        Ok(match chosen.filter(|_| matches!(input, Input::Key(KeyCode::Enter) | Input::Click(_))) {
            // Chosen a second time, this would deal the game twice.
            Some(new @ Activity::New(_)) => Go::Instead(new),
            Some(other) => Go::To(other),
            None => input.stay_if_among(""),
        })
    }

    fn refresh(&mut self, context: &Context) {
        if let Ok(listing) = (self.make)(&context.app) {
            self.listing = listing;
        }
    }
}
