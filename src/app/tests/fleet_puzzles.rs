//! A fleet puzzle is a log like any other puzzle, with a level of its own.

use strum::VariantArray;

use super::*;
use crate::games::battleship::Size;
use crate::games::fleet_puzzle::{FleetClues, Mark, Technique, usual_rules};

impl Device {
    fn fleet_puzzle(&self, order: &PuzzleOrder) -> OpenPuzzle<FleetClues> {
        let Ok(AnyGame::Battleship(puzzle)) = self.puzzle(order) else { panic!("no fleet puzzle") };
        puzzle
    }
}

fn order(by: Dealer) -> PuzzleOrder {
    PuzzleOrder::Dealt { rules: AnyGame::Battleship(usual_rules(Size::SMALL)), level: None, by }
}

fn mark(puzzle: &mut OpenPuzzle<FleetClues>, text: &str) {
    let change = puzzle.header().clues.read_marks(&puzzle.state().notes.marks, text).unwrap();
    puzzle.mark(Marking::Change(change)).unwrap();
}

fn ships(puzzle: &OpenPuzzle<FleetClues>) -> String {
    puzzle.header().clues.answers()[0].iter().map(|ship| format!("{ship}=ship")).join(" ")
}

fn solve(mut puzzle: OpenPuzzle<FleetClues>) -> OpenPuzzle<FleetClues> {
    let all = ships(&puzzle);
    mark(&mut puzzle, &all);
    puzzle
}

#[test]
fn it_goes_on_on_another_computer_and_ends_when_only_the_ships_are_marked() {
    let (here, there) = (Device::new("here"), Device::new("there"));
    let mut puzzle = here.fleet_puzzle(&order(Dealer::Daily(here.date())));
    let water =
        puzzle.header().clues.way().iter().find_map(|it| it.finds.water.iter().next()).unwrap();
    let all = ships(&puzzle);
    mark(&mut puzzle, &format!("{all} {water}=ship"));
    assert!(!puzzle.is_over());

    there.take_in(here.exported());
    let Ok(Activity::Puzzle(left)) = there.menu(None).entry('i').unwrap().activity() else {
        panic!()
    };
    let mut puzzle = there.fleet_puzzle(&left);
    assert!(
        matches!(puzzle.hint().unwrap().unwrap().lead, Lead::Wrong(it) if it == [Mark::Ship(water)])
    );
    mark(&mut puzzle, &format!("{water}=clear"));
    here.take_in(there.exported());
    let (menu, solved) = (here.menu(None), &here.puzzles().unwrap().all[0]);
    assert_eq!((solved.outcome, solved.hints, menu.streak), (Outcome::Solved, 1, 1));
    assert!(menu.entry('i').unwrap().activity().is_err());
}

#[test]
fn only_the_daily_that_the_menu_offers_shows_there_as_done() {
    let device = Device::new("Ada");
    let are_begun = || {
        let menu = device.menu(None);
        ['e', 'a'].map(|key| matches!(menu.entry(key).unwrap().state, EntryState::Daily(Some(_))))
    };
    solve(device.fleet_puzzle(&order(Dealer::Daily(device.date()))));
    assert_eq!(are_begun(), [false, false]);
    let Ok(Activity::Puzzle(offered)) = device.menu(None).entry('a').unwrap().activity() else {
        panic!()
    };
    solve(device.fleet_puzzle(&offered));
    assert_eq!(are_begun(), [false, true]);
}

#[test]
fn hints_alone_solve_it_and_undo_goes_back_to_the_start() {
    let device = Device::new("Ada");
    let mut puzzle = device.fleet_puzzle(&order(Dealer::Chance));
    (0..9).for_each(|_| drop(puzzle.hint().unwrap()));
    let undone = std::iter::from_fn(|| puzzle.mark(Marking::Undo).ok()).count();
    assert_eq!((undone, puzzle.state().notes.marks.iter().count()), (3, 0));
    while !puzzle.is_over() {
        puzzle.hint().unwrap().unwrap();
    }
    assert_eq!(puzzle.state().answer, puzzle.header().clues.answers().pop());
}

#[test]
fn its_level_rises_apart_from_that_of_codes() {
    let device = Device::new("Ada");
    let levels =
        [(); 4].map(|()| solve(device.fleet_puzzle(&order(Dealer::Chance))).header().level);
    assert_eq!(levels[2..], [Difficulty::Easy, Difficulty::Medium]);
    assert_eq!((device.ladders().codes.level, device.ladders().codes.tried), (Difficulty::Easy, 0));
}

#[test]
fn a_friend_is_sent_the_very_clues() {
    let (ann, bo) = (Device::new("Ann"), Device::new("Bo"));
    let clues = "rows=4,x,2,1,2,1 columns=3,2,1,1,1,2 A1=left D3=single A4=bottom B6=ship E1=water";
    let clues = FleetClues::read(clues, None).unwrap();
    let puzzle = solve(ann.fleet_puzzle(&PuzzleOrder::brought_counts(clues.clone()).unwrap()));
    let sent = ann.share_code_for(&Activity::SharePuzzle(puzzle.id().unwrap())).unwrap();
    let Ok(Activity::Puzzle(order)) = bo.open_message(&sent, None) else { panic!() };
    let received = bo.fleet_puzzle(&order);
    assert!(received.header().clues == clues && !received.is_over());
}

#[test]
fn each_lesson_has_drills_that_its_technique_solves() {
    let device = Device::new("Ada");
    for &technique in Technique::VARIANTS {
        let example = FleetClues::example(technique).unwrap();
        assert!(example.way().iter().any(|step| step.technique() == Some(technique)));
        let mut lesson = device.lesson::<FleetClues>(technique).unwrap();
        for _ in 0..DRILLS {
            lesson.next_drill().unwrap();
            let DrillTask::Find(step) = &lesson.drill.task else { panic!() };
            let found = step.finds.marks().next().unwrap();
            let verdicts =
                [found, found.opposite()].map(|it| FleetClues::judge(&lesson.drill, &[it]));
            assert!(
                matches!(verdicts, [DrillVerdict::Found(it), DrillVerdict::Wrong(_)] if it.technique() == Some(technique))
            );
            assert!(lesson.record(true).unwrap());
        }
    }
    assert!(
        device
            .skills()
            .iter()
            .all(|it| it.is_done == matches!(it.technique, AnyGame::Battleship(_)))
    );
}

#[test]
fn a_stale_window_cannot_leave_a_square_both_ship_and_water() {
    let device = Device::new("Ada");
    let [mut one, mut stale] = [(); 2].map(|()| device.fleet_puzzle(&order(Dealer::Chance)));
    let square = one.header().clues.opening().open().iter().next().unwrap();
    mark(&mut one, &format!("{square}=water"));
    mark(&mut stale, &format!("{square}=ship"));
    let reopened = device.fleet_puzzle(&order(Dealer::Chance));
    assert_eq!(reopened.state().notes.marks.iter().collect_vec(), [Mark::Ship(square)]);
}
