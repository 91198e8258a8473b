//! A game in play: turns taps into intents, and draws the model.

use anyhow::Result;

use super::address;
use super::ending::Card;
use super::example::Example;
use super::frame::{AT_RISK_HTML, Button, Stage};
use super::game::{InHand, WebGame};
use super::marks::Pencil;
use super::screen::{Context, Go, HelpTopic, Input, Page, Screen};
use super::stats::hiding_places;
use super::worksheet::{CONTROLS, lesson_link};
use crate::app::{
    Activity, App, Arrival, Ending, GameId, GameKind, Intent, SavedGame, Seat, Status, Summary,
    Task, Tick,
};
use crate::ui::message::Message;
use crate::ui::models::{Choice, News, Play};
use crate::ui::words::{self, Lit, Phrase, capitalized};

pub struct PlayScreen<G: WebGame> {
    play: Play<G>,
    entry: G::Entry,
    pencil: Pencil,
    tasks: Vec<Task<G>>,
    shows_findings: bool,
    /// It is made once the game is over, and all other work is done.
    card: Option<Card>,
    /// Whether the player is about to make their first move ever in this game.
    is_newcomer: bool,
}

impl<G: WebGame> PlayScreen<G> {
    pub fn new(app: &App, game: SavedGame<G>, arrival: Arrival) -> Result<Self> {
        let Summary { terms, moves, .. } = *game.summary();
        let is_newcomer = moves == 0 && !app.has_played(GameKind::of(&terms));
        let (entry, pencil, tasks, shows_findings) = Default::default();
        let mut screen = Self {
            play: Play::new(game, arrival, CONTROLS)?,
            entry,
            pencil,
            tasks,
            shows_findings,
            card: None,
            is_newcomer,
        };
        screen.follow_news();
        Ok(screen)
    }

    fn follow_news(&mut self) {
        for news in self.play.take_news() {
            match news {
                News::Board => {
                    G::reset(&mut self.entry, None);
                    (self.tasks, self.pencil) = Default::default();
                }
                News::Hint(named @ Some(_)) => G::reset(&mut self.entry, named),
                News::Work(task) => self.tasks.push(task),
                _ => {}
            }
        }
    }

    fn in_play(&self, view: &G::View) -> Stage {
        let (play, session) = (&self.play, &self.play.session);
        let game = session.summary();
        let practice = game.is_practice().then(|| words::sentence(words::describe(game)));
        let aim =
            (game.moves == 0).then(|| [Some(G::aim(view)), practice.filter(|_| !game.is_answer())]);
        let aim = aim.into_iter().flatten().flatten().map(Phrase::from);
        let is_reading = play.advice.is_none() && play.question.is_none() && self.tasks.is_empty();
        let example = (self.is_newcomer && game.moves == 0 && is_reading)
            .then(|| Example(GameKind::of(&game.terms)).to_string());
        let tidings = if example.is_some() { Vec::new() } else { G::tidings(view) };
        let mut remarks = play.remarks(aim.chain(tidings).collect());
        let mut news_html = example.unwrap_or_else(|| lesson_link(play.lesson));
        if let Some(notepad) = session.notepad().filter(|_| self.pencil != Pencil::Down) {
            let said = play.remarks(Vec::<Phrase>::new());
            (remarks, news_html) = (self.pencil.beside(said, notepad.rules()), String::new());
        }
        let (advice, notepad, lit) = (play.advice.as_ref(), session.notepad(), Lit::by(&remarks));
        let mut stage = G::stage(
            view,
            Some(InHand { entry: &self.entry, advice, notepad, pencil: self.pencil, lit }),
        );
        if play.question.is_some() {
            // A second tap on the button that raised the question must not answer it with yes.
            stage.buttons =
                vec![vec![Button::new("Yes", "yes"), Button::new("No", "no").primary()]];
        } else if session.is_lottery() {
            stage.buttons[0].insert(0, Button::new("Auto", "say auto"));
        } else if self.pencil == Pencil::Down {
            stage.buttons[0].insert(0, Button::new("Hint", "say hint"));
        }
        Stage {
            corner: Some(Button::new("Resign", "say resign").only_if(play.question.is_none())),
            remarks,
            news_html,
            ..stage
        }
    }

