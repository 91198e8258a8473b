//! Totals over saved games. Nothing is stored: like a game's state, they are a fold of the logs.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

use super::daily::is_same_puzzle;
use super::{App, Unsound};
use crate::engine::Tick;
use crate::games::{AnyTerms, Status};
use crate::saves::{Error, Summary};

/// A trend compares at most this many of the latest wins with as many before them.
const TREND: usize = 10;

#[derive(Default)]
pub struct Stats {
    pub groups: BTreeMap<AnyTerms, Results>,
    pub unfinished: usize,
    /// Further saves of a game that is counted already.
    pub copies: usize,
    pub unsound: Vec<Unsound>,
}

/// The finished games under one set of terms.
#[derive(Default)]
pub struct Results {
    /// The games that count, newest first: the moves of a win, or `None`.
    counted: Vec<Option<usize>>,
    pub assisted: usize,
    pub practice: usize,
}

/// The mean moves of the latest wins, and of as many before them.
#[derive(Debug, PartialEq)]
pub struct Trend {
    pub wins: usize,
    pub lately: f64,
    pub before: f64,
    /// Whether they differ by more than chance commonly would: two standard errors.
    pub clear: bool,
}

impl App {
    /// Ticks once for each save.
    pub fn stats(&self, tick: Tick) -> Result<Stats, Error> {
        let (mut games, unsound): (Vec<_>, Vec<_>) =
            self.games()?.inspect(|_| tick()).partition_result();
        // Of the ways that one game went, the first to end counts: it showed the secret.
        let saves = games.len();
        games.sort_by_key(|game| {
            (game.identity, !game.status.is_over(), game.touched, game.file.id)
        });
        games.dedup_by_key(|game| game.identity);
        games.sort_by_key(|game| Reverse((game.started, game.file.id)));

        let unsound = unsound.into_iter().map(|it| *it).collect();
        let mut stats = Stats { copies: saves - games.len(), unsound, ..Stats::default() };
        // Two computers may each have dealt a daily before they met.
        let dailies: HashMap<_, Vec<_>> =
            games.iter().filter_map(|game| Some((game.daily()?, game))).into_group_map();
        for game in &games {
            let is_earlier = |other: &&Summary| {
                is_same_puzzle(other.terms, game.terms)
                    && (other.started, other.file.id) < (game.started, game.file.id)
            };
            let is_repeat = game.daily().is_some_and(|date| dailies[&date].iter().any(is_earlier));
            if game.status.is_over() {
                stats.groups.entry(game.terms).or_default().add(game, is_repeat);
            } else {
                stats.unfinished += 1;
            }
        }
        Ok(stats)
    }
}

impl Results {
    fn add(&mut self, game: &Summary, is_repeat: bool) {
        if game.is_practice() || is_repeat {
            self.practice += 1;
        } else if game.assisted {
            self.assisted += 1;
        } else {
            self.counted.push((game.status == Status::Won).then_some(game.moves));
        }
    }

    pub fn played(&self) -> usize {
        self.counted.len()
    }

    /// The moves of each win, newest first.
    pub fn wins(&self) -> Vec<usize> {
        self.counted.iter().flatten().copied().collect()
    }

    pub fn best(&self) -> Option<usize> {
        self.wins().into_iter().min()
    }

    pub fn mean(&self) -> Option<f64> {
        Some(self.wins()).filter(|wins| !wins.is_empty()).map(|wins| mean(&wins))
    }

    pub fn streak(&self) -> usize {
        self.counted.iter().take_while(|result| result.is_some()).count()
    }

    pub fn best_streak(&self) -> usize {
        self.counted.split(Option::is_none).map(<[_]>::len).max().unwrap_or(0)
    }

    pub fn trend(&self) -> Option<Trend> {
        let all = self.wins();
        let wins = Some((all.len() / 2).min(TREND)).filter(|&wins| wins >= 3)?;
        let (lately, before) = all.chunks(wins).next_tuple()?;
        let chance = 2.0 * standard_error(lately).hypot(standard_error(before));
        let (lately, before) = (mean(lately), mean(before));
        Some(Trend { wins, lately, before, clear: (lately - before).abs() > chance })
    }
}

pub fn mean(counts: &[usize]) -> f64 {
    counts.iter().sum::<usize>() as f64 / counts.len() as f64
}

/// The standard error of the mean. One count has no spread to go by, and gives 0.
pub fn standard_error(counts: &[usize]) -> f64 {
    let (games, mean) = (counts.len() as f64, mean(counts));
    let squares: f64 = counts.iter().map(|&count| (count as f64 - mean).powi(2)).sum();
    (squares / (games - 1.0).max(1.0) / games).sqrt()
}

/// How many of the counts fall in each of at most `most` equal ranges, with the ranges' names.
pub fn histogram(counts: &[usize], most: usize) -> Vec<(String, usize)> {
    let Some((&least, &greatest)) = counts.iter().minmax().into_option() else { return Vec::new() };
    let fits = |width: &usize| greatest / width - least / width < most;
    let width = [1, 2].into_iter().chain((5..).step_by(5)).find(fits).unwrap_or(1);
    let tally = counts.iter().counts_by(|count| count / width);
    let bar = |range: usize| {
        let name = match width {
            1 => range.to_string(),
            _ => format!("{}-{}", range * width, (range + 1) * width - 1),
        };
        (name, tally.get(&range).copied().unwrap_or(0))
    };
    (least / width..=greatest / width).map(bar).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn results(newest_first: &[usize]) -> Results {
        let counted = newest_first.iter().map(|&moves| (moves > 0).then_some(moves)).collect();
        Results { counted, ..Results::default() }
    }

    #[test]
    fn a_game_not_won_ends_a_streak_and_stays_out_of_the_mean() {
        let results = results(&[4, 0, 5, 6, 3, 0]);
        assert_eq!((results.played(), results.streak(), results.best_streak()), (6, 1, 3));
        assert_eq!((results.best(), results.mean()), (Some(3), Some(4.5)));
    }

    #[test]
    fn a_trend_needs_six_wins_and_a_gap_beyond_chance() {
        assert_eq!(results(&[4, 4, 4, 8, 8]).trend(), None);
        let trend = Trend { wins: 3, lately: 4.0, before: 8.0, clear: true };
        assert_eq!(results(&[3, 4, 5, 7, 8, 9]).trend(), Some(trend));
        assert!(!results(&[3, 4, 8, 4, 5, 9]).trend().unwrap().clear);
    }

    #[test]
    fn a_wide_histogram_has_round_ranges() {
        let bars = [("40-44", 2), ("45-49", 0), ("50-54", 1)].map(|(name, n)| (name.to_owned(), n));
        assert_eq!(histogram(&[41, 44, 52], 4), bars);
    }
}
