//! A whole history as one text.

use std::io::Write;

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::bundle::{DIVIDER, END, EXPORT_STAMP, LogKind, MAX_BUNDLE};
use super::storage::{Area, Key};
use super::{Error, GameId, History};
use crate::games::schedule::Schedule;
use crate::games::with_game;
use crate::log::{self, MAX_LINE};
use crate::util::lines::Lines;
use crate::util::progress::{Tick, UNWATCHED};

#[derive(Default)]
pub struct Exported {
    pub games: usize,
    /// These go in as they are, but will not be taken in until they are mended.
    pub damaged: Vec<GameId>,
    pub is_empty: bool,
    /// These could not be read, and are left out.
    pub unread: Vec<Error>,
}

impl History {
    /// Writes the games, oldest first, and then every other log. Ticks once for each.
    pub fn export(
        &self,
        now: jiff::Timestamp,
        out: &mut dyn Write,
        tick: Tick,
    ) -> Result<Exported> {
        let index = self.index(now, UNWATCHED)?;
        let games = index.games.iter().rev().chain(&index.strays).filter_map(|game| game.id.key());
        let others: Vec<_> =
            Area::OF_HISTORY[1..].iter().map(|&area| self.logs(area)).try_collect()?;
        let (mut exported, mut bytes) = (Exported::default(), 0);
        writeln!(out, "{EXPORT_STAMP}")?;
        for key in games.chain(others.concat()) {
            match self.portable(&key) {
                Ok(text) => {
                    bytes += DIVIDER.len() + 1 + text.len();
                    ensure!(
                        bytes < MAX_BUNDLE - MAX_LINE,
                        "an export is limited to {} GiB",
                        MAX_BUNDLE >> 30
                    );
                    write!(out, "{DIVIDER}\n{text}")?;
                    exported.games += usize::from(key.area == Area::Games);
                }
                Err(error) => exported.unread.push(error),
            }
            tick()?;
        }
        writeln!(out, "{END}")?;
        let damaged = index
            .games
            .into_iter()
            .filter(|game| game.outline.as_deref().is_none_or(|it| !it.is_sound));
        let damaged = damaged.map(|game| game.id).filter(|game| self.bytes(game).is_ok()).collect();
        Ok(Exported { damaged, is_empty: bytes == 0, ..exported })
    }

    /// A log in UTF-8 with every line ended, and without a write that was cut short.
    fn portable(&self, key: &Key) -> Result<String, Error> {
        let bytes = self.read(key)?;
        let torn_bytes = match key.area {
            _ if bytes.ends_with(b"\n") => 0,
            Area::Training => log::load(&bytes, Schedule::default()).1.torn_bytes,
            _ => self
                .load(&self.game_at(key.clone()))
                .map_or(0, |save| with_game!(save, save => save.summary.report.torn_bytes)),
        };
        let whole = &bytes[..bytes.len().saturating_sub(torn_bytes)];
        let lines = Lines::new(whole, MAX_LINE).into_iter().flatten().flatten();
        let text =
            lines.map(|line| line.text.map(|text| text + "\n")).try_collect::<_, String, _>();
        // What is no text cannot be carried whole, and must not come back as if it were sound.
        let unreadable =
            |bad| Error::io("read", self.storage.place(key))(std::io::Error::other(bad));
        let (save, mark) = (LogKind::Game.header_name(), LogKind::Mark.header_name());
        text.map(|text| if key.area == Area::Marks { text.replacen(save, mark, 1) } else { text })
            .map_err(unreadable)
    }
}
