//! The browser's screens, on memory storage and with no browser: requests in, and what a page says.

use std::sync::{Arc, Mutex};

use itertools::Itertools;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use regex::Regex;

use super::{Chance, Tab};
use crate::app::{AnyGame, App, Host, PuzzleOrder, Reasoner, mastermind};
use crate::util::dice::Dice;
use crate::util::progress::UNWATCHED;

struct Device {
    now: Mutex<Timestamp>,
    dice: Mutex<Dice>,
    chance: Arc<Chance>,
}

impl Host for Device {
    fn now(&self) -> Timestamp {
        *self.now.lock().unwrap()
    }

    fn time_zone(&self) -> TimeZone {
        TimeZone::UTC
    }

    fn fresh_seed(&self) -> [u8; 32] {
        self.chance.draw(|| std::array::from_fn(|_| self.dice.lock().unwrap().roll() as u8))
    }
}

struct Phone {
    device: Arc<Device>,
    app: App,
    tab: Tab,
}

impl Phone {
    /// It is noon on a Monday, when the daily puzzle is easy.
    fn at(address: &str) -> Self {
        let now = Mutex::new("2026-03-09T12:00:00Z".parse().unwrap());
        let device = Arc::new(Device {
            now,
            dice: Mutex::new(Dice::new("phone", [])),
            chance: Arc::default(),
        });
        let app = App::in_memory(device.clone());
        let mut phone =
            Self { tab: Tab::new(app.clone(), String::new(), device.chance.clone()), app, device };
        phone.open(address);
        phone
    }

    fn ask(&mut self, request: &str) -> &mut Self {
        self.tab.answer(request, UNWATCHED);
        while self.tab.is_busy() {
            self.tab.answer("work", UNWATCHED);
        }
        self
    }

    fn open(&mut self, address: &str) -> &mut Self {
        self.ask(&format!("open {address}"))
    }

    fn reload(&mut self) -> &mut Self {
        let address = self.tab.address().to_owned();
        self.tab = Tab::new(self.app.clone(), String::new(), self.device.chance.clone());
        self.open(&address)
    }

    /// Types each word, and Enter after it.
    fn say(&mut self, words: &str) -> &mut Self {
        for word in words.split(' ') {
            self.ask(&format!("paste {word}")).ask("key Enter");
        }
        self
    }

    /// Taps the first button or link whose text begins so.
    #[track_caller]
    fn tap(&mut self, label: &str) -> &mut Self {
        let pattern = format!(
            r##"(data-do="|href="#)([^"]*)"([^>]*)>\s*(?:<b>)?(?:<bdi>)?{}"##,
            regex::escape(label)
        );
        let html = self.html();
        let found = Regex::new(&pattern).unwrap().captures(&html);
        let (_, [kind, request, rest]) =
            found.unwrap_or_else(|| panic!("no {label} in {}", self.text())).extract();
        assert!(!rest.contains(r#"disabled="true""#), "{label} is disabled");
        if kind.starts_with("href") { self.open(request) } else { self.ask(request) }
    }

    fn html(&self) -> String {
        self.tab.page().1
    }

    fn text(&self) -> String {
        let bare =
            Regex::new("<[^>]*>").unwrap().replace_all(&self.html(), "").replace("&#39;", "'");
        bare.replace("&#34;", "\"").split_whitespace().join(" ")
    }

    #[track_caller]
    fn shows(&mut self, part: &str) -> &mut Self {
        assert!(self.text().contains(part), "{part:?} in: {}", self.text());
        self
    }

    fn count(&self, markup: &str) -> usize {
        self.html().matches(markup).count()
    }

    fn crossed(&self) -> usize {
        self.count(r#"aria-pressed="true""#)
    }

    fn wait_a_day(&mut self) -> &mut Self {
        *self.device.now.lock().unwrap() += SignedDuration::from_hours(24);
        self
    }

    fn answer_of_newest_puzzle(&self) -> mastermind::Code {
        let newest = PuzzleOrder::Kept(self.app.puzzles().unwrap().all[0].identity);
        let AnyGame::Mastermind(clues) = self.app.look_at_puzzle(&newest).unwrap().clues else {
            panic!()
        };
        clues.answers()[0]
    }

    fn solve(&mut self) -> &mut Self {
        self.say(&self.answer_of_newest_puzzle().to_string())
    }
}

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
fn a_daily_that_was_begun_says_so() {
    Phone::at("/menu/d").say("rygb").open("/menu/d").shows("You have begun this game already");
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
fn the_computer_s_guessing_counts_the_codes_that_are_left() {
    let mut phone = Phone::at("/maker");
    phone.shows("1,296 codes are possible").tap("Add a black").tap("Give this score").reload();
    assert!(!phone.text().contains("1,296"));
    phone.say("KKKW").shows("score it again").tap("Undo").shows("1,296 codes are possible");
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
fn a_lock_from_a_paper_is_read_back_and_then_played() {
    let mut phone = Phone::at("/menu/z");
    phone.tap("Your own puzzle").ask("clues 682 one digit is somewhere").tap("Play").shows("682");
    let lock = "682 one digit is right and in its place\n614 one digit is right but in the wrong place\n\
        206 two digits are right but in the wrong place\n738 nothing is correct\n380 one digit is right but in the wrong place";
    phone.ask(&format!("clues {lock}")).tap("Play").shows("is read as").tap("That is right");
    phone.say("123").shows("breaks row").reload().say("042").shows("Solved, after 1 wrong answer");
}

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
fn with_the_pencil_in_hand_a_hint_keeps_only_its_reason() {
    let mut phone = Phone::at("/puzzle/easy/new");
    phone.tap("Mark").shows("Tap a colour below").tap("Done").tap("Hint").tap("Hint").tap("Mark");
    assert!(phone.count("row marked") > 0 && !phone.text().contains("Tap "), "{}", phone.text());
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
