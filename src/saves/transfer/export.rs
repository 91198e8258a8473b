//! A whole history as one text.

use std::collections::HashSet;
use std::io::Write;

use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use jiff::Timestamp;
use strum::VariantArray;

use super::bundle::{DIVIDER, END, EXPORT_STAMP, MAX_BUNDLE, MOST_REVIEWS, Pieces, REVIEW};
use super::merge::is_no_log;
use crate::log::MAX_LINE;
use crate::saves::logs::LogKind;
use crate::saves::storage::Key;
use crate::saves::{CacheEntry, Error, History, Index};
use crate::util::digest::digest;
use crate::util::lines::Lines;
use crate::util::progress::{Tick, UNWATCHED};

/// What an import will find in an export.
#[derive(Default)]
pub struct Exported {
    /// The games that open whole.
    pub games: usize,
    /// The logs that are in it as they are, but will not be taken in whole; each with the cause.
    pub damaged: Vec<(String, String)>,
    /// The files that hold no log to carry, each with the cause.
    pub left_out: Vec<(String, String)>,
    /// The digest of each text in it.
    pub(super) texts: HashSet<String>,
    bytes: usize,
}

impl History {
    /// Writes the games, oldest first, and then every other log and some reviews. Ticks once for each log.
    /// One that cannot be read is an error, since an export without it would pass for a whole one.
    pub fn export(
        &self,
        now: Timestamp,
        reviews: &dyn Fn(&Index) -> Vec<CacheEntry>,
        out: &mut dyn Write,
        tick: Tick,
    ) -> Result<Exported> {
        let index = self.index(now, UNWATCHED)?;
        // A history that cannot be written to is still worth a backup.
        let _ = self.settle_jottings(&index, now);
        let games = index.games.iter().rev().chain(&index.strays).filter_map(|game| {
            let is_sound = game.outline.as_deref().is_some_and(|it| it.is_sound);
            Some((LogKind::Game, game.id.key()?, is_sound))
        });
        let mut logs = games.collect_vec();
        for &kind in LogKind::VARIANTS.iter().filter(|&&kind| kind != LogKind::Game) {
            logs.extend(self.logs(kind.area())?.into_iter().map(|key| (kind, key, false)));
        }
        let mut exported = Exported::default();
        writeln!(out, "{EXPORT_STAMP}")?;
        for (kind, key, is_known_sound) in logs {
            if let Some(text) = self.carry(kind, &key, is_known_sound, &mut exported)? {
                exported.bytes += DIVIDER.len() + 1 + text.len();
                ensure!(
                    exported.bytes < MAX_BUNDLE - MAX_LINE,
                    "an export is limited to {} GiB",
                    MAX_BUNDLE >> 30
                );
                exported.texts.insert(digest("", &text));
                write!(out, "{DIVIDER}\n{text}")?;
            }
            tick()?;
        }
        let reviews = reviews(&index);
        let lines = reviews.iter().filter_map(CacheEntry::portable);
        let lines = lines.map(|(name, stored)| format!("{REVIEW}{name} {stored}\n"));
        let lines: String = lines.filter(|line| line.len() < MAX_LINE).take(MOST_REVIEWS).collect();
        if !lines.is_empty() && exported.bytes + lines.len() < MAX_BUNDLE - MAX_LINE {
            write!(out, "{DIVIDER}\n{lines}")?;
        }
        writeln!(out, "{END}")?;
        Ok(exported)
    }

    /// A log as it goes into an export, if it does. It is counted by reading it as an import will.
    fn carry(
        &self,
        kind: LogKind,
        key: &Key,
        is_known_sound: bool,
        exported: &mut Exported,
    ) -> Result<Option<String>> {
        let name = self.name_of(kind, key);
        let bytes = match self.read(key) {
            Err(Error::Io { cause, .. }) if is_no_log(&cause) => {
                exported.left_out.push((name, cause.to_string()));
                return Ok(None);
            }
            Err(error) => bail!("{error}; an export is whole or is not made, so mend or move that"),
            Ok(bytes) => bytes,
        };
        if is_known_sound && bytes.ends_with(b"\n") {
            exported.games += 1;
            return Ok(Some(portable(kind, &bytes)));
        }
        let read = kind.read("", &bytes);
        let torn_bytes = read.as_ref().map_or(0, |log| log.report.torn_bytes);
        let text = match &read {
            Ok(log) if torn_bytes > 0 => portable(kind, log.text()?.as_bytes()),
            _ => portable(kind, &bytes),
        };
        let found: Vec<_> = Pieces::new(text.as_bytes())?.map_while(Result::ok).collect();
        let mut is_whole = true;
        for piece in &found {
            let kind = piece.kind.unwrap_or(kind);
            let is_sound = piece.read(kind, "").is_ok_and(|log| log.is_sound());
            exported.games += usize::from(is_sound && kind == LogKind::Game);
            is_whole &= is_sound;
        }
        if found.is_empty() {
            exported.left_out.push((name, "the file is empty".into()));
        } else if !is_whole {
            let damage = read.map(|log| log.report.damage.iter().join(""));
            exported.damaged.push((name, damage.unwrap_or_else(|error| error.cause())));
        }
        Ok(Some(text).filter(|_| !found.is_empty()))
    }
}

/// A log in UTF-8, with every line ended. What is no text is carried in escapes, so that it can be
/// mended, and does not come back as if it were sound.
fn portable(kind: LogKind, bytes: &[u8]) -> String {
    let lines = Lines::new(bytes, MAX_LINE).into_iter().flatten().flatten();
    let text: Result<String, _> = lines.map(|line| line.text.map(|text| text + "\n")).collect();
    let escaped = |line: &[u8]| match str::from_utf8(line) {
        Ok(text) => format!("{text}\n"),
        Err(_) => format!("{}\n", line.trim_ascii().escape_ascii()),
    };
    let text = text.unwrap_or_else(|_| bytes.split(|&byte| byte == b'\n').map(escaped).collect());
    match kind {
        LogKind::Trace => text.replacen(LogKind::Game.header_name(), kind.header_name(), 1),
        _ => text,
    }
}
