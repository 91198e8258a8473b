//! The shots of a review.

use itertools::Itertools;

use super::grid;
use crate::app::battleship::{Judged, Review};
use crate::app::{Battleship, Engine, Verdict};
use crate::ui::look;
use crate::ui::text::layout::Align::{Left, Right};
use crate::ui::text::layout::{grade, paint, table, wrap};
use crate::ui::words::battleship::symbol;
use crate::ui::words::review::battleship::{chances, why};

/// How many mistakes are shown with their maps.
const MOMENTS: usize = 3;
const SHOTS_A_LINE: usize = 50;

pub fn judged_moves(review: &Review, all: bool) -> Vec<String> {
    let name = if review.turns().count() < review.moves.len() { "Salvo" } else { "Shot" };
    let moment = |turn: usize| {
        let judged = review.turn(turn);
        let marked = [judged.shot.square, judged.par].into_iter().collect();
        let shot = paint(look::STRONG, format_args!("{name} {}:", turn + 1));
        format!(
            "{}\n{}",
            wrap(format!("{shot} {}", why(judged))),
            grid::odds(&judged.chart, &judged.odds, marked)
        )
    };
    // One wound, ignored shot after shot, is one lesson.
    let mistakes = Verdict::mistakes(&Battleship::verdicts(review)).into_iter();
    let lessons = mistakes.unique_by(|&turn| review.turn(turn).par).take(MOMENTS).sorted();
    let table = all.then(|| every_shot(review));
    table.into_iter().chain(lessons.map(moment)).chain(chart(review)).collect()
}

fn every_shot(review: &Review) -> String {
    let row = |judged: &Judged| {
        let [chance, best_chance] = chances(judged);
        [
            (judged.shot.turn + 1).to_string(),
            judged.shot.square.to_string(),
            judged.shot.result.to_string(),
            chance,
            judged.best.to_string(),
            best_chance,
            grade(judged.verdict().grade),
        ]
    };
    let columns = [
        ("#", Right),
        ("Shot", Left),
        ("Result", Left),
        ("Chance", Right),
        ("Likeliest", Right),
        ("Chance", Right),
        ("", Left),
    ];
    table(columns, &review.moves.iter().map(row).collect_vec())
}

/// The chance of the likeliest square over that of the one played, shot by shot.
fn chart(review: &Review) -> impl Iterator<Item = String> {
    review.moves.chunks(SHOTS_A_LINE).enumerate().map(|(line, shots)| {
        let row = |of: fn(&Judged) -> char| shots.iter().map(of).collect::<String>();
        let scale = (0..shots.len())
            .step_by(10)
            .map(|at| format!("{:<10}", line * SHOTS_A_LINE + at + 1))
            .join("");
        format!(
            "Shot       {}\nLikeliest  {}\nPlayed     {}\nResult     {}",
            scale.trim_end(),
            paint(look::FAINT, row(|judged| look::spark(judged.best_chance))),
            row(|judged| look::spark(judged.chance)),
            row(|judged| symbol(judged.shot.result)),
        )
    })
}
