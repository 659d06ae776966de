//! Every language, in its own name.

use super::common::{Action, Context, Sheet, View, Widget, grid, note, page};
use crate::text::Language;
use crate::ui::Id;
use crate::ui::theme::GAP;

const WIDTH: f32 = 640.0;

pub(crate) struct Languages;

fn id(language: Language) -> Id {
    ("language", language.to_string()).into()
}

impl Sheet for Languages {
    fn view(&self, context: Context<'_>) -> View {
        let options = Language::all().into_iter().map(|language| {
            let (name, is_chosen) = (language.say("language-name"), language == context.language);
            Widget::option(id(language), name, None, is_chosen, Action::SetLanguage(language))
                .in_language(language)
        });
        // It neither mirrors nor changes its size, so nothing moves under the finger when one is chosen.
        let options = grid(context.columns(WIDTH, 150.0).max(2), GAP, options).mirrored(false);
        let body = Widget::column(
            context.gap(),
            [options, note(context.say("language-note")).at_least(50.0 * context.text_scale())],
        );
        let root = page(
            context,
            WIDTH,
            context.say("settings-language"),
            [Widget::scrolling("languages", body)],
        );
        View { root, first_focus: id(context.language) }
    }
}
