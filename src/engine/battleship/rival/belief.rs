//! How far each guess at a player's habit is trusted, and the shot that follows from them all.

use std::cmp::Reverse;

use itertools::{Itertools, izip};
use rayon::prelude::*;

use super::habits::{Habit, Past, Spacing};
use super::people;
use super::placing_style::{PlacingStyle, SLOTS, slot};
use super::templates::{Template, in_order, templates};
use crate::engine::battleship::expert;
use crate::engine::battleship::tuning::Tuning;
use crate::engine::battleship::waters::Waters;
use crate::games::battleship::{AREA, Chart, Fleet, Rules, Square, Squares};
use crate::util::dice::Dice;

/// Each guess, and how far it is trusted of a stranger.
const GUESSES: [(Habit, Spacing, f64); 18] = [
    (Habit::Chance, Spacing::Any, 0.2),
    (Habit::People, Spacing::Any, 0.49),
    (Habit::People, Spacing::Apart, 0.05),
    (Habit::Chance, Spacing::Apart, 0.02),
    (Habit::Chance, Spacing::Packed, 0.01),
    (Habit::Direction, Spacing::Any, 0.01),
    (Habit::Depth, Spacing::Any, 0.02),
    (Habit::Lines, Spacing::Any, 0.01),
    (Habit::Region, Spacing::Any, 0.01),
    (Habit::Squares, Spacing::Any, 0.01),
    (Habit::Favourite, Spacing::Any, 0.01),
    (Habit::Places, Spacing::Any, 0.01),
    (Habit::Several, Spacing::Any, 0.01),
    (Habit::Several, Spacing::Apart, 0.01),
    (Habit::Several, Spacing::Packed, 0.01),
    (Habit::Again, Spacing::Any, 0.07),
    (Habit::Mirrored, Spacing::Any, 0.02),
    (Habit::Altered, Spacing::Any, 0.03),
];
type PerGuess = [f64; GUESSES.len()];

/// How many of the newest fleets each guess is tried on.
const TRIALS: usize = 12;
/// The chance that a player changes habit between two games.
const FICKLENESS: f64 = 0.03;
/// The chance that a player who repeats fleets makes a new one all the same.
const LAPSES: f64 = 0.1;
/// The fleets built to weigh a style on an empty grid, to see if it still matters, and for a shot.
const TRIAL_SAMPLES: usize = 12;
const GLANCE_SAMPLES: usize = 40;
const SHOT_SAMPLES: f64 = 3500.0;
/// A style with less of the trust than this is left out.
const NEGLIGIBLE: f64 = 0.004;
/// How many fleets are followed at once as ones that may have been changed.
const ALTERED: usize = 3;
/// While chance has more of the trust than this, the player is taken to have no habit.
const NO_HABIT: f64 = 0.5;
/// A square this likely is fired at, with no thought for the search.
const LIKELY: f64 = 0.5;
/// A habit is spoken of once it has foretold the fleets this many times better than chance.
const CONVINCING: f64 = 200.0;
/// A square whose odds are this far above chance, over so many fleets, is plainly a favourite.
const PLAIN_FAVOURITE: f64 = 55.0;
const FEWEST_FOR_FAVOURITE: usize = 5;

pub struct Belief {
    open: Waters,
    /// Each with its trust, divided by the sum of its likings for all fleets.
    styles: Vec<(PlacingStyle, f64)>,
    templates: Vec<Template>,
    favourite: Square,
    trust: PerGuess,
    /// How many times better than chance each has foretold the fleets.
    record: PerGuess,
}

/// What there is to tell a player.
#[derive(Clone, Debug)]
pub struct Findings {
    pub rules: Rules,
    pub games: usize,
    /// The share of the fleets that covered each square.
    pub covered: [f64; AREA],
    /// The clearest first.
    pub habits: Vec<(Habit, Spacing)>,
    /// The square most favoured, and how many of the fleets covered it.
    pub favourite: (Square, usize),
    /// Of the ships longer than one square, the share that lay down; and of all, that met the edge.
    pub down: f64,
    pub at_edge: f64,
}

fn is_of_whole_fleets(habit: Habit) -> bool {
    matches!(habit, Habit::Again | Habit::Mirrored | Habit::Altered)
}

fn style(past: Past, habit: Habit, spacing: Spacing) -> PlacingStyle {
    let mut style = past.style(habit);
    style.closeness = spacing.closeness();
    style
}

