//! How a match stands, as the flags that each side has planted and still needs.

use oanquan_rules::Side;
use taffy::AlignItems;

use super::{Context, Widget};
use crate::play::Session;
use crate::ui::theme::{CREAM, FADED_INK, GAP, INK, OLD_GOLD, RED, TIGHT};
use crate::ui::{Backing, icons, theme};

const FLAG: f32 = 24.0;

fn flag(halves: i32) -> Widget {
    let (cloth, edge) = match halves {
        ..=0 => (None, OLD_GOLD),
        1 => (Some(icons::HALF_FLAG), RED),
        _ => (Some(icons::FLAG), RED),
    };
    let cloth = cloth.map(|icon| Widget::icon(icon, FLAG, RED).placed(0.0, 0.0));
    Widget::row(0.0, cloth.into_iter().chain([Widget::icon(icons::FLAG_OUTLINE, FLAG, edge)]))
}

/// None for a single game.
pub(in crate::screens) fn fields(session: &Session, context: Context<'_>) -> Option<Widget> {
    let (standing, language) = (session.standing_now()?, context.language);
    let needed = i32::from(standing.length().winning_lead()) / 2;
    let sides = Side::ALL.map(|side| {
        let flags = (0..needed).map(|earlier| flag(standing.lead(side) - 2 * earlier));
        let name = Widget::one_line(session.name(side, language), theme::STRONG.centred(), INK);
        let parts = [name, Widget::row(TIGHT, flags).mirrored(false)];
        Widget::column(2.0, parts).aligned(AlignItems::CENTER)
    });
    let (round, lead) = (session.round_in_words(language)?, session.lead_in_words(language)?);
    let parts = [
        Widget::text(round, theme::SMALL.centred(), FADED_INK),
        Widget::shared_row(GAP, sides),
        Widget::text(lead, theme::SMALL.centred(), INK),
    ];
    let patch = Widget::column(2.0, parts).padded(GAP, TIGHT).on(Backing::Patch(CREAM));
    Some(patch.read_together())
}
