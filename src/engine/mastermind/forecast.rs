//! How many guesses a set of codes takes, where no search can prove it: a quick strategy is played
//! out on a sample of the ways that the game can go.

use itertools::Itertools;

use super::estimate::{add_disorder, sample};
use super::floor::Floor;
use super::search::Bound;
use super::space::{Id, Space};
use super::tally::Guesses;
use crate::util::dice::Dice;

/// The quick strategy tries so many codes of the group, and of the space, on so many secrets.
const INSIDERS: usize = 128;
const PROBES: usize = 256;
const SECRETS: usize = 384;
/// Groups that together hold at most this share of the secrets are played out as one.
const SHARE: f64 = 1.0 / 64.0;
/// A search saves about this share of the quick strategy's guesses past the first few. It is
/// fitted to proven and played-out means, from 3 pegs to 6.
const SAVED: f64 = 0.024;
const FIRST_FEW: f64 = 3.0;

/// Some codes, and the share of the secrets that they stand for.
type Branch<'a> = (&'a [Id], f64);

pub struct Forecast<'a> {
    space: &'a Space,
    set: &'a [Id],
    probes: Guesses,
}

impl<'a> Forecast<'a> {
    pub fn new(space: &'a Space, set: &'a [Id]) -> Self {
        let probes = sample(&space.ids().collect_vec(), PROBES).collect();
        Self { space, set, probes: Guesses::new(space, probes) }
    }

    /// Whether two guesses leave groups of the same sizes. They should then get one value, or
    /// chance would fault the best guess in other colours.
    pub fn are_alike(&self, one: Id, other: Id) -> bool {
        let [a, b] = [one, other].map(|guess| self.space.split(self.set, guess));
        a.groups().map(<[Id]>::len).eq(b.groups().map(<[Id]>::len))
    }

    /// The mean number of guesses to finish, if this one comes first. Each turn adds the share of
    /// the secrets that are still to be found.
    pub fn after(&self, guess: Id) -> f64 {
        let first = self.space.split(self.set, guess);
        let (space, floor) = (self.space, Floor::new(self.space));
        let mut dice = Dice::new("forecast", []);
        let (mut mean, mut splits) = (1.0, vec![(first, 1.0 / self.set.len() as f64)]);
        while !splits.is_empty() {
            let mut open = Vec::new();
            for (split, per_code) in &splits {
                for group in split.groups() {
                    match Bound::at_a_glance(space, floor, group) {
                        Bound { total, guess: Some(_) } => mean += per_code * f64::from(total),
                        _ => open.push((group, per_code * group.len() as f64)),
                    }
                }
            }
            mean += open.iter().map(|(_, share)| share).sum::<f64>();
            let play = |(group, share): Branch| {
                (space.split(group, self.quick_guess(group)), share / group.len() as f64)
            };
            splits = thin(open, &mut dice).into_iter().map(play).collect();
        }
        mean - SAVED * (mean - FIRST_FEW).max(0.0)
    }

    /// The most telling of a sample. Ties go to a code of the group, so every guess makes progress.
    fn quick_guess(&self, group: &[Id]) -> Id {
        let insiders = Guesses::new(self.space, sample(group, INSIDERS).collect());
        let secrets = sample(group, SECRETS).collect_vec();
        let rated = [&insiders, &self.probes].into_iter().flat_map(|guesses| {
            guesses.ids.iter().zip(guesses.rate(self.space, &secrets, add_disorder))
        });
        rated.min_by_key(|&(_, disorder)| disorder).map_or(group[0], |(&id, _)| id)
    }
}

