//! What spares a player on a phone the questions before a Battleship.

use anyhow::Result;

use super::new_game::{NewGame, OtherSide};
use super::settings::{Placing, Topic};
use crate::app::history::GameKind;
use crate::app::host::App;

const JOTTING: &str = "placing";

impl App {
    /// Recalls the last answers, and takes them as they stand where a form would only be in the way.
    pub fn spare_questions(&self, mut new: NewGame) -> Result<NewGame> {
        self.recall(&mut new);
        if !new.open.contains(&Topic::Placing) {
            return Ok(new);
        }
        let is_from_home = new.open.contains(&Topic::Fleet) && !new.open.contains(&Topic::Grid);
        let is_sent = matches!(new.other_side, OtherSide::Sender(_));
        if (is_from_home || is_sent) && !self.has_played(GameKind::Battleship) {
            // The game with ten ships is mostly luck, which makes a poor first one.
            new.answer(Topic::Fleet, "five ships")?;
            new.answer(Topic::Opponent, "classic")?;
            return Ok(new.given(None, Some(Placing::Auto)).answered());
        }
        if self.jotting(JOTTING) == Placing::Custom.to_string() {
            new.placing = Placing::Custom;
        }
        if new.open != [Topic::Placing] {
            return Ok(new);
        }
        // A fleet for a friend is always shown first, to take or to change.
        new.was_placing_ordered |= matches!(new.other_side, OtherSide::Computer);
        Ok(new.answered())
    }

    /// A save does not say how its fleet was placed, so that is noted once a game has begun from a form.
    pub fn remember_placing(&self, new: &NewGame) -> Result<()> {
        if new.is_overview && GameKind::of(&new.terms) == GameKind::Battleship {
            self.jot(JOTTING, &new.placing.to_string())?;
        }
        Ok(())
    }
}
