//! Training, in words.

use itertools::Itertools;

use super::code_puzzle::broken_row;
use super::mastermind::spaced;
use super::pegs::{code, keys, row};
use super::reasoning::listed;
use super::review::{battleship, mastermind};
use super::{Phrase, Thing, count, percent, phrase};
use crate::app::mastermind::{Code, Judged};
use crate::app::{AnyGame, Exercise, JudgedAnswer, SaveError, Theme, Trainer};
use crate::util::plain::printable;

pub fn heading(exercise: &Exercise, nth: usize, of: usize) -> [String; 2] {
    let (game, rules, _) = super::terms(exercise.position.terms());
    [format!("Exercise {nth} of {of}"), format!("{game}: {}", rules.trim_end_matches(", classic"))]
}

pub fn left_out(error: &SaveError) -> String {
    printable(format_args!("some attempts are left out: {error}"))
}

pub fn task(exercise: &Exercise) -> String {
    let asked = match (exercise.theme, exercise.position.terms()) {
        (None, _) => return "Exactly one code fits these scores. What is the secret?".into(),
        (Some(Theme::Probe), AnyGame::Mastermind(terms)) => format!(
            "Only {} are left. Which guess finds the secret soonest, on average? It need not be one of them.",
            listed(exercise.codes_left.iter().map(|&code| terms.rules.write(code)), "and")
        ),
        (Some(Theme::Wound), _) => {
            "A ship is hit, and still afloat. Where is the best shot?".into()
        }
        (Some(Theme::Search), _) => "No ship is wounded. Where is the best place to search?".into(),
        (Some(_), _) => "Find a code that fits every row.".into(),
    };
    format!("You went wrong here once, and this is that position in disguise. {asked}")
}

/// The hint for a theme that the reasoner has no steps for.
pub fn advice(exercise: &Exercise) -> Option<&'static str> {
    Some(match exercise.theme {
        Some(Theme::Probe) => {
            "See where the codes differ. A good guess leaves few of them with the same score, and one of them can also win at once."
        }
        Some(Theme::Wound) => {
            "Count the ways in which each ship afloat could lie through the wound, and fire where most of them pass."
        }
        Some(Theme::Search) => {
            "Look for the square where the ships afloat fit in the most ways: in open water, and not next to a miss."
        }
        Some(Theme::Fit) | None => return None,
    })
}

/// Why the answer has its grade, and the best move.
pub fn why(exercise: &Exercise, answer: &JudgedAnswer) -> Phrase {
    let (judged, clues) = match (&answer.judgement, exercise.position.board()) {
        (AnyGame::Mastermind(judged), AnyGame::Mastermind(clues)) => (judged, clues),
        (AnyGame::Battleship(judged), _) => return battleship::why(judged),
        _ => return Phrase::default(),
    };
    let best = Thing::Code(judged.rules, judged.best).called(spaced(judged.rules, judged.best));
    let (reason, is_best) =
        (mastermind::reason(judged, &clues.rows), judged.best == judged.guess.code);
    match (exercise.theme, broken_row(&clues, judged.guess.code)) {
        (Some(Theme::Probe), _) if is_best => reason,
        (Some(Theme::Probe), _) => reason + phrase!(" The best guess is {best}.", best = best),
        (_, Some(broken)) if !answer.passes() => {
            let which = if judged.before == 1 { "The secret" } else { "A code that fits" };
            broken + phrase!(" {which} is {best}.", best = best)
        }
        (_, None) if judged.before > 1 && !is_best => {
            phrase!(
                "It fits every row. So does {best}, which finishes sooner on average.",
                best = best
            )
        }
        (_, None) if judged.before > 1 => "It fits every row.".into(),
        _ => reason,
    }
}

