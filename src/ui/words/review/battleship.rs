use itertools::Itertools;

use crate::app::battleship::{Judged, Reason, Review, Ways};
use crate::app::{Slip, Status};
use crate::ui::words::{Phrase, count, percent, phrase};

/// How many hopeless shots are named.
const NAMED: usize = 4;
/// From this many shots next to a miss, the checkerboard is worth teaching.
const UNSPACED: usize = 4;

pub fn summary(review: &Review) -> Vec<String> {
    let (hits, expected) = (review.hits(), review.expected_hits());
    if review.moves.is_empty() {
        return vec!["No shot was fired, so there is nothing to judge.".into()];
    }
    let luck = match hits as f64 - expected {
        luck @ 1.0.. => format!("luck gave {luck:.1} more"),
        luck @ ..=-1.0 => format!("luck took {:.1} away", -luck),
        _ => "luck played little part".into(),
    };
    // A game of salvos is counted in salvos, as its verdicts are.
    let turns = review.turns().map(Judged::verdict).collect_vec();
    let moves =
        if turns.len() < review.moves.len() { ["salvo", "salvos"] } else { ["shot", "shots"] };
    let (made, taken) = (count(hits, ["hit", "hits"]), count(turns.len(), moves));
    let result = match review.status {
        Status::Won => "Won",
        Status::Resigned => "Resigned",
        _ => "Lost",
    };
    let judged = turns.iter().filter(|it| it.loss.is_some()).count();
    let sound = turns.iter().filter(|it| it.loss.is_some() && !it.grade.is_mistake()).count();
    let lottery = match turns.len() - judged {
        0 => String::new(),
        shots => format!("; {shots} more had nothing to choose"),
    };
    let hopeless = review
        .moves
        .iter()
        .filter(|judged| judged.verdict().slip == Some(Slip::NoRoom))
        .collect_vec();
    let named = hopeless
        .iter()
        .take(NAMED)
        .map(|judged| format!("{} ({} {})", judged.shot.square, moves[0], judged.shot.turn + 1))
        .join(", ");
    let more = if hopeless.len() > NAMED { ", …" } else { "." };
    let estimated = review.moves.iter().filter(|judged| !judged.odds.is_exact()).count();
    let paragraphs = [
        Some(format!(
            "{result}, with {made} in {taken}. Those squares were worth {expected:.1} hits, so {luck}."
        )),
        Some(match judged {
            0 => "There was never anything to choose.".into(),
            judged => format!("The choice was sound in {sound} of {}{lottery}.", count(judged, moves)),
        }),
        (!hopeless.is_empty()).then(|| {
            format!(
                "{} could not have hit: {named}{more}",
                count(hopeless.len(), ["shot", "shots"])
            )
        }),
        Some(review.unspaced()).filter(|&shots| shots >= UNSPACED).map(|shots| format!(
"{shots} searching shots were right next to a miss. Leave gaps: one colour of a checkerboard finds every ship of two or more, and every third diagonal every ship of three."
)),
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

pub fn why(judged: &Judged) -> Phrase {
    let (square, par, best, [odds, most]) =
        (judged.shot.square, judged.par, judged.best, chances(judged));
    let about = if judged.odds.is_exact() { "" } else { "~" };
    let par_odds = format!("{about}{}", percent(judged.par_chance));
    let better = if par_odds == odds {
        phrase!("{par} had a shade more", par = par)
    } else {
        phrase!("{par} had {par_odds}", par = par)
    };
    let waiting =
        phrase!("{best}, at {most}, is as good later, since a wound can wait", best = best);
    let fault = |cause: Phrase| {
        let search = if par == best {
            Phrase::default()
        } else {
            phrase!(" ({waiting}.)", waiting = &waiting)
        };
        phrase!(
            "{square} had {odds}, and {better}. {cause}.{search}",
            square = square,
            better = &better,
            cause = &cause,
            search = &search
        )
    };
    let fits = |Ways { length, own, better }| {
        let own = if own == 0 { "no way".into() } else { count(own, ["way", "ways"]) };
        phrase!("a ship of {length} fits there in {own}, and at {par} in {better}", par = par)
    };
    match judged.reason() {
        Reason::Hinted => phrase!("{square} was the hint's square, at {odds}.", square = square),
        Reason::Spare => {
            phrase!(
                "{square} could not hit, but the salvo had every square that could.",
                square = square
            )
        }
        Reason::Even => {
            phrase!("There was nothing to choose: every square that could hit had {odds}.")
        }
        Reason::Likeliest if judged.odds.is_exact() => {
            phrase!("{square} had {odds}, and no square had more.", square = square)
        }
        Reason::Likeliest => {
            phrase!("{square} had {odds}, about as much as any square.", square = square)
        }
        Reason::LikeliestLeft => {
            phrase!("{square} had {odds}, the best outside the rest of the salvo.", square = square)
        }
        Reason::GoodSearch => phrase!(
            "{square} had {odds}: a good search. {waiting}.",
            square = square,
            waiting = &waiting
        ),
        Reason::NearlyLikeliest => {
            phrase!("{square} had {odds}; {better}.", square = square, better = &better)
        }
        Reason::TouchesWreck => {
            phrase!(
                "{square} touches a sunk ship, so no ship could lie there; {better}.",
                square = square,
                better = &better
            )
        }
        Reason::NoRoom => phrase!(
            "No ship that was left fits on {square}; {better}.",
            square = square,
            better = &better
        ),
        Reason::OffTheLine => {
            fault(phrase!("{square} is off the line of the wound", square = square))
        }
        Reason::TighterSide(ways) => fault(phrase!("Through the wound, ") + fits(ways)),
        Reason::OtherWound(hit) => {
            fault(phrase!("{par} is by another wound, at {hit}", par = par, hit = hit))
        }
        Reason::OutOfReach(hit) => fault(phrase!(
            "The ship that was hit at {hit} can reach {par}, but not {square}",
            square = square,
            par = par,
            hit = hit
        )),
        Reason::NearEdge(ways) => {
            fault(phrase!("{square} is close to the edge: ", square = square) + fits(ways))
        }
        Reason::NearMisses(ways) => {
            fault(phrase!("Misses or wrecks hem {square} in: ", square = square) + fits(ways))
        }
        Reason::LessLikely => {
            fault(phrase!("More whole fleets fit with a ship at {par}", par = par))
        }
    }
}
