//! The games that people know from their own table, in their own notation.

use itertools::Itertools;
use serde_json::json;

use crate::home::{BATTLESHIP, Home, assert_says};

#[test]
fn a_puzzle_in_digits_is_answered_in_digits() {
    let (home, solve) = (Home::new(), "solve mastermind --pegs 3 --colors 10");
    let clues = "123=0,0 456=0,1 789=0,1 570=1,2 905=1,1 301=1,0";
    assert_says(&home.ok(&format!("{solve} {clues}"), ""), "1 code is possible. It is 507.");
    assert_eq!(home.json(&format!("{solve} {clues}"))["guess"], "bsc");
    home.run(&format!("{solve} 123=0A0B 124=+2-0"), "").fails(1, &["the clue 124=+2-0 conflicts"]);
    home.run(&format!("{solve} 123=2B"), "").fails(2, &["2 black", "2 white"]);
}

#[test]
fn a_pasted_lock_needs_no_flags_and_an_error_names_the_flag_that_would_help() {
    let (home, clues) = (Home::new(), "123=0,0 456=0,1 789=0,1 570=1,2 905=1,1 301=1,0");
    let out = home.ok(&format!("solve mastermind {clues}"), "");
    assert_says(&out, "It is 507.");
    home.run("solve mastermind rrcc=K", "").fails(2, &["--colors 7"]);
    home.run("solve mastermind rrrr=?,1", "").fails(2, &["2,?"]);
}

#[test]
fn guessed_rules_never_hide_the_secret() {
    let home = Home::new();
    for (clues, possible, secret) in
        [("2346=0A2B 1264=0A1B 3451=0A1B", 72, "6703=4A0B"), ("254=0,0 356=0,0", 125, "719=3,0")]
    {
        assert_eq!(home.json(&format!("solve mastermind {clues}"))["possible"], possible);
        assert_eq!(home.json(&format!("solve mastermind {clues} {secret}"))["possible"], 1);
    }
}

#[test]
fn the_first_line_of_an_answer_names_its_rules() {
    let home = Home::new();
    let bulls_and_cows = "Bulls and Cows, with 4 pegs, 10 digits, no repeats.";
    let [six, ten] = [6, 10].map(|digits| format!("4 pegs, {digits} digits, repeats allowed."));
    for (args, rules) in [
        ("mastermind rroy=KW", "4 pegs, 6 colours, repeats allowed."),
        ("mastermind 1234=1A2B 5678=-", bulls_and_cows),
        ("mastermind 1234=1B2C", bulls_and_cows),
        ("mastermind 1122=1A2B", &ten),
        ("mastermind 1234=KW 1155=-", &six),
        ("mastermind 1234=KW 1155=0,1", &ten),
        ("mastermind 1237=KWW", &ten),
        ("mastermind 1234=1,2", &ten),
        ("mastermind --pegs 4 1234=1,2", &ten),
        ("mastermind --colors 6 1234=1A2B", &six),
        ("mastermind 123=KW", "3 pegs, 10 digits, repeats allowed."),
        ("battleship --rules quick", "7×7, ships 4 3 2, which may touch."),
        (
            "battleship --rules standard --size 7 --no-touch",
            "7×7, five ships (5 4 3 3 2), which never touch.",
        ),
    ] {
        let [text, json] = ["", "--json"].map(|flag| home.run(&format!("solve {args} {flag}"), ""));
        let first_lines = [&text.out, &json.err].map(|it| it.lines().next().unwrap());
        assert_eq!(first_lines, [&format!("Rules: {rules}"); 2], "{args}");
    }
}

#[test]
fn clues_may_come_from_standard_input() {
    let home = Home::new();
    let piped = "\u{feff}2346 = 0A2B\r\n\r\n// mine\r\n1264=0A1B\r\n3451=0A1B";
    let typed = home.ok("solve mastermind 2346=0A2B 1264=0A1B 3451=0A1B", "");
    assert_eq!(home.ok("solve mastermind -", piped), typed);
    let typed = home.ok("solve battleship --rules quick B2=hit C2=sank", "");
    assert_eq!(home.ok("solve battleship --rules quick -", "B2=hit\nC2=sank\n"), typed);

    home.run("solve mastermind -", "rroo=K\n".repeat(1001)).fails(2, &["1000 lines"]);
    home.run("solve mastermind -", "r".repeat(5000)).fails(2, &["line 1", "4 KiB"]);
    home.run("solve mastermind -", "rroo=K\nwhat?\n").fails(2, &["what?"]);
    home.run("solve mastermind - rroo=K", "").fails(2, &["goes alone"]);
    home.run("solve mastermind - --interactive", "").fails(2, &["as arguments"]);
}

