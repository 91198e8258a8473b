//! The table of saved games.

use super::layout::{Align, table, wrap};
use crate::saves::{Error, Folder, Place, Save};
use crate::ui::words::{label, local_time};
use crate::util::plain::printable;

pub fn list(
    folder: &Folder,
    games: impl Iterator<Item = (Place, Result<Save, Error>)>,
) -> Result<String, Error> {
    let mut faults = String::new();
    let mut note = |place: &Place, error: &Error| {
        faults += &(wrap(format!("Game {}: {}", place.label(), printable(error.cause()))) + "\n")
    };
    let rows: Vec<_> = games
        .map(|(place, save)| row(&place, save.inspect_err(|error| note(&place, error)).ok()))
        .collect();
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
    Ok(format!("{}\n\n{faults}{more}Games are kept in {path}", table(columns, &rows)))
}

fn row(place: &Place, save: Option<Save>) -> [String; 6] {
    let none = String::new;
    match save {
        Some(Save { log, .. }) => [
            place.label(),
            log.name().to_owned(),
            label(&log),
            local_time(log.header().started).to_string(),
            log.moves().to_string(),
            log.status().to_string(),
        ],
        None => [place.label(), none(), none(), none(), none(), "damaged".into()],
    }
}
