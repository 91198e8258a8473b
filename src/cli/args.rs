//! The command line, as clap reads it.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};
use clap_complete::Shell;
use jiff::civil::Date;

use super::flags::{CodeRules, FleetRules, Output, Screen, ScreenOrJson, Whose};
use super::{arena, solve};
use crate::app::USUAL_COUNT;
use crate::app::{Difficulty, GameKind, Placing, Standing};
use crate::games::AnyTechnique;
use crate::games::battleship::{Level, Lineup};
use crate::games::mastermind::MAX_GUESSES;
use crate::util::plain::{Name, Seed};

const EXAMPLES: &str = "\
Examples:
  pegboard                              the menu
  pegboard --tui                        the same, on the full screen
  pegboard mastermind --tries 10        find a secret in ten guesses
  pegboard battleship --fleet five      play with the five-ship fleet
  pegboard mastermind --daily           today's puzzle, the same for everyone
  pegboard open                         play what a friend has sent you
  pegboard resume                       carry on where you left off
  pegboard review                       what your last game can teach you
  pegboard replay 3                     step through game 3
  pegboard solve mastermind rroy=KW     help with a game on a real table";

/// Mastermind and Battleship in the terminal. Every move is saved, so any game can be resumed or
/// replayed. Without a command, a menu asks what to play.
#[derive(Parser)]
#[command(name = "pegboard", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Keep games under DIR [default: $PEGBOARD_DATA_DIR, or your data directory]
    #[arg(long, global = true, value_name = "DIR", display_order = 100)]
    pub data_dir: Option<PathBuf>,
    /// Draw with ASCII characters only [or set PEGBOARD_ASCII=1]
    #[arg(long, global = true, display_order = 101)]
    pub ascii: bool,
    #[command(flatten)]
    pub screen: Screen,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play Mastermind
    #[command(after_help = "Examples:
  pegboard mastermind --pegs 5 --colors 8 --tries 12
  pegboard mastermind --rules bulls-and-cows
  pegboard mastermind --test    type a secret for a friend")]
    Mastermind(MastermindArgs),
    /// Play Battleship against the computer
    #[command(after_help = "Examples:
  pegboard battleship --name Ada --place auto
  pegboard battleship --fleet five --no-touch --level expert
  pegboard battleship --rules quick --solo")]
    Battleship(BattleshipArgs),
    /// Carry on with an unfinished game
    #[command(after_help = "Examples:\n  pegboard resume\n  pegboard resume 12")]
    Resume {
        /// A game's number, or the path of a save [default: the newest unfinished game]
        game: Option<OsString>,
        #[command(flatten)]
        screen: Screen,
    },
    /// Step through a game, move by move
    #[command(
        after_help = "Examples:\n  pegboard replay 12 --move 3\n  pegboard replay from-a-friend.ron"
    )]
    Replay {
        /// A game's number, a save's path or a share code [default: the newest game]
        game: Option<OsString>,
        /// Show only the game after move N; 0 is the start
        #[arg(long = "move", value_name = "N")]
        only: Option<usize>,
        #[command(flatten)]
        whose: Whose,
        #[command(flatten)]
        output: ScreenOrJson,
    },
    /// Play a finished or damaged game again from any move, as practice
    #[command(after_help = "Examples:\n  pegboard retry\n  pegboard retry 12 --after 2 --fresh")]
    Retry {
        /// A game's number, a save's path or a share code [default: the newest finished game]
        game: Option<OsString>,
        /// Keep the first N moves [default: 0, or all the sound moves of a damaged save]
        #[arg(long, value_name = "N")]
        after: Option<usize>,
        /// Deal another secret or fleet that fits those moves, and judge each new move
        #[arg(long)]
        fresh: bool,
        #[command(flatten)]
        screen: Screen,
    },
    /// List the newest 20 games, and say where they are kept
    List {
        /// Only games of this kind
        #[arg(long)]
        game: Option<GameKind>,
        /// Only games that stand so
        #[arg(long)]
        status: Option<Standing>,
        /// List every game
        #[arg(long)]
        all: bool,
        /// List your puzzles instead
        #[arg(long, conflicts_with_all = ["game", "status", "tui"])]
        puzzles: bool,
        #[command(flatten)]
        output: ScreenOrJson,
    },
    /// Learn each technique of reasoning, from an example and a few drills
    #[command(after_help = "Examples:\n  pegboard learn\n  pegboard learn scoring")]
    Learn {
        /// The lesson to take [default: list them]
        #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(AnyTechnique::all().map(AnyTechnique::name)).try_map(|name| name.parse::<AnyTechnique>()))]
        technique: Option<AnyTechnique>,
        #[command(flatten)]
        output: ScreenOrJson,
    },
    /// Judge each move of a finished game, and tell skill from luck
    #[command(after_help = "Examples:\n  pegboard review\n  pegboard review 12 --all")]
    Review {
        /// A game's number, a save's path or a share code [default: the newest finished game]
        game: Option<OsString>,
        /// List every shot of a Battleship game, not just those that mattered
        #[arg(long)]
        all: bool,
        #[command(flatten)]
        whose: Whose,
        #[command(flatten)]
        output: ScreenOrJson,
    },
    /// Find a code or a fleet by reasoning alone, with hints that show each step
    #[command(after_help = "Examples:
  pegboard puzzle --daily
  pegboard puzzle --level hard
  pegboard puzzle --rules lock
  pegboard puzzle --game battleship --size 6")]
    Puzzle(PuzzleArgs),
    /// Solve short puzzles from your own mistakes
    Train {
        /// How many to ask
        #[arg(long, value_name = "N", default_value_t = USUAL_COUNT as u16, value_parser = value_parser!(u16).range(1..=1000))]
        count: u16,
        /// Only puzzles of this game
        #[arg(long)]
        game: Option<GameKind>,
        #[command(flatten)]
        output: ScreenOrJson,
    },
    /// Show your results over time
    Stats {
        #[command(flatten)]
        output: ScreenOrJson,
    },
    /// Show a finished game to anyone: as a message, or as a web page
    #[command(after_help = "Examples:\n  pegboard share\n  pegboard share 12 --html game.html")]
    Share {
        /// A game's number, a save's path or a share code [default: the newest finished game]
        game: Option<OsString>,
        /// Write its replay and review as a web page
        #[arg(long, value_name = "FILE", conflicts_with_all = ["json", "tui"])]
        html: Option<PathBuf>,
        /// The name that the message carries, this once [default: your own]
        #[arg(long, conflicts_with = "html")]
        name: Option<Name>,
        #[command(flatten)]
        whose: Whose,
        #[command(flatten)]
        output: ScreenOrJson,
    },
    /// Play, watch or compare whatever a friend has sent
    #[command(
        after_help = "Examples:\n  pegboard open pb3-…\n  pegboard open         then paste the whole message"
    )]
    Open {
        /// The message, its link or its share code [default: ask]
        text: Vec<String>,
        /// The name that your answer carries, this once [default: your own]
        #[arg(long)]
        name: Option<Name>,
        #[command(flatten)]
        output: ScreenOrJson,
    },
    /// Show your score against each friend, whose turn it is, and who has answered
    Friends {
        #[command(flatten)]
        output: ScreenOrJson,
    },
    /// Show or set the name that your messages carry
    Name { name: Option<String> },
    /// Set two finished games of one secret or fleet side by side
    #[command(after_help = "Example:\n  pegboard compare 12 pb3-…")]
    Compare {
        /// Two games: numbers, paths or share codes
        #[arg(value_name = "GAME", num_args = 2, required = true)]
        games: Vec<OsString>,
        #[command(flatten)]
        output: ScreenOrJson,
    },
    /// Write your whole history as one file, for a backup or another computer
    #[command(after_help = "Example:\n  pegboard export history.txt")]
    Export {
        /// The file to write, or - for standard output. Only an earlier export is replaced, and
        /// only if nothing in it would be lost
        file: PathBuf,
    },
    /// Take in an export, another computer's data directory, or single saves
    #[command(after_help = "Examples:
  pegboard import                  the strays in your games folder
  pegboard import history.txt /mnt/old/pegboard from-a-friend.ron")]
    Import {
        /// Exports, saves or folders, or - for standard input [default: the strays, which then go to the trash]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        output: Output,
    },
    /// Move games to the trash
    Delete {
        /// Their numbers
        #[arg(value_name = "GAME", required = true)]
        games: Vec<OsString>,
    },
    /// Find the next move in a game on a real table
    #[command(subcommand)]
    Solve(Solve),
    /// Measure a strategy or an opponent by playing it
    #[command(subcommand)]
    Arena(Arena),
    /// Print a completion script for a shell
    #[command(after_help = "Examples:
  source <(pegboard completions bash)
  pegboard completions fish > ~/.config/fish/completions/pegboard.fish")]
    Completions { shell: Shell },
    /// Write the manual pages into a folder
    Man { folder: PathBuf },
}

