//! Every step, and every claim about a player's marks, against plain brute force.

use std::collections::BTreeSet;

use itertools::iproduct;
use strum::VariantArray;

use super::*;
use crate::games::mastermind::Spelling;
use crate::util::dice::Dice;

fn read(rules: Rules, clues: &str) -> Vec<Row> {
    clues.split(' ').map(|clue| Spelling::Letters.read_clue(rules, clue).unwrap()).collect()
}

fn fitting<'a>(codes: &[Code], rows: impl Iterator<Item = &'a Row> + Clone) -> Vec<Code> {
    let fits = |&code: &Code| rows.clone().all(|row| row.fits(row.code.score(code)));
    codes.iter().copied().filter(fits).collect()
}

fn is_true(fact: Fact, code: Code) -> bool {
    match fact {
        Fact::AtLeast(color, times) => code.count(color) >= times,
        Fact::AtMost(color, times) => code.count(color) <= times,
        Fact::At(color, peg) => code.pegs()[peg] == color,
        Fact::NotAt(color, peg) => code.pegs()[peg] != color,
    }
}

/// Among the codes that what was known allows, all that is cited holds and all that is said follows.
fn check_inference(codes: &[Code], rows: &[Row], step: &Inference) {
    let named = step.reason.rows();
    let left = fitting(codes, named.iter().map(|&nth| &rows[nth]));
    let follows = |&fact: &Fact| left.iter().all(|&code| is_true(fact, code));
    assert!(step.found.iter().all(follows), "{rows:?}: {step:?}");
    assert!(!step.found.is_empty() || left.is_empty(), "{rows:?}: {step:?}");
    match &step.reason {
        Reason::JustEnough(_, Tally::InPlace) => {}
        Reason::Barred(_) => assert!(step.given.iter().all(|&fact| step.before.denies(fact))),
        _ => assert!(step.given.iter().all(|&fact| step.before.holds(fact)), "{step:?}"),
    }
    if let Reason::Refuted(fact, chain, clash) = &step.reason {
        let mut supposed = codes.iter().copied().filter(|&it| !is_true(*fact, it)).collect_vec();
        for link in chain {
            check_inference(&supposed, rows, link);
            supposed.retain(|&code| link.found.iter().all(|&fact| is_true(fact, code)));
        }
        assert_eq!(fitting(&supposed, clash.row().iter().map(|&nth| &rows[nth])), []);
    }
}

/// A step rests on nothing but its rows and these marks, and its own marks are new and are all it adds.
fn check_step(rules: Rules, rows: &[Row], marks: &[Mark], step: &Step) {
    let known = |marks: &[Mark]| Knowledge::new(rules).with(marks.iter().map(|&it| it.into()));
    assert_eq!((step.before, step.after), (known(marks), known(&[marks, &step.finds].concat())));
    assert!(step.finds.iter().all(|&mark| !step.before.holds(mark.into())));
    let mut codes = rules.codes();
    codes.retain(|&code| marks.iter().all(|mark| mark.is_true_of(code)));
    check_inference(&codes, rows, step);
}

fn checked(space: &Space, rows: &[Row]) -> Reasoning {
    let (rules, way, mut marks) = (space.rules, Reasoning::new(space, rows), Vec::new());
    for step in &way.steps {
        check_step(rules, rows, &marks, step);
        marks.extend(&step.finds);
    }
    let (end, fits) = (way.steps.last(), fitting(&rules.codes(), rows.iter()));
    let known = end.map_or(Knowledge::new(rules), |step| step.after);
    let is_certain = |&fact: &Fact| fits.iter().all(|&code| is_true(fact, code));
    let idle = way.steps.iter().filter(|step| step.finds.is_empty()).count();
    assert_eq!((idle, way.difficulty.is_some()), (fits.is_empty().into(), fits.len() == 1));
    assert!(
        fits.is_empty() || Knowledge::sayable(rules).filter(is_certain).all(|it| known.holds(it)),
        "{rows:?}"
    );
    way
}

