//! One seeded suite for both games: whatever is played, the log is the game.

use jiff::Timestamp;
use proptest::prelude::*;
use proptest::sample::Index;

use super::format::Deal;
use super::*;
use crate::games::battleship::{self, Fleet, Lineup, Setup, Volley};
use crate::games::mastermind::{self, Code};
use crate::games::{Action, Seat, State};
use crate::games::{Battleship, Mastermind};
use crate::log::memory::MemoryStore;
use crate::log::{Journal, line};
use crate::util::dice::Dice;
use crate::util::testing::cases;

pub trait Sample: Saved {
    /// A deal whose terms are rolled from `open`, and its secret from `hidden`.
    fn sample(open: &mut Dice, hidden: &mut Dice) -> Deal;
    /// A move at random, which may be illegal.
    fn any_move(view: &Self::View, dice: &mut Dice) -> Self::Move;
}

impl Sample for Mastermind {
    fn sample(open: &mut Dice, hidden: &mut Dice) -> Deal {
        let (pegs, colors) = (open.pick(&[2, 3]), open.pick(&[3, 4, 5]));
        let rules = mastermind::Rules::new(pegs, colors, open.pick(&[true, false])).unwrap();
        let terms = mastermind::Terms { rules, tries: open.pick(&[None, Some(6)]) };
        Deal::mastermind(terms, rules.deal(hidden), open)
    }

    fn any_move(view: &mastermind::View, dice: &mut Dice) -> Code {
        view.terms.rules.deal(dice)
    }
}

impl Sample for Battleship {
    fn sample(open: &mut Dice, hidden: &mut Dice) -> Deal {
        let [no_touch, shoot_again] = [(); 2].map(|()| open.pick(&[true, false]));
        let (lineup, side) =
            open.pick(&[(Lineup::TEN, 10), (Lineup::FIVE, 10), (Lineup::THREE, 6)]);
        let rules = battleship::Rules { lineup, no_touch, size: side.try_into().unwrap() };
        let salvo = !shoot_again && open.pick(&[true, false]);
        Deal::battleship(
            Setup {
                terms: battleship::Terms { rules, shoot_again, salvo, ..Default::default() },
                name: Default::default(),
                player: Fleet::deal(rules, open),
                computer: Fleet::deal(rules, hidden),
                opponent_seed: open.roll(),
                memory: Default::default(),
                friend: None,
                sender: None,
            },
            open,
        )
    }

    fn any_move(view: &battleship::View, dice: &mut Dice) -> Volley {
        let tried = (!view.target.untried()).iter().take(1);
        dice.shuffled(view.target.untried().iter().chain(tried))
            .into_iter()
            .take(view.volley_size())
            .collect()
    }
}

pub fn save_of<G: Sample>(bytes: impl AsRef<[u8]>) -> Save<G> {
    G::narrow(parse(bytes).unwrap()).unwrap()
}

fn parse(bytes: impl AsRef<[u8]>) -> Result<AnySave, Error> {
    AnySave::parse(&GameId::Numbered(1), "a save".into(), bytes.as_ref())
}

/// Plays at random to the end. After each record: the file so far, and the state.
fn play<G: Sample>(seed: u64, secret: usize) -> Vec<(String, State<G>)> {
    let (mut dice, at) = (Dice::nth("open", seed, 0), Timestamp::UNIX_EPOCH);
    let deal = G::sample(&mut dice, &mut Dice::nth("hidden", seed, secret));
    let header = line::continuation(&[], &[Header::new(at, Source::Random, None, deal)]).unwrap();
    let opening = save_of::<G>(&header).log.state().clone();
    let store = MemoryStore::holding(header);
    let mut journal = Journal::open(Box::new(store.clone()), |_| Ok(opening.clone())).unwrap();
    let mut history = vec![(store.text(), opening)];
    for _ in 0..100_000 {
        let state = journal.log().state();
        let action = match (dice.below(2000), G::any_move(&state.view(state.turn()), &mut dice)) {
            (0, _) => Action::Resign,
            (1..50, _) => Action::Nudge,
            (50..100, chosen) => Action::Hint(chosen),
            (_, chosen) => Action::Move(chosen),
        };
        if journal.commit(|draft| draft.run(action, at)).unwrap().is_ok() {
            history.push((store.text(), journal.log().state().clone()));
        }
        if journal.log().state().is_over() {
            return history;
        }
    }
    panic!("the game never ended")
}

