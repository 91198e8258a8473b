//! Every quick way, against a plain one that knows only the rules.

use itertools::Itertools;
use proptest::prelude::*;
use rustc_hash::FxHashMap;

use super::search::{Effort, Search};
use super::{Strategy, *};
use crate::games::mastermind::{Guess, Rules, Score};
use crate::util::dice::Dice;
use crate::util::progress::UNWATCHED;
use crate::util::testing::cases;

fn groups(set: &[Code], guess: Code) -> FxHashMap<Score, Vec<Code>> {
    let mut groups = FxHashMap::<_, Vec<_>>::default();
    for &code in set.iter().filter(|&&code| code != guess) {
        groups.entry(guess.score(code)).or_default().push(code);
    }
    groups
}

/// Tries every guess on every set.
struct BruteForce {
    codes: Vec<Code>,
    known: FxHashMap<Vec<Code>, u32>,
}

impl BruteForce {
    fn new(rules: Rules) -> Self {
        Self { codes: rules.codes(), known: FxHashMap::default() }
    }

    fn least(&mut self, set: &[Code]) -> u32 {
        if let Some(&known) = self.known.get(set) {
            return known;
        }
        let tells = |guess: &Code| {
            set.contains(guess) || !set.iter().map(|&code| guess.score(code)).all_equal()
        };
        let guesses = self.codes.iter().copied().filter(tells).collect_vec();
        let least = guesses.into_iter().map(|guess| self.after(set, guess)).min().unwrap();
        self.known.insert(set.to_vec(), least);
        least
    }

    fn after(&mut self, set: &[Code], guess: Code) -> u32 {
        set.len() as u32 + groups(set, guess).values().map(|group| self.least(group)).sum::<u32>()
    }
}

fn rules_up_to(codes: usize) -> impl prop::strategy::Strategy<Value = Rules> {
    let all = itertools::iproduct!(2..=6u8, 2..=10u8, [true, false]);
    let small = all.filter(|&(pegs, colors, _)| usize::from(colors).pow(pegs.into()) <= codes);
    prop::sample::select(small.flat_map(|(p, c, repeats)| Rules::new(p, c, repeats)).collect_vec())
}

/// Up to so many different guesses at random, stopping at a win.
fn random_game(rules: Rules, seed: u64, most: usize) -> Vec<Guess> {
    let dice = &mut Dice::nth("test", seed, 0);
    let secret = rules.deal(dice);
    let guesses = (0..most).map(|_| rules.deal(dice)).unique();
    guesses
        .map(|code| Guess::new(code, code.score(secret)))
        .take_while_inclusive(|g| !g.wins())
        .collect()
}

fn fitting(rules: Rules, clues: &[Guess]) -> Vec<Code> {
    let fits = |code: &Code| clues.iter().all(|clue| clue.code.score(*code) == clue.score());
    rules.codes().into_iter().filter(fits).collect()
}

fn advice(rules: Rules, strategy: Strategy, clues: &[Guess]) -> Advice {
    let space = Space::new(rules);
    Advice::new(&Solver::new(&space, strategy), &Position::new(&space, clues).unwrap())
}

fn lengths(pegs: u8, colors: u8, strategy: Strategy, opening: Option<&str>) -> Vec<usize> {
    let space = Space::new(Rules::new(pegs, colors, true).unwrap());
    let (solver, start) = (Solver::new(&space, strategy), Position::start(&space));
    let opening = opening.map_or_else(|| solver.choose(&start).guess, |text| text.parse().unwrap());
    arena::play(&solver, &start, opening, UNWATCHED).unwrap()
}

