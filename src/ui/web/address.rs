//! What stands after the `#`. Every link is such an address, so that Back, a reload and a new tab
//! all work. Anything that does not begin with `/` is a friend's message.

use crate::util::plain::Name;
use anyhow::{Context, Result, bail};
use data_encoding::HEXLOWER;
use itertools::Itertools;
use strum::VariantArray;

use crate::app::fleet_puzzle::usual_rules;
use crate::app::mastermind::Rules;
use crate::app::{
    Activity, AnyGame, App, Dealer, Difficulty, Friend, GameId, GameKind, PuzzleOrder, RetryOrder,
    RoundOrder, Seat, Submenu, battleship,
};

pub const HOME: &str = "/";
pub const BACKUP: &str = "/backup";
pub const MORE: &str = "/more";
pub const TRASH: &str = "/trash";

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
        Activity::SharePuzzle(id) => format!("/share-puzzle/{id:016x}"),
        Activity::Send(code) => format!("/sent/{code}"),
        Activity::Open(code) => code.clone(),
        Activity::AskForMessage => "/open".into(),
        Activity::Submenu(Submenu::Challenge) => "/menu/ws".into(),
        Activity::Friends => "/friends".into(),
        Activity::Friend(name) => friend(name),
        Activity::Challenge(name, terms) => format!("{}/{}", friend(name), GameKind::of(terms)),
        Activity::AskName(then) if matches!(**then, Activity::Friends) => "/name".into(),
        Activity::PastGames | Activity::List { .. } => "/past".into(),
        Activity::Stats => "/stats".into(),
        Activity::Train(_) => "/train".into(),
        Activity::CodeMaker => "/maker".into(),
        Activity::AskForClues => "/own".into(),
        Activity::AskForCounts => "/own-fleet".into(),
        Activity::Lessons(GameKind::Mastermind) => "/learn".into(),
        Activity::Lessons(GameKind::Battleship) => "/learn/fleets".into(),
        Activity::Lesson(technique) => format!("/learn/{technique}"),
        Activity::Puzzle(PuzzleOrder::Kept(id)) => format!("/puzzle/{id:016x}"),
        Activity::Puzzle(PuzzleOrder::Dealt { rules, level, by }) => {
            let origin = match by {
                Dealer::Chance => "new".into(),
                Dealer::Daily(date) => date.to_string(),
                Dealer::Seed(_) => return None,
            };
            let kind = match rules {
                AnyGame::Mastermind(Rules::LOCK) => "lock".into(),
                AnyGame::Mastermind(_) => "puzzle".into(),
                AnyGame::Battleship(rules) => format!("fleet/{}/{}", rules.side(), rules.lineup),
            };
            format!("/{kind}/{}/{origin}", level.map_or("any".into(), |level| level.to_string()))
        }
        _ => return None,
    })
}

/// The address of something to do with a game.
pub fn at(verb: &str, game: &GameId) -> Option<String> {
    Some(format!("/{verb}/{}", name(game)?))
}

/// A name may hold anything, so it is written in hexadecimal.
fn friend(name: &Name) -> String {
    format!("/friends/{}", HEXLOWER.encode(name.to_string().as_bytes()))
}

fn friend_at(app: &App, hex: &str) -> Result<Friend> {
    let name = HEXLOWER
        .decode(hex.as_bytes())
        .ok()
        .and_then(|it| String::from_utf8(it).ok()?.parse().ok());
    let standings = app.standings()?;
    name.and_then(|name| standings.friend(&name).cloned()).context("there is no such friend here")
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
            app.open_message(address, None)
        };
    };
    let review = |game, seat| Activity::Review { game, seat, every_move: false };
    let dealt = |rules, level: &str, origin: &str| {
        anyhow::Ok(Activity::Puzzle(PuzzleOrder::Dealt {
            rules,
            level: Difficulty::VARIANTS.iter().copied().find(|it| it.to_string() == level),
            by: match origin.parse() {
                Ok(date) => Dealer::Daily(app.date_of_daily(Some(date))?),
                Err(_) => Dealer::Chance,
            },
        }))
    };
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
        ["share-puzzle", id] if let Ok(id) = u64::from_str_radix(id, 16) => {
            Activity::SharePuzzle(id)
        }
        ["sent", code] => Activity::Send(app.outline_of(code)?.code),
        ["friends"] => Activity::Friends,
        ["friends", hex] => Activity::Friend(friend_at(app, hex)?.name),
        ["friends", hex, "mastermind"] => friend_at(app, hex)?.challenge(GameKind::Mastermind),
        ["friends", hex, "battleship"] => friend_at(app, hex)?.challenge(GameKind::Battleship),
        ["name"] => Activity::AskName(Activity::Friends.into()),
        ["open"] => Activity::AskForMessage,
        ["past"] => Activity::PastGames,
        ["stats"] => Activity::Stats,
        ["train"] => Activity::Train(RoundOrder::default()),
        ["maker"] => Activity::CodeMaker,
        ["backup"] => Activity::Import(None),
        ["puzzle", level, origin] => dealt(AnyGame::Mastermind(Rules::default()), level, origin)?,
        ["lock", level, origin] => dealt(AnyGame::Mastermind(Rules::LOCK), level, origin)?,
        ["fleet", side, fleet, level, origin] if let Ok(side) = side.parse::<usize>() => {
            let rules =
                battleship::Rules { lineup: fleet.parse()?, ..usual_rules(side.try_into()?) };
            dealt(AnyGame::Battleship(rules), level, origin)?
        }
        ["puzzle", id] if let Ok(id) = u64::from_str_radix(id, 16) => {
            Activity::Puzzle(PuzzleOrder::Kept(id))
        }
        ["own"] => Activity::AskForClues,
        ["own-fleet"] => Activity::AskForCounts,
        ["learn"] => Activity::Lessons(GameKind::Mastermind),
        ["learn", "fleets"] => Activity::Lessons(GameKind::Battleship),
        ["learn", name] if let Ok(technique) = name.parse() => Activity::Lesson(technique),
        _ => bail!("there is nothing at this address"),
    })
}