fn every_prefix_folds_to_the_state_then<G: Sample>(seed: u64) {
    for (file, state) in play::<G>(seed, 0) {
        let save = save_of::<G>(file);
        save.summary.check_sound().unwrap();
        assert_eq!(save.log.state(), &state);
        assert_eq!(save.frames(Seat::First)[state.moves()], state);
    }
}

fn the_same_answers_give_the_same_view<G: Sample>(seed: u64) {
    let records = |file: &str| file.split_once('\n').unwrap().1.to_owned();
    let pairs = play::<G>(seed, 0).into_iter().zip(play::<G>(seed, 1));
    let alike = pairs.take_while(|((one, state), (other, _))| {
        records(one) == records(other) && !state.is_over()
    });
    let views = Vec::from_iter(
        alike.map(|((_, one), (_, other))| [one, other].map(|it| it.view(Seat::First))),
    );
    assert!(!views.is_empty() && views.iter().all(|[one, other]| one == other));
}

/// Whatever is done to a record, the moves before it are read as they were played.
fn a_mutated_save_keeps_its_sound_part<G: Sample>(seed: u64, at: Index, cut: usize, put: &[u8]) {
    let history = play::<G>(seed, 0);
    let mut bytes = history[history.len().min(12) - 1].0.clone().into_bytes();
    let header = history[0].0.len();
    let at = header + at.index(bytes.len() - header);
    bytes.splice(at..bytes.len().min(at + cut), put.iter().copied());
    let intact = history.iter().rposition(|(file, _)| file.len() <= at).unwrap();
    let [read, played] = [&bytes, history[intact].0.as_bytes()].map(save_of::<G>);
    assert_eq!(&read.log.records()[..intact], played.log.records());
}

/// Whatever is done to a header, the save is refused by its line, or its records are checked anew.
fn a_mutated_header_is_refused_or_is_another_game<G: Sample>(seed: u64, at: Index, put: u8) {
    let (file, state) = play::<G>(seed, 0).swap_remove(1);
    let (mut bytes, header) = (file.clone().into_bytes(), file.find('\n').unwrap());
    bytes[at.index(header)] = put;
    match parse(bytes).map(|save| G::narrow(save).unwrap()) {
        Ok(save) => {
            assert!(save.header != save_of::<G>(&file).header || *save.log.state() == state)
        }
        Err(error) => assert!(matches!(error, Error::Damaged { .. } | Error::Newer { .. })),
    }
}

fn a_typed_move_reads_back_the_same<G: Sample>(text: &str) {
    let (_, state) = &play::<G>(1, 0)[0];
    match state.read(text) {
        Ok(chosen) => assert_eq!(state.read(&chosen.to_string()).unwrap(), chosen),
        Err(reason) => assert!(!reason.to_string().contains(crate::util::plain::is_control)),
    }
}

macro_rules! suite {
    ($name:ident, $game:ty) => {
        mod $name {
            use super::*;

            proptest! {
                #![proptest_config(cases(6))]
                #[test]
                fn prefixes(seed: u64) {
                    every_prefix_folds_to_the_state_then::<$game>(seed);
                }
            }

            proptest! {
                #![proptest_config(cases(96))]
                #[test]
                fn views(seed: u64) {
                    the_same_answers_give_the_same_view::<$game>(seed);
                }

                #[test]
                fn mutations(seed: u64, at: Index, cut in 0..9usize, put: Vec<u8>, keep in 0..4usize) {
                    let put = &put[..put.len().min(keep)];
                    a_mutated_save_keeps_its_sound_part::<$game>(seed, at, cut, put);
                }

                #[test]
                fn headers(seed: u64, at: Index, put: u8) {
                    a_mutated_header_is_refused_or_is_another_game::<$game>(seed, at, put);
                }

                #[test]
                fn typed_lines(text in "[roy1-3a-k, ]{0,4}|(?s:.){0,6}") {
                    a_typed_move_reads_back_the_same::<$game>(&text);
                }
            }
        }
    };
}
suite!(pegs, Mastermind);
suite!(ships, Battleship);
