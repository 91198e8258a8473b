//! The JSON that scripts rely on. Fields may be added, but never renamed or removed.

use std::fmt::Write;
use std::io::{self, Read};

use anyhow::Result;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::app::stats::{Group, Stats};
use crate::app::{Activity, Does, Finish, Friend, GameKind, SetChallenge, Standings};
use crate::app::{
    App, BrokenSave, Clues, Exercise, Ladder, Listed, PuzzleHeader, PuzzleOutline, PuzzleSource,
    Replay, Skill, Summary, Tick,
};
use crate::app::{Found, MAX_MESSAGE, share_code_in};
use crate::engine::{self, Engine, Reasoner};
use crate::games::battleship::{self, Answer, Exchange, Shot};
use crate::games::{AnyTerms, Battleship, Game, Mastermind, mastermind, with_game, with_puzzle};
use crate::ui::terminal::message::Message;
use crate::ui::terminal::{self, complain, say};
use crate::ui::text::progress::with_progress;
use crate::ui::text::{self, warn_if_torn};
use crate::ui::{ascii, words};
use crate::util::lines::Lines;
use crate::util::plain::{Name, is_control};

trait Json: Engine {
    fn rules(terms: Self::Terms) -> Value;
    /// The fields of a replay that are this game's own.
    fn history(view: &Self::View) -> Value;
    fn judgement(review: &Self::Review) -> Value;
}

pub fn print(value: &Value) -> Result<()> {
    say(text(value))
}

/// Holds only one item at a time as a value, which takes ten times the room of its text.
pub fn print_list(items: impl Iterator<Item = Value>) -> Result<()> {
    terminal::print(&list_text(items))?;
    Ok(())
}

fn list_text(items: impl Iterator<Item = Value>) -> String {
    format!("[{}]\n", items.map(|item| text(&item)).format(","))
}

fn text(value: &Value) -> String {
    let mut text = String::new();
    // JSON lets a string hold some control characters raw, but a terminal may obey them.
    for c in value.to_string().chars() {
        // An escape also keeps a value from being changed by `--ascii`.
        if is_control(c) || !c.is_ascii() && ascii::is_wanted() {
            for unit in c.encode_utf16(&mut [0; 2]) {
                let _ = write!(text, "\\u{unit:04x}");
            }
        } else {
            text.push(c);
        }
    }
    text
}

/// The fields of two objects in one.
fn merge(mut object: Value, more: Value) -> Value {
    if let (Value::Object(fields), Value::Object(more)) = (&mut object, more) {
        fields.extend(more);
    }
    object
}

pub fn run(app: &App, activity: Activity) -> Result<()> {
    match activity {
        Activity::Replay { game, seat, at } => {
            with_game!(app.open(&game)?, game => replay(game.replay_for(seat)?, at))
        }
        Activity::Review { game, seat, .. } => {
            with_game!(app.open(&game)?, game => review(game.replay_for(seat)?))
        }
        Activity::List { filter, all } => {
            let read =
                |tick: Tick| app.list(filter, all, tick).map(|it| list_text(it.map(listing)));
            Ok(terminal::print(&with_progress("Reading", app.game_ids()?.len(), read)?)?)
        }
        Activity::Compare(ids) => {
            let games = with_game!(text::share::comparison(app, &ids)?, games => games.map(|game| {
                json!({"status": game.summary.status.to_string(), "moves": game.summary.moves, "accuracy": game.accuracy, "assisted": game.summary.assisted})
            }));
            print(&json!({"games": games}))
        }
        Activity::Share(_) | Activity::Send(_) => {
            let message = Message::of(app, &activity)?;
            print(
                &json!({"text": message.text(), "code": message.share_code, "link": message.link(), "message": message.whole()}),
            )
        }
        Activity::Friends => {
            let Standings { friends, challenges, troubles } = app.standings()?;
            troubles.iter().for_each(|it| complain(format_args!("warning: {it}")));
            let (friends, challenges) =
                (friends.iter().map(friend), challenges.iter().map(challenge));
            print(
                &json!({"friends": friends.collect_vec(), "challenges": challenges.collect_vec()}),
            )
        }
        Activity::Puzzle(order) => {
            let PuzzleHeader { level, clues, .. } = app.look_at_puzzle(&order)?;
            print(&merge(
                terms(clues.terms()),
                json!({"level": level.to_string(), "clues": clues.written()}),
            ))
        }
        Activity::ListPuzzles => {
            let puzzles = app.puzzles()?;
            puzzles.broken.iter().for_each(|error| complain(format_args!("warning: {error}")));
            print_list(puzzles.all.iter().map(puzzle))
        }
        Activity::Lessons(_) => print_list(app.skills().into_iter().map(lesson)),
        Activity::Lesson(technique) => {
            print_list(app.skills().into_iter().filter(|it| it.technique == technique).map(lesson))
        }
        Activity::Train(order) => {
            let (trainer, errors) = text::worksheet::round(app, order)?;
            errors.iter().for_each(|it| {
                complain(format_args!("warning: {}", words::training::left_out(it)))
            });
            print_list(trainer.exercises.iter().map(exercise))
        }
        _ => print(&stats(&text::stats::filled_in(app, text::stats::so_far(app)?)?)),
    }
}

