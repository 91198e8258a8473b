//! One live game: the order of a turn, written once for every front end.

use anyhow::Result;

use super::thinking_ahead::ThinkingAhead;
use super::turn::{Done, Ending, Intent, Notice, Product, Purpose, Task};
use super::writer::GameWriter;
use crate::app::activity::Activity;
use crate::app::friends::Friend;
use crate::app::history::{GameKind, SavedGame};
use crate::app::host::App;
use crate::app::puzzles::{Marking, Notepad};
use crate::app::review::KeptMemo;
use crate::app::setup::Arrival;
use crate::engine::{Doubt, Engine, Memo};
use crate::games::mastermind::Mark;
use crate::games::{Action, AnyGame, Help, Seat, State};
use crate::saves::{Outline, SecretId, Summary};
use crate::util::plain::folded;
use crate::util::progress::{Stopped, Tick};

const AUTO_TOO_SOON: &str = "auto is for when only one-square ships are left to find";

/// An error means that something could not be saved, and so has not happened.
type Notices<G> = Result<Vec<Notice<G>>>;

pub struct Session<G: Engine> {
    app: App,
    writer: GameWriter<G>,
    kept_memo: KeptMemo,
    /// Only Mastermind has marks.
    notepad: Option<Notepad>,
    arrival: Arrival,
    secret: Option<SecretId>,
    /// How often the board has changed.
    board: usize,
    /// What waits for a yes.
    doubted: Option<Intent<G::Move>>,
    advice: Option<G::Advice>,
    /// How many steps of a hint wait for the advice to be worked out.
    hints_wanted: usize,
    has_offered_auto: bool,
}

impl<G: Engine> SavedGame<G> {
    /// Sits down to a game, which may be over already.
    pub fn play(self, arrival: Arrival) -> Result<(Session<G>, Vec<Notice<G>>)> {
        let is_torn = self.summary().report.torn_bytes > 0;
        let notepad = match self.summary().terms {
            AnyGame::Mastermind(it) => {
                Some(Notepad::of_game(&self.app, &self.save.header, it.rules))
            }
            AnyGame::Battleship(_) => None,
        };
        let mut session = Session {
            notepad,
            secret: Outline::of(&self.save).secret,
            kept_memo: self.kept_memo(),
            writer: GameWriter::open(&self.app, self.save)?,
            app: self.app,
            arrival,
            board: 0,
            doubted: None,
            advice: None,
            hints_wanted: 0,
            has_offered_auto: false,
        };
        let remarks = [
            session.arrival.was_begun.then_some(Notice::AlreadyBegun),
            is_torn.then_some(Notice::TornWrite),
        ];
        let notices = remarks.into_iter().flatten().chain(session.new_board(false)).collect();
        Ok((session, notices))
    }
}

impl<G: Engine> Session<G> {
    pub fn summary(&self) -> &Summary {
        self.writer.summary()
    }

    /// What the person to move may see.
    pub fn view(&self) -> G::View {
        let state = self.writer.state();
        let seat = if state.is_over() { Seat::First } else { state.turn() };
        G::credited(state.view(seat), self.summary().credit())
    }

    /// The share code of this game, once it is over.
    #[cfg(not(target_family = "wasm"))]
    pub fn share_code(&self) -> Option<String> {
        self.app.share_code(&self.summary().id, None).ok()
    }

    /// Keeps a friend's message that comes in the middle of a game, and says whether it is new.
    pub fn keep_message(&self, message: &str) -> Result<bool> {
        self.app.keep_letters(&self.app.receive(message, None)?)
    }

    pub fn notepad(&self) -> Option<&Notepad> {
        self.notepad.as_ref()
    }

    /// Marks are only notes to oneself, and no assistance.
    pub fn mark(&mut self, marking: Marking<Mark>) -> Result<()> {
        self.notepad.as_mut().map_or(Ok(()), |notepad| notepad.mark(marking))
    }

    /// Whether only luck is left, so that [`Intent::Auto`] is taken.
    pub fn is_lottery(&self) -> bool {
        !self.writer.state().is_over() && G::is_lottery(&self.view())
    }

