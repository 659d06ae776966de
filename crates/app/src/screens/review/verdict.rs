//! What the engine found, in words. What is proved never looks like a guess.

use oanquan_engine::{MoveAnalysis, MoveReview, Prospect, Reason, Slip};
use oanquan_rules::{Move, Side};
use taffy::AlignItems;

use crate::screens::common::{Context, Widget, note, prose};
use crate::text::Language;
use crate::ui::theme::{CREAM, FADED_INK, GAP, GOLD, INK, LACQUER, RED, TIGHT};
use crate::ui::{Backing, GraphPoint, icons, theme};

/// Whether it is proved who wins after the move.
pub(super) fn is_settled(analysis: &MoveAnalysis) -> bool {
    let bounds = analysis.bounds;
    bounds.lo().is_some_and(|lo| lo > 0)
        || bounds.hi().is_some_and(|hi| hi < 0)
        || bounds.exact().is_some()
}

/// The game's positions, from the first, as far as there are verdicts.
pub(super) fn graph_points(verdicts: &[MoveReview]) -> impl Iterator<Item = GraphPoint> {
    let for_south = |verdict: &MoveReview, margin: i32| [margin, -margin][verdict.side];
    // One winning move proves a position won; nothing less is claimed from one move.
    let start = verdicts.first().map(|first| GraphPoint {
        margin: for_south(first, first.best.estimate),
        is_proved: first.best.bounds.lo().is_some_and(|lo| lo > 0),
        is_turning: false,
    });
    start.into_iter().chain(verdicts.iter().map(move |verdict| GraphPoint {
        margin: for_south(verdict, verdict.played.estimate),
        is_proved: is_settled(&verdict.played),
        is_turning: verdict.slip.is_some(),
    }))
}

/// A seal for what is proved, and a pale label for an estimate.
pub(super) fn seal(is_proved: bool, context: Context<'_>) -> Widget {
    let (message, icon, ink, fill) = match is_proved {
        true => ("verdict-proved", icons::CHECK, GOLD, LACQUER),
        false => ("verdict-estimate", icons::ROUGHLY, FADED_INK, CREAM),
    };
    let words = Widget::text(context.say(message), theme::TINY, ink);
    let seal = Widget::row(TIGHT - 1.0, [Widget::icon(icon, 11.0, ink), words])
        .aligned(AlignItems::CENTER);
    seal.padded(GAP - 2.0, 1.0).on(Backing::Patch(fill)).rigid()
}

/// Who comes out ahead after a move of this side, and by how much.
pub(super) fn outlook(analysis: &MoveAnalysis, side: Side, context: Context<'_>) -> String {
    let bounds = analysis.bounds;
    let (message, margin) = match (bounds.exact(), bounds.lo(), bounds.hi()) {
        (Some(0), ..) => ("outlook-draw", 0),
        (Some(margin), ..) => ("outlook-exact", margin),
        (_, Some(margin @ 1..), _) | (_, _, Some(margin @ ..0)) => ("outlook-at-least", margin),
        _ if analysis.estimate == 0 => ("outlook-level", 0),
        _ => ("outlook-about", analysis.estimate),
    };
    let leader = if margin > 0 { side } else { side.opponent() };
    let name = context.session.name(leader, context.language);
    context.language.say_with(message, [("name", name.into()), ("margin", margin.abs().into())])
}

fn change(slip: Slip) -> &'static str {
    match (slip.from, slip.to) {
        (Prospect::Win, Prospect::Loss) => "slip-win-to-loss",
        (Prospect::Win, _) => "slip-win-to-draw",
        _ => "slip-draw-to-loss",
    }
}

fn reason(reason: Reason, better: Move, language: Language) -> String {
    let (message, mv, points) = match reason {
        Reason::EndedTooSoon => ("reason-ended-too-soon", better, 0),
        Reason::MissedFinish => ("reason-missed-finish", better, 0),
        Reason::LeftQuanOpen { reply } => ("reason-left-quan-open", reply, 0),
        Reason::AllowedFinish { reply } => ("reason-allowed-finish", reply, 0),
        Reason::AllowedCapture { reply, points } => ("reason-allowed-capture", reply, points),
        Reason::MissedQuan => ("reason-missed-quan", better, 0),
        Reason::MissedCapture { points } => ("reason-missed-capture", better, points),
        Reason::EmptiedRow => ("reason-emptied-row", better, 0),
        Reason::Deep { reply: Some(reply) } => ("reason-deep-reply", reply, 0),
        _ => ("reason-deep", better, 0),
    };
    language.say_with(message, [("move", language.notation(mv).into()), ("points", points.into())])
}

pub(super) fn view(verdict: &MoveReview, context: Context<'_>) -> Widget {
    let language = context.language;
    let sealed = |is_proved, words: Widget| {
        Widget::row(GAP - 2.0, [seal(is_proved, context), words.filling()])
            .aligned(AlignItems::CENTER)
    };
    let outlook_words = outlook(&verdict.played, verdict.side, context);
    let outlook = Widget::text(&outlook_words, theme::SMALL, INK);
    let outlook = sealed(is_settled(&verdict.played), outlook);
    let parts = match verdict.slip {
        Some(slip) => vec![
            sealed(slip.proved, Widget::text(context.say(change(slip)), theme::STRONG, RED)),
            prose(reason(slip.reason, verdict.best.mv, language)),
            // Whose gain it was.
            note(outlook_words),
        ],
        None if verdict.best.mv == verdict.played.mv => {
            vec![outlook, prose(context.say("review-best"))]
        }
        None => vec![outlook],
    };
    Widget::column(TIGHT, parts)
}
