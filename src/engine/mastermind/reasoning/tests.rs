//! Every step, against plain brute force.

use super::*;
use crate::games::mastermind::{Code, Rules, Spelling};
use crate::util::dice::Dice;

impl Row {
    fn allows(self, secret: Code) -> bool {
        self.fits(self.code.score(secret))
    }
}

/// Every claim that is known, the bookkeeping too.
fn claims(known: &Knowledge) -> Vec<Claim> {
    Knowledge::new(known.rules)
        .open_claims()
        .into_iter()
        .filter(|&claim| known.knows(claim))
        .collect()
}

/// Checks the steps from some rows, and gives them.
fn checked(space: &Space, rows: &[impl Into<Row> + Copy]) -> Vec<Step> {
    let rows = &Row::all(rows);
    let (mut codes, steps) = (space.rules.codes(), Reasoning::new(space, rows).steps);
    let fitting =
        codes.iter().copied().filter(|&code| rows.iter().all(|row| row.allows(code))).collect_vec();
    for step in &steps {
        let after = if step.is_contradiction() {
            step.inference.claims.clone()
        } else {
            claims(&step.after)
        };
        let prove = |among: &[usize]| {
            let mut left =
                codes.iter().filter(|&&code| among.iter().all(|&row| rows[row].allows(code)));
            left.all(|&code| after.iter().all(|claim| claim.holds(code)))
        };
        assert!(prove(&step.rows), "{rows:?}: {step:?}");
        let mut fewer = step.rows.iter().copied().combinations(step.rows.len().max(1) - 1);
        assert!(step.rows.is_empty() || !fewer.any(|among| prove(&among)), "{rows:?}: {step:?}");
        if let Reason::Suppose { claim, chain, .. } = &step.inference.reason {
            // What is said on the way must follow from what is supposed, one inference at a time.
            let mut supposed = codes
                .iter()
                .copied()
                .filter(|&code| {
                    claim.is_none() || !step.inference.claims.iter().all(|it| it.holds(code))
                })
                .collect_vec();
            for Step { inference: Inference { claims, .. }, .. } in chain {
                let holds = |code: &Code| claims.iter().all(|claim| claim.holds(*code));
                let follows = |pair: Vec<&usize>| {
                    supposed
                        .iter()
                        .filter(|&&code| pair.iter().all(|&&row| rows[row].allows(code)))
                        .all(holds)
                };
                assert!(
                    step.rows.iter().combinations(step.rows.len().min(2)).any(follows),
                    "{rows:?}: {step:?}"
                );
                supposed.retain(holds);
            }
        }
        codes.retain(|&code| after.iter().all(|claim| claim.holds(code)));
    }
    let end = steps.last().map_or(Knowledge::new(space.rules), |step| step.after);
    match fitting[..] {
        [] => assert!(steps.last().unwrap().is_contradiction()),
        [only] => assert_eq!(end.secret(), Some(only), "{rows:?}"),
        _ => assert!(
            end.open_claims().iter().all(|claim| !fitting.iter().all(|&code| claim.holds(code))),
            "{rows:?}"
        ),
    }
    steps
}

#[test]
fn every_step_follows_from_its_rows_and_needs_them_all() {
    for (pegs, colors, repeats, cases) in [
        (4, 6, true, 250),
        (3, 10, false, 100),
        (4, 4, false, 60),
        (5, 4, true, 60),
        (2, 2, true, 30),
    ] {
        let space = Space::new(Rules::new(pegs, colors, repeats).unwrap());
        for seed in 0..cases {
            let dice = &mut Dice::nth("reasoning", seed, 0);
            let (secret, liar) = (space.rules.deal(dice), space.rules.deal(dice));
            // One game in five has a last row that may conflict with the others.
            let scored_by = |row| if seed % 5 == 0 && row == 0 { liar } else { secret };
            let row = |row| {
                Some(space.rules.deal(dice))
                    .map(|code| Guess::new(code, code.score(scored_by(row))))
            };
            let rows = (0..=seed % 7).rev().filter_map(row).collect_vec();
            checked(&space, &rows);
            // Some of the rows, or all, then give only the right places.
            let blurred = |row: Row| Row {
                white: row.white.filter(|_| seed % 2 == 0 && dice.fraction() < 0.5),
                ..row
            };
            checked(&space, &Row::all(&rows).into_iter().map(blurred).collect_vec());
        }
    }
}