    /// What can be worked out while the player thinks, if the game goes on.
    pub fn thinking_ahead(&self) -> Option<ThinkingAhead<G>> {
        let (state, review) = (self.writer.state().clone(), self.kept_memo.clone());
        let (seat, reply) = (self.summary().side, KeptMemo::for_reply(&self.app));
        (!state.is_over()).then_some(ThinkingAhead { state, seat, review, reply })
    }

    /// Reads an intent as people type it.
    pub fn read(&self, text: &str) -> Result<Intent<G::Move>, G::Illegal> {
        Ok(match &*folded(text) {
            "hint" => Intent::Hint,
            "resign" => Intent::Resign,
            "auto" if G::HAS_LOTTERY => Intent::Auto,
            _ => Intent::Move(self.writer.state().read(text)?),
        })
    }

    /// The one way in.
    pub fn handle(&mut self, intent: Intent<G::Move>) -> Notices<G> {
        let (intent, is_sure) = match (intent, self.doubted.take()) {
            (Intent::Yes, Some(doubted)) => (doubted, true),
            (intent, doubted) => (intent, doubted == Some(intent)),
        };
        if self.writer.state().is_over() {
            return Ok(Vec::new());
        } else if let Some(doubt) = self.doubt(intent).filter(|_| !is_sure) {
            self.doubted = Some(intent);
            let game = self.summary();
            let daily = game.daily().filter(|_| doubt == Doubt::Resigning && !game.is_practice());
            let warning = daily.and_then(|date| self.app.warning_before_losing(date));
            return Ok(vec![Notice::Confirm(doubt, warning)]);
        }
        let (seat, moves) = (self.writer.state().turn(), self.summary().moves);
        let made = match intent {
            Intent::Move(chosen) => self.writer.act(Action::Move(chosen))?,
            Intent::Resign => self.writer.act(Action::Resign)?,
            Intent::Auto if self.is_lottery() => {
                self.writer.act_while(|state| lottery_move(state, seat))?
            }
            Intent::Auto => return Ok(vec![Notice::Refused(AUTO_TOO_SOON.into())]),
            Intent::Hint => return self.ask_for_hint(),
            Intent::Yes | Intent::No => return Ok(Vec::new()),
        };
        Ok(match made {
            Ok(()) => {
                self.new_board(self.summary().is_coached() && self.summary().moves == moves + 1)
            }
            Err(refusal) => vec![Notice::Refused(refusal.to_string())],
        })
    }

    /// Takes the result of a [`Notice::Work`].
    pub fn complete(&mut self, done: Done<G>) -> Notices<G> {
        Ok(match done.product {
            _ if done.board != self.board => Vec::new(),
            Product::Advice(advice) => return self.give_hints(advice),
            Product::Verdict(review) => vec![Notice::Verdict(review)],
            Product::Accuracy(accuracy) => accuracy.map(Notice::Accuracy).into_iter().collect(),
        })
    }

    fn doubt(&self, intent: Intent<G::Move>) -> Option<Doubt> {
        match intent {
            Intent::Move(chosen) => G::doubt(&self.view(), chosen),
            Intent::Resign => Some(Doubt::Resigning),
            _ => None,
        }
    }

    fn ask_for_hint(&mut self) -> Notices<G> {
        self.hints_wanted += 1;
        let view = self.view();
        match self.advice.clone() {
            Some(advice) => self.give_hints(advice),
            None if self.hints_wanted > 1 => Ok(Vec::new()),
            None => {
                Ok(vec![self.task(Purpose::Hint, move |_| Ok(Product::Advice(G::advise(&view))))])
            }
        }
    }

    /// Logs each step that was asked for: a nudge first, and then the move. Saying it again is free.
    /// With each goes the next stage of the reasoning from the player's marks.
    fn give_hints(&mut self, advice: G::Advice) -> Notices<G> {
        let (view, is_first_help) = (self.view(), !self.summary().assisted);
        let (named, wanted) = (G::advised(&view, &advice), std::mem::take(&mut self.hints_wanted));
        self.advice = Some(advice.clone());
        for _ in 0..wanted {
            let step = match self.writer.state().help() {
                Help::None => Action::Nudge,
                Help::Told(before) if before == named => break,
                _ => Action::Hint(named),
            };
            if let Err(refusal) = self.writer.act(step)? {
                return Ok(vec![Notice::Refused(refusal.to_string())]);
            }
        }
        let mut reasoning = None;
        if let (Some(notepad), AnyGame::Mastermind(clues)) =
            (&mut self.notepad, G::position(&view).board())
        {
            for _ in 0..wanted {
                reasoning = notepad.hint(&clues.rows)?.map(|hinted| (clues.clone(), hinted));
            }
        }
        let (named, reasoning) = (self.writer.state().told(), reasoning.map(Box::new));
        Ok(vec![Notice::Hint { advice, named, reasoning, is_first_help }])
    }

