//! A match by messages, and a duel at one phone.

use super::*;

#[test]
fn a_match_goes_back_and_forth_and_home_says_whose_turn_it_is() {
    let (mut ann, mut bo) = (Phone::at("/menu/wsm"), Phone::at("/open"));
    bo.device.dice.lock().unwrap().roll();
    let sent = |phone: &Phone| phone.tab.address().trim_start_matches("/sent/").to_owned();
    ann.ask("answer 0 Ann").ask("key Enter").say("yovy").shows("Can you find Ann's secret?");
    bo.ask(&format!("message Try {}!", sent(&ann)))
        .tap("Open")
        .say("rrrr yovy")
        .tap("Just send my result");
    bo.shows("What is your name?")
        .ask("name Bo")
        .tap("Go on")
        .shows("Bo took on Ann's secret")
        .shows("Copy");
    bo.open("/").tap("Your turn").shows("A secret for Ann").say("bbgg").shows("Your turn, Ann");

    ann.open(&sent(&bo)).shows("won in 2 guesses").tap("Play your turn").say("bbgg");
    ann.shows("The round is yours")
        .shows("You lead Bo 1–0")
        .tap("Set Bo the next secret")
        .say("rrrr");
    ann.open("/friends").shows("Their turn").tap("1. Bo").shows("Bo found the secret");
    assert!(!ann.text().contains("You"), "{}", ann.text());

    let backup = ann.open("/backup").tab.answer("export", UNWATCHED).unwrap();
    let mut tablet = Phone::at(&sent(&bo));
    tablet
        .shows("was not set here")
        .shows("Copy")
        .tab
        .restore(|app| app.import_stream("backup", &backup[..]));
    tablet.shows("Games: 1 added").open("/friends").shows("1–0").shows("You are Ann");
}

#[test]
fn each_half_of_a_duel_names_its_player_and_a_rematch_is_one_tap() {
    let mut phone = Phone::at("/menu/whm");
    phone.ask("answer 0 Ada").ask("answer 1 Bo").ask("key Enter").say("yovy yovy");
    phone
        .shows("Ada found the secret")
        .tap("Next half")
        .say("rrrr oooo rrrr")
        .shows("Bo found the secret");
    phone.tap("Rematch").shows("Bo sets a secret; Ada, look away").open("/review/2");
    assert!(
        phone.tab.page().0.starts_with("Bo won") && !phone.text().contains("You"),
        "{}",
        phone.text()
    );
}
