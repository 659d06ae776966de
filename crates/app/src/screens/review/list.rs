//! The moves of a game, and the moves of a position, to press.

use oanquan_engine::{Grade, MoveAnalysis};

use super::verdict::grade;
use super::{Message, Purpose, ReviewScreen};
use crate::screens::common::worth::{is_settled, outlook, seal};
use crate::screens::common::{Context, Update, Widget, grid, listed_moves, move_chip, note};
use crate::table::Activity;
use crate::ui::theme::{GAP, INK, RED, TIGHT};
use crate::ui::{Format, Tone, theme};

/// Each leads to the position in which it was played.
pub(super) fn moves(screen: &ReviewScreen, context: Context<'_>) -> Widget {
    let language = context.language;
    let chips = listed_moves(screen.moves(), screen.ply).map(|(ply, mv)| {
        let verdict = screen.verdicts.get(ply);
        let is_slip = verdict.is_some_and(|verdict| verdict.grade >= Grade::Mistake);
        let tone = match screen.purpose {
            _ if ply == screen.ply => Tone::Chosen,
            Purpose::Moves(played) if ply >= played => Tone::Locked,
            _ => Tone::Plain,
        };
        let label = language.notation(mv) + verdict.map_or("", |verdict| grade(verdict).1);
        let spoken =
            verdict.map_or(label.clone(), |it| format!("{label}, {}", context.say(grade(it).0)));
        let label = Widget::one_line(label, theme::STRONG, if is_slip { RED } else { tone.ink() })
            .called(spoken);
        move_chip(
            ply,
            label,
            screen.name_of(ply, context),
            tone,
            ReviewScreen::send(Message::GoTo(ply)),
        )
    });
    let is_narrow = context.format != Format::Upright && context.size.x < 1200.0;
    let per_row = if is_narrow || context.text_scale() > 1.0 { 4 } else { 6 };
    let legend = note(context.say("review-legend"));
    let marks = (screen.purpose == Purpose::Review).then(|| note(context.say("review-marks")));
    Widget::column(GAP, [grid(per_row, TIGHT, chips), legend]).holding(marks)
}

/// Each plays its move.
pub(super) fn analysis(
    screen: &ReviewScreen,
    moves: &[MoveAnalysis],
    context: Context<'_>,
) -> Widget {
    let rows = moves.iter().map(|analysis| {
        let name = context.language.notation(analysis.mv);
        let outlook =
            Widget::text(outlook(analysis, screen.player().side(), context), theme::SMALL, INK);
        let about = Widget::row(TIGHT, [outlook.growing(), seal(is_settled(analysis), context)]);
        let parts =
            [Widget::text(&name, theme::STRONG, RED).rigid(), about.wrapping().centred().filling()];
        Widget::row(GAP, parts).padded(GAP, 2.0).control(
            ("watch", analysis.mv),
            name,
            Tone::Plain,
            ReviewScreen::send(Message::Watch(analysis.mv)),
        )
    });
    Widget::column(TIGHT, rows)
}
