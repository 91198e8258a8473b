//! The saved games, each with a preview.

use std::cell::Cell;
use std::time::Instant;

use anyhow::Result;
use itertools::Itertools;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use strum::VariantArray;

use super::canvas::{Canvas, RIGHT_PANE, beyond, part, row, span};
use super::job::Job;
use super::preview::Preview;
use super::screen::{Context, Go, Input, Legend, Screen, cycle, select};
use crate::app::Activity;
use crate::app::{ErrorKind, Filter, GameId, Listed, SaveError, Tick};
use crate::ui::terminal::command::suggest;
use crate::ui::{look, words};
use crate::util::plain::{clip, printable};
use crate::util::progress::UNWATCHED;

/// The rows of a page in the smallest window.
const PAGE: usize = 17;
const RULES_WIDTH: usize = 21;

#[derive(Default)]
pub struct PastGames {
    filter: Filter,
    filtering: Option<Job<Result<Vec<GameId>, SaveError>>>,
    ids: Vec<GameId>,
    at: usize,
    /// Only the games on show are read.
    page: Vec<Result<Preview, SaveError>>,
    /// How many rows a page has beyond [`PAGE`], and how many more the window has room for.
    /// Only drawing knows that, and an alarm then has the page read again.
    extra_rows: usize,
    extra_room: Cell<usize>,
    has_strays: bool,
    deleting: bool,
    notice: Option<String>,
}

impl PastGames {
    pub fn new(context: &Context, filter: Filter) -> Result<Self> {
        let mut past = Self { filter, ..Self::default() };
        past.read(context).map(|()| past)
    }

    fn read(&mut self, context: &Context) -> Result<()> {
        let (app, filter) = (context.app.clone(), self.filter);
        self.has_strays = !app.strays().is_empty();
        self.filtering = None;
        if filter == Filter::default() {
            self.show(app.game_ids()?, context);
        } else {
            let id = |game: Listed| game.map_or_else(|broken| broken.id, |game| game.id);
            let find = move |tick: Tick| Ok(app.list(filter, true, tick)?.map(id).collect());
            self.filtering = Some(Job::start(context, find));
        }
        Ok(())
    }

    /// The same game stays chosen if it is still there.
    fn show(&mut self, ids: Vec<GameId>, context: &Context) {
        let chosen = self.ids.get(self.at);
        let same = ids.iter().position(|id| Some(id) == chosen);
        self.at = same.unwrap_or(self.at.min(ids.len().saturating_sub(1)));
        self.ids = ids;
        self.read_page(context);
    }

    fn rows(&self) -> usize {
        PAGE + self.extra_rows
    }

    fn first(&self) -> usize {
        self.at / self.rows() * self.rows()
    }

    fn read_page(&mut self, context: &Context) {
        let ids = self.ids.iter().skip(self.first()).take(self.rows());
        let opener = context.app.opener();
        self.page = ids.map(|id| Preview::new(&context.app, &opener, id)).collect();
    }

    fn chosen(&self) -> Option<&Result<Preview, SaveError>> {
        self.page.get(self.at % self.rows()).filter(|_| self.filtering.is_none())
    }

    fn can_resume(&self) -> bool {
        matches!(self.chosen(), Some(Ok(preview)) if preview.game.can_resume())
    }

    fn act_on(
        &mut self,
        id: GameId,
        input: Input,
        confirmed: bool,
        context: &Context,
    ) -> Result<Go> {
        let opens = [Input::Key(KeyCode::Enter), Input::Click(self.at)].contains(&input);
        if opens && self.can_resume() {
            return Ok(Go::To(Activity::Play(id)));
        } else if input.is("v")
            && matches!(self.chosen(), Some(Ok(it)) if it.game.check_reviewable().is_ok())
        {
            return Ok(Go::To(Activity::review(id)));
        } else if opens || input == Input::Key(KeyCode::Char('v')) {
            return Ok(Go::To(Activity::replay(id)));
        } else if !matches!(input, Input::Key(KeyCode::Char('d') | KeyCode::Delete)) {
            let first = self.first();
            self.at = select(self.at, self.ids.len(), self.rows(), input);
            if self.first() != first {
                self.read_page(context);
            }
            return Ok(input.stay_if_among(""));
        } else if confirmed {
            let deleted = context.app.delete(&[id])?.next().transpose()?;
            self.notice = deleted
                .map(|deleted| words::saves::deleted(&context.app, deleted))
                .map(|(moved, back)| format!("{moved} {}", suggest(&back)));
            self.read(context)?;
        } else {
            let warning = context.app.warning_before_deleting(std::slice::from_ref(&id));
            let warning = warning.map(|it| words::streak(it) + " ").unwrap_or_default();
            self.notice = Some(format!("Move {id} to the trash? {warning}Press d again to do so."));
            self.deleting = true;
        }
        Ok(Go::Stay)
    }
}

/// From no choice through every choice, and round again.
fn next_choice<T: VariantArray + Copy + PartialEq>(choice: &mut Option<T>) {
    cycle(&T::VARIANTS.iter().copied().map(Some).chain([None]).collect_vec(), choice, 1);
}

