//! The questions before a game, as data that each front end presents in its own way.

use anyhow::Result;

use super::new_game::{NewGame, OtherSide};
use super::settings::{Clash, Setting, Topic};
use crate::games::battleship::{self, Level};
use crate::games::mastermind::{self};
use crate::games::{AnyGame, AnyTerms};
use crate::saves::Source;

pub struct Question {
    pub topic: Topic,
    pub label: &'static str,
    pub about: &'static str,
    /// The answer as it stands.
    pub answer: String,
    /// A question with no options takes a name.
    pub options: Vec<String>,
}

impl NewGame {
    /// The questions that are open, in the order of asking.
    pub fn questions(&self) -> Vec<Question> {
        let is_solo = self.setting(Topic::Opponent) == Some(Setting::Opponent(Level::Solo));
        let open = self
            .open
            .iter()
            .filter(|&&topic| !is_solo || !matches!(topic, Topic::Placing | Topic::Turns));
        open.map(|&topic| self.question(topic)).collect()
    }

    fn question(&self, topic: Topic) -> Question {
        let (label, about) = topic.label_and_about();
        let answer = match (topic, &self.other_side) {
            (Topic::FriendsName, OtherSide::FriendHere { name, .. }) => name.clone(),
            _ => self.setting(topic).map_or_else(|| self.name.clone(), |it| it.to_string()),
        };
        let options = self.options(topic).iter().map(Setting::to_string).collect();
        Question { topic, label, about, answer, options }
    }

    /// Rules that are recalled from a game with flags may be none of the usual options.
    fn options(&self, topic: Topic) -> Vec<Setting> {
        let mut options = topic.settings();
        options.extend(self.setting(topic).filter(|standing| !options.contains(standing)));
        options
    }

    /// Why no game can start with the answers as they stand.
    pub fn clash(&self) -> Option<&str> {
        self.clash.as_ref().map(|clash| &*clash.why)
    }

    fn setting(&self, topic: Topic) -> Option<Setting> {
        use AnyGame::{Battleship, Mastermind};
        let mut clashing = self.clash.iter().flat_map(|clash| &clash.answers);
        if let Some(&(_, setting)) = clashing.rfind(|(about, _)| *about == topic) {
            return Some(setting);
        }
        Some(match (topic, self.terms) {
            (Topic::Pegs, Mastermind(terms)) => Setting::Pegs(terms.rules.pegs()),
            (Topic::Colors, Mastermind(terms)) => Setting::Colors(terms.rules.colors()),
            (Topic::Repeats, Mastermind(terms)) => Setting::Repeats(terms.rules.repeats()),
            (Topic::Tries, Mastermind(terms)) => Setting::Tries(terms.tries),
            (Topic::Digits, Mastermind(terms)) => Setting::Digits(terms.rules.digits),
            (Topic::Secret, _) => Setting::TypedSecret(self.source == Source::TypedSecret),
            (Topic::Opponent, Battleship(terms)) => Setting::Opponent(terms.level),
            (Topic::Fleet, Battleship(terms)) => Setting::Fleet(terms.rules.lineup),
            (Topic::Grid, Battleship(terms)) => Setting::Grid(terms.rules.side()),
            (Topic::Touch, Battleship(terms)) => Setting::Touch(!terms.rules.no_touch),
            (Topic::Turns, Battleship(battleship::Terms { shoot_again, salvo, .. })) => {
                Setting::Turns { shoot_again, salvo }
            }
            (Topic::Placing, _) => Setting::Placing(self.placing),
            _ => return None,
        })
    }

    /// Answers an open question with one of its options, or with a name as far as it is typed.
    /// Answers are taken in any order, so they may [clash](Self::clash) for a while.
    pub fn answer(&mut self, topic: Topic, answer: &str) -> Result<()> {
        let chosen = self.options(topic).into_iter().find(|setting| setting.to_string() == answer);
        match (topic, chosen, &mut self.other_side) {
            _ if !self.open.contains(&topic) => {}
            (Topic::Name, ..) => self.name = answer.into(),
            (Topic::FriendsName, _, OtherSide::FriendHere { name, .. }) => *name = answer.into(),
            (_, Some(Setting::Placing(placing)), _) => self.placing = placing,
            (_, Some(Setting::TypedSecret(is_typed)), _) => {
                self.source = if is_typed { Source::TypedSecret } else { Source::Random }
            }
            (_, Some(setting), _) => self.change_terms(topic, setting),
            (_, None, _) => anyhow::bail!("that is not one of the options"),
        }
        Ok(())
    }