/// The sum of a style's likings for all fleets.
fn total(style: &PlacingStyle, rules: Rules, open: &Waters, samples: usize) -> f64 {
    let total = style.survey(&Chart::new(rules), open, samples, &mut Dice::new("taste", [])).total;
    if total > 0.0 { total } else { f64::INFINITY }
}

/// The chance that each guess would have given the next fleet.
fn foretold(past: Past, next: &Fleet) -> PerGuess {
    let (templates, ships) = (templates(past), in_order(next.ships().iter().copied()));
    let chance = |style: PlacingStyle| {
        style.of_ships(past.rules, &ships) / total(&style, past.rules, past.open, TRIAL_SAMPLES)
    };
    let lapse = LAPSES * chance(past.style(Habit::Chance));
    GUESSES.map(|(habit, spacing, _)| match habit {
        Habit::Again | Habit::Mirrored => templates
            .iter()
            .filter(|it| it.ships == ships)
            .fold(lapse, |sum, it| sum + it.share(habit)),
        Habit::Altered => {
            let likest = templates
                .iter()
                .sorted_by_cached_key(|it| Reverse(it.likeness(&ships)))
                .take(ALTERED);
            likest.map(|it| it.share(habit) * chance(it.style(past.open))).sum()
        }
        _ => chance(style(past, habit, spacing)),
    })
}

impl Belief {
    /// From a player's fleets, oldest first.
    pub fn new(rules: Rules, fleets: &[Fleet]) -> Self {
        let open = Waters::new(&Chart::new(rules), rules.lineup.lengths().collect());
        let past = Past { rules, open: &open, people: &people::style(rules, &open), fleets };
        let (mut trust, mut record) = (GUESSES.map(|(.., trust)| trust), [1.0; GUESSES.len()]);
        let trial = |nth: usize| foretold(Past { fleets: &fleets[..nth], ..past }, &fleets[nth]);
        let trials = (fleets.len().saturating_sub(TRIALS)..fleets.len()).into_par_iter();
        for chances in trials.map(trial).collect::<Vec<_>>() {
            let expected: f64 = izip!(trust, chances).map(|(trust, chance)| trust * chance).sum();
            if !(expected > 0.0 && chances[0] > 0.0) {
                continue;
            }
            for (trust, record, chance, (.., at_first)) in
                izip!(&mut trust, &mut record, chances, GUESSES)
            {
                *trust = (1.0 - FICKLENESS) * *trust * chance / expected + FICKLENESS * at_first;
                // One fleet that breaks a habit does not undo it.
                *record *= FICKLENESS + chance / chances[0];
            }
        }
        let (favourite, factor) = past.favourite();
        // Until other squares have dropped out, a favourite is not foretold, and so earns trust late.
        if factor > PLAIN_FAVOURITE && fleets.len() >= FEWEST_FOR_FAVOURITE {
            let at = GUESSES.iter().position(|it| it.0 == Habit::Favourite).unwrap_or_default();
            (trust[at], record[at]) = (trust[at].max(0.5), record[at].max(2.0 * CONVINCING));
        }
        let of_ships = izip!(GUESSES, trust).filter(|((habit, ..), _)| !is_of_whole_fleets(*habit));
        let weigh = |((habit, spacing, _), trust): (_, f64)| {
            let style = style(past, habit, spacing);
            let total = total(&style, rules, &open, GLANCE_SAMPLES);
            (style, trust / total)
        };
        Self {
            styles: of_ships.map(weigh).collect(),
            templates: templates(past),
            favourite,
            trust,
            record,
            open,
        }
    }

    fn trust_in(&self, habit: Habit) -> f64 {
        izip!(GUESSES, self.trust)
            .filter(|((it, ..), _)| *it == habit)
            .map(|(_, trust)| trust)
            .sum()
    }

