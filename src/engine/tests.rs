//! Accuracy tells players apart, whatever their luck.

use itertools::Itertools;

use super::*;
use crate::games::battleship::{self, Fleet, Level, Lineup, Opponent, Setup, Square};
use crate::games::mastermind::{self, Code};
use crate::games::{Battleship, Mastermind, Seat, Status};
use crate::util::progress::UNWATCHED;

const GAMES: u64 = 10;

/// The mean accuracy of a player over seeded games. The other seat, if any, fires in reading order.
fn mean_accuracy<G: Engine>(
    deal: fn(&mut Dice) -> G,
    play: impl Fn(&G::View, Seat, &mut Dice) -> G::Move,
) -> f64 {
    let accuracy = |seed| {
        let dice = &mut Dice::nth("accuracy", seed, 0);
        let mut game = deal(dice);
        while !game.status().is_over() {
            let chosen = play(&game.view(game.turn(), Status::Unfinished), game.turn(), dice);
            game.judge(chosen).into_iter().for_each(|outcome| game.apply(&outcome));
        }
        G::accuracy(
            &G::review(
                &game.view(Seat::First, game.status()),
                0,
                &[],
                &Default::default(),
                UNWATCHED,
            )
            .unwrap(),
        )
        .unwrap()
    };
    (0..GAMES).map(accuracy).sum::<f64>() / GAMES as f64
}

#[test]
fn in_mastermind_the_hints_are_perfect_and_heeding_the_scores_matters_most() {
    let score = |play: fn(&mastermind::View, &mut Dice) -> Code| {
        let deal = |dice: &mut Dice| {
            Mastermind::new(Default::default(), mastermind::Rules::default().deal(dice))
        };
        mean_accuracy(deal, |view, _, dice| play(view, dice))
    };
    let hinted = score(|view, _| Mastermind::advise(view).guess);
    let fitting = score(|view, dice| {
        let fits = |code: &Code| view.guesses.iter().all(|it| it.code.score(*code) == it.score());
        dice.pick(&view.terms.rules.codes().into_iter().filter(fits).collect_vec())
    });
    let heedless = score(|view, dice| view.terms.rules.deal(dice));
    assert_eq!(hinted, 100.0);
    assert!((80.0..99.0).contains(&fitting) && heedless < 20.0, "{fitting} {heedless}");
}

fn five_ships(dice: &mut Dice) -> Battleship {
    fleets(battleship::Rules::of(Lineup::FIVE), dice)
}

fn fleets(rules: battleship::Rules, dice: &mut Dice) -> Battleship {
    let terms = battleship::Terms { rules, ..Default::default() };
    let (player, computer) = (Fleet::deal(rules, dice), Fleet::deal(rules, dice));
    Battleship::new(Setup {
        terms,
        name: Default::default(),
        player,
        computer,
        opponent_seed: 0,
        memory: Default::default(),
        friend: None,
        sender: None,
    })
}

#[test]
fn in_battleship_the_expert_beats_the_classic_opponent_and_that_beats_chance() {
    let [expert, classic, random] =
        [Some(Level::Expert), Some(Level::Classic), None].map(|level| {
            mean_accuracy(five_ships, |view: &battleship::View, seat, dice| match (seat, level) {
                (Seat::First, Some(level)) => {
                    Battleship::reply(&Opponent::new(level, dice.roll()), view, &Memo::default())
                }
                (Seat::First, None) => {
                    dice.pick(&view.target.untried().iter().collect_vec()).into()
                }
                (Seat::Second, _) => view.target.untried().iter().next().unwrap().into(),
            })
        });
    assert!(
        expert > 90.0 && classic < expert - 15.0 && random < classic,
        "{expert} {classic} {random}"
    );
}

