//! Asking the player, on a terminal or through a pipe.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;
use rustyline::config::Configurer;
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::history::MemHistory;
use rustyline::{
    Cmd, ColorMode, Completer, ConditionalEventHandler, Config, Editor, Event, EventContext,
    EventHandler, Helper, Hinter, KeyEvent, RepeatCount, Validator,
};

use super::layout::{said, wrap};
use crate::app::{Found, MAX_MESSAGE, share_code_in};
use crate::ui::ascii;
use crate::ui::terminal::message::{ends_in_link, is_of_a_message};
use crate::ui::terminal::{self, print, say};
use crate::ui::words::{Remark, sentence};
use crate::util::lines::{self, BadLine, Lines};
use crate::util::plain::{folded, quoted};

/// The player leaves, by `quit`, Ctrl-C or the end of input. It is no failure.
#[derive(Debug, thiserror::Error)]
#[error("quit")]
pub struct Quit;

enum Input {
    Editor(Box<Editor<Mask, MemHistory>>),
    /// Opened at the first question, since opening waits for the first bytes.
    Stream(Option<Lines<'static>>),
}

/// Takes hold of the terminal at the first question.
#[derive(Default)]
pub struct Console(Option<Input>);

impl Input {
    fn open() -> Result<Self> {
        terminal::guard();
        if !terminal::can_edit() {
            return Ok(Self::Stream(None));
        }
        // The mask is a highlighter, and must work where colour is off.
        // Unbracketed, each pasted line is an answer of its own.
        let config = Config::builder().color_mode(ColorMode::Forced).bracketed_paste(false).build();
        let history = MemHistory::with_config(&config);
        let mut editor = Editor::with_history(config, history)?;
        editor.bind_sequence(KeyEvent::ctrl('Z'), EventHandler::Conditional(Box::new(Suspend)));
        Ok(Self::Editor(Box::new(editor)))
    }
}

impl Console {
    /// Asks until `read` accepts an answer, giving its reason each time that it does not.
    pub fn ask<T, E: Display>(
        &mut self,
        prompt: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T> {
        self.converse(prompt, false, |text| answer(text, None, &read))
    }

    /// Like [`Self::ask`], but a blank line stands for `default`.
    pub fn ask_or<T, E: Display>(
        &mut self,
        prompt: &str,
        default: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T> {
        let prompt = format!("{prompt} [{default}]: ");
        self.converse(&prompt, false, |text| answer(text, Some(default), &read))
    }

    /// Like [`Self::ask`] or [`Self::ask_or`], where the answer may also be a friend's whole message.
    /// That is read as it is, and on to the end of its share code.
    pub fn ask_or_take_message<T, E: Display>(
        &mut self,
        prompt: &str,
        default: Option<&str>,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T> {
        loop {
            let line = self.pasted_line(prompt)?;
            let heard = match share_code_in(&line) {
                Found::Nothing if !is_of_a_message(&line) => {
                    answer(&line, default.filter(|_| !lines::is_comment(&line)), &read)?
                }
                _ => Some(read(&self.rest_of_message(line)?)),
            };
            match heard {
                Some(Ok(answer)) => return Ok(answer),
                Some(Err(reason)) => refuse(reason)?,
                None => {}
            }
        }
    }

    /// Reads on until the message holds a whole share code. A blank line ends one that mail has
    /// wrapped, and the end of the input any.
    pub fn rest_of_message(&mut self, mut message: String) -> Result<String> {
        while share_code_in(&message) != Found::Whole && message.len() < MAX_MESSAGE {
            let is_wrapped = share_code_in(&message) == Found::Part;
            let prompt = match (message.is_empty(), is_wrapped) {
                (true, _) => "Paste the message, or its share code: ",
                (_, true) => "The rest of it, or Enter: ",
                _ => "",
            };
            match self.pasted_line(prompt) {
                Ok(line)
                    if line.is_empty()
                        && (is_wrapped || message.is_empty() && terminal::is_attended()) =>
                {
                    break;
                }
                Ok(line) if line == "quit" => return Err(Quit.into()),
                Ok(line) => message = message + "\n" + &line,
                Err(error)
                    if error.is::<Quit>() && !terminal::is_attended() && !message.is_empty() =>
                {
                    break;
                }
                Err(error) => return Err(error),
            }
        }
        if ends_in_link(&message) {
            self.pasted_line("").and_then(|_| self.pasted_line(""))?;
        }
        Ok(message)
    }

    /// The next line of a pipe, unless it has ended.
    pub fn line_if_any(&mut self) -> Result<Option<String>> {
        self.pasted_line("").map(Some).or_else(|error| error.downcast().map(|Quit| None))
    }

    /// On a terminal that marks a paste, all its lines come as one.
    fn pasted_line(&mut self, prompt: &str) -> Result<String> {
        loop {
            terminal::TAKES_A_PASTE.store(terminal::can_edit(), Relaxed);
            let line = self.line(prompt, false);
            terminal::TAKES_A_PASTE.store(false, Relaxed);
            match line? {
                Ok(line) => return Ok(line),
                Err(bad) => refuse(bad)?,
            }
        }
    }

    /// What to tell the player before [`Self::ask_secretly`]: a promise only where it can be kept.
    pub fn secrecy() -> &'static str {
        if terminal::can_hide() { "It will not be shown." } else { "This terminal cannot hide it." }
    }

    /// Like [`Self::ask`], but the answer stays neither on screen nor in the history, as far as
    /// [`Self::secrecy`] says.
    pub fn ask_secretly<T, E: Display>(
        &mut self,
        prompt: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T> {
        self.converse(prompt, true, |text| answer(text, None, &read))
    }

    /// Takes the answer as it is typed, where `q` and `//` mean nothing special.
    pub fn ask_verbatim<T, E: Display>(
        &mut self,
        prompt: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T> {
        self.converse(prompt, false, |text| match text {
            "quit" => Err(Quit.into()),
            _ => Ok(Some(read(text))),
        })
    }

    /// Asks for one of some words, or the start of one. The first is the default, and a later
    /// word for the same choice is taken but not offered. `help` gets what it is `about`.
    pub fn choose<T: Copy + PartialEq>(
        &mut self,
        question: &str,
        about: &str,
        choices: &[(&str, T)],
    ) -> Result<T> {
        let is_new = |at: &usize| choices[..*at].iter().all(|other| other.1 != choices[*at].1);
        let words: Vec<&str> = (0..choices.len()).filter(is_new).map(|at| choices[at].0).collect();
        self.ask_or(question, words[0], |text| {
            // So that 5x5 is 5×5.
            let typed = ascii::of(&folded(text));
            let exact = choices.iter().find(|(word, _)| *word == typed);
            let chosen = exact
                .or_else(|| choices.iter().find(|(word, _)| ascii::of(word).starts_with(&typed)));
            if ["help", "?"].contains(&&*folded(text)) {
                return Err(about.trim_end_matches('.').to_owned());
            }
            let why =
                || format!("{} is not a choice here; type {}", quoted(text), words.join(" or "));
            chosen.map(|(_, choice)| *choice).ok_or_else(why)
        })
    }

    /// Only a person is asked: a script has no answer ready, and means what it said.
    pub fn confirm(&mut self, question: &str) -> Result<bool> {
        let (about, choices) =
            ("Yes goes ahead, and no goes back.", [("no", false), ("yes", true)]);
        if terminal::is_attended() {
            self.choose(&format!("{question} yes or no"), about, &choices)
        } else {
            Ok(true)
        }
    }

    /// Puts the last remark as a question, after any that warn.
    pub fn confirm_remarks(&mut self, remarks: &[Remark]) -> Result<bool> {
        let Some((question, warnings)) = remarks.split_last() else { return Ok(true) };
        if !warnings.is_empty() {
            say(said(warnings))?;
        }
        self.confirm(&question.phrase.to_string())
    }

    /// Empties the line history.
    pub(super) fn forget(&mut self) -> Result<()> {
        if let Some(Input::Editor(editor)) = &mut self.0 {
            editor.clear_history()?;
        }
        Ok(())
    }

    fn converse<T, E: Display>(
        &mut self,
        prompt: &str,
        secret: bool,
        hear: impl Fn(&str) -> Result<Option<Result<T, E>>>,
    ) -> Result<T> {
        loop {
            match self.line(prompt, secret)? {
                Err(bad) => refuse(bad)?,
                Ok(text) if lines::is_comment(&text) => {}
                Ok(text) => match hear(&text)? {
                    Some(Ok(answer)) => return Ok(answer),
                    Some(Err(reason)) => refuse(reason)?,
                    None => {}
                },
            }
        }
    }

    fn line(&mut self, prompt: &str, secret: bool) -> Result<Result<String, BadLine>> {
        let input = self.0.take().map_or_else(Input::open, Ok)?;
        match self.0.insert(input) {
            Input::Editor(editor) => {
                let takes_a_paste = terminal::TAKES_A_PASTE.load(Relaxed);
                editor.enable_bracketed_paste(takes_a_paste);
                editor.set_helper(secret.then_some(Mask));
                match editor.readline(&*ascii::if_wanted(prompt)) {
                    Ok(line) => {
                        if !secret {
                            editor.add_history_entry(&line)?;
                        }
                        Ok(lines::decode(
                            line.as_bytes(),
                            if takes_a_paste { MAX_MESSAGE } else { lines::MAX_TYPED },
                        ))
                    }
                    Err(ReadlineError::Eof | ReadlineError::Interrupted) => Err(Quit.into()),
                    Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                        say("")?;
                        Ok(Err(BadLine::NotText))
                    }
                    Err(error) => Err(error.into()),
                }
            }
            Input::Stream(lines) => {
                let mut read = || {
                    print(prompt)?;
                    let lines = match lines {
                        Some(lines) => lines,
                        None => lines.insert(Lines::new(io::stdin().lock(), lines::MAX_TYPED)?),
                    };
                    lines.next().transpose()
                };
                let line = if secret { terminal::without_echo(read) } else { read() }?;
                // Nothing echoed the answer's newline, so end the prompt's line here.
                if !prompt.is_empty() && (secret || line.is_none() || !terminal::is_attended()) {
                    say("")?;
                }
                Ok(line.ok_or(Quit)?.text)
            }
        }
    }
}

/// What a line means at an ordinary prompt: nothing, the way out, or what `read` makes of it.
fn answer<T>(text: &str, default: Option<&str>, read: impl Fn(&str) -> T) -> Result<Option<T>> {
    match lines::uncommented(text) {
        "" => Ok(default.map(read)),
        text if ["q", "quit", "exit"].contains(&&*folded(text)) => Err(Quit.into()),
        text => Ok(Some(read(text))),
    }
}

/// Gives the reason why an answer was not taken.
pub fn refuse(reason: impl Display) -> Result<()> {
    say(wrap(sentence(reason)))
}

/// Ctrl-Z. The editor's own takes the terminal back without waiting for our signal handler.
struct Suspend;

impl ConditionalEventHandler for Suspend {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, _: &EventContext) -> Option<Cmd> {
        terminal::suspend();
        Some(Cmd::Repaint)
    }
}

/// Shows a star for each character typed.
#[derive(Completer, Helper, Hinter, Validator)]
struct Mask;

impl Highlighter for Mask {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        "*".repeat(unicode_width::UnicodeWidthStr::width(line)).into()
    }

    fn highlight_char(&self, _: &str, _: usize, _: CmdKind) -> bool {
        true
    }
}
