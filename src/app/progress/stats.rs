//! Totals over saved games. Like a game's state, they are a fold of the logs.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use anyhow::Result;
use itertools::Itertools;

use super::today::Calendar;
use crate::app::friends::moves_to_win;
use crate::app::history::{BrokenSave, DailiesSeen};
use crate::app::host::App;
use crate::app::puzzles::Ladders;
use crate::app::review::Assessment;
use crate::app::training::{Skill, Training};
use crate::engine::Slip;
use crate::engine::battleship::rival::Findings;
use crate::games::{AnyTerms, Game, Status, with_game};
use crate::saves::{GameId, Index, Indexed, Outline};
use crate::util::plain::Name;
use crate::util::progress::Tick;

/// A trend compares at most this many of the latest games with as many before them.
const TREND: usize = 10;
/// Accuracy is the mean over this many of the newest games.
pub const RECENT: usize = 20;

#[derive(Default)]
pub struct Stats {
    pub groups: BTreeMap<AnyTerms, Group>,
    /// By game and names: the wins of each name, and the draws.
    pub duels: BTreeMap<(&'static str, [Name; 2]), [usize; 3]>,
    pub calendar: Calendar,
    pub training: Training,
    pub ladders: Ladders,
    pub skills: Vec<Skill>,
    /// The games whose accuracy and mistakes are left out until [`App::assess`] has seen them.
    pub unassessed: Vec<GameId>,
    pub unfinished: usize,
    /// Further saves of a game that is counted already.
    pub copies: usize,
    pub broken: Vec<BrokenSave>,
    /// Without all the traces, a daily that was met before may be counted.
    pub unread_traces: Option<String>,
}

/// The finished games under one set of terms.
#[derive(Default)]
pub struct Group {
    pub counted: Results,
    pub assisted: Results,
    pub practice: Results,
    /// Each kind of mistake in the games that were reviewed: how often, and the loss in all.
    slips: BTreeMap<Slip, (usize, f64)>,
    pub reviewed: usize,
    /// What the rival has noticed of the player of the newest game.
    pub findings: Option<Findings>,
    newest: Option<Outline>,
}

/// Newest first.
#[derive(Default)]
pub struct Results {
    /// The moves of a win, or `None`.
    moves: Vec<Option<usize>>,
    to_review: Vec<GameId>,
    assessments: Vec<Assessment>,
}

/// The mean accuracy of the latest games, and of as many before them.
#[derive(Debug, PartialEq)]
pub struct Trend {
    pub games: usize,
    pub lately: f64,
    pub before: f64,
    /// Whether they differ by more than chance commonly would: two standard errors.
    pub clear: bool,
    /// The kind of mistake that has cost the most lately.
    pub costliest: Option<Change>,
    /// The kind that has become rarer by the most.
    pub mended: Option<Change>,
}

/// How often a kind of mistake was made in each half of a trend.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    pub slip: Slip,
    pub lately: usize,
    pub before: usize,
}

impl App {
    /// All that is known without a review: [`Stats::unassessed`] says what is missing. Ticks once for each save.
    pub fn stats(&self, tick: Tick) -> Result<Stats> {
        let now = self.now();
        let others = || (self.puzzles().unwrap_or_default().all, self.history.schedule(now));
        let (index, (puzzles, schedule)) = rayon::join(|| self.history.index(now, tick), others);
        let (index, schedule, ladders) = (index?, schedule?, Ladders::of(&puzzles));
        let seen = self.dailies_seen(&index);
        let is_broken = |game: &&Indexed| game.outline.as_deref().is_none_or(|it| !it.is_sound);
        let broken = index
            .games
            .iter()
            .filter(is_broken)
            .filter_map(|game| self.listed(game.id.clone()).err());
        let mut stats = Stats {
            broken: broken.map(|it| *it).collect(),
            calendar: Calendar::new(self.date(), &index, &seen, &ladders),
            skills: self.skills_by(&schedule.0, &puzzles),
            training: self
                .training_by(&index, schedule, ladders.codes.level, &|id| Ok(self.assessed(id)))?,
            ladders,
            unread_traces: index.unread_traces.as_ref().map(ToString::to_string),
            ..Stats::of_games(&index, &seen)
        };
        stats.add_assessments(self);
        Ok(stats)
    }
}

