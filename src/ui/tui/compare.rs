//! Two games of one puzzle, as two boards side by side.

use std::cell::Cell;

use anyhow::Result;
use ratatui::layout::Rect;

use super::canvas::{Canvas, part, span};
use super::game::ScreenGame;
use super::job::Job;
use super::screen::{Context, Go, Input, Legend, Screen, select};
use crate::app::{Activity, AnyGame, Comparison, GameId, with_game};
use crate::ui::look;
use crate::ui::words::friends::Contest;
use crate::ui::words::{self, capitalized};

/// The lines for who won, and the columns between the boards.
const TOP: usize = 2;
const GAP: usize = 2;
const PAGE: usize = 8;

struct CompareScreen {
    reviewing: Option<Job<Result<Comparison>>>,
    games: Option<(Comparison, Contest)>,
    /// The player's own game, which can be shared.
    own: Option<GameId>,
    /// Another duel between the same two, if these are the halves of one.
    rematch: Option<Activity>,
    /// Only drawing knows how far each board can scroll, so it corrects these.
    scrolls: [Cell<usize>; 2],
}

pub fn screen(context: &Context, games: [GameId; 2]) -> Result<Box<dyn Screen>> {
    let (app, own) = (context.app.clone(), games.iter().find(|id| id.number().is_some()).cloned());
    let second_half = app.summary(&games[1]).ok().filter(|game| game.duel().is_some());
    let rematch = second_half.and_then(|game| game.again()).map(Activity::from);
    let own = own.filter(|_| rematch.is_none());
    let reviewing = Some(Job::start(context, move |tick| app.compare(&games, tick)));
    Ok(Box::new(CompareScreen {
        reviewing,
        games: None,
        own,
        rematch,
        scrolls: Default::default(),
    }))
}

impl Screen for CompareScreen {
    fn title(&self) -> String {
        match &self.games {
            Some((_, contest)) => {
                format!("Side by side: {}", words::terms(contest.sides[0].summary.terms).0)
            }
            None => "Side by side".into(),
        }
    }

    fn keys(&self) -> Vec<Legend> {
        let has_rows = matches!(self.games, Some((AnyGame::Mastermind(_), _)));
        let share = self.own.as_ref().map(|_| ("s", "share your game"));
        share
            .into_iter()
            .chain(self.rematch.as_ref().map(|_| ("n", "rematch")))
            .chain(has_rows.then_some(("↑↓", "scroll")))
            .collect()
    }

    fn help(&self) -> String {
        "The quicker game is on the left. If only one was played in salvos, shots are counted.\n\
         Accuracy is how well each player chose, whatever their luck: perfect play is 100.\n\
         s gives the share code of your own game, to send back."
            .into()
    }

    fn has_board(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let Some((games, Contest { sides, verdicts })) = &self.games else {
            let note =
                if self.reviewing.is_some() { "Reviewing…" } else { "Nothing to compare." };
            return canvas.paragraphs(area, [span(look::FAINT, note)]);
        };
        let verdicts = verdicts.iter().zip([look::STRONG, look::PLAIN]);
        let verdicts = verdicts.map(|(verdict, look)| span(look, verdict));
        canvas.paragraphs(part(area, 0, 0, usize::MAX, TOP), verdicts);
        let width = (usize::from(area.width) - GAP) / 2;
        for ((side, scroll), x) in sides.iter().zip(&self.scrolls).zip([0, width + GAP]) {
            let half = part(area, x, TOP, width, usize::MAX);
            let below = with_game!(games, games => G::draw_half(canvas, half, &side.name, &games[side.nth], scroll));
            canvas.text(below, 1, 0, look::STRONG, capitalized(side.result()));
            canvas.line(below, 1, 1, side.accuracy().map(capitalized).unwrap_or_default());
        }
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        if let Some(rematch) = self.rematch.clone().filter(|_| input.is("n")) {
            return Ok(Go::Instead(rematch));
        } else if input.is("s") && self.own.is_some() {
            return Ok(self.own.clone().map(Activity::Share).map_or(Go::Unknown, Go::To));
        }
        for scroll in &self.scrolls {
            scroll.update(|rows| select(rows, u16::MAX.into(), PAGE, input));
        }
        Ok(input.stay_if_among(""))
    }

    fn wake(&mut self, _: &Context) -> Result<()> {
        if let Some(games) = Job::finish(&mut self.reviewing).transpose()? {
            let contest = Contest::new(&games);
            self.games = Some((games, contest));
        }
        Ok(())
    }
}
