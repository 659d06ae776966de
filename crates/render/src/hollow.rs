//! The plan of the table. One unit is the distance between two small bowls; the board lies along
//! x with its top at y = 0, and the near row is at positive z.

use glam::{Vec2, Vec3, vec2, vec3};

use crate::Board;

/// The slab is a stadium: half the length of its straight sides, and the radius of its ends.
pub(crate) const SLAB: Vec2 = vec2(2.55, 1.4);
/// Half the table's length and width.
pub(crate) const TABLE: Vec2 = vec2(4.75, 3.1);
pub(crate) const TABLE_TOP: f32 = -0.36;
pub(crate) const GROUND: f32 = -1.9;
/// The near tray's centre. The far one is opposite.
pub(crate) const TRAY: Vec2 = vec2(-3.46, 1.85);
pub(crate) const TRAY_RADIUS: f32 = 0.59;
pub(crate) const TRAY_RIM: f32 = TABLE_TOP + 0.25;
/// The [`Hollow::reach`] at which a bowl's rounded lip has joined the flat top.
pub(crate) const LIP: f32 = 1.08;

const BOWL: Vec2 = vec2(0.435, 0.445);

/// A place that holds stones: one of the board's twelve pits, or a player's tray.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hollow(u8);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Bowl,
    HalfMoon,
    Tray,
}

impl Hollow {
    /// Counter-clockwise from the near row's left: five bowls, a half-moon, and the same again.
    pub const PITS: [Self; 12] = {
        let mut pits = [Self(0); 12];
        let mut index = 0;
        while index < pits.len() {
            pits[index] = Self(index as u8);
            index += 1;
        }
        pits
    };

    /// The near player's tray, and the far player's.
    pub const TRAYS: [Self; 2] = [Self(12), Self(13)];

    pub(crate) const COUNT: usize = 14;

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn form(self) -> Form {
        match self.0 {
            5 | 11 => Form::HalfMoon,
            12.. => Form::Tray,
            _ => Form::Bowl,
        }
    }

    /// The far half of the table is the near half turned round, which negates x and z.
    pub(crate) const fn facing(self) -> f32 {
        if matches!(self.0, 0..6 | 12) { 1.0 } else { -1.0 }
    }

    /// The middle of the opening.
    pub fn centre(self) -> Vec3 {
        let (near, height) = match self.form() {
            Form::Bowl => (vec2(f32::from(self.0 % 6) - 2.0, 0.505), 0.0),
            Form::HalfMoon => (vec2(3.02, 0.0), 0.0),
            Form::Tray => (TRAY, TRAY_RIM),
        };
        vec3(near.x * self.facing(), height, near.y * self.facing())
    }

    /// A point straight out from the centre, away from the board's middle, `beyond` the edge.
    pub fn beside(self, beyond: f32) -> Vec3 {
        let outwards =
            self.facing() * if self.form() == Form::HalfMoon { Vec2::X } else { Vec2::Y };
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
        let offset = offset * self.facing();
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
        if board == Board::Sand {
            let inside = (1.0 - (reach / LIP).powi(4)).max(0.0);
            return -0.125 * inside * inside;
        }
        if self.form() == Form::Tray {
            return TRAY_RIM - 0.22 * (1.0 - reach.powi(6));
        }
        let wall = -0.25 * (1.0 - reach.powi(3));
        let rounding = 0.25 * (LIP.powi(3) - 1.0);
        let blend = (rounding - wall.abs()).max(0.0) / rounding;
        wall.min(0.0) - blend * blend * rounding / 4.0
    }
}