#[derive(Subcommand)]
pub enum Solve {
    /// The next guess
    #[command(after_help = "Examples:
  pegboard solve mastermind rroy=KW rggb=-
  pegboard solve mastermind --palette red,pink,white red,red,pink,white=1,1
  pegboard solve mastermind --interactive     the computer finds your secret")]
    Mastermind(solve::MastermindArgs),
    /// The odds of every square, or the fleet of a puzzle
    #[command(after_help = "Examples:
  pegboard solve battleship --fleet five A1=miss B2=hit C3-C5=sunk
  pegboard solve battleship --explain rows=4,0,2,1,2,1 columns=3,2,1,1,1,2 A1=left D3=single A4=bottom")]
    Battleship(solve::BattleshipArgs),
}

#[derive(Subcommand)]
pub enum Arena {
    /// A strategy against every secret
    #[command(
        after_help = "Example:\n  pegboard arena mastermind --pegs 5 --colors 8 --strategy knuth"
    )]
    Mastermind(arena::MastermindArgs),
    /// An opponent against many fleets
    #[command(
        after_help = "Example:\n  pegboard arena battleship --fleet five --level expert --games 200"
    )]
    Battleship(arena::BattleshipArgs),
}

#[derive(Args)]
pub struct MastermindArgs {
    #[command(flatten)]
    pub rules: CodeRules,
    /// End the game after N guesses [default: no limit]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=i64::from(MAX_GUESSES)))]
    pub tries: Option<u16>,
    /// Type the secret yourself, unseen
    #[arg(long, conflicts_with_all = ["seed", "daily", "vs", "challenge"])]
    pub test: bool,
    /// Your name, in a game with a friend or on a challenge
    #[arg(long, requires = "friend", conflicts_with = "seed")]
    pub name: Option<Name>,
    #[command(flatten)]
    pub dealing: Dealing,
}