/// One position in five has a row that may conflict, and one in four has rows with no whites told.
fn position(rules: Rules, seed: u64) -> Vec<Row> {
    let dice = &mut Dice::nth("reasoning", seed, 0);
    let (secret, liar) = (rules.deal(dice), rules.deal(dice));
    let row = |nth| {
        let code = rules.deal(dice);
        let score = code.score(if seed.is_multiple_of(5) && nth == 0 { liar } else { secret });
        let is_told = !seed.is_multiple_of(4) || dice.below(2) == 0;
        Row { code, black: score.black, white: is_told.then_some(score.white) }
    };
    (0..=seed % 7).map(row).collect()
}

fn spaces() -> [Space; 5] {
    [(4, 6, true), (3, 10, true), (4, 6, false), (5, 4, true), (2, 2, true)]
        .map(|(pegs, colors, repeats)| Space::new(Rules::new(pegs, colors, repeats).unwrap()))
}

#[test]
fn every_step_follows_from_its_rows_and_the_marks_before_it() {
    let (mut used, mut chains) = (BTreeSet::new(), 0);
    for (space, seed) in iproduct!(&spaces(), 0..120) {
        for step in checked(space, &position(space.rules, seed)).steps {
            used.insert(step.technique);
            chains +=
                usize::from(matches!(&step.reason, Reason::Refuted(_, it, _) if it.len() > 1));
        }
    }
    assert_eq!(Vec::from_iter(used), Technique::VARIANTS[1..]);
    assert!(chains > 10, "{chains}");
}

#[test]
fn a_hint_names_a_mark_only_if_some_fitting_code_denies_it_and_else_finds_something_new() {
    let mut seen = [0; 3];
    for (space, seed) in iproduct!(&spaces(), (0..100_u64).filter(|it| !it.is_multiple_of(5))) {
        let (rules, rows) = (space.rules, position(space.rules, seed));
        let (fits, dice) = (fitting(&rules.codes(), rows.iter()), &mut Dice::nth("marks", seed, 0));
        let is_sound = |mark: &Mark| fits.iter().all(|&code| mark.is_true_of(code));
        let all = iproduct!(rules.palette(), 0..rules.pegs()).flat_map(|(color, peg)| {
            let times = peg + 1;
            [
                Mark::Out { color, peg },
                Mark::AtLeast { color, times },
                Mark::AtMost { color, times },
            ]
        });
        let marks =
            all.filter(|it| dice.below(if is_sound(it) { 3 } else { 100 }) == 0).collect_vec();
        let hint = hint(space, &rows, &marks.iter().copied().collect());
        assert_eq!(matches!(hint, Hint::Wrong(_)), !marks.iter().all(is_sound));
        match hint {
            Hint::Wrong(wrong) => {
                let named =
                    marks.iter().filter(|it| it.color() == wrong[0].color() && !is_sound(it));
                assert_eq!(wrong, named.copied().sorted().collect_vec());
                seen[0] += 1;
            }
            Hint::Step(step) => {
                check_step(rules, &rows, &marks, &step);
                assert!(!step.finds.is_empty());
                seen[1] += 1;
            }
            Hint::NothingMore => {
                let known = Knowledge::new(rules).with(marks.into_iter().map(Fact::from));
                assert!(fits.len() > 1 || known.is_solved());
                seen[2] += 1;
            }
        }
    }
    assert!(seen.iter().all(|&times| times > 20), "{seen:?}");
}

#[test]
fn a_dealt_puzzle_keeps_to_its_level_and_its_hints_are_its_steps() {
    let distinct = Rules::new(4, 6, false).unwrap();
    let spaces = [Rules::default(), Rules::LOCK, distinct].map(Space::new);
    for (space, &level, seed) in iproduct!(&spaces, Difficulty::VARIANTS, 0..12) {
        let (rows, secret) = deal(space, level, &mut Dice::nth("test", seed, 0)).unwrap();
        let (rows, codes) = (Row::all(&rows), space.rules.codes());
        assert_eq!(fitting(&codes, rows.iter()), [secret]);
        let mut fewer = rows.iter().combinations(rows.len() - 1);
        assert!(fewer.all(|rows| fitting(&codes, rows.into_iter()).len() > 1));

        let Reasoning { steps, difficulty, .. } = checked(space, &rows);
        let supposing = steps.iter().filter(|step| step.supposes()).count();
        let widest = steps.iter().map(|step| step.rows.len()).max().unwrap();
        assert_eq!(difficulty, Some(level));
        assert!(match level {
            Difficulty::Easy => steps.len() <= 8 && supposing == 0 && widest == 1,
            Difficulty::Medium => steps.len() <= 10 && supposing == 0 && widest == 2,
            Difficulty::Hard => steps.len() <= 12 && (1..=2).contains(&supposing),
        });
        let mut marks = Vec::new();
        for step in steps.into_iter().map(Box::new).map(Hint::Step).chain([Hint::NothingMore]) {
            assert_eq!(hint(space, &rows, &marks.iter().copied().collect()), step);
            marks.extend(if let Hint::Step(step) = step { step.finds } else { Vec::new() });
        }
    }
    let tiny = Space::new(Rules::new(2, 2, true).unwrap());
    assert_eq!(deal(&tiny, Difficulty::Hard, &mut Dice::new("test", [])), None);
}

