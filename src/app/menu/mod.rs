//! The menus, as lists of entries. Every front end shows the same ones under the same keys.

mod puzzles;

use anyhow::{Result, anyhow, bail};
use jiff::SignedDuration;
use jiff::civil::Date;
use strum::VariantArray;

use super::activity::{Activity, Submenu};
use super::friends::{Found, Friend, Turn, share_code_in};
use super::history::{GameKind, RECENT, awaits_second_half};
use super::host::App;
use super::puzzles::LeftPuzzle;
use super::setup::{FRIEND, NewGame, Preset, Topic};
use super::training::{RoundOrder, Skill, TrainingLeft};
use crate::games::{AnyGame, Status};
use crate::saves::{GameId, Index, Summary};
use crate::util::plain::{folded, quoted};

const LONGEST_WAIT: SignedDuration = SignedDuration::from_hours(30 * 24);
/// A puzzle that was left for longer is still among the puzzles.
const FRESH_IN_MIND: SignedDuration = SignedDuration::from_hours(3 * 24);

#[derive(Default)]
pub struct Menu {
    pub title: &'static str,
    entries: Vec<Entry>,
    /// The days in a row on which a daily was played out.
    pub streak: usize,
    /// How many saves have no proper number.
    pub strays: usize,
    /// The day whose dailies it offers, if it offers any.
    date: Option<Date>,
}

pub struct Entry {
    pub key: char,
    pub group: Group,
    pub label: &'static str,
    pub about: &'static str,
    pub state: EntryState,
    /// The words that choose it, besides its key.
    words: &'static [&'static str],
    is_listed: bool,
    /// Where it leads, or why it has no use yet.
    leads_to: Result<Activity, &'static str>,
}

#[derive(Clone, Copy, PartialEq, strum::Display)]
pub enum Group {
    Resume,
    Play,
    Today,
    Learn,
    More,
}

pub enum EntryState {
    Plain,
    Game(Box<Summary>),
    /// How a daily stands, if it has been begun.
    Daily(Option<Status>),
    Training(TrainingLeft),
    Lesson(Skill),
    Puzzle(LeftPuzzle),
    Waiting(Box<Friend>),
}

impl Entry {
    fn new(key: char, label: &'static str, activity: impl Into<Activity>) -> Self {
        let (group, state) = (Group::Play, EntryState::Plain);
        Self {
            key,
            group,
            label,
            about: "",
            state,
            words: &[],
            is_listed: true,
            leads_to: Ok(activity.into()),
        }
    }

    /// An entry that is left out while it has nowhere to lead.
    fn or_unlisted(
        key: char,
        label: &'static str,
        leads_to: Result<Activity, &'static str>,
    ) -> Self {
        Self { is_listed: leads_to.is_ok(), leads_to, ..Self::new(key, label, Activity::Menu) }
    }

    fn about(self, about: &'static str) -> Self {
        Self { about, ..self }
    }

    fn or_say(self, words: &'static [&'static str]) -> Self {
        Self { words, ..self }
    }

    fn showing(self, state: EntryState) -> Self {
        Self { state, ..self }
    }

    fn listed_if(self, is_listed: bool) -> Self {
        Self { is_listed, ..self }
    }

    pub fn activity(&self) -> Result<Activity> {
        self.leads_to.clone().map_err(|why| anyhow!(why))
    }
}

impl Menu {
    pub fn listed(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.entries.iter().filter(|entry| entry.is_listed)
    }

    /// Whether the day has changed since it was made, so that its dailies are not today's.
    pub fn is_stale(&self, app: &App) -> bool {
        self.date.is_some_and(|date| date != app.date())
    }

    pub fn entry(&self, key: char) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    /// The entry that a key or a word in lower case chooses.
    pub fn named(&self, word: &str) -> Option<&Entry> {
        let by_word = self.entries.iter().find(|entry| entry.words.contains(&word));
        by_word.or_else(|| self.entry(word.parse().ok()?))
    }

