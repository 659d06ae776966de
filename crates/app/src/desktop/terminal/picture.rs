//! The board and the count, in characters.

use std::io::{self, Write};

use oanquan_rules::{Outcome, Pit, Side};

use crate::play::Session;
use crate::table::Timeline;
use crate::text::Language;

pub(super) fn write(out: &mut impl Write, session: &Session, language: Language) -> io::Result<()> {
    // The stage, not the position, so that a finished game shows its rows gathered.
    let timeline = Timeline::new(session.game());
    let stage = timeline.counted();
    let cell = |pit: Pit| format!("{:^5}", stage.pit(pit).to_string());
    let row = |pits: [Pit; 5]| pits.map(cell).join("│");
    let mut north = Pit::row(Side::North);
    north.reverse();
    let [south_plate, north_plate] = Side::ALL.map(|side| {
        let debt = stage.debt(side);
        let owes = (debt > 0)
            .then(|| format!(" ({})", language.say_with("plate-owes", [("dan", debt.into())])));
        format!(
            "{}: {}{}",
            session.name(side, language),
            stage.score(side),
            owes.unwrap_or_default()
        )
    });
    let (west, east) = (cell(Pit::WEST), cell(Pit::EAST));
    writeln!(out)?;
    writeln!(out, "  ← R    5     4     3     2     1    L →    {north_plate}")?;
    writeln!(out, "╭─────┬─────┬─────┬─────┬─────┬─────┬─────╮")?;
    writeln!(out, "│     │{}│     │", row(north))?;
    writeln!(out, "│{west}├─────┼─────┼─────┼─────┼─────┤{east}│")?;
    writeln!(out, "│     │{}│     │", row(Pit::row(Side::South)))?;
    writeln!(out, "╰─────┴─────┴─────┴─────┴─────┴─────┴─────╯")?;
    writeln!(out, "  ← L    1     2     3     4     5    R →    {south_plate}\n")?;
    let outcome = session.game().status().outcome();
    outcome.map_or(Ok(()), |outcome| write_count(out, session, &outcome, language))
}

fn write_count(
    out: &mut impl Write,
    session: &Session,
    outcome: &Outcome,
    language: Language,
) -> io::Result<()> {
    writeln!(out, "{}", language.ending(outcome))?;
    let [south, north] = Side::ALL.map(|side| session.name(side, language));
    writeln!(out, "{:20} {south:>10} {north:>10}", "")?;
    let total = (language.say("count-total"), Side::ALL.map(|side| outcome.tally(side).total()));
    for (part, [south, north]) in language.count(outcome).into_iter().chain([total]) {
        writeln!(out, "{part:20} {south:>10} {north:>10}")?;
    }
    writeln!(out, "{}", session.verdict(outcome, language))?;
    if let stars @ 1.. = session.stars() {
        writeln!(out, "{}", language.say_with("spoken-stars", [("count", stars.into())]))?;
    }
    writeln!(out)
}
