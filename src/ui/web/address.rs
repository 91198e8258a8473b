//! What stands after the `#`. Every link is such an address, so that Back, a reload and a new tab
//! all work. Anything that does not begin with `/` is a friend's message.

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use strum::VariantArray;

use crate::app::mastermind::Rules;
use crate::app::{
    Activity, App, Challenge, Dealer, Difficulty, GameId, PuzzleOrder, RetryOrder, RoundOrder, Seat,
};

pub const HOME: &str = "/";
pub const BACKUP: &str = "/backup";
pub const TRASH: &str = "/trash";
pub const SENT: &str = "/sent/";

pub fn sent(challenge: &Challenge) -> String {
    format!("{SENT}{}", challenge.share_code)
}

/// The address that leads to an activity, if one can.
pub fn of(activity: &Activity) -> Option<String> {
    Some(match activity {
        Activity::Menu => HOME.into(),
        Activity::Play(game) | Activity::PlayOn(game, _) => at("game", game)?,
        Activity::Replay { game, seat, .. } | Activity::Review { game, seat, .. } => {
            at("review", game)? + if *seat == Seat::Second { "/2" } else { "" }
        }
        Activity::Retry(RetryOrder { game, after, fresh }) => {
            format!("{}/{}", at(if *fresh { "try" } else { "retry" }, game)?, after.unwrap_or(0))
        }
        Activity::Compare([one, other]) => at("compare", one)? + "/" + &name(other)?,
        Activity::Share(game) => at("share", game)?,
        Activity::AskForMessage => "/open".into(),
        Activity::PastGames | Activity::List { .. } => "/past".into(),
        Activity::Stats => "/stats".into(),
        Activity::Train(_) => "/train".into(),
        Activity::CodeMaker => "/maker".into(),
        Activity::AskForClues => "/own".into(),
        Activity::Lessons => "/learn".into(),
        Activity::Lesson(technique) => format!("/learn/{technique}"),
        Activity::Puzzle(PuzzleOrder::Kept(id)) => format!("/puzzle/{id:016x}"),
        Activity::Puzzle(PuzzleOrder::Dealt { rules, level, by }) => {
            let origin = match by {
                Dealer::Chance => "new".into(),
                Dealer::Daily(date) => date.to_string(),
                Dealer::Seed(_) => return None,
            };
            let kind = if *rules == Rules::LOCK { "lock" } else { "puzzle" };
            format!("/{kind}/{}/{origin}", level.map_or("any".into(), |level| level.to_string()))
        }
        _ => return None,
    })
}

/// The address of something to do with a game.
pub fn at(verb: &str, game: &GameId) -> Option<String> {
    Some(format!("/{verb}/{}", name(game)?))
}

fn name(game: &GameId) -> Option<String> {
    match game {
        GameId::InShareCode(code) => code.as_typed().map(String::from),
        _ => game.number().map(|number| number.to_string()),
    }
}

pub fn read(app: &App, address: &str) -> Result<Activity> {
    let Some(path) = address.strip_prefix('/') else {
        return if address.is_empty() {
            Ok(Activity::Menu)
        } else {
            app.receive(address).map(|it| it.activity)
        };
    };
    let review = |game, seat| Activity::Review { game, seat, every_move: false };
    Ok(match path.split('/').collect_vec()[..] {
        [""] => Activity::Menu,
        ["menu", keys] => keys.chars().try_fold(Activity::Menu, |activity, key| {
            let menu = if let Activity::Submenu(submenu) = activity {
                submenu.menu(app)
            } else {
                app.menu(None)
            };
            menu.entry(key).context("that is not on the menu")?.activity()
        })?,
        ["game", game] => Activity::Play(app.find(game)?),
        ["again", game] => {
            app.summary(&app.find(game)?)?.again().context("those rules cannot be dealt")?.into()
        }
        ["next", game] => {
            let game = app.summary(&app.find(game)?)?;
            app.what_follows(&game).unwrap_or(Activity::Play(game.id))
        }
        ["review", game] => review(app.find(game)?, Seat::First),
        ["review", game, "2"] => review(app.find(game)?, Seat::Second),
        [verb @ ("retry" | "try"), game, after] => Activity::Retry(RetryOrder {
            game: app.find(game)?,
            after: after.parse().ok(),
            fresh: verb == "try",
        }),
        ["compare", one, other] => Activity::Compare([app.find(one)?, app.find(other)?]),
        ["share", game] => Activity::Share(app.find(game)?),
        ["share", game, "2"] => Activity::Share(app.side_of(&app.find(game)?, Seat::Second)?),
        ["open"] => Activity::AskForMessage,
        ["past"] => Activity::PastGames,
        ["stats"] => Activity::Stats,
        ["train"] => Activity::Train(RoundOrder::default()),
        ["maker"] => Activity::CodeMaker,
        ["backup"] => Activity::Import(None),
        [kind @ ("puzzle" | "lock"), level, origin] => Activity::Puzzle(PuzzleOrder::Dealt {
            rules: if kind == "lock" { Rules::LOCK } else { Rules::default() },
            level: Difficulty::VARIANTS.iter().copied().find(|it| it.to_string() == level),
            by: match origin.parse() {
                Ok(date) => Dealer::Daily(app.date_of_daily(Some(date))?),
                Err(_) => Dealer::Chance,
            },
        }),
        ["puzzle", id] if let Ok(id) = u64::from_str_radix(id, 16) => {
            Activity::Puzzle(PuzzleOrder::Kept(id))
        }
        ["own"] => Activity::AskForClues,
        ["learn"] => Activity::Lessons,
        ["learn", name] if let Ok(technique) = name.parse() => Activity::Lesson(technique),
        _ => bail!("there is nothing at this address"),
    })
}
