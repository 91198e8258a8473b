//! Results over time. What is known is shown at once, and the rest is filled in a game at a time.

use anyhow::Result;
use askama::Template;

use super::frame::{Button, Sheet, progress};
use super::screen::{Context, Page, Screen};
use crate::app::battleship::{Chart, Findings};
use crate::app::stats::{Group, Stats, histogram};
use crate::app::{Activity, App, GameId, Tick};
use crate::ui::html::{Map, Sea};
use crate::ui::words::lessons::technique_name;
use crate::ui::words::{count, rival, stats as words};
use crate::util::progress::UNWATCHED;

#[derive(Template)]
#[template(ext = "html", source = r#"{% include "src/ui/web/templates/stats.html" %}"#)]
pub struct StatsScreen {
    stats: Stats,
    unassessed: Vec<GameId>,
    assessed: usize,
}

impl StatsScreen {
    /// The technique that has needed hints the most, or else the next lesson; with the reason.
    fn lesson(&self) -> Option<(Button, String)> {
        let skills = self.stats.skills.iter();
        let weakest =
            skills.clone().filter(|it| it.hinted > it.alone).max_by_key(|it| it.hinted - it.alone);
        let skill = weakest.or(skills.clone().find(|it| !it.is_done))?;
        let name = technique_name(skill.technique);
        let why = match weakest {
            Some(it) => format!(
                "You needed a hint for “{name}” in {}.",
                count(it.hinted, ["puzzle", "puzzles"])
            ),
            None => format!("Your next lesson is “{name}”."),
        };
        Some((Button::to("Take the lesson", &Activity::Lesson(skill.technique))?, why))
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
            progress(self.assessed, self.unassessed.len())
        } else {
            String::new()
        };
        let is_empty = self.stats.groups.is_empty() && words::habits(&self.stats).is_empty();
        let paragraphs = Vec::from_iter(is_empty.then(|| words::NO_RESULTS.into()));
        Sheet {
            title: "Progress".into(),
            paragraphs,
            body_html: bar + &self.render()?,
            buttons: Vec::from_iter(Button::to("Past games", &Activity::PastGames)),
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
