//! The twelve figurines.

use super::{Context, heading, paper};
use crate::animals;
use crate::ui::Widget;
use crate::ui::theme::{self, TIGHT};
use crate::viewport::Format;

pub(super) fn view(context: Context<'_>) -> Widget {
    let (in_row, size, width) = match context.format {
        Format::Upright => (3, ((context.height - 330.0) / 4.0).min(100.0), 420.0),
        Format::Wide => (6, 130.0, 920.0),
        Format::Low => (6, 76.0, 720.0),
    };
    let rows = animals::ALL.chunks(in_row).map(|animals| {
        let cards = animals.iter().map(|(id, figurine)| {
            let name = Widget::text(
                context.say(&format!("animal-{}", *id)),
                theme::STRONG.centred(),
                theme::INK,
            );
            Widget::column(0.0, [Widget::portrait(figurine.clone(), size), name]).centred()
        });
        Widget::shared_row(TIGHT, cards)
    });
    let about =
        Widget::text(context.say("animals-about"), theme::SMALL.centred(), theme::FADED_INK);
    let parts =
        [Widget::column(0.0, [heading(context.say("animals")), about])].into_iter().chain(rows);
    paper(context, width, parts.chain([context.closes("done")]))
}
