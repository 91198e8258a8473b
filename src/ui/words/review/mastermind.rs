use itertools::Itertools;

use crate::app::Grade;
use crate::app::mastermind::{Judged, Review};
use crate::ui::words::{count, thousands};

/// Luck worth a remark, in guesses.
const NOTABLE: f64 = 0.45;

pub fn why(judged: &Judged) -> String {
    let luck = match judged.luck {
        NOTABLE.. if judged.guess.wins() => " It was a lucky hit.",
        NOTABLE.. => " The score was a lucky one.",
        luck if luck <= -NOTABLE => " The score was an unlucky one.",
        _ => "",
    };
    reason(judged) + luck + &few(judged)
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
pub fn few(judged: &Judged) -> String {
    match judged.few.len() {
        0 | 1 => String::new(),
        _ => format!(
            " The codes left were {}.",
            judged.few.iter().map(|&code| judged.rules.write(code)).format(", ")
        ),
    }
}

pub fn reason(judged: &Judged) -> String {
    let (best, probe) = (judged.rules.write(judged.best), judged.ruled_out_by.is_some());
    match judged.verdict().grade {
        Grade::Hinted => "The hint's guess.".into(),
        Grade::Best if judged.before == 1 => "The only code left.".into(),
        Grade::Best if judged.last_try => {
            format!(
                "It could win, and on a last try no code has more than its 1 in {}.",
                thousands(judged.before)
            )
        }
        Grade::Best if probe && judged.exact => {
            "A fine probe: it could not win, but no guess finishes sooner.".into()
        }
        Grade::Best if judged.exact => "No guess was better.".into(),
        Grade::Best | Grade::Good if probe => {
            "A good probe: it could not win, but it told you a lot.".into()
        }
        Grade::Best => "No better guess was found.".into(),
        Grade::Good if judged.is_forgiven() => format!("On average, {best} finishes sooner."),
        Grade::Good => "Very nearly the best.".into(),
        Grade::Loose | Grade::Costly => {
            let ruled_out = judged.ruled_out_by.filter(|_| !judged.probe_was_best).map(|(turn, earlier)| {
                let [got, would] =
                    [earlier.score(), earlier.code.score(judged.guess.code)].map(|score| judged.rules.spelling().score(score));
                format!("Guess {} had ruled this out: it got {got}, and against this code would get {would}. ", turn + 1)
            });
            let [left, fewer] = judged.leaves.map(|codes| {
                if codes < 10.0 { format!("{codes:.1}") } else { thousands(codes.round()) }
            });
            let better = if judged.last_try {
                format!("On a last try only a code that can win is right, such as {best}.")
            } else if judged.before == 1 {
                format!("Only {best} was left.")
            } else if judged.before == judged.after {
                format!("Its score was bound to come, so it told you nothing; {best} was better.")
            } else if judged.leaves.iter().any(|&codes| codes < 1.0) {
                format!("On average, {best} finishes sooner.")
            } else if judged.leaves[1] < judged.leaves[0] && fewer != left {
                format!("Yours leaves {left} codes on average, where {best} leaves {fewer}.")
            } else {
                format!("The codes that {best} leaves are easier to tell apart.")
            };
            let probing =
                judged.probe_was_best.then(|| "This was the moment for a sharp probe. ".to_owned());
            ruled_out.or(probing).unwrap_or_default() + &better
        }
    }
}
