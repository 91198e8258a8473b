//! The colours and symbols that both front ends draw with. Colour only ever repeats what a letter
//! or a symbol already says.

use std::sync::LazyLock;

use anstyle::{Ansi256Color, AnsiColor, Color as Ink, Style};

use super::words::{self, Part, Remark, Thing, Tone};
use crate::app::battleship::Sight;
use crate::app::fleet_puzzle::{Piece, Tally};
use crate::app::mastermind::{Color, Spelling};
use crate::app::{Grade, Status};

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
/// A key to press, or where the keys act. No colour reads well on both dark and light grounds.
pub const KEY: Style = STRONG;
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// Whether the terminal has more than 16 colours.
pub static RICH: LazyLock<bool> = LazyLock::new(|| {
    let var = |name| std::env::var(name).unwrap_or_default();
    cfg!(windows) || var("TERM").contains("256") || !var("COLORTERM").is_empty()
});

/// For bars and frames.
pub fn accent() -> Style {
    ink(32, AnsiColor::Blue).on_default()
}

/// The green of 16 colours is too pale for a light ground.
pub fn good() -> Style {
    if *RICH { Ansi256Color(28).on_default().bold() } else { STRONG }
}

/// A key in a legend.
pub fn keycap() -> Style {
    on_ground(24, AnsiColor::Blue, true).bold()
}

/// A peg whose colour is not to be seen.
pub fn cover() -> Style {
    on_ground(241, AnsiColor::BrightBlack, true)
}

/// The sea, in the two shades of a checkerboard.
pub fn water(is_odd: bool) -> Style {
    ink(117, AnsiColor::BrightCyan).on(ink(if is_odd { 25 } else { 26 }, AnsiColor::Blue))
}

/// A square of a puzzle that is not known to be water, in the same two shades.
pub fn paper(is_odd: bool) -> Style {
    on_ground(if is_odd { 252 } else { 254 }, AnsiColor::White, false)
}

/// A ship square of a puzzle that breaks a rule.
pub fn faulty() -> Style {
    tile(Sight::Wound, false)
}

/// A square that shows this, where it is drawn whole.
pub fn tile(of: Sight, is_odd: bool) -> Style {
    use AnsiColor::*;
    match of {
        Sight::Water | Sight::RuledOut => water(is_odd),
        Sight::Miss => water(is_odd).fg_color(Some(ink(231, BrightWhite))).bold(),
        Sight::Ship => ink(239, Black).on(ink(250, White)),
        Sight::Wound => on_ground(160, Red, true).bold(),
        Sight::Wreck => ink(217, BrightWhite).on(ink(236, Black)),
    }
}

/// What has just been hit, for a moment.
pub fn blaze(beat: usize) -> Style {
    let (rich, basic) =
        [(231, AnsiColor::BrightWhite), (226, AnsiColor::BrightYellow), (208, AnsiColor::Yellow)]
            [beat % 3];
    on_ground(rich, basic, false).bold()
}

/// The ground of one style as ink on the ground of another, for drawing a shape's edge.
pub fn edge(shape: Style, around: Style) -> Style {
    PLAIN.fg_color(shape.get_bg_color()).bg_color(around.get_bg_color())
}

pub fn peg(color: Color) -> Style {
    use AnsiColor::*;
    // The ground among 256 colours and among 16, and whether it is dark.
    let (rich, basic, dark) = [
        (160, Red, true),
        (208, Yellow, false),
        (226, BrightYellow, false),
        (40, Green, false),
        (27, Blue, true),
        (92, Magenta, true),
        (51, BrightCyan, false),
        (206, BrightMagenta, false),
        (37, Cyan, false),
        (250, White, false),
    ][color.index()];
    on_ground(rich, basic, dark)
}

/// Both ink and ground are set, so that it reads on dark and light terminals alike.
fn on_ground(rich: u8, basic: AnsiColor, dark: bool) -> Style {
    let letters = if dark { ink(231, AnsiColor::BrightWhite) } else { ink(16, AnsiColor::Black) };
    letters.on(ink(rich, basic))
}

pub fn grade(grade: Grade) -> Style {
    match grade {
        Grade::Best => good(),
        Grade::Hinted | Grade::Good => PLAIN,
        Grade::Loose => STRONG,
        Grade::Costly => BAD,
    }
}

pub fn tone(tone: Tone) -> Style {
    match tone {
        Tone::Plain | Tone::Figures => PLAIN,
        Tone::Aside => FAINT,
        Tone::Strong => STRONG,
        Tone::Good => good(),
        Tone::Ending(status) => ending(status),
        Tone::Bad => BAD,
        Tone::Graded(judged) => grade(judged),
    }
}

pub fn ending(status: Status) -> Style {
    if status == Status::Won { good() } else { STRONG }
}

