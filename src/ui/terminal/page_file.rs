//! Puts a page on the disk, whole or not at all, and never over somebody else's file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};

use crate::app::{App, GameId, Tick};
use crate::ui::{html, words};
use crate::util::disk;
use crate::util::plain::printable;

/// How every page begins. Later releases must still know it.
const STAMP: &str = "<!doctype html>\n<!-- Written by pegboard, which may replace this file. -->\n";

/// Writes a game's page, and returns what to tell the player. Without a path, it goes into the
/// current folder under a name of the game's own. Ticks once for each move.
pub fn write_page(app: &App, game: &GameId, path: Option<&Path>, tick: Tick) -> Result<String> {
    let own_name = || path::absolute(format!("pegboard-{}.html", game.label()));
    let path = &path.map_or_else(own_name, |path| Ok(path.to_owned()))?;
    let failed = || format!("cannot write {}", path.display());
    // A review takes time, so a refusal comes first.
    Target::find(path).with_context(failed)?;
    let page = html::page(app, game, tick)?;
    Target::find(path).and_then(|target| target.write(&page)).with_context(failed)?;
    let (game, path) = (words::mention(&app.summary(game)?), printable(path.display()));
    Ok(format!("Wrote {game} to {path}. It opens in any browser."))
}

/// Where a page may go.
enum Target {
    Free(PathBuf),
    EarlierPage(PathBuf),
}

impl Target {
    fn find(path: &Path) -> io::Result<Self> {
        match fs::symlink_metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let path = path::absolute(path)?;
                fs::metadata(folder(&path)).map(|_| Self::Free(path))
            }
            Err(error) => Err(error),
            // Through a link, it is the page that is replaced.
            Ok(_) if is_page(path)? => fs::canonicalize(path).map(Self::EarlierPage),
            Ok(_) => Err(io::Error::other(
                "it exists, and is not a page that pegboard wrote; choose another name",
            )),
        }
    }

    fn write(self, page: &str) -> io::Result<()> {
        let bytes = [STAMP, page].concat().into_bytes();
        match self {
            Self::Free(path) => disk::create(folder(&path), [path.clone()], &bytes).map(drop),
            Self::EarlierPage(path) => {
                let mut draft = tempfile::NamedTempFile::new_in(folder(&path))?;
                draft.write_all(&bytes)?;
                // Some file systems have no permissions to keep.
                let _ = draft.as_file().set_permissions(fs::metadata(&path)?.permissions());
                disk::sync(draft.as_file())?;
                draft.persist(&path)?;
                disk::sync_folder(folder(&path))
            }
        }
    }
}

fn folder(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn is_page(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    // Activity a pipe could block for ever.
    if path.is_file() {
        File::open(path)?.take(STAMP.len() as u64).read_to_end(&mut start)?;
    }
    Ok(start == STAMP.as_bytes())
}
