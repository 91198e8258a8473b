//! What is done for a person and not for a script, which must be asked the same on every run: the
//! last answers are the defaults, and a game starts with as few keys as it can.

use super::new_game::{NewGame, OtherSide};
use super::settings::Topic;
use crate::app::history::{GameKind, own_games};
use crate::app::host::App;
use crate::games::AnyGame;
use crate::games::battleship::{Rules, Terms};
use crate::saves::{Index, Outline, Source};
use crate::util::plain::Name;

impl App {
    pub fn recall(&self, new: &mut NewGame) {
        if std::mem::replace(&mut new.is_recalled, true) {
            return;
        } else if let OtherSide::FriendAway(addressing) = &mut new.other_side
            && new.name == Name::default().to_string()
            && self.name().is_none()
        {
            addressing.is_name_new = true;
            new.open.insert(0, Topic::Name);
        } else if new.open.is_empty() {
            return;
        }
        let index = self.index().unwrap_or_default();
        if let Some(name) =
            new.open.contains(&Topic::Name).then(|| self.remembered_name()).flatten()
        {
            new.name = name.to_string();
        }
        if let OtherSide::FriendHere { name, .. } = &mut new.other_side
            && new.open.contains(&Topic::FriendsName)
            && let Some(friend) = own_games(&index)
                .find_map(|game| game.friend.clone().filter(|it| it.to_string() != new.name))
        {
            *name = friend.to_string();
        }
        recall_terms(new, &index);
        if matches!(new.source, Source::Daily { .. }) {
            (new.open, new.was_placing_ordered) = (Vec::new(), true);
        } else if new.open.contains(&Topic::Opponent) || new.open.contains(&Topic::Pegs) {
            (new.is_overview, new.was_placing_ordered) = (true, true);
        }
    }
}

fn recall_terms(new: &mut NewGame, index: &Index) {
    // The rules of a daily or of a friend's puzzle were not chosen.
    let was_chosen =
        |old: &&Outline| old.daily().is_none() && old.friend.is_none() && !old.is_from_a_friend;
    let last = own_games(index)
        .filter(was_chosen)
        .map(|old| old.terms)
        .find(|old| GameKind::of(old) == GameKind::of(&new.terms));
    if new.open.contains(&Topic::Pegs) || new.open.contains(&Topic::Grid) {
        new.terms = last.filter(|&terms| NewGame::new(terms).is_ok()).unwrap_or(new.terms);
    } else if let (AnyGame::Battleship(terms), true) =
        (&mut new.terms, new.open.contains(&Topic::Opponent))
    {
        let is_usual = *terms == Default::default();
        new.open = [
            is_usual.then_some(Topic::Fleet),
            Some(Topic::Opponent),
            Some(Topic::Placing),
            Some(Topic::Name),
        ]
        .into_iter()
        .flatten()
        .collect();
        let Some(AnyGame::Battleship(last)) = last else { return };
        let mut recalled = Terms { level: last.level, ..*terms };
        if is_usual && last.rules == Rules::of(last.rules.lineup) {
            recalled.rules = last.rules.check_dealable().unwrap_or(terms.rules);
        }
        *terms = recalled.check().unwrap_or(*terms);
    }
}
