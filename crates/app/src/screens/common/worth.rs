//! What a move is worth, in words. What is proved never looks like a guess.

use oanquan_engine::MoveAnalysis;
use oanquan_rules::Side;
use taffy::AlignItems;

use super::{Context, Widget};
use crate::ui::theme::{CREAM, FADED_INK, GAP, GOLD, LACQUER, TIGHT};
use crate::ui::{Backing, icons, theme};

/// Whether it is proved who wins after the move.
pub(in crate::screens) fn is_settled(analysis: &MoveAnalysis) -> bool {
    let bounds = analysis.bounds;
    bounds.lo().is_some_and(|lo| lo > 0)
        || bounds.hi().is_some_and(|hi| hi < 0)
        || bounds.exact().is_some()
}

/// A seal for what is proved, and a pale label for an estimate.
pub(in crate::screens) fn seal(is_proved: bool, context: Context<'_>) -> Widget {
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
pub(in crate::screens) fn outlook(
    analysis: &MoveAnalysis,
    side: Side,
    context: Context<'_>,
) -> String {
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

pub(in crate::screens) fn sealed(is_proved: bool, words: Widget, context: Context<'_>) -> Widget {
    Widget::row(GAP - 2.0, [seal(is_proved, context), words.filling()]).aligned(AlignItems::CENTER)
}

/// The mover's final margin in a few characters: exact, the bound that settles the result, or a guess.
pub(in crate::screens) fn in_short(analysis: &MoveAnalysis) -> String {
    let signed = |margin: i32| {
        if margin == 0 { "0".into() } else { format!("{margin:+}").replace('-', "−") }
    };
    let bounds = analysis.bounds;
    match (bounds.exact(), bounds.lo(), bounds.hi()) {
        (Some(margin), ..) => signed(margin),
        (_, Some(margin @ 1..), _) => format!("≥{}", signed(margin)),
        (_, _, Some(margin @ ..0)) => format!("≤{}", signed(margin)),
        _ => format!("≈{}", signed(analysis.estimate)),
    }
}
