//! The shapes of pits and trays. A [`Layout`] says where each one is.

use glam::{Vec2, Vec3, vec2, vec3};

use crate::layout::{Facing, TABLE_TOP};
use crate::{Board, Layout};

pub(crate) const TRAY_RADIUS: f32 = 0.59;
pub(crate) const TRAY_RIM: f32 = TABLE_TOP + 0.25;
/// The [`Hollow::reach`] at which a bowl's rounded lip has joined the flat top.
pub(crate) const LIP: f32 = 1.08;

/// Any deeper, and the near lip would hide stones from someone who sits at the table.
const BOWL_DEPTH: f32 = 0.2;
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
    /// Away from the board's middle is a half-moon's own x axis, and any other hollow's own y axis.
    pub(crate) facing: Facing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Bowl,
    HalfMoon,
    Tray,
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

    pub(crate) fn facing(self) -> Facing {
        self.site().facing
    }

    /// The middle of the opening. One unit is the distance between two small bowls, the board's top
    /// is at y = 0, and the near row is at positive z.
    pub fn centre(self) -> Vec3 {
        let Site { form, centre, .. } = *self.site();
        vec3(centre.x, if form == Form::Tray { TRAY_RIM } else { 0.0 }, centre.y)
    }

    /// A point straight out from the centre, away from the board's middle, `beyond` the edge.
    pub fn beside(self, beyond: f32) -> Vec3 {
        let axis = if self.form() == Form::HalfMoon { Vec2::X } else { Vec2::Y };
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
            Form::HalfMoon => {
                let (arc_centre, radius) = (vec2(-0.42, 0.0), 0.99_f32);
                let along = offset.dot(arc_centre);
                let power = radius * radius - arc_centre.length_squared();
                let arc =
                    ((along * along + offset.length_squared() * power).sqrt() - along) / power;
                let flat = (-offset.x).max(0.0) / 0.45;
                // A high norm is a maximum with rounded corners.
                vec2(arc.powi(4), flat.powi(4)).length().sqrt().sqrt()
            }
        }
    }

    /// The height of the surface at a [`Self::reach`].
    pub(crate) fn floor(self, board: Board, reach: f32) -> f32 {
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
        let wall = -BOWL_DEPTH * (1.0 - reach.powi(3));
        let rounding = BOWL_DEPTH * (LIP.powi(3) - 1.0);
        let blend = (rounding - wall.abs()).max(0.0) / rounding;
        wall.min(0.0) - blend * blend * rounding / 4.0
    }
}