/// Says what `open` would do. Without words, it reads the message from standard input.
pub fn received(app: &App, mut words: Vec<String>, name: Option<Name>) -> Result<()> {
    if words.is_empty() {
        for line in Lines::new(io::stdin().lock().take(MAX_MESSAGE as u64), MAX_MESSAGE)? {
            words.extend(line?.text);
            let has_code = words.last().is_some_and(|line| share_code_in(line) == Found::Whole);
            if has_code && app.receive(&words.join("\n"), name.clone())?.does == Does::Play {
                break;
            }
        }
    }
    let received = app.receive(&words.join("\n"), name)?;
    print(
        &json!({"does": received.does.to_string(), "game": received.game.to_string(), "from": received.from, "to": received.to}),
    )
}

fn friend(friend: &Friend) -> Value {
    let [won, lost, drawn] = friend.score();
    let turn = friend.turn.as_ref().map(|turn| if turn.is_yours() { "yours" } else { "theirs" });
    json!({"name": friend.name, "won": won, "lost": lost, "drawn": drawn, "turn": turn})
}

fn challenge(SetChallenge { code, set, terms, to, answers }: &SetChallenge) -> Value {
    let answers = answers.iter().map(|answer| {
        let Finish { status, moves, assisted, .. } = answer.finish;
        json!({"name": answer.name, "status": status.to_string(), "moves": moves, "assisted": assisted, "code": answer.letter.code})
    });
    json!({"game": GameKind::of(terms).to_string(), "set": set, "to": to, "code": code, "answers": answers.collect_vec()})
}

fn review<G: Json>(replay: Replay<G>) -> Result<()> {
    warn_if_torn(&replay.summary);
    let replay = with_progress("Reviewing", replay.summary.moves, |tick| replay.reviewed(tick))?;
    let about = summary(&replay.summary);
    let about = json!({"id": about["id"], "game": about["game"], "accuracy": replay.accuracy});
    print(&replay.review.iter().map(G::judgement).fold(about, merge))
}

fn replay<G: Json>(replay: Replay<G>, at: Option<usize>) -> Result<()> {
    warn_if_torn(&replay.summary);
    let at = at.unwrap_or(replay.summary.moves);
    let printed = replay
        .frame(at)
        .and_then(|view| print(&merge(summary(&replay.summary_at(at)), G::history(view))));
    replay.summary.check_sound()?;
    printed
}

fn terms(terms: AnyTerms) -> Value {
    with_game!(terms, terms => json!({"game": G::NAME.to_lowercase(), "rules": G::rules(terms)}))
}

fn summary(game: &Summary) -> Value {
    json!({
        "id": game.id.number().map(|id| id.to_string()),
        "game": game.game.to_lowercase(),
        "status": game.status.to_string(),
        "started": game.started,
        "rules": terms(game.terms)["rules"],
        "assisted": game.assisted,
        "practice": game.is_practice(),
        "retry_of": game.retry.as_ref().map(|it| {
            let fresh = if it.fresh { json!({"fresh": true}) } else { json!({}) };
            merge(json!({"game": it.of, "after": it.after}), fresh)
        }),
        "opponent": game.friend,
    })
}

fn stats(stats: &Stats) -> Value {
    words::stats::damage(stats).iter().for_each(|text| complain(format_args!("warning: {text}")));
    let group = |(&rules, group): (&AnyTerms, &Group)| {
        let results = &group.counted;
        let totals = json!({
            "played": results.played(),
            "won": results.wins().len(),
            "mean_moves": results.mean(),
            "best_moves": results.best(),
            "streak": results.streak(),
            "best_streak": results.best_streak(),
            "assisted": group.assisted.played(),
            "practice": group.practice.played(),
            "accuracy": results.accuracy(),
        });
        merge(terms(rules), totals)
    };
    let groups = stats.groups.iter().map(group).collect_vec();
    let (calendar, training) = (&stats.calendar, &stats.training);
    let ladder = |it: &Ladder| json!({"level": it.level.to_string(), "tried": it.tried, "solved": it.solved.iter().sum::<usize>()});
    json!({
        "groups": groups,
        "unfinished": stats.unfinished,
        "damaged": stats.broken.len(),
        "duels": stats.duels.iter().map(|((game, names), [wins, losses, draws])| json!({"game": game.to_lowercase(), "names": names, "wins": [wins, losses], "draws": draws})).collect_vec(),
        "daily": {"streak": calendar.streak(), "best_streak": calendar.best_streak()},
        "training": {"attempts": training.attempts, "solved": training.solved, "due": training.due()},
        "puzzles": ladder(&stats.ladders.codes),
        "fleet_puzzles": ladder(&stats.ladders.fleets),
    })
}

