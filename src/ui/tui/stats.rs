//! Results over time: a page for each set of rules, and one for dailies and training.

use std::time::{Duration, Instant};

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Sparkline;

use super::battleship::draw_findings;
use super::canvas::{Canvas, RIGHT_PANE, beyond, height, part, span, style};
use super::job::Job;
use super::screen::{Context, Go, Input, Legend, Screen};
use crate::app::battleship::Findings;
use crate::app::stats::{Group, Stats, histogram};
use crate::app::{AnyTerms, GameId};
use crate::ui::look;
use crate::ui::words::{stats as words, thousands};

const CHARTS_TOP: usize = 7;
/// The columns that a bar leaves for its name and its figure.
const BESIDE_BAR: usize = 18;
const PROGRESS_PAUSE: Duration = Duration::from_millis(200);

pub struct StatsScreen {
    working: Option<Job<Result<Stats>>>,
    /// How many games there are, until they have been read.
    unread: Option<usize>,
    /// The games that no job has been given to review yet, the newest last.
    waiting: Vec<GameId>,
    stats: Stats,
    at: usize,
}

/// The page is drawn anew after so many reviews.
const BATCH: usize = 6;

impl StatsScreen {
    pub fn new(context: &Context) -> Result<Self> {
        let app = context.app.clone();
        let unread = Some(app.game_ids()?.len());
        let working = Some(Job::start(context, move |tick| app.stats(tick)));
        Ok(Self { working, unread, waiting: Vec::new(), stats: Stats::default(), at: 0 })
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

    let (most_bars, thickness, half) =
        canvas.scale.pick([(6, 1, RIGHT_PANE), (8, 2, 62), (8, 3, 82)]);
    let (left, right) = (beyond(area, 0, CHARTS_TOP), beyond(area, half, CHARTS_TOP));
    let (bars, tall) = (histogram(&group.counted.wins(), most_bars), most_bars * thickness);
    if !bars.is_empty() {
        canvas.put(left, span(look::STRONG, format_args!("Wins by {moves}")));
        draw_bars(canvas, part(left, 0, 1, half, tall), &bars, thickness);
    }
    let accuracies = words::accuracy_chart(&group.counted);
    if let Some((heights, caption)) = &accuracies {
        canvas.put(right, span(look::STRONG, caption));
        draw_columns(canvas, part(right, 0, 1, usize::MAX, tall), heights);
    }
    if let Some((heading, kinds)) = words::mistakes(group, moves) {
        let top = if bars.is_empty() && accuracies.is_none() { 0 } else { tall + thickness.min(2) };
        canvas.text(left, 0, top, look::STRONG, heading);
        (top + 1..).zip(kinds).for_each(|(y, kind)| _ = canvas.line(left, 0, y, kind));
    }
}

fn draw_bars(canvas: &mut Canvas, area: Rect, bars: &[(String, usize)], thickness: usize) {
    let most = bars.iter().map(|&(_, games)| games).max().unwrap_or(1);
    for (top, (name, games)) in (0..).step_by(thickness).zip(bars) {
        let length = (games * (usize::from(area.width) - BESIDE_BAR)).div_ceil(most);
        for y in 0..thickness {
            // A lower first line keeps the bars apart.
            let block = if y > 0 { "█" } else { canvas.scale.pick(["▇", "▄", "▄"]) };
            canvas.text(area, 8, top + y, look::accent(), block.repeat(length));
        }
        canvas.line(area, 0, top + thickness / 2, format!("{name:>7}"));
        canvas.line(area, 9 + length, top + thickness / 2, thousands(games));
    }
}

/// The last of some heights from 0 to 1: as many as fit, and as wide as they can be.
fn draw_columns(canvas: &mut Canvas, area: Rect, heights: &[f64]) {
    let (width, eighths) = (usize::from(area.width), 8 * u64::from(area.height));
    let each = (width / heights.len()).clamp(1, canvas.scale.pick([4, 6, 8]));
    let column = |height: &f64| {
        let filled = ((height * eighths as f64) as u64).max(1);
        (0..each).map(move |x| if each > 2 && x == each - 1 { 0 } else { filled })
    };
    let columns = heights[heights.len().saturating_sub(width)..].iter().flat_map(column);
    canvas.put(area, Sparkline::default().data(columns).max(eighths).style(style(look::accent())));
}

/// The scores between friends and the like, above the calendar.
fn draw_habits(canvas: &mut Canvas, area: Rect, habits: Vec<String>, weeks: Vec<String>) {
    let (habits, pitch) =
        (Vec::from_iter(habits.into_iter().map(Line::from)), canvas.scale.pick([1, 2, 3]));
    let room = usize::from(area.height) - pitch * weeks.len() - 1;
    let used = height(&habits, area.width).min(room);
    canvas.paragraphs(part(area, 0, 0, usize::MAX, used), habits);
    (used + 1..).step_by(pitch).zip(weeks).for_each(|(y, week)| _ = canvas.line(area, 0, y, week));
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
         Games with hints are left out of the totals, and have a line of their own. So are \
         practice games: a secret that you typed, a retry, a seeded game, and a daily begun after its date.\n\
         To tell whether you are improving, the accuracy of your latest games is compared with that of as many before them.\n\
         The calendar has an M or a B for each daily game that you played to its end, and a P for each daily puzzle that you solved."
            .into()
    }

    fn has_board(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if let (Some(job), Some(games)) = (&self.working, self.unread) {
            let done = thousands(job.ticks().min(games));
            let progress =
                format!("Reading your games: {done} of {}. Esc stops.", thousands(games));
            return canvas.paragraphs(beyond(area, 0, 1), [progress]);
        }
        let left_out = words::left_out(&self.stats).into_iter().map(|text| span(look::FAINT, text));
        let foot = usize::from(area.height) - canvas.scale.pick([2, 4, 4]);
        canvas.paragraphs(beyond(area, 0, foot), left_out);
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
                let weeks = words::calendar(&self.stats.calendar);
                draw_habits(canvas, part(area, 0, 1, usize::MAX, foot - 1), habits, weeks)
            }
        }
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        let step = match input {
            Input::Key(KeyCode::Right | KeyCode::Down) | Input::Wheel(1) => 1,
            Input::Key(KeyCode::Left | KeyCode::Up) | Input::Wheel(-1) => self.pages() - 1,
            _ => return Ok(Go::Unknown),
        };
        self.at = (self.at + step) % self.pages();
        Ok(Go::Stay)
    }

    fn alarm(&self) -> Option<Instant> {
        self.unread.map(|_| Instant::now() + PROGRESS_PAUSE)
    }

    fn wake(&mut self, context: &Context) -> Result<()> {
        let Some(stats) = Job::finish(&mut self.working).transpose()? else { return Ok(()) };
        if self.unread.take().is_some() {
            self.waiting = stats.unassessed.iter().rev().cloned().collect();
        }
        let (app, batch) =
            (context.app.clone(), self.waiting.split_off(self.waiting.len().saturating_sub(BATCH)));
        let review = move |batch: Vec<_>| {
            Job::start(context, move |tick| {
                app.assess_all(&batch, tick).map(|()| app.stats(tick))?
            })
        };
        (self.stats, self.working) = (stats, Some(batch).filter(|it| !it.is_empty()).map(review));
        Ok(())
    }
}
