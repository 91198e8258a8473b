//! Draws what the program really shows: `cargo test --test binary picture -- --ignored`.
//! That writes the README's picture, and under `target/tmp/` the main screens at each size.

use std::fmt::Write;

use itertools::iproduct;
use vt100::{Cell, Color, Screen};

use crate::home::{Home, YOVY};
use crate::pty::Pty;
use crate::screens::two_of_each;

const CELL: (usize, usize) = (9, 18);
const MARGIN: usize = 10;
/// The ground and the ink.
type Theme = [&'static str; 2];
const DARK: Theme = ["#16181d", "#d8dce3"];
const LIGHT: Theme = ["#ffffff", "#1c1c1c"];

/// A review, a battle, the odds in it, a game being thought about, and the home screen.
fn screens(columns: u16, rows: u16) -> Vec<Screen> {
    let (home, mut screens) = (Home::new(), Vec::new());
    let mut keep = |tui: &mut Pty, shows: &str| {
        tui.frame(shows);
        screens.push(tui.screen().clone());
    };
    let start = |args: &str| Pty::sized(&home, args, (columns, rows));
    home.ok("mastermind --test", format!("{YOVY}yovy\n"));
    keep(&mut start("replay --move 4 --tui"), "Lost");
    let mut battle = start(
        "battleship --name Ada --place auto --seed harbour --fleet five --level expert --tui",
    );
    battle.frame("You fire first");
    for _ in 0..18 {
        battle.press("\t\t").frame("Fire at");
        battle.press("\r").frame("You fired");
    }
    // Resumed, the board is at rest.
    battle.press("\x03").finish();
    let mut battle = start("resume --tui");
    keep(&mut battle, "You fired");
    keep(battle.press("\t\t"), "Fire at");
    home.ok("mastermind --test", YOVY);
    keep(start("resume --tui").press("-gyo-"), "Cross out which");
    keep(&mut start("--tui"), " due");
    screens
}

#[test]
#[ignore = "it writes docs/screens.svg"]
fn picture() {
    for size @ (columns, rows) in [(80, 24), (120, 40), (160, 48)] {
        let screens = screens(columns, rows);
        for (name, theme) in [("dark", DARK), ("light", LIGHT)] {
            let path = format!("{}/screens-{columns}-{name}.svg", env!("CARGO_TARGET_TMPDIR"));
            std::fs::write(path, svg(&screens.iter().collect::<Vec<_>>(), size, theme)).unwrap();
        }
        if columns == 120 {
            let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/screens.svg");
            std::fs::write(path, svg(&[&screens[0], &screens[2]], size, DARK)).unwrap();
        }
    }
}

/// Comparisons, reviews, a solo game, a puzzle, past games, statistics, six pegs and a help page.
#[test]
#[ignore = "it only draws"]
fn gallery() {
    let home = two_of_each();
    for id in [1, 2] {
        home.write(id, home.read(id).replace("source: Test", "source: Random"));
    }
    home.ok("battleship --solo --fleet five --seed harbour", "d4\nc3\ne5\n");
    home.ok("mastermind --pegs 6 --colors 10 --seed big", "112233\n445566\n778899\n");
    home.ok("battleship --rules quick --solo --seed small", "a1\nresign\n");
    for size @ (columns, _) in [(80, 24), (120, 40), (160, 48)] {
        let screens = [
            ("compare 1 2", "Quicker", "", ""),
            ("compare 3 4", "Quicker", "z", "does nothing"),
            ("review 1", "This was", "", ""),
            ("review 3", "This was", "", ""),
            ("resume 5", "x resign", "\t", "Hit chance"),
            ("train", "went wrong", "a1\r", "Hit chance"),
            ("list", "Past games", "", ""),
            ("stats", "Wins by", "", ""),
            ("resume 6", "x resign", "", ""),
            ("review 4", "This was", "?", "Any key"),
        ]
        .map(|(args, first, keys, then)| {
            let mut tui = Pty::sized(&home, &format!("{args} --tui"), size);
            tui.see(first).press(keys).frame(then);
            tui.screen().clone()
        });
        for (name, theme) in [("dark", DARK), ("light", LIGHT)] {
            let path = format!("{}/gallery-{columns}-{name}.svg", env!("CARGO_TARGET_TMPDIR"));
            std::fs::write(path, svg(&screens.each_ref(), size, theme)).unwrap();
        }
    }
}

/// Two to a row.
fn svg(screens: &[&Screen], (columns, rows): (u16, u16), theme: Theme) -> String {
    let (width, height) =
        (usize::from(columns) * CELL.0 + 2 * MARGIN, usize::from(rows) * CELL.1 + 2 * MARGIN);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {} {}' font-size='15' text-anchor='middle' \
         font-family='DejaVu Sans Mono,Menlo,Consolas,monospace'>\n",
        2 * width + MARGIN,
        screens.len().div_ceil(2) * (height + MARGIN) - MARGIN,
    );
    for (nth, screen) in screens.iter().enumerate() {
        let (left, top) = (nth % 2 * (width + MARGIN), nth / 2 * (height + MARGIN));
        writeln!(
            svg,
            "<rect x='{left}' y='{top}' width='{width}' height='{height}' rx='10' fill='{}'/>",
            theme[0]
        )
        .unwrap();
        let (mut fills, mut texts) = (Layers::new(), Layers::new());
        for (row, column) in iproduct!(0..rows, 0..columns) {
            let at = (
                left + MARGIN + usize::from(column) * CELL.0,
                top + MARGIN + usize::from(row) * CELL.1,
            );
            cell(screen.cell(row, column).unwrap(), at, theme, &mut fills, &mut texts);
        }
        for ((_, color), path) in fills {
            writeln!(svg, "<path fill='{color}' shape-rendering='crispEdges' d='{path}'/>")
                .unwrap();
        }
        for ((y, style), letters) in texts {
            let (xs, text): (Vec<_>, String) =
                letters.split_terminator('\n').filter_map(|it| it.split_once(' ')).unzip();
            writeln!(svg, "<text x='{}' y='{y}' {style}>{text}</text>", xs.join(" ")).unwrap();
        }
    }
    svg + "</svg>\n"
}