    fn new_board(&mut self, is_judged: bool) -> Vec<Notice<G>> {
        (self.board, self.advice, self.hints_wanted) = (self.board + 1, None, 0);
        let (mut notices, view, moves) = (vec![Notice::Board], self.view(), self.summary().moves);
        if is_judged {
            let judge = move |tick: Tick| {
                G::review(&view, moves - 1, &[], &Memo::default(), tick).map(Product::Verdict)
            };
            notices.push(self.task(Purpose::Verdict, judge));
        }
        if self.writer.state().is_over() {
            notices.extend(self.ending());
        } else if self.is_lottery() && !std::mem::replace(&mut self.has_offered_auto, true) {
            notices.push(Notice::OnlyLuckIsLeft);
        }
        notices
    }

    fn ending(&self) -> Vec<Notice<G>> {
        let (app, game) = (self.app.clone(), self.summary());
        let review = |seat| Activity::Review { game: game.id.clone(), seat, every_move: false };
        let offers = [
            game.again().map(|new| Activity::from(new).offered("To play again")),
            Some(review(Seat::First).offered("To learn from it")),
            game.has_two_seats().then(|| review(Seat::Second).offered("The second player's side")),
            Some(Activity::replay(game.id.clone()).offered("To see it again")),
            Some(Activity::Share(game.id.clone()).offered("To share it")),
        ];
        let theirs =
            self.arrival.theirs.clone().map(|theirs| Activity::Compare([game.id.clone(), theirs]));
        let is_answer = self.arrival.is_answer || game.is_answer();
        let friends = app.standings().unwrap_or_default().friends;
        let waits_for_this =
            |it: &&Friend| it.owed.as_ref().is_some_and(|owed| owed.game == game.id);
        let is_sender =
            |it: &&Friend| game.sender.as_ref().is_none_or(|sender| sender.key() == it.name.key());
        let reply = friends.iter().filter(is_sender).find(waits_for_this).filter(|_| is_answer);
        let settled = |friend: &Friend| {
            let round = friend.rounds.iter().find(|it| Some(it.secrets[0]) == self.secret)?;
            game.retry.is_none().then(|| (friend.clone(), *round))
        };
        let share = Activity::Share(game.id.clone());
        let ending = Ending {
            findings: app.findings(game.terms, game.player.as_ref()),
            follows: theirs.or_else(|| app.what_follows(game)),
            answer: is_answer.then(|| app.share_code_for(&share).ok()).flatten(),
            reply: reply.map(|friend| friend.challenge(GameKind::of(&game.terms))),
            rounds: friends.iter().filter_map(settled).collect(),
            offers: offers.into_iter().flatten().collect(),
        };
        let id = game.id.clone();
        let assess = move |tick: Tick| {
            Ok(Product::Accuracy(app.assess(&id, tick)?.and_then(|it| it.accuracy)))
        };
        let accuracy = (!game.has_two_seats()).then(|| self.task(Purpose::Accuracy, assess));
        [Notice::Ended(ending.into())].into_iter().chain(accuracy).collect()
    }

    fn task(
        &self,
        purpose: Purpose,
        work: impl FnOnce(Tick) -> Result<Product<G>, Stopped> + Send + 'static,
    ) -> Notice<G> {
        Notice::Work(Task { purpose, board: self.board, work: Box::new(work) })
    }
}

/// The seat's next move, for as long as no skill is left in choosing it.
fn lottery_move<G: Engine>(state: &State<G>, seat: Seat) -> Option<Action<G>> {
    let view = (!state.is_over() && state.turn() == seat).then(|| state.view(seat));
    view.filter(G::is_lottery).map(|view| Action::Move(G::advised(&view, &G::advise(&view))))
}