#[derive(Args)]
pub struct BattleshipArgs {
    #[command(flatten)]
    pub rules: FleetRules,
    /// A side that hits fires again
    #[arg(long)]
    pub shoot_again: bool,
    /// Fire a shot for each of your ships afloat, all named at once
    #[arg(long)]
    pub salvo: bool,
    /// Sink the fleet in the fewest shots, with no fleet of your own
    #[arg(long, conflicts_with_all = ["level", "place", "vs", "challenge", "salvo", "shoot_again"])]
    pub solo: bool,
    /// The opponent: classic fires at random until it hits, expert plays the odds, and rival also learns where you hide
    #[arg(long, default_value = "classic", conflicts_with = "vs")]
    pub level: Level,
    /// Your name [default: ask]
    #[arg(long)]
    pub name: Option<Name>,
    /// How your ships are placed [default: ask]
    #[arg(long, value_name = "HOW")]
    pub place: Option<Placing>,
    #[command(flatten)]
    pub dealing: Dealing,
}

#[derive(Args)]
pub struct PuzzleArgs {
    /// Clues from a paper to play, such as rygb=KW or "526 nothing is correct", or for a fleet
    /// rows=2,4,… columns=0,5,… F1=water; - reads them from standard input [default: deal some]
    #[arg(value_name = "CLUE", conflicts_with_all = ["level", "seed", "daily"])]
    pub clues: Vec<String>,
    /// A code to find from its rows, or a fleet from the counts of its grid [default: mastermind]
    #[arg(long)]
    pub game: Option<GameKind>,
    /// The side of a fleet's grid, 5 to 10 [default: 10]
    #[arg(long, value_name = "N")]
    pub size: Option<usize>,
    /// ten, five, or up to ten lengths of 1 to 5 [default: a fleet that suits the grid]
    #[arg(long, value_name = "LENGTHS")]
    pub fleet: Option<Lineup>,
    #[command(flatten)]
    pub rules: CodeRules,
    /// The hardest technique that it needs [default: by the day, or your results]
    #[arg(long)]
    pub level: Option<Difficulty>,
    /// Deal the puzzle that this text always deals
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    pub seed: Option<Seed>,
    /// The puzzle of a day, the same for everyone [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "seed", value_parser = date)]
    pub daily: Option<Option<Date>>,
    #[command(flatten)]
    pub output: ScreenOrJson,
}

#[derive(Args)]
pub struct Dealing {
    /// Play a friend of this name, at this keyboard
    #[arg(long, value_name = "NAME", group = "friend", conflicts_with = "daily")]
    pub vs: Option<Name>,
    /// Set a secret or a fleet for a friend far away, and print the message to send
    #[arg(long, group = "friend", conflicts_with = "daily")]
    pub challenge: bool,
    /// The friend whom the challenge is for. It takes your answer to their last with it
    #[arg(long, value_name = "NAME", requires = "challenge")]
    pub to: Option<Name>,
    /// Deal the puzzle that this text always deals
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    pub seed: Option<Seed>,
    /// The puzzle of a day, the same for everyone [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "seed", value_parser = date)]
    pub daily: Option<Option<Date>>,
    #[command(flatten)]
    pub screen: Screen,
}

fn date(text: &str) -> Result<Date, &'static str> {
    let date = text.parse::<Date>().ok().filter(|date| date.year() > 0 && date.to_string() == text);
    date.ok_or("that is not a date written as YYYY-MM-DD")
}
