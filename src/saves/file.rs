//! Where a save is, and how the player names it.

use std::path::PathBuf;

use crate::util::plain::{printable, shell_word};

#[derive(Clone, Debug, derive_more::Display)]
#[display("game {}", self.label())]
pub struct SaveFile {
    /// Only a numbered file in the games folder has one.
    pub id: Option<u32>,
    /// Or the code, for a game that came in one.
    pub path: PathBuf,
    pub(super) is_code: bool,
    /// What a suggested command must end with to find the games folder again.
    pub(super) flag: String,
}

impl SaveFile {
    /// A command for the player to paste, with this game in place of the `{}`.
    pub fn command(&self, template: &str) -> String {
        let game = self.id.map_or_else(|| shell_word(self.path.display()), |id| id.to_string());
        format!("pegboard {}{}", template.replace("{}", &game), self.flag)
    }

    /// Its number, or else its file's name.
    pub fn label(&self) -> String {
        if self.is_code {
            return "in a code".into();
        }
        let name = || printable(self.path.file_name().unwrap_or_default().display());
        self.id.map_or_else(name, |id| id.to_string())
    }
}
