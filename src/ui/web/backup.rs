//! Taking the history out of the browser, and bringing one in.

use anyhow::Result;

use super::frame::Sheet;
use super::screen::{Context, Go, Input, Page, Screen};
use crate::app::{App, Exported, Imported};
use crate::ui::words::{count, saves as words};
use crate::util::progress::UNWATCHED;

/// So many of the logs that could not be taken in are named.
const NAMED: usize = 10;

#[derive(Default)]
pub struct BackupScreen {
    said: Vec<String>,
}

impl BackupScreen {
    pub fn after(imported: &[Imported]) -> Self {
        let failed = imported.iter().filter(|it| it.result.is_err()).map(words::imported);
        let nothing = imported.is_empty().then(|| words::NOTHING_TO_IMPORT.into());
        let tally = Some(words::tally(imported)).filter(|it| !it.is_empty());
        let is_foreign = !imported.is_empty() && imported.iter().all(|it| it.result.is_err());
        let foreign = is_foreign
            .then(|| "Nothing was restored. Is that a backup or a save of pegboard?".into());
        Self {
            said: nothing
                .into_iter()
                .chain(foreign)
                .chain(tally)
                .chain(failed.take(NAMED))
                .collect(),
        }
    }
}

pub fn export(app: &App) -> Result<(Vec<u8>, Exported)> {
    let mut file = Vec::new();
    let exported = app.export(&mut file, UNWATCHED)?;
    Ok((file, exported))
}

impl Screen for BackupScreen {
    fn page(&self, _: &Context) -> Result<Page> {
        let (paragraphs, body_html) =
            (self.said.clone(), include_str!("templates/backup.html").into());
        Sheet { title: "Backup and settings".into(), paragraphs, body_html, ..Sheet::default() }
            .page()
    }

    fn input(&mut self, input: Input, context: &Context) -> Result<Go> {
        let Input::Button("export", _) = input else { return Ok(Go::Stay) };
        let (file, exported) = export(&context.app)?;
        let done = format!("The backup holds {}.", count(exported.games, ["game", "games"]));
        self.said = [done]
            .into_iter()
            .chain(words::export_warnings(&exported).into_iter().map(crate::ui::words::sentence))
            .collect();
        Ok(Go::Download(file))
    }
}
