use itertools::Itertools;

use super::{Words, count};
use crate::game::Status;
use crate::games::Mastermind;
use crate::games::mastermind::{Terms, View};

impl Words for Mastermind {
    const MOVE: [&'static str; 2] = ["guess", "guesses"];

    fn rules(view: &View) -> String {
        let Terms { rules, tries } = view.terms;
        let size = format!("{} pegs, {} colours", rules.pegs(), rules.colors());
        let distinct = (!rules.repeats()).then(|| "no repeats".to_owned());
        let tries = tries.map(|tries| count(tries.into(), ["try", "tries"]));
        [Some(size), distinct, tries].iter().flatten().join(", ")
    }

    fn ending(view: &View) -> Option<String> {
        let secret = view.secret?.pegs().iter().map(|peg| peg.letter()).join(" ");
        let guesses = count(view.guesses.len(), Self::MOVE);
        Some(match view.status {
            Status::Won => format!("Congratulations! You broke the code in {guesses}."),
            Status::Lost => format!("You lost: no tries are left. The secret was {secret}."),
            _ => format!("You resigned after {guesses}. The secret was {secret}."),
        })
    }
}
