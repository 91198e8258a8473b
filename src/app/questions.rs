//! The questions before a game, as data that each front end presents in its own way.

use strum::VariantArray;

use super::new_game::{Asking, Company, NewGame, Placing};
use crate::games::AnyGame;
use crate::games::battleship::{self, Level, Lineup};
use crate::games::mastermind::Rules;
use crate::saves::Source;

pub struct Question {
    pub label: &'static str,
    pub about: &'static str,
    pub answer: fn(&NewGame) -> String,
    pub edit: Edit,
}

pub enum Edit {
    /// Goes to the next choice, or with -1 to the one before.
    Step(fn(&mut NewGame, isize)),
    /// The text of a name.
    Name(fn(&mut NewGame) -> &mut String),
}

impl NewGame {
    /// In the order of asking, which is promised to scripts.
    pub fn questions(&self) -> Vec<Question> {
        let is_friend = matches!(self.company, Company::Friend { .. });
        match (self.game, self.asking) {
            (AnyGame::Mastermind(()), Asking::Opponent) if is_friend => vec![NAME, FRIEND],
            (_, Asking::Opponent) if is_friend => vec![NAME, FRIEND, PLACING],
            (AnyGame::Mastermind(()), Asking::Everything) => {
                vec![PEGS, COLORS, REPEATS, TRIES, DIGITS, SECRET]
            }
            (AnyGame::Mastermind(()), _) | (_, Asking::Nothing) => Vec::new(),
            (_, Asking::Everything) => vec![OPPONENT, FLEET, SIZE, TOUCH, TURN_RULE, PLACING, NAME],
            (_, Asking::Opponent) => vec![NAME, OPPONENT, PLACING],
            (_, Asking::Player { name, placing }) => {
                name.then_some(NAME).into_iter().chain(placing.then_some(PLACING)).collect()
            }
        }
    }

    /// Rules that cannot be are not taken.
    fn change_codes(&mut self, pegs: isize, colors: isize, flip_repeats: bool) {
        let rules = &mut self.mastermind.rules;
        let pegs = rules.pegs().saturating_add_signed(pegs) as u8;
        let colors = rules.colors().saturating_add_signed(colors) as u8;
        *rules = Rules::new(pegs, colors, rules.repeats() != flip_repeats)
            .map_or(*rules, |new| new.in_digits(rules.digits));
    }

    /// Nor are rules that cannot be dealt.
    fn change_fleet(&mut self, change: impl Fn(&mut battleship::Rules)) {
        let mut rules = self.battleship.rules;
        change(&mut rules);
        self.battleship.rules = rules.check_dealable().unwrap_or(self.battleship.rules);
    }
}

/// Moves so many places on among the options, round the end.
pub fn cycle<T: Clone + PartialEq>(options: &[T], current: &mut T, step: isize) {
    let at = options.iter().position(|option| option == current).unwrap_or(0);
    *current = options[(at as isize + step).rem_euclid(options.len() as isize) as usize].clone();
}

fn yes_or_no(answer: bool) -> String {
    if answer { "yes" } else { "no" }.into()
}

