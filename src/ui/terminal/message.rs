//! A message to a friend, as the terminal writes it and knows it again.

use crate::ui::ascii;
pub use crate::ui::message::Message;
use crate::ui::message::OPENING;

impl Message {
    /// Without what this terminal cannot show.
    pub fn fitted(self) -> Self {
        if ascii::is_wanted() { Self { emoji: String::new(), ..self } } else { self }
    }

    pub fn link(&self) -> Option<String> {
        self.link_to(&site())
    }

    pub fn whole(&self) -> String {
        self.whole_with(&site())
    }

    /// Its last line is the bare share code, for a script to take.
    pub fn printed(&self) -> String {
        let bare = self.link().map(|_| format!("\n\n{}", self.share_code));
        self.clone().fitted().whole() + &bare.unwrap_or_default()
    }
}

fn site() -> String {
    let named = std::env::var("PEGBOARD_SITE").ok().filter(|site| !site.trim().is_empty());
    named.unwrap_or(
        option_env!("PEGBOARD_BUILT_FOR_SITE").unwrap_or(env!("CARGO_PKG_HOMEPAGE")).into(),
    )
}

/// Whether a line is of one of these messages, and so is no answer to a question.
pub fn is_of_a_message(line: &str) -> bool {
    // The last three begin a message with a `pb2-` code.
    let starts = [OPENING, "pegboard challenge", "pegboard Mastermind,", "pegboard Battleship,"];
    starts.iter().any(|start| line.contains(start))
}

/// Whether the lines so far end in the link of a message with a `pb2-` code, which two more lines follow.
pub fn ends_in_link(lines: &str) -> bool {
    lines.lines().nth_back(1).is_some_and(|line| line.ends_with("game. Open this link:"))
}
