//! Results over time. What is known is shown at once, and the rest is filled in a game at a time.

use std::cmp::Ordering;

use anyhow::Result;
use askama::Template;
use jiff::civil::Date;

use super::address;
use super::frame::{self, Button, Figures, Sheet};
use super::screen::{Context, Page, Screen};
use crate::app::battleship::{Chart, Findings};
use crate::app::stats::{Group, Stats, histogram};
use crate::app::{Activity, App, GameId, Skill, Tick};
use crate::ui::html::{Map, Sea};
use crate::ui::words::lessons::{technique_name, why_practise};
use crate::ui::words::{capitalized, progress, rival, stats as words};
use crate::util::progress::UNWATCHED;

#[derive(Template)]
#[template(ext = "html", source = r#"{% include "src/ui/web/templates/stats.html" %}"#)]
pub struct StatsScreen {
    stats: Stats,
    unassessed: Vec<GameId>,
    assessed: usize,
}

impl StatsScreen {
    /// Where each thing to practise is, its name, and why.
    fn practice(&self) -> Vec<(String, String, String)> {
        let lesson = Skill::to_practise(&self.stats.skills).map(|skill| {
            let name = format!("Lesson: {}", technique_name(skill.technique));
            (Activity::Lesson(skill.technique), name, why_practise(skill))
        });
        let training =
            (Activity::Train(Default::default()), "Train".into(), progress::why_train(&self.stats));
        let link = |(activity, name, why)| Some((address::of(&activity)?, name, why));
        lesson.into_iter().chain([training]).filter_map(link).collect()
    }

    /// A day of the calendar: its class, its label, and its dots.
    fn day(&self, date: &Date) -> (&'static str, String, usize) {
        let calendar = &self.stats.calendar;
        let finished = calendar.days.get(date).into_iter().flatten().filter(|&&it| it).count();
        let class = match date.cmp(&calendar.today) {
            Ordering::Less => "",
            Ordering::Equal => "today",
            Ordering::Greater => "to-come",
        };
        let label =
            if date.day() == 1 { words::month(*date).into() } else { date.day().to_string() };
        (class, label, finished)
    }

    pub fn new(app: &App) -> Result<Self> {
        let stats = app.stats(UNWATCHED)?;
        Ok(Self { unassessed: stats.unassessed.clone(), stats, assessed: 0 })
    }
}

/// Each range of moves with its wins, and its bar's length in percent.
fn wins(group: &Group) -> Vec<(String, usize, usize)> {
    let bars = histogram(&group.counted.wins(), 8);
    let most = bars.iter().map(|&(_, games)| games).max().unwrap_or(1);
    bars.into_iter().map(|(name, games)| (name, games, 100 * games / most)).collect()
}

pub fn hiding_places(findings: &Findings) -> Sea {
    let mut sea = Sea::new("map", rival::MAP.into(), &[], &[&Chart::new(findings.rules)]);
    sea.maps.push(Map::new(findings.rules, |square| Some(findings.covered[square.index()])));
    sea
}

impl Screen for StatsScreen {
    fn follows_date(&self) -> bool {
        true
    }

    fn page(&self, _: &Context) -> Result<Page> {
        let bar = if self.is_busy() {
            frame::progress(self.assessed, self.unassessed.len())
        } else {
            String::new()
        };
        Sheet {
            title: "Progress".into(),
            body_html: bar + &self.render()?,
            buttons: Vec::from_iter(Button::to("Past games", &Activity::PastGames)),
            ..Sheet::default()
        }
        .page()
    }

    fn is_busy(&self) -> bool {
        self.assessed < self.unassessed.len()
    }

    fn work(&mut self, Context { app, .. }: &Context, _: Tick) -> Result<()> {
        app.assess_all(
            self.unassessed.get(self.assessed..=self.assessed).unwrap_or_default(),
            UNWATCHED,
        )?;
        self.assessed += 1;
        // To count everything again takes longer than most reviews.
        if self.assessed.is_power_of_two() || !self.is_busy() {
            self.stats = app.stats(UNWATCHED)?;
        }
        Ok(())
    }
}
