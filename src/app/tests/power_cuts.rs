//! Random games on the memory store, with the power cut at every write and sync.

use jiff::Timestamp;

use super::*;
use crate::app::play::GameWriter;
use crate::games::{Action, State};
use crate::log::memory::{Disk, Fuse, MemoryStore};
use crate::log::{Journal, JournalError};
use crate::saves::Header;
use crate::saves::tests::{Sample, save_of};
use crate::util::dice::Dice;

const MOVES_A_GAME: usize = 12;

fn open<G: Sample + Engine>(store: &MemoryStore) -> anyhow::Result<GameWriter<G>> {
    let save = save_of::<G>(&store.disk().bytes);
    let journal = Journal::open(Box::new(store.clone()), |_| Ok(save.log.opening().clone()))?;
    GameWriter::new(&Device::new(""), Some(journal), save)
}

/// Opens the game and makes one action. Returns the last state that a player was shown.
fn visit<G: Sample + Engine>(disk: &mut Disk, action: &Action<G>) -> Option<State<G>> {
    let store = MemoryStore::from(disk.clone());
    let shown = open::<G>(&store).ok().map(|mut writer| {
        let _ = writer.act(action.clone());
        writer.state().clone()
    });
    *disk = Disk { fuse: Fuse::default(), ..store.disk().clone() };
    shown
}

/// Starts again as a player would: on the save, or if a hole has damaged it, on its sound part.
fn recover<G: Sample + Engine>(disk: &Disk) -> State<G> {
    let opened = open::<G>(&disk.clone().into()).or_else(|error| {
        assert!(matches!(error.downcast_ref(), Some(JournalError::Damaged(_))), "{error}");
        assert!(disk.bytes.contains(&0), "only a hole is damage: {error}");
        let save = save_of::<G>(&disk.bytes);
        open(&MemoryStore::holding(save.header.text(save.log.records())?))
    });
    opened.unwrap().state().clone()
}

/// How many cuts lost a move that was shown, or left half of one; and how many cuts there were.
fn simulate<G: Sample + Engine>(seed: u64, ignores_sync: bool) -> (usize, usize) {
    let dice = &mut Dice::nth("power", seed, 0);
    let deal = G::sample(dice, &mut Dice::nth("power", seed, 1));
    let text = Header::new(Timestamp::UNIX_EPOCH, Source::Random, None, deal).text::<()>(&[]);
    let mut disk = Disk { ignores_sync, ..MemoryStore::holding(text.unwrap()).disk().clone() };
    let (mut lost, mut cuts) = (0, 0);
    for _ in 0..MOVES_A_GAME {
        let before = recover::<G>(&disk);
        let action = Action::Move(G::any_move(&before.view(Seat::First), dice));
        let after = visit(&mut disk.clone(), &action).unwrap();
        let mut survivors = Vec::new();
        // More steps than a visit can take, so the last cut comes after all of it.
        for steps in 0..=10 {
            let mut cut = Disk { fuse: Fuse::of(steps), ..disk.clone() };
            let shown = visit(&mut cut, &action);
            // The process may die alone, and the power fail only during the next visit.
            survivors.push(cut.clone());
            cut.cut_power(dice);
            let found = recover::<G>(&cut);
            let is_whole = match shown {
                Some(shown) => found == after || found == shown,
                None => found == after || found == before || !disk.synced.eq(&disk.bytes),
            };
            (lost, cuts) = (lost + usize::from(!is_whole), cuts + 1);
            survivors.extend(open::<G>(&cut.clone().into()).is_ok().then_some(cut));
        }
        disk = survivors.swap_remove(dice.below(survivors.len()));
    }
    (lost, cuts)
}

fn both_games(ignores_sync: bool) -> (usize, usize) {
    let games = (0..8).flat_map(|seed| {
        [simulate::<Mastermind>(seed, ignores_sync), simulate::<Battleship>(seed, ignores_sync)]
    });
    games.fold((0, 0), |(lost, cuts), game| (lost + game.0, cuts + game.1))
}

#[test]
fn no_power_cut_loses_a_shown_move_or_leaves_half_of_one() {
    assert_eq!(both_games(false), (0, 2112));
}

#[test]
fn without_the_sync_shown_moves_are_lost() {
    let (lost, cuts) = both_games(true);
    assert!(lost > cuts / 4, "{lost} of {cuts}");
}
