//! A puzzle, as a worksheet.

use std::cell::OnceCell;

use anyhow::Result;

use super::worksheet::{Board, CodeBoard, Hint, Phase, Sheet, Work, Worksheet, marking};
use crate::app::mastermind::{Code, CodeClues, Step};
use crate::app::{
    Activity, App, Change, Dealer, Marking, Marks, OpenPuzzle, Outcome, PuzzleOrder, PuzzleSource,
    Reasoner, SecretId,
};
use crate::ui::words::{
    Controls, Phrase, Remark, Tone, hints, puzzle as words, reasoning, standings, streak,
};

struct CodePuzzle {
    app: App,
    puzzle: OpenPuzzle<CodeClues>,
    order: PuzzleOrder,
    controls: Controls,
    /// The codes that fit. Rows from a paper may allow several.
    answers: Vec<Code>,
    /// What there is to say of the friends who have sent this puzzle, once it is over.
    rounds: OnceCell<Vec<Remark>>,
}

impl Worksheet {
    /// Also gives the order that finds this very puzzle again.
    pub fn of_puzzle(
        app: &App,
        order: PuzzleOrder,
        controls: Controls,
    ) -> Result<(Self, PuzzleOrder)> {
        let puzzle = app.puzzle(&order)?;
        let clues = &puzzle.header().clues;
        let hint =
            puzzle.standing_hint().map(|hinted| hints::given(clues, Some(&hinted), &controls));
        let (answers, again) =
            (clues.answers(), puzzle.id().map_or(order.clone(), PuzzleOrder::Kept));
        let mut worksheet = Self::new(CodePuzzle {
            app: app.clone(),
            puzzle,
            order,
            controls,
            answers,
            rounds: OnceCell::new(),
        });
        worksheet.hint = hint.unwrap_or_default();
        Ok((worksheet, again))
    }
}

/// The steps from some rows, each with the marks that stand after it.
pub(super) fn way(clues: &CodeClues, steps: &[Step], answer: Option<Code>) -> Vec<(Phrase, Board)> {
    let mut marks = Marks::default();
    let boards = steps.iter().map(|step| {
        marks.apply(&Change::adding(CodeClues::finds(step)));
        Board::Code(CodeBoard { clues: clues.clone(), marks: marks.clone(), answer })
    });
    reasoning::sentences(&clues.rows, steps).into_iter().zip(boards).collect()
}

impl CodePuzzle {
    fn clues(&self) -> &CodeClues {
        &self.puzzle.header().clues
    }

    fn answer(&self) -> Option<Code> {
        let shown = self.answers.first().copied().filter(|_| self.puzzle.is_over());
        self.puzzle.state().answer.or(shown)
    }

    fn rounds(&self) -> &[Remark] {
        let rounds = || {
            let secret = SecretId::of_clues(self.clues());
            let friends = self.app.standings().unwrap_or_default().friends;
            let rounds =
                friends.iter().filter_map(|it| Some(standings::round(it, it.round_with(secret)?)));
            rounds.map(|it| Tone::Strong.says(it)).collect()
        };
        if self.puzzle.is_over() { self.rounds.get_or_init(rounds) } else { &[] }
    }

    /// An order that a person could type, and that leads back here.
    fn way_back(&self) -> PuzzleOrder {
        let header = self.puzzle.header();
        let by = match &header.source {
            PuzzleSource::Brought => return PuzzleOrder::Brought(header.clues.clone()),
            PuzzleSource::Random => Dealer::Chance,
            PuzzleSource::Seed(seed) => Dealer::Seed(seed.clone()),
            &PuzzleSource::Daily { date, .. } => Dealer::Daily(date),
        };
        PuzzleOrder::Dealt { rules: header.clues.rules, level: Some(header.level), by }
    }
}

impl Work for CodePuzzle {
    fn sheet(&self) -> Sheet {
        let (puzzle, clues, state) = (&self.puzzle, self.clues().clone(), self.puzzle.state());
        let another = Activity::Puzzle(self.order.another(clues.rules)).offered("For another");
        let is_saved = puzzle.id().is_some() && !puzzle.is_over();
        let said = match self.answer() {
            Some(code) => Tone::Ending(state.outcome.status()).says(words::ending(
                puzzle,
                code,
                self.answers.len(),
            )),
            None => Tone::Plain.says(words::task(puzzle, self.answers.len())),
        };
        Sheet {
            heading: words::heading(puzzle.header()),
            board: Board::Code(CodeBoard {
                clues,
                marks: state.notes.marks.clone(),
                answer: self.answer(),
            }),
            standing: [&[said], self.rounds()].concat(),
            share: puzzle.id().filter(|_| puzzle.is_over()).map(Activity::SharePuzzle),
            is_common: !self.rounds().is_empty()
                || matches!(
                    puzzle.header().source,
                    PuzzleSource::Daily { .. } | PuzzleSource::Seed(_)
                ),
            phase: if puzzle.is_over() { Phase::Finished } else { Phase::Working },
            can_give_up: !puzzle.is_over(),
            is_solved: state.outcome == Outcome::Solved,
            has_way: puzzle.is_over(),
            next: Some(("another puzzle", another)),
            farewell: is_saved
                .then(|| ("Your puzzle is saved.".into(), Some(Activity::Puzzle(self.way_back())))),
            ..Sheet::default()
        }
    }

    fn enter(&mut self, text: &str) -> Result<Vec<Remark>> {
        if let Some(marking) = marking(self.clues(), text)? {
            return self.puzzle.mark(marking).map(|()| Vec::new());
        }
        let code = self.clues().rules.read(text)?;
        self.puzzle.answer(code)?;
        Ok(Vec::from_iter(
            words::broken_row(self.clues(), code).map(|why| Tone::Bad.says(why + " Try again.")),
        ))
    }

    fn undo(&mut self) -> Result<()> {
        self.puzzle.mark(Marking::Undo)
    }

    fn hint(&mut self) -> Result<Hint> {
        let hinted = self.puzzle.hint()?;
        Ok(hints::given(self.clues(), hinted.as_ref(), &self.controls))
    }

    fn way(&self) -> Vec<(Phrase, Board)> {
        way(self.clues(), &self.clues().way(), self.answer())
    }

    fn question(&self) -> Vec<Remark> {
        let warning = self.puzzle.day().and_then(|date| self.app.warning_before_losing(date));
        let warning = warning.map(|it| Tone::Bad.says(streak(it)));
        warning.into_iter().chain([Tone::Strong.says("Give up, and see the way?")]).collect()
    }

    fn give_up(&mut self) -> Result<()> {
        self.puzzle.give_up()
    }
}
