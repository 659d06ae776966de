//! What a position seems to be worth to the side to move.

use oanquan_rules::{Pit, Position, Side, Sold};

/// Values are in tenths of a point.
pub(crate) const POINT: i32 = 10;
/// Added to a finished game's margin, so that a sure win outweighs any likely one.
pub(crate) const WIN: i32 = 400 * POINT;
pub(crate) const MAX_VALUE: i32 = 2 * WIN;

/// What a dân in a row is worth to the side that would count it.
pub(crate) const ROW_DAN: i32 = 4;

/// The value of a single game on even terms that has ended with this margin.
pub(crate) fn final_value(margin: i16) -> i32 {
    i32::from(margin) * POINT + i32::from(margin.signum()) * WIN
}

/// Whether a value is that of a game that ends with the best result. No estimate is so large.
pub(crate) const fn is_win(value: i32) -> bool {
    value > WIN / 2
}

/// The margin that a value stands for, to the nearest point.
pub(crate) fn margin_of(value: i32) -> i16 {
    let tenths = if is_win(value.abs()) { value - WIN * value.signum() } else { value };
    ((tenths.abs() + POINT / 2) / POINT * tenths.signum()) as i16
}

/// The score difference, and 0.4 for each dân more in one's fields, the bought ones included.
#[inline]
pub(crate) fn evaluate(position: &Position) -> i32 {
    let dan = position.dan();
    let worth = |side: Side| {
        let row: u8 = Pit::row(side).into_iter().map(|pit| dan[pit]).sum();
        position.score(side) * POINT + i32::from(row) * ROW_DAN
    };
    let (mover, opponent) = (position.turn(), position.turn().opponent());
    let bought = if position.rules().switches().sold == Sold::None {
        0
    } else {
        lead_in_bought_dan(position)
    };
    // A bought dân is taken from one row and added to the other.
    worth(mover) - worth(opponent) + 2 * ROW_DAN * bought
}

/// Kept out of line, so that [`evaluate`] stays small where nothing is sold.
#[inline(never)]
fn lead_in_bought_dan(position: &Position) -> i32 {
    position.tally(position.turn()).bought - position.tally(position.turn().opponent()).bought
}
