//! The design is in the folder names of `src/`, and every import must keep to it.

#![allow(clippy::unwrap_used, reason = "a test's helpers may panic as tests do")]

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use regex::Regex;

/// What each room may import besides itself. The first that a file lies in is its room.
const ROOMS: [(&str, &[&str]); 13] = [
    ("util", &[]),
    ("log", &["util"]),
    ("games", &["util", "log"]),
    ("engine", &["util", "games"]),
    ("saves", &["util", "log", "games"]),
    ("app", &["util", "log", "games", "engine", "saves"]),
    ("ui::text", &["util", "app", "ui"]),
    ("ui::tui", &["util", "app", "ui"]),
    ("ui::web", &["util", "app", "ui"]),
    ("ui", &["util", "app"]),
    ("browser", &["util", "saves", "app", "ui::web"]),
    ("probes", &["util", "games", "engine", "saves", "app", "ui"]),
    ("cli", &["util", "games", "engine", "saves", "app", "ui", "ui::text", "ui::tui"]),
];

fn is_within(module: &str, outer: &str) -> bool {
    module.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

fn room(module: &str) -> Option<(&'static str, &'static [&'static str])> {
    ROOMS.into_iter().find(|(room, _)| is_within(module, room))
}

/// Each module under a folder, with its source.
fn modules(folder: &Path, prefix: &str) -> Vec<(String, String)> {
    let within = |path: std::path::PathBuf| {
        let name = format!("{prefix}{}", path.file_stem().unwrap().display());
        match path.is_dir() {
            true => modules(&path, &format!("{name}::")),
            false => {
                vec![(name.trim_end_matches("::mod").into(), fs::read_to_string(path).unwrap())]
            }
        }
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| within(entry.unwrap().path())).collect()
}

fn sources() -> Vec<(String, String)> {
    modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "")
}

/// The paths that a module names from `crate` or `super`, made absolute.
fn imports(module: &str, source: &str) -> Vec<String> {
    let pattern = Regex::new(r"\b(crate::|(?:super::)+)((?:\w+::)*)(\w+|\{[^}]*\})").unwrap();
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let mut paths = Vec::new();
    for line in pattern.captures_iter(code) {
        let (_, [root, middle, names]) = line.extract();
        let depth = module.split("::").count();
        let kept = if root == "crate::" { 0 } else { depth - root.matches("super").count() };
        let base: String = module.split("::").take(kept).flat_map(|part| [part, "::"]).collect();
        let names = names.trim_matches(['{', '}']).split(',');
        paths.extend(names.map(|name| format!("{base}{middle}{}", name.trim())));
    }
    paths
}

fn trespasses(module: &str, source: &str) -> Vec<String> {
    let Some((own, allowed)) = room(module) else { return Vec::new() };
    let is_barred = |path: &String| {
        room(path).is_none_or(|(other, _)| other != own && !allowed.contains(&other))
    };
    imports(module, source).into_iter().filter(is_barred).collect()
}

#[test]
fn imports_point_down() {
    for (module, source) in sources() {
        assert!(room(&module).is_some() || ["lib", "main"].contains(&&*module), "{module}");
        if !module.ends_with("::tests") {
            assert_eq!(trespasses(&module, &source), [""; 0], "in {module}");
        }
    }
}

#[test]
fn an_import_that_points_up_or_across_is_caught() {
    for (module, source, path) in [
        ("log::fold", "use crate::games::Game;", "games::Game"),
        ("ui::text::play", "crate::saves::Folder::locate()", "saves::Folder::locate"),
        ("ui::text::play", "use crate::ui::{look, tui};", "ui::tui"),
        ("ui::text", "use super::tui::run;", "ui::tui::run"),
    ] {
        assert_eq!(trespasses(module, source), [path]);
    }
}

#[test]
fn no_two_sibling_modules_import_each_other() {
    let mut edges = BTreeSet::new();
    for (module, source) in sources().iter().filter(|(module, _)| !module.ends_with("tests")) {
        for path in imports(module, source) {
            let mut steps = module.split("::").zip(path.split("::")).enumerate();
            if let Some((depth, (from, to))) = steps.find(|(_, (from, to))| from != to) {
                let parent: String = module.split("::").take(depth).collect();
                edges.insert((parent, from.to_owned(), to.to_owned()));
            }
        }
    }
    let is_returned = |(parent, from, to): &&(String, String, String)| {
        edges.contains(&(parent.clone(), to.clone(), from.clone()))
    };
    let circles = Vec::from_iter(edges.iter().filter(is_returned));
    assert!(circles.is_empty(), "{circles:?}");
}

/// `app/mod.rs` lists its modules in order, and passes them all on to the front ends.
#[test]
fn nothing_in_the_app_imports_from_further_up() {
    let sources = sources();
    let (_, root) = sources.iter().find(|(module, _)| module == "app").unwrap();
    let order =
        Vec::from_iter(root.lines().filter_map(|it| it.strip_prefix("mod ")?.strip_suffix(';')));
    let rank = |path: &str| order.iter().position(|it| is_within(path, &format!("app::{it}")));
    assert!(rank("app::history::games") < rank("app::menu") && rank("app::App").is_none());
    for (module, source) in
        sources.iter().filter(|(it, _)| rank(it).is_some() && !it.contains("tests"))
    {
        let code =
            source.lines().filter(|line| !line.starts_with("//")).collect::<Vec<_>>().join("\n");
        for path in imports(module, &code).iter().filter(|path| path.starts_with("app::")) {
            assert!(rank(path).is_some_and(|it| Some(it) <= rank(module)), "{path} in {module}");
        }
    }
}

#[test]
fn the_log_names_no_game() {
    let names = Regex::new("(?i)mastermind|battleship|pegboard|guess|fleet").unwrap();
    for (module, source) in sources().iter().filter(|(module, _)| is_within(module, "log")) {
        assert_eq!(names.find(&source.replace("use pegboard::log", "")), None, "in {module}");
    }
}

/// The standard library has all these on WebAssembly too, where they fail only when they are run.
#[test]
fn the_core_has_no_path_thread_clock_or_shell_command() {
    let outside = Regex::new(
        r#"std::(\{[^}]*)?\b(fs|path|env|thread|process|time)\b|Timestamp::now|TimeZone::system|catch_unwind|"[^"\n]*(pegboard [a-z]+ [-{]|[`:] ?pegboard|--[a-z])"#,
    );
    let (outside, core) =
        (outside.unwrap(), ["app", "games", "engine", "saves", "ui::words", "ui::html", "ui::web"]);
    assert!(outside.is_match("use std::{fs, io};") && outside.is_match(r#""try: pegboard list""#));
    for (module, source) in sources() {
        if core.iter().any(|room| is_within(&module, room))
            && !module.contains("folder")
            // This one only knows a message's command when it reads one.
            && !module.ends_with("headline")
            && !module.contains("templates")
            && !module.contains("assets")
        {
            let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
            assert_eq!(outside.find(code), None, "in {module}");
        }
    }
}
