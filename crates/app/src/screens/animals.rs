//! The twelve figurines.

use super::common::{CLOSE, Context, Sheet, View, Widget, grid, page};
use crate::content::animals;
use crate::ui::theme::TIGHT;
use crate::ui::{Format, theme};

pub(crate) struct Animals;

impl Sheet for Animals {
    fn view(&self, context: Context<'_>) -> View {
        let (in_row, size, width) = match context.format {
            Format::Upright => (3, 92.0, 420.0),
            Format::Wide => (6, 130.0, 920.0),
            Format::Low => (6, 90.0, 720.0),
        };
        let cards = animals::ALL.iter().map(|(id, figurine)| {
            let name = context.say(&format!("animal-{}", *id));
            let name = Widget::text(name, theme::STRONG.centred(), theme::INK).up_to(width);
            let card = Widget::column(0.0, [Widget::portrait(figurine.clone(), size), name]);
            card.aligned(taffy::AlignItems::CENTER)
        });
        let about =
            Widget::text(context.say("animals-about"), theme::SMALL.centred(), theme::FADED_INK);
        let body = Widget::column(context.gap(), [about, grid(in_row, TIGHT, cards)]);
        let body = Widget::scrolling("animals", body);
        View { root: page(context, width, context.say("animals"), [body]), first_focus: CLOSE }
    }
}
