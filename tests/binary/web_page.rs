//! `share --html`. What the page does in a browser is for `.ci/browser`.

use std::fs;

use itertools::Itertools;
use regex::Regex;

use crate::home::{Home, assert_says, fixture, sweep};

const LIMIT: usize = 200_000;
const SMALL: &str = "battleship --size 5 --fleet 3,2 --no-touch --place auto --seed harbour";

fn page(home: &Home) -> String {
    assert_says(&home.ok("share --html game.html", ""), "to game.html");
    fs::read_to_string(home.path().join("game.html")).unwrap()
}

fn page_of(args: &str, input: &str) -> String {
    let home = Home::new();
    home.ok(args, input);
    page(&home)
}

/// Without the style and the script, which are the same on every page of a game.
fn markup(page: &str) -> String {
    let assets = Regex::new("(?s)<(style|script)[^>]*>.*?</(?:style|script)>").unwrap();
    assets.replace_all(page, "<$1>…</$1>").into()
}

#[test]
fn a_page_of_each_game() {
    snapshot!("web-mastermind", markup(&page(&Home::with_save(fixture("mastermind-won")))));
    let page = page_of(&format!("{SMALL} --name Ada"), &sweep());
    snapshot!("web-battleship", markup(&page));
}

#[test]
fn digits_are_scored_in_bulls_and_cows() {
    let page = page_of("mastermind --rules bulls-and-cows --test", "1234\n1325\n1234\n");
    for part in ["board digits", r#"<i class="white">C</i>"#, "1 3 2 5 got 1 bull, 2 cows."] {
        assert_says(&page, part);
    }
}

#[test]
fn a_salvo_is_one_step() {
    let page = page_of(&format!("{SMALL} --salvo --name Ada"), "a1 b2\nresign\ny\n");
    assert_says(&page, "Resigned after 1 salvo");
    assert!(Regex::new(r"hits? in 1 salvo\.").unwrap().is_match(&page));
    assert_eq!(markup(&page).matches("data-odds").count(), 1);
}

#[test]
fn a_game_with_no_move_has_a_page() {
    for args in ["mastermind", &format!("{SMALL} --name Ada")] {
        assert_says(&page_of(args, "resign\ny\n"), "there is nothing to judge");
    }
}

#[test]
fn a_page_names_both_players_and_no_save_that_was_retried() {
    let home = Home::new();
    home.ok("battleship --rules quick --name Ada --vs Bo --place auto", "a1\nb2\nresign\n");
    assert_says(&page(&home), "<bdi>Ada</bdi> against <bdi>Bo</bdi>");
    assert!(!page(&home).contains("Only the shots are shown"));

    home.ok("mastermind", "rrgg\nresign\n");
    home.ok("retry --after 1", "resign\n");
    assert_says(&page(&home), "practice: a retry after move 1");
}

#[test]
fn a_name_stays_text() {
    let page = page_of(&format!("{SMALL} --name '</script><b>'"), &sweep());
    assert_says(&page, "&#60;/script&#62;&#60;b&#62;");
    assert_eq!(page.matches("</script>").count(), 1);
}

#[test]
fn a_page_fetches_nothing_and_names_no_save() {
    let fetch = Regex::new(r#"://|src=|url\(|@import|import\(|fetch\(|href="[^#]"#).unwrap();
    for name in ["mastermind-won", "battleship-retry-resigned"] {
        let home = Home::new();
        fs::write(home.path().join("private.ron"), fixture(name)).unwrap();
        home.ok("share private.ron --html game.html", "");
        let page = fs::read_to_string(home.path().join("game.html")).unwrap();
        assert_says(&page, "default-src 'none'");
        assert_eq!(fetch.find(&page.replace(r#"href="data:,""#, "")), None);
        assert!(!page.contains("private"));
    }
}

#[test]
fn the_longest_battleship_game_is_small_enough() {
    let name = "&".repeat(40);
    let page = page_of(&format!("battleship --name {name} --place auto --seed 30"), &sweep());
    assert_eq!(markup(&page).matches("data-odds").count(), 99);
    assert!(page.len() * 100 / 99 < LIMIT, "{}", page.len());
}

#[test]
fn the_longest_mastermind_game_is_small_enough() {
    let home = Home::new();
    home.ok("mastermind --pegs 6 --test", "vvvvvv\n");
    // Played, it would print its whole board after each guess.
    let codes = (0..6).map(|_| "roygbv".chars()).multi_cartesian_product().map(String::from_iter);
    let guesses = codes.step_by(23).take(2000).map(|code| {
        format!("Move(Guess(code: {code:?}, black: {}, white: 0))", code.matches('v').count())
    });
    let records = guesses.chain(["Resign".into()]).zip(1..).map(|(event, n)| {
        format!("Record(n: {n}, at: \"2026-12-25T04:11:46Z\", event: {event})\n")
    });
    home.write(1, home.read(1) + &String::from_iter(records));
    let page = page(&home);
    assert_eq!(page.matches("</li>").count(), 2000);
    assert!(page.len() < LIMIT, "{}", page.len());
}

#[test]
fn only_an_earlier_page_is_replaced() {
    let home = Home::with_save(fixture("mastermind-won"));
    let first = page(&home);
    home.ok("mastermind", "resign\ny\n");
    assert_ne!(page(&home), first);

    for (name, text) in [("empty", ""), ("mine.html", "<!doctype html>\n<p>pegboard")] {
        let path = home.path().join(name);
        fs::write(&path, text).unwrap();
        home.run(&format!("share --html {name}"), "").fails(1, &[name, "not a page"]);
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
    home.run("share --html games", "").fails(1, &["not a page"]);
    home.run("share --html nowhere/game.html", "").fails(1, &["cannot write"]);
}

#[test]
fn an_unfinished_game_is_refused() {
    let home = Home::with_save(fixture("mastermind-unfinished"));
    home.run("share 1 --html game.html", "").fails(1, &["unfinished"]);
    assert!(!home.path().join("game.html").exists());
}

#[test]
fn the_last_game_and_a_code_can_each_be_a_page() {
    let home = Home::new();
    home.ok("battleship --rules quick --name Ada --vs Bo --place auto", "a1\nb2\nresign\n");
    home.ok("share --html pegboard-1.html", "");
    home.ok(&format!("share {} --html code.html", home.json("share")["code"]), "");
    for page in ["pegboard-1.html", "code.html"] {
        assert!(std::fs::read_to_string(home.path().join(page)).unwrap().contains("Bo wins"));
    }
}
