//! Saves written by a release. Every later one must open them whole, so neither a fixture nor
//! the JSON beside it is ever edited.

use std::fs;
use std::path::Path;

use serde_json::{Map, Value, json};

use crate::home::{Home, assert_says};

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

/// `then` has what each of some commands printed as JSON.
fn assert_answers_as(home: &Home, then: &Value) {
    for (command, then) in then.as_object().unwrap() {
        let now = home.json(command);
        assert!(keeps(&now, then), "{command}: {now}");
    }
}

/// A copy of a whole data directory.
fn released(name: &str) -> Home {
    let (home, fixtures) =
        (Home::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"));
    for area in fs::read_dir(fixtures.join(name)).unwrap().map(Result::unwrap) {
        let copy = home.path().join(area.file_name());
        fs::create_dir(&copy).unwrap();
        for file in fs::read_dir(area.path()).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), copy.join(file.file_name())).unwrap();
        }
    }
    home
}

#[test]
fn every_released_save_opens_whole() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let formats =
        [1, 2, 3, 4].map(|format| fs::read_dir(folder.join(format!("format-{format}"))).unwrap());
    let files = formats.into_iter().flatten().map(|entry| entry.unwrap().path());
    let saves: Vec<_> = files.filter(|path| path.extension().unwrap() == "ron").collect();
    assert!(saves.len() >= 28);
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
    let files =
        [include_str!("../fixtures/codes-1.json"), include_str!("../fixtures/codes-2.json")];
    let read = |file| serde_json::from_str::<Map<_, _>>(file).unwrap();
    for (code, then) in &files.into_iter().flat_map(read).collect::<Map<_, _>>() {
        let home = Home::new();
        let mut then = then.clone();
        let game = if then["moves"].is_null() {
            // Whom the opener plays against is no part of a challenge.
            then.get_mut("rules").and_then(Value::as_object_mut).map(|rules| rules.remove("level"));
            home.ok(&format!("open {code}"), "resign\n");
            "1"
        } else {
            code
        };
        assert!(keeps(&home.json(&format!("replay {game}")), &then), "{code}");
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

/// Format 3 kept answers to puzzles in the training log, and hints and marks in the jottings.
#[test]
fn released_puzzles_and_jottings_open_whole_and_move_with_an_export() {
    let (home, other) = (released("history-3"), Home::new());
    let then = json!([
        {"level": "medium", "status": "unfinished", "hints": 3, "wrong": 1, "daily": null},
        {"level": "easy", "status": "resigned", "rules": {"pegs": 3, "colors": 10}},
        {"level": "easy", "status": "solved", "hints": 0, "daily": "2026-12-29"},
    ]);
    let totals = json!({"puzzles": {"tried": 3, "solved": 1}, "daily": {"best_streak": 1}});
    assert!(keeps(&home.json("list --puzzles"), &then));
    other.ok("import -", home.ok("export -", ""));
    for home in [&home, &other] {
        assert!(keeps(&home.json("list --puzzles"), &then) && keeps(&home.json("stats"), &totals));
        assert_says(&home.ok("resume", ""), "So far: rogbv | rogbv");
        let resumed = home.ok("puzzle ygbr=0,3 bovg=0,3 oryr=0,2 vyvv=0,1", "gboy\n");
        ["So far: oygbv | roygbv", "after 3 hints and 1 wrong answer"]
            .iter()
            .for_each(|it| assert_says(&resumed, it));
    }
    home.ok("puzzle --daily 2026-12-29", "");
    assert_eq!(home.json("list --puzzles").as_array().unwrap().len(), 3);
    // This one had a hint and no answer, so only its rows can find it.
    home.ok("puzzle yyyo=0,1 rgrv=1,1 gbgr=1,1 byrg=2,0", "");
    assert_eq!(home.json("list --puzzles")[0]["hints"], 1);
}

#[test]
fn a_released_export_is_taken_in_whole() {
    let (home, export) = (Home::new(), include_str!("../fixtures/export-3.txt"));
    fs::write(home.path().join("all.txt"), export).unwrap();
    home.ok("import all.txt", "");
    let then = json!({"training": {"attempts": 2}, "puzzles": {"tried": 2, "solved": 1}});
    assert!(keeps(&home.json("stats"), &then));
    assert_eq!([1, 2, 3].map(|game| home.moves(game)), [3, 4, 3]);
    // This is an answer to one of its challenges.
    assert_eq!(home.json("open pb2-q84nkagnfp31yehv9prnreav2gcezd0")["does"], "watch");
    assert_ne!(fs::read_dir(home.path().join("marks")).unwrap().count(), 0);
}

#[test]
fn a_history_of_format_4_opens_whole_and_so_does_its_export() {
    let then = serde_json::from_str(include_str!("../fixtures/history-4.json")).unwrap();
    let (copied, imported) = (released("history-4"), Home::new());
    imported.ok("import -", include_str!("../fixtures/export-4.txt"));
    for home in [copied, imported] {
        assert_answers_as(&home, &then);
        assert_eq!(home.ok("name", ""), "Ann\n");
        assert_says(&home.ok("resume 2", ""), "In the code: yellow");
        let clues =
            "rows=4,x,2,1,2,1 columns=3,2,1,1,1,2 A1=left D3=single A4=bottom B6=ship E1=water";
        let rest = "A3=ship F1=ship E5-F5=ship";
        assert_says(&home.ok(&format!("puzzle {clues}"), rest), "Solved, after 1 hint");
    }
}

#[test]
fn every_released_letter_opens_as_the_same_game_or_puzzle() {
    let letters: Map<_, _> =
        serde_json::from_str(include_str!("../fixtures/codes-3.json")).unwrap();
    assert_eq!(letters.len(), 6);
    for (code, released) in letters {
        let (home, open) = (Home::new(), format!("open {code}"));
        assert!(keeps(&home.json(&open), &released["open"]), "{code}");
        home.ok(&open, "resign\n");
        assert_answers_as(&home, &released["then"]);
    }
}
