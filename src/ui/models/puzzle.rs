//! A puzzle of any kind, as a worksheet.

use std::cell::OnceCell;

use anyhow::Result;

use super::worksheet::{Board, Hint, Phase, Sheet, Work, Worksheet};
use crate::app::{
    Activity, AnyClues, App, Change, Dealer, Hinted, Marking, Marks, OpenPuzzle, Outcome,
    PuzzleOrder, PuzzleSource, Reasoner, SecretId, Stage, with_puzzle,
};
use crate::ui::words::puzzle::{self as words, PuzzleWords};
use crate::ui::words::{Controls, Phrase, Remark, Tone, hints, standings, streak};

/// What a text means.
pub(super) enum Entry<C: OnSheet> {
    Marks(Marking<C::Mark>),
    Answer(C::Answer),
}

/// How a kind of puzzle is drawn, and typed to.
pub(super) trait OnSheet: PuzzleWords {
    /// With the answer, once that is settled.
    fn board(&self, marks: &Marks<Self::Mark>, answer: Option<&Self::Answer>) -> Board;
    fn read_entry(&self, marks: &Marks<Self::Mark>, text: &str) -> Result<Entry<Self>>;

    /// The board while the way to its answer is shown.
    fn board_on_the_way(&self, marks: &Marks<Self::Mark>, answer: Option<&Self::Answer>) -> Board {
        self.board(marks, answer)
    }

    /// What a player must be told of their marks, unasked.
    fn notice(&self, _: &Marks<Self::Mark>) -> Option<Phrase> {
        None
    }
}

struct PuzzleWork<C: OnSheet> {
    app: App,
    puzzle: OpenPuzzle<C>,
    order: PuzzleOrder,
    controls: Controls,
    /// Those that fit. Rows from a paper may allow several.
    answers: Vec<C::Answer>,
    /// The last hint that was given, and the marks that it rests on.
    hinted: Option<Hinted<C>>,
    premises: Marks<C::Mark>,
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
        with_puzzle!(app.puzzle(&order)?, puzzle => {
            let (clues, hinted) = (&puzzle.header().clues, puzzle.standing_hint());
            let hint = hinted.as_ref().map(|it| hints::given(clues, Some(it), &controls));
            let (answers, again) = (clues.answers(), puzzle.id().map_or(order.clone(), PuzzleOrder::Kept));
            let (app, rounds, premises) = (app.clone(), OnceCell::new(), puzzle.state().notes.marks.clone());
            let mut worksheet = Self::new(PuzzleWork { app, puzzle, order, controls, answers, hinted, premises, rounds });
            worksheet.hint = hint.unwrap_or_default();
            Ok((worksheet, again))
        })
    }
}

/// The steps from some clues, each with the marks that stand after it.
pub(super) fn way<C: OnSheet>(
    clues: &C,
    steps: &[C::Step],
    answer: Option<&C::Answer>,
) -> Vec<(Phrase, Board)> {
    let mut marks = Marks::default();
    let told = steps.iter().map(|step| {
        marks.apply(&Change::adding(C::finds(step)));
        (clues.explanation(step), clues.board_on_the_way(&marks, answer))
    });
    told.collect()
}

impl<C: OnSheet> PuzzleWork<C> {
    fn clues(&self) -> &C {
        &self.puzzle.header().clues
    }

    fn any_clues(&self) -> AnyClues {
        self.clues().clone().into()
    }

    fn marks(&self) -> &Marks<C::Mark> {
        &self.puzzle.state().notes.marks
    }

    fn answer(&self) -> Option<&C::Answer> {
        let shown = self.answers.first().filter(|_| self.puzzle.is_over());
        self.puzzle.state().answer.as_ref().or(shown)
    }

    fn rounds(&self) -> &[Remark] {
        let rounds = || {
            let secret = SecretId::of_clues(&self.any_clues());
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
            PuzzleSource::Brought => return PuzzleOrder::Brought(self.any_clues()),
            PuzzleSource::Random => Dealer::Chance,
            PuzzleSource::Seed(seed) => Dealer::Seed(seed.clone()),
            &PuzzleSource::Daily { date, .. } => Dealer::Daily(date),
        };
        PuzzleOrder::Dealt { rules: self.any_clues().rules(), level: Some(header.level), by }
    }
}

impl<C: OnSheet> Work for PuzzleWork<C> {
    fn sheet(&self) -> Sheet {
        let (puzzle, rules, state) = (&self.puzzle, self.any_clues().rules(), self.puzzle.state());
        let another = Activity::Puzzle(self.order.another(rules)).offered("For another");
        let is_saved = puzzle.id().is_some() && !puzzle.is_over();
        let said = match self.answer() {
            Some(answer) => Tone::Ending(state.outcome.status()).says(words::ending(
                puzzle,
                answer,
                self.answers.len(),
            )),
            None if let Some(notice) = self.clues().notice(self.marks()) => Tone::Bad.says(notice),
            None => Tone::Plain.says(words::task(puzzle, self.answers.len())),
        };
        Sheet {
            heading: words::heading(puzzle.header()),
            board: self.clues().board(self.marks(), self.answer()),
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
        let said = match self.clues().read_entry(self.marks(), text)? {
            Entry::Marks(Marking::Change(change)) if change.is_empty() => {
                Some(Tone::Plain.says("That changes nothing."))
            }
            Entry::Marks(marking) => {
                self.puzzle.mark(marking)?;
                let notice = self.clues().notice(self.marks());
                notice.map(|notice| Tone::Bad.says(notice))
            }
            Entry::Answer(answer) => {
                self.puzzle.answer(answer.clone())?;
                self.clues().fault(&answer).map(|why| Tone::Bad.says(why + " Try again."))
            }
        };
        Ok(Vec::from_iter(said))
    }

    fn undo(&mut self) -> Result<()> {
        self.puzzle.mark(Marking::Undo)
    }

    fn hint(&mut self) -> Result<Hint> {
        self.hinted = self.puzzle.hint()?;
        self.premises = self.marks().clone();
        Ok(hints::given(self.clues(), self.hinted.as_ref(), &self.controls))
    }

    /// A hint that is half followed stays, but another would no longer go on from it.
    fn revise(&self, hint: &mut Hint) {
        let is_open = |it: &Hinted<C>| it.stage != Stage::Mark && !it.is_heeded(self.marks());
        let is_founded = self.premises.iter().all(|mark| self.marks().has(mark));
        if !is_founded || !self.hinted.as_ref().is_some_and(is_open) {
            *hint = Hint::default();
        } else if self.puzzle.standing_hint().is_none() {
            hint.0.truncate(1);
        }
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
