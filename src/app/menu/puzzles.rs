//! The entries that lead to puzzles and lessons.

use itertools::iproduct;
use jiff::civil::Date;
use strum::VariantArray;

use super::{Entry, EntryState, Menu};
use crate::app::activity::{Activity, Submenu};
use crate::app::history::GameKind;
use crate::app::host::App;
use crate::app::puzzles::{Dealer, LeftPuzzle, PuzzleOrder, daily_rules};
use crate::app::setup::Preset;
use crate::app::training::Skill;
use crate::games::battleship::Size;
use crate::games::fleet_puzzle::usual_rules;
use crate::games::mastermind::Rules;
use crate::games::puzzle::Difficulty;
use crate::games::{AnyGame, AnyTechnique};

const SIZES: [Size; 3] = [Size::SMALL, Size::MEDIUM, Size::FULL];

fn codes(rules: Rules, level: Option<Difficulty>) -> Activity {
    Activity::Puzzle(PuzzleOrder::by_chance(AnyGame::Mastermind(rules), level))
}

fn fleets(size: Size, level: Option<Difficulty>) -> Activity {
    Activity::Puzzle(PuzzleOrder::by_chance(AnyGame::Battleship(usual_rules(size)), level))
}

pub(super) fn dailies(date: Date) -> [Entry; 2] {
    let [code, fleet] = daily_rules().map(|rules| {
        Activity::Puzzle(PuzzleOrder::Dealt { rules, level: None, by: Dealer::Daily(date) })
    });
    [
        Entry::new('e', "daily puzzle", code)
            .about(
                "Today's code to work out from its rows: easy on Monday, and hard at the weekend.",
            )
            .or_say(&["daily puzzle"]),
        Entry::new('a', "daily fleet puzzle", fleet)
            .about("Today's ten ships to work out from the counts of the rows and columns.")
            .or_say(&["daily fleet puzzle"]),
    ]
}

pub(super) fn left(key: char, label: &'static str, left: Option<LeftPuzzle>) -> Entry {
    let activity = left.as_ref().map(|it| Activity::Puzzle(PuzzleOrder::Kept(it.identity)));
    Entry::or_unlisted(key, label, activity.ok_or("none of your puzzles is unfinished"))
        .showing(left.map_or(EntryState::Plain, EntryState::Puzzle))
}

pub(super) fn of_either_kind(app: &App) -> Vec<Entry> {
    let of_level = |level| codes(Rules::default(), Some(level));
    vec![
        left('r', "Go on", app.ladders().left)
            .about("with the puzzle that you left")
            .or_say(&["resume", "go on"]),
        Entry::new('f', "Fleet puzzles", Activity::Submenu(Submenu::FleetPuzzles))
            .about("find the ships from the counts of the lines")
            .or_say(&["fleet", "fleet puzzle", "fleet puzzles", "b", "battleship"]),
        Entry::new('z', "A code at your level", codes(Rules::default(), None))
            .about("it rises and falls with your results")
            .or_say(&["y", "yes", "next", "puzzle", "code"]),
        Entry::new('e', "An easy code", of_level(Difficulty::Easy))
            .about("one row at a time is enough")
            .or_say(&["easy"]),
        Entry::new('m', "A medium code", of_level(Difficulty::Medium))
            .about("two rows must be compared")
            .or_say(&["medium"]),
        Entry::new('h', "A hard code", of_level(Difficulty::Hard))
            .about("a step must suppose something")
            .or_say(&["hard"]),
        Entry::new('l', Preset::Lock.title(), codes(Rules::LOCK, None))
            .about(Preset::Lock.about())
            .or_say(Preset::Lock.words()),
        Entry::new('o', "Your own puzzle", Activity::AskForClues)
            .about("rows or a lock from a paper")
            .or_say(&["own", "your own puzzle"]),
        Entry::new('k', "Lessons", Activity::Lessons(GameKind::Mastermind))
            .about("each technique for codes, with drills")
            .or_say(&["learn", "lessons"]),
    ]
}

pub(super) fn of_fleets() -> Vec<Entry> {
    let [small, medium, large] = SIZES.map(|size| fleets(size, None));
    vec![
        Entry::new('s', "Small", small)
            .about("six ships on 6×6, at your level")
            .or_say(&["small", "6", "y", "yes"]),
        Entry::new('m', "Middling", medium)
            .about("eight ships on 8×8, at your level")
            .or_say(&["middling", "8"]),
        Entry::new('l', "Large", large)
            .about("ten ships on 10×10, at your level")
            .or_say(&["large", "10"]),
        Entry::new('c', "Choose a level", Activity::Submenu(Submenu::FleetLevels))
            .about("easy, medium or hard, in each size")
            .or_say(&["level", "levels", "choose"]),
        Entry::new('o', "Your own puzzle", Activity::AskForCounts)
            .about("the counts and squares from a paper")
            .or_say(&["own", "your own puzzle"]),
        Entry::new('k', "Lessons", Activity::Lessons(GameKind::Battleship))
            .about("each technique for fleets, with drills")
            .or_say(&["learn", "lessons"]),
    ]
}

pub(super) fn of_fleets_by_level() -> Vec<Entry> {
    const LABELS: [&str; 9] = [
        "Easy, 6×6",
        "Easy, 8×8",
        "Easy, 10×10",
        "Medium, 6×6",
        "Medium, 8×8",
        "Medium, 10×10",
        "Hard, 6×6",
        "Hard, 8×8",
        "Hard, 10×10",
    ];
    let takes = [
        "counts, shapes and no touching are enough",
        "ask where the ships that are left can lie",
        "a line is tight, or a square must be tried",
    ];
    let puzzles = iproduct!(Difficulty::VARIANTS, SIZES).zip(LABELS).zip('1'..);
    let entry = |(((&level, size), label), key)| {
        Entry::new(key, label, fleets(size, Some(level))).about(takes[level as usize])
    };
    puzzles.map(entry).collect()
}

impl Menu {
    /// The lessons of one game, and a way to those of the other. `wording` gives a technique's title
    /// and its idea.
    pub fn of_lessons(
        app: &App,
        game: GameKind,
        wording: impl Fn(AnyTechnique) -> [&'static str; 2],
    ) -> Self {
        let entry = |(skill, key): (Skill, char)| {
            let [title, idea] = wording(skill.technique);
            let entry = Entry::new(key, title, Activity::Lesson(skill.technique));
            entry.about(idea).showing(EntryState::Lesson(skill))
        };
        let skills = app.skills().into_iter().filter(|it| GameKind::of(&it.technique) == game);
        let (title, key, label, other) = match game {
            GameKind::Mastermind => ("Lessons", 'f', "For fleet puzzles", GameKind::Battleship),
            GameKind::Battleship => ("Lessons for fleets", 'm', "For codes", GameKind::Mastermind),
        };
        let other = Entry::new(key, label, Activity::Lessons(other)).about("their lessons");
        Self::short(title, skills.zip(('1'..='9').chain('a'..)).map(entry).chain([other]).collect())
    }
}
