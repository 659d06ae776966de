//! The game's place in village life.

use taffy::AlignItems;

use super::WIDTH;
use crate::content::animals;
use crate::screens::animals::Animals;
use crate::screens::common::{Action, Context, Widget, note, prose};
use crate::text::Language;
use crate::ui::theme::{CREAM, GAP, MARGIN, RED};
use crate::ui::{Backing, Format, icons, theme};

pub(super) fn view(context: Context<'_>) -> Widget {
    let is_upright = context.format == Format::Upright;
    let width = context.room(WIDTH) * if is_upright { 1.0 } else { 0.42 };
    let picture = animals::vignette("village").map(|painting| Widget::painting(painting, width));
    let rhyme = Widget::text(context.say("village-rhyme"), theme::STRONG.centred(), RED)
        .in_language(Language::matching("vi").unwrap_or_default());
    let rhyme = Widget::column(0.0, [rhyme]).padded(GAP, GAP).on(Backing::Patch(CREAM));
    let rhyme = Widget::column(GAP / 2.0, [rhyme, note(context.say("village-rhyme-meaning"))]);
    let [yard, names, chant] = ["village-yard", "village-names", "village-chant"]
        .map(|message| prose(context.say(message)));
    let animals = context.button("animals", Some(icons::LOTUS), Action::open(|_| Animals));
    if is_upright {
        return Widget::column(
            context.gap(),
            picture.into_iter().chain([yard, names, chant, rhyme, animals]),
        );
    }
    let left =
        Widget::column(context.gap(), picture.into_iter().chain([yard, animals])).width(width);
    let right = Widget::column(context.gap(), [names, chant, rhyme]).filling();
    Widget::column(0.0, [Widget::row(MARGIN, [left, right]).aligned(AlignItems::START)])
}