/// What is drawn alike, by its layer or line and by its look.
type Layers = std::collections::BTreeMap<(usize, String), String>;

fn cell(cell: &Cell, (x, y): (usize, usize), theme: Theme, fills: &mut Layers, texts: &mut Layers) {
    let (ink, ground) = (rgb(cell.fgcolor(), theme[1]), rgb(cell.bgcolor(), theme[0]));
    let (ink, ground) = if cell.inverse() { (ground, ink) } else { (ink, ground) };
    // In halves of the width, and eighths of the height.
    let mut fill = |layer, color: &str, [left, top, right, bottom]: [usize; 4]| {
        let [x, right] = [left, right].map(|half| x + half * CELL.0 / 2);
        let [y, bottom] = [top, bottom].map(|eighth| y + eighth * CELL.1 / 8);
        write!(fills.entry((layer, color.into())).or_default(), "M{x} {y}H{right}V{bottom}H{x}z")
            .unwrap();
    };
    if ground != theme[0] {
        fill(0, &ground, [0, 0, 2, 8]);
    }
    // Drawn as boxes, block characters have no gaps between them, as in most terminals.
    let find = |blocks: &str| blocks.chars().position(|block| cell.contents().starts_with(block));
    if let Some(eighths) = find("▁▂▃▄▅▆▇█") {
        fill(1, &ink, [0, 7 - eighths, 2, 8]);
    } else if let Some(quarters) = find(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟") {
        let boxes =
            [[0, 0, 1, 4], [1, 0, 2, 4], [0, 4, 1, 8], [1, 4, 2, 8]].into_iter().enumerate();
        boxes
            .filter(|(bit, _)| quarters >> bit & 1 == 1)
            .for_each(|(_, quarter)| fill(1, &ink, quarter));
    } else if cell.has_contents() {
        let (bold, dim) = (
            if cell.bold() { " font-weight='bold'" } else { "" },
            if cell.dim() { " opacity='.6'" } else { "" },
        );
        let text = cell.contents().replace('&', "&amp;").replace('<', "&lt;");
        let line = texts.entry((y + 14, format!("fill='{ink}'{bold}{dim}"))).or_default();
        writeln!(line, "{} {text}", x + CELL.0 / 2).unwrap();
    }
}

fn rgb(color: Color, default: &str) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [r, g, b] = match color {
        Color::Idx(1) => [224, 60, 60],
        Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Idx(cube @ 16..) => [36, 6, 1].map(|place| level((cube - 16) / place % 6)),
        _ => return default.into(),
    };
    format!("#{r:02x}{g:02x}{b:02x}")
}
