//! Results over time, a set of rules at a time.

use anyhow::Result;
use itertools::Itertools;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::widgets::Sparkline;

use super::canvas::{Canvas, RIGHT_PANE, beyond, part, span, style};
use super::job::Job;
use super::screen::{Context, Go, Input, Legend, Screen};
use crate::app::SaveError;
use crate::app::stats::{Stats, histogram};
use crate::ui::look;
use crate::ui::words::{stats as words, thousands};

const CHARTS_TOP: usize = 7;
const LONGEST_BAR: usize = 24;
const BARS: usize = 9;
const LATEST: usize = 18;

pub struct StatsScreen {
    reading: Option<Job<Result<Stats, SaveError>>>,
    stats: Stats,
    at: usize,
}

impl StatsScreen {
    pub fn new(context: &Context) -> Self {
        let app = context.app.clone();
        let reading = Some(Job::start(context, move || app.stats(&|| ())));
        Self { reading, stats: Stats::default(), at: 0 }
    }
}

impl Screen for StatsScreen {
    fn title(&self) -> String {
        match self.stats.groups.len() {
            0 | 1 => "Statistics".into(),
            groups => format!("Statistics: rules {} of {groups}", self.at + 1),
        }
    }

    fn keys(&self) -> Vec<Legend> {
        if self.stats.groups.len() > 1 {
            vec![("←→", "other rules")]
        } else {
            vec![("Esc", "back")]
        }
    }

    fn help(&self) -> String {
        "Each game, set of rules and opponent has a page. A game counts once it is over.\n\
         A game with a hint is assisted. A test pattern, a retry, a seeded game and a daily begun \
         after its date are practice. Both kinds are counted apart.\n\
         A streak is wins in a row. The trend compares your latest wins with as many before them."
            .into()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let left_out = words::left_out(&self.stats).into_iter().map(|text| span(look::FAINT, text));
        canvas.paragraphs(beyond(area, 0, usize::from(area.height) - 2), left_out);
        let Some((terms, results)) = self.stats.groups.iter().nth(self.at) else {
            let nothing =
                if self.reading.is_some() { "Reading your games…" } else { words::NO_RESULTS };
            return canvas.paragraphs(part(area, 0, 1, usize::MAX, 3), [nothing]);
        };
        let ((heading, moves), wins) = (words::heading(*terms), results.wins());
        canvas.text(area, 0, 0, look::KEY, heading);
        canvas.paragraphs(part(area, 0, 1, usize::MAX, 5), words::results(results, moves));
        let (left, right) = (beyond(area, 0, CHARTS_TOP), beyond(area, RIGHT_PANE, CHARTS_TOP));
        if wins.is_empty() {
            return canvas
                .put(left, span(look::FAINT, "Charts come with the first win that counts."));
        }
        canvas.put(left, span(look::STRONG, format_args!("Wins by {moves}")));
        let bars = histogram(&wins, BARS);
        let most = bars.iter().map(|&(_, games)| games).max().unwrap_or(1);
        for (y, (name, games)) in (1..).zip(bars) {
            let bar = span(look::ACCENT, "▇".repeat((games * LONGEST_BAR).div_ceil(most)));
            let (name, games) = (format!("{name:>7} "), format!(" {}", thousands(games)));
            canvas.line(left, 0, y, vec![name.into(), bar, games.into()]);
        }
        let latest = &wins[..wins.len().min(LATEST)];
        let (fewest, most) = latest.iter().minmax().into_option().unwrap_or((&0, &0));
        canvas.put(right, span(look::STRONG, format!("Latest wins: {fewest} to {most} {moves}")));
        let columns = latest.iter().rev().flat_map(|&moves| [moves as u64, 0]);
        let chart = Sparkline::default().data(columns).style(style(look::ACCENT));
        canvas.put(part(right, 0, 1, 2 * LATEST, BARS - 1), chart);
        canvas.text(right, 0, BARS, look::FAINT, "oldest first; shorter is better");
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        let groups = self.stats.groups.len().max(1);
        let step = match input {
            Input::Key(KeyCode::Right | KeyCode::Down) | Input::Wheel(1) => 1,
            Input::Key(KeyCode::Left | KeyCode::Up) | Input::Wheel(-1) => groups - 1,
            _ => 0,
        };
        self.at = (self.at + step) % groups;
        Ok(Go::Stay)
    }

    fn wake(&mut self, _: &Context) -> Result<()> {
        if let Some(stats) = Job::finish(&mut self.reading) {
            self.stats = stats?;
        }
        Ok(())
    }
}
