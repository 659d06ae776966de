//! The board with a slip of paper beside it, for a lesson, a review and the like.

use glam::Vec2;
use oanquan_rules::{Pit, Side};

use super::{Action, BAR, Context, TableScreen, Tools, Widget, grid, plate};
use crate::play::RingSession;
use crate::table::{Caption, PitIndex};
use crate::ui::theme::{GAP, INK, MARGIN, RED, ROOM, TARGET, TIGHT};
use crate::ui::{Backing, Format, icons, theme};

/// The height that an upright board and its bar need, for each pit to be large enough to touch.
const LEAST_TABLE: f32 = 468.0;
/// And for a board that is only looked at.
const LEAST_PICTURE: f32 = 290.0;

/// A slip that asks for this share is there to be read, with no move to make.
const HALF: f32 = 0.5;

/// What is written on the slip.
pub(in crate::screens) struct Panel {
    pub(in crate::screens) title: String,
    /// It scrolls back to its top when this changes.
    pub(in crate::screens) subject: String,
    pub(in crate::screens) body: Vec<Widget>,
    pub(in crate::screens) buttons: Vec<Widget>,
    /// The share of an upright window that it takes.
    pub(in crate::screens) share: f32,
    pub(in crate::screens) leave: Action,
}

pub(in crate::screens) fn paragraph(words: String, context: Context<'_>) -> Widget {
    Widget::text(
        words,
        if context.format == Format::Wide || context.size.y > 740.0 {
            theme::PROSE
        } else {
            theme::BODY
        },
        INK,
    )
    .announced()
}

/// The plates of three or four, in the order of play.
fn ring_plates(activity: &dyn TableScreen, width: f32, context: Context<'_>) -> Vec<Widget> {
    let seats = activity.played().ring().map(RingSession::seats);
    let places =
        seats.into_iter().flat_map(|seats| seats.iter().map(move |(it, _)| seats.place_of(it)));
    places.map(|place| plate(activity, place, width, context).height(40.0)).collect()
}

pub(in crate::screens) fn with_panel(
    activity: &dyn TableScreen,
    panel: Panel,
    context: Context<'_>,
) -> Widget {
    let Panel { title, subject, body, buttons, share, leave } = panel;
    let format = context.format;
    let tools_width = if format == Format::Wide { 64.0 } else { TARGET };
    let tools = Tools { context, width: tools_width };
    let leave = match leave {
        Action::Leave if activity.has_step_back() => {
            tools.tool("back", icons::CHEVRON.pointing(Vec2::NEG_X), true, leave)
        }
        Action::Leave => tools.tool("close", icons::CLOSE, true, leave),
        _ => tools.tool("menu", icons::MENU, true, leave),
    };
    let (speed, skip) = (tools.speed(), tools.skip(activity));
    let caption = Caption::of(activity, context.language);
    let slip = |title: Widget, gap: f32| {
        let body = Widget::scrolling(subject, Widget::column(gap, body));
        // Large text must not take the little room that there is for the body.
        let is_cramped =
            context.size.y < 740.0 && format != Format::Wide && context.text_scale() > 1.0;
        let buttons = (!buttons.is_empty()).then(|| Widget::row(GAP - 2.0, buttons));
        let buttons = if is_cramped { buttons.map(Widget::unscaled) } else { buttons };
        Widget::column(gap, [title, body])
            .holding(buttons)
            .on(Backing::Slip)
            .mirrored(context.language.is_right_to_left())
    };
    if format == Format::Upright {
        // The title's line is the only room for the caption.
        let title = Widget::one_line(caption.news.unwrap_or(title), theme::STRONG.centred(), RED);
        let title = Widget::column(0.0, [title]).centred().height(20.0 * context.text_scale());
        let wanted = (context.size.y * share).max(640.0 * (share + 0.03))
            + 90.0 * (context.text_scale() - 1.0);
        let is_touched =
            Pit::ALL.into_iter().any(|pit| activity.pit_action(PitIndex::from(pit)).is_some());
        let height = wanted.min(
            context.size.y - if is_touched && share < HALF { LEAST_TABLE } else { LEAST_PICTURE },
        );
        let slip = slip(title, GAP - 2.0).padded(ROOM, GAP + 2.0).height(height);
        if activity.played().ring().is_some() {
            let plates = ring_plates(activity, (context.size.x - 2.0 * GAP - TIGHT) / 2.0, context);
            let top = Widget::row(TIGHT, [leave, Widget::spacer(), speed, skip]).height(TARGET);
            let parts = [top, grid(2, TIGHT, plates), Widget::stage(), slip];
            return Widget::column(TIGHT, parts).padded(GAP, GAP);
        }
        // On the narrowest phones the names need the speed's room.
        let speed = (context.size.x >= 400.0).then_some(speed);
        let tools = if speed.is_some() { 3.0 } else { 2.0 };
        let width =
            ((context.size.x - 2.0 * GAP - tools * (TARGET + TIGHT) - TIGHT) / 2.0).min(208.0);
        let [south, north] = Side::ALL.map(|side| plate(activity, side, width, context));
        let top = Widget::row(0.0, [leave, north, south].into_iter().chain(speed).chain([skip]))
            .spread()
            .height(TARGET)
            .mirrored(context.is_left_handed());
        return Widget::column(TIGHT, [top, Widget::stage(), slip]).padded(GAP, GAP);
    }
    let (bar, width, gap) = match format {
        Format::Wide => (BAR, (context.size.x * 0.28).clamp(290.0, 380.0), ROOM),
        _ => (TARGET, (context.size.x * 0.34).clamp(270.0, 380.0), GAP),
    };
    let plate_width = if format == Format::Wide { 168.0 } else { 120.0 };
    let caption = caption.view(bar, context.text_scale()).up_to(440.0);
    let caption = Widget::row(0.0, [caption]).centred();
    let table = if activity.played().ring().is_some() {
        let tools = Widget::row(TIGHT, [leave, speed, skip]).height(bar);
        let plates = ring_plates(activity, 3.0 * tools_width + 2.0 * TIGHT, context);
        let side =
            Widget::column(TIGHT, [tools, Widget::spacer()].into_iter().chain(plates)).rigid();
        let board = Widget::column(TIGHT, [Widget::stage(), caption]).filling();
        Widget::row(GAP, [side, board])
    } else {
        let [south, north] = Side::ALL.map(|side| plate(activity, side, plate_width, context));
        let top = Widget::row(GAP, [leave, speed, skip, Widget::spacer(), north]).height(bar);
        Widget::column(TIGHT, [top, Widget::stage(), Widget::row(GAP, [south, caption.filling()])])
    };
    let table = table.filling().mirrored(false);
    let title = Widget::text(title, theme::LEAD, RED);
    let padding = if format == Format::Wide { MARGIN } else { ROOM };
    let slip = slip(title, gap).padded(padding, padding).bounded();
    let slip = Widget::column(0.0, [slip]).width(width);
    Widget::row(gap, [table, slip]).padded(gap, gap)
}
