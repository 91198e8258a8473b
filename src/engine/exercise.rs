//! Judging a move in a position that has no secret behind it.

use anyhow::{Result, bail};

use super::mastermind::{self, MOST_TO_PROBE, Position, Space};
use super::{Memo, Verdict, battleship};
use crate::games::battleship::Report;
use crate::games::mastermind::{Code, CodeClues, Guess, Illegal, Terms, View};
use crate::games::schedule::Theme;
use crate::games::{AnyGame, AnyMove, Status, TrainingPosition};
use crate::util::progress::UNWATCHED;

pub type Judgement = AnyGame<mastermind::Judged, Box<battleship::Judged>>;

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Mastermind(judged) => judged.verdict(),
            Self::Battleship(judged) => judged.verdict(),
        }
    }
}

pub fn is_solvable(position: &TrainingPosition) -> bool {
    match position {
        TrainingPosition::Mastermind { rules, clues } => {
            Position::new(&Space::new(*rules), clues).is_ok()
        }
        TrainingPosition::Battleship { rules, clues } => battleship::solve(
            *rules,
            &Vec::from_iter(clues.iter().copied().map(Report::Known)),
            false,
        )
        .is_ok_and(|(chart, _)| !chart.all_sunk()),
    }
}

/// As a review would judge the same move. It fails on one that a game would refuse.
pub fn judge(position: &TrainingPosition, reply: AnyMove) -> Result<Judgement> {
    match (position.board(), reply) {
        (AnyGame::Mastermind(CodeClues { rules, rows }), AnyGame::Mastermind(code)) => {
            let terms = Terms { rules, tries: None };
            let mut view = View {
                player: None,
                terms,
                guesses: rows,
                status: Status::Unfinished,
                secret: None,
            };
            view.terms.rules.admit(code.pegs())?;
            if let Some(row) = view.guesses.iter().position(|guess| guess.code == code) {
                bail!(Illegal::Repeated { code: view.terms.rules.write(code), turn: row + 1 });
            }
            let (space, rows) = (&Space::new(view.terms.rules), view.guesses.len());
            // A review forgives a guess that wins, so this one does only if it must.
            let secret = Position::new(space, &view.guesses)?.codes(space).find(|&it| it != code);
            view.guesses.push(Guess::new(code, code.score(secret.unwrap_or(code))));
            let mut review =
                mastermind::Review::new(space, &view, rows, &[], &Memo::default(), UNWATCHED)?;
            Ok(AnyGame::Mastermind(review.moves.remove(0)))
        }
        (AnyGame::Battleship(chart), AnyGame::Battleship(square)) => {
            chart.check(square)?;
            Ok(AnyGame::Battleship(battleship::Judged::unfired(&chart, square).into()))
        }
        _ => bail!("that is a move of the other game"),
    }
}

/// The codes that fit a puzzle's rows, if they are few enough to tell apart in one's head.
pub fn few_codes(position: &TrainingPosition) -> Option<Vec<Code>> {
    let TrainingPosition::Mastermind { rules, clues } = position else { return None };
    let space = &Space::new(*rules);
    let position = Position::new(space, clues).ok().filter(|it| it.size() <= MOST_TO_PROBE)?;
    Some(position.codes(space).collect())
}

/// Of the codes that fit a puzzle's rows, the first.
pub fn fitting_code(position: &TrainingPosition) -> Option<Code> {
    let TrainingPosition::Mastermind { rules, clues } = position else { return None };
    let space = &Space::new(*rules);
    Position::new(space, clues).ok()?.codes(space).next()
}

/// The theme of a position that was kept without one.
pub fn theme(position: &TrainingPosition) -> Theme {
    match position.board() {
        AnyGame::Battleship(chart) => battleship::theme_of(&chart),
        _ if few_codes(position).is_some_and(|codes| codes.len() > 2) => Theme::Probe,
        _ => Theme::Fit,
    }
}
