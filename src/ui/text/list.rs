//! The table of saved games.

use super::layout::{Align, table, wrap};
use crate::app::{App, Listed, SaveError};
use crate::ui::words::{label, local_time};
use crate::util::plain::printable;

pub fn list(app: &App, all: bool) -> Result<String, SaveError> {
    let mut faults = String::new();
    let rows: Vec<_> = app.list(all)?.map(|game| row(game, &mut faults)).collect();
    let path = printable(app.games_folder()?.display());
    if rows.is_empty() {
        return Ok(format!("No games yet. Start one with: pegboard\nThey will be kept in {path}"));
    }
    let columns = [
        ("#", Align::Right),
        ("Game", Align::Left),
        ("Rules", Align::Wrap),
        ("Started", Align::Left),
        ("Moves", Align::Right),
        ("Status", Align::Left),
    ];
    let more = match app.files()?.len() {
        all if all > rows.len() => {
            format!("The newest {} of {all}; `pegboard list --all` shows every one.\n", rows.len())
        }
        _ => String::new(),
    };
    Ok(format!("{}\n\n{faults}{more}Games are kept in {path}", table(columns, &rows)))
}

fn row(game: Listed, faults: &mut String) -> [String; 6] {
    match game {
        Ok(game) => [
            game.file.label(),
            game.game.to_owned(),
            label(&game),
            local_time(game.started).to_string(),
            game.moves.to_string(),
            game.status.to_string(),
        ],
        Err(damaged) => {
            let (number, cause) = (damaged.0.label(), printable(damaged.1.cause()));
            *faults += &(wrap(format!("Game {number}: {cause}")) + "\n");
            [&number, "", "", "", "", "damaged"].map(String::from)
        }
    }
}
