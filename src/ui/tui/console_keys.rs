//! The console of Windows tells a paste only as many keys at once, and an Alt code only as the
//! release of a key. This makes them what other terminals send.

use std::io;
use std::time::{Duration, Instant};

use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// No person presses two keys this close together.
const AT_ONCE: Duration = Duration::from_millis(4);

#[derive(Default)]
pub struct ConsoleKeys {
    held: Vec<char>,
}

impl ConsoleKeys {
    /// Waits for an event, and takes those that come with it.
    pub fn read(&mut self) -> io::Result<Vec<Event>> {
        let mut burst = vec![event::read()?];
        // Only keys make a burst last, or a moving mouse would hold them back.
        let mut last_key = Instant::now();
        while last_key.elapsed() < AT_ONCE && event::poll(AT_ONCE)? {
            let event = event::read()?;
            last_key = if event.is_key() { Instant::now() } else { last_key };
            burst.push(event);
        }
        Ok(self.understand(burst))
    }

    fn understand(&mut self, burst: Vec<Event>) -> Vec<Event> {
        let events: Vec<_> = burst.into_iter().filter_map(|event| self.pressed(event)).collect();
        let keys: Vec<_> = events.iter().filter_map(Event::as_key_event).collect();
        match keys.iter().map(text_of).collect::<Option<String>>() {
            Some(text) if keys.len() > 1 => events
                .into_iter()
                .filter(|event| !event.is_key())
                .chain([Event::Paste(text)])
                .collect(),
            _ => events,
        }
    }

    /// Drops a release, unless no key was down: then it is an Alt code.
    fn pressed(&mut self, event: Event) -> Option<Event> {
        let Event::Key(KeyEvent { code: KeyCode::Char(letter), kind, .. }) = event else {
            return (!event.is_key_release()).then_some(event);
        };
        let known = self.held.iter().position(|&held| held == letter);
        if kind != KeyEventKind::Release {
            self.held.extend(known.is_none().then_some(letter));
            return Some(event);
        }
        // If Shift is let go first, a key is released under another letter.
        let was_held =
            known.or(self.held.len().checked_sub(1)).map(|at| self.held.remove(at)).is_some();
        (!was_held && !letter.is_ascii()).then(|| Event::Key(KeyCode::Char(letter).into()))
    }
}

fn text_of(key: &KeyEvent) -> Option<char> {
    match key.code {
        KeyCode::Char(_) if key.modifiers == KeyModifiers::CONTROL => None,
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        code => code.as_char(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(letter: char, kind: KeyEventKind) -> Event {
        Event::Key(KeyEvent::new_with_kind(KeyCode::Char(letter), KeyModifiers::NONE, kind))
    }

    fn down(letter: char) -> Event {
        key(letter, KeyEventKind::Press)
    }

    fn up(letter: char) -> Event {
        key(letter, KeyEventKind::Release)
    }

    #[test]
    fn keys_that_come_at_once_are_a_paste_and_so_cannot_resign() {
        let burst = vec![down('x'), up('x'), down('x'), up('x'), up('ë')];
        assert_eq!(ConsoleKeys::default().understand(burst), [Event::Paste("xxë".into())]);
    }

    #[test]
    fn an_alt_code_is_typed_and_no_other_release_is() {
        let mut keys = ConsoleKeys::default();
        let bursts = [up('a'), down('é'), down('2'), up('é'), up('é'), up('ë')];
        let typed = bursts.map(|event| keys.understand(vec![event])).concat();
        assert_eq!(typed, [down('é'), down('2'), down('ë')]);
    }
}
