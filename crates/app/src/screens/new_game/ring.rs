//! The parts of the new-game sheet for three or four: how many play, who sits where, and who begins.

use oanquan_rules::Refill;
use oanquan_rules::ring::{self, Players};

use super::seats::{anybody, seat_option};
use super::{Message, NewGame};
use crate::play::{RingAgreement, RingSeats, RingSession, Seat};
use crate::screens::common::{
    Action, Context, Sheet, Update, View, Widget, chevron, choice, entry, grid, note, page,
};
use crate::ui::theme::{GAP, INK, TIGHT};
use crate::ui::{Id, theme};

const WIDTH: f32 = 720.0;

pub(super) fn how_many(chosen: Option<RingAgreement>, context: Context<'_>) -> Widget {
    let label = context.say("ring-how-many");
    let options = [None, Some(Players::Three), Some(Players::Four)].map(|players| {
        let count = players.map_or(2, Players::count);
        let is_chosen = players == chosen.map(|it| it.seats.players());
        let usual = players.map(|players| context.preferences.usual_ring(players));
        let choose = NewGame::send(Message::Ring(if is_chosen { chosen } else { usual }));
        let option = Widget::option(("players", count), count.to_string(), None, is_chosen, choose);
        option.named(format!("{label} {count}")).width(56.0)
    });
    let label = Widget::text(label, theme::STRONG, INK).filling();
    Widget::row(GAP - 2.0, [label].into_iter().chain(options)).aligned(taffy::AlignItems::CENTER)
}

fn seat_name(seat: ring::Seat, context: Context<'_>) -> String {
    context.language.say_with("ring-seat", [("number", seat.number().into())])
}

pub(super) fn seats(game: &RingSession, context: Context<'_>) -> Widget {
    let agreement = game.agreement();
    let entries = game.players().seats().map(|seat| {
        let portrait = game.figurine(seat).map(|figurine| Widget::portrait(figurine, 36.0));
        let words = (game.name(seat, context.language), Some(seat_name(seat, context)));
        let choose = Action::open(move |_| RingSeatChooser { agreement, seat });
        entry(("seated", seat), portrait, words, Some(chevron()), choose)
    });
    let label = Widget::text(context.say("seats"), theme::STRONG, INK);
    let parts = [label].into_iter().chain(entries).chain([note(context.say("ring-seats-about"))]);
    Widget::column(TIGHT, parts)
}

pub(super) fn starters(game: &RingSession, context: Context<'_>) -> Widget {
    let agreement = game.agreement();
    let options = game.players().seats().map(|first| {
        let choose = NewGame::send(Message::Ring(Some(RingAgreement { first, ..agreement })));
        let name = game.name(first, context.language);
        Widget::option(("beginner", first), name, None, first == agreement.first, choose)
    });
    choice(context.say("new-game-first"), options)
}

/// Says so, if the chosen rules cannot be played as they are.
pub(super) fn changed_rule(rules: oanquan_rules::Rules, context: Context<'_>) -> Option<Widget> {
    (rules.switches().refill == Refill::Lose).then(|| note(context.say("ring-no-forfeit")))
}

/// Anybody for one seat.
struct RingSeatChooser {
    agreement: RingAgreement,
    seat: ring::Seat,
}

impl Sheet for RingSeatChooser {
    fn view(&self, context: Context<'_>) -> View {
        let seats: RingSeats = self.agreement.seats;
        let choose = |who| {
            let agreement = RingAgreement { seats: seats.with(self.seat, who), ..self.agreement };
            NewGame::send(Message::Ring(Some(agreement))).after_closing()
        };
        let chosen = seats[self.seat];
        let option = |who| seat_option(who, who == chosen, choose(who), context);
        let id = |who: Seat| Id::from(("seat", who));
        let (label, is_guest) = (context.say("ring-guest"), chosen == Seat::Guest);
        let guest = Widget::option(id(Seat::Guest), label, None, is_guest, choose(Seat::Guest));
        let (people, levels): (Vec<_>, Vec<_>) = anybody(context).partition(|who| who.is_here());
        let options =
            people.into_iter().map(option).chain([guest]).chain(levels.into_iter().map(option));
        let options = grid(context.columns(WIDTH, 150.0).clamp(2, 4), GAP - 2.0, options);
        let body = Widget::column(GAP, [options, note(context.say("ring-strongest"))]);
        let body = Widget::scrolling("seats", body);
        View {
            root: page(context, WIDTH, seat_name(self.seat, context), [body]),
            first_focus: id(chosen),
        }
    }
}
