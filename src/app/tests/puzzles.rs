//! Puzzles as logs, and what a hint makes of the player's marks.

use strum::VariantArray;

use super::*;
use crate::games::mastermind::{CodeClues, Mark, Rules, Technique};
use crate::games::notes::Clues;

impl Device {
    fn open_puzzle(&self, level: Option<Difficulty>, by: Dealer) -> OpenPuzzle<CodeClues> {
        self.code_puzzle(&PuzzleOrder::Dealt {
            rules: AnyGame::Mastermind(Rules::default()),
            level,
            by,
        })
    }

    pub(super) fn code_puzzle(&self, order: &PuzzleOrder) -> OpenPuzzle<CodeClues> {
        let Ok(AnyGame::Mastermind(puzzle)) = self.puzzle(order) else { panic!("no code puzzle") };
        puzzle
    }

    fn daily_puzzle(&self) -> OpenPuzzle<CodeClues> {
        self.open_puzzle(None, Dealer::Daily(self.date()))
    }

    fn hints_and_outcomes(&self) -> Vec<(usize, Outcome)> {
        self.puzzles().unwrap().all.iter().map(|it| (it.hints, it.outcome)).collect()
    }
}

fn solve(puzzle: &mut OpenPuzzle<CodeClues>) {
    puzzle.answer(puzzle.header().clues.answers()[0]).unwrap();
}

#[test]
fn a_level_resumes_its_unfinished_puzzle_on_any_computer() {
    let (here, there) = (Device::new("here"), Device::new("there"));
    let mut left = here.open_puzzle(Some(Difficulty::Medium), Dealer::Chance);
    (0..4).for_each(|_| drop(left.hint().unwrap()));
    assert_ne!(here.open_puzzle(None, Dealer::Chance).id(), left.id());
    assert_eq!(there.take_in(here.exported()), "added added");

    let mut resumed = there.open_puzzle(Some(Difficulty::Medium), Dealer::Chance);
    assert_eq!(
        (resumed.id(), &resumed.state().notes.marks),
        (left.id(), &left.state().notes.marks)
    );
    assert_eq!(resumed.standing_hint().map(|it| it.stage), Some(Stage::Point));
    solve(&mut resumed);
    assert!(here.take_in(there.exported()).contains("extended"));
    assert!(here.hints_and_outcomes().contains(&(2, Outcome::Solved)));
    assert_ne!(here.open_puzzle(Some(Difficulty::Medium), Dealer::Chance).id(), left.id());
}

#[test]
fn the_kept_ladder_follows_a_puzzle_that_is_played_edited_or_removed() {
    let device = Device::new("Ada");
    let solved = || [(); 2].map(|()| device.ladders().codes.solved.iter().sum::<usize>());
    let mut puzzle = device.daily_puzzle();
    let key = Area::Puzzles.key(device.storage.names(Area::Puzzles).unwrap().remove(0));
    let unsolved = device.storage.read(&key).unwrap();
    assert_eq!(solved(), [0, 0]);
    solve(&mut puzzle);
    assert_eq!(solved(), [1, 1]);
    let text = device.storage.read(&key).unwrap();
    for (text, count) in [(Some(unsolved), 0), (Some(text), 1), (None, 0)] {
        device.storage.adopt(key.clone(), text);
        assert_eq!(solved(), [count; 2]);
    }
}

#[test]
fn a_daily_puzzle_belongs_to_the_day_on_which_it_began() {
    let device = Device::new("Ada");
    device.wait_hours(11);
    let mut puzzle = device.daily_puzzle();
    device.wait_hours(2);
    solve(&mut puzzle);
    assert_eq!(device.menu(None).streak, 1);
    solve(&mut device.daily_puzzle());
    assert_eq!(device.menu(None).streak, 2);
}

#[test]
fn a_daily_puzzle_given_up_on_one_computer_is_no_win_on_another() {
    let (here, there) = (Device::new("here"), Device::new("there"));
    here.daily_puzzle().give_up().unwrap();
    let mut again = here.daily_puzzle();
    solve(&mut again);
    there.wait_hours(1);
    solve(&mut there.daily_puzzle());
    there.take_in(here.exported());
    assert_eq!((again.id(), here.menu(None).streak, there.menu(None).streak), (None, 0, 0));
    assert_eq!(there.ladders().codes.tried, 1);
}

