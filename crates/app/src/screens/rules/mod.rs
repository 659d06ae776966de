//! The Rules screen: how to play, the choice of rules, and the game's place in the village.

mod choose;
mod forecast;
mod how_to_play;
mod questions;
mod village;

pub(super) use choose::rule_options;
pub(super) use how_to_play::topics;
pub(crate) use questions::Questions;

use oanquan_rules::Rules;

use super::common::{Action, Context, Sheet, Update, View, Widget, page};
use crate::ui::theme::{GAP, INK, TIGHT};
use crate::ui::{Tone, theme};

pub(super) const WIDTH: f32 = 860.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tab {
    HowToPlay,
    Choose,
    Village,
}

pub(crate) struct RulesSheet(pub(crate) Tab);

impl Update for RulesSheet {
    /// The tab to turn to.
    type Message = Tab;

    fn update(&mut self, tab: Tab) -> Option<Action> {
        self.0 = tab;
        Some(Action::Focus(("tab", tab).into()))
    }
}

impl Sheet for RulesSheet {
    fn rules_to_forecast(&self, context: Context<'_>) -> Option<Rules> {
        (self.0 == Tab::Choose).then_some(context.usual.rules)
    }

    fn view(&self, context: Context<'_>) -> View {
        let tab = self.0;
        let tabs = [
            (Tab::HowToPlay, "how-to-play"),
            (Tab::Choose, "rules-choose"),
            (Tab::Village, "village"),
        ];
        let tabs = tabs.map(|(other, message)| {
            let (tone, style) = if other == tab {
                (Tone::Chosen, theme::STRONG)
            } else {
                (Tone::Plain, theme::BODY)
            };
            let label = Widget::text(context.say(message), style.centred(), INK).in_lines(2);
            Widget::row(0.0, [label]).padded(TIGHT, 0.0).control(
                ("tab", other),
                context.say(message),
                tone,
                Self::send(other),
            )
        });
        let in_force =
            if context.at_home { context.usual.rules } else { context.session.game().rules() };
        let body = match tab {
            Tab::HowToPlay => topics(in_force, context),
            Tab::Choose => choose::view(context),
            Tab::Village => village::view(context),
        };
        // The sheet keeps its height, so that the tabs stay under the finger.
        let parts =
            [Widget::shared_row(GAP - 2.0, tabs), Widget::scrolling(format!("{tab:?}"), body)];
        let root = page(context, WIDTH, context.say("rules"), parts).tall();
        View { root, first_focus: ("tab", tab).into() }
    }
}
