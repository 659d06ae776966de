//! `review`: the margin after each move of a record, and the moves that changed the result.

use std::path::Path;

use anyhow::{Context, Result};
use oanquan_rules::{Move, Side};

use super::common::{engine_with_cached_tables, print_line, read_terms};
use crate::files::read_record;
use crate::{Cancel, MoveAnalysis, MoveReview, Prospect, Reason, Slip, Stakes};

pub(super) fn run(path: &Path) -> Result<()> {
    let record = read_record(path)?;
    let game = record.game();
    let mut engine = engine_with_cached_tables();
    print_line!("rules {}; margins are South's, with best play from there on", game.rules());
    let (terms, termination) = read_terms(&record, path);
    if let Some(head_start) = terms.head_start {
        print_line!("they include the head start: {head_start}");
    }
    let (stakes, cancel) = (Stakes::new(terms, None), Cancel::default());
    let mut slips = [0; 2];
    for ply in 0..game.moves().len() {
        let review = engine.review_move_for(game, ply, MoveReview::LIMIT, stakes, &cancel);
        let MoveReview { side, played, best, slip } = review.context("a move has no review")?;
        print_line!("{:>3}. {side} {}  {}", ply + 1, played.mv, margin_text(played, side));
        if let Some(slip) = slip {
            slips[side] += 1;
            print_line!("     {}: {}", change_text(slip), reason_text(slip.reason, best.mv));
            print_line!("     better was {}: {}", best.mv, margin_text(best, side));
        }
    }
    print_line!("slips: South {}, North {}", slips[Side::South], slips[Side::North]);
    print_line!("status {}", game.status());
    if let Some(termination) = termination {
        print_line!("termination {termination}");
    }
    Ok(())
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