/// The way from what the reasoner's steps leave, if there are any, to the best answer.
pub fn last_steps(exercise: &Exercise, answer: &JudgedAnswer) -> Vec<Phrase> {
    match (&answer.judgement, exercise.position.board()) {
        (AnyGame::Mastermind(judged), _) if exercise.theme == Some(Theme::Probe) => {
            [judged.guess.code, judged.best]
                .map(|guess| split(judged, &exercise.codes_left, guess))
                .into()
        }
        (AnyGame::Mastermind(Judged { rules, best, .. }), AnyGame::Mastermind(clues)) => {
            let scored = clues.rows.iter().enumerate().map(|(nth, guess)| {
                phrase!(
                    "{row} scores {score}",
                    row = row(nth),
                    score = keys(*rules, guess.code.score(*best))
                )
            });
            let (best, scores) = (code(*rules, *best), Phrase::joined(scored, ", "));
            vec![phrase!(
                "{best} keeps to the marks. Check it: {scores}, each as on the board.",
                best = best,
                scores = scores
            )]
        }
        (AnyGame::Battleship(judged), _) => {
            let (own, best, chart) = (judged.shot.square, judged.par, &judged.chart);
            let lie = if chart.wounds().is_empty() { "lie" } else { "lie through a wound and" };
            let ways = |length| {
                let [at_best, at_own] =
                    [best, own].map(|it| count(chart.ways_over(it, length), ["way", "ways"]));
                phrase!(
                    "A ship of {length} can {lie} over {best} in {at_best}, and over {own} in {at_own}.",
                    best = best,
                    own = own
                )
            };
            let [most, odds] = [judged.par_chance, judged.chance].map(percent);
            let end = phrase!(
                "With all the ships afloat placed together, {best} has a chance of {most}, and {own} of {odds}.",
                best = best,
                own = own
            );
            let tells =
                |&length: &usize| [best, own].iter().any(|&it| chart.ways_over(it, length) > 0);
            chart.afloat().into_iter().dedup().filter(tells).map(ways).chain([end]).collect()
        }
        _ => Vec::new(),
    }
}

/// How a guess parts the codes that are left.
fn split(judged: &Judged, codes: &[Code], guess: Code) -> Phrase {
    let groups = codes.iter().counts_by(|&code| guess.score(code));
    let (scores, worst) = (groups.len(), groups.into_values().max().unwrap_or(0));
    let (scores, worst) =
        (count(scores, ["score", "different scores"]), count(worst, ["code", "codes"]));
    let wins = if codes.contains(&guess) { "can win at once" } else { "cannot win at once" };
    let whose = if guess == judged.best { "The best guess" } else { "Your guess" };
    phrase!(
        "{whose}, {guess}, {wins}. It can get {scores}, and the worst leaves {worst}.",
        guess = code(judged.rules, guess)
    )
}

/// For a probe: the score that each code would give the player's guess, and the best one. The
/// first line has the headings.
pub fn probe_table(exercise: &Exercise, answer: &JudgedAnswer) -> Vec<Vec<String>> {
    let AnyGame::Mastermind(Judged { rules, guess, best, .. }) = &answer.judgement else {
        return Vec::new();
    };
    let guesses = [guess.code, *best].into_iter().dedup().collect_vec();
    let keys = |code: Code, guess: Code| {
        let spelling = rules.spelling();
        spelling.keys(guess.score(code)).map(|(key, _)| key).pad_using(1, |_| '-').collect()
    };
    let line = |first: String, cell: &dyn Fn(Code) -> String| {
        [first].into_iter().chain(guesses.iter().map(|&guess| cell(guess))).collect()
    };
    let headings = line("If it is".into(), &|guess| rules.write(guess));
    let scores =
        exercise.codes_left.iter().map(|&code| line(rules.write(code), &|guess| keys(code, guess)));
    [headings].into_iter().chain(scores).filter(|_| !exercise.codes_left.is_empty()).collect()
}

pub fn tally(trainer: &Trainer) -> String {
    let (solved, asked) = (trainer.results.iter().filter(|&&it| it).count(), trainer.results.len());
    let missed = if solved < asked { " What you missed comes back first next time." } else { "" };
    format!("You solved {solved} of {asked}.{missed}")
}

/// So many exercises are still due.
pub fn ending(trainer: &Trainer, due: usize) -> String {
    match due {
        _ if trainer.exercises.is_empty() => {
            "No Battleship exercise is due. They come from the mistakes in your games.".into()
        }
        0 => format!("{} Today's training is done.", tally(trainer)),
        _ => format!(
            "{} {} still due today.",
            tally(trainer),
            count(due, ["exercise is", "exercises are"])
        ),
    }
}