impl Screen for PastGames {
    fn title(&self) -> String {
        let found =
            if self.filtering.is_some() { "…".into() } else { words::thousands(self.ids.len()) };
        match self.filter == Filter::default() {
            true => format!("Past games: {found}"),
            false => format!("Past games: {found} {}", words::saves::filtered(self.filter)),
        }
    }

    fn keys(&self) -> Vec<Legend> {
        let open = if self.can_resume() { "resume" } else { "open" };
        let keys = [
            ("↑↓", "choose"),
            ("Enter", open),
            ("v", "review"),
            ("g", "game"),
            ("s", "status"),
            ("d", "delete"),
        ];
        keys.into_iter().chain(self.has_strays.then_some(("i", "import"))).collect()
    }

    fn help(&self) -> String {
        "The newest game is on top; PgUp and PgDn turn the page. Enter resumes a game that is \
         unfinished, and replays any other. v reviews a finished game, and replays any other.\n\
         g and s filter by game and by status. d, twice, moves a game to the trash. i takes in any \
         stray saves that a sync tool has left.\n\
         A damaged save replays as far as it is sound, and r there goes on from that point in a copy."
            .into()
    }

    fn has_board(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (scale, rows) = (canvas.scale, usize::from(area.height) - 3);
        self.extra_room.set(rows.saturating_sub(PAGE));
        let notice = self.notice.iter().map(|notice| span(look::STRONG, notice));
        canvas.paragraphs(beyond(area, 0, rows + 1), notice);
        let Some(chosen) = self.chosen() else {
            let nothing = match (&self.filtering, self.has_strays) {
                (Some(_), _) => "Reading your games…",
                _ if self.filter != Filter::default() => "No game is of this kind.",
                (_, true) => "There are only stray saves. Press i to take them in.",
                _ => "No games yet.",
            };
            return canvas.paragraphs(beyond(area, 2, 1), [nothing]);
        };
        // A wider window has more columns.
        let (more, beside) = scale.pick([(0, RIGHT_PANE), (1, 60), (2, 82)]);
        let list = part(area, 0, 0, beside - 2, rows + 1);
        let headings = ["      #  Game        Moves  Status    ", "Started         ", "Rules"];
        canvas.text(list, 0, 0, look::FAINT, headings[..=more].join("  "));
        for (at, preview) in (self.first()..).zip(&self.page) {
            let game = preview.as_ref().map(|preview| &preview.game);
            let (name, moves) = game.map(|it| (it.game, it.moves.to_string())).unwrap_or_default();
            let status = match game {
                Ok(game) if game.check_sound().is_ok() => game.status.to_string(),
                broken => broken.err().map_or(ErrorKind::Damaged, SaveError::kind).to_string(),
            };
            let columns = [
                format!("{:>5}  {name:<10}  {moves:>5}  {status:<10}", self.ids[at].label()),
                preview.as_ref().map(|it| it.started.clone()).unwrap_or_default(),
                game.map(|it| clip(&words::label(it), RULES_WIDTH)).unwrap_or_default(),
            ];
            let line = row(columns[..=more].join("  "), at == self.at, beside - 3);
            canvas.button(beyond(list, 0, 1 + at % self.rows()), line, at);
        }
        let pane = part(
            area,
            beside,
            0,
            usize::MAX,
            if self.notice.is_some() { rows + 1 } else { usize::MAX },
        );
        match chosen {
            Ok(preview) => preview.draw(canvas, pane),
            Err(error) => canvas.paragraphs(pane, [span(look::BAD, printable(error.cause()))]),
        }
    }

    fn input(&mut self, input: Input, context: &Context) -> Result<Go> {
        if matches!(input, Input::Hover(_)) {
            return Ok(Go::Stay);
        }
        let (app, confirmed) = (&context.app, std::mem::take(&mut self.deleting));
        self.notice = None;
        match input {
            Input::Key(KeyCode::Char('g')) => next_choice(&mut self.filter.game),
            Input::Key(KeyCode::Char('s')) => next_choice(&mut self.filter.status),
            Input::Key(KeyCode::Char('i')) => {
                let all = app.import_strays(UNWATCHED)?;
                let taken = words::saves::tally(&all);
                let refused = all.iter().find(|imported| imported.result.is_err());
                self.notice = Some(refused.map_or(taken, words::saves::imported));
            }
            _ if self.chosen().is_none() => return Ok(input.stay_if_among("")),
            _ => return self.act_on(self.ids[self.at].clone(), input, confirmed, context),
        }
        self.read(context).map(|()| Go::Stay)
    }

    fn alarm(&self) -> Option<Instant> {
        (self.extra_rows != self.extra_room.get()).then(Instant::now)
    }

    fn wake(&mut self, context: &Context) -> Result<()> {
        if self.alarm().is_some() {
            self.extra_rows = self.extra_room.get();
            self.read_page(context);
        }
        if let Some(ids) = Job::finish(&mut self.filtering) {
            self.show(ids?, context);
        }
        Ok(())
    }

    fn refresh(&mut self, context: &Context) {
        self.notice = self.read(context).err().map(printable);
    }
}
