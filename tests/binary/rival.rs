//! The opponent that learns.

use crate::home::{Home, assert_says, sweep};

const RIVAL: &str = "battleship --fleet five --level rival --name Ada --place custom --seed a";
const FLEET: &str = "a1-a5\nc2-f2\nh4-h6\nc8-e8\nj9-j10\n";

#[test]
fn it_studies_only_this_player_s_finished_games_under_these_rules() {
    let home = Home::new();
    assert_says(&home.ok(RIVAL, format!("{FLEET}resign\n")), "studied 0 of your games");
    for (args, end) in [
        (RIVAL.replace("rival", "classic") + " --salvo", "resign\n"),
        (RIVAL.replace("Ada", "Bo"), "resign\n"),
        (RIVAL.to_owned() + " --no-touch", "resign\n"),
        (RIVAL.to_owned(), ""),
    ] {
        home.ok(&args, format!("{FLEET}{end}"));
    }
    home.ok("retry 1", "resign\n");
    assert_says(&home.ok(RIVAL, FLEET), "studied 2 of your games");
}

#[test]
fn it_sinks_a_usual_fleet_at_once_whatever_becomes_of_the_saves_and_says_why() {
    let home = Home::new();
    assert_says(&home.ok(RIVAL, format!("{FLEET}resign\n")), "finds no habit");
    home.ok(RIVAL, format!("{FLEET}resign\n"));
    snapshot!("rival", home.ok("stats", ""));
    home.ok(RIVAL, FLEET);
    home.ok("delete 1 2", "");
    assert_says(&home.ok("resume", sweep()), "lost after 17 shots");
    assert!(home.read(3).starts_with("Pegboard(format: 4,"));
}

#[test]
fn in_an_arena_it_learns_from_each_fleet_before_the_next() {
    let home = Home::new();
    std::fs::write(home.path().join("fleets"), (FLEET.replace('\n', " ") + "\n").repeat(4))
        .unwrap();
    let result = home.json("arena battleship --fleet five --level rival --layouts fleets");
    let shots = |game: usize| result["shots"][game].as_array().unwrap().len();
    assert!(shots(0) > 25 && shots(3) == 17);
}

#[cfg(unix)]
#[test]
fn the_full_screen_shows_what_it_has_noticed() {
    let home = Home::new();
    home.ok(RIVAL, format!("{FLEET}resign\n"));
    home.ok(RIVAL, FLEET);
    let mut tui = crate::pty::Pty::start(&home, "resume --tui");
    tui.frame("studied 1 of your games");
    tui.press("xx").frame("same fleet");
    tui.press("w").frame("Where you hide");
    crate::pty::Pty::start(&home, "stats --tui")
        .see("page 1 of")
        .press("\x1b[C")
        .frame("Where you hide");
}
