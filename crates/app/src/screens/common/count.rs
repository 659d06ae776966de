//! The final count, as a sum.

use oanquan_render::{Color, TextStyle};
use oanquan_rules::{Outcome, Side};
use taffy::AlignItems;

use super::{Context, Widget};
use crate::ui::theme;
use crate::ui::theme::{FADED_INK, INK, RED};

const COLUMN: f32 = 78.0;

fn line(label: String, cells: [String; 2], style: TextStyle, color: Color) -> Widget {
    let cells = cells.map(|cell| Widget::one_line(cell, style.centred(), color).width(COLUMN));
    let label = Widget::text(label, style, color).filling();
    Widget::row(0.0, [label].into_iter().chain(cells)).aligned(AlignItems::CENTER).read_together()
}

fn signed(points: i32, plus: &str) -> String {
    format!("{}{}", if points < 0 { "−" } else { plus }, points.unsigned_abs())
}

/// The count, as a sum for each side.
pub(in crate::screens) fn sum(context: Context<'_>, outcome: &Outcome, uncounted: u8) -> Widget {
    let Context { language, session, .. } = context;
    let names = Side::ALL.map(|side| session.name(side, language));
    let mut sum = vec![line(String::new(), names, theme::SMALL, FADED_INK)];
    for (place, (part, points)) in language.count(outcome).into_iter().enumerate() {
        let plus = if place == 0 { "" } else { "+" };
        sum.push(line(part, points.map(|points| signed(points, plus)), theme::BODY, INK));
    }
    let totals = Side::ALL.map(|side| signed(outcome.tally(side).total(), ""));
    sum.extend([Widget::line(INK), line(context.say("count-total"), totals, theme::LEAD, RED)]);
    if uncounted > 0 {
        let note = language.say_with("count-uncounted", [("dan", uncounted.into())]);
        sum.push(Widget::text(note, theme::SMALL, FADED_INK));
    }
    Widget::column(2.0, sum)
}
