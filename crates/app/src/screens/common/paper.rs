//! What the sheets are made of.

use glam::Vec2;
use taffy::AlignItems;

use super::{Action, CLOSE, Context, Sheet, View, Widget};
use crate::ui::theme::{FADED_INK, GAP, INK, MARGIN, RED, ROOM, TARGET, TIGHT};
use crate::ui::{Backing, Format, Id, Tone, icons, theme};

/// A sheet in its place in the window.
pub(crate) fn framed(sheet: &dyn Sheet, context: Context<'_>) -> View {
    let View { root, first_focus } = sheet.view(context);
    let row = Widget::row(0.0, [root]);
    let root = match context.format {
        Format::Wide if context.at_home && sheet.shows_the_yard() => {
            row.aligned(AlignItems::CENTER).padded(2.0 * MARGIN, GAP)
        }
        Format::Low => row.centred().padded(GAP, TIGHT).on(Backing::Scrim),
        _ => row.centred().padded(GAP, GAP).on(Backing::Scrim),
    };
    View { root, first_focus }
}

pub(in crate::screens) fn paper(
    context: Context<'_>,
    width: f32,
    parts: impl IntoIterator<Item = Widget>,
) -> Widget {
    let padding = context.padding();
    let paper = Widget::column(context.gap(), parts).padded(padding.x, padding.y);
    paper.up_to(width).bounded().on(Backing::Paper)
}

/// A sheet with a way back beside its heading, which leaves all its height to a long body.
pub(in crate::screens) fn page(
    context: Context<'_>,
    width: f32,
    title: String,
    parts: impl IntoIterator<Item = Widget>,
) -> Widget {
    let chevron = icons::CHEVRON.pointing(Vec2::NEG_X);
    let back = Widget::icon_button(CLOSE, context.say("back"), chevron, Action::CloseSheet);
    let title = Widget::text(title, theme::HEADING.centred(), RED).in_lines(1).unscaled().filling();
    let top = [back, title, Widget::row(0.0, []).width(TARGET / 2.0)];
    let top = Widget::row(TIGHT, top).aligned(AlignItems::CENTER).at_least(TARGET);
    paper(context, width, [top].into_iter().chain(parts)).on(Backing::Page)
}

pub(in crate::screens) fn heading(words: String) -> Widget {
    let text = Widget::text(words, theme::HEADING.centred(), RED).in_lines(2).unscaled().filling();
    Widget::row(0.0, [text]).padded(ROOM, 0.0)
}

pub(in crate::screens) fn subheading(words: String) -> Widget {
    Widget::text(words, theme::STRONG, RED)
}

pub(in crate::screens) fn prose(words: String) -> Widget {
    Widget::text(words, theme::BODY, INK)
}

pub(in crate::screens) fn note(words: String) -> Widget {
    Widget::text(words, theme::SMALL, FADED_INK)
}

/// A lotus between two lines.
pub(in crate::screens) fn flourish() -> Widget {
    let line = || Widget::line(theme::OLD_GOLD).filling();
    let lotus = Widget::icon(icons::LOTUS, 26.0, RED);
    Widget::row(ROOM, [line(), lotus, line()]).aligned(AlignItems::CENTER)
}

/// Rows of so many cells of one width.
pub(in crate::screens) fn grid(
    per_row: usize,
    gap: f32,
    cells: impl IntoIterator<Item = Widget>,
) -> Widget {
    let cells: Vec<Widget> = cells.into_iter().collect();
    let rows = cells.chunks(per_row).map(|row| {
        let blanks = std::iter::repeat_with(Widget::spacer);
        let cells = row.iter().map(|cell| Widget::row(0.0, [cell.clone().filling()]));
        Widget::shared_row(gap, cells.chain(blanks).take(per_row))
    });
    Widget::column(gap, rows)
}

/// Options under a label, as many to a row as fit.
pub(in crate::screens) fn choice(
    label: String,
    options: impl IntoIterator<Item = Widget>,
) -> Widget {
    let options = options.into_iter().map(|option| option.growing().shrinking());
    let label = Widget::text(label, theme::STRONG, INK);
    Widget::column(GAP - 2.0, [label, Widget::row(GAP - 2.0, options).wrapping()])
}

/// A row of a list: something before it, its name with a line beneath, and something after.
pub(in crate::screens) fn entry(
    id: impl Into<Id>,
    before: Option<Widget>,
    (name, detail): (String, Option<String>),
    after: Option<Widget>,
    action: Action,
) -> Widget {
    let words = [Widget::text(&name, theme::STRONG, INK)].into_iter().chain(detail.map(note));
    let parts = before.into_iter().chain([Widget::column(0.0, words).filling()]).chain(after);
    Widget::row(GAP, parts).padded(GAP + 2.0, TIGHT + 1.0).control(id, name, Tone::Plain, action)
}

pub(in crate::screens) fn chevron() -> Widget {
    Widget::icon(icons::CHEVRON, 14.0, RED)
}

/// A name, and its value between two buttons.
pub(in crate::screens) fn stepper(
    name: String,
    value: String,
    [less, more]: [Widget; 2],
    width: f32,
) -> Widget {
    let value = Widget::text(value, theme::STRONG.centred(), INK).in_lines(2).width(width);
    let name = Widget::text(name, theme::BODY, FADED_INK).filling();
    Widget::row(2.0, [name, less, value, more]).aligned(AlignItems::CENTER)
}

/// The table, and a panel that leaves it in view.
pub(in crate::screens) fn beside_table(context: Context<'_>, panel: Widget) -> Widget {
    match context.format {
        Format::Upright => {
            let panel = Widget::row(0.0, [panel.up_to_height(context.size.y * 0.72)]).centred();
            Widget::column(GAP, [Widget::stage(), panel]).padded(GAP, ROOM)
        }
        Format::Wide | Format::Low => {
            let width = 372.0 + 100.0 * (context.text_scale() - 1.0);
            let panel = Widget::column(0.0, [panel]).centred().width(width);
            let margin = if context.format == Format::Wide { 2.0 * MARGIN } else { GAP };
            Widget::row(ROOM, [panel, Widget::stage()]).padded(margin, TIGHT)
        }
    }
}