#[test]
fn a_score_may_give_only_the_right_places() {
    let (home, solve) =
        (Home::new(), "solve mastermind rgyv=2,? voob=2,? gryb=1,? vyrg=1,? obog=0,?");
    assert_eq!(home.json(solve)["guess"], "voyv");
    assert_eq!(home.json("solve mastermind rroy=2,?")["possible"], 150);
    snapshot!(
        "places-only",
        home.ok(&format!("{solve} --explain"), "") + &home.ok("solve mastermind rroy=2,?", "")
    );
}

#[test]
fn a_shot_that_sank_needs_no_squares() {
    let (home, solve) =
        (Home::new(), "solve battleship --size 6 --fleet 3,2,2 B2=hit C2=hit A1=miss");
    assert_eq!(home.json(&format!("{solve} D2=sank"))["fleets"], "1210");
    assert_eq!(home.json(&format!("{solve} D2=sank:3")), home.json(&format!("{solve} B2-D2=sunk")));
    home.run(&format!("{solve} D2=sunk"), "").fails(1, &["D2=sank"]);
    home.run(&format!("{solve} D2=sank:9"), "").fails(2, &["1 to 5"]);
}

#[test]
fn clues_may_be_pasted_as_one_line() {
    let home = Home::new();
    for (game, clean, pasted) in [
        ("mastermind", "1234=0,1 5566=1,?", "'1234=0,1, 5566=1,x.'"),
        ("mastermind", "rroo=1,1 ygbv=W", "'r r o o = 1, 1;\r\nygbv=W\n'"),
        ("battleship --size 6 --fleet 3,2", "B2=hit C2=sank", "'B2=hit, C2=sank'"),
    ] {
        let [clean, pasted] = [clean, pasted].map(|it| home.json(&format!("solve {game} {it}")));
        assert_eq!(clean, pasted);
    }
}

#[test]
fn a_slip_at_the_table_is_told_what_would_help() {
    let home = Home::new();
    for (args, code, remedy) in [
        ("mastermind 789=1,0 --colors 6", 2, "--colors 10"),
        ("mastermind 123=1,0 --pegs 4", 2, "--pegs 3"),
        ("mastermind rrcc=K rrss=K", 2, "--colors 10"),
        ("mastermind 123=0,0 4567=1,0", 2, "differ in length"),
        ("mastermind 1234561=1,1", 2, "2 to 6"),
        ("battleship D2-D5=hit D6=sank:5", 1, "--fleet five"),
        ("battleship D2-D6=sunk", 1, "--fleet five"),
        ("battleship C2=hit D2=sank D2=miss", 1, "D2=miss conflicts with D2=sank"),
        ("battleship B2-D2=sank", 2, "C3-C5=sunk"),
    ] {
        home.run(&format!("solve {args}"), "").fails(code, &[remedy]);
    }
    assert_says(&home.ok("solve mastermind 1234=K 4566=W", ""), "For all ten digits");
    assert_says(&home.ok("solve battleship D4=hit D5=hit D6=sunk", ""), "type D6=sank");
}

#[test]
fn bulls_and_cows_is_in_digits_everywhere() {
    let home = Home::new();
    let game = home.ok(
        "mastermind --rules bulls-and-cows --test",
        "5071\n0123\n0123\n0011\n0145\n4567\nhint\nhint\n0189\n5071\n",
    );
    snapshot!(
        "bulls-and-cows",
        game + &home.ok("review", "") + &home.ok("train --count 1", "1234\n")
    );
    assert_eq!(home.json("replay")["secret"], "bscr");
    assert!(home.read(1).starts_with("Pegboard(format: 4,"));
}

#[test]
fn a_real_set_has_its_own_colours() {
    let home = Home::new();
    home.run("solve mastermind pink,red,red,red=K", "").fails(2, &["pink", "--palette"]);
    assert_eq!(home.json("solve mastermind purple,purple,red,red=KKKK")["guess"], "vvrr");
    let solve = "solve mastermind --pegs 2 --palette red,pink,white";
    assert_says(&home.ok(&format!("{solve} white,pink=WW"), ""), "Next guess: pink white");
    home.run(&format!("{solve} red,blue=K"), "").fails(2, &["blue", "red, pink, white"]);
    home.run(&format!("{solve} --colors 4"), "").fails(2, &["names 3 colours"]);
}

