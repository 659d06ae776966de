//! The shapes of pits and trays. A [`Layout`] says where each one is.

use glam::{Vec2, Vec3, vec2, vec3};

use crate::layout::{Facing, TABLE_TOP};
use crate::{Board, Layout};

pub(crate) const TRAY_RADIUS: f32 = 0.59;
pub(crate) const TRAY_RIM: f32 = TABLE_TOP + 0.25;
/// A basket stands at height 0, on the slab or on the ground.
pub(crate) const BASKET_RIM: f32 = 0.16;
/// The [`Hollow::reach`] at which a bowl's rounded lip has joined the flat top.
pub(crate) const LIP: f32 = 1.08;

/// Any deeper, and the near lip would hide stones from someone who sits at the table.
const BOWL_DEPTH: f32 = 0.2;
/// A corner pit is narrower than a half-moon, and makes up for that in depth.
const CORNER_DEPTH: f32 = 0.24;
const BOWL: Vec2 = vec2(0.435, 0.445);

/// A place that holds stones: one of a layout's pits, or a player's tray.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hollow {
    layout: Layout,
    index: u8,
}

/// A hollow's row in the table of its layout.
pub(crate) struct Site {
    pub(crate) form: Form,
    pub(crate) centre: Vec2,
    /// Away from the board's middle is a large pit's own x axis, and any other hollow's own y axis.
    pub(crate) facing: Facing,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    Bowl,
    HalfMoon,
    /// The large pit where two rows meet.
    Corner(&'static Fan),
    /// A round tray on the table, or a scoop in the ground.
    Tray,
    /// An oval basket of these radii, which is the same on every board.
    Basket(Vec2),
}

/// The outline of a corner pit: a straight edge along the end of each row, and an arc outside.
#[derive(PartialEq)]
pub(crate) struct Fan {
    /// The direction of a straight edge, from the fan's own x axis.
    pub(crate) spread: Vec2,
    /// From the pit's centre to each straight edge.
    pub(crate) flat: f32,
    /// From the pit's centre to the middle of the arc.
    pub(crate) arc: f32,
    pub(crate) radius: f32,
}

impl Fan {
    fn reach(&self, offset: Vec2) -> f32 {
        let flat = |y: f32| self.spread.perp_dot(vec2(offset.x, y)).max(0.0) / self.flat;
        let arc = arc_reach(offset, vec2(self.arc - self.radius, 0.0), self.radius);
        let edges = vec3(flat(offset.y), flat(-offset.y), arc);
        (edges * edges * edges).length().cbrt()
    }
}

/// The [`Hollow::reach`] of an offset in a circle whose centre is not the hollow's.
fn arc_reach(offset: Vec2, centre: Vec2, radius: f32) -> f32 {
    let along = offset.dot(centre);
    let power = radius * radius - centre.length_squared();
    ((along * along + offset.length_squared() * power).sqrt() - along) / power
}

impl Hollow {
    /// The pits of [`Layout::TWO_ROWS`], counter-clockwise from the near row's left: five bowls, a
    /// half-moon, and the same again.
    pub const PITS: [Self; 12] = Self::sequence(Layout::TWO_ROWS, 0);

    /// The trays of [`Layout::TWO_ROWS`]: the near player's, and the far player's.
    pub const TRAYS: [Self; 2] = Self::sequence(Layout::TWO_ROWS, Self::PITS.len());

    /// The hollows of a layout from the index `first` on.
    pub(crate) const fn sequence<const N: usize>(layout: Layout, first: usize) -> [Self; N] {
        let mut hollows = [Self { layout, index: 0 }; N];
        let mut offset = 0;
        while offset < N {
            hollows[offset].index = (first + offset) as u8;
            offset += 1;
        }
        hollows
    }

    pub(crate) const fn layout(self) -> Layout {
        self.layout
    }

    /// Its place in [`Layout::hollows`].
    pub(crate) const fn index(self) -> usize {
        self.index as usize
    }

