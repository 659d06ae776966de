//! A diagram in ASCII, which every terminal and log can show.

use alloc::format;
use alloc::string::String;
use core::fmt;

use super::Diagram;
use crate::{Direction, Pit, Side};

const EDGE: &str = "+-----+-----+-----+-----+-----+-----+-----+";
const MIDDLE: &str = "+-----+-----+-----+-----+-----+";

pub(super) fn write(f: &mut fmt::Formatter<'_>, diagram: &Diagram) -> fmt::Result {
    let (near, far) = (diagram.near, diagram.near.opponent());
    let row = |side| diagram.row(side).map(|pit| cell(diagram, pit)).join("|");
    let [left, right] = diagram.ends().map(|pit| cell(diagram, pit));
    write_score(f, diagram, far)?;
    writeln!(f)?;
    write_labels(f, diagram, far)?;
    writeln!(f, "{EDGE}")?;
    writeln!(f, "|     |{}|     |", row(far))?;
    writeln!(f, "|{left}{MIDDLE}{right}|")?;
    writeln!(f, "|     |{}|     |", row(near))?;
    writeln!(f, "{EDGE}")?;
    write_labels(f, diagram, near)?;
    write_score(f, diagram, near)
}

/// A pit's stones, with `~` if half of it is sold and `*` if all of it is.
fn cell(diagram: &Diagram, pit: Pit) -> String {
    let sold = match diagram.position.rules().sold_halves(pit) {
        0 => "",
        1 => "~",
        _ => "*",
    };
    format!("{:^5}", format!("{}{sold}", diagram.position.pit(pit)))
}

/// The line of numbers and arrows beside a row, if it has any.
fn write_labels(f: &mut fmt::Formatter<'_>, diagram: &Diagram, side: Side) -> fmt::Result {
    let labels = diagram.row(side).map(|pit| {
        let number = diagram.number(pit).map_or(' ', |number| char::from(b'0' + number));
        match diagram.arrow(pit) {
            Some(Direction::Left) => format!(" <{number}  "),
            Some(Direction::Right) => format!("  {number}> "),
            None => format!("  {number}  "),
        }
    });
    match labels.join(" ").trim_end() {
        "" => Ok(()),
        line => writeln!(f, "       {line}"),
    }
}

fn write_score(f: &mut fmt::Formatter<'_>, diagram: &Diagram, side: Side) -> fmt::Result {
    let position = &diagram.position;
    let (pile, debt) = (position.pile(side), position.debt(side));
    write!(f, "{side}: {}", position.score(side))?;
    match debt {
        0 if pile.quan == 0 => {}
        0 => write!(f, " (pile {pile})")?,
        1.. => write!(f, " (pile {pile}, owes {debt})")?,
        _ => write!(f, " (pile {pile}, is owed {})", -debt)?,
    }
    if diagram.mover() == Some(side) {
        f.write_str(", to move")?;
    }
    Ok(())
}
