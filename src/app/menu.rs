//! The short lists behind the menus, the same in both front ends.

use strum::VariantArray;

use super::{Activity, Asking, Company, FRIEND, NewGame, Preset, Source};

#[derive(Clone, Copy)]
pub enum Submenu {
    Presets,
    Friends,
}

pub struct Choice {
    pub name: String,
    pub about: &'static str,
    pub activity: Activity,
}

impl Submenu {
    pub fn title(self) -> &'static str {
        match self {
            Self::Presets => "Games you know",
            Self::Friends => "With a friend",
        }
    }

    pub fn list(self) -> Vec<Choice> {
        let choice = |name: &str, about, activity| Choice { name: name.into(), about, activity };
        let preset = |it: &Preset| choice(&it.to_string(), it.about(), it.new_game().into());
        let (pegs, ships) = (NewGame::mastermind(Source::Random), Preset::Standard.new_game());
        let together = |new: &NewGame| {
            let friend = Company::Friend { name: FRIEND.into(), first_fleet: None };
            new.clone().asking(Asking::Opponent).with(friend).into()
        };
        let challenge = |new: &NewGame| {
            new.clone()
                .asking(Asking::Player { name: false, placing: true })
                .with(Company::Challenge)
                .into()
        };
        match self {
            Self::Presets => Preset::VARIANTS.iter().map(preset).collect(),
            Self::Friends => vec![
                choice(
                    "mastermind",
                    "at this keyboard: each sets a code for the other",
                    together(&pegs),
                ),
                choice("battleship", "at this keyboard, with five ships", together(&ships)),
                choice(
                    "send-secret",
                    "a Mastermind challenge, as a code for a message",
                    challenge(&pegs),
                ),
                choice(
                    "send-fleet",
                    "a Battleship challenge, as a code for a message",
                    challenge(&ships),
                ),
                choice(
                    "accept",
                    "play the puzzle of a code that you were sent",
                    Activity::AskCode { to_play: true },
                ),
                choice("share", "your last game, as a result and a code", Activity::Share(None)),
                choice(
                    "compare",
                    "your last game beside the one in a code",
                    Activity::AskCode { to_play: false },
                ),
                choice(
                    "web-page",
                    "your last game as a file that any browser opens",
                    Activity::WebPage(None),
                ),
            ],
        }
    }
}
