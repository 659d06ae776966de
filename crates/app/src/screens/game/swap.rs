//! The offer of the swap, after the first move.

use super::{GameScreen, Message};
use crate::screens::common::{Action, Context, Panel, Update, View, Widget, paragraph, with_panel};
use crate::screens::menu::Menu;
use crate::table::Activity;
use crate::ui::icons;

pub(super) fn view(game: &GameScreen, context: Context<'_>) -> View {
    let buttons = [
        context.button("swap-take", Some(icons::SWAP), GameScreen::send(Message::Swap)),
        context.button("swap-decline", None, GameScreen::send(Message::Decline)),
    ];
    let panel = Panel {
        title: game.session().say_of(game.player().side(), "swap-title", context.language),
        subject: "swap".into(),
        body: vec![paragraph(context.say("swap-offer"), context)],
        buttons: buttons.map(Widget::filling).into(),
        share: 0.22,
        leave: Action::open(|_| Menu),
    };
    View { root: with_panel(game, panel, context), first_focus: "swap-decline".into() }
}
