//! Whom to play the position on the table against.

use super::common::{Action, Context, Sheet, View, Widget, entry, page};
use crate::play::{Opponent, Seats};
use crate::ui::Id;
use crate::ui::theme::GAP;

pub(crate) struct Opponents;

fn id(opponent: Opponent) -> Id {
    ("opponent", opponent.name()).into()
}

impl Sheet for Opponents {
    fn view(&self, context: Context<'_>) -> View {
        let entries = Opponent::plain().map(|who| {
            let portrait = who.figurine().map(|figurine| Widget::portrait(figurine, 36.0));
            let words = (who.label(context.language), None);
            entry(id(who), portrait, words, None, Action::play_on(Seats::of(context.player(), who)))
        });
        let list = Widget::scrolling("opponents", Widget::column(GAP - 2.0, entries));
        let root = page(context, 400.0, context.say("new-game-opponent"), [list]);
        View { root, first_focus: id(context.usual.seats.opponent()) }
    }
}
