//! `import` and `delete`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde_json::json;

use super::json;
use crate::app::{App, GameId, Imported};
use crate::saves::is_log_name;
use crate::saves::storage::{Area, Folder};
use crate::ui::terminal::command::suggest;
use crate::ui::terminal::{complain, say};
use crate::ui::text::progress::with_progress;
use crate::ui::words::{count, saves as words};

pub fn import(app: &App, folder: &Folder, paths: &[PathBuf], as_json: bool) -> Result<()> {
    let keys = paths.iter().flat_map(|path| folder.keys_at(path, &[Area::Games], is_log_name));
    let saves: Vec<_> = keys.map(|key| app.game_at(key)).collect();
    let all = match paths {
        [] => with_progress("Importing", app.strays().len(), |tick| app.import_strays(tick)),
        _ => with_progress("Importing", saves.len(), |tick| app.import(saves, tick)),
    }?;
    let (taken, refused): (Vec<_>, Vec<_>) = all.iter().partition(|it| it.result.is_ok());
    if as_json {
        json::print_list(all.iter().map(fields))?;
    } else if all.is_empty() {
        say(words::NOTHING_TO_IMPORT)?;
    } else {
        taken.into_iter().map(words::imported).try_for_each(say)?;
    }
    refused.iter().copied().map(words::imported).for_each(complain);
    let advice =
        if paths.is_empty() { "; mend such a stray, or `pegboard delete` its path" } else { "" };
    ensure!(
        refused.is_empty(),
        "{} not taken in{advice}",
        count(refused.len(), ["file was", "files were"])
    );
    Ok(())
}

fn fields(Imported { place: path, result }: &Imported) -> serde_json::Value {
    match result {
        Ok((merged, id)) => {
            json!({"path": path, "result": merged.to_string(), "id": id.label()})
        }
        Err(error) => {
            json!({"path": path, "result": "unreadable", "id": null, "error": words::why_not(error)})
        }
    }
}

pub fn delete(app: &App, games: &[GameId]) -> Result<()> {
    app.delete(games)?.try_for_each(|deleted| {
        let (moved, back) = words::deleted(app, deleted?);
        say(format_args!("{moved} {}", suggest(&back)))
    })
}
