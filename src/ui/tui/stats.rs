//! Results over time: a page for each set of rules, and one for dailies and training.

use std::time::{Duration, Instant};

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::widgets::Sparkline;

use super::battleship::draw_findings;
use super::canvas::{Canvas, RIGHT_PANE, beyond, part, span, style};
use super::job::Job;
use super::screen::{Context, Go, Input, Legend, Screen};
use crate::app::AnyTerms;
use crate::app::battleship::Findings;
use crate::app::stats::{Group, Stats, histogram};
use crate::ui::look;
use crate::ui::words::{stats as words, thousands};

const CHARTS_TOP: usize = 7;
const LONGEST_BAR: usize = 24;
const BARS: usize = 6;
const PROGRESS_PAUSE: Duration = Duration::from_millis(200);

pub struct StatsScreen {
    working: Option<Job<Result<Stats>>>,
    /// What the job is doing, and about how many ticks that takes.
    stage: (&'static str, usize),
    stats: Stats,
    at: usize,
}

const READING: &str = "Reading";

impl StatsScreen {
    pub fn new(context: &Context) -> Result<Self> {
        let app = context.app.clone();
        let stage = (READING, app.game_ids()?.len());
        let working = Some(Job::start(context, move |tick| app.stats(tick)));
        Ok(Self { working, stage, stats: Stats::default(), at: 0 })
    }

    fn findings(&self) -> impl Iterator<Item = &Findings> {
        self.stats.groups.values().filter_map(|group| group.findings.as_ref())
    }

    fn pages(&self) -> usize {
        (self.stats.groups.len()
            + self.findings().count()
            + usize::from(!words::habits(&self.stats).is_empty()))
        .max(1)
    }
}

fn draw_group(canvas: &mut Canvas, area: Rect, terms: AnyTerms, group: &Group) {
    let (heading, moves) = words::heading(terms);
    canvas.text(area, 0, 0, look::KEY, heading);
    canvas.paragraphs(part(area, 0, 1, usize::MAX, CHARTS_TOP - 1), words::results(group, moves));

    let (left, right) = (beyond(area, 0, CHARTS_TOP), beyond(area, RIGHT_PANE, CHARTS_TOP));
    let bars = histogram(&group.counted.wins(), BARS);
    if let Some(most) = bars.iter().map(|&(_, games)| games).max() {
        canvas.put(left, span(look::STRONG, format_args!("Wins by {moves}")));
        for (y, (name, games)) in (1..).zip(&bars) {
            let bar = span(look::accent(), "▇".repeat((games * LONGEST_BAR).div_ceil(most)));
            let (name, games) = (format!("{name:>7} "), format!(" {}", thousands(games)));
            canvas.line(left, 0, y, vec![name.into(), bar, games.into()]);
        }
    }
    if let Some((heights, caption)) = words::accuracy_chart(&group.counted) {
        canvas.put(right, span(look::STRONG, caption));
        let (eighths, shown) = (8 * BARS as u64, heights.len().saturating_sub(right.width.into()));
        let columns =
            heights[shown..].iter().map(|height| ((height * eighths as f64) as u64).max(1));
        let chart = Sparkline::default().data(columns).max(eighths).style(style(look::accent()));
        canvas.put(part(right, 0, 1, usize::MAX, BARS), chart);
    }
    if let Some((heading, kinds)) = words::mistakes(group, moves) {
        let top = if bars.is_empty() { 0 } else { BARS + 1 };
        canvas.text(left, 0, top, look::STRONG, heading);
        (top + 1..).zip(kinds).for_each(|(y, kind)| _ = canvas.line(left, 0, y, kind));
    }
}

impl Screen for StatsScreen {
    fn title(&self) -> String {
        match self.pages() {
            1 => "Statistics".into(),
            pages => format!("Statistics: page {} of {pages}", self.at + 1),
        }
    }

    fn keys(&self) -> Vec<Legend> {
        vec![if self.pages() > 1 { ("←→", "other pages") } else { ("Esc", "back") }]
    }

    fn help(&self) -> String {
        "Each game, set of rules and opponent has a page. A game counts once it is over.\n\
         Accuracy is how well you chose, whatever your luck: perfect play is 100.\n\
         A game with a hint is assisted. A test pattern, a retry, a seeded game and a daily begun \
         after its date are practice. Both kinds are counted apart.\n\
         A streak is wins in a row. The trend compares your latest wins with as many before them.\n\
         The calendar has an M or a B for each daily that you played to its end."
            .into()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(job) = &self.working {
            let (doing, games) = self.stage;
            let done = thousands(job.ticks().min(games));
            let progress =
                format!("{doing} your games: {done} of {}. Esc stops.", thousands(games));
            return canvas.paragraphs(beyond(area, 0, 1), [progress]);
        }
        let left_out = words::left_out(&self.stats).into_iter().map(|text| span(look::FAINT, text));
        canvas.paragraphs(beyond(area, 0, usize::from(area.height) - 2), left_out);
        match (self.stats.groups.iter().nth(self.at), words::habits(&self.stats)) {
            (Some((&terms, group)), _) => draw_group(canvas, area, terms, group),
            (None, _)
                if let Some(findings) = self.findings().nth(self.at - self.stats.groups.len()) =>
            {
                draw_findings(canvas, area, findings)
            }
            (None, habits) if habits.is_empty() => {
                canvas.paragraphs(beyond(area, 0, 1), [words::NO_RESULTS])
            }
            (None, habits) => {
                canvas.paragraphs(beyond(area, 0, 1), habits);
                let weeks = (4..).zip(words::calendar(&self.stats.calendar));
                weeks.for_each(|(y, week)| _ = canvas.line(area, 0, y, week));
            }
        }
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        let step = match input {
            Input::Key(KeyCode::Right | KeyCode::Down) | Input::Wheel(1) => 1,
            Input::Key(KeyCode::Left | KeyCode::Up) | Input::Wheel(-1) => self.pages() - 1,
            _ => 0,
        };
        self.at = (self.at + step) % self.pages();
        Ok(Go::Stay)
    }

    fn alarm(&self) -> Option<Instant> {
        self.working.as_ref().map(|_| Instant::now() + PROGRESS_PAUSE)
    }

    fn wake(&mut self, context: &Context) -> Result<()> {
        match Job::finish(&mut self.working).transpose()? {
            Some(stats) if self.stage.0 == READING => {
                let app = context.app.clone();
                self.stage = ("Reviewing", stats.reviews());
                self.working = Some(Job::start(context, move |tick| stats.reviewed(&app, tick)));
            }
            Some(stats) => self.stats = stats,
            None => {}
        }
        Ok(())
    }
}
