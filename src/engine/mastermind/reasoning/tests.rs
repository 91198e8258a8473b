//! Every step, against plain brute force.

use super::*;
use crate::games::mastermind::{Code, Rules, Spelling};
use crate::util::dice::Dice;

fn fits(code: Code, row: &Guess) -> bool {
    row.code.score(code) == row.score()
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
fn checked(space: &Space, rows: &[Guess]) -> Vec<Step> {
    let (mut codes, steps) = (space.rules.codes(), Reasoning::new(space, rows).steps);
    let fitting =
        codes.iter().copied().filter(|&code| rows.iter().all(|row| fits(code, row))).collect_vec();
    for step in &steps {
        let after = if step.is_contradiction() {
            step.inference.claims.clone()
        } else {
            claims(&step.after)
        };
        let prove = |among: &[usize]| {
            let mut left =
                codes.iter().filter(|&&code| among.iter().all(|&row| fits(code, &rows[row])));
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
                .filter(|&code| claim.is_none_or(|it| it.holds(code)))
                .collect_vec();
            for Inference { claims, .. } in chain {
                let holds = |code: &Code| claims.iter().all(|claim| claim.holds(*code));
                let follows = |pair: Vec<&usize>| {
                    supposed
                        .iter()
                        .filter(|&&code| pair.iter().all(|&&row| fits(code, &rows[row])))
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
            checked(&space, &(0..=seed % 7).rev().filter_map(row).collect_vec());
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
            (difficulty(&space, &rows), steps.iter().map(|it| it.rows.len()).max()),
            (Some(level), Some(at_a_time))
        );
        assert_eq!(difficulty(&space, &rows[1..]), None);
    }
}
