//! One scored example of each game, for a newcomer and in the help.

use askama::Template;

use crate::app::GameKind;
use crate::ui::html::drawn;
use crate::ui::words::{battleship, mastermind};

/// Battleship's needs [`crate::ui::html::PIECES`] on its page.
#[derive(Template)]
#[template(ext = "html", source = r#"{% include "src/ui/web/templates/example.html" %}"#)]
pub struct Example(pub GameKind);
