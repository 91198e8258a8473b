//! `export`, `import` and `delete`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::json;
use crate::app::{App, GameId, Imported, LogKind, Taken};
use crate::saves::storage::Folder;
use crate::ui::terminal::command::suggest;
use crate::ui::terminal::{complain, say, write_export};
use crate::ui::text::heed;
use crate::ui::text::progress::with_progress;
use crate::ui::words::{count, saves as words};
use crate::util::plain::printable;

/// Of more logs than this, only the totals are told.
const LISTED: usize = 20;

/// This stands for standard input or output.
const STANDARD: &str = "-";

pub fn export(app: &App, path: &Path) -> Result<()> {
    let exported = with_progress("Exporting", app.game_ids()?.len(), |tick| {
        if path != STANDARD {
            return write_export(app, path, tick);
        }
        let mut out = BufWriter::new(io::stdout().lock());
        let exported = app.export(&mut out, tick)?;
        out.flush().context("cannot write to standard output").map(|()| exported)
    })?;
    if path != STANDARD {
        let (games, path) = (count(exported.games, ["game", "games"]), printable(path.display()));
        say(format_args!(
            "Wrote your history, with {games}, to {path}. `pegboard import` takes it in anywhere."
        ))?;
    }
    words::export_warnings(&exported)
        .iter()
        .for_each(|it| complain(format_args!("warning: {it}.")));
    Ok(())
}

pub fn import(app: &App, folder: &Folder, paths: &[PathBuf], as_json: bool) -> Result<()> {
    let (piped, files): (Vec<_>, Vec<_>) = paths.iter().partition(|&path| path == STANDARD);
    #[cfg(windows)]
    let files: Vec<_> = files.into_iter().flat_map(|path| expanded(path)).collect();
    let texts: Vec<_> = files.iter().flat_map(|path| folder.logs_at(path)).collect();
    let mut all = match paths {
        [] => with_progress("Importing", app.strays().len(), |tick| app.import_strays(tick)),
        _ => with_progress("Importing", texts.len(), |tick| app.import(texts, tick)),
    }?;
    if !piped.is_empty() {
        all.extend(app.import_stream(STANDARD, io::stdin().lock())?);
    }
    let (taken, refused): (Vec<_>, Vec<_>) = all.iter().partition(|it| it.result.is_ok());
    if as_json {
        json::print_list(all.iter().map(fields))?;
    } else if all.is_empty() {
        say(words::NOTHING_TO_IMPORT)?;
    } else if taken.len() > LISTED {
        say(words::tally(&all))?;
    } else {
        taken.into_iter().map(words::imported).try_for_each(say)?;
    }
    refused.iter().copied().map(words::imported).for_each(complain);
    let advice =
        if paths.is_empty() { "; mend such a stray, or `pegboard delete` its path" } else { "" };
    ensure!(
        refused.is_empty(),
        "{} not taken in{advice}",
        count(refused.len(), ["log was", "logs were"])
    );
    Ok(())
}

/// The shells of Windows leave `*` and `?` to the program. A pattern that matches nothing stays,
/// to be reported as a missing file.
#[cfg(windows)]
fn expanded(path: &Path) -> Vec<PathBuf> {
    let pattern = path.to_str().filter(|text| text.contains(['*', '?']));
    let options = glob::MatchOptions { case_sensitive: false, ..Default::default() };
    // Brackets mean nothing to Windows.
    let found = pattern.and_then(|it| glob::glob_with(&it.replace('[', "[[]"), options).ok());
    let paths: Vec<_> = found.into_iter().flatten().flatten().collect();
    if paths.is_empty() { vec![path.into()] } else { paths }
}

fn fields(Imported { place, line, kind, result }: &Imported) -> serde_json::Value {
    let mut fields = match result {
        Ok(Taken { merged, game, was_deleted }) => {
            json!({"path": place, "result": merged.to_string(), "id": game.as_ref().map(GameId::label), "was_deleted": was_deleted})
        }
        Err(error) => {
            json!({"path": place, "result": "unreadable", "id": null, "error": words::why_not(error)})
        }
    };
    if *kind != LogKind::Game {
        fields["kind"] = kind.to_string().into();
    }
    if let Some(line) = line {
        fields["line"] = json!(line);
    }
    fields
}

pub fn delete(app: &App, games: &[GameId]) -> Result<()> {
    if !heed(app.warning_before_deleting(games))? {
        return Ok(());
    }
    app.delete(games)?.try_for_each(|deleted| {
        let (moved, back) = words::deleted(app, deleted?);
        say(format_args!("{moved} {}", suggest(&back)))
    })
}
