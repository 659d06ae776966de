//! Anybody for either seat: a person, a guest, an animal or a level.

use oanquan_engine::Level;
use oanquan_rules::Side;

use super::{Message, NewGame};
use crate::content::animals;
use crate::play::{Opponent, Seat, Seats};
use crate::screens::common::{Action, Context, Sheet, Update, View, Widget, grid, page};
use crate::ui::theme::GAP;

const WIDTH: f32 = 720.0;

pub(super) struct SeatChooser {
    seats: Seats,
    /// The side that is being chosen for.
    side: Side,
}

impl SeatChooser {
    pub(super) const fn new(seats: Seats) -> Self {
        Self { seats, side: Side::North }
    }

    /// Whoever is on the other side moves over if they are chosen. A friend far away needs a person
    /// here to play with.
    fn with(&self, seat: Seat) -> Seats {
        let (mut seats, other) = (self.seats.0, self.side.opponent());
        if seat.person().is_some() && seats[other] == seat {
            seats[other] = seats[self.side];
        }
        seats[self.side] = seat;
        let is_lonely = seats[Side::South].person().is_none();
        Seats(seats.map(|seat| if seat == Seat::Friend && is_lonely { Seat::Guest } else { seat }))
    }
}

/// The household, the animals and the levels.
pub(super) fn anybody(context: Context<'_>) -> impl Iterator<Item = Seat> {
    let people = context.preferences.people().into_iter().map(|person| Seat::Person(person.id));
    people.chain(Level::ANIMALS.iter().chain(Level::ALL).copied().map(Seat::Computer))
}

pub(super) fn seat_option(
    seat: Seat,
    is_chosen: bool,
    action: Action,
    context: Context<'_>,
) -> Widget {
    let language = context.language;
    let (label, face) = match (seat, seat.person().and_then(|id| context.preferences.person(id))) {
        (_, Some(person)) => (person.label(language), Some(person.face)),
        (Seat::Computer(level), _) => (Opponent::Computer(level).label(language), Some(level)),
        (Seat::Friend, _) => (context.say("friend"), None),
        _ => (Opponent::Human.label(language), None),
    };
    Widget::option(("seat", seat), label, face.and_then(animals::playing_as), is_chosen, action)
}

impl Update for SeatChooser {
    /// The side to choose for.
    type Message = Side;

    fn update(&mut self, side: Side) -> Option<Action> {
        self.side = side;
        None
    }
}

impl Sheet for SeatChooser {
    fn view(&self, context: Context<'_>) -> View {
        let sides =
            [(Side::North, "seats-far"), (Side::South, "seats-near")].map(|(side, message)| {
                Widget::option(
                    message,
                    context.say(message),
                    None,
                    side == self.side,
                    Self::send(side),
                )
            });
        let options = anybody(context).map(|seat| {
            let choose = NewGame::send(Message::Seats(self.with(seat))).after_closing();
            seat_option(seat, seat == self.seats[self.side], choose, context)
        });
        let options = grid(context.columns(WIDTH, 150.0).clamp(2, 4), GAP - 2.0, options);
        let parts = [Widget::shared_row(GAP - 2.0, sides), Widget::scrolling("seats", options)];
        View {
            root: page(context, WIDTH, context.say("seats"), parts),
            first_focus: "seats-far".into(),
        }
    }
}
