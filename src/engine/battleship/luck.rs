//! How much luck a shooter had in a game. With that taken out, far fewer games measure its strength.

use std::ops::Range;

use itertools::{Itertools, iproduct, izip};

use super::Shooter;
use super::sample::Sampler;
use super::waters::{Berth, Waters};
use crate::games::battleship::{Answer, Chart, Fleet, LONGEST, Square};
use crate::util::dice::Dice;

const SAMPLES: usize = 700;

/// A game. Where ships may touch, it ends before the lottery for those of one square.
pub struct Luck {
    pub shots: usize,
    /// For each kind of surprise and each measure of what was at stake, their products summed over
    /// the shots. Each is 0 on average, so any multiple of it can be taken off the shots without
    /// moving their mean.
    pub surprises: Vec<f64>,
}

impl Luck {
    /// The `dice` are not the shooter's, which would favour the square that it chose by them.
    pub fn of_game(shooter: &Shooter, mut chart: Chart, fleet: &Fleet, dice: &mut Dice) -> Self {
        let (mut before, mut surprises) = (Outlook::new(&chart, dice), Vec::new());
        while !chart.all_sunk() && (chart.rules.no_touch || !chart.is_lottery()) {
            // From a sample of their own, or they would share their error with the surprises.
            let stakes = Outlook::new(&chart, dice).stakes();
            let square = shooter.square(&chart);
            let is_hit = chart.fire(fleet, square) != Answer::Miss;
            let after = Outlook::new(&chart, dice);
            let of_shot = iproduct!(before.surprises(square, is_hit, &after), stakes);
            let of_shot = of_shot.map(|(surprise, stake)| surprise * stake).collect_vec();
            surprises.resize(of_shot.len(), 0.0);
            izip!(&mut surprises, of_shot).for_each(|(sum, more)| *sum += more);
            before = after;
        }
        Self { shots: chart.shots(), surprises }
    }
}

/// The chance that each berth holds a ship.
struct Outlook {
    waters: Waters,
    chances: Vec<f64>,
}

impl Outlook {
    fn new(chart: &Chart, dice: &mut Dice) -> Self {
        let waters = Waters::new(chart, chart.afloat());
        let mut sampler = Sampler::new(&waters, 1);
        // The game's own fleet fits, so one turns up in the end.
        while sampler.worth() == 0.0 {
            sampler.run(SAMPLES, dice);
        }
        let chances = sampler.using().map(|using| using / sampler.fleets()).collect();
        Self { waters, chances }
    }

    /// How many ships lie in such berths, on average.
    fn ships(&self, is_meant: impl Fn(&Berth) -> bool) -> f64 {
        izip!(&self.waters.berths, &self.chances).filter(|it| is_meant(it.0)).map(|it| it.1).sum()
    }

    fn is_hideout(&self, berth: &Berth, length: usize) -> bool {
        berth.length == length && !berth.squares.meets(self.waters.wounds)
    }

    fn still_to_find(&self, length: usize) -> f64 {
        self.ships(|berth| self.is_hideout(berth, length))
    }

    /// How far a shot strayed from what it promised: in the ships of each length still to find, and in hits.
    fn surprises(&self, square: Square, is_hit: bool, after: &Self) -> Vec<f64> {
        let in_hits = f64::from(is_hit) - self.ships(|berth| berth.squares.contains(square));
        let in_ships = (1..=LONGEST).map(|length| {
            let passed = |it: &Berth| self.is_hideout(it, length) && !it.squares.contains(square);
            after.still_to_find(length) - self.ships(passed)
        });
        in_ships.chain([in_hits]).collect()
    }

    /// Measures of how many shots a surprise may save.
    fn stakes(&self) -> Vec<f64> {
        let of_length = |length| {
            let ships = self.still_to_find(length);
            let hideouts = self.waters.berths.iter().filter(|it| self.is_hideout(it, length));
            // Of several like ships it is the last that takes long to find, so the others matter less.
            let share = if ships > 1.0 { 1.0 / (ships * ships) } else { ships };
            [share, share * hideouts.count() as f64]
        };
        let (berths, has_wounds) = (self.waters.berths.len(), !self.waters.wounds.is_empty());
        (1..=LONGEST).flat_map(of_length).chain([1.0, berths as f64, has_wounds.into()]).collect()
    }
}

/// The shots of each game, less the multiple of each surprise that leaves games most alike. Each half
/// of the games has the multiples of the other, so that their spread is not fitted away.
pub fn less_luck(games: &[Luck]) -> Vec<f64> {
    let half = games.len() / 2;
    let first = less_luck_as_in(games, half..games.len());
    let second = less_luck_as_in(games, 0..half);
    [&first[..half], &second[half..]].concat()
}

/// By least squares over the games that are `fitted`, one kind of surprise after another.
fn less_luck_as_in(games: &[Luck], fitted: Range<usize>) -> Vec<f64> {
    let mut shots = games.iter().map(|game| game.shots as f64).collect_vec();
    let kinds = games.iter().map(|game| game.surprises.len()).min().unwrap_or(0);
    let of_kind = |kind: usize| games.iter().map(|game| game.surprises[kind]).collect_vec();
    let mut kinds = (0..kinds).map(of_kind).collect_vec();
    while let Some(luck) = kinds.pop() {
        let usual = luck[fitted.clone()].iter().sum::<f64>() / fitted.len() as f64;
        let along = |values: &[f64]| -> f64 {
            fitted.clone().map(|game| values[game] * (luck[game] - usual)).sum()
        };
        let spread = along(&luck);
        // Some kinds never come up under these rules.
        for values in kinds.iter_mut().chain([&mut shots]).filter(|_| spread > 1e-6) {
            let multiple = along(values) / spread;
            izip!(values, &luck).for_each(|(value, luck)| *value -= multiple * luck);
        }
    }
    shots
}
