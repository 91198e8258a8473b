//! A game in play: turns taps into intents, and draws notices.

use anyhow::Result;

use super::address;
use super::frame::{AT_RISK_HTML, Button, Stage};
use super::friends::code_html;
use super::game::WebGame;
use super::screen::{Context, Go, Input, Page, Screen};
use crate::app::{
    Activity, Arrival, Ending, GameId, Intent, Notice, Purpose, SavedGame, Seat, Session, Source,
    Status, Task, Tick,
};
use crate::ui::message::Message;
use crate::ui::words::turn::{Controls, Remark, Tone, remarks};
use crate::ui::words::{self, sentence};

const CONTROLS: Controls = Controls { hint_again: "Tap Hint again", auto: "Auto fires" };

pub struct PlayScreen<G: WebGame> {
    session: Session<G>,
    entry: G::Entry,
    tasks: Vec<Task<G>>,
    /// These remarks last until the next input, and these until the next move.
    passing: Vec<Remark>,
    standing: Vec<Remark>,
    advice: Option<G::Advice>,
    is_asking: bool,
    ending: Option<Box<Ending>>,
    accuracy: Option<f64>,
}

impl<G: WebGame> PlayScreen<G> {
    pub fn new(game: SavedGame<G>, arrival: Arrival) -> Result<Self> {
        let (session, notices) = game.play(arrival)?;
        let (entry, tasks, passing, standing, advice, is_asking, ending, accuracy) =
            Default::default();
        let mut screen =
            Self { session, entry, tasks, passing, standing, advice, is_asking, ending, accuracy };
        screen.show(notices);
        Ok(screen)
    }

    fn show(&mut self, notices: Vec<Notice<G>>) {
        let view = self.session.view();
        for notice in notices {
            let said = remarks(&notice, &view, &CONTROLS);
            match notice {
                Notice::Board => {
                    G::reset(&mut self.entry, None);
                    (self.tasks, self.standing, self.advice) = Default::default();
                }
                Notice::Confirm(_) => (self.is_asking, self.passing) = (true, said),
                Notice::Nudge { advice, .. } => (self.advice, self.standing) = (Some(advice), said),
                Notice::Hint { advice, named } => {
                    G::reset(&mut self.entry, Some(named));
                    (self.advice, self.standing) = (Some(advice), said);
                }
                Notice::Work(task) => self.tasks.push(task),
                Notice::Ended(ending) => self.ending = Some(ending),
                Notice::Accuracy(accuracy) => self.accuracy = Some(accuracy),
                Notice::Verdict(_) | Notice::OnlyLuckIsLeft => self.standing.extend(said),
                Notice::TornWrite | Notice::Refused(_) => self.passing.extend(said),
                Notice::AlreadyBegun => {}
            }
        }
    }

    fn intent(
        &mut self,
        input: Input,
        was_asking: bool,
    ) -> Option<Result<Intent<G::Move>, G::Illegal>> {
        let edited = G::edit(&mut self.entry, &self.session.view(), input);
        Some(match input {
            Input::Button("yes", _) | Input::Said("y" | "yes") if was_asking => Ok(Intent::Yes),
            Input::Button("no", _) | Input::Said("n" | "no") if was_asking => Ok(Intent::No),
            Input::Button("say", word) | Input::Said(word) => self.session.read(word),
            _ => edited?.map(Intent::Move),
        })
    }

    /// The name of the game, or of whoever sent it.
    fn title(&self) -> String {
        let game = self.session.summary();
        match (&game.sender, &game.source, game.daily()) {
            (Some(sender), ..) => format!("{sender}’s challenge"),
            (_, Source::Accepted { .. }, _) => "A friend’s challenge".into(),
            (.., Some(_)) => format!("Daily {}", game.game),
            _ => game.game.into(),
        }
    }

