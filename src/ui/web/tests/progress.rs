//! Training, lessons, progress and the saved games.

use super::*;

#[test]
fn a_round_of_training_shows_the_way_after_a_miss_and_is_taken_up_again() {
    let mut phone = Phone::at("/train");
    phone
        .shows("Exercise 1 of 5")
        .say("rrrr")
        .shows("breaks row")
        .tap("Show the way")
        .shows("Step 1 of");
    phone.reload().shows("Exercise 2 of 5");
    for _ in 0..4 {
        phone.say("rrrr").tap("Go on");
    }
    phone.shows("5 exercises are still due today");
}

#[test]
fn a_lesson_is_a_tap_from_a_hint() {
    let mut phone = Phone::at("/puzzle/easy/new");
    phone
        .tap("Hint")
        .tap("The lesson for this")
        .shows("An example")
        .tap("Go on")
        .shows("Make one new mark");
    phone.open("/menu/z").tap("Lessons").tap("Scoring").shows("says nothing of which pegs");
}

#[test]
fn home_calls_the_game_to_go_on_with_by_its_title() {
    let mut phone = Phone::at("/menu/d");
    phone.say("rrrr").open("/").shows("Daily Mastermind, 1 guess").open("/more");
    phone.tap("Set a secret").shows("Choose a secret");
}

#[test]
fn progress_has_a_calendar_from_the_first_day_and_leads_to_what_to_practise() {
    let mut phone = Phone::at("/stats");
    phone.shows("start a streak").shows("Lesson: Scoring");
    assert_eq!((phone.count(r#"<td class="today">9<"#), phone.count("to-come")), (1, 6));
    phone.open("/menu/e").tap("Hint").solve().wait_a_day().open("/stats");
    assert_eq!(phone.count(r#" played">9<i role="img" aria-label="played">•<"#), 1);
    let hinted = phone.app.skills().into_iter().find(|it| it.hinted > 0).unwrap().technique;
    phone.shows("It took a hint in 1 puzzle").tap("Lesson");
    assert_eq!(phone.tab.address(), format!("/learn/{hinted}"));
}

#[test]
fn one_game_among_many_is_found_by_its_day_and_its_result() {
    let mut phone = Phone::at("/");
    for _ in 0..3 {
        phone.open("/menu/t").say("yovy yovy").open("/menu/y").say("rrrr").wait_a_day();
    }
    phone
        .open("/past")
        .shows("Yesterday")
        .tap("Won")
        .ask("filter 2 2026-03-10")
        .reload()
        .shows("3. Mastermind");
    assert_eq!(phone.count(r#"class="saved""#), 1);
}
