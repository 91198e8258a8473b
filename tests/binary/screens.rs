//! What the full screen shows and says: comparisons, reviews, maps, sizes and stray keys.

use itertools::Itertools;

use crate::home::{Home, assert_says, fixture};
use crate::pty::Pty;

const ESC: &str = "\x1b";
const QUICK: &str = "battleship --rules quick --seed harbour";
const SOLO: &str = "battleship --rules quick --seed harbour --solo --name Bo";

fn squares() -> impl Iterator<Item = String> {
    (1..=7).flat_map(|row| ('a'..='g').map(move |column| format!("{column}{row}")))
}

/// Games 1 and 2 are of one secret, and 3 and 4 of one fleet. 2 is quicker, and 4 is solo.
pub fn two_of_each() -> Home {
    let home = Home::new();
    home.ok("mastermind --colors 3 --test", "yory\nrroy\nrrrr\noooo\nyory\n");
    home.ok("mastermind --colors 3 --test", "yory\nrroy\nyory\n");
    home.ok(&format!("{QUICK} --name Ada --place auto"), "d4\na1\nb1\nc3\ne5\nresign\n");
    home.ok(SOLO, squares().join("\n"));
    home
}

#[test]
fn a_comparison_is_two_boards_with_the_winner_first() {
    let home = two_of_each();
    let mut tui = Pty::start(&home, "compare 1 2 --tui");
    let boards = tui.frame("Quicker: Game 2.");
    assert!(boards.find("╭─ Game 2").unwrap() < boards.find("╭─ Game 1").unwrap());
    snapshot!("tui-compare", boards);
    tui.press("s\r").frame("won in 4 guesses");
    snapshot!("tui-compare-fleets", Pty::start(&home, "compare 3 4 --tui").frame("Quicker: Bo."));
    assert!(home.ok("compare 1 2", "").starts_with("Quicker: Game 2."));
}

#[test]
fn salvos_are_compared_with_single_shots_by_the_shot() {
    let home = Home::new();
    home.ok(SOLO, squares().join("\n"));
    home.ok(&format!("{QUICK} --salvo --name Ada --place auto"), "a1 b1 c1\nresign\n");
    let compared = home.ok("compare 1 2", "");
    assert_says(&compared, "resigned after 3 shots");
    assert_eq!(compared.matches("C1 ").count(), 2);
}

#[test]
fn a_review_opens_on_its_first_mistake_in_plain_words_and_can_be_shared() {
    let home = two_of_each();
    let mut tui = Pty::start(&home, "review 1 --tui");
    assert_says(&tui.frame("This was the first of 2"), "Move 2 of 4");
    let start = tui.press("\x1b[H").frame("Move 0 of 4");
    assert!(start.find("Won in 4 guesses, with 2").unwrap() < start.find(" par ").unwrap());
    tui.press("s\r").frame("A message to send");
}

#[test]
fn a_map_has_a_key_and_marks_the_better_square() {
    let home = two_of_each();
    let review = Pty::start(&home, "review 3 --tui").frame("This was the");
    assert_says(&review, "Hit chance");
    assert_eq!(review.matches('*').count(), 2, "{review}");
    assert_says(&home.ok("review 3", ""), "Less likely");
}

#[test]
fn the_legend_of_a_review_fits_for_two_people_too() {
    let home = Home::new();
    let args = "battleship --rules quick --name Ada --vs Bo --place auto";
    home.ok(args, "a1\na1\nb1\nb1\nresign\n");
    let review = Pty::start(&home, "review --tui").frame("This was the");
    assert!(review.contains("o other side") && review.ends_with("u try move again"), "{review}");
}

#[test]
fn a_solo_game_has_one_grid() {
    let home = Home::new();
    let mut tui = Pty::start(&home, &format!("{SOLO} --tui"));
    snapshot!("tui-solo", tui.frame("Sink the hidden fleet"));
    assert!(!tui.press("?").frame("Any key").contains("Your ships"));
    assert_eq!(tui.press(" d4\rxxv").frame("Move ").matches('╭').count(), 1);
}

#[test]
fn past_games_fill_the_window() {
    let home = Home::new();
    (1..=50).for_each(|id| home.write(id, fixture("mastermind-won")));
    let mut tui = Pty::start(&home, "list --tui");
    assert!(!tui.frame("34  Mastermind").contains("33  Mastermind"));
    assert_says(&tui.resize(160, 48).frame("10  Mastermind"), "Rules");
}

#[test]
fn a_key_that_means_nothing_says_what_is_expected() {
    let home = two_of_each();
    for (args, shows, key, says) in [
        ("", "Other rules", "ь", "Latin letters"),
        ("mastermind", "the secret", "к", "is not a colour"),
        ("mastermind --test", "not be shown", "z", "is not a colour"),
        (SOLO, "type a square", "h", "no column H"),
        (SOLO, "type a square", "ф", "is not a square"),
        ("battleship --name Ada --place custom", "Place your ships", "z", "does nothing here"),
        ("replay 1", "Move 0", "z", "does nothing here"),
        ("list", "Past games", "z", "does nothing here"),
        ("stats", "Statistics", "z", "does nothing here"),
    ] {
        let mut tui = Pty::start(&home, &format!("{args} --tui"));
        tui.frame(shows);
        tui.press(key).frame(says);
    }
}

#[test]
fn full_width_keys_are_read_as_in_text() {
    let home = Home::new();
    let mut tui = Pty::start(&home, "mastermind --tui");
    tui.frame("the secret");
    tui.press("Ｒｙ４５").frame("◖r◗ ◖y◗ ◖g◗ ◖b◗  [ Enter ]");
    assert!(tui.press("ｑ").finish().success());
}

#[test]
fn the_way_on_from_an_error_is_a_key() {
    let home = Home::with_save(fixture("mastermind-unfinished"));
    let mut tui = Pty::start(&home, "replay --tui");
    tui.frame("Move 0");
    assert!(!tui.press("r").frame("To finish it first, press Enter.").contains("pegboard"));
    tui.press("\r").frame("x resign");
    tui.press(ESC).frame("Other rules");
}
