//! The files that a player asks for: a web page, and an export. Each appears whole or not at all,
//! and replaces only an earlier file of its kind.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, ErrorKind, Read, Write};
use std::path::{self, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, bail, ensure};

use crate::app::{App, EXPORT_STAMP, Exported, GameId, Tick};
use crate::ui::{html, words};
use crate::util::disk;
use crate::util::plain::printable;

/// How every page begins. Later releases must still know it.
const PAGE_STAMP: &str =
    "<!doctype html>\n<!-- Written by pegboard, which may replace this file. -->\n";

/// Writes a game's page, and returns what to tell the player. Without a path, it goes into the
/// current folder under a name of the game's own. Ticks once for each move.
pub fn write_page(app: &App, game: &GameId, path: Option<&Path>, tick: Tick) -> Result<String> {
    let own_name = || path::absolute(format!("pegboard-{}.html", game.label()));
    let path = &path.map_or_else(own_name, |path| Ok(path.to_owned()))?;
    let failed = || format!("cannot write {}", path.display());
    // A review takes time, so a refusal comes first.
    let target = Target::find(path, "a page", PAGE_STAMP).with_context(failed)?;
    let page = html::page(app, game, tick)?;
    target.write(|out| Ok(write!(out, "{PAGE_STAMP}{page}")?)).with_context(failed)?;
    let (game, path) = (words::mention(&app.summary(game)?), printable(path.display()));
    Ok(format!("Wrote {game} to {path}. It opens in any browser."))
}

pub fn write_export(app: &App, path: &Path, tick: Tick) -> Result<Exported> {
    let write = || {
        let target = Target::find(path, "an export", EXPORT_STAMP)?;
        target.write(|out| {
            let exported = app.export(out, tick)?;
            if target.earlier.is_some() {
                let losses = app.losses(BufReader::new(File::open(&target.path)?), &exported)?;
                ensure!(
                    losses.is_empty(),
                    "it is left as it is, since {}. To keep both, `pegboard import` it first, or export to another name",
                    words::saves::losses(app, &losses)
                );
            }
            Ok(exported)
        })
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// The file that is being written, under its hidden name.
static DRAFT: Mutex<Option<PathBuf>> = Mutex::new(None);

fn draft_in_hand() -> MutexGuard<'static, Option<PathBuf>> {
    DRAFT.lock().unwrap_or_else(PoisonError::into_inner)
}

/// For a process that is about to end. Says whether a file was left unwritten.
pub(super) fn discard_draft() -> bool {
    let draft = draft_in_hand();
    draft.iter().for_each(|path| drop(fs::remove_file(path)));
    draft.is_some()
}

/// Where a file may go.
struct Target {
    path: PathBuf,
    /// How a file of its kind begins.
    stamp: &'static str,
    /// The permissions of the earlier file that is there.
    earlier: Option<fs::Permissions>,
}

impl Target {
    fn find(path: &Path, kind: &str, stamp: &'static str) -> Result<Self> {
        match fs::symlink_metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let target = Self { path: path::absolute(path)?, stamp, earlier: None };
                Ok(fs::metadata(target.folder()).map(|_| target)?)
            }
            Err(error) => Err(error.into()),
            Ok(_) if !begins_with(path, stamp)? => {
                bail!("it exists, and is not {kind} that pegboard wrote; choose another name")
            }
            Ok(_) if fs::metadata(path)?.permissions().readonly() => bail!("it is read-only"),
            // Through a link, it is the file that is replaced.
            Ok(own) => Ok(Self {
                path: if own.is_symlink() { path.canonicalize() } else { path::absolute(path) }?,
                stamp,
                earlier: Some(fs::metadata(path)?.permissions()),
            }),
        }
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    fn write<T>(&self, fill: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
        super::guard();
        self.clear_stale_drafts();
        let draft = {
            let mut in_hand = draft_in_hand();
            disk::draft_in(self.folder()).inspect(|it| *in_hand = Some(it.path().into()))?
        };
        let written = self.fill_and_name(draft, fill);
        draft_in_hand().take();
        written
    }

    /// A kill or a power cut gives no time to tidy. The folder is the player's, so only what
    /// pegboard wrote is removed.
    fn clear_stale_drafts(&self) {
        let paths = disk::files(self.folder()).into_iter().flatten().map(|file| file.path());
        for path in paths.filter(|path| disk::is_stale_draft(path)) {
            if begins_with(&path, self.stamp).unwrap_or_default() {
                let _ = fs::remove_file(path);
            }
        }
    }

    fn fill_and_name<T>(
        &self,
        draft: tempfile::NamedTempFile,
        fill: impl FnOnce(&mut dyn Write) -> Result<T>,
    ) -> Result<T> {
        let mut out = BufWriter::new(draft.as_file());
        let filled = fill(&mut out)?;
        out.into_inner().map_err(io::Error::from).and_then(disk::sync)?;
        match &self.earlier {
            Some(permissions) => {
                // Some file systems have no permissions to keep.
                let _ = draft.as_file().set_permissions(permissions.clone());
                disk::replace(draft, &self.path)?;
                disk::sync_folder(self.folder())?;
            }
            None => drop(disk::name(draft, self.folder(), [self.path.clone()])?),
        }
        Ok(filled)
    }
}

fn begins_with(path: &Path, stamp: &str) -> io::Result<bool> {
    let mut start = Vec::new();
    // Opening a pipe could block for ever.
    if path.is_file() {
        File::open(path)?.take(stamp.len() as u64).read_to_end(&mut start)?;
    }
    Ok(start == stamp.as_bytes())
}
