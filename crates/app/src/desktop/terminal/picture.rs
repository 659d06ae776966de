//! The board and the count, in characters.

use std::io::{self, Write};

use oanquan_rules::{Direction, Move, Pit, Side, Termination, Verdict};

use crate::play::{AnySession, SeatIndex, Session};
use crate::table::{PitIndex, Stage, Tabletop};
use crate::text::Language;

pub(super) fn letter(direction: Direction, language: Language) -> String {
    language.say(match direction {
        Direction::Right => "terminal-right",
        Direction::Left => "terminal-left",
    })
}

/// A move as this language's help says to type it.
pub(super) fn as_typed(mv: Move, language: Language) -> String {
    format!("{}{}", mv.number(), letter(mv.direction(), language))
}

/// A pit's count, five characters wide.
pub(super) fn cell(stage: &Stage, pit: PitIndex, marked: Option<PitIndex>) -> String {
    let sold = ["", "~", "*"][usize::from(stage.sold_halves(pit).min(2))];
    let (open, close) = if marked == Some(pit) { ("[", "]") } else { ("", "") };
    format!("{:^5}", format!("{open}{}{sold}{close}", stage.pit(pit)))
}

/// A seat's name, score and debt.
pub(super) fn plate(
    played: AnySession<'_>,
    stage: &Stage,
    place: SeatIndex,
    language: Language,
) -> String {
    let (debt, name) = (stage.debt(place), played.name(place, language));
    let owes = (debt > 0)
        .then(|| format!(" ({})", language.say_with("plate-owes", [("dan", debt.into())])));
    let head_start = played.for_two().map_or(0, |session| session.terms().bonus(place.side()));
    format!("{name}: {}{}", stage.score(place) + head_start, owes.unwrap_or_default())
}

/// `marked` is the pit that a hint points at.
pub(super) fn write(
    out: &mut impl Write,
    session: &Session,
    marked: Option<Pit>,
    language: Language,
) -> io::Result<()> {
    // The stage, not the position, so that a finished game shows its rows gathered.
    let tabletop = Tabletop::of(session);
    let stage = tabletop.timeline.counted();
    let cell = |pit: Pit| cell(stage, pit.into(), marked.map(PitIndex::from));
    let row = |pits: [Pit; 5]| pits.map(cell).join("│");
    let mut north = Pit::row(Side::North);
    north.reverse();
    let [south_plate, north_plate] =
        Side::ALL.map(|side| plate(AnySession::Two(session), stage, side.into(), language));
    let (west, east) = (cell(Pit::WEST), cell(Pit::EAST));
    let [left, right] = [Direction::Left, Direction::Right].map(|it| letter(it, language));
    writeln!(out)?;
    writeln!(out, "  ← {right}    5     4     3     2     1    {left} →    {north_plate}")?;
    writeln!(out, "╭─────┬─────┬─────┬─────┬─────┬─────┬─────╮")?;
    writeln!(out, "│     │{}│     │", row(north))?;
    writeln!(out, "│{west}├─────┼─────┼─────┼─────┼─────┤{east}│")?;
    writeln!(out, "│     │{}│     │", row(Pit::row(Side::South)))?;
    writeln!(out, "╰─────┴─────┴─────┴─────┴─────┴─────┴─────╯")?;
    writeln!(out, "  ← {left}    1     2     3     4     5    {right} →    {south_plate}\n")?;
    if Pit::ALL.into_iter().any(|pit| stage.sold_halves(pit.into()) > 0) {
        writeln!(out, "{}", language.say("terminal-sold"))?;
    }
    if let Some(verdict) = session.verdict() {
        write_result(out, session, &verdict, language)?;
    }
    if let Some((round, lead)) =
        session.round_in_words(language).zip(session.lead_in_words(language))
    {
        writeln!(out, "{round} · {lead}")?;
        if session.is_finished() {
            writeln!(out, "{}", session.match_in_words(language))?;
        }
    }
    Ok(())
}

fn write_result(
    out: &mut impl Write,
    session: &Session,
    verdict: &Verdict,
    language: Language,
) -> io::Result<()> {
    writeln!(out, "{}", session.ending(language).unwrap_or_default())?;
    if !matches!(verdict.termination(), Some(Termination::Resigned(_))) {
        let [south, north] = Side::ALL.map(|side| session.name(side, language));
        writeln!(out, "{:20} {south:>10} {north:>10}", "")?;
        let total = (language.say("count-total"), Side::ALL.map(|side| verdict.total(side)));
        for (part, [south, north]) in language.count(verdict).into_iter().chain([total]) {
            writeln!(out, "{part:20} {south:>10} {north:>10}")?;
        }
    }
    writeln!(out, "{}", session.winner_in_words(verdict.winner(), language))?;
    if let stars @ 1.. = session.stars() {
        writeln!(out, "{}", language.say_with("spoken-stars", [("count", stars.into())]))?;
    }
    writeln!(out)
}