const PEGS: Question = Question {
    label: "Pegs",
    about: "How long the code is, from 2 to 6.",
    answer: |new| new.mastermind.rules.pegs().to_string(),
    edit: Edit::Step(|new, step| new.change_codes(step, 0, false)),
};
const COLORS: Question = Question {
    label: "Colours",
    about: "How many colours are in play, from 2 to 10.",
    answer: |new| new.mastermind.rules.colors().to_string(),
    edit: Edit::Step(|new, step| new.change_codes(0, step, false)),
};
const REPEATS: Question = Question {
    label: "Repeats",
    about: "Without repeats, neither the secret nor a guess has a colour twice, so there must be as many colours as pegs.",
    answer: |new| yes_or_no(new.mastermind.rules.repeats()),
    edit: Edit::Step(|new, _| new.change_codes(0, 0, true)),
};
const LIMITS: [Option<u16>; 7] = [None, Some(6), Some(8), Some(10), Some(12), Some(15), Some(20)];
const TRIES: Question = Question {
    label: "Tries",
    about: "The game is lost after so many guesses.",
    answer: |new| new.mastermind.tries.map_or("no limit".into(), |tries| tries.to_string()),
    edit: Edit::Step(|new, step| cycle(&LIMITS, &mut new.mastermind.tries, step)),
};
const DIGITS: Question = Question {
    label: "Digits",
    about: "Shows codes as digits. With 10 of them and no repeats, that is Bulls and Cows.",
    answer: |new| yes_or_no(new.mastermind.rules.digits),
    edit: Edit::Step(|new, _| new.mastermind.rules.digits ^= true),
};
const SECRET: Question = Question {
    label: "Secret",
    about: "Type one unseen, for a friend to find. That game counts as practice.",
    answer: |new| if new.source == Source::TypedSecret { "typed" } else { "random" }.into(),
    edit: Edit::Step(|new, step| {
        cycle(&[Source::Random, Source::TypedSecret], &mut new.source, step)
    }),
};
const OPPONENT: Question = Question {
    label: "Opponent",
    about: "Classic hunts at random and finishes what it wounds. Expert plays the odds. Rival also learns where you hide, from your saved games. None of them peeks.",
    answer: |new| new.battleship.level.to_string(),
    edit: Edit::Step(|new, step| cycle(&Level::ENGINES, &mut new.battleship.level, step)),
};
const FLEET: Question = Question {
    label: "Fleet",
    about: "Ten ships (4 3 3 2 2 2 1 1 1 1), where finding the smallest is luck; five (5 4 3 3 2), which is quicker and rewards skill; or three, quicker still.",
    answer: |new| format!("{} ships", new.battleship.rules.lineup),
    edit: Edit::Step(|new, step| {
        new.change_fleet(|rules| {
            cycle(&[Lineup::TEN, Lineup::FIVE, Lineup::THREE], &mut rules.lineup, step)
        })
    }),
};
const TOUCH: Question = Question {
    label: "Ships may touch",
    about: "If they may not, a sunk ship rules out every square around it.",
    answer: |new| yes_or_no(!new.battleship.rules.no_touch),
    edit: Edit::Step(|new, _| new.change_fleet(|rules| rules.no_touch ^= true)),
};
const SIZE: Question = Question {
    label: "Grid",
    about: "From 5×5 to 10×10, as long as the fleet has room.",
    answer: |new| format!("{0}×{0}", new.battleship.rules.side()),
    edit: Edit::Step(|new, step| {
        new.change_fleet(|rules| {
            rules.size = rules.side().saturating_add_signed(step).try_into().unwrap_or(rules.size)
        })
    }),
};
const TURN_RULE: Question = Question {
    label: "Turns",
    about: "One shot each; or a side that hits shoots again; or a salvo, with a shot for each of your ships afloat.",
    answer: |new| match (new.battleship.shoot_again, new.battleship.salvo) {
        (true, _) => "shoot again".into(),
        (_, true) => "salvo".into(),
        _ => "one shot each".into(),
    },
    edit: Edit::Step(|new, step| {
        let mut turns = (new.battleship.shoot_again, new.battleship.salvo);
        cycle(&[(false, false), (true, false), (false, true)], &mut turns, step);
        (new.battleship.shoot_again, new.battleship.salvo) = turns;
    }),
};
const PLACING: Question = Question {
    label: "Set-up",
    about: "Auto deals you a fleet, which you can shuffle or change. Custom lets you place each ship.",
    answer: |new| new.placing.to_string(),
    edit: Edit::Step(|new, step| cycle(Placing::VARIANTS, &mut new.placing, step)),
};
const NAME: Question = Question {
    label: "Your name",
    about: "It stands above your side of the game.",
    answer: |new| new.name.clone(),
    edit: Edit::Name(|new| &mut new.name),
};
const FRIEND: Question = Question {
    label: "Your friend's name",
    about: "The score is kept between the two names.",
    answer: |new| match &new.company {
        Company::Friend { name, .. } => name.clone(),
        _ => String::new(),
    },
    edit: Edit::Name(|new| match &mut new.company {
        Company::Friend { name, .. } => name,
        _ => &mut new.name,
    }),
};
