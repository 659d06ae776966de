//! The parts of a screen that steps through a game.

use glam::Vec2;
use oanquan_rules::Move;

use super::{Action, Command, Context, Copied, Widget};
use crate::ui::theme::{FADED_INK, TARGET, TIGHT};
use crate::ui::{Id, Tone, icons, theme};

/// A longer game is listed so many moves at a time.
const MOST_LISTED: usize = 96;

/// The move after so many, in the list and on the graph.
pub(in crate::screens) fn move_id(ply: usize) -> Id {
    ("move", ply).into()
}

/// The moves to list while so many are shown, each after how many others.
pub(in crate::screens) fn listed_moves(
    moves: &[Move],
    shown: usize,
) -> impl Iterator<Item = (usize, Move)> {
    let first = shown.min(moves.len().saturating_sub(1)) / MOST_LISTED * MOST_LISTED;
    moves.iter().copied().enumerate().skip(first).take(MOST_LISTED)
}

/// A move in the list, under its number.
pub(in crate::screens) fn move_chip(
    ply: usize,
    label: Widget,
    name: String,
    tone: Tone,
    action: Action,
) -> Widget {
    let number = Widget::text((ply + 1).to_string(), theme::TINY, FADED_INK).unscaled();
    Widget::column(0.0, [number, label]).control(move_id(ply), name, tone, action)
}

/// To the previous move and the next. They run as a graph does, in every language.
pub(in crate::screens) fn step_buttons(context: Context<'_>) -> Widget {
    let steps =
        [("review-previous", Vec2::NEG_X, Command::Undo), ("review-next", Vec2::X, Command::Redo)];
    let steps = steps.map(|(message, heading, command)| {
        context.icon_button(message, icons::CHEVRON.pointing(heading), command).width(TARGET)
    });
    Widget::row(TIGHT, steps).mirrored(false).rigid()
}

pub(in crate::screens) fn copy_buttons(context: Context<'_>) -> impl Iterator<Item = Widget> {
    [context.copies("review-copy", Copied::Record)].into_iter().chain(context.copies_link())
}
