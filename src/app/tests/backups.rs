//! A backup is never made worse, and says truly what it holds.

use super::*;

impl Device {
    /// The kinds of log that would be lost if this history's export replaced an earlier one.
    fn would_lose(&self, earlier: &[u8]) -> Vec<LogKind> {
        let new = self.export(&mut Vec::new(), UNWATCHED).unwrap();
        self.losses(earlier, &new).unwrap().into_iter().map(|loss| loss.kind).collect()
    }

    fn overwrite(&self, area: Area, change: impl Fn(Vec<u8>) -> Vec<u8>) {
        let key = area.key(self.storage.names(area).unwrap().remove(0));
        self.storage.overwrite(&key, &change(self.storage.read(&key).unwrap())).unwrap();
    }

    fn brings_back(&self, text: &[u8]) -> Vec<bool> {
        self.try_import(text)
            .unwrap()
            .into_iter()
            .map(|it| it.result.unwrap().was_deleted)
            .collect()
    }
}

fn with_three_games() -> (Device, Vec<u8>) {
    let device = Device::new("Ada");
    let named = battleship().given("René".parse().ok(), None);
    device.played(named, "a1 b2");
    (0..2).for_each(|_| drop(device.played(typed(), "rrrr oooo")));
    (0..2).for_each(|_| device.train(false).unwrap());
    let backup = device.exported();
    (device, backup)
}

fn replacing(old: &str, new: &'static [u8]) -> impl Fn(Vec<u8>) -> Vec<u8> {
    move |bytes| {
        let at = memchr::memmem::rfind(&bytes, old.as_bytes()).unwrap();
        [&bytes[..at], new, &bytes[at + old.len()..]].concat()
    }
}

type Spoiling = Box<dyn Fn(Vec<u8>) -> Vec<u8>>;

/// Ways in which the first save can go bad.
fn spoilings() -> Vec<Spoiling> {
    vec![
        Box::new(|_| Vec::new()),
        Box::new(|bytes| vec![0; bytes.len()]),
        Box::new(|bytes| [&bytes, &b"x\n"[..]].concat()),
        Box::new(replacing("Pegboard", b"Pegbord")),
        Box::new(replacing("Record", b"Recrd")),
        Box::new(replacing("é", b"\xe9")),
        Box::new(replacing("format: 4", b"format: 99")),
    ]
}

#[test]
fn a_history_that_has_only_grown_loses_nothing() {
    let (device, backup) = with_three_games();
    device.play(&GameId::Numbered(2), "yovy");
    device.played(typed(), "");
    device.train(true).unwrap();
    assert_eq!(device.would_lose(&backup), []);
    assert_eq!(device.would_lose(&backup[..backup.len() / 2]), []);
}

#[test]
fn another_computer_would_lose_all_until_it_imports_it() {
    let ((_, backup), other) = (with_three_games(), Device::new("other"));
    other.played(typed(), "yovy");
    assert_eq!(other.would_lose(&backup), [&[LogKind::Game; 3][..], &[LogKind::Training]].concat());
    other.take_in(&backup);
    assert_eq!(other.would_lose(&backup), []);
}

#[test]
fn a_log_that_has_gone_bad_or_lost_its_end_does_not_replace_a_good_one() {
    let first_line =
        |bytes: Vec<u8>| bytes.split_inclusive(|&it| it == b'\n').next().unwrap().into();
    for spoil in spoilings().into_iter().chain([Box::new(first_line) as _]) {
        let (device, backup) = with_three_games();
        device.overwrite(Area::Games, spoil);
        assert_eq!(device.would_lose(&backup), [LogKind::Game]);
        assert_eq!(device.would_lose(&device.exported()), []);
    }
    let (device, backup) = with_three_games();
    device.overwrite(Area::Training, replacing("Record", b"Recrd"));
    assert_eq!(device.would_lose(&backup), [LogKind::Training]);
}

#[test]
fn an_export_counts_and_warns_of_what_an_import_will_find() {
    for spoil in spoilings() {
        let ((device, _), mut text) = (with_three_games(), Vec::new());
        device.overwrite(Area::Games, spoil);
        device.overwrite(Area::Training, replacing("Record", b"Recrd"));
        let exported = device.export(&mut text, UNWATCHED).unwrap();
        let imported = Device::new("other").try_import(String::from_utf8(text).unwrap().as_bytes());
        let (taken, refused): (Vec<_>, Vec<_>) =
            imported.unwrap().into_iter().partition(|it| it.result.is_ok());
        assert_eq!((exported.games, taken.len()), (2, 2));
        assert_eq!(exported.damaged.len(), refused.len());
        assert_eq!(exported.damaged.len() + exported.left_out.len(), 2);
    }
}

#[test]
fn a_deleted_game_may_go_from_a_backup_until_it_is_brought_back() {
    let (device, backup) = with_three_games();
    device.trash(&GameId::Numbered(1));
    device.storage.adopt(Area::Trash.key("000001.ron"), None);
    assert_eq!(device.would_lose(&backup), []);
    assert_eq!(device.brings_back(&backup), [true, false, false, false]);
    assert_eq!(device.brings_back(&backup), [false; 4]);
    device.edit(&GameId::Numbered(4), |_| String::new());
    assert_eq!(device.would_lose(&backup), [LogKind::Game]);
}

#[test]
fn a_game_that_an_earlier_release_deleted_is_known_by_the_trash() {
    let (device, backup) = with_three_games();
    device.trash(&GameId::Numbered(2));
    device.storage.overwrite(&Area::Traces.key("000002"), &[]).unwrap();
    assert_eq!(device.would_lose(&backup), []);
}