    /// More training can come due once every recent game is reviewed.
    pub fn set_training(&mut self, left: TrainingLeft) {
        for entry in &mut self.entries {
            if let EntryState::Training(known) = &mut entry.state {
                *known = left;
            }
        }
    }

    /// Reads a typed key or word, or a friend's message. A game's number may follow, so that a suggested command works here.
    pub fn read(&self, app: &App, text: &str) -> Result<Activity> {
        if share_code_in(text) != Found::Nothing {
            return app.open_message(text, None);
        } else if self.is_stale(app) {
            return app.menu(None).read(app, text);
        }
        let plain = folded(text).replace('-', " ");
        let typed = plain.trim_start_matches("pegboard ");
        let word = typed.trim_end_matches(|c: char| c.is_ascii_digit());
        let with_game: fn(GameId) -> Activity =
            match (self.named(typed), self.named(word.trim()).map(|it| it.key)) {
                (Some(entry), _) => return entry.activity(),
                (_, Some('r')) => Activity::Play,
                (_, Some('p')) => Activity::replay,
                (_, Some('v')) => Activity::review,
                _ if word.trim() == "share" => Activity::Share,
                _ => bail!("{} is not on the menu; type one of its keys", quoted(text)),
            };
        Ok(with_game(app.find(&typed[word.len()..])?))
    }
}

fn usual_mastermind() -> NewGame {
    NewGame::of(AnyGame::Mastermind(Default::default()))
}

fn usual_battleship() -> NewGame {
    NewGame::asking_for_opponent(AnyGame::Battleship(Default::default()))
}

