//! Saves written by a release. Every later one must open them whole, so neither a fixture nor
//! the JSON beside it is ever edited.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::home::Home;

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
        for (field, value) in then.as_object().unwrap() {
            assert_eq!(&now[field], value, "{field} of {}", path.display());
        }
        if now["status"] == "unfinished" {
            home.ok("resume", "resign\n");
            assert_eq!(home.json("replay")["status"], "resigned");
        }
    }
}
