//! A seat's name, score and debt.

use taffy::AlignItems;

use super::{Context, Widget};
use crate::content::animals;
use crate::play::{AnySession, Opponent, SeatIndex};
use crate::table::Activity;
use crate::ui::theme::{CREAM, GOLD, ROOM, TIGHT};
use crate::ui::{Backing, icons, theme};

/// A plate under 100 points wide stands upright.
pub(in crate::screens) fn plate(
    activity: &dyn Activity,
    seat: impl Into<SeatIndex>,
    width: f32,
    context: Context<'_>,
) -> Widget {
    let (language, played, seat) = (context.language, activity.played(), seat.into());
    let timeline = &activity.tabletop().timeline;
    let stage = timeline.counted();
    let to_move = timeline.moment().turn == Some(seat);
    let (debt, head_start) =
        (stage.debt(seat), played.for_two().map_or(0, |it| it.terms().bonus(seat.side())));
    let is_narrow = (100.0..140.0).contains(&width);
    // Among more than two, a level is the name itself.
    let level = played.for_two().and(played.seat(seat).level());
    let level = level.map(Opponent::Computer).filter(|who| !who.is_animal());
    let (name, level) = match level.map(|level| level.label(language)) {
        Some(level) if is_narrow => (level, None),
        level => (played.name(seat, language), level),
    };
    let note = match debt {
        1.. => Some(language.say_with("plate-owes", [("dan", debt.into())])),
        0 if head_start > 0 => {
            Some(language.say_with("plate-head-start", [("points", head_start.into())]))
        }
        0 => level,
        _ => Some(language.say_with("plate-due", [("dan", (-debt).into())])),
    };
    // With a debt beneath it, a name has only one line, and needs the face's room.
    let is_tight = width < 200.0 && played.ring().is_some();
    let has_face = !(is_tight && note.is_some());
    // A narrow plate has no room for it, and is told apart by its bright edge.
    let pointer = (to_move && width > 140.0).then(|| Widget::icon(icons::POINTER, 12.0, GOLD));
    let name = Widget::text(name, theme::STRONG, CREAM);
    let name = match note {
        Some(_) => name.in_lines(1).unscaled(),
        None if width < 140.0 || is_tight => name.in_lines(2).unscaled(),
        None => name.in_lines(1),
    };
    let name = Widget::row(2.0, pointer.into_iter().chain([name])).aligned(AlignItems::CENTER);
    let note = note.map(|note| Widget::one_line(note, theme::SMALL, GOLD).unscaled());
    let score = (stage.score(seat) + head_start).to_string().replace('-', "−");
    let is_roomy = width > 140.0;
    let figure = if is_roomy || width < 100.0 { theme::FIGURE } else { theme::LEAD };
    let score = Widget::text(score, figure, GOLD).unscaled();
    let plate = if width < 100.0 {
        let parts = [name.centred().up_to(width), score].into_iter().chain(note);
        Widget::column(0.0, parts).centred().padded(2.0, 0.0).height(88.0)
    } else {
        let words = Widget::column(0.0, [name].into_iter().chain(note)).filling();
        let padding = if is_roomy { ROOM - 2.0 } else { TIGHT + 2.0 };
        let face = match played {
            AnySession::Two(session) => session.face(seat.side()).and_then(animals::playing_as),
            AnySession::Ring(_) => played.figurine(seat),
        };
        let face = face.filter(|_| is_roomy && has_face);
        let padding = if face.is_some() { TIGHT + 2.0 } else { padding };
        let face = face.map(|figurine| Widget::portrait(figurine, 32.0));
        Widget::row(TIGHT, face.into_iter().chain([words, score])).centred().padded(padding, 0.0)
    };
    let plate = plate.read_together().upside_down(seat == SeatIndex(1) && context.faces_north());
    plate.mirrored(language.is_right_to_left()).width(width).on(if to_move {
        Backing::LitLacquer
    } else {
        Backing::Lacquer
    })
}
