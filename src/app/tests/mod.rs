//! The core at work with no process and no disk: on memory storage, and a made-up clock.

mod backups;
mod converging;
mod dailies;
mod fleet_puzzles;
mod friends;
mod history;
mod matches;
mod power_cuts;
mod puzzles;
mod training;
mod turns;

use std::sync::{Arc, Mutex};

use itertools::Itertools;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::*;
use crate::saves::storage::{Area, MemoryStorage, Storage};
use crate::util::dice::Dice;
use crate::util::progress::UNWATCHED;

/// Its clock stands still until a test moves it, two hours east of Greenwich, or three in summer.
struct MadeUpHost {
    now: Mutex<Timestamp>,
    dice: Mutex<Dice>,
}

impl Host for MadeUpHost {
    fn now(&self) -> Timestamp {
        *self.now.lock().unwrap()
    }

    fn time_zone(&self) -> TimeZone {
        TimeZone::posix("EET-2EEST,M3.5.0/3,M10.5.0/4").unwrap()
    }

    fn fresh_seed(&self) -> [u8; 32] {
        let mut dice = self.dice.lock().unwrap();
        std::array::from_fn(|_| dice.roll() as u8)
    }
}

/// One player's device.
#[derive(derive_more::Deref)]
struct Device {
    #[deref]
    app: App,
    storage: Arc<MemoryStorage>,
    host: Arc<MadeUpHost>,
}

impl Device {
    /// It is noon there on 10 March 2026. Devices of different names have different luck.
    fn new(name: &str) -> Self {
        let now = Mutex::new("2026-03-10T10:00:00Z".parse().unwrap());
        let host = Arc::new(MadeUpHost { now, dice: Mutex::new(Dice::new("device", name)) });
        let storage = Arc::new(MemoryStorage::default());
        Self { app: App::new(storage.clone(), host.clone()), storage, host }
    }

    /// Gives every answer its default, types `yovy` for any secret, and takes any fleet.
    fn set_up(&self, mut new: NewGame) -> SetupStep {
        loop {
            new = match self.begin(&new).unwrap() {
                SetupStep::HandOver => new.handed_over(),
                SetupStep::Ask => new.answered(),
                SetupStep::TypeSecret(rules) => new.with_secret(rules.read("yovy").unwrap()),
                SetupStep::PlaceFleet(draft) => new.with_fleet(draft.fleet.unwrap()),
                done => return done,
            }
        }
    }

    fn start(&self, new: NewGame) -> GameId {
        match self.set_up(new) {
            SetupStep::Begun(game, _) => game,
            _ => panic!("no game began"),
        }
    }

    /// Types each word at a game, and names the notices that each brings.
    fn play(&self, game: &GameId, typed: &str) -> Vec<String> {
        with_game!(self.open(game).unwrap(), game => {
            let (mut session, _) = game.play(Arrival::default()).unwrap();
            let mut answer = |word| {
                let intent = match word {
                    "yes" => Intent::Yes,
                    "no" => Intent::No,
                    _ => session.read(word).unwrap(),
                };
                let notices = session.handle(intent).unwrap();
                name_all(&mut session, notices).join(", ")
            };
            typed.split_whitespace().map(&mut answer).collect()
        })
    }

    /// Starts a game, types each word at it, and says how it then stands.
    fn played(&self, new: NewGame, typed: &str) -> Summary {
        let game = self.start(new);
        self.play(&game, typed);
        self.summary(&game).unwrap()
    }

    fn text(&self, game: &GameId) -> String {
        String::from_utf8(self.history.bytes(game).unwrap()).unwrap()
    }

    /// Changes a save as an editor would.
    fn edit(&self, game: &GameId, change: impl Fn(String) -> String) {
        let key = Area::Games.key(format!("{:06}.ron", game.number().unwrap()));
        self.storage.overwrite(&key, change(self.text(game)).as_bytes()).unwrap();
    }

    fn exported(&self) -> Vec<u8> {
        let mut text = Vec::new();
        self.export(&mut text, UNWATCHED).unwrap();
        text
    }

    fn try_import(&self, text: &[u8]) -> anyhow::Result<Vec<Imported>> {
        let key = Area::Elsewhere(0).key("sent");
        self.storage.overwrite(&key, text)?;
        self.import(vec![(Area::Games, key)], UNWATCHED)
    }

    /// Imports a text, and says what was done with each log.
    fn take_in(&self, text: impl AsRef<[u8]>) -> String {
        let result =
            |it: Imported| it.result.map_or("unreadable".into(), |it| it.merged.to_string());
        self.try_import(text.as_ref()).unwrap().into_iter().map(result).join(" ")
    }

    fn trash(&self, game: &GameId) {
        self.delete(std::slice::from_ref(game)).unwrap().for_each(|moved| drop(moved.unwrap()));
    }

    /// Answers the first puzzle that training asks.
    fn train(&self, rightly: bool) -> anyhow::Result<()> {
        let mut trainer =
            self.training(UNWATCHED)?.begin(self, RoundOrder { count: 1, game: None });
        let exercise = trainer.current().unwrap();
        let AnyGame::Mastermind(terms) = exercise.position.terms() else { panic!() };
        let judged = terms
            .rules
            .codes()
            .into_iter()
            .flat_map(|code| exercise.judge(AnyGame::Mastermind(code)));
        let answer = judged.into_iter().find(|it| it.passes() == rightly);
        answer.map_or(Ok(()), |answer| trainer.record(&answer))
    }

    fn wait_hours(&self, hours: i64) {
        *self.host.now.lock().unwrap() += SignedDuration::from_hours(hours);
    }
}

fn mastermind() -> NewGame {
    NewGame::of(AnyGame::Mastermind(Default::default()))
}

/// The secret is `yovy`.
fn typed() -> NewGame {
    mastermind().with_typed_secret()
}

fn battleship() -> NewGame {
    NewGame::of(Preset::Quick.terms())
}

/// Does the work that the notices ask for at once.
fn name_all<G: Engine>(session: &mut Session<G>, notices: Vec<Notice<G>>) -> Vec<String> {
    let name = |notice| match notice {
        Notice::Work(task) => {
            let notices = session.complete(task.run(UNWATCHED).unwrap()).unwrap();
            name_all(session, notices).join(", ")
        }
        Notice::AlreadyBegun => "already begun".into(),
        Notice::TornWrite => "torn".into(),
        Notice::Board => "board".into(),
        Notice::Refused(why) => format!("refused: {why}"),
        Notice::Confirm(doubt, _) => format!("sure of {doubt:?}?"),
        Notice::Hint { named: None, is_first_help: true, .. } => "first nudge".into(),
        Notice::Hint { named: None, .. } => "nudge".into(),
        Notice::Hint { named: Some(named), .. } => format!("hint {named}"),
        Notice::Verdict(review) => G::verdicts(&review)[0].grade.to_string(),
        Notice::OnlyLuckIsLeft => "only luck".into(),
        Notice::Ended(_) => "ended".into(),
        Notice::Accuracy(accuracy) => format!("accuracy {accuracy:.0}"),
    };
    notices.into_iter().map(name).filter(|name: &String| !name.is_empty()).collect()
}
