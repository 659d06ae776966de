//! Every setting, and the way to keep everything in a file.

use glam::Vec2;
use taffy::AlignItems;

use super::common::{
    Action, CLOSE, Context, Sheet, View, Widget, chevron, entry, grid, heading, note, paper,
    stepper,
};
use super::languages::Languages;
use super::places::Places;
use crate::player::Setting;
use crate::shell::Effect;
use crate::text::paragraph_of;
use crate::ui::theme::{BODY, FADED_INK, GAP, INK, MARGIN, RED, STRONG};
use crate::ui::{Format, icons};

fn row(setting: Setting, context: Context<'_>) -> Widget {
    let name = context.say(&format!("settings-{}", setting.name()));
    let value = context.preferences.describe(setting);
    if setting == Setting::Language {
        let globe = Widget::icon(icons::GLOBE, 22.0, RED);
        return entry(
            "language",
            Some(globe),
            (name, Some(value)),
            Some(chevron()),
            Action::open(|_| Languages),
        );
    }
    if setting == Setting::Place {
        let (path, places) = (Widget::icon(icons::PATH, 22.0, RED), Action::open(|_| Places));
        return entry("place", Some(path), (name, Some(value)), Some(chevron()), places);
    }
    let arrows = [("settings-previous", -1), ("settings-next", 1)].map(|(message, steps)| {
        let name = context.language.say_with(message, [("setting", name.as_str().into())]);
        let chevron = icons::CHEVRON.pointing(if steps < 0 { Vec2::NEG_X } else { Vec2::X });
        Widget::icon_button(
            ("setting", (setting, steps)),
            name,
            chevron,
            Action::Adjust(setting, steps),
        )
        .called(value.clone())
    });
    // It is first, and keeps its size, so that it stays under the finger that changes it.
    if setting == Setting::TextSize {
        return stepper(name, value, arrows, 90.0).unscaled();
    }
    // Large text leaves no room for the name beside the value.
    if context.text_scale() > 1.0 {
        let [less, more] = arrows;
        let value = Widget::one_line(value, STRONG.centred(), INK).filling();
        let value = Widget::row(2.0, [less, value, more]).aligned(AlignItems::CENTER);
        return Widget::column(2.0, [Widget::text(name, BODY, FADED_INK).growing(), value]);
    }
    stepper(name, value, arrows, 90.0)
}

pub(crate) struct Settings;

impl Sheet for Settings {
    fn view(&self, context: Context<'_>) -> View {
        let rows = Setting::ALL.map(|setting| row(setting, context));
        let (width, rows) = match context.format {
            Format::Low => {
                let rows =
                    rows.map(|row| Widget::row(0.0, [row.filling()]).padded(MARGIN / 2.0, 0.0));
                (760.0, grid(2, GAP - 2.0, rows))
            }
            _ => (420.0, Widget::column(GAP - 3.0, rows)),
        };
        let progress = [
            context.button("progress-export", Some(icons::COPY), Action::SaveBackup),
            context.button("progress-import", Some(icons::FOLDER), Effect::ChooseFile),
        ];
        let progress = grid(if context.format == Format::Low { 2 } else { 1 }, GAP - 2.0, progress);
        let about =
            ["backup-about"].into_iter().chain(context.has_address.then_some("backup-browser"));
        let about = note(paragraph_of(about.map(|message| context.say(message))));
        // A browser has a control of its own.
        let full_screen = (!cfg!(target_arch = "wasm32"))
            .then(|| context.button("full-screen", None, Effect::ToggleFullScreen));
        let rows = [rows].into_iter().chain(full_screen).chain([progress, about]);
        let rows = Widget::scrolling("settings", Widget::column(GAP, rows));
        let parts = [heading(context.say("settings")), rows, context.closes("done")];
        View { root: paper(context, width, parts), first_focus: CLOSE }
    }

    /// So that a change of board or light can be seen.
    fn shows_the_yard(&self) -> bool {
        true
    }
}
