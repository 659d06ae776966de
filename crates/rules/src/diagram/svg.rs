//! A diagram in SVG. The origin is the middle of the board.

use core::fmt::{self, Formatter};

use super::Diagram;
use crate::{Direction, Pit, Side};

/// The width of a small pit.
const WIDTH: i32 = 100;
/// The height of a small pit, and so the radius of a quan pit.
const HEIGHT: i32 = 120;
/// Where the rows end and the quan pits begin.
const END: i32 = 5 * WIDTH / 2;
/// How far the pits' numbers and the scores are from the middle line.
const MARGIN: i32 = HEIGHT + 36;
/// The distance between dân that have room enough.
const SPACING: i32 = 22;

#[derive(Clone, Copy)]
struct Point {
    x: i32,
    y: i32,
}

pub(super) fn write(f: &mut Formatter<'_>, diagram: &Diagram) -> fmt::Result {
    // A page that runs from right to left would put a minus sign after its number.
    writeln!(
        f,
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-380 -190 760 380" direction="ltr" font-family="sans-serif" font-size="28" text-anchor="middle" fill="#000">"##
    )?;
    writeln!(f, r##"<rect x="-380" y="-190" width="760" height="380" fill="#fff"/>"##)?;
    for (side, down) in [(diagram.near.opponent(), -1), (diagram.near, 1)] {
        for (pit, column) in diagram.row(side).into_iter().zip(-2..) {
            write_small_pit(f, diagram, pit, column * WIDTH, down)?;
            write_label(f, diagram, pit, Point { x: column * WIDTH, y: down * MARGIN })?;
        }
        write_score(f, diagram, side, Point { x: down * (END + 84), y: down * MARGIN })?;
    }
    for (pit, right) in diagram.ends().into_iter().zip([-1, 1]) {
        write_quan_pit(f, diagram, pit, right)?;
    }
    write_lines(f)?;
    f.write_str("</svg>")
}

fn write_lines(f: &mut Formatter<'_>) -> fmt::Result {
    let arc = format_args!("A{HEIGHT} {HEIGHT} 0 0 1");
    write!(f, r#"<path d="M-{END} -{HEIGHT}H{END}{arc} {END} {HEIGHT}"#)?;
    write!(f, "H-{END}{arc} -{END} -{HEIGHT}ZM-{END} 0H{END}")?;
    for line in 0..=5 {
        write!(f, "M{} -{HEIGHT}V{HEIGHT}", line * WIDTH - END)?;
    }
    writeln!(f, r##"" fill="none" stroke="#000" stroke-width="3"/>"##)
}

/// `down` is 1 for the near row, and −1 for the far one.
fn write_small_pit(
    f: &mut Formatter<'_>,
    diagram: &Diagram,
    pit: Pit,
    x: i32,
    down: i32,
) -> fmt::Result {
    let top = (down * HEIGHT).min(0);
    let sold = i32::from(diagram.position.rules().sold_halves(pit)) * WIDTH / 2;
    if sold > 0 {
        // Fields are sold from their owner's left.
        let left = if down > 0 { x - WIDTH / 2 } else { x + WIDTH / 2 - sold };
        writeln!(
            f,
            r##"<rect x="{left}" y="{top}" width="{sold}" height="{HEIGHT}" fill="#ccc"/>"##
        )?;
    }
    let dan = diagram.position.pit(pit).dan;
    write_dan(f, dan, Point { x, y: top + 46 }, 80)?;
    write_count(f, dan, Point { x, y: top + HEIGHT - 19 })
}

/// `right` is 1 for the pit on the right of the picture, and −1 for the other.
fn write_quan_pit(f: &mut Formatter<'_>, diagram: &Diagram, pit: Pit, right: i32) -> fmt::Result {
    let stones = diagram.position.pit(pit);
    let x = right * (END + 50);
    if stones.quan > 0 {
        let y = if stones.dan == 0 { 0 } else { -58 };
        writeln!(
            f,
            r##"<ellipse cx="{x}" cy="{y}" rx="32" ry="24" fill="#888" stroke="#000" stroke-width="4"/>"##
        )?;
    }
    let y = if stones.quan > 0 { 14 } else { 0 };
    write_dan(f, stones.dan, Point { x, y }, 80)?;
    write_count(f, stones.dan, Point { x, y: y + 58 })
}

/// Every dân, in rows that fit a square `room` wide. Many are drawn smaller.
fn write_dan(f: &mut Formatter<'_>, dan: u8, middle: Point, room: i32) -> fmt::Result {
    if dan == 0 {
        return Ok(());
    }
    let dan = i32::from(dan);
    let columns = (dan - 1).isqrt() + 1;
    let rows = (dan - 1) / columns + 1;
    let spacing = SPACING.min(room / columns);
    for index in 0..dan {
        let (row, column) = (index / columns, index % columns);
        let in_row = columns.min(dan - row * columns);
        let x = middle.x + (2 * column + 1 - in_row) * spacing / 2;
        let y = middle.y + (2 * row + 1 - rows) * spacing / 2;
        write!(f, r#"<circle cx="{x}" cy="{y}" r="{}"/>"#, spacing * 3 / 8)?;
    }
    writeln!(f)
}

/// An empty pit is left blank, so that a gap stands out.
fn write_count(f: &mut Formatter<'_>, dan: u8, at: Point) -> fmt::Result {
    if dan == 0 { Ok(()) } else { write_number(f, dan.into(), at, "#000") }
}

/// A pit's number is in a ring, so that nobody takes it for a count.
fn write_label(f: &mut Formatter<'_>, diagram: &Diagram, pit: Pit, at: Point) -> fmt::Result {
    let Point { x, y } = at;
    if let Some(number) = diagram.number(pit) {
        writeln!(
            f,
            r##"<circle cx="{x}" cy="{y}" r="21" fill="none" stroke="#000" stroke-width="2"/>"##
        )?;
        write_number(f, number.into(), at, "#000")?;
    }
    if let Some(direction) = diagram.arrow(pit) {
        let way = if direction == Direction::Right { 1 } else { -1 };
        let tail = x + if diagram.has_numbers { 25 * way } else { -24 * way };
        writeln!(
            f,
            r#"<path transform="translate({tail} {y}) scale({way} 1)" d="M0 -5H24V-16L48 0L24 16V5H0Z"/>"#
        )?;
    }
    Ok(())
}

fn write_score(f: &mut Formatter<'_>, diagram: &Diagram, side: Side, at: Point) -> fmt::Result {
    let (paper, ink) =
        if diagram.mover() == Some(side) { ("#000", "#fff") } else { ("#fff", "#000") };
    let (x, y) = (at.x - 36, at.y - 22);
    writeln!(
        f,
        r##"<rect x="{x}" y="{y}" width="72" height="44" rx="8" fill="{paper}" stroke="#000" stroke-width="2"/>"##
    )?;
    write_number(f, diagram.position.score(side), at, ink)
}

fn write_number(f: &mut Formatter<'_>, number: i32, middle: Point, ink: &str) -> fmt::Result {
    // Not every reader of SVG knows `dominant-baseline`, so the baseline is placed by hand.
    let (x, y) = (middle.x, middle.y + 10);
    let sign = if number < 0 { "&#8722;" } else { "" };
    writeln!(f, r#"<text x="{x}" y="{y}" fill="{ink}">{sign}{}</text>"#, number.abs())
}
