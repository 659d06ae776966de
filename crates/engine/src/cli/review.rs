//! `review`: the margin after each move of a record, and why the bad moves are bad.

use std::path::Path;

use anyhow::{Result, bail};
use oanquan_rules::ring::AnyRecord;
use oanquan_rules::{Move, Position, Side, Turn};

use super::common::{engine_with_cached_tables, print_line, read_terms};
use super::progress::with_progress;
use super::{json, words};
use crate::budget::Budget;
use crate::files::read_record;
use crate::progress::StepCounter;
use crate::{
    Cancel, Cause, EventKind, Judgement, Limit, MoveAnalysis, Prospect, Reason, Slip, Stakes,
};

pub(super) fn run(path: &Path, as_json: bool) -> Result<()> {
    let AnyRecord::Two(record) = read_record(path)? else {
        bail!("{}: review is only for two players, and this game has more", path.display())
    };
    let game = record.game();
    let (terms, termination) = read_terms(&record, path);
    let stakes = Stakes::new(terms, None);
    let engine = engine_with_cached_tables();
    let judgements = with_progress("moves", |progress| {
        let counter = StepCounter::new(game.moves().len(), progress);
        let budget = &mut Budget::new(Limit::Infinite, &Cancel::default());
        engine.judge_moves(game, stakes, budget, || counter.step())
    });
    if as_json {
        for (ply, judgement) in (1..).zip(&judgements) {
            print_line!("{}", json::judgement(ply, judgement)?);
        }
        return Ok(());
    }
    print_line!("rules {}; margins are South's, with best play from there on", game.rules());
    if let Some(head_start) = terms.head_start {
        print_line!("they include the head start: {head_start}");
    }
    let mut slips = [0; 2];
    for ((ply, before), judgement) in (1..).zip(game.positions()).zip(&judgements) {
        let Judgement { side, played, best, .. } = *judgement;
        print_line!("{ply:>3}. {side} {}  {}", played.mv, margin_text(played, side));
        if let Some(slip) = slip(before, judgement) {
            slips[side] += 1;
            print_line!("     {}: {}", change_text(slip), reason_text(slip.reason, best.mv));
            print_line!("     better was {}: {}", best.mv, margin_text(best, side));
        }
        if let Some(remark) = words::remark(judgement) {
            print_line!("     {remark}");
        }
    }
    print_line!("slips: South {}, North {}", slips[Side::South], slips[Side::North]);
    print_line!("status {}", game.status());
    if let Some(termination) = termination {
        print_line!("termination {termination}");
    }
    Ok(())
}

/// How a move changed the result, if it did.
fn slip(before: &Position, judgement: &Judgement) -> Option<Slip> {
    let Judgement { played, best, from, to, .. } = *judgement;
    let proved = best.bounds.settles_result() && played.bounds.settles_result();
    (to < from).then(|| Slip { from, to, proved, reason: near_reason(before, judgement) })
}

/// The cause of a slip, if it shows within two plies.
fn near_reason(before: &Position, judgement: &Judgement) -> Reason {
    let reply = judgement.line.first().copied();
    let after = before.play(judgement.played.mv).ok();
    let answer = after.zip(reply).and_then(|(after, reply)| Turn::of(&after, reply));
    match (judgement.cause, answer) {
        (Some(Cause::EndsTooSoon { .. }), _) => Reason::EndedTooSoon,
        (Some(Cause::Misses { event }), _) if event.later == 0 => match event.kind {
            EventKind::TakesQuan => Reason::MissedQuan,
            EventKind::Captures => Reason::MissedCapture { points: event.points },
            EventKind::EndsGame | EventKind::Gathers => Reason::MissedFinish,
            EventKind::Starves => Reason::Deep { reply },
        },
        (Some(Cause::Allows { event, .. }), Some(answer)) if event.later == 1 => {
            let reply = answer.mv();
            match event.kind {
                EventKind::Captures => Reason::AllowedCapture { reply, points: event.points },
                EventKind::Starves => Reason::EmptiedRow,
                _ if answer.takes_quan() => Reason::LeftQuanOpen { reply },
                _ => Reason::AllowedFinish { reply },
            }
        }
        _ => Reason::Deep { reply },
    }
}

/// South's margin after a move of `mover`.
fn margin_text(analysis: MoveAnalysis, mover: Side) -> String {
    let (bounds, estimate) = match mover {
        Side::South => (analysis.bounds, analysis.estimate),
        Side::North => (-analysis.bounds, -analysis.estimate),
    };
    let signed = |margin: i32| if margin == 0 { "0".into() } else { format!("{margin:+}") };
    let proved = match (bounds.lo().map(signed), bounds.hi().map(signed)) {
        (Some(lo), Some(hi)) if lo == hi => return format!("{lo} proved"),
        (Some(lo), Some(hi)) => format!(" (proved {lo} to {hi})"),
        (Some(lo), None) => format!(" (proved at least {lo})"),
        (None, Some(hi)) => format!(" (proved at most {hi})"),
        (None, None) => String::new(),
    };
    format!("{} estimated{proved}", signed(estimate))
}

fn change_text(slip: Slip) -> String {
    let name = |prospect| match prospect {
        Prospect::Loss => "a loss",
        Prospect::Draw if slip.proved => "a draw",
        Prospect::Draw => "a level game",
        Prospect::Win => "a win",
    };
    let kind = if slip.proved { "proved" } else { "estimated" };
    format!("{kind} slip, from {} to {}", name(slip.from), name(slip.to))
}

fn reason_text(reason: Reason, best: Move) -> String {
    match reason {
        Reason::EndedTooSoon => "this ended the game without the lead".into(),
        Reason::MissedFinish => format!("{best} would have ended the game at once"),
        Reason::LeftQuanOpen { reply } => format!("this left the quan open to {reply}"),
        Reason::AllowedFinish { reply } => format!("this let {reply} end the game"),
        Reason::AllowedCapture { reply, points } => {
            format!("this let {reply} take {points} points")
        }
        Reason::MissedQuan => format!("{best} would have taken a quan"),
        Reason::MissedCapture { points } => format!("{best} would have taken {points} points"),
        Reason::EmptiedRow => "after the best reply the row is empty, and must be refilled".into(),
        Reason::Deep { reply: Some(reply) } => format!("the harm shows only later, after {reply}"),
        Reason::Deep { reply: None } => "the harm shows only later".into(),
    }
}
