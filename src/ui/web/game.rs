//! What a game must do to be played in a browser.

use itertools::Itertools;

use super::aim::Aim;
use super::entry::Entry;
use super::frame::{Button, Stage};
use super::marks::{Grid, Palette, Pencil};
use super::screen::Input;
use crate::app::battleship::{self, Squares, Volley};
use crate::app::mastermind::{self, Code};
use crate::app::{Battleship, Mastermind, Notepad, Replay};
use crate::ui::html::{Map, PIECES, PageGame, PegBoard, Pegs, Sea};
use crate::ui::words::hints::need_a_grid;
use crate::ui::words::{self, Lit, Phrase, Thing, phrase};

/// A board has at least this many rows, unless the tries are fewer.
const USUAL_ROWS: usize = 14;
const THUMBNAIL_ROWS: usize = 4;

/// What the player has in hand for the next move.
pub struct InHand<'a, G: WebGame> {
    pub entry: &'a G::Entry,
    pub advice: Option<&'a G::Advice>,
    pub notepad: Option<&'a Notepad>,
    pub pencil: Pencil,
    pub lit: Lit,
}

pub trait WebGame: PageGame {
    /// A move as far as it has been entered.
    type Entry: Default;

    /// Returns the move, or why there is none, once the player commits to it.
    fn edit(
        entry: &mut Self::Entry,
        view: &Self::View,
        input: Input,
    ) -> Option<Result<Self::Move, Self::Illegal>>;

    /// Readies the entry for the next move, or fills it with the one that a hint named.
    fn reset(entry: &mut Self::Entry, named: Option<Self::Move>);

    /// The board, and while the game is played also its controls.
    fn stage(view: &Self::View, hand: Option<InHand<Self>>) -> Stage;

    /// What to tell the player about the last move.
    fn tidings(view: &Self::View) -> Vec<Phrase>;

    /// How the game ended, to whoever holds the device.
    fn own_ending(view: &Self::View) -> Option<String> {
        Self::ending(view)
    }

    /// A finished game, for beside another.
    fn half(game: &Replay<Self>) -> String;

    /// The move that would have been better in a turn, counted from 0.
    fn better(review: &Self::Review, turn: usize) -> Phrase;

    /// A small picture of a game as it stands.
    fn thumbnail(view: &Self::View) -> String;
}

impl WebGame for Mastermind {
    type Entry = Entry;

    fn edit(
        entry: &mut Entry,
        view: &mastermind::View,
        input: Input,
    ) -> Option<Result<Code, mastermind::Illegal>> {
        Some(entry.edit(view.terms.rules, input)?.map_err(Into::into))
    }

    fn reset(entry: &mut Entry, named: Option<Code>) {
        *entry = Entry::holding(named.as_ref().map_or(&[], Code::pegs));
    }

    fn stage(view: &mastermind::View, hand: Option<InHand<Self>>) -> Stage {
        let (rules, used) = (view.terms.rules, view.guesses.len() + usize::from(hand.is_some()));
        let rows = view.terms.tries.map_or(USUAL_ROWS, usize::from);
        let mut board = PegBoard {
            secret: Some(view.secret),
            empty_rows: rows.saturating_sub(used).min(USUAL_ROWS),
            ..PegBoard::new(rules, &view.guesses)
        };
        let mut stage = Stage { class: "mastermind", ..Stage::default() };
        if let Some(InHand { entry, notepad: Some(notepad), pencil, lit, .. }) = hand {
            let marks = notepad.marks();
            if pencil != Pencil::Down || need_a_grid(rules, marks) {
                board.foot = Grid { rules, marks, lit: &lit }.to_string();
            }
            (board.marked, board.entry) = (lit.rows, entry.row(rules, false));
            let guessing = || {
                [vec![Button::new("Mark", "pencil out")], entry.buttons(rules, "Guess")].concat()
            };
            stage.controls_html = Palette { rules, marks, pencil }.to_string();
            stage.buttons = vec![pencil.buttons(marks).unwrap_or_else(guessing)];
        }
        Stage { board_html: board.to_string(), ..stage }
    }

