//! Results over time, as a phone shows them: a few large figures, each with its name.

use super::{capitalized, count, figure, percent};
use crate::app::Calendar;
use crate::app::stats::{Results, Stats};

type Figures = Vec<(&'static str, String)>;

pub const NO_DAILY: &str = "Finish any of today’s games to start a streak.";
pub const DOTS: &str =
    "A day has a dot for each daily game that you finished, and one for any daily puzzle.";

pub fn dailies(calendar: &Calendar) -> Figures {
    [("day streak", calendar.streak()), ("best", calendar.best_streak())]
        .map(|(name, days)| (name, days.to_string()))
        .into()
}

pub fn games(results: &Results) -> Figures {
    let (played, won) = (results.played(), results.wins().len());
    let figures = [
        Some(("played", played.to_string())),
        Some(("won", percent(won as f64 / played as f64))),
        results.mean().map(|mean| ("average", format!("{mean:.1}"))),
        results.accuracy().map(|accuracy| ("accuracy", figure(accuracy))),
    ];
    figures.into_iter().flatten().filter(|_| played > 0).collect()
}

pub fn puzzles(Stats { ladders, skills, .. }: &Stats) -> Figures {
    let lessons = skills.iter().filter(|it| it.is_done).count();
    vec![
        ("codes", capitalized(ladders.codes.level)),
        ("fleets", capitalized(ladders.fleets.level)),
        (
            "solved",
            ladders.codes.solved.iter().chain(&ladders.fleets.solved).sum::<usize>().to_string(),
        ),
        ("lessons", format!("{lessons}/{}", skills.len())),
    ]
}

pub fn why_train(stats: &Stats) -> String {
    match stats.training.due() {
        0 => "Short exercises, each judged at once.".into(),
        due => {
            format!("{} due, from your own mistakes.", count(due, ["exercise is", "exercises are"]))
        }
    }
}
