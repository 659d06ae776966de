//! How the game on the table is played, and every one of its switches.

use super::common::{Action, CLOSE, Context, Sheet, Update, View, Widget, note, page, subheading};
use super::rules::{self, Pictures, PicturesMessage};
use crate::content::switches;
use crate::ui::theme::TIGHT;

pub(crate) struct GameRules(Pictures);

impl GameRules {
    pub(crate) fn open() -> Action {
        Action::open(|context| {
            let played = context.table.played();
            let mut pictures = Pictures::new(played.rules(), context.preferences.reduced_motion);
            pictures.is_ring = played.ring().is_some();
            Self(pictures)
        })
    }
}

impl Update for GameRules {
    type Message = PicturesMessage;

    fn update(&mut self, message: PicturesMessage) -> Option<Action> {
        self.0.update(message);
        None
    }
}

impl Sheet for GameRules {
    fn is_animating(&self) -> bool {
        self.0.reel.is_playing()
    }

    fn advance(&mut self, seconds: f32) {
        self.0.reel.advance(seconds);
    }

    fn view(&self, context: Context<'_>) -> View {
        let in_force = context.session.game().rules();
        let values = switches::offered()
            .map(|switch| note(context.language.switch_value(switch, in_force.value(switch))));
        let values = Widget::column(
            TIGHT,
            [subheading(context.say("rules-of-this-game"))].into_iter().chain(values),
        );
        // The switches are worded for two.
        let values = (!self.0.is_ring).then_some(values);
        let body = Widget::scrolling("rules", self.0.view(values, Self::send, context));
        View {
            root: page(context, rules::WIDTH, context.say("how-to-play"), [body]),
            first_focus: CLOSE,
        }
    }
}
