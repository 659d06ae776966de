//! The final count, as a sum.

use oanquan_render::{Color, TextStyle};
use oanquan_rules::{CountStep, Position, Side, Verdict};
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

pub(in crate::screens) fn signed(points: i32, plus: &str) -> String {
    format!("{}{}", if points < 0 { "−" } else { plus }, points.unsigned_abs())
}

/// The dân that the count leaves on the board.
fn uncounted(verdict: &Verdict, end: &Position) -> u8 {
    let gathered = verdict.steps().into_iter().map(|step| match step {
        CountStep::Gather { stones, .. } => stones.dan,
        _ => 0,
    });
    end.dan().iter().sum::<u8>().saturating_sub(gathered.sum())
}

/// The count of the game on the table, as a sum for each side.
pub(in crate::screens) fn sum(context: Context<'_>, verdict: &Verdict) -> Widget {
    let Context { language, session, .. } = context;
    let names = Side::ALL.map(|side| session.name(side, language));
    let mut sum = vec![line(String::new(), names, theme::SMALL, FADED_INK)];
    for (place, (part, points)) in language.count(verdict).into_iter().enumerate() {
        let plus = if place == 0 { "" } else { "+" };
        sum.push(line(part, points.map(|points| signed(points, plus)), theme::BODY, INK));
    }
    let totals = Side::ALL.map(|side| signed(verdict.total(side), ""));
    let total = line(context.say("count-total"), totals, theme::LEAD, RED);
    // Where the sum may not all be in view, its outcome comes first.
    match context.is_cramped() {
        true => drop(sum.splice(1..1, [total, Widget::line(INK)])),
        false => sum.extend([Widget::line(INK), total]),
    }
    let rules = session.game().rules();
    if rules != rules.with_lead(0) {
        sum.push(Widget::text(context.say("count-sold"), theme::SMALL, FADED_INK));
    }
    if let uncounted @ 1.. = uncounted(verdict, session.game().position()) {
        let note = language.say_with("count-uncounted", [("dan", uncounted.into())]);
        sum.push(Widget::text(note, theme::SMALL, FADED_INK));
    }
    Widget::column(2.0, sum)
}
