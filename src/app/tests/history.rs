//! A history that moves between computers, that is edited, or that had a wrong clock.

use super::*;

const YEAR: i64 = 365 * 24;

impl Device {
    fn newest_of_each_kind(&self) -> [Option<u32>; 3] {
        [Wanted::Saved, Wanted::Unfinished, Wanted::Finished]
            .map(|wanted| self.newest(wanted, &mut Vec::new()).ok()?.number())
    }

    fn attempts_and_due(&self) -> [usize; 2] {
        let training = self.training(UNWATCHED).unwrap();
        [training.attempts, training.due()]
    }
}

#[test]
fn training_adds_up_in_either_direction_and_goes_on_without_forking() {
    let (here, there) = (Device::new("here"), Device::new("there"));
    (0..5)
        .try_for_each(|_| here.train(false))
        .and((0..2).try_for_each(|_| there.train(false)))
        .unwrap();
    assert_eq!(
        [here.take_in(there.exported()), here.take_in(there.exported())],
        ["added", "known"]
    );
    there.take_in(here.exported());
    here.train(false).and(there.train(false)).unwrap();
    assert_eq!(here.take_in(there.exported()), "extended known");
    assert_eq!([&here, &there].map(|it| it.attempts_and_due()[0]), [9, 8]);
}

#[test]
fn old_games_that_are_imported_are_not_the_newest() {
    let (device, old) = (Device::new("Ada"), Device::new("old"));
    old.wait_hours(-YEAR);
    (0..32).for_each(|nth| drop(old.played(typed(), ["yovy", ""][nth % 2])));
    device.played(typed(), "rygb oryo ovvy bbbb yovy");
    device.played(typed(), "");
    let before = (device.newest_of_each_kind(), device.attempts_and_due()[1]);
    device.take_in(old.exported());
    assert!(before.1 > 0 && device.attempts_and_due()[1] >= before.1);
    assert_eq!((device.newest_of_each_kind(), before.0), (before.0, [Some(2), Some(2), Some(1)]));
    assert!(matches!(
        device.menu(None).entry('r').unwrap().activity(),
        Ok(Activity::Play(GameId::Numbered(2)))
    ));
}

#[test]
fn the_index_gives_way_to_an_edit_and_survives_any_garbling() {
    let device = Device::new("Ada");
    let game = device.played(typed(), "rrrr yovy").id;
    assert_eq!(device.newest_of_each_kind(), [Some(1), None, Some(1)]);
    device.edit(&game, |text| text.lines().take(2).join("\n"));
    assert_eq!(device.newest_of_each_kind(), [Some(1), Some(1), None]);

    let key = Area::Cache.key("index-games");
    let kept = device.storage.read(&key).unwrap();
    for at in 0..kept.len() {
        let mut garbled = kept.clone();
        garbled[at] ^= 1;
        device.storage.overwrite(&key, &garbled).unwrap();
        assert_eq!(device.newest_of_each_kind(), [Some(1), Some(1), None]);
    }
}

#[test]
fn a_damaged_log_in_an_export_spoils_no_other_and_is_named_by_its_line() {
    let (here, there) = (Device::new("here"), Device::new("there"));
    let games = [(); 3].map(|()| here.played(typed(), "rrrr").id);
    here.edit(&games[1], |text| text.replace("black: 0", "black: 1"));
    let imported = there.try_import(&here.exported()).unwrap();
    assert_eq!(imported.iter().map(|it| it.result.is_ok()).collect_vec(), [true, false, true]);
    assert!(imported[1].result.as_ref().unwrap_err().to_string().starts_with("sent: line 7: "));
}

#[test]
fn a_game_from_a_clock_that_was_ahead_is_not_the_newest_for_ever() {
    let device = Device::new("Ada");
    device.wait_hours(10 * YEAR);
    device.played(typed(), "yovy");
    device.wait_hours(-10 * YEAR);
    assert_eq!(device.newest_of_each_kind()[2], Some(1));
    device.played(typed(), "yovy");
    assert_eq!(device.newest_of_each_kind()[2], Some(2));
}

#[test]
fn a_puzzle_missed_under_a_wrong_clock_comes_back_and_goes_once_it_is_solved() {
    for wrong_by in [10 * YEAR, 3, -YEAR] {
        let device = Device::new("Ada");
        device.wait_hours(wrong_by);
        device.train(false).unwrap();
        device.wait_hours(-wrong_by);
        assert_eq!(device.attempts_and_due(), [1, 1]);
        device.train(true).unwrap();
        assert_eq!(device.attempts_and_due(), [2, 0]);
    }
}

#[test]
fn the_sound_part_of_a_damaged_training_log_travels() {
    let (here, there) = (Device::new("here"), Device::new("there"));
    (0..3).try_for_each(|_| here.train(false)).unwrap();
    let damaged = String::from_utf8(here.exported()).unwrap().replace("Record(n: 3", "Recrd(n: 3");
    assert_eq!((&*there.take_in(damaged), there.attempts_and_due()[0]), ("unreadable", 2));
}

#[test]
fn a_copy_that_takes_each_change_holds_the_same_history() {
    let (device, copy) = (Device::new("tab"), Device::new("copy"));
    let catch_up = || {
        device
            .storage
            .take_changes()
            .into_iter()
            .for_each(|(key, bytes)| copy.storage.adopt(key, bytes))
    };
    let [kept, deleted] = [typed(), typed()].map(|new| device.start(new));
    catch_up();
    device.play(&kept, "rrrr");
    device.trash(&deleted);
    catch_up();
    assert_eq!((device.storage.take_changes(), copy.storage.take_changes()), (vec![], vec![]));
    assert_eq!((copy.exported(), copy.game_ids().unwrap()), (device.exported(), vec![kept]));
}
