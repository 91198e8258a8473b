use itertools::Itertools;

use super::rules::BadRules;
use super::*;
use crate::util::dice::Dice;

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

/// Scores as a person does: cross out the exact pegs, then pair off what is left.
fn naive_score(secret: &str, guess: &str) -> Score {
    let inexact = secret.chars().zip(guess.chars()).filter(|(a, b)| a != b);
    let (mut hidden, shown): (Vec<char>, Vec<char>) = inexact.unzip();
    let black = (secret.len() - shown.len()) as u8;
    let mut white = 0;
    for peg in shown {
        if let Some(at) = hidden.iter().position(|&other| other == peg) {
            hidden.remove(at);
            white += 1;
        }
    }
    Score { black, white }
}

#[test]
fn every_pair_scores_as_the_naive_scorer_says() {
    let codes = Rules::default().codes().into_iter().map(|c| (c, c.to_string())).collect_vec();
    assert_eq!(codes.len(), 1296);
    for ((secret, secret_text), (guess, guess_text)) in codes.iter().cartesian_product(&codes) {
        assert_eq!(guess.score(*secret), naive_score(secret_text, guess_text));
    }
}

#[test]
fn known_scores() {
    assert_eq!(code("1122").score(code("1234")), Score { black: 1, white: 1 });
    assert_eq!(code("1111").score(code("1234")), Score { black: 1, white: 0 });
    assert_eq!(code("vooy").score(code("yovy")).to_string(), "KKW");
}

#[test]
fn every_way_of_typing_a_guess() {
    for text in ["rgog", "R G O G", "r,g,o,g", "red green orange green", "1424", "r, 4 Orange g"] {
        assert_eq!(Rules::default().read(text), Ok(code("rgog")), "{text}");
    }
    assert_eq!(code("７８９０"), code("cmts"));
}

#[test]
fn a_bad_guess_is_told_why() {
    let why = |text| Rules::new(4, 6, false).unwrap().read(text).unwrap_err().to_string();
    assert_eq!(why("rgx"), "\"x\" is not a colour; the colours are r o y g b v");
    assert_eq!(why("red plum"), "\"plum\" is not a colour; the colours are r o y g b v");
    assert_eq!(why("rgoc"), "cyan is not in this game; the colours are r o y g b v");
    assert_eq!(why("roygbvr"), "a code has 4 pegs, and that has 7");
    assert_eq!(why("rgog"), "no colour may repeat in this game, and green does");
}

#[test]
fn impossible_rules_are_refused() {
    assert_eq!(Rules::new(6, 4, false), Err(BadRules::TooFewColors { pegs: 6, colors: 4 }));
    assert_eq!(Rules::new(7, 6, true), Err(BadRules::Pegs(7)));
    assert_eq!(Rules::new(4, 1, true), Err(BadRules::Colors(1)));
}

#[test]
fn dealing_is_uniform_over_the_legal_codes() {
    let mut dice = Dice::new("test", "uniform");
    for rules in [Rules::new(2, 4, true).unwrap(), Rules::new(3, 4, false).unwrap()] {
        let codes = rules.codes();
        let dealt = (0..codes.len() * 1000).map(|_| rules.deal(&mut dice)).counts();
        assert_eq!(dealt.keys().copied().sorted().collect_vec(), codes);
        assert!(dealt.values().all(|count| (880..1120).contains(count)), "{dealt:?}");
    }
}

#[test]
fn the_last_try_can_still_win() {
    let terms = Terms { tries: Some(1), ..Terms::default() };
    for (guess, status) in [("yovy", Status::Won), ("rrrr", Status::Lost)] {
        let mut game = Mastermind::new(terms, code("yovy"));
        game.apply(&game.judge(code(guess)).unwrap());
        assert_eq!(game.status(), status);
    }
}

#[test]
fn a_repeated_guess_and_one_past_the_limit_are_refused() {
    let rules = Rules::new(4, 8, true).unwrap();
    let mut game = Mastermind::new(Terms { rules, tries: None }, code("mmmm"));
    let codes = rules.codes();
    game.apply(&game.judge(codes[0]).unwrap());
    assert_eq!(game.judge(codes[0]), Err(Illegal::Repeated { code: "rrrr".into(), turn: 1 }));
    for &guess in &codes[1..2000] {
        game.apply(&game.judge(guess).unwrap());
    }
    assert_eq!(game.judge(codes[2000]), Err(Illegal::Limit));
}