impl Stats {
    /// What the outlines of the games tell.
    pub(super) fn of_games(index: &Index, seen: &DailiesSeen) -> Self {
        // Half of a duel is one game, even if it was begun on two computers.
        let key = |game: &Outline| game.duel.ok_or(game.identity);
        let counted = index
            .sound()
            .into_grouping_map_by(|(_, game)| key(game))
            .min_by_key(|_, (id, game)| (game.rank_among_forks(), id.number()));
        let mut stats = Self { copies: index.sound().count() - counted.len(), ..Self::default() };
        for (id, game) in index.sound().filter(|(id, game)| counted[&key(game)].0 == *id) {
            if !game.status.is_over() {
                stats.unfinished += 1;
            } else if game.friend.is_some() {
                stats.add_duel(
                    game,
                    game.duel.and_then(|(duel, _)| Some(counted.get(&Ok((duel, false)))?.1)),
                );
            } else {
                stats.groups.entry(game.terms.plain()).or_default().add(
                    id,
                    game,
                    seen.is_practice(game),
                );
            }
        }
        stats
    }

    /// The games whose accuracy and mistakes are wanted.
    pub(super) fn to_review(&self) -> impl Iterator<Item = &GameId> {
        let results = self.groups.values().flat_map(|it| [&it.counted, &it.assisted, &it.practice]);
        results.flat_map(|it| &it.to_review)
    }

    /// A duel at Mastermind is settled by its second half.
    fn add_duel(&mut self, game: &Outline, first_half: Option<&Outline>) -> Option<()> {
        let speed = |game: &Outline| moves_to_win(game.status, game.moves);
        let result = match game.duel {
            _ if game.is_retry => return None,
            Some((_, is_second)) => speed(game).cmp(&speed(first_half.filter(|_| is_second)?)),
            None if game.status == Status::Won => Ordering::Less,
            None => Ordering::Greater,
        };
        let (own, other) = (game.player.clone()?, game.friend.clone()?);
        let (names, result) =
            if own <= other { ([own, other], result) } else { ([other, own], result.reverse()) };
        let column = [Ordering::Less, Ordering::Greater, Ordering::Equal]
            .iter()
            .position(|&it| it == result)?;
        self.duels.entry((with_game!(game.terms, _ => G::NAME), names)).or_default()[column] += 1;
        Some(())
    }

    /// Adds accuracy and mistakes, from the games that have been assessed.
    fn add_assessments(&mut self, app: &App) {
        for Group { counted, assisted, practice, slips, reviewed, findings, newest } in
            self.groups.values_mut()
        {
            *findings =
                newest.as_ref().and_then(|game| app.findings(game.terms, game.player.as_ref()));
            for results in [counted, assisted, practice] {
                for id in std::mem::take(&mut results.to_review) {
                    let Some(assessment) = app.assessed(&id) else {
                        self.unassessed.push(id);
                        continue;
                    };
                    for &(slip, loss) in &assessment.slips {
                        let (times, lost) = slips.entry(slip).or_default();
                        (*times, *lost) = (*times + 1, *lost + loss);
                    }
                    results.assessments.push(assessment);
                    *reviewed += 1;
                }
            }
        }
        let more =
            self.training.unassessed.iter().filter(|id| !self.unassessed.contains(id)).cloned();
        self.unassessed.extend(more.collect_vec());
    }
}

impl Group {
    fn add(&mut self, id: &GameId, game: &Outline, is_practice: bool) {
        self.newest.get_or_insert_with(|| game.clone());
        let (results, reviewed) = if is_practice {
            (&mut self.practice, RECENT / 2)
        } else if game.assisted {
            (&mut self.assisted, RECENT / 2)
        } else {
            (&mut self.counted, 2 * RECENT)
        };
        results.moves.push((game.status == Status::Won).then_some(game.moves));
        results.to_review.extend((results.played() <= reviewed).then(|| id.clone()));
    }

    /// The commonest first, each with how often it was made and its mean loss.
    pub fn slips(&self) -> impl Iterator<Item = (Slip, usize, f64)> {
        let each =
            self.slips.iter().map(|(&slip, &(times, lost))| (slip, times, lost / times as f64));
        each.sorted_by_key(|&(_, times, _)| Reverse(times))
    }
}

impl Results {
    /// How many of the newest games the accuracy is over.
    pub fn assessed(&self) -> usize {
        self.assessments.len().min(RECENT)
    }

    pub fn accuracy(&self) -> Option<f64> {
        let recent = self.assessments.iter().take(RECENT).flat_map(|it| &it.accuracy).collect_vec();
        (!recent.is_empty()).then(|| recent.iter().copied().sum::<f64>() / recent.len() as f64)
    }

    /// Oldest first, for a chart.
    pub fn accuracies(&self) -> Vec<f64> {
        self.assessments.iter().rev().filter_map(|it| it.accuracy).collect()
    }

    pub fn played(&self) -> usize {
        self.moves.len()
    }