    /// The square to fire at, and whether that is only a search. `None` if no fleet that fits was found.
    pub fn shot(&self, chart: &Chart, named: Squares, dice: &mut Dice) -> Option<(Square, bool)> {
        let waters = Waters::new(chart, chart.afloat());
        let mut numbers = vec![None; SLOTS];
        waters
            .berths
            .iter()
            .enumerate()
            .for_each(|(number, berth)| numbers[slot(berth.ship)] = Some(number));
        let clashes = self
            .templates
            .iter()
            .map(|it| (it, it.clashes(chart, |ship| numbers[slot(ship)].is_some())))
            .collect_vec();

        // For each berth, the chance that the player used it and the shots went as they have.
        let (mut using, mut all) = (vec![0.0; waters.berths.len()], 0.0);
        for (template, _) in clashes.iter().filter(|(_, clashes)| *clashes == 0) {
            let chance: f64 = [Habit::Again, Habit::Mirrored]
                .map(|it| self.trust_in(it) * template.share(it))
                .iter()
                .sum();
            template
                .ships
                .iter()
                .filter_map(|&ship| numbers[slot(ship)])
                .for_each(|berth| using[berth] += chance);
            all += chance;
        }
        let altered = self.altered(chart.rules, clashes);
        let styles = self.styles.iter().chain(&altered).collect_vec();
        let glances = styles
            .iter()
            .map(|(style, trust)| trust * style.survey(chart, &waters, GLANCE_SAMPLES, dice).total)
            .collect_vec();
        let at_a_glance = all + glances.iter().sum::<f64>();
        // The first guess is chance, and the expert is the better shot against that.
        if glances[0] > NO_HABIT * at_a_glance {
            return expert::shot(chart, named, Tuning::FITTED, dice).map(|square| (square, true));
        }
        for ((style, trust), share) in
            izip!(styles, glances.iter().map(|it| it / at_a_glance)).filter(|it| it.1 > NEGLIGIBLE)
        {
            let survey = style.survey(
                chart,
                &waters,
                GLANCE_SAMPLES + (share * SHOT_SAMPLES) as usize,
                dice,
            );
            izip!(&mut using, survey.using).for_each(|(sum, part)| *sum += trust * part);
            all += trust * survey.total;
        }

        let chances = waters.spread(using.iter().map(|using| using / all));
        let likeliest = (chart.open() - named)
            .iter()
            .max_by(|a, b| chances[a.index()].total_cmp(&chances[b.index()]))?;
        if chances[likeliest.index()] > LIKELY {
            return Some((likeliest, false));
        }
        expert::choose(chart, &waters, &using, named, Tuning::FITTED).map(|square| (square, true))
    }

    /// Styles for the few fleets that, a little changed, fit the shots best.
    fn altered(&self, rules: Rules, clashes: Vec<(&Template, usize)>) -> Vec<(PlacingStyle, f64)> {
        let fit = |&(template, clashes): &(&Template, usize)| {
            (0..clashes).fold(template.share(Habit::Altered), |fit, _| fit / 4.0)
        };
        let weigh = |(template, _): (&Template, usize)| {
            let (style, trust) = (template.style(&self.open), self.trust_in(Habit::Altered));
            let total = total(&style, rules, &self.open, TRIAL_SAMPLES);
            (style, trust * template.share(Habit::Altered) / total)
        };
        clashes
            .into_iter()
            .k_largest_by(ALTERED, |a, b| fit(a).total_cmp(&fit(b)))
            .map(weigh)
            .collect()
    }
}

impl Findings {
    pub fn new(rules: Rules, fleets: &[Fleet]) -> Self {
        let mut covered = [0.0; AREA];
        for square in fleets.iter().flat_map(|fleet| fleet.squares().iter()) {
            covered[square.index()] += 1.0;
        }
        let Belief { record, favourite, .. } = Belief::new(rules, fleets);
        let (record, favourite) =
            (izip!(GUESSES, record), (favourite, covered[favourite.index()] as usize));
        // Several habits at once are told one by one.
        let clear = record.filter(|&((habit, spacing, _), record)| {
            record > CONVINCING
                && habit != Habit::Several
                && (habit != Habit::People || spacing != Spacing::Any)
        });
        let habits = clear
            .sorted_by(|a, b| b.1.total_cmp(&a.1))
            .map(|((habit, spacing, _), _)| (habit, spacing))
            .sorted_by_cached_key(|&(habit, _)| {
                (!is_of_whole_fleets(habit), habit != Habit::Favourite)
            });
        let ships = || fleets.iter().rev().take(TRIALS).flat_map(Fleet::ships);
        let share = |part: usize, whole: usize| part as f64 / whole.max(1) as f64;
        Self {
            rules,
            games: fleets.len(),
            covered: covered.map(|times| times / fleets.len().max(1) as f64),
            habits: habits.collect(),
            favourite,
            down: share(
                ships().filter(|it| it.is_down()).count(),
                ships().filter(|it| it.length() > 1).count(),
            ),
            at_edge: share(
                ships().filter(|it| it.squares().meets(rules.edge())).count(),
                ships().count(),
            ),
        }
    }
}
