use crate::app::mastermind::{Better, Guess, GuessReason, Judged, Review};
use crate::ui::words::pegs::{code, keys, row};
use crate::ui::words::{Phrase, count, phrase, reasoning, thousands};

/// Luck worth a remark, in guesses.
const NOTABLE: f64 = 0.45;
/// A longer way is harder to follow than the score that a guess would have had.
const MOST_STEPS: usize = 3;

pub fn why(review: &Review, turn: usize) -> Phrase {
    let judged = &review.moves[turn];
    let luck = match judged.luck {
        NOTABLE.. if judged.guess.wins() => " It was a lucky hit.",
        NOTABLE.. => " The score was a lucky one.",
        luck if luck <= -NOTABLE => " The score was an unlucky one.",
        _ => "",
    };
    reason(judged, &review.rows) + luck + few(judged)
}

pub fn summary(review: &Review) -> Vec<String> {
    if review.moves.is_empty() {
        return vec!["No guess was made, so there is nothing to judge.".into()];
    }
    let [par, loss, to_go] = [review.par, review.loss(), review.to_go].map(round);
    // From the rounded figures, so that the sum adds up as printed.
    let luck = round(par + loss - to_go - review.moves.len() as f64);
    let luck = if luck < 0.0 {
        format!("+ {:.2} bad luck", -luck)
    } else {
        format!("− {:.2} luck", luck.abs())
    };
    let taken = count(review.moves.len(), ["guess", "guesses"]);
    let rest = if to_go > 0.0 { format!(" + {to_go:.2} still to go") } else { String::new() };
    let sum = format!("{taken}{rest} = {par:.2} par + {loss:.2} lost by choices {luck}");
    let estimate = "Where a loss is marked ~, it and its luck are estimates, and so is the sum: these rules are too large to search in full.";
    [sum].into_iter().chain((!review.exact).then(|| estimate.to_owned())).collect()
}

/// In guesses, marked where they are estimates.
pub fn loss_and_luck(judged: &Judged) -> [String; 2] {
    let about = if judged.exact { "" } else { "~" };
    let luck =
        if round(judged.luck) == 0.0 { "0.00".into() } else { format!("{:+.2}", judged.luck) };
    [format!("{about}{:.2}", judged.loss), luck]
}

fn round(guesses: f64) -> f64 {
    (guesses * 100.0).round() / 100.0
}

/// Names the codes that were left, if they were few.
fn few(judged: &Judged) -> Phrase {
    let codes = Phrase::joined(judged.few.iter().map(|&left| code(judged.rules, left)), ", ");
    if judged.few.len() < 2 {
        Phrase::default()
    } else {
        phrase!(" The codes left were {codes}.", codes = codes)
    }
}

/// The rows are those of the game, at least as far as this guess.
pub fn reason(judged: &Judged, rows: &[Guess]) -> Phrase {
    let best = code(judged.rules, judged.best);
    let [left, fewer] = judged
        .leaves
        .map(|codes| if codes < 10.0 { format!("{codes:.1}") } else { thousands(codes.round()) });
    let better = |better| match better {
        Better::CanWinOnLastTry => {
            phrase!(
                "On a last try only a code that can win is right, such as {best}.",
                best = &best
            )
        }
        Better::OnlyCode => phrase!("Only {best} was left.", best = &best),
        Better::TellsSomething => {
            phrase!(
                "Its score was bound to come, so it told nothing; {best} was better.",
                best = &best
            )
        }
        Better::LeavesFewer => {
            phrase!("It leaves {left} codes on average, where {best} leaves {fewer}.", best = &best)
        }
        Better::FinishesSooner => phrase!("On average, {best} finishes sooner.", best = &best),
    };
    match judged.reason() {
        GuessReason::Hinted => "The hint's guess.".into(),
        GuessReason::OnlyCode => "The only code left.".into(),
        GuessReason::FairLastTry => format!(
            "It could win, and on a last try no code has more than its 1 in {}.",
            thousands(judged.before)
        )
        .into(),
        GuessReason::Best { is_probe: true } => {
            "A fine probe: it could not win, but no guess finishes sooner.".into()
        }
        GuessReason::Best { is_probe: false } => "No guess was better.".into(),
        GuessReason::GoodProbe => "A good probe: it could not win, but it told a lot.".into(),
        GuessReason::NoneFoundBetter => "No better guess was found.".into(),
        GuessReason::Forgiven => better(Better::FinishesSooner),
        GuessReason::NearlyBest => "Very nearly the best.".into(),
        GuessReason::RuledOut(_, _, how) if (1..=MOST_STEPS).contains(&judged.overlooked.len()) => {
            let known = Phrase::joined(reasoning::sentences(rows, &judged.overlooked), " ");
            phrase!("This was ruled out. {known} ", known = known) + better(how)
        }
        GuessReason::RuledOut(turn, guess, how) => {
            let scores = [guess.score(), guess.code.score(judged.guess.code)];
            let [got, would] = scores.map(|score| keys(judged.rules, score));
            phrase!(
                "{row} had ruled this out: it got {got}, and against this code would get {would}. ",
                row = row(turn).capitalized(),
                got = got,
                would = would
            ) + better(how)
        }
        GuessReason::MissedProbe(how) => {
            phrase!("This was the moment for a sharp probe. ") + better(how)
        }
        GuessReason::Blunt(how) => better(how),
    }
}