    fn change_terms(&mut self, topic: Topic, setting: Setting) {
        let mut answers = self.clash.take().map_or(Vec::new(), |clash| clash.answers);
        answers.push((topic, setting));
        let settings = answers.iter().map(|&(_, setting)| setting);
        let changed = match self.terms {
            AnyGame::Mastermind(terms) => mastermind_with(terms, settings),
            AnyGame::Battleship(terms) => battleship_with(terms, settings),
        };
        match changed {
            Ok(terms) => self.terms = terms,
            Err(why) => self.clash = Some(Clash { answers, why: why.to_string() }),
        }
    }
}

fn mastermind_with(
    mastermind::Terms { rules, mut tries }: mastermind::Terms,
    settings: impl Iterator<Item = Setting>,
) -> Result<AnyTerms> {
    let (mut pegs, mut colors, mut repeats, mut digits) =
        (rules.pegs(), rules.colors(), rules.repeats(), rules.digits);
    for setting in settings {
        match setting {
            Setting::Pegs(chosen) => pegs = chosen,
            Setting::Colors(chosen) => colors = chosen,
            Setting::Repeats(chosen) => repeats = chosen,
            Setting::Digits(chosen) => digits = chosen,
            Setting::Tries(chosen) => tries = chosen,
            _ => {}
        }
    }
    let rules = mastermind::Rules::new(pegs as u8, colors as u8, repeats)?.in_digits(digits);
    Ok(AnyGame::Mastermind(mastermind::Terms { rules, tries }))
}

fn battleship_with(
    mut terms: battleship::Terms,
    settings: impl Iterator<Item = Setting>,
) -> Result<AnyTerms> {
    for setting in settings {
        match setting {
            Setting::Opponent(level) => terms.level = level,
            Setting::Fleet(lineup) => terms.rules.lineup = lineup,
            Setting::Grid(side) => terms.rules.size = side.try_into()?,
            Setting::Touch(may_touch) => terms.rules.no_touch = !may_touch,
            Setting::Turns { shoot_again, salvo } => {
                (terms.shoot_again, terms.salvo) = (shoot_again, salvo)
            }
            _ => {}
        }
    }
    // A solo game drops its turns once it begins. Until then the player may choose an opponent again.
    (if terms.is_solo() { terms.alone() } else { terms }).check()?.rules.check_dealable()?;
    Ok(AnyGame::Battleship(terms))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::app::Preset;
    use crate::games::battleship::Lineup;

    fn answering<'a>(
        preset: Preset,
        answers: impl IntoIterator<Item = &'a (Topic, &'a str)>,
    ) -> NewGame {
        let topics = match preset.terms() {
            AnyGame::Mastermind(_) => Topic::ALL_OF_MASTERMIND,
            AnyGame::Battleship(_) => Topic::ALL_OF_BATTLESHIP,
        };
        let mut new = NewGame::of(preset.terms()).asking(topics);
        answers.into_iter().for_each(|&(topic, answer)| new.answer(topic, answer).unwrap());
        new
    }

    #[test]
    fn answers_are_taken_in_any_order() {
        let codes = [(Topic::Pegs, "6"), (Topic::Colors, "3"), (Topic::Repeats, "yes")];
        for answers in codes.iter().permutations(3) {
            let terms = answering(Preset::BullsAndCows, answers).answered().terms;
            let rules = mastermind::Rules::new(6, 3, true).unwrap().in_digits(true);
            assert_eq!(terms, AnyGame::Mastermind(mastermind::Terms { rules, tries: None }));
        }
        let ships = [(Topic::Grid, "5×5"), (Topic::Fleet, "five ships"), (Topic::Touch, "yes")];
        for answers in ships.iter().permutations(3) {
            let terms = answering(Preset::Russian, answers).answered().terms;
            let AnyGame::Battleship(battleship::Terms { rules, .. }) = terms else { panic!() };
            assert_eq!((rules.side(), rules.lineup, rules.no_touch), (5, Lineup::FIVE, false));
        }
    }

    #[test]
    fn answers_that_clash_are_shown_as_given_and_start_nothing() {
        let clashing = [(Topic::Pegs, "6"), (Topic::Colors, "3"), (Topic::Repeats, "no")];
        for answers in clashing.iter().permutations(3) {
            let new = answering(Preset::Super, answers).answered();
            assert!(new.questions()[..3].iter().map(|it| &it.answer).eq(["6", "3", "no"]));
            assert_eq!(new.clash(), Some("without repeats, 6 pegs need at least 6 colours, not 3"));
        }
    }

    #[test]
    fn playing_alone_says_which_rule_it_drops() {
        let dropped = |preset| answering(preset, &[(Topic::Opponent, "solo")]).turns_dropped();
        assert!(dropped(Preset::Russian).unwrap().contains("shooting again"));
        assert!(dropped(Preset::Salvo).unwrap().contains("salvos"));
        assert_eq!(dropped(Preset::Standard), None);
    }
}