/// A black or a white key of a score.
pub fn key(is_black: bool) -> Style {
    if is_black { STRONG } else { PLAIN }
}

/// The same where it is drawn as a peg. True black and white would vanish into some grounds.
pub fn key_peg(is_black: bool) -> Style {
    let (rich, basic) =
        if is_black { (238, AnsiColor::BrightBlack) } else { (253, AnsiColor::White) };
    on_ground(rich, basic, is_black).bold()
}

/// Digits have no colour, and the colours of a real set are not ours.
pub fn spelled_peg(color: Color, spelling: &Spelling) -> Style {
    if *spelling == Spelling::Letters { peg(color) } else { STRONG }
}

fn ink(rich: u8, basic: AnsiColor) -> Ink {
    if *RICH { Ansi256Color(rich).into() } else { basic.into() }
}

/// The shades of a map of odds, in one hue: from the lightest to the strongest. Most squares are
/// middling, so the strong shades are kept for the few that stand out.
pub fn heat(chance: f64, highest: f64) -> (char, Style) {
    use AnsiColor::*;
    let (shade, rich, basic) = [
        (' ', 230, BrightWhite),
        ('░', 223, BrightWhite),
        ('▒', 222, BrightYellow),
        ('▓', 215, BrightYellow),
        ('█', 208, Yellow),
    ][(((chance / highest).powi(2) * 5.0) as usize).min(4)];
    (shade, on_ground(rich, basic, false))
}

/// A chance for each shade of [`heat`], to show in its key: the middle of each, and the highest.
pub fn heat_key(highest: f64) -> [f64; 5] {
    [0.25, 0.55, 0.7, 0.85, 1.0].map(|share| share * highest)
}

/// The square that would have been a better shot.
pub fn better() -> Style {
    on_ground(28, AnsiColor::Green, *RICH).bold()
}

/// The square that is aimed at, which must stand out from every shade and mark.
pub fn cursor() -> Style {
    on_ground(51, AnsiColor::BrightCyan, false).bold()
}

/// One column of a chart that is one line high, for a value from 0 to 1.
pub fn spark(value: f64) -> char {
    ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][((value * 8.0) as usize).min(7)]
}

pub fn sight(mark: Sight) -> (char, Style) {
    match mark {
        Sight::Water => ('·', FAINT),
        Sight::RuledOut => ('░', FAINT),
        Sight::Miss => ('o', ink(32, AnsiColor::Blue).on_default()),
        Sight::Ship => ('■', PLAIN),
        Sight::Wound => ('X', BAD),
        Sight::Wreck => ('#', AnsiColor::Red.on_default()),
    }
}

/// What a square of a fleet puzzle shows, or with `None` an open one.
pub fn piece(piece: Option<Piece>) -> (char, Style) {
    let hull = |symbol| (symbol, STRONG);
    match piece {
        None => ('·', FAINT),
        Some(Piece::Water) => ('~', accent()),
        Some(Piece::Ship) => hull('#'),
        Some(Piece::Middle) => hull('■'),
        Some(Piece::Single) => hull('●'),
        Some(Piece::Left) => hull('◀'),
        Some(Piece::Right) => hull('▶'),
        Some(Piece::Top) => hull('▲'),
        Some(Piece::Bottom) => hull('▼'),
    }
}

/// A count of a fleet puzzle in three columns, with a sign after it once it is full or broken.
pub fn count(tally: Option<(usize, Tally)>) -> (String, Style) {
    match tally {
        None => (" ? ".into(), FAINT),
        Some((ships, Tally::Short)) => (format!("{ships:>2} "), STRONG),
        Some((ships, Tally::Full)) => (format!("{ships:>2}."), FAINT),
        Some((ships, Tally::Broken)) => (format!("{ships:>2}!"), BAD),
    }
}

/// The pieces of a remark, each with its look. A colour or a code that it names is in its colours.
pub fn painted(Remark { tone: own, phrase }: &Remark) -> Vec<(Style, String)> {
    let (mut pieces, mut plain) = (Vec::new(), tone(*own));
    if let Tone::Graded(judged) = *own {
        pieces.extend([(plain.bold(), format!("{}.", words::grade(judged))), (PLAIN, " ".into())]);
        plain = PLAIN;
    }
    for Part { text, names } in phrase.parts() {
        match *names {
            Some(Thing::Color(rules, color)) => {
                pieces.push((spelled_peg(color, &rules.spelling()), text.clone()))
            }
            Some(Thing::Code(rules, _)) => pieces.extend(text.chars().map(|letter| {
                let look =
                    Color::from_key(letter).map(|color| spelled_peg(color, &rules.spelling()));
                (look.unwrap_or(plain), letter.to_string())
            })),
            Some(_) => pieces.push((plain.bold(), text.clone())),
            None => pieces.push((plain, text.clone())),
        }
    }
    pieces
}