    fn in_play(&self, view: &G::View) -> Stage {
        let mut stage = G::stage(view, Some(&self.entry), self.advice.as_ref());
        if self.tasks.iter().any(|task| task.purpose == Purpose::Hint) {
            stage.remarks.push((Tone::Aside, "Thinking…".into()));
        } else if self.advice.is_none() && !self.is_asking {
            let aim = (self.session.summary().moves == 0).then(|| G::aim(view));
            stage
                .remarks
                .extend(aim.into_iter().chain(G::tidings(view)).map(|it| (Tone::Plain, it)));
        }
        let help = if self.session.is_lottery() {
            Button::new("Auto", "say auto")
        } else {
            Button::new("Hint", "say hint")
        };
        stage.buttons[0].insert(0, help);
        if self.is_asking {
            // A second tap on the button that raised the question must not answer it with yes.
            stage.buttons =
                vec![vec![Button::new("Yes", "yes"), Button::new("No", "no").primary()]];
        }
        Stage {
            corner: Some(Button::new("Resign", "say resign").only_if(!self.is_asking)),
            ..stage
        }
    }

    fn at_end(&self, view: &G::View, ending: &Ending, context: &Context) -> Stage {
        let (game, mut stage) = (self.session.summary(), G::stage(view, None, None));
        let strong = G::ending(view).into_iter().map(|it| (Tone::Strong, it));
        let plain = self
            .accuracy
            .map(words::accuracy)
            .into_iter()
            .chain(ending.findings.iter().map(words::rival::noticed));
        stage.remarks = strong.chain(plain.map(|it| (Tone::Plain, it))).collect();

        let answer = ending.answer.clone().map(|share_code| {
            stage.news_html = code_html(&share_code);
            let message =
                Message { text: words::result::<G>(game, view, self.accuracy), share_code };
            Button::send(
                words::send_back(game).trim_end_matches(':'),
                message.whole_with(&context.site),
            )
        });
        stage.news_html += AT_RISK_HTML;
        let follows = ending.follows.as_ref().and_then(|next| {
            let label =
                if matches!(next, Activity::Compare(_)) { "Side by side" } else { "Next half" };
            Some(
                Button::link(label, address::of(next).or(address::at("next", &game.id))?).primary(),
            )
        });
        let offer = |activity: &Activity| match activity {
            Activity::New(_) if follows.is_none() => {
                Some(Button::link("Play again", address::at("again", &game.id)?))
            }
            Activity::Review { seat: Seat::First, .. } => Button::to("Review", activity),
            Activity::Share(_) if answer.is_none() => Button::to("Share", activity),
            _ => None,
        };
        let offers = ending
            .offers
            .iter()
            .filter_map(|it| offer(&it.activity))
            .chain(follows.clone())
            .collect();
        stage.buttons = [offers].into_iter().chain(answer.map(|it| vec![it])).collect();
        Stage { class: if game.status == Status::Won { "over won" } else { "over" }, ..stage }
    }
}

impl<G: WebGame> Screen for PlayScreen<G> {
    fn page(&self, context: &Context) -> Result<Page> {
        let (game, view) = (self.session.summary(), &self.session.view());
        let stage = self
            .ending
            .as_ref()
            .map_or_else(|| self.in_play(view), |ending| self.at_end(view, ending, context));
        let remarks = [&self.passing[..], &self.standing, &stage.remarks].concat();
        let subtitle = match game.source {
            Source::Accepted { .. } => format!("{}: {}", game.game, words::terms(game.terms).1),
            _ => words::describe(game),
        };
        Stage { title: self.title(), subtitle, remarks, ..stage }.page()
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        // The question stands while its answer is typed.
        if self.ending.is_some() || self.is_asking && matches!(input, Input::Typing(_)) {
            return Ok(Go::Stay);
        }
        self.passing.clear();
        let was_asking = std::mem::take(&mut self.is_asking);
        match self.intent(input, was_asking).or(was_asking.then_some(Ok(Intent::No))) {
            Some(Ok(intent)) => self.session.handle(intent).map(|notices| self.show(notices))?,
            Some(Err(why)) => self.passing.push((Tone::Bad, sentence(why))),
            None => {}
        }
        Ok(Go::Stay)
    }

    fn is_busy(&self) -> bool {
        !self.tasks.is_empty()
    }

    fn work(&mut self, _: &Context, tick: Tick) -> Result<()> {
        let Some(task) = self.is_busy().then(|| self.tasks.remove(0)) else { return Ok(()) };
        self.session.complete(task.run(tick)?).map(|notices| self.show(notices))
    }

    fn game_in_play(&self) -> Option<&GameId> {
        self.ending.is_none().then(|| &self.session.summary().id)
    }

    fn follows_saves(&self) -> bool {
        self.ending.is_none()
    }
}
