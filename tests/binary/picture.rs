//! Draws the README's picture from what the program really shows:
//! `cargo test --test binary picture -- --ignored`

use std::fmt::Write;

use vt100::{Color, Screen};

use crate::home::{Home, YOVY};
use crate::pty::Pty;

const CELL: (usize, usize) = (9, 19);
const PANE: (usize, usize) = (80 * CELL.0 + 16, 24 * CELL.1 + 20);
const GROUND: &str = "#16181d";
const INK: &str = "#d8dce3";

#[test]
#[ignore = "it writes docs/screens.svg"]
fn picture() {
    let home = Home::new();
    home.ok("mastermind --test", format!("{YOVY}yovy\n"));
    let mut review = Pty::start(&home, "replay --move 3 --tui");
    review.frame("Loose");
    let mut battle = Pty::start(
        &home,
        "battleship --name Ada --place auto --seed harbour --fleet five --level expert --tui",
    );
    battle.frame("You fire first");
    for shot in 0..13 {
        battle.press("\t\t").frame("Fire at");
        if shot < 12 {
            battle.press("\r").frame("You fired");
        }
    }

    let (width, height) = (2 * PANE.0 + 16, PANE.1);
    let panes = pane(review.screen(), 0) + &pane(battle.screen(), PANE.0 + 16);
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' font-size='15' \
         font-family='DejaVu Sans Mono,Menlo,Consolas,monospace'>\n{panes}</svg>\n"
    );
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/screens.svg"), svg).unwrap();
}

fn pane(screen: &Screen, left: usize) -> String {
    let mut svg = format!(
        "<rect x='{left}' width='{}' height='{}' rx='10' fill='{GROUND}'/>\n",
        PANE.0, PANE.1
    );
    for row in 0..24 {
        let cells: Vec<_> =
            (0..80).filter_map(|column| screen.cell(row.try_into().ok()?, column)).collect();
        let look = |cell: &vt100::Cell| {
            (
                cell.fgcolor(),
                cell.bgcolor(),
                cell.inverse(),
                cell.bold(),
                cell.dim(),
                cell.contents().trim().is_empty(),
            )
        };
        let (mut x, y) = (left + 8, 10 + row * CELL.1);
        for run in cells.chunk_by(|a, b| look(a) == look(b)) {
            let (ink, ground, inverse, bold, dim, blank) = look(run[0]);
            let (ink, ground) = (rgb(ink, INK), rgb(ground, GROUND));
            let (ink, ground) = if inverse { (ground, ink) } else { (ink, ground) };
            let width = run.len() * CELL.0;
            let text = run
                .iter()
                .map(|cell| cell.contents())
                .collect::<String>()
                .replace('&', "&amp;")
                .replace('<', "&lt;");
            // Drawn as boxes, the bars of a chart have no gaps between their lines.
            let eighths = "▁▂▃▄▅▆▇█"
                .chars()
                .position(|bar| text.chars().all(|c| c == bar))
                .filter(|_| !blank);
            let mut fill = |height: usize, color: &str| {
                let top = y + CELL.1 - height;
                writeln!(svg, "<rect x='{x}' y='{top}' width='{width}' height='{height}' fill='{color}' shape-rendering='crispEdges'/>").unwrap();
            };
            if ground != GROUND {
                fill(CELL.1, &ground);
            }
            if let Some(eighths) = eighths {
                fill((eighths + 1) * CELL.1 / 8, &ink);
            } else if !blank {
                let style = [(bold, " font-weight='bold'"), (dim, " opacity='.55'")];
                let style: String =
                    style.iter().filter(|(on, _)| *on).map(|(_, style)| *style).collect();
                writeln!(
                    svg,
                    "<text x='{x}' y='{}' textLength='{width}' fill='{ink}'{style}>{text}</text>",
                    y + 14
                )
                .unwrap();
            }
            x += width;
        }
    }
    svg
}

fn rgb(color: Color, default: &str) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [r, g, b] = match color {
        Color::Idx(1) => [240, 90, 90],
        Color::Idx(2) => [80, 200, 120],
        Color::Idx(6) => [60, 180, 210],
        Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Idx(cube @ 16..) => [36, 6, 1].map(|place| level((cube - 16) / place % 6)),
        _ => return default.into(),
    };
    format!("#{r:02x}{g:02x}{b:02x}")
}