#[test]
fn known_puzzles_have_their_codes_and_levels_and_take_no_more_rows_at_a_time() {
    let space = Space::new(Rules::default());
    for (clues, secret, level, at_a_time) in [
        ("vgbo=1,1 vrvb=0,0 byvb=0,1 vvgg=1,0", "yogo", Difficulty::Easy, 1),
        ("vyyo=3,0 rvvg=0,2 vygb=3,0", "vygo", Difficulty::Medium, 2),
        ("oryb=0,1 vrbg=2,0 ovoy=0,1", "vbbv", Difficulty::Hard, 3),
    ] {
        let rows = clues
            .split(' ')
            .map(|clue| Spelling::Letters.read_clue(space.rules, clue).unwrap())
            .collect_vec();
        let steps = checked(&space, &rows);
        assert_eq!(steps.last().unwrap().after.secret().unwrap().to_string(), secret);
        assert_eq!(
            (Reasoning::new(&space, &rows).difficulty, steps.iter().map(|it| it.rows.len()).max()),
            (Some(level), Some(at_a_time))
        );
        assert_eq!(Reasoning::new(&space, &rows[1..]).difficulty, None);
    }
}

#[test]
fn one_code_fits_a_puzzle_of_its_level_and_every_row_is_needed() {
    let distinct = Rules::new(4, 6, false).unwrap();
    for space in [Rules::default(), Rules::LOCK, distinct].map(Space::new) {
        for (level, seed) in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]
            .into_iter()
            .cartesian_product(0..5)
        {
            let (rows, secret) = deal(&space, level, &mut Dice::nth("test", seed, 0)).unwrap();
            let fitting = |rows: Vec<&Guess>| {
                let codes = space.rules.codes().into_iter();
                codes.filter(|&code| rows.iter().all(|row| row.allows(code))).collect_vec()
            };
            assert_eq!(fitting(rows.iter().collect()), [secret]);
            assert!(rows.iter().combinations(rows.len() - 1).all(|rows| fitting(rows).len() > 1));
            let at_a_time = checked(&space, &rows).iter().map(|step| step.rows.len()).max();
            assert_eq!(at_a_time.map(|rows| rows.min(3)), Some(level as usize + 1), "{rows:?}");
        }
    }
    let tiny = Space::new(Rules::new(2, 2, true).unwrap());
    assert_eq!(deal(&tiny, Difficulty::Medium, &mut Dice::new("test", [])), None);
}

#[test]
fn the_way_against_a_guess_is_true_and_only_its_last_step_rules_the_guess_out() {
    let (rules, mut ways) = (Rules::default(), 0);
    for seed in 0..1000 {
        let dice = &mut Dice::nth("against", seed, 0);
        let [secret, guess] = [(); 2].map(|()| rules.deal(dice));
        let codes = (0..=seed % 4).map(|_| rules.deal(dice));
        let rows = codes.map(|code| Guess::new(code, code.score(secret))).collect_vec();
        let Some((last, earlier)) =
            against(guess, rules, &rows).split_last().map(|(a, b)| (a.after, b.to_vec()))
        else {
            continue;
        };
        let mut fitting =
            rules.codes().into_iter().filter(|&code| rows.iter().all(|row| row.allows(code)));
        assert!(fitting.all(|code| last.allows(code)) && !last.allows(guess), "{rows:?}");
        assert!(earlier.iter().all(|step| step.after.allows(guess)));
        ways += 1;
    }
    assert!(ways > 600, "{ways}");
}

#[test]
fn the_next_step_passes_over_what_the_last_guess_shows_to_be_known() {
    let space = Space::new(Rules::default());
    let next = |clues: &str| {
        let rows = clues
            .split(' ')
            .map(|it| Spelling::Letters.read_clue(space.rules, it).unwrap().guess().unwrap());
        Reasoning::next_steps(&space, &rows.collect_vec()).remove(0).rows
    };
    assert_eq!([next("rrrr=0,0 oygb=0,2"), next("rrrr=0,0 rygb=0,2")], [[1], [0]]);
}