    fn site(self) -> &'static Site {
        self.layout.site(self.index())
    }

    pub(crate) fn form(self) -> Form {
        self.site().form
    }

    pub(crate) fn is_tray(self) -> bool {
        matches!(self.form(), Form::Tray | Form::Basket(_))
    }

    pub(crate) fn is_basket(self) -> bool {
        matches!(self.form(), Form::Basket(_))
    }

    pub(crate) fn is_large_pit(self) -> bool {
        matches!(self.form(), Form::HalfMoon | Form::Corner(_))
    }

    pub(crate) fn facing(self) -> Facing {
        self.site().facing
    }

    /// The middle of the opening. One unit is the distance between two small bowls, the board's top
    /// is at y = 0, and the near row is at positive z.
    pub fn centre(self) -> Vec3 {
        let Site { form, centre, .. } = *self.site();
        let height = match form {
            Form::Tray => TRAY_RIM,
            Form::Basket(_) => BASKET_RIM,
            Form::Bowl | Form::HalfMoon | Form::Corner(_) => 0.0,
        };
        vec3(centre.x, height, centre.y)
    }

    /// A point straight out from the centre, away from the board's middle, `beyond` the edge.
    pub fn beside(self, beyond: f32) -> Vec3 {
        let axis = if self.is_large_pit() { Vec2::X } else { Vec2::Y };
        let outwards = self.facing().to_world(axis);
        let offset = outwards * (1.0 / self.reach(outwards) + beyond);
        self.centre() + vec3(offset.x, 0.0, offset.y)
    }

    /// Points round the edge of the opening.
    pub fn outline(self) -> impl Iterator<Item = Vec3> {
        crate::mesh::circle(24).map(move |direction| {
            let offset = direction * LIP / self.reach(direction);
            self.centre() + vec3(offset.x, 0.0, offset.y)
        })
    }

    /// Whether a point of the table is within a [`Self::reach`].
    pub(crate) fn reaches(self, point: Vec2, reach: f32) -> bool {
        self.reach(point - self.site().centre) <= reach
    }

    /// How far out an offset from the centre is: 0 at the centre, 1 at the edge, and in proportion
    /// along each ray.
    pub(crate) fn reach(self, offset: Vec2) -> f32 {
        let offset = self.facing().to_local(offset);
        match self.form() {
            Form::Bowl => {
                let squares = (offset / BOWL) * (offset / BOWL);
                squares.length().sqrt()
            }
            Form::Tray => offset.length() / TRAY_RADIUS,
            Form::Basket(radii) => (offset / radii).length(),
            Form::Corner(fan) => fan.reach(offset),
            Form::HalfMoon => {
                let arc = arc_reach(offset, vec2(-0.42, 0.0), 0.99);
                let flat = (-offset.x).max(0.0) / 0.45;
                // A high norm is a maximum with rounded corners.
                vec2(arc.powi(4), flat.powi(4)).length().sqrt().sqrt()
            }
        }
    }

    /// The height of the surface at a [`Self::reach`].
    pub(crate) fn floor(self, board: Board, reach: f32) -> f32 {
        if self.is_basket() {
            return 0.01 + (BASKET_RIM - 0.01) * (0.25 * reach * reach + 0.75 * reach.powi(8));
        }
        if board == Board::Brick {
            return 0.0;
        }
        if board == Board::Sand {
            let inside = (1.0 - (reach / LIP).powi(4)).max(0.0);
            return -0.125 * inside * inside;
        }
        if self.form() == Form::Tray {
            return TRAY_RIM - 0.22 * (1.0 - reach.powi(6));
        }
        let depth = if matches!(self.form(), Form::Corner(_)) { CORNER_DEPTH } else { BOWL_DEPTH };
        let wall = -depth * (1.0 - reach.powi(3));
        let rounding = depth * (LIP.powi(3) - 1.0);
        let blend = (rounding - wall.abs()).max(0.0) / rounding;
        wall.min(0.0) - blend * blend * rounding / 4.0
    }
}