#[test]
fn an_imported_retry_names_its_original_by_the_number_here() {
    let identity = regex::Regex::new(r" identity: Some\(\d+\),").unwrap();
    for (after, fresh, has_identity) in itertools::iproduct!([0, 1], [false, true], [true, false]) {
        let (here, there) = (Device::new("here"), Device::new("there"));
        let original = there.played(typed(), "rrrr yovy").id;
        let retry = there.retry(&original, Some(after), fresh).unwrap();
        there.edit(
            &retry,
            |text| if has_identity { text } else { identity.replace(&text, "").into() },
        );
        let named = |device: &Device, game| device.summary(&game).unwrap().retry.unwrap().of;
        assert_eq!(named(&there, retry.clone()).as_deref(), Some("1"));

        here.played(battleship(), "");
        here.take_in(there.text(&retry));
        assert_eq!(named(&here, GameId::Numbered(2)), None);
        here.take_in(there.exported());
        let can_be_told = has_identity || !fresh || after > 0;
        assert_eq!(named(&here, GameId::Numbered(2)).as_deref(), can_be_told.then_some("3"));
    }
}

#[test]
fn a_log_that_could_not_be_extended_is_not_called_a_fork() {
    let (here, there) = (Device::new("here"), Device::new("there"));
    let game = there.played(typed(), "rrrr").id;
    there.train(false).unwrap();
    here.take_in(there.exported());
    there.play(&game, "oooo");
    there.train(false).unwrap();
    let held = [Area::Games, Area::Training]
        .map(|area| here.storage.lock(&area.key(here.storage.names(area).unwrap().remove(0))));
    assert_eq!(here.take_in(there.exported()), "unreadable unreadable");
    drop(held);
    assert_eq!(here.take_in(there.exported()), "extended extended");
}

impl Device {
    fn review_all(&self) {
        self.assess_all(&self.stats(UNWATCHED).unwrap().unassessed, UNWATCHED).unwrap();
    }

    /// The games that the statistics still wait for, and the accuracies so far.
    fn reviewed(&self) -> (Vec<GameId>, Vec<f64>) {
        let stats = self.stats(UNWATCHED).unwrap();
        (stats.unassessed, stats.groups.values().flat_map(|it| it.practice.accuracies()).collect())
    }
}

fn with_two_reviews() -> (Device, String) {
    let device = Device::new("Ada");
    for guesses in ["rrrr rrro yovy", "rygb yovy"] {
        device.played(typed(), guesses);
        device.wait_hours(1);
    }
    device.review_all();
    let backup = String::from_utf8(device.exported()).unwrap();
    (device, backup)
}

#[test]
fn the_reviews_go_along_with_an_export() {
    let ((there, backup), here) = (with_two_reviews(), Device::new("here"));
    here.wait_hours(2);
    assert_eq!(here.take_in(backup.replace('\n', "\r\n")), "added added");
    assert_eq!((here.reviewed(), here.reviewed().1.len()), (there.reviewed(), 2));
    assert_eq!(here.exported(), backup.as_bytes());
    // They are no part of the history, so a backup may lose them.
    let without = Device::new("without");
    without.take_in(backup.lines().filter(|line| !line.starts_with("// Review")).join("\n"));
    assert_eq!((without.reviewed().0.len(), without.would_lose(backup.as_bytes())), (2, vec![]));
}

#[test]
fn a_review_is_not_trusted_if_it_or_its_save_was_edited() {
    let (there, backup) = with_two_reviews();
    let other_guess = (r#""rygb", black: 0, white: 1"#, r#""bbbb", black: 0, white: 0"#);
    let (review, name) = (backup.lines().find(|it| it.starts_with("// Review")).unwrap(), 10..42);
    for (old, new) in
        [other_guess, ("accuracy:Some(", "accuracy:Some(1"), (&review[name], "../games/000009.ron")]
    {
        let here = Device::new("here");
        here.wait_hours(2);
        assert_eq!(here.take_in(backup.replacen(old, new, 1)), "added added");
        assert_eq!(here.reviewed(), (vec![GameId::Numbered(2)], there.reviewed().1[..1].into()));
        here.review_all();
        assert_eq!(here.reviewed() == there.reviewed(), (old, new) != other_guess);
        assert!(here.storage.names(Area::Cache).unwrap().iter().all(|name| !name.contains('/')));
    }
}

#[test]
fn many_logs_keep_their_order_among_copies_forks_and_damage() {
    let (there, here) = (Device::new("there"), Device::new("here"));
    let model = there.text(&there.played(typed(), "rrrr").id);
    let game = |nth: usize| model.replacen("2026", &(1700 + nth).to_string(), 1);
    let odd = [game(150), game(151).replace("rrrr", "bbbb"), game(0).replace("Record", "Recrd")];
    let text = (0..152).map(game).chain(odd).chain((152..300).map(game)).join("");
    let results = [&["added"; 152][..], &["known", "forked", "unreadable"], &["added"; 148]];
    assert_eq!(here.take_in(text), results.concat().join(" "));
    for (number, nth) in [(1, 0), (129, 128), (152, 151), (154, 152), (301, 299)] {
        assert_eq!(here.text(&GameId::Numbered(number)), game(nth));
    }
    let outlines =
        || here.index().unwrap().sound().map(|(id, it)| (id.clone(), it.clone())).collect_vec();
    let by_the_import = outlines();
    here.storage.adopt(Area::Cache.key("index-games"), None);
    assert_eq!((by_the_import.len(), by_the_import), (301, outlines()));
}
