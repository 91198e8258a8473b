//! A review, laid out in text.

use itertools::{Itertools, izip};

use super::battleship::grid;
use super::layout::Align::{Left, Right};
use super::layout::{WIDTH, paint, table, wrap, wrap_to};
use super::mastermind::{keys, pattern};
use crate::engine::{battleship, mastermind};
use crate::games::{Battleship, Mastermind};
use crate::saves::{Log, Place};
use crate::ui::look;
use crate::ui::words::battleship::symbol;
use crate::ui::words::{self, Coach, Grade, Verdict, thousands};

/// How many of Battleship's mistakes are shown with their maps.
const MOMENTS: usize = 3;
const SHOTS_A_LINE: usize = 50;

pub trait Report: Coach {
    /// The moves, a block of lines at a time: those that matter, or else `all`.
    fn body(review: &Self::Review, verdicts: &[Verdict], all: bool) -> Vec<String>;
}

pub fn review<G: Report>(log: &Log<G>, place: &Place, review: &G::Review, all: bool) -> String {
    let verdicts = G::verdicts(review);
    let title = paint(look::STRONG, wrap(format!("Review of {}", words::title(log, place))));
    let summary = G::summary(review).into_iter().map(wrap).join("\n");
    let lesson = match Verdict::mistakes(&verdicts).first() {
        Some(turn) => {
            let retry = place.command(&format!("retry {{}} --after {turn}"));
            Some(format!("The costliest was {} {}. To try it again: {retry}", G::MOVE[0], turn + 1))
        }
        None => (!verdicts.is_empty()).then(|| "No move cost you much. Well played!".into()),
    };
    let moves = if verdicts.is_empty() { Vec::new() } else { G::body(review, &verdicts, all) };
    [title].into_iter().chain(moves).chain([summary]).chain(lesson).join("\n\n")
}

fn grade(grade: Grade) -> String {
    paint(look::grade(grade), grade.name())
}

impl Report for Mastermind {
    fn body(review: &mastermind::Review, verdicts: &[Verdict], _: bool) -> Vec<String> {
        let row = |(judged, verdict, nth): (&mastermind::Judged, &Verdict, usize)| {
            let [loss, luck] = words::loss_and_luck(judged);
            [
                nth.to_string(),
                pattern(judged.guess.code),
                keys(judged.guess.score()).replace(' ', ""),
                format!("{} → {}", thousands(judged.before), thousands(judged.after)),
                pattern(judged.best),
                loss,
                luck,
                grade(verdict.grade),
            ]
        };
        let rows = izip!(&review.moves, verdicts, 1..).map(row).collect_vec();
        let columns = [
            ("#", Right),
            ("Guess", Left),
            ("Score", Left),
            ("Codes", Right),
            ("Best", Left),
            ("Lost", Right),
            ("Luck", Right),
            ("", Left),
        ];
        let indent = " ".repeat(rows.len().to_string().len() + 2);
        let why = |verdict: &Verdict| {
            textwrap::indent(&wrap_to(&verdict.why, WIDTH - indent.len()), &indent)
        };
        let table = table(columns, &rows);
        let mut lines = table.lines().map(str::to_owned);
        vec![lines.next().into_iter().chain(lines.interleave(verdicts.iter().map(why))).join("\n")]
    }
}

impl Report for Battleship {
    fn body(review: &battleship::Review, verdicts: &[Verdict], all: bool) -> Vec<String> {
        let moment = |turn: usize| {
            let judged = &review.moves[turn];
            let map = grid::odds(
                &judged.chart,
                &judged.odds,
                [judged.shot.square, judged.best].into_iter().collect(),
            );
            format!(
                "{} {}\n{map}",
                paint(look::STRONG, format_args!("Shot {}:", turn + 1)),
                verdicts[turn].why
            )
        };
        // One wound, ignored shot after shot, is one lesson.
        let lessons =
            Verdict::mistakes(verdicts).into_iter().unique_by(|&turn| review.moves[turn].best);
        let moments = lessons.take(MOMENTS).sorted().map(moment);
        all.then(|| every_shot(review, verdicts))
            .into_iter()
            .chain(moments)
            .chain(chart(review))
            .collect()
    }
}

fn every_shot(review: &battleship::Review, verdicts: &[Verdict]) -> String {
    let row = |(judged, verdict, nth): (&battleship::Judged, &Verdict, usize)| {
        let [chance, best_chance] = words::chances(judged);
        [
            nth.to_string(),
            judged.shot.square.to_string(),
            judged.shot.result.to_string(),
            chance,
            judged.best.to_string(),
            best_chance,
            grade(verdict.grade),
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
    table(columns, &izip!(&review.moves, verdicts, 1..).map(row).collect_vec())
}

/// The chance of the likeliest square over that of the one played, shot by shot.
fn chart(review: &battleship::Review) -> impl Iterator<Item = String> {
    review.moves.chunks(SHOTS_A_LINE).enumerate().map(|(line, shots)| {
        let row = |of: fn(&battleship::Judged) -> char| shots.iter().map(of).collect::<String>();
        let scale = (0..shots.len())
            .step_by(10)
            .map(|at| format!("{:<10}", line * SHOTS_A_LINE + at + 1))
            .join("");
        format!(
            "Shot       {}\nLikeliest  {}\nYours      {}\nResult     {}",
            scale.trim_end(),
            paint(look::FAINT, row(|judged| look::spark(judged.best_chance))),
            row(|judged| look::spark(judged.chance)),
            row(|judged| symbol(judged.shot.result)),
        )
    })
}