impl App {
    /// The main menu. A history that cannot be read is reported when a game needs it, so that the
    /// menu still opens.
    pub fn menu(&self, last_played: Option<GameId>) -> Menu {
        let ((index, today), [daily_secret, daily_fleet]) = (self.today(), self.dailies());
        let unfinished = index
            .sound()
            .take(RECENT)
            .find(|(_, it)| it.can_resume || awaits_second_half(&index, it));
        let unfinished = unfinished.and_then(|(id, _)| self.listed(id.clone()).ok());
        let finished = last_played
            .or_else(|| Some(index.sound().find(|(_, it)| it.status.is_over())?.0.clone()));
        let has_games = !index.games.is_empty() || !index.strays.is_empty();
        let resume = unfinished.as_ref().map(|game| Activity::Play(game.id.clone()));
        let resume = Entry::or_unlisted(
            'r',
            "resume",
            resume.ok_or("none of your recent games is unfinished"),
        )
        .or_say(&["resume"])
        .showing(unfinished.map_or(EntryState::Plain, |game| EntryState::Game(game.into())));
        let is_recent = |it: &LeftPuzzle| self.now().duration_since(it.touched) < FRESH_IN_MIND;
        let puzzle = puzzles::left('i', "your puzzle", today.left.filter(is_recent));
        let resume = [resume, puzzle.or_say(&["your puzzle"]), self.your_turn(&index)];
        let play = [
            Entry::new('y', "Mastermind", usual_mastermind())
                .about("Find a secret row of coloured pegs from the scores of your guesses.")
                .or_say(&["yes", "m", "mastermind"]),
            Entry::new('b', "Battleship", usual_battleship())
                .about("Sink the computer's hidden fleet before it sinks yours.")
                .or_say(&["battleship"]),
            Entry::new('g', "other rules", Activity::Submenu(Submenu::Rules))
                .about("Super Mastermind, Bulls and Cows, salvo and other games that you know, or rules of your own.")
                .or_say(&["games", "presets", "rules", "other rules"]),
            Entry::new('w', "with a friend", Activity::Submenu(Submenu::Friends))
                .about("Play on one device, send a challenge, or open what you were sent. You can also paste a message right here.")
                .or_say(&["friend", "friends", "share", "with a friend"]),
        ];
        let [code_puzzle, fleet_puzzle] = puzzles::dailies(self.date());
        let dailies = [
            Entry::new('d', "daily Mastermind", daily_secret)
                .about("Today's secret, the same for everyone, with a result to share.")
                .or_say(&["daily", "daily mastermind"])
                .showing(EntryState::Daily(today.dailies[0])),
            Entry::new('f', "daily Battleship", daily_fleet)
                .about("Today's five ships, the same for everyone, with a result to share.")
                .or_say(&["fleet", "daily battleship"])
                .showing(EntryState::Daily(today.dailies[1])),
            code_puzzle.showing(EntryState::Daily(today.puzzles[0])),
            fleet_puzzle.showing(EntryState::Daily(today.puzzles[1])),
        ];
        let learn = [
            Entry::new('z', "puzzles", Activity::Submenu(Submenu::Puzzles))
                .about("A code or a fleet to find by reasoning alone, with hints, and a lesson for each technique.")
                .or_say(&["puzzle", "puzzles"]),
            Entry::new('l', "train", Activity::Train(RoundOrder::default()))
                .about("Short exercises from your own mistakes, each judged at once.")
                .or_say(&["train"])
                .showing(EntryState::Training(today.training)),
            Entry::or_unlisted('v', "review", finished.clone().map(Activity::review).ok_or("there is no finished game to review yet"))
                .about("Your last game, with a verdict on every move.")
                .or_say(&["review"]),
            Entry::new('p', "past games", Activity::PastGames)
                .about("Every game that you have played: resume it, or replay it with a review of each move.")
                .or_say(&["past", "past games", "replay", "list"])
                .listed_if(has_games),
            Entry::new('s', "statistics", Activity::Stats)
                .about("Your wins and streaks, and whether you are improving.")
                .or_say(&["stats", "statistics"])
                .listed_if(finished.is_some()),
        ];
        let more = [
            Entry::new('t', "test: you type the secret", usual_mastermind().with_typed_secret())
                .about("Type a secret unseen, for someone beside you to find.")
                .or_say(&["test"]),
            Entry::new('c', "the computer guesses", Activity::CodeMaker)
                .about("Think of a secret, and score the computer's guesses.")
                .or_say(&["code maker", "code"]),
            Entry::new('n', "quit", Activity::Quit)
                .about("Every move is already saved.")
                .or_say(&["no"]),
            Entry::new('o', "", Activity::AskForMessage).or_say(&["open"]).listed_if(false),
            Entry::new('k', "", Activity::Lessons(GameKind::Mastermind))
                .or_say(&["learn", "lessons"])
                .listed_if(false),
            Entry::new('?', "", Activity::Menu).or_say(&["h", "help", "menu"]).listed_if(false),
        ];
        let groups: [(_, Vec<_>); 5] = [
            (Group::Resume, resume.into()),
            (Group::Play, play.into()),
            (Group::Today, dailies.into()),
            (Group::Learn, learn.into()),
            (Group::More, more.into()),
        ];
        let entries = groups.into_iter().flat_map(|(group, entries)| {
            entries.into_iter().map(move |entry| Entry { group, ..entry })
        });
        Menu {
            title: "Mastermind and Battleship",
            entries: entries.collect(),
            streak: today.streak,
            strays: index.strays.len(),
            date: Some(self.date()),
        }
    }

    /// A friend who has waited for a month is no longer in the way, and is still among the friends.
    fn your_turn(&self, index: &Index) -> Entry {
        let friends = self.standings_by(index).unwrap_or_default().friends;
        let is_recent = |it: &Friend| self.now().duration_since(it.last_letter) < LONGEST_WAIT;
        let waiting = friends
            .into_iter()
            .find(|it| it.turn.as_ref().is_some_and(Turn::is_yours) && is_recent(it));
        Entry::or_unlisted(
            'u',
            "your turn",
            waiting.as_ref().map(Friend::next).ok_or("no friend is waiting for you"),
        )
        .or_say(&["turn", "your turn"])
        .showing(waiting.map_or(EntryState::Plain, |friend| EntryState::Waiting(friend.into())))
    }
}

