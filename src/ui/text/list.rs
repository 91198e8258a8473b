//! The table of saved games.

use itertools::Itertools;

use super::layout::{Align, table, wrap};
use super::progress::with_progress;
use crate::app::{AnyGame, App, Filter, Listed, PuzzleOutline, PuzzleSource, RECENT, SaveError};
use crate::ui::terminal::complain;
use crate::ui::words::saves::filtered;
use crate::ui::words::{date_and_time, label};
use crate::util::plain::printable;

pub fn list(app: &App, filter: Filter, all: bool) -> Result<String, SaveError> {
    let mut errors = String::new();
    let saves = app.game_ids()?.len();
    let rows: Vec<_> = with_progress("Reading", saves, |tick| {
        app.list(filter, all, tick)
            .map(|games| games.map(|game| row(app, game, &mut errors)).collect())
    })?;
    let path = printable(app.place_of_games());
    if rows.is_empty() && (saves > 0 || !app.strays().is_empty()) {
        let numbered = if saves == 0 { "numbered " } else { "" };
        return Ok(format!("There are no {numbered}{} in {path}", filtered(filter)));
    } else if rows.is_empty() {
        return Ok(format!("No games yet. They will be kept in {path}"));
    }
    let columns = [
        ("#", Align::Right),
        ("Game", Align::Left),
        ("Rules", Align::Wrap),
        ("Started", Align::Left),
        ("Moves", Align::Right),
        ("Status", Align::Left),
    ];
    let more = if all || rows.len() < RECENT || saves == RECENT {
        String::new()
    } else if filter == Filter::default() {
        format!("The newest {RECENT} of {saves}; `pegboard list --all` shows every one.\n")
    } else {
        format!("The newest {RECENT} {}; --all shows every one.\n", filtered(filter))
    };
    Ok(format!("{}\n\n{errors}{more}Games are kept in {path}", table(columns, &rows)))
}

fn row(app: &App, game: Listed, errors: &mut String) -> [String; 6] {
    match game {
        Ok(game) => [
            game.id.label(),
            game.game.to_owned(),
            label(&game),
            date_and_time(app.local_time(game.started)),
            game.moves.to_string(),
            game.status.to_string(),
        ],
        Err(damaged) => {
            let (number, cause) = (damaged.id.label(), printable(damaged.error.cause()));
            *errors += &(wrap(format!("Game {number}: {cause}")) + "\n");
            [&number, "", "", "", "", &damaged.error.kind().to_string()].map(String::from)
        }
    }
}

/// Its clues as its board shows them.
fn spelled(PuzzleOutline { terms, clues, .. }: &PuzzleOutline) -> String {
    let AnyGame::Mastermind(terms) = terms else { return clues.clone() };
    let spell = |(code, score)| {
        Some(format!("{}={score}", terms.rules.write(terms.rules.read(code).ok()?)))
    };
    clues
        .split(' ')
        .map(|clue| clue.split_once('=').and_then(spell).unwrap_or(clue.into()))
        .join(" ")
}

pub fn puzzles(app: &App) -> Result<String, SaveError> {
    let puzzles = app.puzzles()?;
    puzzles.broken.iter().for_each(|error| complain(format_args!("warning: {error}")));
    let row = |puzzle: &PuzzleOutline| {
        let kind = match &puzzle.source {
            PuzzleSource::Daily { .. } => "daily",
            PuzzleSource::Brought => "your own",
            PuzzleSource::Random | PuzzleSource::Seed(_) => "",
        };
        [
            date_and_time(app.local_time(puzzle.started)),
            format!("{} {kind}", puzzle.level),
            spelled(puzzle),
            puzzle.hints.to_string(),
            puzzle.wrong_answers.to_string(),
            puzzle.outcome.to_string(),
        ]
    };
    let columns = [
        ("Started", Align::Left),
        ("Level", Align::Left),
        ("Clues", Align::Wrap),
        ("Hints", Align::Right),
        ("Wrong", Align::Right),
        ("Status", Align::Left),
    ];
    let rows = Vec::from_iter(puzzles.all.iter().map(row));
    Ok(if rows.is_empty() {
        "No puzzles yet. `pegboard puzzle` deals one.".into()
    } else {
        table(columns, &rows)
    })
}
