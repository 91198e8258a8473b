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
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let saves: Vec<_> = files.filter(|path| path.extension().unwrap() == "ron").collect();
    assert!(saves.len() >= 4);
    for path in saves {
        let home = Home::with_save(fs::read(&path).unwrap());
        let then = fs::read(path.with_extension("json")).unwrap();
        let (then, now): (Value, _) = (serde_json::from_slice(&then).unwrap(), home.json("replay"));
        assert!(keeps(&now, &then), "{}: {now}", path.display());
        if now["status"] == "unfinished" {
            home.ok("resume", "resign\n");
            assert_eq!(home.json("replay")["status"], "resigned");
        }
    }
}
