//! The table of saved games.

use super::layout::{Align, table};
use crate::plain::printable;
use crate::saves::{Error, Folder, Place, Save};
use crate::words::{describe, local_time};

pub fn list(
    folder: &Folder,
    games: impl Iterator<Item = (Place, Result<Save, Error>)>,
) -> Result<String, Error> {
    let rows: Vec<_> = games.map(|(place, save)| row(&place, save)).collect();
    let path = printable(folder.path()?.display());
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
    let more = match folder.places()?.len() {
        all if all > rows.len() => {
            format!("The newest {} of {all}; `pegboard list --all` shows every one.\n", rows.len())
        }
        _ => String::new(),
    };
    Ok(format!("{}\n\n{more}Games are kept in {path}", table(columns, &rows)))
}

fn row(place: &Place, save: Result<Save, Error>) -> [String; 6] {
    let none = String::new;
    match save {
        Ok(Save { log, .. }) => [
            place.label(),
            log.name().to_owned(),
            describe(&log),
            local_time(log.header().started).to_string(),
            log.moves().to_string(),
            log.status().to_string(),
        ],
        Err(error) => {
            [place.label(), none(), printable(error.cause()), none(), none(), "damaged".into()]
        }
    }
}
