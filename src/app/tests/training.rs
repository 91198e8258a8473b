//! Training keeps its promise.

use super::*;
use crate::games::TrainingPosition;

impl Device {
    /// Answers each exercise of a round, and gives those that it asked.
    fn round(&self, is_right: impl Fn(usize) -> bool) -> Vec<(TrainingPosition, bool)> {
        let mut trainer = self.training(UNWATCHED).unwrap().begin(self, RoundOrder::default());
        while let Some(exercise) = trainer.current() {
            let wanted = is_right(trainer.results.len());
            let AnyGame::Mastermind(clues) = exercise.position.board() else { panic!() };
            let likely = if wanted { clues.answers() } else { Vec::new() };
            let codes = likely.into_iter().chain(clues.rules.codes());
            let mut judged = codes.flat_map(|code| exercise.judge(AnyGame::Mastermind(code)));
            let answer = judged.find(|it| it.passes() == wanted).unwrap();
            trainer.record(&answer).unwrap();
        }
        trainer.exercises.into_iter().map(|it| it.original).zip(trainer.results).collect()
    }

    fn blunder(&self, dice: &mut Dice) {
        let guesses = (0..4).map(|_| mastermind::Rules::default().deal(dice)).unique().join(" ");
        self.played(mastermind(), &format!("{guesses} resign yes"));
    }
}

#[test]
fn a_miss_returns_the_next_day_before_any_newer_mistake() {
    let (device, dice) = (Device::new("Ada"), &mut Dice::new("blunders", []));
    let (mut missed, mut returned) = (Vec::new(), 0);
    for day in 0..7 {
        (0..2).for_each(|_| device.blunder(dice));
        let round = device.round(|nth| (nth + day) % 3 > 0);
        assert!(
            round.iter().map(|(position, _)| position).take(missed.len()).eq(&missed),
            "day {day}"
        );
        returned += missed.len();
        missed = round.into_iter().filter(|(_, solved)| !solved).map(|(it, _)| it).collect();
        device.wait_hours(24);
    }
    assert!(returned >= 9);
}

#[test]
fn a_day_s_training_can_be_finished_however_long_the_backlog() {
    let (device, dice) = (Device::new("Ada"), &mut Dice::new("blunders", []));
    (0..16).for_each(|_| device.blunder(dice));
    let due = || device.training(UNWATCHED).unwrap().due();
    let left = [(); 3].map(|()| (due(), device.round(|_| true)).0);
    assert_eq!((left, due()), ([15, 10, 5], 0));
    device.wait_hours(24);
    assert_eq!(due(), 15);
}