#[test]
fn hints_from_any_marks_first_take_back_the_wrong_ones_and_then_lead_to_the_code() {
    let (device, dice) = (Device::new("Ada"), &mut Dice::new("marks", []));
    for (seed, &level) in (0..24).zip(Difficulty::VARIANTS.iter().cycle()) {
        let mut puzzle =
            device.open_puzzle(Some(level), Dealer::Seed(seed.to_string().parse().unwrap()));
        let (code, palette) =
            (puzzle.header().clues.answers()[0], Rules::default().palette().collect_vec());
        let out = |_| Mark::Out { color: dice.pick(&palette), peg: dice.below(4) };
        puzzle.mark(Marking::Toggle((0..6).map(out).collect())).unwrap();
        let mut stages = [Stage::Point, Stage::Explain, Stage::Mark].into_iter().cycle();
        loop {
            let before = puzzle.state().notes.marks.clone();
            let wrong = before.iter().filter(|mark| !mark.is_true_of(code)).collect_vec();
            let Some(hinted) = puzzle.hint().unwrap() else { break };
            assert_eq!(Some(hinted.stage), stages.next());
            assert_eq!(hinted.stage == Stage::Mark, puzzle.state().notes.marks != before);
            match hinted.lead {
                Lead::Wrong(marks) => {
                    assert!(marks.iter().all(|it| wrong.contains(it)) && !marks.is_empty())
                }
                Lead::Step(step) => {
                    assert!(wrong.is_empty() && step.finds.iter().all(|it| it.is_true_of(code)));
                    assert!(step.finds.iter().any(|&it| !before.has(it)));
                }
            }
        }
        let marks = &puzzle.state().notes.marks;
        let left = Rules::default()
            .codes()
            .into_iter()
            .filter(|&it| marks.iter().all(|mark| mark.is_true_of(it)));
        assert_eq!(left.collect_vec(), [code], "seed {seed}");
    }
}

#[test]
fn a_game_s_marks_move_with_an_export_and_never_fork_the_game() {
    let (here, there) = (Device::new("here"), Device::new("there"));
    let game = here.played(typed(), "rygb").id;
    there.take_in(here.exported());
    let marked = |device: &Device, typed: Option<&str>| {
        let AnyGame::Mastermind(saved) = device.open(&game).unwrap() else { panic!() };
        let (mut session, _) = saved.play(Arrival::default()).unwrap();
        let marks = typed.map(|text| Mark::read(Rules::default(), text).unwrap().unwrap());
        marks.into_iter().for_each(|marks| session.mark(Marking::Toggle(marks)).unwrap());
        session.notepad().unwrap().marks().iter().join(" ")
    };
    marked(&here, Some("-r1"));
    there.wait_hours(1);
    marked(&there, Some("-g2"));
    assert_eq!((&*here.take_in(there.exported()), &*marked(&here, None)), ("known forked", "-g2"));
}

#[test]
fn every_drill_is_solved_by_its_own_step_and_three_finish_a_lesson() {
    let device = Device::new("Ada");
    for &technique in Technique::VARIANTS {
        let mut lesson = device.lesson::<CodeClues>(technique).unwrap();
        for _ in 0..DRILLS {
            assert!(!device.skills()[technique as usize].is_done);
            lesson.next_drill().unwrap();
            let drill = &lesson.drill;
            match &drill.task {
                DrillTask::Fit(code) => assert!(drill.clues.fit(code).unwrap()),
                DrillTask::Find(step) => {
                    let can_be_typed = |it: &&Mark| !matches!(it, Mark::AtMost { .. });
                    let found = *step.finds.iter().find(can_be_typed).unwrap();
                    assert!(
                        matches!(CodeClues::judge(drill, &[found]), DrillVerdict::Found(it) if it.technique == technique)
                    );
                    let fitting = drill
                        .clues
                        .answers()
                        .into_iter()
                        .find(|&code| drill.marks.iter().all(|mark| mark.is_true_of(code)));
                    let wrong = Mark::Out { color: fitting.unwrap().pegs()[0], peg: 0 };
                    assert!(
                        matches!(CodeClues::judge(drill, &[wrong]), DrillVerdict::Wrong(it) if drill.clues.fit(&it).unwrap())
                    );
                }
            }
            assert!(lesson.record(true).unwrap());
        }
    }
    let other = Device::new("other");
    other.take_in(device.exported());
    assert!(
        other
            .skills()
            .iter()
            .all(|it| it.is_done == matches!(it.technique, AnyGame::Mastermind(_)))
    );
    assert_eq!(other.training_so_far().unwrap().attempts, 0);
}

#[test]
fn a_technique_is_found_alone_only_in_a_solved_puzzle_with_no_hint_about_it() {
    let device = Device::new("Ada");
    let mut puzzle = device.daily_puzzle();
    let hinted = puzzle.hint().unwrap().unwrap().technique().unwrap().to_string();
    assert!(device.skills().iter().all(|skill| skill.alone == 0));
    solve(&mut puzzle);
    for Skill { technique, alone, hinted: times, .. } in device.skills() {
        let (name, needed) = (technique.to_string(), &puzzle.header().techniques);
        assert_eq!(
            [alone, times],
            [needed.contains(&name) && name != hinted, name == hinted].map(usize::from)
        );
    }
}
