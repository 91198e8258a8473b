//! The questions before a game, as data that each front end presents in its own way.

use anyhow::Result;

use super::new_game::{NewGame, OtherSide, Placing, Topic};
use crate::games::AnyGame;
use crate::games::battleship::{self, Level, Lineup, SIDE, SMALLEST_SIDE};
use crate::games::mastermind::{self, MAX_COLORS, MAX_PEGS};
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

/// One answer to a question that has options.
#[derive(Clone, Copy, PartialEq, derive_more::Display)]
enum Setting {
    Pegs(usize),
    Colors(usize),
    #[display("{}", yes_or_no(*_0))]
    Repeats(bool),
    #[display("{}", _0.map_or("no limit".into(), |tries| tries.to_string()))]
    Tries(Option<u16>),
    #[display("{}", yes_or_no(*_0))]
    Digits(bool),
    #[display("{}", if *_0 { "typed" } else { "random" })]
    TypedSecret(bool),
    Opponent(Level),
    #[display("{_0} ships")]
    Fleet(Lineup),
    #[display("{_0}×{_0}")]
    Grid(usize),
    #[display("{}", yes_or_no(*_0))]
    Touch(bool),
    #[display("{}", if *shoot_again { "shoot again" } else if *salvo { "salvo" } else { "one shot each" })]
    Turns {
        shoot_again: bool,
        salvo: bool,
    },
    Placing(Placing),
}

fn yes_or_no(answer: bool) -> &'static str {
    if answer { "yes" } else { "no" }
}

impl Topic {
    pub(super) const ALL_OF_MASTERMIND: &[Self] =
        &[Self::Pegs, Self::Colors, Self::Repeats, Self::Tries, Self::Digits, Self::Secret];
    pub(super) const ALL_OF_BATTLESHIP: &[Self] = &[
        Self::Opponent,
        Self::Fleet,
        Self::Grid,
        Self::Touch,
        Self::Turns,
        Self::Placing,
        Self::Name,
    ];

    fn label_and_about(self) -> (&'static str, &'static str) {
        match self {
            Self::Pegs => ("Pegs", "How long the secret is, from 2 to 6."),
            Self::Colors => ("Colours", "How many colours are in play, from 2 to 10."),
            Self::Repeats => (
                "Repeats",
                "Without repeats, neither the secret nor a guess has a colour twice, so there must be as many colours as pegs.",
            ),
            Self::Tries => ("Tries", "The game is lost after so many guesses."),
            Self::Digits => (
                "Digits",
                "Shows codes as digits. With 10 of them and no repeats, that is Bulls and Cows.",
            ),
            Self::Secret => {
                ("Secret", "Type one unseen, for a friend to find. That game counts as practice.")
            }
            Self::Opponent => (
                "Opponent",
                "Classic hunts at random and finishes what it wounds. Expert plays the odds. Rival also learns where you hide, from your saved games. None of them peeks. Solo has no opponent: you only sink the fleet.",
            ),
            Self::Fleet => (
                "Fleet",
                "Ten ships (4 3 3 2 2 2 1 1 1 1), where finding the smallest is luck; five (5 4 3 3 2), which is quicker and rewards skill; or three, quicker still.",
            ),
            Self::Grid => ("Grid", "From 5×5 to 10×10, as long as the fleet has room."),
            Self::Touch => (
                "Ships may touch",
                "If they may not, a sunk ship rules out every square around it.",
            ),
            Self::Turns => (
                "Turns",
                "One shot each; or a side that hits shoots again; or a salvo, with a shot for each of your ships afloat.",
            ),
            Self::Placing => {
                ("Set-up", "Auto places your ships at random. Custom lets you place each ship.")
            }
            Self::Name => {
                ("Your name", "It stands above your side of the game, and in what you send.")
            }
            Self::FriendsName => ("Your friend's name", "The score is kept between the two names."),
        }
    }

