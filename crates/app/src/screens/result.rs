//! The winner, and the count as a sum.

use oanquan_render::{Color, TextStyle};
use oanquan_rules::{Outcome, Side};
use taffy::AlignItems;

use super::{Context, Sheet, View, beside_table, flourish, game, heading, paper};
use crate::action::Action;
use crate::ui::theme::{self, FADED_INK, GAP, INK, RED};
use crate::ui::{Tone, Widget, icons};
use crate::viewport::Format;

const COLUMN: f32 = 78.0;

fn line(label: String, cells: [String; 2], style: TextStyle, color: Color) -> Widget {
    let cells = cells.map(|cell| Widget::one_line(cell, style.centred(), color).width(COLUMN));
    let label = Widget::text(label, style, color).filling();
    Widget::row(0.0, [label].into_iter().chain(cells)).aligned(AlignItems::CENTER)
}

fn signed(points: i32, plus: &str) -> String {
    format!("{}{}", if points < 0 { "−" } else { plus }, points.unsigned_abs())
}

pub(crate) fn view(context: Context<'_>, outcome: &Outcome, uncounted: u8) -> View {
    let Context { language, session, .. } = context;
    let names = Side::ALL.map(|side| language.player(session, side));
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

    let small = |message, icon, action| {
        let icon = Widget::icon(icon, 20.0, RED);
        Widget::row(0.0, [icon]).control(context.say(message), Tone::Plain, action)
    };
    let again = Widget::button(context.say("result-again"), None, Tone::Primary, Action::Restart);
    let buttons = [
        small("home", icons::HOME, Action::GoHome),
        small("undo", icons::UNDO, Action::Game(game::Action::Undo)),
        context.opens("new-game", None, Sheet::NewGame(context.usual_terms)),
        again.filling(),
    ];
    let verdict = [
        heading(language.verdict(session, outcome)),
        Widget::text(language.ending(outcome), theme::SMALL.centred(), FADED_INK),
    ];
    let parts = [
        Some(Widget::column(0.0, verdict)),
        (context.format == Format::Wide).then(flourish),
        Some(Widget::column(2.0, sum)),
        Some(Widget::row(GAP - 2.0, buttons)),
    ];
    let panel = paper(context, 420.0, parts.into_iter().flatten());
    View { root: beside_table(context, panel), first_focus: Action::Restart }
}