    /// The moves of each win, newest first.
    pub fn wins(&self) -> Vec<usize> {
        self.moves.iter().flatten().copied().collect()
    }

    pub fn best(&self) -> Option<usize> {
        self.wins().into_iter().min()
    }

    pub fn mean(&self) -> Option<f64> {
        Some(self.wins()).filter(|wins| !wins.is_empty()).map(|wins| mean(&wins))
    }

    pub fn streak(&self) -> usize {
        self.moves.iter().take_while(|result| result.is_some()).count()
    }

    pub fn best_streak(&self) -> usize {
        self.moves.split(Option::is_none).map(<[_]>::len).max().unwrap_or(0)
    }

    /// By accuracy, since the number of moves is mostly luck.
    pub fn trend(&self) -> Option<Trend> {
        let all = self.assessments.iter().filter(|it| it.accuracy.is_some()).collect_vec();
        let games = Some((all.len() / 2).min(TREND)).filter(|&games| games >= 3)?;
        let halves: [_; 2] = all.chunks(games).next_array()?;
        let [lately, before] = halves.map(|half| {
            half.iter().filter_map(|it| Some(it.accuracy?.round() as usize)).collect_vec()
        });
        let chance = 2.0 * standard_error(&lately).hypot(standard_error(&before));
        let (lately, before) = (mean(&lately), mean(&before));

        let [new, old] =
            halves.map(|half| half.iter().flat_map(|it| it.slips.clone()).into_group_map());
        let change = |&slip: &Slip| {
            let [lately, before] = [&new, &old].map(|losses| losses.get(&slip).map_or(0, Vec::len));
            Change { slip, lately, before }
        };
        let cost = |slip: &Slip| new[slip].iter().sum::<f64>();
        let costliest = new.keys().sorted().max_by(|a, b| cost(a).total_cmp(&cost(b))).map(change);
        let rarer = old.keys().sorted().map(change).filter(|it| 2 * it.lately + 1 < it.before);
        let mended =
            rarer.filter(|&it| Some(it) != costliest).max_by_key(|it| it.before - it.lately);
        let clear = (lately - before).abs() > chance;
        Some(Trend { games, lately, before, clear, costliest, mended })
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
        let moves = newest_first.iter().map(|&moves| (moves > 0).then_some(moves)).collect();
        Results { moves, ..Results::default() }
    }

    #[test]
    fn a_game_not_won_ends_a_streak_and_stays_out_of_the_mean() {
        let results = results(&[4, 0, 5, 6, 3, 0]);
        assert_eq!((results.played(), results.streak(), results.best_streak()), (6, 1, 3));
        assert_eq!((results.best(), results.mean()), (Some(3), Some(4.5)));
    }

    fn trend(newest_first: &[(f64, &[Slip])]) -> Option<Trend> {
        let assessment = |&(accuracy, slips): &(f64, &[Slip])| Assessment {
            accuracy: Some(accuracy),
            slips: slips.iter().map(|&slip| (slip, 0.5)).collect(),
            lessons: Vec::new(),
        };
        let assessments = newest_first.iter().map(assessment).collect();
        Results { assessments, ..Results::default() }.trend()
    }

    #[test]
    fn a_trend_needs_six_games_and_a_gap_in_accuracy_beyond_chance() {
        let of =
            |accuracies: &[f64]| trend(&accuracies.iter().map(|&it| (it, &[][..])).collect_vec());
        assert_eq!(of(&[89.0, 89.0, 89.0, 70.0, 70.0]), None);
        let risen = of(&[87.0, 89.0, 91.0, 68.0, 70.0, 72.0]).unwrap();
        assert_eq!((risen.games, risen.lately, risen.before, risen.clear), (3, 89.0, 70.0, true));
        assert!(!of(&[60.0, 90.0, 80.0, 85.0, 55.0, 75.0]).unwrap().clear);
    }

    #[test]
    fn a_trend_names_the_mistake_that_went_and_the_one_that_stays() {
        let (now, then) = ((90.0, &[Slip::Blunt][..]), (70.0, &[Slip::Blunt, Slip::RuledOut][..]));
        let trend = trend(&[now, now, now, then, then, then]).unwrap();
        assert_eq!(trend.costliest, Some(Change { slip: Slip::Blunt, lately: 3, before: 3 }));
        assert_eq!(trend.mended, Some(Change { slip: Slip::RuledOut, lately: 0, before: 3 }));
    }

    #[test]
    fn a_wide_histogram_has_round_ranges() {
        let bars = [("40-44", 2), ("45-49", 0), ("50-54", 1)].map(|(name, n)| (name.to_owned(), n));
        assert_eq!(histogram(&[41, 44, 52], 4), bars);
    }
}