    fn tidings(view: &mastermind::View) -> Vec<Phrase> {
        let (rules, made) = (view.terms.rules, view.guesses.len());
        let last = view.guesses.last().map(|guess| {
            let [code, score] = words::mastermind::aloud(rules, guess);
            phrase!("Guess {made}, {code}, got {score}.", code = code, score = score)
        });
        let left = view
            .terms
            .tries
            .filter(|_| made > 0)
            .map(|tries| format!("Tries left: {}.", usize::from(tries) - made).into());
        let how = (made < 3).then(|| words::mastermind::score(&rules.spelling()).into());
        last.into_iter().chain(left).chain(how).collect()
    }

    fn half(game: &Replay<Self>) -> String {
        let (end, grades) = (game.end(), game.verdicts.iter().map(|it| it.grade).collect());
        PegBoard {
            grades,
            secret: Some(end.secret),
            ..PegBoard::new(end.terms.rules, &end.guesses)
        }
        .to_string()
    }

    fn better(review: &mastermind::Review, turn: usize) -> Phrase {
        let mastermind::Judged { rules, best, .. } = review.moves[turn];
        Thing::Code(rules, best).called(rules.write(best))
    }

    fn thumbnail(view: &mastermind::View) -> String {
        let row = |guess: &mastermind::Guess| {
            format!(
                r#"<span class="code">{}</span>"#,
                Pegs { rules: view.terms.rules, colors: guess.code.pegs() }
            )
        };
        let rows = view.guesses.iter().tail(THUMBNAIL_ROWS).map(row).join("");
        format!(r#"<span class="pegs" data-pegs="{}">{rows}</span>"#, view.terms.rules.pegs())
    }
}

impl WebGame for Battleship {
    type Entry = Aim;

    fn edit(
        aim: &mut Aim,
        view: &battleship::View,
        input: Input,
    ) -> Option<Result<Volley, battleship::Illegal>> {
        aim.edit(&view.target, view.volley_size(), input)
    }

    fn reset(aim: &mut Aim, named: Option<Volley>) {
        match named {
            Some(volley) => *aim = Aim::at(volley.squares()),
            None => aim.clear(),
        }
    }

    fn stage(view: &battleship::View, hand: Option<InHand<Self>>) -> Stage {
        let lit = hand.as_ref().map_or(Squares::NONE, |it| it.lit.squares);
        let (aim, odds) = (hand.as_ref().map(|it| it.entry), hand.and_then(|it| it.advice));
        // A sea rings what is new since the view before.
        let mut before = view.clone();
        for (chart, by) in [(&mut before.target, view.seat), (&mut before.home, view.seat.other())]
        {
            let last = view.last_shots(by);
            (chart.misses, chart.hits) = (chart.misses - last, chart.hits - last);
            chart.sunk.retain(|ship| !ship.squares().meets(last));
        }
        let mut seas = Sea::both(&[&before, view]);
        for (sea, by) in seas.iter_mut().zip([view.seat, view.seat.other()]) {
            sea.mark("splash", view.last_shots(by));
        }
        seas[0].mark("lit", lit);
        seas[0].maps.extend(odds.map(|odds| Map::new(view.terms.rules, |square| odds.of(square))));
        aim.iter().for_each(|aim| aim.draw(&mut seas[0], &view.target, view.volley_size()));
        Stage {
            class: "battleship",
            board_html: format!("{PIECES}{}", seas.iter().format("")),
            buttons: Vec::from_iter(aim.map(|aim| vec![aim.button(view.volley_size())])),
            ..Stage::default()
        }
    }

    fn tidings(view: &battleship::View) -> Vec<Phrase> {
        let turn = view.foe.as_ref().map(|_| format!("{} is to fire.", view.name));
        words::battleship::news(view).into_iter().chain(turn).map(Phrase::from).collect()
    }

    fn own_ending(view: &battleship::View) -> Option<String> {
        words::battleship::your_ending(view)
    }

    fn half(game: &Replay<Self>) -> String {
        Self::thumbnail(game.end())
    }

    fn better(review: &battleship::Review, turn: usize) -> Phrase {
        review.turn(turn).par.into()
    }

    fn thumbnail(view: &battleship::View) -> String {
        Sea::both(&[view])[0].to_string()
    }
}
