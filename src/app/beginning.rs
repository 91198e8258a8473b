//! The one way in which a game begins. A front end asks [`App::next_step`] what is missing, supplies
//! it, and asks again.

use anyhow::{Result, ensure};

use super::daily::{COMPUTER_FLEET, Daily};
use super::new_game::{Asking, Company, Hidden, NewGame, Placing};
use super::placing::FleetDraft;
use super::{Activity, App, Edit};
use crate::games::battleship::{Fleet, Level, Memory, Setup};
use crate::games::{AnyGame, Battleship, Mastermind, with_game};
use crate::saves::{Duel, Header, Saved, Source, Summary, share_code};
use crate::util::dice::Dice;

/// How many of the newest games are searched for the last answers given.
const MEMORY: usize = 100;

pub enum Step {
    /// Put [`NewGame::questions`], and set `answered`.
    Ask,
    /// Take the `secret`, unseen.
    TypeSecret,
    /// Take a fleet, and hand it to [`NewGame::with_fleet`].
    PlaceFleet(Box<FleetDraft>),
    /// The game is saved, and this plays it.
    Begun(Activity),
    /// The code of a challenge.
    Send(String),
}

impl App {
    /// Makes the last answers the defaults of the open questions. That is for a person at a
    /// terminal: a script must get the same defaults on every run.
    pub fn recall(&self, new: &mut NewGame) {
        let recent = || self.games().into_iter().flatten().take(MEMORY).flatten();
        let is_battleship = new.game == AnyGame::Battleship(());
        if new.questions().iter().any(|question| matches!(question.edit, Edit::Name(_)))
            && !matches!(new.asking, Asking::Player { name: false, .. })
        {
            new.name = recent().find_map(|game| game.player).unwrap_or_default().to_string();
        }
        // The rules of a daily were not chosen.
        let is_alike = |old: &Summary| {
            old.daily().is_none()
                && old.friend.is_none()
                && matches!(old.terms, AnyGame::Battleship(_)) == is_battleship
        };
        let last = || recent().find(is_alike).map(|old| old.terms);
        match (
            new.asking,
            matches!(new.asking, Asking::Opponent | Asking::Everything).then(last).flatten(),
        ) {
            (Asking::Opponent, Some(AnyGame::Battleship(last))) => {
                new.battleship.level = last.level
            }
            (_, Some(AnyGame::Battleship(last))) => new.battleship = last,
            (_, Some(AnyGame::Mastermind(last))) => new.mastermind = last,
            (_, None) => {}
        }
    }

    /// What is missing from a new game; or if nothing is, saves it.
    pub fn next_step(&self, new: &NewGame) -> Result<Step> {
        let mut source = new.source.clone();
        if let Source::Daily { date, late } = source {
            match self.daily_so_far(date, new.terms())? {
                Daily::Begun(id) => return Ok(Step::Begun(Activity::Revisit(id))),
                Daily::Known(why) if !late => source = Source::KnownDaily { date, why },
                Daily::Known(_) | Daily::Fresh => {}
            }
        }
        if !new.answered && !new.questions().is_empty() {
            return Ok(Step::Ask);
        }
        if let Some([one, other]) = new.hider_and_seeker() {
            ensure!(one != other, "both players are called {one}, and a score needs two names");
        }
        let made = match new.game {
            AnyGame::Mastermind(()) => new.make_mastermind(self).map(AnyGame::Mastermind),
            AnyGame::Battleship(()) => self.make_battleship(new)?.map(AnyGame::Battleship),
        };
        let deal = match made {
            Err(missing) => return Ok(missing),
            Ok(game) if matches!(new.company, Company::Challenge) => {
                return Ok(Step::Send(with_game!(game, game => share_code::of_challenge(&game))));
            }
            Ok(game) => with_game!(game, game => game.deal(&mut self.fresh_dice())),
        };
        if let (Company::Friend { .. }, AnyGame::Mastermind(()), Some([maker, breaker])) =
            (&new.company, new.game, new.hider_and_seeker())
        {
            source = Source::Duel(Duel {
                id: self.fresh_dice().roll(),
                breaker,
                maker,
                second_half: false,
            });
        }
        let header = Header::new(self.now(), source, None, deal);
        let id = self.history.create(header.text::<()>(&[])?.as_bytes(), None)?;
        self.history.mark_dated(&header);
        Ok(Step::Begun(Activity::Play(id)))
    }

    /// The game, or the step that is missing.
    fn make_battleship(&self, new: &NewGame) -> Result<Result<Battleship, Step>> {
        let mut terms = new.battleship.check()?;
        let rules = terms.rules.check_dealable()?;
        let is_second = matches!(new.company, Company::Friend { first_fleet: Some(_), .. });
        let mut draft = FleetDraft::new(
            rules,
            new.dice(self, if is_second { COMPUTER_FLEET } else { "player fleet" }),
        );
        if new.fleet.is_none() && new.placing == Placing::Auto {
            draft.shuffle()?;
        }
        // Whoever ordered an auto fleet beforehand need not approve it.
        let is_ordered = matches!(new.asking, Asking::Player { placing: false, .. });
        let Some(placed) = new.fleet.clone().or(draft.fleet.clone().filter(|_| is_ordered)) else {
            return Ok(Err(Step::PlaceFleet(draft.into())));
        };
        let (player, computer) = match new.company.clone() {
            Company::Friend { first_fleet: None, .. } => {
                return self.make_battleship(&new.clone().with_fleet(placed));
            }
            Company::Friend { first_fleet: Some(first), .. } => (first, placed),
            Company::Challenge => (placed.clone(), placed),
            Company::Sender(Hidden(AnyGame::Battleship(sent))) => (placed, sent),
            _ => (placed, Fleet::deal(rules, &mut new.dice(self, COMPUTER_FLEET))),
        };
        let (name, friend) = (
            new.name.parse().unwrap_or_default(),
            new.hider_and_seeker().map(|[second, _]| second),
        );
        terms.level = if friend.is_some() { Level::Human } else { terms.level };
        let memory = match terms.level {
            Level::Rival => Memory::of(&self.fleets_placed(&name, rules)?),
            _ => Memory::default(),
        };
        let opponent_seed = new.dice(self, "opponent").roll();
        Ok(Ok(Battleship::new(Setup {
            terms,
            name,
            friend,
            player,
            computer,
            opponent_seed,
            memory,
        })))
    }
}

impl NewGame {
    /// The game, or the step that is missing.
    fn make_mastermind(&self, app: &App) -> Result<Mastermind, Step> {
        let secret = match (&self.company, self.secret) {
            (Company::Sender(Hidden(AnyGame::Mastermind(sent))), _) => *sent,
            (_, Some(typed)) => typed,
            (Company::Computer, _)
                if !matches!(self.source, Source::TypedSecret | Source::Duel(_)) =>
            {
                self.mastermind.rules.deal(&mut self.dice(app, "secret"))
            }
            _ => return Err(Step::TypeSecret),
        };
        Ok(Mastermind::new(self.mastermind, secret))
    }

    /// All of a game's chance comes from one seed. What a seed deals is promised never to change.
    fn dice(&self, app: &App, purpose: &str) -> Dice {
        match &self.source {
            Source::Seed(seed) => Dice::new(purpose, seed.to_string()),
            Source::Daily { date, .. } | Source::KnownDaily { date, .. } => {
                Dice::new(purpose, date.to_string())
            }
            _ => app.fresh_dice(),
        }
    }
}