    fn at_end(&self, view: &G::View, ending: &Ending, context: &Context) -> Stage {
        let (game, mut stage) = (self.play.session.summary(), G::stage(view, None));
        stage.remarks = [self.play.passing.clone(), self.play.verdict(G::own_ending)].concat();
        stage.news_html = self.card.as_ref().map(Card::to_string).unwrap_or_default();
        if let Some(findings) = &ending.findings {
            let label = if self.shows_findings { "The game" } else { "Where you hide" };
            stage.corner = Some(Button::new(label, "findings"));
            if self.shows_findings {
                stage.board_html = hiding_places(findings).to_string();
            }
        }

        let share = context.app.naming_first(Activity::Share(game.id.clone()));
        let message = ending.answer.clone().filter(|_| matches!(share, Activity::Share(_)));
        let message =
            message.and_then(|code| Message::of(&context.app, &Activity::Send(code)).ok());
        let send = if ending.reply.is_some() { "Just send my result" } else { "Send my result" };
        let mut answer = match message.map(|it| it.whole_with(&context.site)) {
            Some(whole) => vec![Button::send(send, whole.clone()), Button::copy(whole)],
            None => Vec::from_iter(
                ending.answer.as_ref().and(Button::to(send, &Activity::Share(game.id.clone()))),
            ),
        };
        let reply =
            ending.reply.as_ref().and_then(|it| Button::to(&Choice::of(it.clone()).label, it));
        if reply.is_none() && !answer.is_empty() {
            answer[0] = answer[0].clone().primary();
        }
        stage.news_html += AT_RISK_HTML;
        let follows = ending.follows.as_ref().and_then(|next| {
            let label =
                if matches!(next, Activity::Compare(_)) { "Side by side" } else { "Next half" };
            let button = Button::link(label, address::of(next).or(address::at("next", &game.id))?);
            Some(if answer.is_empty() { button.primary() } else { button })
        });
        let offer = |activity: &Activity| match activity {
            Activity::New(_) if game.friend.is_some() => {
                let is_over = !matches!(ending.follows, Some(Activity::New(_) | Activity::Play(_)));
                is_over.then_some(Button::link("Rematch", address::at("again", &game.id)?))
            }
            Activity::New(_) if follows.is_none() && answer.is_empty() => {
                Some(Button::link("Play again", address::at("again", &game.id)?).primary())
            }
            Activity::Review { seat: Seat::First, .. } => Button::to("Review", activity),
            Activity::Review { .. } => Button::to("Other side", activity),
            Activity::Share(_) if answer.is_empty() => Button::to("Share", activity),
            _ => None,
        };
        let mut offers: Vec<_> = ending
            .offers
            .iter()
            .filter_map(|it| offer(&it.activity))
            .chain(follows.clone())
            .collect();
        // A row has room for three.
        if answer.len() + offers.len() <= 3 {
            answer.append(&mut offers);
        }
        let rows = [Vec::from_iter(reply.map(Button::primary)), answer, offers];
        stage.buttons = rows.into_iter().filter(|row| !row.is_empty()).collect();
        Stage { class: if game.status == Status::Won { "over won" } else { "over" }, ..stage }
    }
}

impl<G: WebGame> Screen for PlayScreen<G> {
    fn page(&self, context: &Context) -> Result<Page> {
        let (game, view) = (self.play.session.summary(), &self.play.session.view());
        let stage = match &self.play.ending {
            Some(ending) => self.at_end(view, ending, context),
            None => self.in_play(view),
        };
        let subtitle = capitalized(words::terms(game.terms).1);
        Stage { title: words::short_title(game), subtitle, ..stage }.page()
    }

    fn input(&mut self, input: Input, _: &Context) -> Result<Go> {
        self.shows_findings ^= input == Input::Button("findings", "");
        // The question stands while its answer is typed.
        if self.play.ending.is_some()
            || self.play.question.is_some() && matches!(input, Input::Typing(_))
        {
            return Ok(Go::Stay);
        }
        match (input, G::edit(&mut self.entry, &self.play.session.view(), input)) {
            (Input::Button("yes", _), _) => self.play.handle(Intent::Yes)?,
            (Input::Button("pencil", pencil), _) => self.pencil = pencil.parse()?,
            (Input::Button("say", text) | Input::Said(text), _) => self.play.enter(text)?,
            (_, Some(Ok(chosen))) => self.play.handle(Intent::Move(chosen))?,
            (_, Some(Err(why))) => self.play.refuse(why)?,
            (_, None) => self.play.pass()?,
        }
        self.follow_news();
        Ok(Go::Stay)
    }

    fn is_busy(&self) -> bool {
        !self.tasks.is_empty() || self.play.ending.is_some() && self.card.is_none()
    }

    fn help_topic(&self) -> HelpTopic {
        match GameKind::of(&self.play.session.summary().terms) {
            GameKind::Mastermind => HelpTopic::Pegs,
            GameKind::Battleship => HelpTopic::Ships,
        }
    }

    fn work(&mut self, Context { app, .. }: &Context, tick: Tick) -> Result<()> {
        if !self.tasks.is_empty() {
            let done = self.tasks.remove(0).run(tick)?;
            self.play.complete(done).map(|()| self.follow_news())?;
        } else if self.is_busy() {
            self.card = Some(Card::of(app, self.play.session.summary(), self.play.accuracy, tick)?);
        }
        Ok(())
    }

    fn game_in_play(&self) -> Option<&GameId> {
        self.play.ending.is_none().then(|| &self.play.session.summary().id)
    }

    fn follows_saves(&self) -> bool {
        self.play.ending.is_none()
    }
}