#[test]
fn a_preset_is_its_flags_and_other_flags_override_it() {
    for (preset, flags) in [
        ("mastermind --rules super --pegs 6", "mastermind --pegs 6 --colors 8 --tries 12"),
        ("battleship --rules standard", "battleship --fleet 2,3,3,4,5"),
        ("battleship --rules russian", "battleship --no-touch --shoot-again"),
        ("battleship --rules salvo", "battleship --fleet five --salvo"),
        ("battleship --rules quick --size 6", "battleship --size 6 --fleet 4,3,2"),
    ] {
        let home = Home::new();
        let [one, other] = [preset, flags].map(|args| {
            home.ok(&format!("{args} --seed a"), "\n\n\nresign\n");
            let game = home.json("replay");
            ["rules", "fleets", "secret"].map(|field| game[field].clone())
        });
        assert_eq!(one, other);
    }
}

#[test]
fn rules_that_cannot_be_are_wrong_usage() {
    let home = Home::new();
    for (flags, why) in [
        ("--size 5 --fleet 5,5,5,5 --no-touch", "does not fit"),
        ("--size 4", "5 to 10"),
        ("--fleet 6", "1 to 5"),
        ("--salvo --shoot-again", "salvo"),
        ("--rules super", "standard"),
    ] {
        home.run(&format!("battleship {flags}"), "").fails(2, &[why]);
    }
    home.run("solve battleship --rules quick H1=miss", "").fails(1, &["H1=miss is off the grid"]);
}

#[test]
fn a_preset_played_alone_says_which_rule_it_drops() {
    let out = Home::new().ok("battleship --solo --rules russian", "");
    assert_says(&out, "shooting again after a hit is left out");
}

#[test]
fn a_small_grid_is_placed_played_hinted_and_measured() {
    let home = Home::new();
    let moves = "Ada\ncustom\ne1 across\na1 down\nauto\nh1\ng7\nhint\n";
    snapshot!("quick", home.ok("battleship --rules quick --seed a", moves));
    assert_eq!(home.json("replay")["rules"]["fleet"], "4,3,2");
    assert_eq!(home.json("solve battleship --rules quick")["odds"].as_array().unwrap().len(), 7);
    let mean = |level| {
        home.json(&format!("arena battleship --rules quick --games 60 --level {level}"))["mean"]
            .as_f64()
    };
    assert!(mean("expert") < mean("classic"));
}

#[test]
fn a_salvo_is_one_move_and_its_hint_loses_nothing() {
    let home = Home::new();
    let out = home.ok(
        &format!("{BATTLESHIP} --rules salvo --level expert"),
        "a1 b2 c3 d4 k5\na1 b2 c3 d4 e5\nhint\nhint\n",
    );
    let hinted = out.split("Fire at ").nth(1).unwrap().split('.').next().unwrap();
    home.ok("resume", format!("{hinted}\nresign\n"));
    assert_eq!(home.read(1).matches("Salvo(by: Player").count(), 2);

    let first = home.json("replay --move 1");
    let shots = first["moves"].as_array().unwrap().iter();
    let shape = shots.map(|shot| json!([shot["turn"], shot["replies"].as_array().unwrap().len()]));
    assert_eq!(shape.dedup().collect_vec(), [json!([1, 0]), json!([1, 5])]);
    let review = home.json("review");
    assert!(
        review["moves"].as_array().unwrap()[5..]
            .iter()
            .all(|it| it["loss"] == 0.0 && it["turn"] == 2)
    );
    home.ok("retry --after 1 --fresh", "");
    assert_eq!(home.json("replay")["moves"], first["moves"]);
}

#[test]
fn the_menu_has_the_presets_and_the_code_maker_and_prompts_take_help() {
    let out = Home::new().ok("", "c\n-\nKKKK\ng\nquick\nAda\nhelp\n\nhelp\n\n\n");
    for part in [
        "found, in 2 guesses",
        "three ships on a 7×7",
        "Expert plays the odds",
        "Auto places",
        "7×7, ships 4 3 2",
    ] {
        assert_says(&out, part);
    }
}

#[test]
fn a_crowded_fleet_from_a_real_table_is_dealt_and_a_dead_end_is_named() {
    let home = Home::new();
    home.ok(&format!("{BATTLESHIP} --fleet 5,4,4,3,3,3,2,2,2,2 --no-touch"), "");
    let tight = "battleship --size 5 --fleet 3,3,3 --no-touch --name Ada --place custom";
    assert_says(&home.ok(tight, "b2-d2\nb4-d4\n"), "No room was found");
    assert_says(
        &home.ok(
            "solve mastermind --pegs 2 --palette 'light blue,dark-blue' light-blue,dark=WW",
            "",
        ),
        "It is dark-blue,light-blue",
    );
}
