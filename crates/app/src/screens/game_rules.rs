//! How the game on the table is played, and every one of its switches.

use super::common::{CLOSE, Context, Sheet, View, Widget, note, page, subheading};
use super::rules;
use crate::content::switches;
use crate::ui::theme::TIGHT;

pub(crate) struct GameRules;

impl Sheet for GameRules {
    fn view(&self, context: Context<'_>) -> View {
        let in_force = context.session.game().rules();
        let values = switches::offered()
            .map(|switch| note(context.language.switch_value(switch, in_force.value(switch))));
        let values = Widget::column(
            TIGHT,
            [subheading(context.say("rules-of-this-game"))].into_iter().chain(values),
        );
        let body = Widget::column(context.gap(), [rules::topics(in_force, context), values]);
        let body = Widget::scrolling("rules", body);
        View {
            root: page(context, rules::WIDTH, context.say("how-to-play"), [body]),
            first_focus: CLOSE,
        }
    }
}