/// Lets one of each run of unlikely branches stand for the run. It is drawn by its share, so the
/// mean is unbiased, and from groups of like size, so the error is small.
fn thin<'a>(branches: Vec<Branch<'a>>, dice: &mut Dice) -> Vec<Branch<'a>> {
    let merge = |(kept, so_far): Branch<'a>, (group, share): Branch<'a>| match so_far + share {
        both if both > SHARE => Err(((kept, so_far), (group, share))),
        both => Ok((if dice.fraction() * both < share { group } else { kept }, both)),
    };
    branches.into_iter().sorted_by_key(|(group, _)| group.len()).coalesce(merge).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::mastermind::Position;
    use crate::games::mastermind::{Guess, Rules};

    /// Pegs, colours, and whether they repeat.
    type Shape = (u8, u8, bool);

    fn forecast(shape: Shape, clues: &[(&str, &str)], guesses: [&str; 2]) -> [f64; 2] {
        let space = Space::new(Rules::new(shape.0, shape.1, shape.2).unwrap());
        let clue = |(code, score): &(&str, &str)| {
            Guess::new(code.parse().unwrap(), score.parse().unwrap())
        };
        let position = Position::new(&space, &clues.iter().map(clue).collect_vec()).unwrap();
        let guesses = guesses.map(|guess| space.id(guess.parse().unwrap()));
        guesses.map(|guess| Forecast::new(&space, &position.possible).after(guess))
    }

    #[expect(clippy::print_stdout, reason = "the figures of docs/performance.md")]
    fn assert_near(case: &str, estimate: f64, truth: f64) {
        println!("{case}: {estimate:.3} for {truth:.3}");
        assert!((estimate - truth).abs() < 0.05, "{case}: {estimate} is far from {truth}");
    }

    /// The means are from `arena mastermind --opening`, and are proven at 4×7 and 5×5.
    #[test]
    fn openings_and_their_losses_are_near_the_truth() {
        for (shape, guesses, means) in [
            ((4, 7, true), ["rroy", "rrrr"], [4.676, 5.249]),
            ((4, 7, true), ["rroo", "rrro"], [4.758, 4.827]),
            ((5, 5, true), ["rrooy", "rrrrr"], [4.319, 4.914]),
            ((5, 8, true), ["rroyg", "rrrrr"], [5.461, 6.043]),
            ((3, 10, true), ["roy", "rrr"], [5.242, 5.808]),
            ((4, 10, true), ["royg", "rrrr"], [5.568, 6.169]),
            ((6, 4, true), ["rrrooy", "rrrrrr"], [4.220, 4.917]),
            ((6, 6, true), ["rrooyy"; 2], [5.182; 2]),
            ((4, 10, false), ["royg"; 2], [5.213; 2]),
            ((5, 8, false), ["roygb"; 2], [5.128; 2]),
            ((6, 8, false), ["roygbv"; 2], [5.876; 2]),
        ] {
            let ([good, poor], case) =
                (forecast(shape, &[], guesses), format!("{shape:?} {guesses:?}"));
            assert_near(&case, good, means[0]);
            if guesses[0] != guesses[1] {
                assert_near(&case, poor, means[1]);
                assert_near("  loss", poor - good, means[1] - means[0]);
            }
        }
    }

    /// The guesses and means are from `solve mastermind --strategy optimal`.
    #[test]
    fn later_positions_are_near_their_proven_values() {
        for (shape, clue, guess, mean) in [
            ((4, 7, true), ("rrrr", "-"), "ooyg", 4.340),
            ((4, 7, true), ("rroy", "W"), "ogbb", 3.916),
            ((4, 7, true), ("rroy", "KW"), "rgrb", 3.753),
            ((5, 5, true), ("rrrrr", "K"), "rrooy", 4.077),
            ((5, 5, true), ("rrooy", "KWW"), "ryrgg", 3.565),
            ((5, 8, false), ("roygb", "KKW"), "rogvc", 3.611),
        ] {
            let [estimate, _] = forecast(shape, &[clue], [guess; 2]);
            assert_near(&format!("{shape:?} {clue:?}"), estimate, mean);
        }
    }

    #[test]
    fn a_guess_in_other_colours_loses_nothing() {
        let space = Space::new(Rules::new(5, 8, true).unwrap());
        let [best, renamed, other] =
            ["rroyg", "cmvbm", "rrooy"].map(|it| space.id(it.parse().unwrap()));
        let all = space.ids().collect_vec();
        let forecast = Forecast::new(&space, &all);
        assert!(forecast.are_alike(best, renamed) && !forecast.are_alike(best, other));
    }

    #[test]
    fn the_last_codes_are_counted_exactly() {
        assert_eq!(forecast((2, 3, true), &[("ro", "WW")], ["or", "yy"]), [1.0, 2.0]);
        assert_eq!(forecast((2, 3, true), &[("ro", "W")], ["oy", "ro"]), [1.5, 2.5]);
    }

    #[test]
    fn a_forecast_is_the_same_every_time() {
        let again = || forecast((5, 6, true), &[], ["rrooy", "rrrro"]);
        assert_eq!(again(), again());
    }
}
