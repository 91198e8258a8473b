//! Code puzzles and fleet puzzles.

use super::*;

#[test]
fn a_daily_that_was_begun_says_so() {
    Phone::at("/menu/d").say("rygb").open("/menu/d").shows("You have begun this game already");
}

#[test]
fn a_hint_points_explains_and_marks_and_outlasts_a_reload() {
    let mut phone = Phone::at("/puzzle/easy/new");
    phone.tap("Hint").shows("for the reason").shows("The lesson for this");
    assert!(phone.count("row marked") > 0 && phone.crossed() == 0);
    let explained = phone.tap("Hint").shows("to mark it").text();
    assert_eq!(phone.reload().text(), explained);
    phone.tap("Hint").shows("That is now marked");
    let marks = (phone.crossed(), phone.count("counts"));
    assert_ne!(marks, (0, 0));
    phone.open("/puzzle/easy/new");
    assert_eq!((phone.crossed(), phone.count("counts")), marks);
    phone
        .solve()
        .shows("Solved, after 1 hint")
        .reload()
        .shows("Solved")
        .tap("Another puzzle")
        .shows("Which?");
}

#[test]
fn giving_up_asks_first_however_it_is_asked_for() {
    let mut phone = Phone::at("/puzzle/easy/new");
    phone.say("resign").shows("Give up, and see the way?").say("no").tap("Give up").tap("Yes");
    phone
        .shows("The code is")
        .tap("Show the way")
        .shows("Step 1 of")
        .tap("Step back")
        .shows("The code is");
}

#[test]
fn the_streak_is_warned_of_before_a_daily_is_given_up_or_deleted() {
    let mut phone = Phone::at("/menu/e");
    phone
        .solve()
        .wait_a_day()
        .ask("new-day")
        .open("/menu/e")
        .tap("Give up")
        .shows("streak of 1 day will end");
    phone.open("/menu/d").tap("Resign").shows("streak of 1 day will end").tap("No");
    while phone.tab.game_in_play().is_some() {
        phone.tap("Hint").tap("Hint").tap("Guess");
    }
    phone.wait_a_day().open("/past").ask("delete 1").shows("That ends your streak of 2 days");
    assert_eq!(phone.app.game_ids().unwrap().len(), 1);
    phone.ask("delete 1").open("/trash").shows("Deleted games stay here").tap("Bring back");
    phone.open("/").shows("Streak: 2 days");
}

#[test]
fn a_lock_from_a_paper_is_read_back_and_then_played() {
    let mut phone = Phone::at("/menu/z");
    phone.tap("Your own puzzle").ask("clues 682 one digit is somewhere").tap("Play").shows("682");
    let lock = "682 one digit is right and in its place\n614 one digit is right but in the wrong place\n\
        206 two digits are right but in the wrong place\n738 nothing is correct\n380 one digit is right but in the wrong place";
    phone.ask(&format!("clues {lock}")).tap("Play").shows("is read as").tap("That is right");
    phone.say("123").shows("breaks row").reload().say("042").shows("Solved, after 1 wrong answer");
}

#[test]
fn with_the_pencil_in_hand_a_hint_keeps_only_its_reason() {
    let mut phone = Phone::at("/puzzle/easy/new");
    phone.tap("Mark").shows("Tap a colour below").tap("Done").tap("Hint").tap("Hint").tap("Mark");
    assert!(phone.count("row marked") > 0 && !phone.text().contains("Tap "), "{}", phone.text());
}

/// Its fleet is A1-C1, A3-A4, E5-F5, F1, D3 and B6.
fn own_fleet_puzzle() -> Phone {
    let mut phone = Phone::at("/menu/zfo");
    phone.ask("field 0 402121").ask("field 1 3 2 1 1 1 2").tap("Play").shows("Several fleets fit");
    phone.ask("field 2 a1=left d3=single a4=bottom b6=ship").reload().tap("Play");
    phone
}

#[test]
fn a_fleet_puzzle_is_marked_by_taps_drags_and_counts_and_ends_by_itself() {
    let mut phone = own_fleet_puzzle();
    let water = |phone: &Phone| phone.count(", water\"");
    phone.ask("say row 2").ask("grab C4").ask("drag D4").ask("drag F5").ask("drop");
    assert_eq!(water(&phone), 10);
    assert_eq!(water(phone.tap("Undo").reload()), 6);
    phone.ask("grab A1").ask("drag C1").ask("drop").ask("aim E1").ask("aim E1");
    assert_eq!([phone.count("C1, ship, right"), phone.count("column broken")], [1, 0]);
    phone.ask("aim E1");
    for square in ["A3", "E5", "F5", "F1"] {
        phone.ask(&format!("aim {square}")).ask(&format!("aim {square}"));
    }
    phone.shows("Solved, by reasoning alone!").tap("Share");
}

#[test]
fn a_hint_on_a_fleet_lights_its_squares_and_goes_once_they_are_marked() {
    let mut phone = own_fleet_puzzle();
    phone.tap("Hint").shows("Look at row 2").tap("Hint").shows("Row 2 has a count of 0");
    assert_eq!(phone.count(r#"<rect x="0" y="1" width="6" height="1""#), 1);
    assert!(!phone.ask("aim A2").shows("Row 2 has").text().contains("Hint again"));
    assert!(!phone.ask("say row 2").text().contains("Row 2 has"));
    phone.tap("Hint").tap("Hint").shows("A1 is the left end");
    assert!(!phone.tap("Undo").text().contains("A1 is the left end"));
    phone
        .say("B1-C1=ship A3=ship F1=ship E5=ship F6=ship")
        .shows("as the fleet has, but E5 and F6 touch");
}
