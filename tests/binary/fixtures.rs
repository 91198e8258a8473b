//! Saves written by a release. Every later one must open them whole, so neither a fixture nor
//! the JSON beside it is ever edited.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::home::Home;

/// Fields may be added, at any depth.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(field, then)| now.get(field).is_some_and(|now| keeps(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn every_released_save_opens_whole() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let formats = ["format-1", "format-2"].map(|format| fs::read_dir(folder.join(format)).unwrap());
    let files = formats.into_iter().flatten().map(|entry| entry.unwrap().path());
    let saves: Vec<_> = files.filter(|path| path.extension().unwrap() == "ron").collect();
    assert!(saves.len() >= 16);
    for path in saves {
        let home = Home::with_save(fs::read(&path).unwrap());
        let then = fs::read(path.with_extension("json")).unwrap();
        let (then, now): (Value, _) = (serde_json::from_slice(&then).unwrap(), home.json("replay"));
        assert!(keeps(&now, &then), "{}: {now}", path.display());
        if now["status"] == "unfinished" {
            home.ok("resume", "resign\n");
            assert_ne!(home.json("replay 1")["status"], "unfinished");
        }
    }
}

#[test]
fn every_released_code_opens_as_the_same_game() {
    let codes: Value = serde_json::from_str(include_str!("../fixtures/codes-1.json")).unwrap();
    for (code, then) in codes.as_object().unwrap() {
        let home = Home::new();
        let game = if then["moves"].is_null() {
            home.ok(&format!("accept {code} --name A --place auto"), "resign\n");
            "1"
        } else {
            code
        };
        assert!(keeps(&home.json(&format!("replay {game}")), then), "{code}");
    }
}

#[test]
fn a_released_training_log_opens_whole() {
    let home = Home::new();
    fs::create_dir(home.path().join("training")).unwrap();
    let log = include_str!("../fixtures/training-2/000001.ron");
    fs::write(home.path().join("training/000001.ron"), log).unwrap();
    home.ok("train --count 1", "");
    assert_eq!(home.json("stats")["training"]["attempts"], log.lines().count() - 1);
}
