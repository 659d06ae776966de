//! What a position is worth to each seat, in the units of the search for two.
//!
//! A seat's value is the mean of how it stands against each other seat. All of those count alike,
//! so it pays to hinder a seat only as far as the two are racing for a place.

use oanquan_rules::ring::{Pit, Players, Position, Seat};

use crate::search::eval::{POINT, ROW_DAN, WIN};

pub(super) const MAX_SEATS: usize = 4;

/// A number for each seat, by its index.
pub(super) type BySeat = [i32; MAX_SEATS];

/// What it is worth to finish ahead of one seat. An estimate comes near this, and never reaches it.
const AHEAD: i32 = 40 * POINT;
/// A lead of so much is worth half of [`AHEAD`].
const HALF_SURE_LEAD: i32 = 30 * POINT;
/// Beside its bearing on the place, a point is worth this fraction of a point.
const POINTS_DIVISOR: i32 = 8;

/// Every other seat.
pub(super) fn rivals(players: Players, seat: Seat) -> impl Iterator<Item = Seat> {
    players.seats().filter(move |&other| other != seat)
}

#[inline]
pub(super) fn by_seat(players: Players, value: impl Fn(Seat) -> i32) -> BySeat {
    let mut values = [0; MAX_SEATS];
    for seat in players.seats() {
        values[seat.index()] = value(seat);
    }
    values
}

/// Each seat's count if the game ends here.
pub(super) fn counts(position: &Position) -> BySeat {
    by_seat(position.players(), |seat| position.tally(seat).total())
}

/// A seat's place by these counts, from 1. Equal counts share the higher place.
pub(super) fn place(players: Players, counts: &BySeat, seat: Seat) -> i32 {
    let ahead = rivals(players, seat).filter(|it| counts[it.index()] > counts[seat.index()]);
    1 + ahead.count() as i32
}

/// The value of a game that goes on.
#[inline]
pub(super) fn estimate(position: &Position, seat: Seat) -> i32 {
    let worths = by_seat(position.players(), |seat| {
        let row: i32 = Pit::row(seat).into_iter().map(|pit| i32::from(position.pit(pit).dan)).sum();
        position.score(seat) * POINT + row * ROW_DAN
    });
    mean_against_rivals(position.players(), &worths, seat, |lead| {
        AHEAD * lead / (lead.abs() + HALF_SURE_LEAD) + lead / POINTS_DIVISOR
    })
}

/// The value of a game that ends here, to a seat that aims at this place.
///
/// Reaching the aim counts as a win, and coming last otherwise as a loss. A place between the two
/// is worth as much as an estimate that promises the same. So is a shared first place, or two seats
/// would gladly steer for a tie at the cost of the rest.
pub(super) fn final_value(position: &Position, seat: Seat, aim: i32) -> i32 {
    let (players, counts) = (position.players(), counts(position));
    let value = mean_against_rivals(players, &counts, seat, |lead| {
        AHEAD * lead.signum() + lead * POINT / POINTS_DIVISOR
    });
    let is_shared = || rivals(players, seat).any(|it| counts[it.index()] == counts[seat.index()]);
    match place(players, &counts, seat) {
        1 if aim == 1 && is_shared() => value,
        place if place <= aim => value + WIN,
        place if place == players.count() as i32 => value - WIN,
        _ => value,
    }
}

#[inline]
fn mean_against_rivals(
    players: Players,
    totals: &BySeat,
    seat: Seat,
    worth_of_lead: impl Fn(i32) -> i32,
) -> i32 {
    let leads = rivals(players, seat).map(|rival| totals[seat.index()] - totals[rival.index()]);
    leads.map(worth_of_lead).sum::<i32>() / (players.count() as i32 - 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::eval::is_win;

    fn value_to_first(piles: &str, aim: i32) -> i32 {
        let text = format!("0,0,0,0,0/0/0,0,0,0,0/0/0,0,0,0,0/0 1 {piles} 0,0,0");
        let end = Position::parse(&text, "players=3".parse().unwrap()).unwrap();
        final_value(&end, Seat::FIRST, aim)
    }

    #[test]
    fn a_shared_first_place_is_no_win() {
        let [alone, shared, second] =
            ["31Q 29Q 15Q", "30Q 30Q 15Q", "29Q 31Q 15Q"].map(|piles| value_to_first(piles, 1));
        assert!(is_win(alone) && !is_win(shared) && shared > second);
        assert!(is_win(value_to_first("30Q 30Q 15Q", 2)));
    }

    #[test]
    fn every_rival_counts_alike() {
        assert_eq!(value_to_first("25Q 40Q 10Q", 1), value_to_first("25Q 10Q 40Q", 1));
    }
}
