//! Where to play: at each opponent's home, or always in one place that has been reached.

use super::common::{Action, Context, Sheet, View, Widget, grid, note, page};
use crate::content::animals;
use crate::content::ladder::{RUNGS, Rung};
use crate::ui::theme::{BODY, GAP, INK, RED, TIGHT};
use crate::ui::{Format, Id, Tone, icons};

pub(crate) struct Places;

fn id(place: Option<Rung>) -> Id {
    ("place", place.map(Rung::id)).into()
}

fn option(place: Option<Rung>, context: Context<'_>) -> Widget {
    let (name, is_chosen) =
        (context.preferences.describe_place(place), context.preferences.place == place);
    let picture =
        place.and_then(|rung| animals::vignette(rung.id())).map(|it| Widget::painting(it, 72.0));
    let tick = is_chosen.then(|| Widget::icon(icons::CHECK, 14.0, RED));
    let parts = picture.into_iter().chain([Widget::text(&name, BODY, INK).filling()]).chain(tick);
    let tone = if is_chosen { Tone::Chosen } else { Tone::Plain };
    Widget::row(GAP, parts).padded(GAP, TIGHT).control(
        id(place),
        name,
        tone,
        Action::SetPlace(place),
    )
}

impl Sheet for Places {
    fn view(&self, context: Context<'_>) -> View {
        let width = if context.format == Format::Low { 720.0 } else { 420.0 };
        let reached = context.preferences.places();
        let more = (reached.len() <= RUNGS.len()).then(|| note(context.say("places-more")));
        let options = reached.into_iter().map(|place| option(place, context));
        let options = grid(context.columns(width, 280.0), GAP, options);
        let body = Widget::column(context.gap(), [options].into_iter().chain(more));
        let root = page(
            context,
            width,
            context.say("settings-place"),
            [Widget::scrolling("places", body)],
        );
        View { root, first_focus: id(context.preferences.place) }
    }

    /// So that the place can be seen as it is chosen.
    fn shows_the_yard(&self) -> bool {
        true
    }
}
