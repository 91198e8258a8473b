//! What the card at the end of a game has besides its result.

use anyhow::Result;
use askama::Template;

use super::frame::Figures;
use super::game::WebGame;
use crate::app::{App, Grade, Replay, Summary, Tick, Verdict, with_game};
use crate::ui::html::drawn;
use crate::ui::words::{self, Phrase, capitalized};

#[derive(Template)]
#[template(
    ext = "html",
    source = r#"{{ figures|safe }}{% if let Some((lead, why)) = lesson %}<p class="lesson"><strong>{{ lead }}</strong> {{ self::drawn(why)|safe }}</p>{% endif %}"#
)]
pub struct Card {
    figures: Figures,
    /// The one thing to learn.
    lesson: Option<(String, Phrase)>,
}

impl Card {
    /// It is quick once the game has been reviewed for its accuracy.
    pub fn of(app: &App, game: &Summary, accuracy: Option<f64>, tick: Tick) -> Result<Self> {
        let [noun, moves] = words::moves_are(game);
        let streak = Some(app.streak())
            .filter(|&days| days > 0)
            .map(|days| ("day streak", days.to_string()));
        let moves = (if game.moves == 1 { noun } else { moves }, game.moves.to_string());
        let (hinted, lesson) = match game.has_two_seats() || game.moves == 0 {
            true => (0, None),
            false => with_game!(app.open(&game.id)?, saved => {
                let replay = saved.replay().reviewed(tick)?;
                let hinted = replay.verdicts.iter().filter(|it| it.grade == Grade::Hinted);
                (hinted.count(), Some(lesson(&replay, noun)))
            }),
        };
        let hinted = (hinted > 0).then(|| ("hinted", hinted.to_string()));
        let accuracy = accuracy.map(|it| ("accuracy", words::figure(it)));
        let figures = [Some(moves), hinted, accuracy, streak];
        Ok(Self { figures: Figures(figures.into_iter().flatten().collect()), lesson })
    }
}

fn lesson<G: WebGame>(replay: &Replay<G>, noun: &str) -> (String, Phrase) {
    match Verdict::mistakes(&replay.verdicts).first().zip(replay.review.as_ref()) {
        Some((&turn, review)) => (
            format!("{} {} cost the most.", capitalized(noun), turn + 1),
            G::better(review, turn) + " was better.",
        ),
        None => (words::review::NO_MISTAKE.into(), Phrase::default()),
    }
}
