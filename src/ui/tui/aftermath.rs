//! What a game that has just ended has to show and to offer.

use ratatui::crossterm::event::KeyCode;
use ratatui::text::Span;

use super::canvas::span;
use super::job::Job;
use super::screen::{Context, Go, Input, Legend};
use crate::app::Activity;
use crate::app::Summary;
use crate::app::battleship::Findings;
use crate::ui::look;
use crate::ui::words::{self, Words};

pub struct Aftermath {
    game: Summary,
    pub accuracy: Option<f64>,
    assessing: Option<Job<Option<f64>>>,
    /// What the rival has noticed, and whether its map is on show.
    findings: Option<Findings>,
    shows_map: bool,
    /// Where Enter leads, in a game with a friend.
    sequel: Option<Activity>,
}

impl Aftermath {
    pub fn new(context: &Context, game: &Summary) -> Self {
        let (app, id) = (context.app.clone(), game.id.clone());
        let (findings, sequel) = (app.findings(game), app.what_follows(game));
        let assess = || Job::start(context, move |tick| app.assess(&id, tick).ok()??.accuracy);
        let assessing = (!game.has_two_seats()).then(assess);
        Self { game: game.clone(), accuracy: None, assessing, findings, shows_map: false, sequel }
    }

    pub fn map(&self) -> Option<&Findings> {
        self.findings.as_ref().filter(|_| self.shows_map)
    }

    pub fn keys(&self) -> Vec<Legend> {
        let sequel = self.sequel.as_ref().map(|next| match next {
            Activity::Compare(_) => ("Enter", "side by side"),
            _ => ("Enter", "next half"),
        });
        let map = self.findings.as_ref().map(|_| ("w", "where you hide"));
        sequel
            .into_iter()
            .chain([("n", "again"), ("v", "review"), ("s", "share")])
            .chain(map)
            .collect()
    }

    /// The most telling first, since a small window has no room for all.
    pub fn notes<G: Words>(&self, view: &G::View) -> Vec<Span<'static>> {
        let ending = G::ending(view).map(|ending| span(look::ending(self.game.status), ending));
        let accuracy = self.accuracy.map(|accuracy| span(look::STRONG, words::accuracy(accuracy)));
        let noticed = self.findings.iter().map(|findings| words::rival::noticed(findings).into());
        let result = crate::ui::terminal::command::inviting(
            words::result::<G>(&self.game, view, self.accuracy),
            &self.game,
        );
        let to_share = result.lines().map(|line| Span::from(line.to_owned()));
        ending
            .into_iter()
            .chain(accuracy)
            .chain(noticed)
            .chain([span(look::FAINT, "To share, without spoilers:")])
            .chain(to_share)
            .collect()
    }

    /// No key is a square's letter or a digit, since a move may have been typed ahead.
    pub fn input(&mut self, input: Input) -> Option<Go> {
        let id = self.game.id.clone();
        Some(match input {
            Input::Key(KeyCode::Enter) => Go::Instead(self.sequel.clone()?),
            Input::Key(KeyCode::Char('n')) => Go::Instead(self.game.again().into()),
            Input::Key(KeyCode::Char('v')) => Go::Instead(Activity::review(id)),
            Input::Key(KeyCode::Char('s')) => Go::To(Activity::Share(Some(id))),
            Input::Key(KeyCode::Char('w')) => {
                self.shows_map ^= true;
                Go::Stay
            }
            _ => return None,
        })
    }

    pub fn wake(&mut self) {
        self.accuracy = Job::finish(&mut self.assessing).unwrap_or(self.accuracy);
    }
}
