//! From a file's bytes to a checked log. Readers neither write nor lock.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::log::{AnyLog, Log};
use super::{Damage, Error, Header, Place, line};
use crate::games::game::Game;
use crate::games::{AnyGame, with_game};
use crate::util::lines::{self, BadLine, Line, Lines};

pub const MAX_SAVE: usize = 4 << 20;
const MAX_LINE: usize = 64 << 10;

/// A game as its file holds it.
#[derive(Clone, Debug)]
pub struct Save {
    pub place: Place,
    /// The sound part, which is all of it unless `damage` says otherwise.
    pub log: AnyLog,
    pub damage: Option<Damage>,
    /// Whether it ends in a write that was cut short, and so was never shown.
    pub torn: bool,
    utf16: bool,
    /// How many of the file's bytes come before any torn write.
    pub(super) whole: usize,
}

/// How the records of a file end.
enum End {
    Clean,
    Torn { length: usize },
    Damaged(Damage),
}

impl Save {
    pub fn read(place: Place) -> Result<Self, Error> {
        let bytes = contents(&place.path).map_err(Error::io("read", &place.path))?;
        Self::parse(place, &bytes)
    }

    pub(super) fn parse(place: Place, bytes: &[u8]) -> Result<Self, Error> {
        let utf16 = lines::utf16(&bytes[..bytes.len().min(64)]).is_some();
        // A crash can leave a file longer than what reached it, with NULs for the rest.
        let written = bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
        let written = written.next_multiple_of(if utf16 { 2 } else { 1 }).min(bytes.len());
        let (log, end) = match fold(&bytes[..written]) {
            Ok(folded) => folded,
            Err(damage) => return Err(Error::Unreadable { place, damage }),
        };
        let (whole, damage) = match end {
            End::Clean => (written, None),
            End::Torn { length } => (written.saturating_sub(length), None),
            End::Damaged(damage) => (bytes.len(), Some(damage)),
        };
        Ok(Self { place, log, damage, torn: whole < bytes.len(), utf16, whole })
    }

    /// Fails if any of the file is damaged.
    pub fn check_sound(&self) -> Result<(), Error> {
        let Some(damage) = self.damage.clone() else { return Ok(()) };
        Err(Error::Damaged { place: self.place.clone(), damage, sound_moves: self.log.moves() })
    }

    pub fn can_resume(&self) -> bool {
        !self.log.status().is_over() && self.check_playable().is_ok()
    }

    pub fn sound(self) -> Result<Self, Error> {
        self.check_sound().map(|()| self)
    }

    /// Fails if no move could be added to this file.
    pub fn check_playable(&self) -> Result<(), Error> {
        self.check_sound()?;
        if self.utf16 && !self.log.status().is_over() {
            return Err(Error::Utf16 { place: self.place.clone(), moves: self.log.moves() });
        }
        Ok(())
    }
}

/// A file's bytes, unless it is too big or is no plain file: a pipe could block for ever.
pub(super) fn contents(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    check_size(metadata.len())?;
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(MAX_SAVE as u64 + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64).map(|()| bytes)
}

pub(super) fn check_size(bytes: u64) -> io::Result<()> {
    if bytes > MAX_SAVE as u64 {
        return Err(io::Error::other(format!("a save is limited to {} MiB", MAX_SAVE >> 20)));
    }
    Ok(())
}

fn fold(bytes: &[u8]) -> Result<(AnyLog, End), Damage> {
    let lines = Lines::new(bytes, MAX_LINE).map_err(|error| Damage::new(1, error))?;
    // Reading from memory does not fail.
    let mut lines = lines.map_while(Result::ok).filter(|line| !line.is_blank());
    let first = lines.next().ok_or_else(|| Damage::new(1, "the file is empty"))?;
    let damage = |cause| Damage::new(first.number, cause);
    let text = first.text.map_err(|bad| damage(format!("this is not a pegboard save: {bad}")))?;
    let header = Header::parse(&text).map_err(damage)?;
    let mut log = match header.game.open().map_err(damage)? {
        AnyGame::Mastermind(game) => AnyGame::Mastermind(Log::new(header, game)),
        AnyGame::Battleship(game) => AnyGame::Battleship(Log::new(header, game)),
    };
    let end = with_game!(&mut log, log => fold_records(log, lines));
    Ok((log, end))
}

fn fold_records<G: Game>(log: &mut Log<G>, lines: impl Iterator<Item = Line>) -> End {
    for Line { number, text, length, terminated } in lines {
        // A write cut short never closes all its brackets.
        let is_closed = |text: &str| {
            text.starts_with("Record(")
                && text.ends_with(')')
                && text.matches('(').count() == text.matches(')').count()
        };
        let whole = terminated
            || text.as_deref().map_or_else(|bad| matches!(bad, BadLine::TooLong(_)), is_closed);
        let verdict = match text.map_err(|bad| bad.to_string()).and_then(|text| line::parse(&text))
        {
            Ok(record) => log.verify(record),
            Err(_) if !whole => return End::Torn { length },
            Err(cause) => Err(cause),
        };
        if let Err(cause) = verdict {
            return End::Damaged(Damage::new(number, cause));
        }
    }
    End::Clean
}
