use glam::Vec2;
use taffy::AlignItems;

use super::{Context, heading, paper};
use crate::action::Action;
use crate::preferences::Setting;
use crate::ui::theme::{self, GAP, MARGIN};
use crate::ui::{Tone, Widget, icons};
use crate::viewport::Format;

/// A setting's name, and its value between two arrows.
fn row(setting: Setting, context: Context<'_>) -> Widget {
    let name = context.say(&format!("settings-{}", setting.name()));
    let [previous, next] =
        [("settings-previous", -1), ("settings-next", 1)].map(|(message, steps)| {
            let chevron =
                Widget::icon(icons::CHEVRON.pointing(Vec2::X * steps as f32), 18.0, theme::RED);
            let name = context.language.say_with(message, [("setting", name.as_str().into())]);
            Widget::row(0.0, [chevron]).control(name, Tone::Plain, Action::Adjust(setting, steps))
        });
    let value =
        Widget::text(context.preferences.describe(setting), theme::STRONG.centred(), theme::INK);
    let name = Widget::text(name, theme::BODY, theme::FADED_INK).filling();
    Widget::row(0.0, [name, previous, value.width(104.0), next]).aligned(AlignItems::CENTER)
}

pub(super) fn view(context: Context<'_>) -> Widget {
    let mut rows: Vec<Widget> =
        Setting::ALL.into_iter().map(|setting| row(setting, context)).collect();
    rows.push(context.closes("done"));
    let heading = heading(context.say("settings"));
    if context.format != Format::Low {
        return paper(context, 372.0, [heading, Widget::column(GAP, rows)]);
    }
    let columns = rows.chunks(4).map(|rows| Widget::column(GAP, rows.to_vec()));
    paper(context, 720.0, [heading, Widget::shared_row(2.0 * MARGIN, columns)])
}
