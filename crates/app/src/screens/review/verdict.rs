//! The verdict on one move: in words, on the board and on the graph.

use oanquan_engine::{Cause, Grade, Judgement, Merit, Prospect, Setup};
use oanquan_rules::Game;

use crate::play::coach::{Judgements, line_of};
use crate::screens::common::worth::{is_settled, outlook, sealed};
use crate::screens::common::{Context, Widget, prose};
use crate::table::{DrawnLine, Guidance};
use crate::ui::theme::{INK, RED, TIGHT};
use crate::ui::{GraphPoint, theme};

/// The message that names a move's grade, and its mark in the list of moves.
pub(super) const fn grade(verdict: &Judgement) -> (&'static str, &'static str) {
    match verdict.grade {
        Grade::Best if verdict.is_find => ("grade-find", "!"),
        Grade::Best => ("grade-best", ""),
        Grade::Inaccuracy => ("grade-inaccuracy", "?!"),
        Grade::Mistake => ("grade-mistake", "?"),
        Grade::Blunder => ("grade-blunder", "??"),
        _ => ("grade-good", ""),
    }
}

/// Whether the move is bad enough for a reason, and for two lines to compare.
pub(super) fn is_faulted(verdict: &Judgement) -> bool {
    verdict.grade >= Grade::Inaccuracy
}

/// One for each of a game's positions, from the first.
pub(super) fn graph_points(verdicts: &Judgements, moves: usize) -> Vec<Option<GraphPoint>> {
    let point = |ply: usize| {
        let led_here = ply.checked_sub(1).and_then(|before| verdicts.get(before));
        let (side, worth) = match led_here {
            Some(verdict) => (verdict.side, verdict.played),
            None => verdicts.get(ply).map(|verdict| (verdict.side, verdict.best))?,
        };
        Some(GraphPoint {
            margin: [worth.estimate, -worth.estimate][side],
            is_proved: is_settled(&worth),
            is_turning: led_here.is_some_and(|verdict| verdict.grade >= Grade::Mistake),
        })
    };
    (0..=moves).map(point).collect()
}

/// The line in which the reason lies is drawn, and the first move of the other.
pub(super) fn guidance(verdict: &Judgement) -> Guidance {
    let Judgement { side, played, best, .. } = *verdict;
    let [played_way, best_way] =
        [played, best].map(|it| Some((it.mv.pit(side).into(), it.mv.direction())));
    let marks = Guidance {
        played: played_way,
        way: best_way.filter(|_| best.mv != played.mv),
        ..Guidance::default()
    };
    let drawn = |is_better| DrawnLine::new(side, &line_of(verdict, is_better), is_better);
    match (verdict.cause, verdict.merit) {
        (Some(Cause::Misses { event }), _) => {
            Guidance { way: None, line: drawn(true), target: Some(event.pit.into()), ..marks }
        }
        (Some(Cause::Allows { event, setup }), _) => {
            let opening =
                if let Some(Setup::Empties(pit)) = setup { Some(pit.into()) } else { None };
            Guidance {
                played: None,
                line: drawn(false),
                target: Some(event.pit.into()),
                opening,
                ..marks
            }
        }
        (Some(Cause::EndsTooSoon { event }), _)
        | (None, Some(Merit::Gains { event, .. } | Merit::Averts { event, .. })) => {
            Guidance { target: Some(event.pit.into()), ..marks }
        }
        _ => marks,
    }
}

/// Why a move in this game was bad, or what it was good for.
pub(super) fn reason(before: &Game, verdict: &Judgement, context: Context<'_>) -> String {
    match verdict.grade {
        Grade::Best => context.teller().merit(before.position(), verdict.played.mv, verdict.merit),
        Grade::Good => context.say("review-good"),
        _ => context.teller().cause(before, verdict),
    }
}

pub(super) fn is_change_proved(verdict: &Judgement) -> bool {
    is_settled(&verdict.best) && is_settled(&verdict.played)
}

fn change(verdict: &Judgement, context: Context<'_>) -> Option<Widget> {
    let message = match (verdict.from, verdict.to) {
        (from, to) if from == to => return None,
        (Prospect::Win, Prospect::Loss) => "slip-win-to-loss",
        (Prospect::Win, _) => "slip-win-to-draw",
        _ => "slip-draw-to-loss",
    };
    Some(sealed(
        is_change_proved(verdict),
        Widget::text(context.say(message), theme::STRONG, RED),
        context,
    ))
}

/// The reason comes first, as a small phone shows little more.
pub(super) fn view(before: &Game, verdict: &Judgement, context: Context<'_>) -> Widget {
    let small = |words| Widget::text(words, theme::SMALL, INK);
    let lost = (verdict.lost > 0).then(|| {
        let words = context.language.say_with("review-lost", [("points", verdict.lost.into())]);
        sealed(verdict.proved, small(words), context)
    });
    let outlook = small(outlook(&verdict.played, verdict.side, context));
    let parts = [
        Some(prose(reason(before, verdict, context))),
        change(verdict, context),
        lost,
        Some(sealed(is_settled(&verdict.played), outlook, context)),
    ];
    Widget::column(TIGHT, parts.into_iter().flatten())
}
