//! What must hold of each parser, whatever it is given. Each of these panics if it does not.

use std::fmt::{Debug, Display};

use itertools::Itertools;

use crate::engine::Reasoner;
use crate::engine::mastermind::{Brought, Told};
use crate::games::battleship::{self, Clue, Lineup, Report, Ship, Square, Volley};
use crate::games::fleet_puzzle::{FleetClues, Sketch};
use crate::games::mastermind::{self, LockLine, Palette, Row, Score, Spelling};
use crate::games::notes::Clues;
use crate::games::{Seat, clues_in, with_game};
use crate::saves::share_code::{Decoded, ShareCode};
use crate::saves::{AnySave, Error, GameId, LetterOutline, LogKind, Pieces, Saved, share_code};
use crate::ui::words::mastermind::score_in_words;
use crate::util::plain::is_control;

fn load(bytes: &[u8]) -> Result<AnySave, Error> {
    AnySave::parse(&GameId::Numbered(1), "a save".into(), bytes)
}

/// A save that loads writes back to the same game.
pub fn save(bytes: &[u8]) {
    let Ok(any) = load(bytes) else { return };
    with_game!(any, save => {
        let text = save.header.text(save.log.records()).expect("it can be written");
        let again = load(text.as_bytes()).ok().and_then(G::narrow);
        let again = again.expect("it loads again");
        assert!(again.summary.check_sound().is_ok() && again.summary.report.torn_bytes == 0);
        assert_eq!((&again.header, again.log.records()), (&save.header, save.log.records()));
        assert_eq!(again.frames(Seat::First), save.frames(Seat::First));
    });
}

/// Any text is safe to read as a code. Any bytes, under a true check, are refused or are a game
/// that is shared as the same game again.
pub fn shared_code(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    ShareCode::find_all(&text).into_iter().flatten().for_each(|code| drop(code.decode()));
    let code = ShareCode::new('3', bytes.into());
    if let Ok(letter) = code.letter() {
        assert_eq!(letter.share_code().letter(), Ok(letter));
        drop(LetterOutline::of(&code, Default::default()));
    }
    for code in ['1', '2', '3'].map(|version| ShareCode::new(version, bytes.into())) {
        let Ok(text) = code.decode().and_then(Decoded::played) else { continue };
        with_game!(load(text.as_bytes()).expect("it loads"), save => {
            assert!(save.summary.check_sound().is_ok() && save.summary.status.is_over());
            let message = format!("Try \"{}\", and see.", share_code::of_game(&save, save.summary.side, save.header.players().0.as_ref()).word());
            let again = ShareCode::find(&message).and_then(|it| it.decode()?.played()).expect("it reads");
            let again = load(again.as_bytes()).ok().and_then(G::narrow).expect("it loads");
            assert_eq!(again.log.state(), save.log.state());
        });
    }
}

/// A text is split into logs in their order, and each is safe to load.
pub fn bundle(bytes: &[u8]) {
    let pieces =
        |bytes| Pieces::new(bytes).into_iter().flatten().map_while(Result::ok).collect_vec();
    let whole = pieces(bytes);
    assert!(whole.is_sorted_by_key(|piece| piece.line));
    for piece in &whole {
        assert!(piece.text.len() <= 3 * bytes.len() + 1);
        save(piece.text.as_bytes());
        let kind = piece.kind.unwrap_or(LogKind::Game);
        if let Ok(log) = piece.read(kind, "a bundle") {
            let again = kind.read("a log", log.text().expect("it can be written").as_bytes());
            assert!(again.is_ok_and(|it| it.is_sound() && it.trail() == log.trail()));
        }
    }
}

pub fn typed_move(text: &str) {
    reads_back(text, |text| widest_codes().read(text));
    reads_back(text, str::parse::<mastermind::Mark>);
    for mark in mastermind::Mark::read(widest_codes(), text).into_iter().flatten().flatten() {
        assert_eq!(mark.to_string().parse(), mark.check(widest_codes()));
    }
    reads_back(text, str::parse::<Square>);
    reads_back(text, |text| Ship::read(text, Some(3), 7));
    reads_back(text, str::parse::<Volley>);
    reads_back(text, str::parse::<Lineup>);
}

pub fn clue(text: &str) {
    reads_back(text, |text| Spelling::Letters.read_clue(widest_codes(), text));
    if let Some((Ok(palette), clue)) =
        text.split_once(' ').map(|(names, clue)| (names.parse::<Palette>(), clue))
    {
        let rules =
            mastermind::Rules::new(2, palette.colors() as u8, true).expect("these rules are legal");
        let spelling = Spelling::Names(palette);
        let written = |clue: Row| {
            clue.to_string().replacen(&clue.code.to_string(), &spelling.code(clue.code), 1)
        };
        reads_back(clue, |text| spelling.read_clue(rules, text).map(written));
    }
    assert!(clues_in(text).all(|clue| clues_in(clue).eq([clue])));
    reads_back(text, str::parse::<Score>);
    reads_back(text, str::parse::<Clue>);
    reads_back(text, str::parse::<Report>);
}

/// A lock's line is refused safely, or means what its reading means.
pub fn lock_line(text: &str) {
    let told = Told { preset: Some(mastermind::Rules::LOCK), ..Told::default() };
    match Brought::read(&told, &[text]) {
        Ok(brought) => {
            for (_, row) in brought.worded {
                let reading =
                    format!("{} {}", brought.rules.write(row.code), score_in_words(row.score()));
                assert_eq!(reading.parse::<LockLine>().map(|it| it.score), Ok(row.score()));
            }
        }
        Err(reason) => assert!(!reason.to_string().contains(is_control)),
    }
}

/// Clues and marks are refused safely, or are solved safely; and clues read back as they are written.
pub fn fleet_clues(text: &str) {
    let written = |text: &str| FleetClues::read(text, None).map(|it| it.written().join(" "));
    reads_back(text, written);
    if let Ok(clues) = FleetClues::read(text, None) {
        assert!(FleetClues::are_meant(&clues.written().join(" ")));
        let fleet = clues.answers().pop().map(|ships| Sketch::whole(ships.into_iter().collect()));
        let end = clues.way().last().map_or(clues.opening(), |step| step.after());
        assert!(fleet.is_none_or(|fleet| fleet == end));
    }
    let clues = FleetClues::read("rows=?????? columns=?????? A1=left", None).expect("they read");
    match clues.read_marks(&Default::default(), text) {
        Ok(change) => assert!(change.add.iter().all(|&mark| clues.check_mark(mark).is_ok())),
        Err(reason) => assert!(!reason.to_string().contains(is_control)),
    }
}

pub fn layouts(bytes: &[u8]) {
    let rules = battleship::Rules::default();
    if let Ok(fleets) = battleship::read_layouts(rules, bytes) {
        let written = fleets.iter().join("\n");
        assert_eq!(battleship::read_layouts(rules, written.as_bytes()).ok(), Some(fleets));
    }
}

fn widest_codes() -> mastermind::Rules {
    mastermind::Rules::new(4, 10, true).expect("these rules are legal")
}

/// What is read is written so that it reads the same, and a refusal is safe to print.
fn reads_back<T: Debug + Display + PartialEq, E: Display>(
    text: &str,
    read: impl Fn(&str) -> Result<T, E>,
) {
    match read(text) {
        Ok(value) => assert_eq!(read(&value.to_string()).ok(), Some(value)),
        Err(reason) => assert!(!reason.to_string().contains(is_control)),
    }
}
