//! Playing a game, its ending and its review.

use super::*;

#[test]
fn a_game_of_mastermind_goes_from_home_to_its_review() {
    let mut phone = Phone::at("/");
    phone.say("y rygb").shows("Guess 1").tap("Hint").shows("possible").shows("assisted");
    phone.tap("Hint").shows("Try ").tap("Guess").shows("Guess 2");
    assert!(phone.count(r#"class="code inline""#) == 1 && phone.tab.game_in_play().is_some());
    phone.tap("Resign").shows("Resign and see the secret?").tap("No").tap("Resign").tap("Yes");
    phone.shows("You resigned after 2 guesses").tap("Review").shows("The hint's guess");
}

#[test]
fn colours_are_crossed_out_in_a_game_and_stay_so() {
    let mut phone = Phone::at("/menu/y");
    phone.say("rygb").tap("Mark").ask("say -r").ask("say -y2").reload();
    assert_eq!((phone.crossed(), phone.count("code crossed")), (5, 1));
    phone.tap("Mark").tap("Undo").tap("Undo");
    assert_eq!(phone.crossed(), 0);
    assert!(!phone.app.summary(&phone.app.find("1").unwrap()).unwrap().assisted);
}

#[test]
fn the_end_of_a_battle_offers_the_rival_s_map_or_the_other_side() {
    let mut phone = Phone::at("/menu/g6");
    let fields = Regex::new(r#"data-do="([^"]*rival)""#).unwrap();
    let rival = fields.captures(&phone.html()).unwrap()[1].to_owned();
    phone.ask(&rival).ask("key Enter").say("a1 resign yes").tap("Where you hide").shows("The game");
    assert!(phone.html().contains("sea map"));

    phone.open("/menu/whb");
    while phone.tab.game_in_play().is_none() {
        phone.ask("key Enter");
    }
    phone.say("a1 b2 resign yes").tap("Other side");
    assert_eq!(phone.tab.address(), "/review/2/2");
}

#[test]
fn the_computer_s_guessing_counts_the_codes_that_are_left() {
    let mut phone = Phone::at("/maker");
    phone.shows("1,296 codes are possible").tap("Add a black").tap("Give this score").reload();
    assert!(!phone.text().contains("1,296"));
    phone.say("KKKW").shows("score it again").tap("Undo").shows("1,296 codes are possible");
}

#[test]
fn a_newcomer_sees_one_scored_example_and_help_is_always_at_hand() {
    let mut phone = Phone::at("/menu/y");
    phone
        .shows("Secret royg Guess bvog gets KW K A black key: green is in the right place.")
        .shows("W A white key: orange is in the secret, but elsewhere.")
        .shows("says nothing about which peg")
        .say("rygb")
        .open("/menu/y");
    assert!(!phone.text().contains("bvog"));
    phone.say("help").shows("How to play").shows("bvog").tap("Got it").say("rrrr").shows("Guess 1");
}

#[test]
fn a_first_battleship_asks_nothing_and_shows_what_a_shot_can_be_told() {
    let mut phone = Phone::at("/menu/b");
    phone.shows("Five ships, classic").shows("Miss only water Hit part of a ship Sunk").say("a1");
    assert_eq!(phone.count("example"), 0);
    phone.shows("Your fleet").ask("help").shows("Miss only water").open("/menu/b").shows("Seed");

    let mut ann = Phone::at("/menu/wsb");
    ann.ask("answer 0 Ann").ask("key Enter").ask("key Enter");
    Phone::at(ann.tab.address().trim_start_matches("/sent/"))
        .shows("Ann’s challenge")
        .shows("Miss only water");
}

#[test]
fn the_way_of_placing_is_remembered_and_playing_again_asks_nothing() {
    let mut phone = Phone::at("/menu/g3");
    phone.tap("Custom").tap("Start").tap("Start").say("a1 resign yes");
    phone.tap("Play again").shows("Place your ships").open("/menu/b").tap("Start");
    phone.shows("Place your ships").open("/menu/f").shows("Tap a square");
    phone.open("/menu/g3").tap("Auto").tap("Start").say("resign yes");
    phone.tap("Play again").shows("Tap a square");
}

#[test]
fn a_battle_against_the_computer_ends_in_the_second_person() {
    let mut phone = Phone::at("/menu/g3");
    phone.ask("answer 2 Ada").tap("Start").say("a1 resign yes").shows("You resigned after 1 shot.");
    phone.tap("Review").shows("You resigned after 1 shot.");
}

#[test]
fn the_count_of_fleets_waits_behind_a_tap() {
    let html = Phone::at("/menu/b").tap("Hint").html();
    let (seen, figures) = html.split_once("<summary>Figures").unwrap();
    assert!(seen.contains("The chance of a hit") && !seen.contains("fleets"));
    // This many fleets of five ships fit an empty grid, where the two ships of three are alike.
    assert!(figures.contains("all 15,046,987,768 fleets"), "{figures}");
}

#[test]
fn a_review_with_no_mistake_says_so_and_offers_no_retry_of_the_win() {
    let mut phone = Phone::at("/menu/t");
    phone.say("rroy rroy").tap("Review").shows("in 1 guess. No move cost much.");
    assert_eq!(phone.count("Try again") + phone.count("Play on from here"), 0);
}

#[test]
fn the_ending_counts_the_moves_that_were_hinted() {
    let mut phone = Phone::at("/menu/t");
    phone.say("yovy rygb hint hint oroy yovy");
    assert_eq!(phone.count("<dt>hinted</dt><dd>1</dd>"), 1);
}

#[test]
fn the_ending_and_the_review_are_about_the_costliest_move() {
    let mut phone = Phone::at("/menu/t");
    phone
        .say("yovy rygb oryo ovvy rrrr yovy")
        .shows("accuracy")
        .shows("Guess 4 cost the most")
        .tap("Review");
    assert_eq!((phone.count(r#"data-opens-at="4""#), phone.count(r#"<p class="better"#)), (1, 2));
}

#[test]
fn ships_are_dragged_and_turned_and_a_clash_starts_nothing() {
    let mut phone = Phone::at("/menu/g3");
    phone.tap("Custom").tap("Start").say("a1-e1 a3-d3 a5-c5 a7-c7 a9-b9");
    phone
        .ask("grab B3")
        .ask("drag B2")
        .ask("drag C1")
        .shows("overlaps")
        .ask("key Enter")
        .shows("Place your ships");
    phone.ask("grab C1").ask("drag H4").shows("G4-J4").ask("aim H4").shows("H3-H6");
    phone.ask("grab J10").ask("drag J9").shows("H3-H6").tap("Start");
    assert!(phone.tab.game_in_play().is_some());
}
