//! The Rules screen: how to play, the choice of rules, and the game's place in the village.

mod choose;
mod earlier;
mod forecast;
mod how_to_play;
mod questions;
mod solution;
mod village;

pub(super) use choose::rule_options;
pub(crate) use earlier::EarlierRules;
pub(super) use how_to_play::{Pictures, PicturesMessage};
pub(crate) use questions::Questions;

use oanquan_rules::Rules;

use super::common::{Action, Context, Sheet, Update, View, Widget, note, page};
use crate::ui::theme::{GAP, INK, TIGHT};
use crate::ui::{Tone, theme};

pub(super) const WIDTH: f32 = 860.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tab {
    HowToPlay,
    Choose,
    Village,
}

pub(crate) struct RulesSheet {
    tab: Tab,
    /// They are there while their tab is open.
    pictures: Option<Pictures>,
    /// The rules are being chosen for three or four.
    is_for_ring: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Message {
    /// Turns to a tab. It comes with the rules in force, and whether pictures stand still.
    Turn(Tab, Rules, bool),
    Pictures(PicturesMessage),
}

fn in_force(context: Context<'_>) -> Rules {
    if context.at_home || context.is_choosing_a_game {
        context.usual.rules
    } else {
        context.session.game().rules()
    }
}

impl RulesSheet {
    pub(crate) fn open(tab: Tab) -> Action {
        Action::open(move |context| {
            Self::new(tab, in_force(context), context.preferences.reduced_motion, false)
        })
    }

    pub(crate) fn choose_for_ring() -> Action {
        Action::open(|_| Self { tab: Tab::Choose, pictures: None, is_for_ring: true })
    }

    fn new(tab: Tab, rules: Rules, is_still: bool, is_for_ring: bool) -> Self {
        let mut pictures = (tab == Tab::HowToPlay).then(|| Pictures::new(rules, is_still));
        if let Some(pictures) = &mut pictures {
            pictures.is_ring = is_for_ring;
        }
        Self { tab, pictures, is_for_ring }
    }
}

impl Update for RulesSheet {
    type Message = Message;

    fn update(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::Turn(tab, rules, is_still) => {
                *self = Self::new(tab, rules, is_still, self.is_for_ring);
                Some(Action::Focus(("tab", tab).into()))
            }
            Message::Pictures(message) => {
                self.pictures.as_mut()?.update(message);
                None
            }
        }
    }
}

impl Sheet for RulesSheet {
    fn is_animating(&self) -> bool {
        self.pictures.as_ref().is_some_and(|pictures| pictures.reel.is_playing())
    }

    fn advance(&mut self, seconds: f32) {
        if let Some(pictures) = &mut self.pictures {
            pictures.reel.advance(seconds);
        }
    }

    fn rules_to_forecast(&self, context: Context<'_>) -> Option<Rules> {
        (self.tab == Tab::Choose).then_some(context.usual.rules)
    }

    fn view(&self, context: Context<'_>) -> View {
        let tab = self.tab;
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
                Self::send(Message::Turn(
                    other,
                    in_force(context),
                    context.preferences.reduced_motion,
                )),
            )
        });
        let body = match (&self.pictures, tab) {
            (Some(pictures), _) => {
                pictures.view(None, |it| Self::send(Message::Pictures(it)), context)
            }
            (_, Tab::Choose) if self.is_for_ring => {
                Widget::column(GAP, [note(context.say("ring-said-for-two")), choose::view(context)])
            }
            (_, Tab::Choose) => choose::view(context),
            _ => village::view(context),
        };
        // The sheet keeps its height, so that the tabs stay under the finger.
        let parts =
            [Widget::shared_row(GAP - 2.0, tabs), Widget::scrolling(format!("{tab:?}"), body)];
        let root = page(context, WIDTH, context.say("rules"), parts).tall();
        View { root, first_focus: ("tab", tab).into() }
    }
}
