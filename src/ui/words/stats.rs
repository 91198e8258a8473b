//! Results over time, in words.

use itertools::Itertools;
use jiff::civil::Date;

use super::{count, figure, percent};
use crate::app::stats::{Change, Group, Results, Stats, Trend, mean};
use crate::app::{AnyTerms, BrokenSave, Calendar, ErrorKind, Slip};
use crate::util::plain::printable;

/// A formatter of dates would add more to the browser app than these.
const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

pub const NO_RESULTS: &str =
    "No finished games yet. Play one, and your wins, streaks and progress will show here.";

/// "Mastermind: 4 pegs, 6 colours", and what the game's moves are called.
pub fn heading(terms: AnyTerms) -> (String, &'static str) {
    let (game, rules, moves) = super::terms(terms);
    (format!("{game}: {rules}"), moves)
}

pub fn results(group: &Group, moves: &str) -> Vec<String> {
    let results = &group.counted;
    let (played, won) = (results.played(), results.wins().len());
    let totals = (played > 0).then(|| {
        let (share, streak, longest) =
            (percent(won as f64 / played as f64), results.streak(), results.best_streak());
        format!(
            "Played {played}, won {won} ({share}). Wins in a row: {streak} now, {longest} at best."
        )
    });
    let speed = results.best().zip(results.mean());
    let speed = speed.map(|(best, mean)| {
        format!("A win takes {mean:.1} {moves} on average; your best is {best}.")
    });
    let accuracy = results.accuracy().map(|accuracy| {
        let games = count(results.assessed(), ["game", "games"]);
        format!("Accuracy {} of 100, over your last {games}.", figure(accuracy))
    });
    let trend = (played > 0).then(|| trend(results.trend()));
    let apart = [(&group.assisted, "Games with hints"), (&group.practice, "Practice games")]
        .map(|(results, kind)| (results.played() > 0).then(|| apart(kind, results, moves)));
    [accuracy, totals, speed, trend].into_iter().chain(apart).flatten().collect()
}

/// Games that the totals leave out: "Practice games: you won 1 of 2, in 5 guesses."
fn apart(kind: &str, results: &Results, moves: &str) -> String {
    let (played, wins) = (results.played(), results.wins());
    let speed = match wins[..] {
        [] => String::new(),
        [1] => ", at the first try".into(),
        [only] => format!(", in {only} {moves}"),
        _ => format!(", in {:.1} {moves} on average", mean(&wins)),
    };
    let accuracy = results.accuracy().map(|it| format!(" Accuracy {}.", figure(it)));
    format!("{kind}: you won {} of {played}{speed}.{}", wins.len(), accuracy.unwrap_or_default())
}

pub fn kind_of(slip: Slip) -> &'static str {
    match slip {
        Slip::RuledOut => "a guess that a score had ruled out",
        Slip::MissedProbe => "trying the possible codes one by one",
        Slip::Blunt => "a guess that tells too little",
        Slip::HopelessLastTry => "a last try that could not win",
        Slip::NoRoom => "a shot where no ship fits",
        Slip::OffTheLine => "a shot off the line of a wound",
        Slip::TighterSide => "a shot at the tighter side of a wound",
        Slip::NearMisses => "a shot too close to earlier misses",
        Slip::NearEdge => "a shot too close to the edge",
        Slip::LessLikely => "a shot at a less likely square",
    }
}

/// A heading, and a line for each of the commonest kinds.
pub fn mistakes(group: &Group, moves: &str) -> Option<(String, Vec<String>)> {
    // A salvo is judged by its worst shot.
    let moves = if moves == "salvos" { "shots" } else { moves };
    let line = |(slip, times, loss): (Slip, usize, f64)| {
        let kind = kind_of(slip);
        let each = if times > 1 { " each" } else { "" };
        format!("{:>9}: {kind}, costing {loss:.2} {moves}{each}", count(times, ["time", "times"]))
    };
    let lines = group.slips().take(3).map(line).collect_vec();
    let games = count(group.reviewed, ["recent game", "recent games"]);
    (!lines.is_empty()).then(|| (format!("Commonest mistakes, in {games}:"), lines))
}

/// Each accuracy as a share of a chart's height, and what the chart spans.
pub fn accuracy_chart(results: &Results) -> Option<(Vec<f64>, String)> {
    let all = Some(results.accuracies()).filter(|all| all.len() > 1)?;
    let floor = (all.iter().copied().fold(90.0, f64::min) / 10.0).floor() * 10.0;
    let heights = all.iter().map(|accuracy| (accuracy - floor) / (100.0 - floor)).collect();
    Some((heights, format!("Accuracy, {floor} to 100, oldest first")))
}

