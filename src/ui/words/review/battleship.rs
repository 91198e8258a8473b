use itertools::Itertools;

use crate::app::Grade;
use crate::app::battleship::{Judged, Review};
use crate::ui::words::{count, percent};

/// The share of the best chance that is about as good.
const NEAR: f64 = 0.8;
/// How many hopeless shots are named.
const NAMED: usize = 4;

pub fn summary(review: &Review) -> Vec<String> {
    let (hits, expected) = (review.hits(), review.expected_hits());
    if review.moves.is_empty() {
        return vec!["No shot was fired, so there is nothing to judge.".into()];
    }
    let luck = match hits as f64 - expected {
        luck @ 1.0.. => format!("luck gave you {luck:.1} more"),
        luck @ ..=-1.0 => format!("luck took {:.1} away", -luck),
        _ => "luck played little part".into(),
    };
    let (made, shots) =
        (count(hits, ["hit", "hits"]), count(review.moves.len(), ["shot", "shots"]));
    let sound =
        review.moves.iter().filter(|judged| judged.chance >= NEAR * judged.best_chance).count();
    let hopeless =
        review.moves.iter().zip(1..).filter(|(judged, _)| judged.chance == 0.0).collect_vec();
    let named = hopeless
        .iter()
        .take(NAMED)
        .map(|(judged, nth)| format!("{} (shot {nth})", judged.shot.square))
        .join(", ");
    let more = if hopeless.len() > NAMED { ", …" } else { "." };
    let estimated = review.moves.iter().filter(|judged| !judged.odds.is_exact()).count();
    let paragraphs = [
        Some(format!(
            "You made {made} in {shots}. Your squares were worth {expected:.1} hits, so {luck}."
        )),
        Some(format!("{sound} of your shots had about the best chance on the grid.")),
        (!hopeless.is_empty()).then(|| {
            format!(
                "{} could not have hit: {named}{more}",
                count(hopeless.len(), ["shot", "shots"])
            )
        }),
        (estimated > 0).then(|| {
            let shots = count(estimated, ["shot", "shots"]);
            format!("The odds of {shots} are estimates (~), good to about one point.")
        }),
    ];
    paragraphs.into_iter().flatten().collect()
}

/// Of the square played and of the likeliest, marked where they are estimates.
pub fn chances(judged: &Judged) -> [String; 2] {
    let about = if judged.odds.is_exact() { "" } else { "~" };
    [judged.chance, judged.best_chance].map(|chance| format!("{about}{}", percent(chance)))
}

pub fn why(judged: &Judged) -> String {
    let (square, best, [odds, best_odds]) = (judged.shot.square, judged.best, chances(judged));
    match judged.verdict().grade {
        Grade::Hinted => format!("{square} was the hint's square, at {odds}."),
        Grade::Best if judged.odds.is_exact() => {
            format!("{square} had {odds}, and no square had more.")
        }
        Grade::Best => format!("{square} had {odds}, about as much as any square."),
        _ if judged.chance == 0.0 => {
            format!("No ship could lie on {square}; {best} had {best_odds}.")
        }
        _ => format!("{square} had {odds}; {best} had {best_odds}."),
    }
}