    fn settings(self) -> Vec<Setting> {
        let turns = |(shoot_again, salvo)| Setting::Turns { shoot_again, salvo };
        match self {
            Self::Pegs => (2..=MAX_PEGS).map(Setting::Pegs).collect(),
            Self::Colors => (2..=MAX_COLORS).map(Setting::Colors).collect(),
            Self::Repeats => [true, false].map(Setting::Repeats).into(),
            Self::Tries => [None]
                .into_iter()
                .chain([6, 8, 10, 12, 15, 20].map(Some))
                .map(Setting::Tries)
                .collect(),
            Self::Digits => [false, true].map(Setting::Digits).into(),
            Self::Secret => [false, true].map(Setting::TypedSecret).into(),
            Self::Opponent => {
                Level::ENGINES.into_iter().chain([Level::Solo]).map(Setting::Opponent).collect()
            }
            Self::Fleet => [Lineup::TEN, Lineup::FIVE, Lineup::THREE].map(Setting::Fleet).into(),
            Self::Grid => (SMALLEST_SIDE..=SIDE).map(Setting::Grid).collect(),
            Self::Touch => [true, false].map(Setting::Touch).into(),
            Self::Turns => [(false, false), (true, false), (false, true)].map(turns).into(),
            Self::Placing => [Placing::Auto, Placing::Custom].map(Setting::Placing).into(),
            Self::Name | Self::FriendsName => Vec::new(),
        }
    }
}

impl NewGame {
    /// The questions that are open, in the order of asking.
    pub fn questions(&self) -> Vec<Question> {
        let is_solo = matches!(self.terms, AnyGame::Battleship(terms) if terms.is_solo());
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
        let options = topic.settings().iter().map(Setting::to_string).collect();
        Question { topic, label, about, answer, options }
    }

    fn setting(&self, topic: Topic) -> Option<Setting> {
        use AnyGame::{Battleship, Mastermind};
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
    /// Rules that cannot be are refused, and change nothing.
    pub fn answer(&mut self, topic: Topic, answer: &str) -> Result<()> {
        let chosen = topic.settings().into_iter().find(|setting| setting.to_string() == answer);
        match (topic, chosen, &mut self.other_side, &mut self.terms) {
            _ if !self.open.contains(&topic) => {}
            (Topic::Name, ..) => self.name = answer.into(),
            (Topic::FriendsName, _, OtherSide::FriendHere { name, .. }, _) => *name = answer.into(),
            (_, Some(Setting::Placing(placing)), ..) => self.placing = placing,
            (_, Some(Setting::TypedSecret(is_typed)), ..) => {
                self.source = if is_typed { Source::TypedSecret } else { Source::Random }
            }
            (_, Some(setting), _, AnyGame::Mastermind(terms)) => {
                *terms = setting.in_mastermind(*terms)?
            }
            (_, Some(setting), _, AnyGame::Battleship(terms)) => {
                *terms = setting.in_battleship(*terms)?
            }
            (_, None, ..) => anyhow::bail!("that is not one of the options"),
        }
        Ok(())
    }
}

impl Setting {
    fn in_mastermind(
        self,
        mastermind::Terms { rules, mut tries }: mastermind::Terms,
    ) -> Result<mastermind::Terms> {
        let (mut pegs, mut colors, mut repeats, mut digits) =
            (rules.pegs(), rules.colors(), rules.repeats(), rules.digits);
        match self {
            Self::Pegs(chosen) => pegs = chosen,
            Self::Colors(chosen) => colors = chosen,
            Self::Repeats(chosen) => repeats = chosen,
            Self::Digits(chosen) => digits = chosen,
            Self::Tries(chosen) => tries = chosen,
            _ => {}
        }
        let rules = mastermind::Rules::new(pegs as u8, colors as u8, repeats)?.in_digits(digits);
        Ok(mastermind::Terms { rules, tries })
    }

    fn in_battleship(self, mut terms: battleship::Terms) -> Result<battleship::Terms> {
        match self {
            Self::Opponent(level) => terms.level = level,
            Self::Fleet(lineup) => terms.rules.lineup = lineup,
            Self::Grid(side) => terms.rules.size = side.try_into()?,
            Self::Touch(may_touch) => terms.rules.no_touch = !may_touch,
            Self::Turns { shoot_again, salvo } => {
                (terms.shoot_again, terms.salvo) = (shoot_again, salvo)
            }
            _ => {}
        }
        // A solo game drops its turns once it begins. Until then the player may choose an opponent again.
        (if terms.is_solo() { terms.alone() } else { terms }).check()?.rules.check_dealable()?;
        Ok(terms)
    }
}
