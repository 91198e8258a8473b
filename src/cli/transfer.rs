//! `import` and `delete`.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use itertools::Itertools;
use serde_json::json;

use super::json;
use crate::app::{App, Imported};
use crate::ui::terminal::{complain, say};
use crate::ui::text::progress::with_progress;
use crate::ui::words::{count, saves as words};

pub fn import(app: &App, paths: &[PathBuf], as_json: bool) -> Result<()> {
    let plan = app.plan_import(paths)?;
    let all = with_progress("Importing", plan.files.len(), |tick| app.import(plan, tick))?;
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

fn fields(Imported { path, result }: &Imported) -> serde_json::Value {
    let path = path.to_string_lossy();
    match result {
        Ok((merged, file)) => {
            json!({"path": path, "result": merged.to_string(), "id": file.label()})
        }
        Err(error) => {
            json!({"path": path, "result": "unreadable", "id": null, "error": words::why_not(error)})
        }
    }
}

pub fn delete(app: &App, games: &[OsString]) -> Result<()> {
    let files: Vec<_> = games.iter().map(|game| app.find(game)).try_collect()?;
    app.delete(&files)?.try_for_each(|deleted| say(words::deleted(app, &deleted?)))
}