fn view(rules: Rules, guesses: &[Guess]) -> View {
    let terms = crate::games::mastermind::Terms { rules, ..Default::default() };
    View {
        player: None,
        terms,
        guesses: guesses.into(),
        status: crate::games::Status::Won,
        secret: None,
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn a_tally_counts_what_the_rules_count(rules in rules_up_to(usize::MAX), seed: u64, size in 1..600usize) {
        prop_assume!(rules.colors().pow(rules.pegs() as u32) < 300_000);
        let (space, dice) = (Space::new(rules), &mut Dice::nth("test", seed, 0));
        let mut draw = |count| (0..count).map(|_| space.id(rules.deal(dice))).sorted().dedup().collect_vec();
        let (set, guesses) = (draw(size), tally::Guesses::new(&space, draw(70)));
        let codes = set.iter().map(|&id| space.code(id)).collect_vec();
        let plain = guesses.ids.iter().map(|&id| {
            let sizes = groups(&codes, space.code(id)).into_values().map(|group| group.len() as u32);
            u32::from(!set.contains(&id)) + sizes.map(|size| size * size).sum::<u32>()
        });
        let plain = plain.collect_vec();
        prop_assert_eq!(&guesses.rate(&space, &set, |sum, size| sum + size * size), &plain);
        if set.len() <= tally::FEW {
            let bytes = guesses.rate_few(&space, &set, |sum, size| sum.wrapping_add(size.wrapping_mul(size)));
            prop_assert_eq!(bytes, plain.iter().map(|&sum| sum as u8).collect_vec());
        }
    }

    #[test]
    fn the_search_finds_what_brute_force_finds(rules in rules_up_to(81), seed: u64, made in 0..3usize) {
        let clues = random_game(rules, seed, made);
        let (set, mut plain) = (fitting(rules, &clues), BruteForce::new(rules));
        let least = plain.least(&set);
        for strategy in [Strategy::Optimal, Strategy::Best] {
            let advice = advice(rules, strategy, &clues);
            prop_assert_eq!((advice.possible, advice.exact), (set.len(), true));
            prop_assert_eq!(advice.expected, Some(f64::from(least) / set.len() as f64));
            prop_assert_eq!(plain.after(&set, advice.guess), least);
            let needs_probe = set.iter().all(|&code| plain.after(&set, code) > least);
            prop_assert_eq!(advice.probe, needs_probe);
        }
    }

    #[test]
    fn knuth_s_rule_is_followed_to_the_letter(rules in rules_up_to(1300), seed: u64, made in 0..4usize) {
        let clues = random_game(rules, seed, made);
        let set = fitting(rules, &clues);
        let rank = |&guess: &Code| {
            (groups(&set, guess).values().map(Vec::len).max(), !set.contains(&guess), guess)
        };
        let plain = rules.codes().into_iter().min_by_key(rank);
        prop_assert_eq!(Some(advice(rules, Strategy::Knuth, &clues).guess), plain);
    }

    #[test]
    fn a_review_agrees_with_brute_force(rules in rules_up_to(64), seed: u64) {
        let guesses = random_game(rules, seed, 8);
        let review = Review::new(&Space::new(rules), &view(rules, &guesses), 0, &[], &Default::default(), UNWATCHED).unwrap();
        let mut plain = BruteForce::new(rules);
        prop_assert!(review.exact);
        for (turn, judged) in review.moves.iter().enumerate() {
            let (before, after) = (fitting(rules, &guesses[..turn]), fitting(rules, &guesses[..=turn]));
            let mut q = |guess| f64::from(plain.after(&before, guess)) / before.len() as f64;
            let (q, q_best) = (q(judged.guess.code), q(judged.best));
            let mut v = |set: &[Code]| f64::from(plain.least(set)) / set.len() as f64;
            let next = if judged.guess.wins() { 0.0 } else { v(&after) };
            prop_assert_eq!((judged.before, judged.after, q_best), (before.len(), after.len(), v(&before)));
            prop_assert!((judged.loss - (q - q_best)).abs() < 1e-9 && (judged.luck - (q - 1.0 - next)).abs() < 1e-9);
            prop_assert_eq!(judged.ruled_out_by.is_none(), before.contains(&judged.guess.code));
        }
    }
}

#[test]
fn a_review_adds_up_and_never_faults_a_hint_even_where_it_estimates() {
    for (seed, (pegs, colors)) in (0..).zip([(4, 6), (4, 6), (4, 6), (5, 8), (6, 7)]) {
        let rules = Rules::new(pegs, colors, true).unwrap();
        let (mut guesses, mut hints) = (random_game(rules, seed, 2), vec![None; 2]);
        let secret = fitting(rules, &guesses)[0];
        while !guesses.last().unwrap().wins() {
            let code = advice(rules, Strategy::Best, &guesses).guess;
            guesses.push(Guess::new(code, code.score(secret)));
            hints.push(Some(code));
        }
        let review = Review::new(
            &Space::new(rules),
            &view(rules, &guesses),
            0,
            &hints,
            &Default::default(),
            UNWATCHED,
        )
        .unwrap();
        let luck: f64 = review.moves.iter().map(|judged| judged.luck).sum();
        assert!((review.par + review.loss() - luck - guesses.len() as f64).abs() < 1e-9);
        assert_eq!(review.exact, pegs == 4);
        assert!(review.moves[2..].iter().all(|judged| judged.hinted && judged.loss == 0.0));
    }
}

/// Knuth, "The computer as Master Mind", 1977.
#[test]
fn knuth_s_own_example_and_totals() {
    let (rules, secret) = (Rules::default(), "3632".parse().unwrap());
    let mut clues = Vec::new();
    for (guess, left) in [("1122", 1296), ("1344", 256), ("3526", 44), ("1462", 7), ("3632", 1)] {
        let advice = advice(rules, Strategy::Knuth, &clues);
        assert_eq!((advice.guess, advice.possible), (guess.parse().unwrap(), left));
        clues.push(Guess::new(advice.guess, advice.guess.score(secret)));
    }
    assert_eq!(lengths(4, 6, Strategy::Knuth, None), [1, 6, 62, 533, 694]);
}

/// 5625 is from Koyama and Lai, 1993. The other totals have no source at hand, and pin the search.
#[test]
fn the_optima_are_reached_in_play() {
    for (pegs, colors, total) in [(2, 6, 132), (3, 6, 854), (4, 5, 2463), (5, 3, 816), (4, 6, 5625)]
    {
        for strategy in [Strategy::Optimal, Strategy::Best] {
            assert_eq!(arena::total(&lengths(pegs, colors, strategy, None)), total);
        }
    }
    for (opening, total) in [("1111", 6318), ("1112", 5791), ("1122", 5702), ("1234", 5673)] {
        assert_eq!(arena::total(&lengths(4, 6, Strategy::Optimal, Some(opening))), total);
    }
}

#[test]
fn the_hardest_usual_position_leaves_fuel_to_spare() {
    let space = Space::new(Rules::default());
    let (start, fuel) = (Position::start(&space), strategy::FUEL / 3);
    let guesses = std::borrow::Cow::Owned(tally::Guesses::all(&space));
    let search = Search::new(&space, guesses, Effort { fuel, ..Effort::ALL });
    let best = search.best(&start.possible, &start.symmetry);
    assert_eq!(best, Some((space.id("rroy".parse().unwrap()), 5625)));
}

#[test]
fn the_optimum_by_places_is_that_of_a_plain_search() {
    fn least(set: &[Code], all: &[Code]) -> usize {
        let after = |guess: &Code| {
            let groups = set
                .iter()
                .copied()
                .filter(|it| it != guess)
                .into_group_map_by(|it| guess.score(*it).black);
            let tells = groups.values().all(|group| group.len() < set.len());
            tells.then(|| set.len() + groups.values().map(|group| least(group, all)).sum::<usize>())
        };
        all.iter().filter_map(after).min().unwrap()
    }
    let rules = Rules::new(3, 3, true).unwrap();
    let (space, by_places) = (Space::new(rules), Space::by_places(rules));
    for clues in ["roy=0,?", "rro=2,?", "rrr=1,? roy=1,?"] {
        let read =
            |clue| crate::games::mastermind::Spelling::Letters.read_clue(rules, clue).unwrap();
        let position = Position::new(&space, &clues.split(' ').map(read).collect_vec()).unwrap();
        let total = Solver::new(&by_places, Strategy::Best).choose(&position).total;
        assert_eq!(
            total,
            Some(least(&position.codes(&space).collect_vec(), &rules.codes()) as u32)
        );
    }
}