impl Submenu {
    pub fn menu(self, app: &App) -> Menu {
        let (title, entries) = match self {
            Self::Rules => ("Other rules", rules()),
            Self::Puzzles => ("Puzzles", puzzles::of_either_kind(app)),
            Self::FleetPuzzles => ("Fleet puzzles", puzzles::of_fleets()),
            Self::FleetLevels => ("Fleet puzzles, by level", puzzles::of_fleets_by_level()),
            Self::Friends => ("With a friend", friends()),
            Self::PlayHere => (
                "Play here, on one device",
                either_game(
                    [mastermind_here(), battleship_here()],
                    ["each sets a secret for the other", "five ships each"],
                ),
            ),
            Self::Challenge => (
                "Send a challenge",
                either_game(challenges(), ["you set a secret", "you hide five ships"]),
            ),
        };
        Menu::short(title, entries)
    }
}

impl Menu {
    fn short(title: &'static str, mut entries: Vec<Entry>) -> Self {
        entries.push(Entry::new('n', "", Activity::Menu).or_say(&["no", "none"]).listed_if(false));
        Self { title, entries, ..Self::default() }
    }
}

fn rules() -> Vec<Entry> {
    let preset = |(preset, key): (&Preset, char)| {
        Entry::new(key, preset.title(), preset.new_game())
            .about(preset.about())
            .or_say(preset.words())
    };
    let own = [
        Entry::new('7', "Your own Mastermind", usual_mastermind().asking(Topic::ALL_OF_MASTERMIND))
            .about("choose the pegs, colours and tries"),
        Entry::new('8', "Your own Battleship", usual_battleship().asking(Topic::ALL_OF_BATTLESHIP))
            .about("choose the fleet, grid and turns"),
    ];
    // The lock is among the puzzles.
    let games = Preset::VARIANTS.iter().filter(|&&preset| preset != Preset::Lock);
    games.zip('1'..).map(preset).chain(own).collect()
}

fn mastermind_here() -> NewGame {
    usual_mastermind().with_friend_here(FRIEND).asking(&[Topic::Name, Topic::FriendsName])
}

fn battleship_here() -> NewGame {
    NewGame::of(Preset::Standard.terms()).with_friend_here(FRIEND).asking(&[
        Topic::Name,
        Topic::FriendsName,
        Topic::Placing,
    ])
}

fn challenges() -> [NewGame; 2] {
    [usual_mastermind(), NewGame::of(Preset::Standard.terms())].map(NewGame::for_a_friend)
}

fn either_game([pegs, ships]: [NewGame; 2], about: [&'static str; 2]) -> Vec<Entry> {
    vec![
        Entry::new('m', "Mastermind", pegs).about(about[0]).or_say(&["mastermind", "y"]),
        Entry::new('b', "Battleship", ships).about(about[1]).or_say(&["battleship"]),
    ]
}

fn friends() -> Vec<Entry> {
    vec![
        Entry::new('h', "Play here", Activity::Submenu(Submenu::PlayHere))
            .about("two people on this device")
            .or_say(&["here", "play here", "play"]),
        Entry::new('s', "Send a challenge", Activity::Submenu(Submenu::Challenge))
            .about("a secret or a fleet, in a message")
            .or_say(&["send", "challenge", "send a challenge"]),
        Entry::new('o', "Open what you were sent", Activity::AskForMessage)
            .about("a challenge, an answer or a game")
            .or_say(&["open"]),
        Entry::new('f', "Friends", Activity::Friends)
            .about("scores, whose turn it is, and answers")
            .or_say(&["friends", "scores", "name"]),
    ]
}