#[test]
fn a_seed_deals_the_same_puzzle_on_every_system() {
    let dealt =
        iproduct!([Rules::default(), Rules::LOCK], Difficulty::VARIANTS).map(|(rules, &level)| {
            deal(&Space::new(rules), level, &mut Dice::new("puzzle", "1"))
                .unwrap()
                .0
                .iter()
                .join(" ")
        });
    assert_eq!(
        dealt.collect_vec(),
        [
            "bvbr=W bybv=K yrgv=KK yoyg=WW",
            "vogy=WWW rbor=K vbro=W gvoy=KKW",
            "vvgb=- vyoo=KWW yrvo=KWW robg=WW",
            "ysr=WW bvt=- yvc=W vct=K",
            "osc=W ymc=W cyb=W tvm=KW",
            "vms=K mov=K yvg=- tbg=K"
        ]
    );
}

#[test]
fn a_tangled_puzzle_takes_few_steps_and_many_rows_keep_their_numbers() {
    let space = Space::new(Rules::default());
    let tangled = checked(&space, &read(space.rules, "vrbo=1,1 ovrr=1,1 gbyr=1,1 ooyr=1,1"));
    assert!(
        tangled.steps.len() <= 14 && tangled.steps.iter().filter(|it| it.supposes()).count() <= 5
    );
    let many = checked(&space, &read(space.rules, &("rrrr=0,0 ".repeat(99) + "oooo=0,0")));
    assert_eq!(many.steps.iter().map(|step| step.rows[0]).collect_vec(), [0, 99]);
}

#[test]
fn each_technique_has_an_example_and_drills_that_need_it() {
    let space = Space::new(Rules::default());
    assert_eq!(drill(Technique::Scoring, &mut Dice::new("test", [])), None);
    assert_eq!(
        Reasoning::new(&space, &example(Technique::Scoring)).difficulty,
        Some(Difficulty::Easy)
    );
    for &technique in &Technique::VARIANTS[1..] {
        let steps = checked(&space, &Row::all(&example(technique))).steps;
        assert!(steps.iter().any(|step| step.technique == technique), "{technique}");
        for seed in 0..3 {
            let Drill { rules, rows, marks, step } =
                drill(technique, &mut Dice::nth("drill", seed, 0)).unwrap();
            check_step(rules, &Row::all(&rows), &marks.iter().collect_vec(), &step);
            assert!(step.finds.iter().any(|&mark| !Fact::from(mark).is_bound()));
            assert_eq!(step.technique, technique);
            assert_eq!(hint(&space, &Row::all(&rows), &marks), Hint::Step(step.into()));
        }
    }
}

#[test]
fn the_way_against_a_guess_is_true_and_only_its_last_step_rules_the_guess_out() {
    let (rules, mut ways) = (Rules::default(), 0);
    let codes = rules.codes();
    for seed in 0..500 {
        let dice = &mut Dice::nth("against", seed, 0);
        let [secret, guess] = [(); 2].map(|()| rules.deal(dice));
        let tried = (0..=seed % 4).map(|_| rules.deal(dice));
        let rows = tried.map(|code| Guess::new(code, code.score(secret))).collect_vec();
        let steps = against(guess, rules, &rows);
        let Some((last, earlier)) = steps.split_last() else { continue };
        assert!(
            fitting(&codes, Row::all(&rows).iter()).into_iter().all(|it| last.after.allows(it))
        );
        assert!(!last.after.allows(guess) && earlier.iter().all(|step| step.after.allows(guess)));
        ways += 1;
    }
    assert!(ways > 300, "{ways}");
}
