//! The full-screen front end: a stack of screens over the same middle layer.

mod basic_colors;
mod battleship;
mod canvas;
mod chart;
mod clue_form;
mod compare;
mod console_keys;
mod fleet_form;
mod form;
mod friends;
mod game;
mod job;
mod mastermind;
mod menu;
mod open;
mod past;
mod play;
mod preview;
mod replay;
mod screen;
mod stack;
mod stats;
mod worksheet;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, SendError, Sender};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::{Buffer, Cell};
use ratatui::crossterm::event::{self, Event};
use ratatui::crossterm::queue;
use ratatui::crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use unicode_width::UnicodeWidthStr;

use self::basic_colors::BasicColors;
use self::console_keys::ConsoleKeys;
use self::screen::{Context, Message};
use self::stack::{Stack, Wish};
use crate::app::Activity;
use crate::app::App;
use crate::ui::ascii;
use crate::ui::terminal::{self, full_screen};

const NO_SIZE: &str = "This terminal does not say how large it is.\r\n\
    Press q to quit. Then run `stty rows 24 cols 80`, or leave out --tui.";

type Window = Terminal<CrosstermBackend<BasicColors>>;

pub fn check() -> Result<()> {
    let usable = terminal::is_attended() && !terminal::is_dumb();
    ensure!(usable, "--tui needs a terminal; without --tui, pegboard also works through pipes");
    Ok(())
}

pub fn run(app: &App, activity: Activity) -> Result<()> {
    // First, since the opening screen may start a job, which may panic.
    terminal::guard();
    let (wake, messages) = mpsc::channel();
    let mut stack = Stack::new(Context { app: app.clone(), wake: wake.clone() }, activity)?;
    terminal::end_with_terminal();
    full_screen::with(|| {
        // Before the first frame, so that no change of size after it is missed.
        event::poll(Duration::ZERO)?;
        // Reading blocks, so an idle screen costs nothing.
        std::thread::spawn(move || pass_on_events(&wake));
        show(&mut stack, &messages)
    })?;
    terminal::say_farewell()
}

fn pass_on_events(wake: &Sender<Message>) -> Result<(), SendError<Message>> {
    let mut keys = ConsoleKeys::default();
    loop {
        match if cfg!(windows) { keys.read() } else { event::read().map(|event| vec![event]) } {
            Ok(events) => events.into_iter().try_for_each(|event| wake.send(Some(Ok(event))))?,
            Err(error) => wake.send(Some(Err(error)))?,
        }
    }
}

fn show(stack: &mut Stack, messages: &Receiver<Message>) -> io::Result<()> {
    let mut window = Terminal::new(CrosstermBackend::new(BasicColors::default()))?;
    let mut waiting = None;
    loop {
        draw(&mut window, stack)?;
        let mut message = waiting.take().unwrap_or_else(|| wait(messages, stack.alarm()));
        // A burst of keys is drawn once. Anything else depends on what was last drawn.
        loop {
            let was_key = is_key(&message);
            match stack.handle(message.transpose()?) {
                Some(Wish::Quit) => return Ok(()),
                Some(Wish::Suspend) => terminal::suspend(),
                None => {}
            }
            waiting = messages.try_recv().ok();
            let Some(key) = waiting.take_if(|next| was_key && is_key(next)) else { break };
            message = key;
        }
    }
}

fn is_key(message: &Message) -> bool {
    matches!(message, Some(Ok(Event::Key(_))))
}

fn wait(messages: &Receiver<Message>, alarm: Option<Instant>) -> Message {
    match alarm {
        Some(due) => messages.recv_timeout(due.saturating_duration_since(Instant::now())).ok()?,
        None => messages.recv().ok()?,
    }
}

fn draw(window: &mut Window, stack: &mut Stack) -> io::Result<()> {
    // Held throughout, so that a signal cannot give the window back in the middle of a frame.
    let mut out = io::stdout().lock();
    if !full_screen::is_shown() {
        return Ok(());
    }
    if full_screen::was_wiped() {
        // Forgets the last frame, so that every cell is sent.
        window.swap_buffers();
    }
    queue!(out, BeginSynchronizedUpdate)?;
    let drawn = window.draw(|frame| {
        stack.draw(frame.buffer_mut());
        if ascii::is_wanted() {
            make_ascii(frame.buffer_mut());
        }
    })?;
    if drawn.area.is_empty() {
        full_screen::wipe()?;
        out.write_all(NO_SIZE.as_bytes())?;
    }
    queue!(out, EndSynchronizedUpdate).and_then(|()| out.flush())
}

fn make_ascii(buffer: &mut Buffer) {
    // The cell that a wide letter spills into must not part it from its neighbour.
    let mut is_spill = false;
    let shown = |cell: &&mut Cell| !std::mem::replace(&mut is_spill, cell.symbol().width() > 1);
    let cells: Vec<_> = buffer.content.iter_mut().filter(shown).collect();
    let text: String =
        cells.iter().map(|cell| cell.symbol().chars().next().unwrap_or(' ')).collect();
    for (cell, plain) in cells.into_iter().zip(ascii::of(&text).chars()) {
        if !cell.symbol().starts_with(plain) {
            cell.set_char(plain);
        }
    }
}
