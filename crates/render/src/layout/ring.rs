//! What the boards for three and four share: rows round a free middle, in which the baskets stand.

use glam::{Vec2, vec2};

use super::{Facing, Slab};
use crate::hollow::{Fan, Form, Site};
use crate::inlay::Panel;

/// Half the length of a row, with the wood between it and the corner pits.
pub(super) const HALF_ROW: f32 = 2.55;
/// From a row's inner edge to the slab's edge, as on the board for two.
pub(super) const ROW_AND_RIM: f32 = 1.4;

/// The ornament inside the rows.
pub(crate) struct Middle {
    pub(crate) inlay: Panel,
    /// The radius of the chalk flower, or the flat board's star, between the baskets.
    pub(crate) radius: f32,
    /// How far out the chalk lotus in each corner stands.
    pub(crate) lotus: f32,
}

const BLANK: Site = Site { form: Form::Bowl, centre: Vec2::ZERO, facing: Facing::NEAR };

/// Five bowls and a corner pit for each side. A corner pit's centre is `out` beyond the point where
/// the inner edges of two rows meet.
pub(super) const fn pits<const N: usize>(slab: &Slab, fan: &'static Fan, out: f32) -> [Site; N] {
    let (mut pits, mut index) = ([BLANK; N], 0);
    while index < N {
        let (side, column) = (slab.sides[index / 6], index % 6);
        pits[index] = if column < 5 {
            let centre = side.to_world(vec2(column as f32 - 2.0, slab.rows + 0.505));
            Site { form: Form::Bowl, centre, facing: side }
        } else {
            let Vec2 { x: cos, y: sin } = fan.spread;
            let centre = side.to_world(vec2(HALF_ROW + sin * out, slab.rows + cos * out));
            Site { form: Form::Corner(fan), centre, facing: Facing(side.to_world(vec2(sin, cos))) }
        };
        index += 1;
    }
    pits
}

/// A basket of these radii in front of each row, with its centre `out` from the board's middle.
pub(super) const fn baskets<const N: usize>(slab: &Slab, radii: Vec2, out: f32) -> [Site; N] {
    let (mut baskets, mut index) = ([BLANK; N], 0);
    while index < N {
        let facing = slab.sides[index];
        let centre = facing.to_world(vec2(0.0, out));
        baskets[index] = Site { form: Form::Basket(radii), centre, facing };
        index += 1;
    }
    baskets
}