/// The scores between friends, the puzzles and the streak, where there is something to say.
pub fn habits(stats: &Stats) -> Vec<String> {
    let (calendar, training) = (&stats.calendar, &stats.training);
    let dailies = (!calendar.days.is_empty()).then(|| {
        let streak = count(calendar.streak(), ["day", "days"]);
        format!("Dailies: {streak} in a row now, {} at best.", calendar.best_streak())
    });
    let puzzles = (training.attempts + training.due() > 0).then(|| {
        let (solved, attempts, due) = (training.solved, training.attempts, training.due());
        match attempts {
            0 => format!("Training: {} due now.", count(due, ["puzzle is", "puzzles are"])),
            _ => format!(
                "Training: you solved {solved} of {}; {due} due now.",
                count(attempts, ["puzzle", "puzzles"])
            ),
        }
    });
    let duels = stats.duels.iter().map(|((game, [one, other]), [wins, losses, draws])| {
        let draws = if *draws > 0 {
            format!(", and {}", count(*draws, ["draw", "draws"]))
        } else {
            String::new()
        };
        format!("{game} between friends: {one} {wins}, {other} {losses}{draws}.")
    });
    duels
        .chain(super::puzzle::records(&stats.ladders))
        .chain(super::lessons::record(&stats.skills))
        .chain(puzzles)
        .chain(dailies)
        .collect()
}

pub const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

/// The last weeks, a line each, under the names of the days.
pub fn calendar(calendar: &Calendar) -> Vec<String> {
    let line = |(monday, days): (String, [String; 7])| {
        format!("{monday:6}  {}", days.map(|day| format!("{day:<3}")).join(" "))
            .trim_end()
            .to_owned()
    };
    let (heading, weeks) = ((String::new(), WEEKDAYS.map(String::from)), weeks(calendar));
    (!weeks.is_empty()).then_some(heading).into_iter().chain(weeks).map(line).collect()
}

/// Each of the last weeks by its Monday, with an M, a B or a P for each daily that was played out.
fn weeks(calendar: &Calendar) -> Vec<(String, [String; 7])> {
    let today = calendar.today;
    let day = |day: Date| match calendar.days.get(&day) {
        _ if day > today => String::new(),
        Some(played) => {
            "MBP".chars().zip(played).filter(|(_, it)| **it).map(|(letter, _)| letter).collect()
        }
        None => "·".into(),
    };
    let week =
        |days: [Date; 7]| (format!("{} {:02}", month(days[0]), days[0].day()), days.map(day));
    calendar.weeks().into_iter().map(week).filter(|_| !calendar.days.is_empty()).collect()
}

pub fn month(date: Date) -> &'static str {
    MONTHS[date.month() as usize - 1]
}

pub fn trend(trend: Option<Trend>) -> String {
    let Some(Trend { games, lately, before, clear, costliest, mended }) = trend else {
        return "After six whole games, this will say whether you are improving.".into();
    };
    let verdict = match (clear, lately > before) {
        (true, true) => "Improving",
        (true, false) => "Less accurate lately",
        (false, _) => "No clear change",
    };
    let tell = |lead: &str, change: Option<Change>| {
        change.map_or(String::new(), |Change { slip, lately, before }| {
            format!(" {lead}: {} ({before} then, {lately} now).", kind_of(slip))
        })
    };
    format!(
        "{verdict}: accuracy {lately:.0} in your last {games} games, {before:.0} in the {games} before.{}{}",
        tell("Rarer", mended),
        tell("Work on next", costliest)
    )
}

/// What the totals leave out.
pub fn left_out(stats: &Stats) -> Vec<String> {
    let unfinished = (stats.unfinished > 0).then(|| {
        format!(
            "{} not counted yet.",
            count(stats.unfinished, ["unfinished game is", "unfinished games are"])
        )
    });
    let unassessed = (!stats.unassessed.is_empty()).then(|| {
        format!(
            "{} still to be reviewed, for accuracy and mistakes.",
            count(stats.unassessed.len(), ["game is", "games are"])
        )
    });
    let copies = (stats.copies > 0).then(|| {
        format!(
            "{} left out: a game counts once.",
            count(stats.copies, ["copy of a game is", "copies of games are"])
        )
    });
    unassessed.into_iter().chain(unfinished).chain(copies).chain(damage(stats)).collect()
}

pub fn damage(stats: &Stats) -> Vec<String> {
    let by_kind = stats.broken.iter().into_group_map_by(|broken| broken.error.kind());
    let tell = |(kind, saves): (ErrorKind, Vec<&BrokenSave>)| {
        let some = saves.iter().take(5).map(|broken| broken.id.label()).join(", ");
        let more = if saves.len() > 5 { ", …" } else { "" };
        let saves = count(saves.len(), [&format!("{kind} save is"), &format!("{kind} saves are")]);
        format!("{saves} left out (number {some}{more}); the list of all games says why.")
    };
    let training = stats
        .training
        .errors
        .iter()
        .map(|error| printable(format_args!("Some attempts are left out: {error}")));
    let marks = (stats.unread_traces.iter())
        .map(|error| printable(format_args!("A daily that was met before may count: {error}")));
    let saves = by_kind.into_iter().sorted_by_key(|&(kind, _)| kind).map(tell);
    saves.chain(training).chain(marks).collect()
}
