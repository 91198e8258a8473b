//! The one rule for dailies: one counts only if its puzzle was not met before, here or in anything
//! imported. Its deal is promised, so one that may be known is played as practice.

use std::cmp::Reverse;

use anyhow::{Result, ensure};
use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};
use rustc_hash::FxHashMap;

use crate::app::host::App;
use crate::games::{AnyGame, AnyTerms, Status};
use crate::saves::{GameId, Index, Known, Outline, seeded_fleet};

/// Time zones span 26 hours.
const MOST_DAYS_AHEAD: i32 = 2;

pub(in crate::app) enum Daily {
    Fresh,
    Begun(GameId),
    Known(Known),
}

/// Every meeting with the puzzle of a date: in a game, a stray or a trace.
pub(in crate::app) struct DailiesSeen<'a> {
    by_date: FxHashMap<Date, Vec<&'a Outline>>,
    now: Timestamp,
}

impl App {
    /// By default it is today, and it cannot be later.
    pub fn date_of_daily(&self, date: Option<Date>) -> Result<Date> {
        let (today, date) = (self.date(), date.unwrap_or_else(|| self.date()));
        ensure!(date <= today, "{date} is still to come; today is {today}");
        Ok(date)
    }

    /// Whether a date is today here, or is today in a time zone further east.
    pub(in crate::app) fn is_current_somewhere(&self, date: Date) -> bool {
        (self.date()..=self.date().saturating_add(MOST_DAYS_AHEAD.days())).contains(&date)
    }

    pub(in crate::app) fn dailies_seen<'a>(&self, index: &'a Index) -> DailiesSeen<'a> {
        let saves =
            index.games.iter().chain(&index.strays).filter_map(|game| game.outline.as_deref());
        let mut by_date = FxHashMap::<_, Vec<_>>::default();
        for (date, game) in
            saves.chain(&index.traces).filter_map(|it| Some((it.dated.as_ref()?.date, it)))
        {
            by_date.entry(date).or_default().push(game);
        }
        DailiesSeen { by_date, now: self.now() }
    }

    pub(in crate::app) fn daily_so_far(&self, date: Date, terms: AnyTerms) -> Result<Daily> {
        let mut index = self.index()?;
        index.unread_traces.take().map_or(Ok(()), Err)?;
        let met = self.dailies_seen(&index).by_date.remove(&date).unwrap_or_default();
        let is_this =
            |game: &Outline| game.daily() == Some(date) && is_same_puzzle(game.terms, terms);
        // An earlier state of a game that has ended is no way back into it.
        let has_ended = |game: &Outline| {
            met.iter().any(|it| it.identity == game.identity && it.status.is_over())
        };
        let opens = |game: &Outline| {
            if has_ended(game) { game.is_sound && game.status.is_over() } else { game.can_resume }
        };
        let saves = index
            .games
            .iter()
            .rev()
            .chain(&index.strays)
            .filter_map(|game| Some((&game.id, game.outline.as_deref()?)));
        // The first to end is shown, or else the one that has gone furthest.
        let begun = saves.filter(|(_, game)| is_this(game) && opens(game));
        Ok(
            match begun.min_by_key(|(_, game)| {
                game.status.is_over().then(|| game.rank_among_forks()).ok_or(Reverse(game.moves))
            }) {
                Some((first, _)) => Daily::Begun(first.clone()),
                None if met.iter().any(|game| is_this(game)) => Daily::Known(Known::Begun),
                None if met.iter().any(|other| gives_away(other.terms, terms, date)) => {
                    Daily::Known(Known::GivenAway)
                }
                None => Daily::Fresh,
            },
        )
    }
}

impl DailiesSeen<'_> {
    /// Whether a game is practice, by its own word or because it is a daily that was met before.
    pub fn is_practice(&self, game: &Outline) -> bool {
        let met_before =
            |date| self.by_date[&date].iter().any(|other| self.shows(other, game, date));
        game.is_practice || game.daily().is_some_and(met_before)
    }

    /// Whether the other game could have told the player something of this daily before it ended.
    fn shows(&self, other: &Outline, daily: &Outline, date: Date) -> bool {
        let end = |game: &Outline| match game.touched {
            _ if !game.status.is_over() => Timestamp::MAX,
            by_a_wrong_clock if by_a_wrong_clock > self.now => game.started,
            touched => touched,
        };
        // Times are kept to the second. Where they tie, this order is the same on every computer.
        let order = |game: &Outline, time| {
            (
                time,
                game.status == Status::Won,
                Reverse(game.moves),
                game.identity,
                events(game).to_vec(),
            )
        };
        if other.identity == daily.identity {
            let is_earlier_state = events(daily).starts_with(events(other));
            return !is_earlier_state && order(other, other.touched) < order(daily, end(daily));
        }
        // A game that was only opened has shown nothing, and a retry nothing that its original did not.
        if events(other).is_empty() || other.is_retry {
            return false;
        }
        // Of two dailies that were played on different computers within one second, one is first.
        let is_tie = !other.is_practice && other.started == daily.started;
        let came_first = other.started < end(daily)
            || is_tie && order(other, other.touched) < order(daily, end(daily));
        came_first && gives_away(other.terms, daily.terms, date)
    }
}

fn events(game: &Outline) -> &[u32] {
    game.dated.as_ref().map_or(&[], |dated| &dated.events)
}

/// Tries and the opponent make no other puzzle.
pub(in crate::app) fn is_same_puzzle(one: AnyTerms, other: AnyTerms) -> bool {
    match (one.plain(), other.plain()) {
        (AnyGame::Mastermind(one), AnyGame::Mastermind(other)) => one.rules == other.rules,
        (AnyGame::Battleship(one), AnyGame::Battleship(other)) => one.rules == other.rules,
        _ => false,
    }
}

fn gives_away(one: AnyTerms, other: AnyTerms, date: Date) -> bool {
    let flagship = |rules| seeded_fleet(rules, &date.to_string()).map(|fleet| fleet.ships()[0]);
    match (one, other) {
        (AnyGame::Mastermind(one), AnyGame::Mastermind(other)) => one.rules.deals_like(other.rules),
        (AnyGame::Battleship(one), AnyGame::Battleship(other)) => {
            one.rules == other.rules || flagship(one.rules) == flagship(other.rules)
        }
        _ => false,
    }
}