fn exercise(Exercise { kind, theme, position: puzzle, .. }: &Exercise) -> Value {
    let theme = theme.map(|theme| theme.to_string());
    merge(
        terms(puzzle.terms()),
        json!({"kind": kind.to_string(), "theme": theme, "clues": puzzle.clues()}),
    )
}

fn puzzle(puzzle: &PuzzleOutline) -> Value {
    let daily =
        if let PuzzleSource::Daily { date, .. } = puzzle.source { Some(date) } else { None };
    let own = json!({
        "level": puzzle.level.to_string(),
        "clues": puzzle.clues.split(' ').collect_vec(),
        "daily": daily,
        "started": puzzle.started,
        "status": puzzle.outcome.to_string(),
        "hints": puzzle.hints,
        "wrong": puzzle.wrong_answers,
    });
    merge(terms(puzzle.terms), own)
}

fn lesson(Skill { technique, is_done, alone, hinted }: Skill) -> Value {
    json!({
        "game": GameKind::of(&technique).to_string(),
        "technique": technique.to_string(),
        "title": words::lessons::technique_name(technique),
        "level": technique.level().to_string(),
        "idea": words::lessons::idea(technique),
        "example": with_puzzle!(technique, it => C::example(it).map(|clues| clues.written())),
        "done": is_done,
        "alone": alone,
        "hinted": hinted,
    })
}

fn listing(game: Listed) -> Value {
    match game {
        Ok(game) => merge(summary(&game), json!({"moves": game.moves, "path": game.place})),
        Err(broken) => {
            let BrokenSave { id, place, error, .. } = *broken;
            json!({"id": id.label(), "status": "damaged", "error": error.cause(), "path": place})
        }
    }
}

impl Json for Mastermind {
    fn rules(mastermind::Terms { rules, tries }: mastermind::Terms) -> Value {
        json!({"pegs": rules.pegs(), "colors": rules.colors(), "repeats": rules.repeats(), "tries": tries})
    }

    fn history(view: &mastermind::View) -> Value {
        let guess =
            |g: &mastermind::Guess| json!({"guess": g.code, "black": g.black, "white": g.white});
        json!({"secret": view.secret, "moves": view.guesses.iter().map(guess).collect_vec()})
    }

    fn judgement(review: &engine::mastermind::Review) -> Value {
        let judged = |judged: &engine::mastermind::Judged| {
            json!({
                "guess": judged.guess.code,
                "possible_before": judged.before,
                "possible_after": judged.after,
                "best": judged.best,
                "loss": judged.loss,
                "luck": judged.luck,
                "exact": judged.exact,
                "hinted": judged.hinted,
                "grade": judged.verdict().grade.to_string(),
            })
        };
        let moves = review.moves.iter().map(judged).collect_vec();
        json!({"exact": review.exact, "par": review.par, "to_go": review.to_go, "moves": moves})
    }
}

impl Json for Battleship {
    fn rules(battleship::Terms { rules, shoot_again, salvo, level }: battleship::Terms) -> Value {
        json!({
            "fleet": rules.lineup.to_string(),
            "touch": !rules.no_touch,
            "shoot_again": shoot_again,
            "level": level.to_string(),
            "size": rules.side(),
            "salvo": salvo,
        })
    }

    fn history(view: &battleship::View) -> Value {
        let shot = |shot: &Shot| match shot.result {
            Answer::Sunk(ship) => json!({"shot": shot.square, "result": "sunk", "ship": ship}),
            result => json!({"shot": shot.square, "result": result.to_string()}),
        };
        let turn = |Exchange { own, replies }: Exchange| {
            let entry = |(nth, own_shot): (usize, &Shot)| {
                let replies =
                    replies.iter().filter(|_| nth + 1 == own.len()).map(shot).collect_vec();
                // Other moves are as they were released.
                let turn =
                    if view.terms.salvo { json!({"turn": own_shot.turn + 1}) } else { json!({}) };
                merge(merge(shot(own_shot), turn), json!({"replies": replies}))
            };
            own.iter().enumerate().map(entry).collect_vec()
        };
        json!({
            "name": view.name,
            "fleets": {"player": view.fleet.as_ref().map(|fleet| fleet.ships()), "computer": view.enemy.as_ref().map(|fleet| fleet.ships())},
            "moves": view.moves().flat_map(turn).collect_vec(),
        })
    }

    fn judgement(review: &engine::battleship::Review) -> Value {
        let judged = |judged: &engine::battleship::Judged| {
            json!({
                "shot": judged.shot.square,
                "turn": judged.shot.turn + 1,
                "result": judged.shot.result.to_string(),
                "exact": judged.odds.is_exact(),
                "chance": judged.chance,
                "best": judged.best,
                "best_chance": judged.best_chance,
                "loss": judged.verdict().loss,
                "hinted": judged.hinted,
                "grade": judged.verdict().grade.to_string(),
            })
        };
        json!({
            "exact": review.exact(),
            "hits": review.hits(),
            "expected_hits": review.expected_hits(),
            "moves": review.moves.iter().map(judged).collect_vec(),
        })
    }
}
