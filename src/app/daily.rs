//! A daily counts once. Its deal is promised, so one that may be known is dealt as practice.

use anyhow::{Result, ensure};
use jiff::civil::Date;
use rayon::prelude::*;

use super::{App, NewGame};
use crate::games::battleship::Dock;
use crate::games::{AnyGame, AnyTerms};
use crate::saves::{GameId, Header, Known, Source, Summary};
use crate::util::dice::Dice;

/// What the dice of a seed or a date are for. These words are part of the promise.
pub(super) const SECRET: &str = "secret";
pub(super) const COMPUTER_FLEET: &str = "computer fleet";

pub(super) enum Daily {
    Fresh,
    Begun(GameId),
    Known(Known),
}

impl App {
    /// Makes a new game the puzzle of a date, by default today's. It is practice once that date has passed.
    pub fn daily(&self, new: NewGame, date: Option<Date>) -> Result<NewGame> {
        let (today, date) = (self.date(), date.unwrap_or_else(|| self.date()));
        ensure!(date <= today, "{date} is still to come; today is {today}");
        Ok(new.dealt_by(Source::Daily { date, late: date < today }))
    }

    /// Every save is looked at, since a number says nothing sure about a date.
    pub(super) fn daily_so_far(&self, date: Date, terms: AnyTerms) -> Result<Daily> {
        let ids = [self.game_ids()?, self.history.strays()?].concat();
        let header =
            |id| Some((self.history.header(&id).ok()?, id)).map(|(header, id)| (id, header));
        let mut dealt: Vec<_> = ids.into_par_iter().filter_map(header).collect();
        dealt.retain(|(_, header)| header.source.date() == Some(date));

        let is_this = |header: &Header| {
            let is_daily = header.retry.is_none() && !matches!(header.source, Source::Seed(_));
            is_daily && header.game.terms().is_some_and(|old| is_same_puzzle(old, terms))
        };
        let begun = dealt.iter().filter(|(_, header)| is_this(header));
        let begun: Vec<_> = begun.flat_map(|(id, _)| self.summary(id)).collect();
        // An earlier state of a game that has ended is no way back into it.
        let has_ended = |game: &Summary| {
            begun.iter().any(|it| it.identity == game.identity && it.status.is_over())
        };
        let playable = begun.iter().filter(|game| {
            game.check_playable().is_ok() && has_ended(game) == game.status.is_over()
        });
        if let Some(first) =
            playable.min_by_key(|game| (game.started, game.id.number().is_none(), game.id.number()))
        {
            return Ok(Daily::Begun(first.id.clone()));
        }
        let mut known = self.history.marked(date)?;
        known.extend(dealt.into_iter().map(|(_, header)| header));
        let mut others = known.iter().filter_map(|header| header.game.terms());
        Ok(if known.iter().any(is_this) {
            Daily::Known(Known::Begun)
        } else if others.any(|other| gives_away(other, terms, date)) {
            Daily::Known(Known::GivenAway)
        } else {
            Daily::Fresh
        })
    }
}

/// Tries and the opponent make no other puzzle.
pub(super) fn is_same_puzzle(one: AnyTerms, other: AnyTerms) -> bool {
    match (one.plain(), other.plain()) {
        (AnyGame::Mastermind(one), AnyGame::Mastermind(other)) => one.rules == other.rules,
        (AnyGame::Battleship(one), AnyGame::Battleship(other)) => one.rules == other.rules,
        _ => false,
    }
}

impl Summary {
    /// Whether this is a daily whose deal another game of its date could have shown before it ended.
    pub(super) fn is_given_away_by(&self, other: &Self) -> bool {
        let came_first = (other.started, other.id.number()) < (self.started, self.id.number());
        let was_there =
            other.identity != self.identity && (came_first || other.started < self.touched);
        self.daily().is_some_and(|date| was_there && gives_away(other.terms, self.terms, date))
    }
}

fn gives_away(one: AnyTerms, other: AnyTerms, date: Date) -> bool {
    let flagship = |rules| {
        Dock::new(rules)
            .complete(&mut Dice::new(COMPUTER_FLEET, date.to_string()))
            .map(|fleet| fleet.ships()[0])
    };
    match (one, other) {
        (AnyGame::Mastermind(one), AnyGame::Mastermind(other)) => one.rules.deals_like(other.rules),
        (AnyGame::Battleship(one), AnyGame::Battleship(other)) => {
            flagship(one.rules) == flagship(other.rules)
        }
        _ => false,
    }
}
