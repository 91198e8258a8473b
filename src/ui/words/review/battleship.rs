use itertools::Itertools;

use crate::app::battleship::{Judged, Review};
use crate::app::{Grade, Slip, Status};
use crate::ui::words::{count, percent};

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
    let result = match review.status {
        Status::Won => "You won.",
        Status::Resigned => "You resigned.",
        _ => "You lost.",
    };
    let losses = review.losses();
    let verdicts = review.moves.iter().map(Judged::verdict);
    let sound = verdicts.filter(|it| it.loss.is_some() && !it.grade.is_mistake()).count();
    let lottery = match review.moves.len() - losses.len() {
        0 => String::new(),
        shots => format!("; {shots} more had nothing to choose"),
    };
    let hopeless = review
        .moves
        .iter()
        .zip(1..)
        .filter(|(judged, _)| judged.verdict().slip == Some(Slip::NoRoom))
        .collect_vec();
    let named = hopeless
        .iter()
        .take(NAMED)
        .map(|(judged, nth)| format!("{} (shot {nth})", judged.shot.square))
        .join(", ");
    let more = if hopeless.len() > NAMED { ", …" } else { "." };
    let estimated = review.moves.iter().filter(|judged| !judged.odds.is_exact()).count();
    let paragraphs = [
        Some(format!(
            "{result} You made {made} in {shots}. Your squares were worth {expected:.1} hits, so {luck}."
        )),
        Some(match losses.len() {
            0 => "There was never anything to choose.".into(),
            judged => format!("{sound} of your shots were well chosen, of {judged}{lottery}."),
        }),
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
    let (square, par, [odds, _]) = (judged.shot.square, judged.par, chances(judged));
    let (verdict, about) = (judged.verdict(), if judged.odds.is_exact() { "" } else { "~" });
    let better = format!("{par} had {about}{}", percent(judged.par_chance));
    let is_search = judged.par != judged.best;
    let (chart, wounds) = (&judged.chart, judged.chart.wounds());
    let flanks =
        (wounds & wounds.beside()).above_and_below() | (wounds & wounds.above_and_below()).beside();
    let cause = match verdict.slip {
        _ if verdict.grade == Grade::Hinted => {
            return format!("{square} was the hint's square, at {odds}.");
        }
        _ if verdict.loss.is_none() => {
            return format!("There was nothing to choose: every open square had {odds}.");
        }
        None if is_search => {
            return format!(
                "{square} had {odds}: a good search. The wound could wait, as {} is no worse later.",
                judged.best
            );
        }
        None if verdict.grade == Grade::Good => return format!("{square} had {odds}; {better}."),
        None if judged.odds.is_exact() => {
            return format!("{square} had {odds}, and no square had more.");
        }
        None => return format!("{square} had {odds}, about as much as any square."),
        Some(Slip::NoRoom) if !chart.open().contains(square) => {
            return format!("{square} touches a sunk ship, so no ship could lie there; {better}.");
        }
        Some(Slip::NoRoom) => return format!("No ship that was left fits on {square}; {better}."),
        Some(Slip::OffTheLine) if flanks.contains(square) => "is off the line of the wound",
        Some(Slip::OffTheLine) => "is on the side of the wound with less room",
        Some(Slip::NearEdge) => "is too close to the edge, where fewer ships fit",
        Some(_) => "is too close to earlier misses or wrecks",
    };
    format!("{square} {cause}: it had {odds}, and {better}.")
}
