use itertools::Itertools;

use super::*;
use crate::games::battleship::{Lineup, Ship, Squares};
use crate::games::marks::Marks;
use crate::games::notes::Clues;

/// Its fleet is A1-C1, A3-A4, E5-F5, F1, D3 and B6.
const SMALL: &str = "rows=4,0,2,1,2,1 columns=3,2,1,1,1,2 A1=left D3=single";

fn small() -> FleetClues {
    FleetClues::read(SMALL, None).unwrap()
}

fn squares(ships: &str) -> Squares {
    ships.split(' ').map(|ship| ship.parse::<Ship>().unwrap()).collect()
}

fn marked(typed: &[&str]) -> Marks<Mark> {
    typed.iter().fold(Marks::default(), |mut marks, text| {
        marks.apply(&small().read_marks(&marks, text).unwrap());
        marks
    })
}

fn picture(typed: &[&str]) -> Picture {
    Picture { clues: small(), sketch: small().sketch(&marked(typed)) }
}

#[test]
fn clues_read_alike_however_they_are_copied() {
    for text in [
        "Rows: 4, 0, 2, 1, 2, 1\r\nColumns: 3 2 1 1 1 2\r\na1 = LEFT; d3 = single.",
        "D3=single, A1=left, cols=321112, rows=402121, A1=left",
        "ｒｏｗｓ＝４，０，２，１，２，１\u{a0}columns=[3,2,1,1,1,2]\tA1=left D3=single",
    ] {
        assert!(FleetClues::are_meant(text));
        assert_eq!(FleetClues::read(text, None).unwrap().written().join(" "), SMALL, "{text}");
    }
    let untold =
        FleetClues::read("rows=?,0,X,1,2,1 columns=3,2,1,1,1,2 A2-C2=water", None).unwrap();
    assert_eq!(
        untold.written().join(" "),
        "rows=x,0,x,1,2,1 columns=3,2,1,1,1,2 A2=water B2=water C2=water"
    );
    assert!(
        !["A1=water B2=hit", "rygb=KW", "682: right digit in rows"]
            .into_iter()
            .any(FleetClues::are_meant)
    );
}

#[test]
fn a_clue_that_cannot_be_read_is_refused_with_its_cause() {
    let counts = "rows=4,0,2,1,2,1 columns=3,2,1,1,1,2";
    for (text, cause) in [
        ("".into(), "rows are missing"),
        ("rows=4,0,2,1,2,1".into(), "columns are missing"),
        (
            "rows=4,0,2,1,2,1 columns=3,2,1,1,3".into(),
            "6 counts for the rows and 5 for the columns",
        ),
        ("rows=1,1,1 columns=1,1,1".into(), "3 counts each way"),
        (
            "rows=4,0,2,1,2,l columns=3,2,1,1,1,2".into(),
            "\"l\" is not a count, as number 6 of the rows",
        ),
        ("rows=7,0,2,1,0,0 columns=3,2,1,1,1,2".into(), "row 1 has a count of 7, and only 6"),
        (format!("{counts} rows=1,1,1,1,1,1"), "rows are given twice"),
        (format!("{counts} G1=ship"), "there is no column G; the columns are A to F"),
        (format!("{counts} A7=ship"), "there is no row 7"),
        (format!("{counts} A1=miss"), "\"miss\" is not what a square can hold"),
        (format!("{counts} A1=ship A1=water"), "A1=water and A1=ship are the same square"),
        (format!("{counts} A1-A2=left"), "names several squares"),
        (format!("{counts} A1=left B2"), "\"b2\" is not a clue"),
        (format!("{counts} A1="), "\"a1=\" is not a clue"),
        (" ".repeat(MAX_CLUE_TEXT) + counts, "limited to 4000"),
    ] {
        let refusal = FleetClues::read(&text, None).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn the_counts_of_a_smaller_grid_tell_its_fleet() {
    let fleet = |counts: &str| {
        FleetClues::read(&format!("rows={counts} columns={counts}"), None).unwrap().rules.lineup
    };
    assert_eq!(fleet("4,1,4,1,4,1,4,1"), Lineup::TEN);
    assert_eq!(fleet("4,1,4,1,4,1,1,1").to_string(), "4,3,3,2,2,1,1,1");
    assert_eq!(fleet("1,1,1,1,1,1,1,1,1,1"), Lineup::TEN);
}

#[test]
fn marks_pass_over_given_squares_and_replace_one_another() {
    let marks = marked(&["A1-F1=water", "a1 - c1 = ship, F1=clear", "A1 ship", "column F"]);
    assert_eq!(
        marks.iter().join(" "),
        "B1=ship C1=ship D1=water E1=water F1=water F2=water F3=water F4=water F5=water F6=water"
    );
    for (text, cause) in [
        ("A1=water", "A1 is given"),
        ("G1=ship", "no column G"),
        ("B2", "is no mark"),
        ("column 3", "the columns A to F"),
    ] {
        assert!(
            small().read_marks(&marks, text).unwrap_err().to_string().contains(cause),
            "{text}"
        );
    }
}

#[test]
fn it_is_solved_by_the_ships_alone_and_only_by_the_whole_fleet() {
    let answer = |typed| small().answer_in(&marked(&[typed])).map(|ships| ships.iter().join(" "));
    let all = "A1-C1=ship A3-A4=ship E5-F5=ship F1=ship B6=ship";
    assert_eq!(answer(all).unwrap(), "A1-C1 A3-A4 E5-F5 F1 D3 B6");
    assert_eq!(answer("A1-C1=ship A3-A4=ship E5-F5=ship F1=ship"), None);
    assert_eq!(answer("A1-C1=ship A3-A4=ship E5-F5=ship F1=ship B6=ship D6=ship"), None);
    // These keep to every count, and two ships touch.
    assert_eq!(small().fleet_on(squares("A1-C1 A3-A4 B5 F5 F1 D3 E6")), None);
}

#[test]
fn a_ship_takes_its_shape_and_is_ticked_off_once_it_is_closed_in() {
    let shown = |typed: &[&str]| {
        let picture = picture(typed);
        let shapes = picture.pieces().filter(|(square, _)| squares("A3-A4").contains(*square));
        let found = picture.fleet().into_iter().filter(|it| it.1).map(|it| it.0).join(",");
        format!("{} {found}", shapes.flat_map(|it| it.1).join(","))
    };
    assert_eq!(shown(&["A3=ship"]), "ship 1");
    // The given end at A1 has water beneath it.
    assert_eq!(shown(&["A3-A4=ship"]), "top,ship 1");
    assert_eq!(shown(&["A3-A4=ship A5=water"]), "top,bottom 2,1");
    assert_eq!(shown(&["B1-C1=ship"]), " 3,1");
}

#[test]
fn counts_and_ships_show_when_they_break_a_rule() {
    let picture = picture(&["B2=ship", "A6-F6=water", "A4=ship"]);
    let tallies = [1, 3, 4, 5].map(|row| picture.tally(Line::Row(row)).unwrap().1);
    assert_eq!(tallies, [Tally::Broken, Tally::Full, Tally::Short, Tally::Broken]);
    assert_eq!(picture.faulty(), squares("A1 B2"));
}

#[test]
fn a_given_end_that_is_closed_in_is_faulty_and_no_ship_of_one() {
    let picture = picture(&["B1=water A2=water"]);
    let found = picture.fleet().into_iter().filter(|it| it.1).count();
    assert_eq!((picture.faulty(), found), (squares("A1"), 1));
}
