//! The friends, one friend, and what a message has brought. Each is a listing: something to read,
//! and rows to choose from.

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::app::{
    Activity, Answer, App, Delivery, Friend, GameId, GameKind, SetChallenge, Submenu, Turn,
};
use crate::ui::words::letters::{self, hidden};
use crate::ui::words::{capitalized, date_and_time, sentence, standings as words};
use crate::util::plain::Name;

pub const ASKING_NAME: &str =
    "Your messages carry this name, and your friends keep their score under it.";

#[derive(Default)]
pub struct Listing {
    pub title: String,
    pub paragraphs: Vec<String>,
    /// A game whose last board is shown.
    pub board: Option<GameId>,
    pub sections: Vec<Section>,
    /// The ways on, with the main one first.
    pub actions: Vec<Choice>,
}

pub struct Section {
    pub heading: String,
    pub rows: Vec<Choice>,
}

pub struct Choice {
    pub label: String,
    pub figure: String,
    pub about: String,
    pub leads_to: Option<Activity>,
}

impl Choice {
    fn new(label: impl Into<String>, leads_to: impl Into<Option<Activity>>) -> Self {
        Self {
            label: label.into(),
            figure: String::new(),
            about: String::new(),
            leads_to: leads_to.into(),
        }
    }

    /// An activity with a friend, under the name that every front end gives it.
    pub fn of(activity: Activity) -> Self {
        let label = match &activity {
            Activity::Challenge(to, terms) => format!("Set {to} the next {}", hidden(*terms)),
            Activity::Send(_) => "Send it again".into(),
            Activity::Review { .. } => "See the review".into(),
            Activity::Compare(_) => "Side by side".into(),
            Activity::Friends => "Friends".into(),
            Activity::Puzzle(_) => "Solve it".into(),
            _ => "Play your turn".into(),
        };
        Self::new(label, activity)
    }
}

impl Listing {
    /// Every row and then every action, in the order in which front ends number them.
    pub fn choices(&self) -> impl Iterator<Item = &Choice> {
        self.sections.iter().flat_map(|section| &section.rows).chain(&self.actions)
    }

    pub fn of_friends(app: &App) -> Result<Self> {
        let standings = app.standings()?;
        let friend = |friend: &Friend| Choice {
            figure: words::figures(friend),
            about: words::draws(friend).into_iter().chain(words::turn(friend)).join("; "),
            ..Choice::new(friend.name.to_string(), Activity::Friend(friend.name.clone()))
        };
        let friends = Section {
            heading: String::new(),
            rows: standings.friends.iter().map(friend).collect(),
        };
        let challenges = standings.challenges.iter().map(|it| answers(app, it));
        let sections =
            [friends].into_iter().chain(challenges).filter(|it| !it.rows.is_empty()).collect_vec();
        let nobody = sections
            .is_empty()
            .then(|| "Nobody yet. Send a friend a challenge, or open one of theirs.".into());
        let troubles = standings
            .troubles
            .iter()
            .map(|it| sentence(format_args!("some of this may be missing: {it}")));
        let name = app.name().map_or("Give your name".into(), |name| format!("You are {name}"));
        Ok(Self {
            title: "Friends".into(),
            paragraphs: troubles.chain(nobody).collect(),
            sections,
            actions: vec![
                Choice::new("Challenge a friend", Activity::Submenu(Submenu::Challenge)),
                Choice::new("Open a message", Activity::AskForMessage),
                Choice::new(name, Activity::AskName(Activity::Friends.into())),
            ],
            board: None,
        })
    }

    pub fn of_friend(app: &App, name: &Name) -> Result<Self> {
        let standings = app.standings()?;
        let friend =
            standings.friend(name).with_context(|| format!("{name} is not among your friends"))?;
        let round = |(nth, round)| Choice {
            figure: words::winner(friend, round),
            about: words::sides(friend, round),
            ..Choice::new(format!("Round {}", nth + 1), None)
        };
        let rows = friend.rounds.iter().enumerate().rev().map(round).collect_vec();
        let score = words::score(friend, "You").unwrap_or("No round is complete yet.".into());
        let challenges =
            [GameKind::Mastermind, GameKind::Battleship].map(|game| friend.challenge(game));
        let is_next = |it: &Activity| matches!(it, Activity::Challenge(_, terms) if GameKind::of(terms) == GameKind::of(&friend.terms));
        let challenges = challenges.into_iter().sorted_by_key(|it| !is_next(it));
        let actions = match friend.turn {
            Some(Turn::YoursToPlay(_)) => vec![friend.next()],
            Some(Turn::TheirsToPlay(_)) => [friend.next()].into_iter().chain(challenges).collect(),
            _ => challenges.collect(),
        };
        Ok(Self {
            title: friend.name.to_string(),
            paragraphs: [score].into_iter().chain(words::turn(friend).map(sentence)).collect(),
            sections: vec![Section { heading: String::new(), rows }],
            actions: actions.into_iter().map(Choice::of).collect(),
            board: None,
        })
    }

    pub fn of_delivery(
        app: &App,
        Delivery { letters, shown, is_astray, then }: &Delivery,
    ) -> Result<Self> {
        let standings = app.standings()?;
        let mut paragraphs = Vec::new();
        for letter in letters {
            let friend = letter.from.as_ref().and_then(|name| standings.friend(name));
            let round = friend.zip(letter.played).and_then(|(friend, played)| {
                Some(words::round(friend, friend.round_with(played.secret)?))
            });
            paragraphs.push(letters::played(letter).into_iter().chain(round).join(" "));
        }
        paragraphs.extend(is_astray.then(|| letters::ASTRAY.to_owned()));
        let then = match then.clone() {
            Some(Activity::Tell(text, _)) => {
                paragraphs.push(text.into());
                None
            }
            then => then,
        };
        let review = shown.clone().filter(|_| !matches!(then, Some(Activity::Review { .. })));
        let actions =
            then.into_iter().chain(review.map(Activity::review)).chain([Activity::Friends]);
        let title = match letters.iter().map(|it| &it.from).unique().collect_vec()[..] {
            [Some(name)] => format!("From {name}"),
            [None] => "From a friend".into(),
            _ => "From your friends".into(),
        };
        Ok(Self {
            title,
            paragraphs,
            board: shown.clone(),
            sections: Vec::new(),
            actions: actions.map(Choice::of).collect(),
        })
    }
}

/// The answers to one challenge, ranked.
fn answers(app: &App, SetChallenge { code, set, terms, to, answers }: &SetChallenge) -> Section {
    let row = |Answer { name, finish, letter }: &Answer| {
        let place = 1 + answers.iter().filter(|other| other.finish.rank() < finish.rank()).count();
        let name = name.as_ref().map_or("A friend".into(), Name::to_string);
        let review = letter.game().map(Activity::review);
        Choice {
            about: letters::finish(*terms, *finish),
            ..Choice::new(format!("{place}. {name}"), review)
        }
    };
    let again = Choice::of(Activity::Send(code.clone()));
    let again = match to {
        _ if answers.is_empty() => Some(Choice { about: "no answer yet".into(), ..again }),
        Some(_) => None,
        None => Some(Choice { label: "Send it to others".into(), ..again }),
    };
    let to = to.as_ref().map(|name| format!(", for {name}")).unwrap_or_default();
    let heading = capitalized(format_args!(
        "your {} of {}{to}",
        hidden(*terms),
        date_and_time(app.local_time(*set))
    ));
    Section { heading, rows: answers.iter().map(row).chain(again).collect() }
}
