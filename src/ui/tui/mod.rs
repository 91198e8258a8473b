//! The full-screen front end: a stack of screens over the same middle layer.

mod aftermath;
mod basic_colors;
mod battleship;
mod canvas;
mod chart;
mod choices;
mod form;
mod friends;
mod game;
mod home;
mod job;
mod mastermind;
mod open;
mod past;
mod play;
mod preview;
mod replay;
mod screen;
mod stack;
mod stats;
mod train;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Instant;

use anyhow::{Result, ensure};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::terminal::{
    BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
    disable_raw_mode, enable_raw_mode,
};
use ratatui::crossterm::{cursor, execute, queue};

use self::basic_colors::BasicColors;
use self::screen::{Context, Message};
use self::stack::{Stack, Wish};
use crate::app::App;
use crate::ui::{Opening, terminal};

pub fn check() -> Result<()> {
    let usable = terminal::is_attended() && !terminal::is_dumb();
    ensure!(usable, "--tui needs a terminal; without --tui, pegboard also works through pipes");
    Ok(())
}

pub fn run(app: &App, opening: Opening) -> Result<()> {
    // First, since the opening screen may start a job.
    end_on_panic();
    let (wake, messages) = mpsc::channel();
    let mut stack = Stack::new(Context { app: app.clone(), wake: wake.clone() }, opening)?;
    terminal::guard();
    terminal::end_with_terminal();
    let shown = enter().and_then(|()| {
        // Reading blocks, so an idle screen costs nothing.
        std::thread::spawn(move || while wake.send(Some(event::read())).is_ok() {});
        show(&mut stack, &messages)
    });
    terminal::tidy();
    shown?;
    terminal::say_farewell()
}

/// A panic on any thread ends the process, with its report on a tidy terminal.
fn end_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        // Held to the end, so that nothing is drawn after the tidying.
        let _screen = io::stdout().lock();
        terminal::tidy();
        report(panic);
        std::process::exit(101);
    }));
}

fn enter() -> io::Result<()> {
    // Held throughout, so that a signal or a panic cannot tidy up halfway.
    let mut out = io::stdout().lock();
    terminal::set_tidy(|| {
        let _ = execute!(
            io::stdout(),
            EndSynchronizedUpdate,
            DisableMouseCapture,
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = disable_raw_mode();
    });
    enable_raw_mode()?;
    execute!(out, EnterAlternateScreen, EnableMouseCapture)
}

fn show(stack: &mut Stack, messages: &Receiver<Message>) -> io::Result<()> {
    let open = || Terminal::new(CrosstermBackend::new(BasicColors::default()));
    let mut screen = open()?;
    loop {
        let mut out = io::stdout().lock();
        queue!(out, BeginSynchronizedUpdate)?;
        screen.draw(|frame| stack.draw(frame.buffer_mut()))?;
        queue!(out, EndSynchronizedUpdate).and_then(|()| out.flush())?;
        drop(out);

        let message = match stack.alarm() {
            Some(due) => messages.recv_timeout(due.saturating_duration_since(Instant::now())),
            None => messages.recv().map_err(RecvTimeoutError::from),
        };
        match stack.handle(message.unwrap_or(None).transpose()?) {
            Some(Wish::Quit) => return Ok(()),
            Some(Wish::Suspend) => {
                terminal::tidy();
                terminal::suspend();
                enter()?;
                screen = open()?;
            }
            None => {}
        }
    }
}