#[test]
fn a_hopeless_shot_is_the_worst_and_a_good_search_may_leave_a_wound_waiting() {
    let verdict = |clues: &str, shot: &str| {
        let rules = battleship::Rules { lineup: Lineup::FIVE, ..Default::default() };
        let clues = clues.split(' ').map(|clue| clue.parse().unwrap()).collect();
        let reply = crate::games::AnyGame::Battleship(shot.parse::<Square>().unwrap());
        super::exercise::judge(&TrainingPosition::Battleship { rules, clues }, reply)
            .unwrap()
            .verdict()
    };
    let wound = "E2-E5=hit E6=miss";
    assert_eq!(verdict(wound, "E1").loss, Some(0.0));
    assert!(!verdict(wound, "G7").grade.is_mistake());
    assert_eq!(verdict(wound, "D3").slip, Some(Slip::OffTheLine));
    let hopeless = verdict("A2=miss B1=miss", "A1");
    assert_eq!(
        (hopeless.grade, hopeless.loss, hopeless.slip),
        (Grade::Costly, Some(1.0), Some(Slip::NoRoom))
    );
}

#[test]
fn par_depends_on_the_rules_alone() {
    let review = |opening: &str| {
        let rules = mastermind::Rules::new(4, 7, true).unwrap();
        let terms = mastermind::Terms { rules, ..Default::default() };
        let game =
            played(Mastermind::new(terms, "yovy".parse().unwrap()), [opening.parse().unwrap()]);
        let view = game.view(Seat::First, Status::Resigned);
        Mastermind::review(&view, 0, &[], &Memo::default(), UNWATCHED).unwrap()
    };
    let [best, worse, worst] = ["rroy", "royg", "rrrr"].map(review);
    assert_eq!([worse.par, worst.par], [best.par; 2]);
    assert!((best.par - 11228.0 / 2401.0).abs() < 0.01, "{}", best.par);
    assert!(best.loss() == 0.0 && 0.0 < worse.loss() && worse.loss() < worst.loss());
}

fn played<G: Engine>(mut game: G, moves: impl IntoIterator<Item = G::Move>) -> G {
    for chosen in moves {
        game.judge(chosen).into_iter().for_each(|outcome| game.apply(&outcome));
    }
    game
}

/// All that a cache may keep of a game: its memo and its verdicts.
fn kept<G: Engine>(game: &G) -> String {
    let (view, memo) = (game.view(Seat::First, Status::Resigned), Memo::default());
    let told = |review: G::Review| {
        let verdicts = G::verdicts(&review);
        let themes = Verdict::mistakes(&verdicts).into_iter().map(|turn| G::theme(&review, turn));
        let each = verdicts.iter().map(|it| (it.grade.to_string(), it.loss, it.slip)).collect_vec();
        ron::to_string(&(each, G::accuracy(&review), themes.collect_vec())).unwrap()
    };
    let [fresh, recalled] =
        [(); 2].map(|()| told(G::review(&view, 0, &[], &memo, UNWATCHED).unwrap()));
    assert_eq!(fresh, recalled);
    fresh + &memo.bytes().iter().join(" ")
}

#[test]
fn the_digest_that_guards_the_cache_is_that_of_today_s_answers() {
    let (dice, mut answers) = (&mut Dice::new("digest", []), String::new());
    for (pegs, colors) in [(4, 6), (4, 6), (5, 8), (6, 7)] {
        let rules = mastermind::Rules::new(pegs, colors, true).unwrap();
        let game =
            Mastermind::new(mastermind::Terms { rules, ..Default::default() }, rules.deal(dice));
        answers += &kept(&played(game, [(); 5].map(|()| rules.deal(dice))));
    }
    for (lineup, no_touch, shots) in [(Lineup::FIVE, false, 45), (Lineup::TEN, true, 3)] {
        let mut game =
            fleets(battleship::Rules { no_touch, ..battleship::Rules::of(lineup) }, dice);
        for (square, level) in dice
            .shuffled(Square::all())
            .into_iter()
            .zip(Level::ENGINES.into_iter().cycle())
            .take(shots)
        {
            let view = game.view(Seat::Second, Status::Unfinished);
            let reply = Battleship::reply(&Opponent::new(level, 1), &view, &Memo::default());
            (answers, game) = (format!("{answers} {reply}"), played(game, [square.into(), reply]));
        }
        answers += &kept(&game);
    }
    let digest = format!("{:016x}", Dice::new("digest", answers).roll());
    assert_eq!(
        OUTPUT_DIGEST, digest,
        "the engines answer otherwise now, so OUTPUT_DIGEST must change"
    );
}
