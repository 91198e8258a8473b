//! Making the screen safe to hand to the other player.

use anyhow::Result;

use super::Console;
use crate::ui::terminal::{is_attended, is_dumb};

impl Console {
    /// Clears the screen, the scrollback where the terminal allows, and the line history.
    pub fn wipe(&mut self) -> Result<()> {
        use ratatui::crossterm::terminal::{Clear, ClearType};
        use ratatui::crossterm::{cursor, execute};
        if is_attended() && !is_dumb() {
            execute!(
                std::io::stdout(),
                cursor::MoveTo(0, 0),
                Clear(ClearType::FromCursorDown),
                Clear(ClearType::Purge)
            )?;
        }
        self.forget()
    }
}
