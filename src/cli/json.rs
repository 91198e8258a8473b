//! The JSON that scripts rely on. Fields may be added, but never renamed or removed.

use std::fmt::Write;
use std::io;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::game::{Game, State};
use crate::games::battleship::{self, Answer, Shot};
use crate::games::{Battleship, Mastermind, mastermind, with_game};
use crate::plain::is_control;
use crate::saves::{Error, Header, Place, Save};
use crate::terminal::say;

pub trait Json: Game {
    fn rules(view: &Self::View) -> Value;
    /// The fields of a replay that are this game's own.
    fn history(view: &Self::View) -> Value;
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
        "rules": G::rules(&state.view()),
        "assisted": state.assisted(),
        "practice": header.practice(),
        "retry_of": origin,
    })
}

pub fn replay<G: Json>(place: &Place, header: &Header, state: &State<G>) -> Value {
    merge(summary(place, header, state), G::history(&state.view()))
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
    fn rules(view: &mastermind::View) -> Value {
        let mastermind::Terms { rules, tries } = view.terms;
        json!({"pegs": rules.pegs(), "colors": rules.colors(), "repeats": rules.repeats(), "tries": tries})
    }

    fn history(view: &mastermind::View) -> Value {
        let guess =
            |g: &mastermind::Guess| json!({"guess": g.code, "black": g.black, "white": g.white});
        json!({"secret": view.secret, "moves": view.guesses.iter().map(guess).collect_vec()})
    }
}

impl Json for Battleship {
    fn rules(view: &battleship::View) -> Value {
        let battleship::Terms { rules, shoot_again, level } = view.terms;
        json!({
            "fleet": rules.lineup.name(),
            "touch": !rules.no_touch,
            "shoot_again": shoot_again,
            "level": level.name(),
        })
    }

    fn history(view: &battleship::View) -> Value {
        let shot = |shot: &Shot| match shot.result {
            Answer::Miss => json!({"shot": shot.square, "result": "miss"}),
            Answer::Hit => json!({"shot": shot.square, "result": "hit"}),
            Answer::Sunk(ship) => json!({"shot": shot.square, "result": "sunk", "ship": ship}),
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
}
