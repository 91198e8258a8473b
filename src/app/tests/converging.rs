//! Three histories that are played on, trained on, deleted from and merged at random, with the
//! power cut at every write. Nothing is lost, and in the end they agree.

use std::collections::BTreeSet;

use super::*;
use crate::games::mastermind::{Rules, Terms};

const STEPS: usize = 30;

#[derive(Clone, Debug)]
enum Deed {
    Begin { is_daily: bool },
    Guess(GameId, String),
    Train,
    Delete(GameId),
    Import(Vec<u8>),
}

impl Device {
    fn copy(&self) -> Self {
        let storage = Arc::new(self.storage.copy());
        Self { app: App::new(storage.clone(), self.host.clone()), storage, host: self.host.clone() }
    }

    fn try_to(&self, deed: &Deed) -> anyhow::Result<()> {
        let small = NewGame::of(AnyGame::Mastermind(Terms {
            rules: Rules::new(2, 3, true)?,
            tries: Some(3),
        }));
        match deed {
            Deed::Begin { is_daily: true } => drop(self.begin(&self.daily(small, None)?)?),
            Deed::Begin { .. } => drop(self.begin(&small)?),
            Deed::Guess(game, guess) => with_game!(self.open(game)?, game => {
                let (mut session, _) = game.play(Arrival::default())?;
                session.handle(session.read(guess)?)?;
            }),
            Deed::Train => self.train(false)?,
            Deed::Delete(game) => {
                self.delete(std::slice::from_ref(game))?.try_for_each(|it| it.map(drop))?
            }
            Deed::Import(text) => {
                self.try_import(text)?.into_iter().try_for_each(|it| it.result.map(drop))?
            }
        }
        Ok(())
    }

    /// Every state that a log in these areas has been in: its header, and then each event more.
    fn states(&self, areas: &[Area]) -> BTreeSet<String> {
        let mut states = BTreeSet::new();
        for key in areas.iter().flat_map(|&area| {
            self.storage.names(area).unwrap().into_iter().map(move |it| area.key(it))
        }) {
            let (text, mut state) =
                (String::from_utf8(self.storage.read(&key).unwrap()).unwrap(), String::new());
            for line in text.split_inclusive('\n').filter(|line| line.ends_with('\n')) {
                state += line.split_once("event:").map_or(line, |(_, event)| event);
                states.insert(state.clone());
            }
        }
        states
    }

    /// All that the player is told of the history as a whole.
    fn totals(&self) -> String {
        let stats = self.stats(UNWATCHED).unwrap();
        let results = |it: &stats::Results| (it.played(), it.wins());
        let groups =
            stats.groups.values().map(|it| [&it.counted, &it.practice].map(results)).collect_vec();
        let (schedule, errors) = self.history.schedule(self.now()).unwrap();
        assert!(stats.broken.is_empty() && errors.is_empty());
        format!("{groups:?} {} {:?} {schedule:?}", stats.unfinished, stats.calendar.days)
    }
}

const KEPT: &[Area] = &[Area::Games, Area::Training, Area::Trash];
const SHARED: &[Area] = &[Area::Games, Area::Training];

/// Does a deed with the power cut at each of its writes in turn, and then with no cut. Gives the
/// device after one of those, and how many cuts there were.
fn under_every_cut(device: &Device, deed: &Deed, dice: &mut Dice) -> (Device, usize) {
    let (before, mut outcomes) = (device.states(KEPT), Vec::new());
    loop {
        let trial = device.copy();
        trial.storage.fuse.replace(Some(outcomes.len()));
        let done = trial.try_to(deed);
        let (shown, was_cut) = (trial.states(KEPT), trial.storage.fuse.replace(None) == Some(0));
        trial.storage.cut_power(dice);
        let after = trial.states(KEPT);
        assert!(after.is_superset(&before) && (done.is_err() || after == shown), "{deed:?}");
        if !was_cut {
            done.unwrap();
            let cuts = outcomes.len();
            return (
                if dice.below(4) == 0 { outcomes.swap_remove(dice.below(cuts)) } else { trial },
                cuts,
            );
        }
        outcomes.push(trial);
    }
}

fn converge(seed: u64) -> usize {
    let dice = &mut Dice::nth("converging", seed, 0);
    let mut devices = ["a", "b", "c"].map(|name| Device::new(&format!("{name}{seed}")));
    let mut cuts = 0;
    for _ in 0..STEPS {
        let (at, other, hours) = (dice.below(3), dice.below(3), dice.pick(&[1, 1, 9]));
        devices.iter().for_each(|device| device.wait_hours(hours));
        let game = dice.shuffled(devices[at].game_ids().unwrap()).pop();
        let deed = match (dice.below(10), game) {
            (0, _) => Deed::Train,
            (1, Some(game)) => Deed::Delete(game),
            (2..4, _) => Deed::Import(devices[other].exported()),
            (4..9, Some(game)) => {
                Deed::Guess(game, Rules::new(2, 3, true).unwrap().deal(dice).to_string())
            }
            _ => Deed::Begin { is_daily: dice.pick(&[true, false]) },
        };
        let (device, more_cuts) = under_every_cut(&devices[at], &deed, dice);
        (devices[at], cuts) = (device, cuts + more_cuts);
    }
    let everything: BTreeSet<_> = devices.iter().flat_map(|device| device.states(SHARED)).collect();
    for (to, from) in [(0, 1), (0, 2), (1, 0), (2, 1)] {
        assert!(!devices[to].take_in(devices[from].exported()).contains("unreadable"));
    }
    for device in &devices {
        assert_eq!(
            (device.states(SHARED), device.totals()),
            (everything.clone(), devices[0].totals())
        );
        assert!(device.take_in(devices[0].exported()).split_whitespace().all(|it| it == "known"));
    }
    cuts
}

#[test]
fn histories_lose_nothing_to_a_power_cut_and_agree_once_they_are_merged() {
    let cuts: usize = (0..12).map(converge).sum();
    assert!(cuts > 1000, "only {cuts} cuts");
}
