//! The JSON that scripts rely on. Fields may be added, but never renamed or removed.

use std::fmt::Write;
use std::io;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::app::stats::{Record, Stats};
use crate::engine::{self, Engine};
use crate::games::battleship::{self, Answer, Shot};
use crate::games::game::State;
use crate::games::{AnyGame, AnyTerms, Battleship, Mastermind, mastermind, with_game};
use crate::saves::{Error, Header, Place, Save};
use crate::ui::terminal::say;
use crate::util::plain::is_control;

pub trait Json: Engine {
    fn rules(terms: Self::Terms) -> Value;
    /// The fields of a replay that are this game's own.
    fn history(view: &Self::View) -> Value;
    fn judgement(review: &Self::Review) -> Value;
}

pub fn print(value: &Value) -> io::Result<()> {
    let mut text = String::new();
    // JSON lets a string hold some control characters raw, but a terminal may obey them.
    for c in value.to_string().chars() {
        if is_control(c) {
            let _ = write!(text, "\\u{:04x}", u32::from(c));
        } else {
            text.push(c);
        }
    }
    say(text)
}

/// The fields of two objects in one.
pub fn merge(mut object: Value, more: Value) -> Value {
    if let (Value::Object(fields), Value::Object(more)) = (&mut object, more) {
        fields.extend(more);
    }
    object
}

fn summary<G: Json>(place: &Place, header: &Header, state: &State<G>) -> Value {
    let origin =
        header.retry.as_ref().map(|origin| json!({"game": origin.game, "after": origin.after}));
    json!({
        "id": place.id.map(|id| id.to_string()),
        "game": G::NAME.to_lowercase(),
        "status": state.status().to_string(),
        "started": header.started,
        "rules": G::rules(state.terms()),
        "assisted": state.assisted(),
        "practice": header.practice(),
        "retry_of": origin,
    })
}

pub fn replay<G: Json>(place: &Place, header: &Header, state: &State<G>) -> Value {
    merge(summary(place, header, state), G::history(&state.view()))
}

pub fn review<G: Json>(place: &Place, review: &G::Review) -> Value {
    let id = place.id.map(|id| id.to_string());
    merge(json!({"id": id, "game": G::NAME.to_lowercase()}), G::judgement(review))
}

pub fn stats(stats: &Stats) -> Value {
    fn rules<G: Json>(terms: G::Terms) -> Value {
        json!({"game": G::NAME.to_lowercase(), "rules": G::rules(terms)})
    }
    let group = |(terms, record): (&AnyTerms, &Record)| {
        let rules = match *terms {
            AnyGame::Mastermind(terms) => rules::<Mastermind>(terms),
            AnyGame::Battleship(terms) => rules::<Battleship>(terms),
        };
        let totals = json!({
            "played": record.played(),
            "won": record.wins().len(),
            "mean_moves": record.mean(),
            "best_moves": record.best(),
            "streak": record.streak(),
            "best_streak": record.best_streak(),
            "assisted": record.assisted,
            "practice": record.practice,
        });
        merge(rules, totals)
    };
    let groups = stats.groups.iter().map(group).collect_vec();
    json!({"groups": groups, "unfinished": stats.unfinished, "damaged": stats.damaged.len()})
}

pub fn listing(place: &Place, save: Result<Save, Error>) -> Value {
    let fields = match save {
        Ok(Save { log, .. }) => {
            let summary = with_game!(&log, log => summary(place, log.header(), log.state()));
            merge(summary, json!({"moves": log.moves()}))
        }
        Err(error) => json!({"id": place.label(), "status": "damaged", "error": error.cause()}),
    };
    merge(fields, json!({"path": place.path.to_string_lossy()}))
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
            })
        };
        let moves = review.moves.iter().map(judged).collect_vec();
        json!({"exact": review.exact, "par": review.par, "to_go": review.to_go, "moves": moves})
    }
}

impl Json for Battleship {
    fn rules(battleship::Terms { rules, shoot_again, level }: battleship::Terms) -> Value {
        json!({
            "fleet": rules.lineup.to_string(),
            "touch": !rules.no_touch,
            "shoot_again": shoot_again,
            "level": level.to_string(),
        })
    }

    fn history(view: &battleship::View) -> Value {
        let shot = |shot: &Shot| match shot.result {
            Answer::Sunk(ship) => json!({"shot": shot.square, "result": "sunk", "ship": ship}),
            result => json!({"shot": shot.square, "result": result.to_string()}),
        };
        let turn = |(first, replies): (&Shot, &[Shot])| {
            merge(shot(first), json!({"replies": replies.iter().map(shot).collect_vec()}))
        };
        json!({
            "name": view.name,
            "fleets": {"player": view.fleet.ships(), "computer": view.enemy.as_ref().map(|fleet| fleet.ships())},
            "moves": view.moves().filter_map(<[Shot]>::split_first).map(turn).collect_vec(),
        })
    }

    fn judgement(review: &engine::battleship::Review) -> Value {
        let judged = |judged: &engine::battleship::Judged| {
            json!({
                "shot": judged.shot.square,
                "result": judged.shot.result.to_string(),
                "exact": judged.odds.is_exact(),
                "chance": judged.chance,
                "best": judged.best,
                "best_chance": judged.best_chance,
                "hinted": judged.hinted,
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
