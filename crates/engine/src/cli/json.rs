//! A judgement as one line of JSON.

use oanquan_rules::{Move, Pit, Side};
use serde::Serialize;

use crate::{Cause, Event, Grade, Judgement, Line, Merit, MoveAnalysis, Prospect, Setup};

#[derive(Serialize)]
struct JudgedMove {
    ply: usize,
    side: Side,
    #[serde(rename = "move")]
    mv: Move,
    best: Move,
    lost: u16,
    proved: bool,
    grade: &'static str,
    reason: Option<&'static str>,
    line: Line,
    better_line: Line,
    event: Option<NamedEvent>,
    empties: Option<Pit>,
    feeds: Option<Pit>,
    margin: Margin,
    best_margin: Margin,
    from: &'static str,
    to: &'static str,
    find: bool,
    only_best: bool,
    merit: Option<NamedMerit>,
}

#[derive(Serialize)]
struct NamedEvent {
    kind: &'static str,
    side: Side,
    pit: Pit,
    later: u8,
    points: u16,
}

#[derive(Serialize)]
struct NamedMerit {
    event: NamedEvent,
    instead: Option<Move>,
    line: Line,
}

#[derive(Serialize)]
struct Margin {
    estimate: i32,
    lo: Option<i32>,
    hi: Option<i32>,
}

pub(super) fn judgement(ply: usize, judgement: &Judgement) -> serde_json::Result<String> {
    let Judgement { side, played, best, lost, proved, grade, cause, line, better_line, .. } =
        *judgement;
    let (empties, feeds) = match cause {
        Some(Cause::Allows { setup: Some(Setup::Empties(pit)), .. }) => (Some(pit), None),
        Some(Cause::Allows { setup: Some(Setup::Feeds(pit)), .. }) => (None, Some(pit)),
        _ => (None, None),
    };
    serde_json::to_string(&JudgedMove {
        ply,
        side,
        mv: played.mv,
        best: best.mv,
        lost,
        proved,
        grade: grade.name(),
        reason: (grade >= Grade::Inaccuracy).then(|| cause.map_or("deep", Cause::name)),
        line,
        better_line,
        event: cause.map(|cause| named_event(cause.event())),
        empties,
        feeds,
        margin: margin(played),
        best_margin: margin(best),
        from: prospect_name(judgement.from),
        to: prospect_name(judgement.to),
        find: judgement.is_find,
        only_best: judgement.is_only_best,
        merit: judgement.merit.map(named_merit),
    })
}

fn named_event(Event { kind, side, pit, later, points }: Event) -> NamedEvent {
    NamedEvent { kind: kind.name(), side, pit, later, points }
}

fn named_merit(merit: Merit) -> NamedMerit {
    let (instead, line) = match merit {
        Merit::Gains { line, .. } => (None, line),
        Merit::Averts { instead, line, .. } => (Some(instead), line),
    };
    NamedMerit { event: named_event(merit.event()), instead, line }
}

fn margin(MoveAnalysis { bounds, estimate, .. }: MoveAnalysis) -> Margin {
    Margin { estimate, lo: bounds.lo(), hi: bounds.hi() }
}

const fn prospect_name(prospect: Prospect) -> &'static str {
    match prospect {
        Prospect::Loss => "loss",
        Prospect::Draw => "draw",
        Prospect::Win => "win",
    }
}
