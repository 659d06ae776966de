use super::{Context, choice, heading, paper};
use crate::action::Action;
use crate::ui::Widget;
use crate::viewport::Format;
use crate::{Language, Speed};

pub(super) fn view(context: Context<'_>) -> Widget {
    let languages = Language::all().into_iter().map(|language| {
        let chosen = language == context.language;
        Widget::option(language.say("language-name"), chosen, Action::SetLanguage(language))
    });
    let speeds = Speed::ALL.map(|speed| {
        let name = context.say(&format!("speed-{}", speed.name()));
        Widget::option(name, speed == context.speed, Action::SetSpeed(speed))
    });
    let speeds_in_row = if context.format == Format::Upright { 2 } else { 4 };
    let parts = [
        heading(context.say("settings")),
        choice(context.say("settings-language"), 2, languages),
        choice(context.say("settings-speed"), speeds_in_row, speeds),
        context.closes("done"),
    ];
    paper(context, 480.0, parts)
}
